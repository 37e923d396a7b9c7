/* The errors that bad input raises. */
#include "model/io/error.h"

#include <glib/gi18n.h>

enum {
    EXCERPT_CHARACTERS = 40
};

GQuark rt_error_quark(void)
{
    return g_quark_from_static_string("rt-error");
}

gboolean rt_refuse(GError **error, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        g_propagate_error(error, g_error_new_valist(RT_ERROR, RT_ERROR_INVALID, format, arguments));
        va_end(arguments);
    }
    return FALSE;
}

gboolean rt_error_name_line(GError **error, guint line)
{
    g_prefix_error(error, _("line %u: "), line);
    return FALSE;
}

gboolean rt_error_name_file(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

char *rt_excerpt(const char *text)
{
    GString *excerpt = g_string_new(NULL);
    for (int n = 0; *text && n < EXCERPT_CHARACTERS; n++, text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(c) ? ' ' : c);
    }
    if (*text)
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}
