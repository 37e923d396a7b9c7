/* Cells drawn as text. */
#include "model/map/picture.h"

#include "model/io/error.h"
#include "model/io/preamble.h"

#include <glib/gi18n.h>

static gboolean is_picture_row(const RtLines *line)
{
    gsize length = line->length;
    while (length && line->start[length - 1] == '\t')
        length--;
    for (const char *at = line->start; at < line->start + length; at = g_utf8_next_char(at))
        if (*at != '#' && *at != '.' && !rt_text_space(at))
            return FALSE;
    return TRUE;
}

gboolean rt_picture_has_cells(const RtLines *line)
{
    return memchr(line->start, '#', line->length) && is_picture_row(line);
}

/* "S###" is a row with a slip in it, but "# A house" and "Map #2" are words about the picture. */
static gboolean is_spoilt_row(const RtLines *line)
{
    gsize marks = 0;
    gsize others = 0;
    for (gsize i = 0; i < line->length; i++) {
        marks += line->start[i] == '#';
        others += !strchr("#. \t", line->start[i]);
    }
    return marks > 0 && (others <= 1 || marks > others);
}

static gboolean read_row(const RtLines *line, int y, RtGrid *grid, RtRect *extent, GError **error)
{
    RtCell cell = {0, y};
    for (const char *at = line->start; at < line->start + line->length;
         at = g_utf8_next_char(at), cell.x++) {
        const gboolean inside = rt_rect_contains(grid->rect, cell);
        if (*at == '#' && !inside)
            return rt_refuse(error, _("the picture is larger than 512 × 512"));
        if (inside && (*at == '#' || *at == '.')) {
            rt_grid_set(grid, cell, *at == '#');
            *extent = rt_rect_union(*extent, rt_rect_spanning((RtCell){0, 0}, cell));
        }
    }
    return TRUE;
}

RtGrid *rt_picture_parse(const char *text, RtReading *reading, GError **error)
{
    guint first = 0;
    guint last = 0;
    for (RtLines line = rt_lines_begin(text); rt_lines_next(&line);) {
        if (rt_picture_has_cells(&line)) {
            first = first ? first : line.number;
            last = line.number;
        }
    }
    if (!first) {
        rt_refuse(error, _("there are no cells"));
        return NULL;
    }

    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE});
    RtRect extent = {0};
    guint top = 1;
    for (RtLines line = rt_lines_begin(text); rt_lines_next(&line);) {
        gboolean read = TRUE;
        if (is_picture_row(&line)) {
            read = read_row(&line, (int)(line.number - top), grid, &extent, error);
        } else if ((line.number > first && line.number < last) || is_spoilt_row(&line)) {
            read = rt_refuse(error, _("a picture holds only “#”, dots and spaces"));
        } else {
            rt_preamble_note_title(&line, reading);
            if (line.number < first) {
                top = line.number + 1;
                extent = (RtRect){0};
            }
        }
        if (!read) {
            rt_blame_line(error, line.number);
            return NULL;
        }
    }
    return rt_grid_crop(grid, extent);
}

char *rt_picture_print(const RtGrid *grid)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        g_string_append_c(text, grid->cells[i] ? '#' : '.');
        if ((i + 1) % (gsize)grid->rect.width == 0)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
