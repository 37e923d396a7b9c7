/* Reads and writes trace.txt and every other map file. */
#include "model/map/map-file.h"

#include "model/io/error.h"
#include "model/io/number.h"
#include "model/io/preamble.h"
#include "model/io/row.h"
#include "model/io/text.h"
#include "model/map/bit-picture.h"
#include "model/map/pack.h"
#include "model/map/picture.h"

#include <glib/gi18n.h>

enum {
    MAX_TOKEN = 160,
    NO_COUNT = -1
};

static const RtColumns columns = {
    .count = 2, .names = {{"x", "col", "column"}, {"y", "row"}}, .comments = TRUE};
static const RtLayout x_then_y = {.at = {0, 1}, .width = 2};

/* Collects the coordinate pairs of a file. If `grid` is NULL, they are only checked. */
typedef struct {
    RtGrid *grid;
    RtCell start;
    int pairs;
    gboolean closed; /* the closing "-1 -1" has been read */
    gboolean has_header;
    guint first_line;
} PairList;

static gboolean add_pair(PairList *list, int x, int y, GError **error)
{
    if (list->closed)
        return rt_refuse(error, _("there are cells after the closing “-1 -1”"));
    if (x == -1 && y == -1) {
        list->closed = TRUE;
        return TRUE;
    }
    if (MIN(x, y) < 0 || MAX(x, y) >= RT_MAP_SIDE)
        return rt_refuse(error, _("coordinates run from 0 to 511"));
    if (list->pairs++ == 0)
        list->start = (RtCell){x, y};
    if (list->grid)
        rt_grid_set(list->grid, (RtCell){x, y}, 1);
    return TRUE;
}

static gboolean incomplete(GError **error)
{
    return rt_refuse(error, _("a cell needs two numbers, its column and its row"));
}

static gboolean is_bracket(char c)
{
    return c && strchr("()[]{}", c);
}

static RtLines without_comment(const RtLines *line)
{
    RtLines data = *line;
    const char *comment = memchr(line->start, '#', line->length);
    if (comment && rt_preamble_opens_comment(comment))
        data.length = (gsize)(comment - line->start);
    return data;
}

/* Copies the next number or bracket into `token`. Returns FALSE at the end of the line. */
static gboolean next_token(const char **cursor, const char *end, gboolean decimal_commas,
                           char *token)
{
    const char *at = *cursor;
    while (at < end && (rt_text_space(at) || strchr("\t,;\"", *at)))
        at = g_utf8_next_char(at);
    const char *start = at;
    if (at < end && is_bracket(*at)) {
        at++;
    } else {
        while (at < end && at - start < MAX_TOKEN - 4 && !rt_text_space(at) && !is_bracket(*at) &&
               !strchr("\t;\"", *at) && (*at != ',' || (decimal_commas && g_ascii_isdigit(at[1]))))
            at = g_utf8_next_char(at);
    }
    memcpy(token, start, (gsize)(at - start));
    token[at - start] = '\0';
    *cursor = at;
    return at > start;
}

/* Scans the line instead of splitting it, because a whole map may be on one line. */
static gboolean read_pairs(const RtLines *line, const RtLayout *layout, PairList *list,
                           GError **error)
{
    const char *end = line->start + line->length;
    gboolean brackets = FALSE;
    for (const char *at = line->start; at < end && !brackets; at++)
        brackets = is_bracket(*at);
    const gboolean decimal_commas = !brackets && rt_row_guess_split(line) == RT_SPLIT_TABS;

    int pair[2] = {0};
    guint have = 0;
    char token[MAX_TOKEN];
    for (const char *at = line->start; next_token(&at, end, decimal_commas, token);) {
        if (is_bracket(*token)) {
            if (have)
                return incomplete(error);
        } else if (!rt_number_read_whole(token, &pair[have], error)) {
            return FALSE;
        } else if (++have == 2) {
            have = 0;
            if (!add_pair(list, pair[layout->at[0]], pair[layout->at[1]], error))
                return FALSE;
        }
    }
    return !have || incomplete(error);
}

static gboolean read_columns(const RtLines *line, const RtLayout *layout, PairList *list,
                             GError **error)
{
    const RtSplit split = rt_row_guess_split(line);
    g_autoptr(GPtrArray) fields =
        rt_row_split(line, split == RT_SPLIT_TABS ? RT_SPLIT_CELLS : split, error);
    if (fields && split == RT_SPLIT_TABS && fields->len > layout->width) {
        g_ptr_array_unref(fields);
        fields = rt_row_split(line, split, error);
    }
    if (!fields)
        return FALSE;
    if (MAX(layout->at[0], layout->at[1]) >= fields->len)
        return incomplete(error);
    int x = 0;
    int y = 0;
    return rt_number_read_whole(fields->pdata[layout->at[0]], &x, error) &&
           rt_number_read_whole(fields->pdata[layout->at[1]], &y, error) &&
           add_pair(list, x, y, error);
}

static gboolean read_row(const RtLines *line, const RtLayout *layout, PairList *list,
                         GError **error)
{
    if (layout->width > 2)
        return read_columns(line, layout, list, error);
    const RtLines data = without_comment(line);
    return read_pairs(&data, layout, list, error);
}

