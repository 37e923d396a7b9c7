/* Turns a file's bytes into UTF-8 text, and walks its lines. */
#include "model/io/text.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

static char *refuse_at(const char *data, gsize offset, GError **error)
{
    guint line = 1;
    for (gsize i = 0; i < offset; i++)
        line += data[i] == '\n';
    rt_refuse(error,
              _("this is not text in UTF-8, UTF-16 with a byte-order mark, or Windows-1252"));
    rt_blame_line(error, line);
    return NULL;
}

static char *convert(const char *data, gsize size, const char *encoding, GError **error)
{
    gsize read = 0;
    gsize written = 0;
    g_autofree char *text = g_convert(data, (gssize)size, "UTF-8", encoding, &read, &written, NULL);
    if (!text || read != size)
        return refuse_at(data, read, error);
    if (strlen(text) != written)
        return refuse_at(text, strlen(text), error);
    return g_steal_pointer(&text);
}

static gsize line_end(const char *text)
{
    /* CR CR LF is what a text-mode program on Windows makes of CR LF. */
    static const char *const ends[] = {"\r\r\n", "\r\n", "\r", "\xc2\x85", "\u2028", "\u2029"};
    if (*text != '\r' && (guchar)*text < 0xc2)
        return 0;
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        if (strncmp(text, ends[i], strlen(ends[i])) == 0)
            return strlen(ends[i]);
    return 0;
}

static char *unify_line_ends(char *text)
{
    if (!text)
        return NULL;
    char *out = text;
    for (const char *in = text; *in;) {
        const gsize end = line_end(in);
        if (end) {
            *out++ = '\n';
            in += end;
        } else
            *out++ = *in++;
    }
    if (out > text && out[-1] == '\x1a')
        out--; /* DOS's end-of-file mark */
    *out = '\0';
    return text;
}

char *rt_text_decode(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_strdup("");
    if (size >= 2 && memcmp(data, "\xff\xfe", 2) == 0)
        return unify_line_ends(convert(data + 2, size - 2, "UTF-16LE", error));
    if (size >= 2 && memcmp(data, "\xfe\xff", 2) == 0)
        return unify_line_ends(convert(data + 2, size - 2, "UTF-16BE", error));

    const gsize mark = size >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const char *end = NULL;
    if (g_utf8_validate_len(data + mark, size - mark, &end))
        return unify_line_ends(g_strndup(data + mark, size - mark));
    if (mark || *end == '\0')
        return refuse_at(data, (gsize)(end - data), error);
    return unify_line_ends(convert(data, size, "WINDOWS-1252", error));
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
    while (*lines->rest && *lines->rest != '\n')
        lines->rest++;
    lines->length = (gsize)(lines->rest - lines->start);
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
