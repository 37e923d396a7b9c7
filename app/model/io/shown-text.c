/* Makes other people's text safe to show among our own words. */
#include "model/io/shown-text.h"

/* These have the Unicode property Bidi_Control. So has the left-to-right mark U+200E, but that one
 * reverses nothing, and amounts of money need it. */
static gboolean is_direction_mark(gunichar character)
{
    return character == 0x061C || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

char *rt_shown_text(const char *text)
{
    GString *shown = g_string_sized_new(strlen(text));
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (!is_direction_mark(g_utf8_get_char(at)))
            g_string_append_unichar(shown, g_utf8_get_char(at));
    return g_string_free(shown, FALSE);
}
