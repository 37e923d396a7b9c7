/* The titles of maps and collections. */
#include "model/map/title.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

static gboolean is_slash(gunichar character)
{
    return character == '/' || character == '\\';
}

static gboolean breaks_line(gunichar character)
{
    return g_unichar_iscntrl(character) || g_unichar_type(character) == G_UNICODE_LINE_SEPARATOR ||
           g_unichar_type(character) == G_UNICODE_PARAGRAPH_SEPARATOR;
}

gboolean rt_title_check(const char *title, GError **error)
{
    if (!title[strspn(title, " ")])
        return rt_refuse(error, _("a title cannot be empty"));
    g_autofree char *shown = rt_excerpt(title);
    if (strlen(title) > RT_TITLE_MAX_BYTES)
        return rt_refuse(error, _("the title “%s” is too long"), shown);
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        if (is_slash(g_utf8_get_char(at)))
            return rt_refuse(error, _("the title “%s” has a slash in it"), shown);
        if (breaks_line(g_utf8_get_char(at)))
            return rt_refuse(error, _("the title “%s” is not one line of text"), shown);
    }
    return *title != '.' || rt_refuse(error, _("the title “%s” starts with a dot"), shown);
}

char *rt_title_make_valid(const char *text)
{
    GString *title = g_string_new(NULL);
    for (const char *at = text + strspn(text, " ."); *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (title->len + (gsize)g_unichar_to_utf8(character, NULL) > RT_TITLE_MAX_BYTES)
            break;
        g_string_append_unichar(title,
                                is_slash(character) || breaks_line(character) ? '-' : character);
    }
    if (title->len == 0)
        g_string_append_c(title, '-');
    return g_strchomp(g_string_free(title, FALSE));
}

char *rt_title_fold(const char *title)
{
    if (g_str_is_ascii(title))
        return g_ascii_strdown(title, -1);
    g_autofree char *folded = g_utf8_casefold(title, -1);
    g_autofree char *decomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    GString *bare = g_string_new(NULL);
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at))
        if (g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_NON_SPACING_MARK)
            g_string_append_unichar(bare, g_utf8_get_char(at));
    return g_string_free(bare, FALSE);
}

/* Numbers get their length in front, to sort by value. The title goes last, to break ties. */
char *rt_title_order_key(const char *title)
{
    g_autofree char *folded = rt_title_fold(title);
    GString *key = g_string_new(NULL);
    for (const char *at = folded; *at;) {
        while (*at == '0' && g_ascii_isdigit(at[1]))
            at++;
        const gsize digits = strspn(at, "0123456789");
        if (digits) {
            g_string_append_c(key, '0');
            g_string_append_c(key, (char)MIN(digits, G_MAXINT8));
        }
        g_string_append_len(key, at, (gssize)MAX(digits, 1));
        at += MAX(digits, 1);
    }
    g_string_append_c(key, '\1');
    return g_string_free(g_string_append(key, title), FALSE);
}