/* Returns a line's only number, or NO_COUNT. After a separator or a header it is half a pair. */
static int read_count(const RtLines *line, const RtLayout *layout)
{
    if (layout->from_header || strchr(",;\t", *line->start))
        return NO_COUNT;
    const RtLines data = without_comment(line);
    const char *at = data.start;
    const char *end = at + data.length;
    char token[MAX_TOKEN];
    int count = NO_COUNT;
    const gboolean alone = next_token(&at, end, FALSE, token) &&
                           rt_number_read_whole(token, &count, NULL) &&
                           !next_token(&at, end, FALSE, token);
    return alone && count >= 0 ? count : NO_COUNT;
}

static gboolean is_row(const RtLines *line, const RtLayout *layout,
                       G_GNUC_UNUSED gconstpointer context)
{
    PairList list = {0};
    return read_count(line, layout) != NO_COUNT || read_row(line, layout, &list, NULL);
}

static gboolean read_list(const char *text, PairList *list, RtReadReport *reading, GError **error)
{
    RtLines line = rt_lines_begin(text);
    RtLayout layout = x_then_y;
    if (!rt_preamble_skip(&line, &columns, &layout, is_row, NULL, reading, error))
        return FALSE;

    list->has_header = layout.from_header;
    RtLines first = line;
    const int count =
        rt_preamble_next_row(&first, &columns, reading) ? read_count(&first, &layout) : NO_COUNT;
    if (count != NO_COUNT)
        line = first;
    int rows = 0;
    for (; rt_preamble_next_row(&line, &columns, reading); rows++) {
        if (!read_row(&line, &layout, list, error))
            return rt_error_name_line(error, line.number);
        if (list->pairs && !list->first_line)
            list->first_line = line.number;
        reading->lossy |= memchr(line.start, '#', line.length) != NULL;
    }
    if (count != NO_COUNT && count != list->pairs && count != rows &&
        count != rows - list->closed) {
        rt_refuse(error, _("this line counts %d, but the rows below it come to %d"), count,
                  rows - list->closed);
        return rt_error_name_line(error, first.number);
    }
    return list->pairs > 0 || rt_refuse(error, _("there are no cells"));
}

/* Counts the text's pairs, stopping once it has two. `last` gets the line number of the last. */
static int count_pairs(const char *text, gboolean skip_bit_rows, guint *last)
{
    PairList list = {0};
    for (RtLines line = rt_lines_begin(text); list.pairs < 2 && rt_lines_next(&line);) {
        const int before = list.pairs;
        if ((skip_bit_rows && rt_bit_picture_is_row(&line)) ||
            !read_row(&line, &x_then_y, &list, NULL))
            list.pairs = before;
        else if (list.pairs > before)
            *last = line.number;
    }
    return list.pairs;
}

/* `pair` is the line of a lone pair, or 0. One is refused: it could be a cell or the size. */
static RtPattern *read_picture(const char *text, guint pair, RtReadReport *reading, GError **error)
{
    g_autofree RtGrid *drawn = rt_picture_parse(text, reading, error);
    if (!drawn || !pair)
        return drawn ? rt_pattern_new_from_top(drawn) : NULL;
    rt_refuse(error, _("this could be a cell or the size of a picture; remove it or the picture"));
    rt_error_name_line(error, pair);
    return NULL;
}

static void note_lone_start(const PairList *list, const RtPattern *pattern, RtReadReport *reading)
{
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        if (rt_pattern_has(pattern, rt_cell_step(pattern->start, move)))
            return;
    if (pattern->count > 1)
        rt_read_report_note(reading, list->first_line,
                            _("the start, %d %d, is a lone cell away from the rest; if that is the "
                              "map’s size, remove it"),
                            pattern->start.x, pattern->start.y);
}

/* A row of '#' could be a comment and a row of bits could be pairs, so the whole text decides. */
static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    if (rt_text_is_pack(text)) {
        rt_refuse(error, _("this is a pack of maps; open it in the game to add them"));
        return NULL;
    }
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE});
    PairList list = {.grid = grid};
    g_autoptr(GError) fault = NULL;
    const gboolean listed = read_list(text, &list, reading, &fault);
    guint pair = 0;
    if (!(listed && list.has_header) &&
        count_pairs(text, rt_text_is_bit_picture(text), &pair) < 2 && rt_text_is_picture(text)) {
        rt_read_report_clear(reading);
        return read_picture(text, pair, reading, error);
    }
    if (!listed) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }
    RtPattern *pattern = rt_pattern_new(grid, list.start);
    note_lone_start(&list, pattern, reading);
    return pattern;
}

static char *print(gconstpointer value)
{
    const RtPattern *pattern = value;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d %d\n", pattern->start.x, pattern->start.y);
    for (gsize i = 0; i < rt_rect_area(pattern->grid->rect); i++) {
        const RtCell cell = rt_rect_cell(pattern->grid->rect, i);
        if (pattern->grid->cells[i] && !rt_cell_equal(cell, pattern->start))
            g_string_append_printf(text, "%d %d\n", cell.x, cell.y);
    }
    return g_string_free(text, FALSE);
}

static gpointer fresh(void)
{
    return rt_pattern_new_square();
}

const RtFormat rt_map_format = {parse, print, fresh, (GDestroyNotify)rt_pattern_unref, FALSE};
