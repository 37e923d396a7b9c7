/* Draws patterns, runs and cursors with Cairo. */
#include "board/board-painter.h"

#include "look/paint.h"

#include <math.h>

/* SMALLEST_STROKED is in pixels: smaller cells are drawn as squares. The others are in cells. */
#define SMALLEST_STROKED 4.0
#define PATTERN_WIDTH 0.64
#define TRAIL_WIDTH 0.42
#define HALO_RADIUS 0.78

RtPainter rt_painter_fit(RtLook look, RtRect cells, double width, double height, double largest)
{
    double cell = fmin(largest, fmin(width / cells.width, height / cells.height));
    cell = cell >= SMALLEST_STROKED ? floor(cell) : fmax(cell, 0.01);
    return (RtPainter){look, cell, round((width - cells.width * cell) / 2) - cells.x * cell,
                       round((height - cells.height * cell) / 2) - cells.y * cell};
}

RtPosition rt_painter_centre(const RtPainter *painter, RtPosition position)
{
    return (RtPosition){painter->x + (position.x + 0.5) * painter->cell,
                        painter->y + (position.y + 0.5) * painter->cell};
}

RtCell rt_painter_cell_at(const RtPainter *painter, double x, double y)
{
    return (RtCell){(int)floor((x - painter->x) / painter->cell),
                    (int)floor((y - painter->y) / painter->cell)};
}

/* The size of the cursor and the ghost. It has a minimum, so that they show on tiny cells. */
static double marker_unit(const RtPainter *painter)
{
    return fmax(painter->cell, 10);
}

GdkRectangle rt_painter_pixels(const RtPainter *painter, RtRect cells)
{
    const double reach = ceil(HALO_RADIUS * marker_unit(painter) - painter->cell / 2) + 2;
    return (GdkRectangle){(int)floor(painter->x + cells.x * painter->cell - reach),
                          (int)floor(painter->y + cells.y * painter->cell - reach),
                          (int)ceil(cells.width * painter->cell + 2 * reach) + 1,
                          (int)ceil(cells.height * painter->cell + 2 * reach) + 1};
}

RtRect rt_painter_visible(const RtPainter *painter, cairo_t *cr, RtRect cells)
{
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    const RtRect clip = rt_rect_spanning(rt_painter_cell_at(painter, left, top),
                                         rt_painter_cell_at(painter, right, bottom));
    return rt_rect_intersect(cells, rt_rect_grow(clip, 1));
}

