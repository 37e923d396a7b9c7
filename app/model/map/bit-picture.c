/* Reads a map drawn as ones and zeros. */
#include "model/map/bit-picture.h"

#include "model/io/error.h"
#include "model/io/number.h"
#include "model/io/preamble.h"

#include <glib/gi18n.h>

enum {
    FEWEST_BITS = 3,
    LONGEST_ROW = 65536 /* in bytes; no row of 512 numbers comes near it */
};

/* Returns a new string with one character per field: '0', '1', ' ' if empty, or else '?'. */
static char *read_fields(const RtLines *line)
{
    g_autofree char *text = g_strndup(line->start, MIN(line->length, LONGEST_ROW));
    char *start = text + strspn(text, " [{(");
    char *bracket = strpbrk(start, "]})");
    if (bracket && !bracket[strspn(bracket, "]}), ")])
        *bracket = '\0';
    const char *separator = strchr(start, ';')    ? ";"
                            : strchr(start, ',')  ? ","
                            : strchr(start, '\t') ? "\t"
                                                  : " ";
    g_auto(GStrv) fields = g_strsplit(g_strdelimit(start, "\"", ' '), separator, -1);
    if (*separator == ' ' && !strchr(g_strstrip(start), ' '))
        return g_strcanon(g_strdup(start), "01", '?');
    GString *bits = g_string_new(NULL);
    for (char **field = fields; *field; field++) {
        int value = -1;
        if (!*g_strstrip(*field))
            g_string_append(bits, *separator == ' ' ? "" : " ");
        else if (rt_number_read_whole(*field, &value, NULL) && (value == 0 || value == 1))
            g_string_append_c(bits, value ? '1' : '0');
        else
            g_string_append_c(bits, '?');
    }
    return g_string_free(bits, FALSE);
}

static gsize count_bits(const char *fields)
{
    gsize count = 0;
    for (; *fields; fields++)
        count += *fields == '0' || *fields == '1';
    return count;
}

/* Like read_fields(), but returns NULL unless the line has bits and nothing else. */
static char *read_row(const RtLines *line)
{
    if (strspn(line->start, "01.,;eE+ \t\"[](){}") < line->length)
        return NULL;
    g_autofree char *fields = read_fields(line);
    return !strchr(fields, '?') && count_bits(fields) > 0 ? g_steal_pointer(&fields) : NULL;
}

gboolean rt_bit_picture_is_row(const RtLines *line)
{
    g_autofree char *row = read_row(line);
    return row && strlen(row) >= FEWEST_BITS;
}

/* Returns the picture's width, or 0. Some row needs three bits, because "1,0," is just a pair. */
static gsize find_width(const char *text)
{
    gsize width = 0;
    gsize most_bits = 0;
    guint rows = 0;
    for (RtLines line = rt_lines_begin(text); rt_lines_next(&line);) {
        g_autofree char *row = read_row(&line);
        if (!row || strlen(row) < FEWEST_BITS)
            continue;
        if (rows++ && strlen(row) != width)
            return 0;
        width = strlen(row);
        most_bits = MAX(most_bits, count_bits(row));
    }
    return rows >= 2 && most_bits >= FEWEST_BITS ? width : 0;
}

gboolean rt_text_is_bit_picture(const char *text)
{
    return find_width(text) > 0;
}

static gboolean read_line(const RtLines *line, gsize width, RtGrid *grid, int *rows,
                          RtReadReport *reading, GError **error)
{
    g_autofree char *fields = read_fields(line);
    const gboolean fits = strlen(fields) == width;
    if (!rt_bit_picture_is_row(line)) {
        if (fits && 2 * count_bits(fields) > width)
            return rt_refuse(error, _("this row holds something besides ones and zeros"));
        rt_preamble_note_title(line, reading);
        return TRUE;
    }
    if (width > RT_MAP_SIDE || *rows == RT_MAP_SIDE)
        return rt_refuse(error, _("the picture is larger than 512 × 512"));
    for (int x = 0; fields[x]; x++)
        rt_grid_set(grid, (RtCell){x, *rows}, fields[x] == '1');
    ++*rows;
    return TRUE;
}

RtGrid *rt_bit_picture_parse(const char *text, RtReadReport *reading, GError **error)
{
    const gsize width = find_width(text);
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE});
    int rows = 0;
    for (RtLines line = rt_lines_begin(text); rt_lines_next(&line);) {
        g_autofree char *blank = rt_lines_blank(&line) ? read_fields(&line) : NULL;
        if (blank) {
            rows += rows > 0 && rows < RT_MAP_SIDE && strlen(blank) == width; /* an empty row */
        } else if (!read_line(&line, width, grid, &rows, reading, error)) {
            rt_error_name_line(error, line.number);
            return NULL;
        }
    }
    return rt_grid_crop(grid, (RtRect){0, 0, (int)width, rows});
}
