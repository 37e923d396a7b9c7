/* Reads and prints maps drawn as text. */
#include "model/map/picture.h"

#include "model/io/error.h"
#include "model/io/preamble.h"
#include "model/io/text.h"
#include "model/map/bit-picture.h"

#include <glib/gi18n.h>

enum {
    SHORTEST_WORD = 3
};

/* Counts a line's marks, which are its characters other than dots and spaces. */
typedef struct {
    guint marks;
    guint ink;
    guint letters;
    guint digits;
    gboolean word;
    gunichar only; /* the mark, if all are the same; else 0 */
} MarkCounts;

/* The character that marks a cell, and the numbers of the first and last lines drawn with it. */
typedef struct {
    gunichar ink;
    guint first;
    guint last;
} Drawing;

static gboolean is_background(const char *at)
{
    return *at == '.' || *at == '\t' || rt_text_space(at);
}

static MarkCounts count_marks(const RtLines *line, gunichar ink)
{
    MarkCounts found = {0};
    guint run = 0;
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        run = c != ink && g_unichar_isalpha(c) ? run + 1 : 0;
        if (is_background(at))
            continue;
        found.only = found.marks++ == 0 || c == found.only ? c : 0;
        found.ink += c == ink;
        found.letters += run > 0;
        found.digits += g_unichar_isdigit(c) != FALSE;
        found.word |= run >= SHORTEST_WORD;
    }
    return found;
}

/* "S##" is a row, but "# A house" and "#2" are words about the picture. */
static gboolean is_row(const RtLines *line, gunichar ink)
{
    const MarkCounts found = count_marks(line, ink);
    return !found.word && found.ink > found.digits && found.ink >= found.letters;
}

static Drawing find_rows(const char *text, gunichar ink)
{
    Drawing drawing = {ink, 0, 0};
    for (RtLines line = rt_lines_begin(text); ink && rt_lines_next(&line);) {
        if (is_row(&line, ink)) {
            drawing.first = drawing.first ? drawing.first : line.number;
            drawing.last = line.number;
        }
    }
    return drawing;
}

/* Returns the mark that fills a whole line, if all other lines use it too or are words; else 0. */
static gunichar only_mark(const char *text)
{
    gunichar mark = 0;
    for (RtLines line = rt_lines_begin(text); !mark && rt_lines_next(&line);) {
        const MarkCounts found = count_marks(&line, 0);
        mark = found.digits || rt_lines_blank(&line) ? 0 : found.only;
    }
    guint ink = 0;
    guint others = 0;
    for (RtLines line = rt_lines_begin(text); mark && rt_lines_next(&line);) {
        const MarkCounts found = count_marks(&line, mark);
        if (is_row(&line, mark)) {
            ink += found.ink;
            others += found.marks - found.ink;
        } else if (found.marks && (found.only || !found.letters)) {
            return 0;
        }
    }
    /* Among other marks, a dash is more likely to be the background. */
    return ink > 1 && (!others || (ink > 2 * others && !g_utf8_strchr("-_~", -1, mark))) ? mark : 0;
}

static Drawing find_drawing(const char *text)
{
    const Drawing hashes = find_rows(text, '#');
    return hashes.first ? hashes : find_rows(text, only_mark(text));
}

/* A line of three or more marks, with no digit and no word, is probably an attempt at a picture. */
static gboolean has_picture_like_line(const char *text)
{
    for (RtLines line = rt_lines_begin(text); rt_lines_next(&line);) {
        const MarkCounts found = count_marks(&line, 0);
        if (found.marks >= SHORTEST_WORD && !found.digits && (found.only || !found.letters) &&
            !rt_lines_blank(&line))
            return TRUE;
    }
    return FALSE;
}

gboolean rt_text_is_picture(const char *text)
{
    return rt_text_is_bit_picture(text) || find_drawing(text).first || has_picture_like_line(text);
}

static gboolean read_row(const RtLines *line, gunichar ink, int y, RtGrid *grid, RtRect *extent,
                         RtReadReport *reading, GError **error)
{
    g_autoptr(GString) others = g_string_new(NULL);
    RtCell cell = {0, y};
    gboolean tabbed = FALSE;
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const gboolean inside = rt_rect_contains(grid->rect, cell);
        tabbed |= c == '\t';
        if (c == ink && !inside)
            return rt_refuse(error, _("the picture is larger than 512 × 512"));
        if (c == ink && tabbed)
            return rt_refuse(error, _("a tab has no fixed width; use spaces or dots"));
        if (inside && (c == ink || c == '.')) {
            rt_grid_set(grid, cell, c == ink);
            *extent = rt_rect_union(*extent, rt_rect_spanning((RtCell){0, 0}, cell));
        } else if (inside && !is_background(at) && !g_utf8_strchr(others->str, -1, c)) {
            g_string_append_unichar(others, c);
        }
        cell.x++;
    }
    if (others->len) {
        g_autofree char *shown = rt_excerpt(others->str);
        reading->lossy = TRUE;
        rt_read_report_note(reading, line->number, _("skipped the marks “%s”"), shown);
    }
    return TRUE;
}

/* Whether the rows are probably lines in a text: one among words, or several that each underline
 * some. */
static gboolean are_rules_in_text(const char *text, const Drawing *drawing)
{
    gboolean has_words = FALSE;
    gboolean below_words = FALSE;
    gboolean all_underline = TRUE;
    for (RtLines line = rt_lines_begin(text); rt_lines_next(&line);) {
        all_underline &= below_words || !is_row(&line, drawing->ink);
        below_words = count_marks(&line, drawing->ink).word;
        has_words |= below_words;
    }
    return has_words && (drawing->first == drawing->last || all_underline);
}

static RtGrid *read_marks(const char *text, RtReadReport *reading, GError **error)
{
    const Drawing drawing = find_drawing(text);
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE});
    reading->doubtful = are_rules_in_text(text, &drawing);
    RtRect extent = {0};
    guint top = 1;
    for (RtLines line = rt_lines_begin(text); drawing.first && rt_lines_next(&line);) {
        const gboolean within = line.number >= drawing.first && line.number <= drawing.last;
        const gboolean blank = count_marks(&line, 0).marks == 0;
        if (!within && !blank) {
            rt_preamble_note_title(&line, reading);
            if (line.number < drawing.first) {
                top = line.number + 1;
                extent = (RtRect){0};
            }
        } else if (!read_row(&line, drawing.ink, (int)(line.number - top), grid, &extent, reading,
                             error)) {
            rt_error_name_line(error, line.number);
            return NULL;
        }
    }
    return rt_grid_crop(grid, extent);
}

RtGrid *rt_picture_parse(const char *text, RtReadReport *reading, GError **error)
{
    const gboolean bits = rt_text_is_bit_picture(text);
    g_autofree RtGrid *grid = (bits ? rt_bit_picture_parse : read_marks)(text, reading, error);
    if (!grid || rt_rect_area(rt_grid_bounds(grid)))
        return g_steal_pointer(&grid);
    rt_refuse(error, "%s",
              !bits && has_picture_like_line(text)
                  ? _("the picture has several marks; draw its cells with “#”")
                  : _("there are no cells"));
    return NULL;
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