/* Until cairo_restore(), the unit is one cell, and cell centres have whole coordinates. */
static void enter_cells(const RtPainter *painter, cairo_t *cr)
{
    cairo_save(cr);
    cairo_translate(cr, painter->x + painter->cell / 2, painter->y + painter->cell / 2);
    cairo_scale(cr, painter->cell, painter->cell);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

/* Returns a line width, in cells, that is close to `share` and has its edges on whole pixels. */
static double crisp(const RtPainter *painter, double share)
{
    const double inset = round(painter->cell * (1 - share) / 2);
    return fmax(painter->cell - 2 * inset, 1) / painter->cell;
}

static void line(cairo_t *cr, double x, double y, double to_x, double to_y)
{
    cairo_move_to(cr, x, y);
    cairo_line_to(cr, to_x, to_y);
}

static void stroke(const RtPainter *painter, cairo_t *cr, RtColor color, double width)
{
    rt_look_use(painter->look, cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void rt_painter_dots(const RtPainter *painter, cairo_t *cr, RtRect board)
{
    const RtRect area = painter->cell >= 2 * SMALLEST_STROKED
                            ? rt_painter_visible(painter, cr, board)
                            : (RtRect){0};
    const double side = painter->cell >= 14 ? fmax(2, round(painter->cell / 14)) : 1;
    for (gsize i = 0; i < rt_rect_area(area); i++) {
        const RtPosition centre = rt_painter_centre(painter, rt_position_of(rt_rect_cell(area, i)));
        cairo_rectangle(cr, floor(centre.x - side / 2), floor(centre.y - side / 2), side, side);
    }
    rt_look_use(painter->look, cr, RT_COLOR_DOTS);
    cairo_fill(cr);
}

void rt_painter_squares(const RtPainter *painter, cairo_t *cr, const RtGrid *grid, RtColor color)
{
    const RtRect area = rt_painter_visible(painter, cr, grid->rect);
    if (!rt_rect_area(area))
        return;
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, area.width, area.height);
    for (int y = 0; y < area.height; y++) {
        guint8 *out =
            cairo_image_surface_get_data(mask) + (gssize)y * cairo_image_surface_get_stride(mask);
        const guint8 *in = grid->cells + rt_rect_index(grid->rect, (RtCell){area.x, area.y + y});
        for (int x = 0; x < area.width; x++)
            out[x] = in[x] ? 0xff : 0;
    }
    cairo_surface_mark_dirty(mask);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
    cairo_pattern_set_filter(pattern, painter->cell < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_save(cr);
    cairo_translate(cr, painter->x + area.x * painter->cell, painter->y + area.y * painter->cell);
    cairo_scale(cr, painter->cell, painter->cell);
    rt_look_use(painter->look, cr, color);
    cairo_mask(cr, pattern);
    cairo_restore(cr);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(mask);
}

static gboolean linked(const RtGrid *grid, RtCell cell, RtMove move)
{
    return rt_grid_get(grid, cell) && rt_grid_get(grid, rt_cell_step(cell, move));
}

/* Draws one stroke for each straight stretch, and a dot for an isolated cell. Crossing strokes make
 * Cairo slow, so rows and columns are stroked separately. */
static void stroke_stretches(const RtPainter *painter, cairo_t *cr, RtRect area, const RtGrid *grid,
                             RtColor color, double width)
{
    for (RtMove move = RT_MOVE_RIGHT; move <= RT_MOVE_DOWN; move++) {
        for (gsize i = 0; i < rt_rect_area(area); i++) {
            const RtCell first = rt_rect_cell(area, i);
            const RtCell before = rt_cell_step(first, rt_move_opposite(move));
            if (!rt_grid_get(grid, first) ||
                (rt_rect_contains(area, before) && linked(grid, before, move)))
                continue;
            RtCell last = first;
            while (rt_rect_contains(area, last) && linked(grid, last, move))
                last = rt_cell_step(last, move);
            const gboolean alone = move == RT_MOVE_RIGHT && !linked(grid, first, RT_MOVE_UP) &&
                                   !linked(grid, first, RT_MOVE_DOWN);
            if (!rt_cell_equal(first, last) || alone)
                line(cr, first.x, first.y, last.x, last.y);
        }
        stroke(painter, cr, color, width);
    }
}

void rt_painter_pattern(const RtPainter *painter, cairo_t *cr, const RtGrid *grid)
{
    if (painter->cell < SMALLEST_STROKED) {
        rt_painter_squares(painter, cr, grid, RT_COLOR_PATTERN);
        return;
    }
    const RtRect area = rt_painter_visible(painter, cr, grid->rect);
    enter_cells(painter, cr);
    stroke_stretches(painter, cr, area, grid, RT_COLOR_PATTERN, crisp(painter, PATTERN_WIDTH));
    cairo_restore(cr);
}

void rt_painter_crosses(const RtPainter *painter, cairo_t *cr, const RtGrid *grid, RtColor color)
{
    const RtRect area = rt_painter_visible(painter, cr, grid->rect);
    enter_cells(painter, cr);
    for (gsize i = 0; i < rt_rect_area(area); i++) {
        const RtCell c = rt_rect_cell(area, i);
        for (int side = -1; rt_grid_get(grid, c) && side <= 1; side += 2)
            line(cr, c.x - 0.22, c.y - side * 0.22, c.x + 0.22, c.y + side * 0.22);
    }
    stroke(painter, cr, color, fmax(0.16, 1.4 / painter->cell));
    cairo_restore(cr);
}

/* Returns a new grid of the visited cells in `area` that are on the pattern, or else off it. */
static RtGrid *select_visited(const RtRun *run, RtRect area, gboolean on_pattern)
{
    RtGrid *cells = rt_grid_crop(run->marks, area);
    for (gsize i = 0; i < rt_rect_area(area); i++)
        if (cells->cells[i] && rt_pattern_has(run->pattern, rt_rect_cell(area, i)) != on_pattern)
            cells->cells[i] = 0;
    return cells;
}

/* Draws the Classic look's "-" and "#" as lines, so that they fill a square cell. */
static void stroke_characters(const RtPainter *painter, cairo_t *cr, const RtPattern *pattern,
                              const RtGrid *traced)
{
    for (gsize i = 0; i < rt_rect_area(traced->rect); i++) {
        const RtCell c = rt_rect_cell(traced->rect, i);
        if (!traced->cells[i] && rt_pattern_has(pattern, c))
            line(cr, c.x - 0.26, c.y, c.x + 0.26, c.y);
    }
    stroke(painter, cr, RT_COLOR_PATTERN, fmax(0.16, 2 / painter->cell));
    for (gsize i = 0; i < rt_rect_area(traced->rect); i++) {
        const RtCell c = rt_rect_cell(traced->rect, i);
        for (int side = -1; traced->cells[i] && side <= 1; side += 2) {
            line(cr, c.x - 0.32, c.y + side * 0.13, c.x + 0.32, c.y + side * 0.13);
            line(cr, c.x + side * 0.13 + 0.06, c.y - 0.36, c.x + side * 0.13 - 0.06, c.y + 0.36);
        }
    }
    stroke(painter, cr, RT_COLOR_TRAIL, fmax(0.08, 1 / painter->cell));
}

void rt_painter_run(const RtPainter *painter, cairo_t *cr, const RtRun *run)
{
    const RtRect area = rt_painter_visible(painter, cr, run->marks->rect);
    g_autofree RtGrid *traced = select_visited(run, area, TRUE);
    g_autofree RtGrid *missed = select_visited(run, area, FALSE);
    if (!painter->look.classic || painter->cell < SMALLEST_STROKED)
        rt_painter_pattern(painter, cr, run->pattern->grid);
    if (painter->cell < SMALLEST_STROKED) {
        rt_painter_squares(painter, cr, traced, RT_COLOR_TRAIL);
        rt_painter_squares(painter, cr, missed, RT_COLOR_MISS);
        return;
    }
    enter_cells(painter, cr);
    /* Visited neighbours are joined even if the cursor never moved between them. Otherwise the
     * pattern would show in the gap and look unvisited. */
    if (painter->look.classic)
        stroke_characters(painter, cr, run->pattern, traced);
    else
        stroke_stretches(
            painter, cr, area, traced, RT_COLOR_TRAIL,
            fmin(crisp(painter, TRAIL_WIDTH), crisp(painter, PATTERN_WIDTH) - 1 / painter->cell));
    cairo_restore(cr);
    rt_painter_crosses(painter, cr, missed, RT_COLOR_MISS);
}

static void enter_marker(const RtPainter *painter, cairo_t *cr, RtPosition position, double unit)
{
    const RtPosition centre = rt_painter_centre(painter, position);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, unit, unit);
}

static void fill_badge(const RtPainter *painter, cairo_t *cr, double radius)
{
    rt_paint_disc(cr, 0, 0, radius);
    rt_look_use(painter->look, cr, RT_COLOR_CURSOR);
    cairo_fill_preserve(cr);
    stroke(painter, cr, RT_COLOR_ON_CURSOR, 0.09);
}

void rt_painter_cursor(const RtPainter *painter, cairo_t *cr, RtPosition position, RtMove heading)
{
    enter_marker(painter, cr, position, marker_unit(painter));
    if (painter->look.classic) {
        rt_look_use(painter->look, cr, RT_COLOR_CURSOR);
        cairo_rectangle(cr, -0.42, -0.5, 0.84, 1);
    } else {
        rt_look_use_faded(painter->look, cr, RT_COLOR_CURSOR, 0.28);
        rt_paint_disc(cr, 0, 0, HALO_RADIUS);
        cairo_fill(cr);
        fill_badge(painter, cr, 0.5);
        if (heading == RT_MOVE_NONE) {
            rt_paint_disc(cr, 0, 0, 0.14);
        } else {
            cairo_rotate(cr, heading * G_PI_2);
            line(cr, -0.23, 0.15, 0, -0.26);
            cairo_line_to(cr, 0.23, 0.15);
        }
    }
    cairo_fill(cr);
    cairo_restore(cr);
}

void rt_painter_turn(const RtPainter *painter, cairo_t *cr, RtPosition position, RtMove turn)
{
    enter_marker(painter, cr, position, marker_unit(painter));
    cairo_rotate(cr, turn * G_PI_2);
    line(cr, -0.46, -0.62, 0, -1.3);
    cairo_line_to(cr, 0.46, -0.62);
    cairo_close_path(cr);
    rt_look_use(painter->look, cr, RT_COLOR_CURSOR);
    cairo_fill_preserve(cr);
    stroke(painter, cr, RT_COLOR_ON_CURSOR, 0.06);
    cairo_restore(cr);
}

void rt_painter_ghost(const RtPainter *painter, cairo_t *cr, RtPosition position)
{
    enter_marker(painter, cr, position, marker_unit(painter));
    cairo_move_to(cr, -0.42, 0.48);
    cairo_arc(cr, 0, -0.1, 0.42, G_PI, 0);
    for (int i = 0; i < 6; i++)
        cairo_line_to(cr, 0.42 - 0.14 * i, i % 2 ? 0.32 : 0.48);
    cairo_close_path(cr);
    rt_look_use_faded(painter->look, cr, RT_COLOR_SCREEN, 0.8);
    cairo_fill_preserve(cr);
    stroke(painter, cr, RT_COLOR_GHOST, 0.09);
    rt_paint_disc(cr, -0.15, -0.08, 0.075);
    rt_paint_disc(cr, 0.15, -0.08, 0.075);
    cairo_fill(cr);
    cairo_restore(cr);
}

void rt_painter_start(const RtPainter *painter, cairo_t *cr, RtCell start)
{
    enter_marker(painter, cr, rt_position_of(start), fmax(painter->cell, 6));
    fill_badge(painter, cr, 0.48);
    cairo_restore(cr);
}

void rt_painter_route(const RtPainter *painter, cairo_t *cr, RtCell from, const char *route,
                      gsize most)
{
    if (painter->cell < SMALLEST_STROKED)
        return;
    const RtRect area = rt_painter_visible(
        painter, cr, rt_rect_grow((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE}, RT_BOARD_MARGIN));
    enter_cells(painter, cr);
    for (gsize i = 0; i < most && route[i]; i++) {
        const RtMove move = rt_move_from_letter(route[i]);
        const RtCell to = rt_cell_step(from, move);
        if (rt_rect_contains(area, to)) {
            const RtCell d = {to.x - from.x, to.y - from.y};
            const RtPosition tip = {to.x - 0.12 * d.x - 0.1 * d.y, to.y - 0.12 * d.y + 0.1 * d.x};
            line(cr, tip.x - 0.54 * d.x - 0.28 * d.y, tip.y - 0.54 * d.y + 0.28 * d.x, tip.x,
                 tip.y);
            cairo_line_to(cr, tip.x - 0.54 * d.x + 0.28 * d.y, tip.y - 0.54 * d.y - 0.28 * d.x);
            cairo_close_path(cr);
            rt_look_use(painter->look, cr, RT_COLOR_HINT);
            cairo_fill_preserve(cr);
            stroke(painter, cr, RT_COLOR_PIP, 0.05);
        }
        from = to;
    }
    cairo_restore(cr);
}

void rt_painter_wrong_way(const RtPainter *painter, cairo_t *cr, RtCell from, const char *route,
                          gsize most)
{
    static const double dashes[] = {0.3, 0.2};
    const double width = fmax(0.22, 2 / painter->cell);
    enter_cells(painter, cr);
    cairo_move_to(cr, from.x, from.y);
    /* The line ends where the way turns back, or its dashes would be drawn over each other. */
    for (gsize i = 0; i < most && route[i]; i++) {
        const RtMove move = rt_move_from_letter(route[i]);
        if (i > 0 && move == rt_move_opposite(rt_move_from_letter(route[i - 1])))
            break;
        from = rt_cell_step(from, move);
        cairo_line_to(cr, from.x, from.y);
    }
    rt_look_use(painter->look, cr, RT_COLOR_SCREEN);
    cairo_set_line_width(cr, 1.7 * width);
    cairo_stroke_preserve(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    stroke(painter, cr, RT_COLOR_MISS, width);
    rt_paint_disc(cr, from.x, from.y, width);
    cairo_fill(cr);
    cairo_restore(cr);
}
