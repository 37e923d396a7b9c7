/* Turns a file's bytes into UTF-8 text, and walks its lines. */
#include "model/io/text.h"

#include "model/io/error.h"
#include "model/io/image-kind.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static const char *encoding_of(const char *data, gsize size)
{
    if (size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0))
        return *data == '\xff' ? "UTF-16LE" : "UTF-16BE";
    const gboolean has_bom = size >= 3 && memcmp(data, "\ufeff", 3) == 0;
    return has_bom || g_utf8_validate_len(data, size, NULL) ? "UTF-8" : "WINDOWS-1252";
}

char *rt_text_decode(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize read = 0;
    gsize length = 0;
    g_autofree char *text = g_convert(size ? data : "", (gssize)size, "UTF-8",
                                      encoding_of(data, size), &read, &length, NULL);
    if (!text || read != size || !g_utf8_validate_len(text, length, NULL)) {
        g_autofree char *kind = rt_image_kind_of(bytes);
        if (kind) {
            rt_refuse(error, _("this is an image (%s)"), kind);
            return NULL;
        }
        g_autofree char *type = g_content_type_guess(NULL, (const guchar *)data, size, NULL);
        if (g_str_equal(type, "application/zip")) {
            rt_refuse(error, _("this is a zip file; extract it, and then open the pack or the "
                               "folder that was in it"));
            return NULL;
        }
        guint line = 1;
        for (gsize i = 0; i < read && (data[i] || read < size); i++)
            line += data[i] == '\n';
        rt_refuse(error,
                  _("this is not text in UTF-8, UTF-16 with a byte-order mark, or Windows-1252"));
        rt_error_name_line(error, line);
        return NULL;
    }
    const char *body = text + (g_str_has_prefix(text, "\ufeff") ? 3 : 0);
    /* Most files have no byte that starts an unusual line end, and so need not load PCRE. */
    if (!strpbrk(body, "\r\x1a\xc2\xe2"))
        return g_strdup(body);
    /* A text-mode program on Windows turns CR LF into CR CR LF, and ^Z ends a DOS file. Form feed
     * and vertical tab count as spaces, so they are not replaced. */
    g_autoptr(GRegex) ends =
        g_regex_new("\\r\\r\\n|(?![\\n\\f\\x0b])\\R|\\x1a\\z", G_REGEX_OPTIMIZE, 0, NULL);
    return g_regex_replace_literal(ends, body, -1, 0, "\n", 0, NULL);
}

RtLines rt_lines_begin(const char *text)
{
    return (RtLines){.rest = text, .start = text};
}

gboolean rt_lines_next(RtLines *lines)
{
    if (!*lines->rest)
        return FALSE;
    lines->start = lines->rest;
    lines->length = strcspn(lines->start, "\n");
    lines->rest += lines->length;
    lines->rest += *lines->rest == '\n';
    lines->number++;
    return TRUE;
}

gsize rt_text_space(const char *text)
{
    if ((guchar)*text < 0xc2)
        return *text == ' ' || *text == '\f' || *text == '\v';
    const gunichar c = g_utf8_get_char(text);
    const gboolean space = g_unichar_isspace(c) || c == 0x200b || c == 0xfeff;
    return space ? (gsize)g_unichar_to_utf8(c, NULL) : 0;
}

gboolean rt_lines_blank(const RtLines *lines)
{
    for (gsize i = 0; i < lines->length;) {
        const char *at = lines->start + i;
        const gsize space = at[0] == '"' && at[1] == '"' ? 2 : rt_text_space(at);
        if (!space && !strchr("\t,;", *at))
            return FALSE;
        i += MAX(space, 1);
    }
    return TRUE;
}

gboolean rt_text_same_lines(const char *a, const char *b)
{
    for (;;) {
        a += strspn(a, "\n");
        b += strspn(b, "\n");
        const gsize length = strcspn(a, "\n");
        if (length != strcspn(b, "\n") || memcmp(a, b, length) != 0)
            return FALSE;
        if (length == 0)
            return TRUE;
        a += length;
        b += length;
    }
}
