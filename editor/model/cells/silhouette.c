/* The tracks of a spacing divide the figure into squares. Once those that it covers form one piece,
 * without holes and without two that meet only at a corner, their boundary is a single loop. */
#include "editor/model/cells/silhouette.h"

#include "editor/model/cells/join.h"
#include "editor/model/cells/line.h"
#include "editor/model/cells/mask.h"

/* The mask's first pixel must be outside the figure. Returns whether it had any holes. */
static gboolean fill_holes(RtGrid *mask)
{
    g_auto(RtBlobs) spaces = rt_mask_find_blobs(mask, 0);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] = spaces.of[i] != spaces.of[0];
    return spaces.all->len > 2;
}

RtGrid *rt_silhouette_fill(const RtGrid *mask, float reach)
{
    RtGrid *figure = rt_grid_crop(mask, mask->rect);
    rt_mask_grow(figure, reach);
    fill_holes(figure);
    rt_mask_grow(figure, -reach);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        figure->cells[i] |= mask->cells[i];
    return figure;
}

static double middle_of(const RtAxis *axis, int square)
{
    return (rt_axis_pixel_of(axis, square) + rt_axis_pixel_of(axis, square + 1)) / 2;
}

static int square_at(const RtAxis *axis, int pixel)
{
    int square = 0;
    while (square + 1 < axis->last_track && pixel >= rt_axis_pixel_of(axis, square + 1))
        square++;
    return square;
}

/* A square counts if its middle is in the figure, or if a centre line crosses it, so thin limbs
 * stay. */
static RtGrid *find_squares(const RtGrid *figure, const GPtrArray *lines, const RtSpacing *spacing)
{
    RtGrid *squares = rt_grid_new((RtRect){0, 0, spacing->x.last_track, spacing->y.last_track});
    for (gsize i = 0; i < rt_rect_area(squares->rect); i++) {
        const RtCell at = rt_rect_cell(squares->rect, i);
        squares->cells[i] = rt_grid_get(
            figure, (RtCell){(int)middle_of(&spacing->x, at.x), (int)middle_of(&spacing->y, at.y)});
    }
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        for (guint n = 0; n < line->len; n++) {
            const RtCell at = g_array_index(line, RtPoint, n).at;
            rt_grid_set(squares,
                        (RtCell){square_at(&spacing->x, at.x), square_at(&spacing->y, at.y)}, 1);
        }
    }
    return squares;
}

static gboolean fill_corners(RtGrid *squares)
{
    gboolean filled = FALSE;
    for (gsize i = 0; i < rt_rect_area(squares->rect); i++) {
        const RtCell at = rt_rect_cell(squares->rect, i);
        for (int side = -1; side <= 1 && !squares->cells[i]; side += 2)
            if (rt_grid_get(squares, (RtCell){at.x + side, at.y}) &&
                rt_grid_get(squares, (RtCell){at.x, at.y - 1}) &&
                !rt_grid_get(squares, (RtCell){at.x + side, at.y - 1}))
                filled = squares->cells[i] = 1;
    }
    return filled;
}

/* Fills each notch, and removes each bump, that is one square in size on a straight edge. */
static void smooth(RtGrid *squares)
{
    for (gsize i = 0; i < rt_rect_area(squares->rect); i++) {
        const RtCell at = rt_rect_cell(squares->rect, i);
        for (guint side = 0; side < 8; side += 2) {
            gboolean stands_out = TRUE;
            for (guint which = 0; which < 8; which++)
                stands_out &= (rt_grid_get(squares, rt_cell_around(at, side + 7 + which)) ==
                               squares->cells[i]) == (which < 3);
            squares->cells[i] ^= (guint8)stands_out;
        }
    }
}

static RtCell corner_of(const RtSpacing *spacing, RtCell square)
{
    return (RtCell){spacing->x.cells[square.x], spacing->y.cells[square.y]};
}

RtGrid *rt_silhouette_draw(const RtGrid *figure, const GPtrArray *centre_lines, RtRulingStyle style,
                           RtSpacing *spacing)
{
    const RtRect box = rt_grid_bounds(figure);
    *spacing =
        rt_spacing_fit((double[]){box.x, box.y}, (double[]){box.x + box.width, box.y + box.height},
                       style.side, style.pitch);
    for (RtAxis *const *axis = (RtAxis *[]){&spacing->x, &spacing->y, NULL}; *axis; axis++)
        if (!(*axis)->last_track)
            **axis = (RtAxis){(*axis)->from, (*axis)->to, style.pitch, 1, {0, (gint16)style.pitch}};
    g_autofree RtGrid *found = find_squares(figure, centre_lines, spacing);
    if (style.straightening > 1)
        smooth(found);
    fill_corners(found);
    rt_join_pieces(found);
    g_autofree RtGrid *squares = rt_grid_crop(found, rt_rect_grow(found->rect, 1));
    while (fill_corners(squares) || fill_holes(squares)) {
    }

    RtGrid *loop = rt_spacing_new_grid(spacing);
    for (gsize i = 0; i < rt_rect_area(squares->rect); i++) {
        const RtCell at = rt_rect_cell(squares->rect, i);
        if (squares->cells[i] != rt_grid_get(squares, (RtCell){at.x, at.y - 1}))
            rt_line_draw(loop, corner_of(spacing, at),
                         corner_of(spacing, (RtCell){at.x + 1, at.y}));
        if (squares->cells[i] != rt_grid_get(squares, (RtCell){at.x - 1, at.y}))
            rt_line_draw(loop, corner_of(spacing, at),
                         corner_of(spacing, (RtCell){at.x, at.y + 1}));
    }
    return loop;
}
