/* Draws the sheet and all that is on it. */
#include "editor/view/sheet-painter.h"

#include <math.h>

/* In pixels a cell. Smaller cells are too many to stroke while a drag stays smooth. */
enum {
    SMALLEST_STROKED = 10,
    SMALLEST_RULED = 5,
    HEAVY_EVERY = 10
};

static void trace_rect(const RtPainter *painter, cairo_t *cr, RtRect rect, double inset)
{
    const double left = round(painter->x + rect.x * painter->cell);
    const double top = round(painter->y + rect.y * painter->cell);
    cairo_rectangle(cr, left + inset, top + inset,
                    round(painter->x + (rect.x + rect.width) * painter->cell) - left - 2 * inset,
                    round(painter->y + (rect.y + rect.height) * painter->cell) - top - 2 * inset);
}

static void paint_rules(const RtPainter *painter, cairo_t *cr, RtRect sheet, int every)
{
    const RtRect area = rt_painter_visible(painter, cr, sheet);
    const double left = round(painter->x + area.x * painter->cell);
    const double top = round(painter->y + area.y * painter->cell);
    for (int x = area.x; x < area.x + area.width; x++)
        if (x % every == 0)
            cairo_rectangle(cr, round(painter->x + x * painter->cell), top, 1,
                            round(area.height * painter->cell));
    for (int y = area.y; y < area.y + area.height; y++)
        if (y % every == 0)
            cairo_rectangle(cr, left, round(painter->y + y * painter->cell),
                            round(area.width * painter->cell), 1);
    cairo_fill(cr);
}

static void paint_paper(const RtPainter *painter, cairo_t *cr, RtRect sheet)
{
    rt_look_use(painter->look, cr, RT_COLOR_DOTS);
    trace_rect(painter, cr, sheet, -1);
    cairo_fill(cr);
    rt_look_use(painter->look, cr, RT_COLOR_SCREEN);
    trace_rect(painter, cr, sheet, 0);
    cairo_fill(cr);
    rt_look_use_faded(painter->look, cr, RT_COLOR_DOTS, 0.55);
    if (painter->cell >= SMALLEST_RULED)
        paint_rules(painter, cr, sheet, 1);
    rt_look_use_faded(painter->look, cr, RT_COLOR_FAINT_INK,
                      painter->cell >= SMALLEST_RULED ? 0.45 : 0.15);
    paint_rules(painter, cr, sheet, HEAVY_EVERY);
}

static void paint_cursor(const RtPainter *painter, cairo_t *cr, const RtSheetContents *contents)
{
    const RtEditing *editing = contents->editing;
    if (editing->tool->kind == RT_TOOL_DRIVEN && editing->pen_down) {
        rt_painter_cursor(painter, cr, rt_spot(editing->cursor), contents->heading);
        return;
    }
    rt_look_use(painter->look, cr, RT_COLOR_CURSOR);
    cairo_set_line_width(cr, 2);
    trace_rect(painter, cr, (RtRect){editing->cursor.x, editing->cursor.y, 1, 1},
               fmin(0, round((painter->cell - 8) / 2)));
    cairo_stroke(cr);
}

static void paint_marquee(const RtPainter *painter, cairo_t *cr, RtRect marquee)
{
    static const double dashes[] = {5, 4};
    trace_rect(painter, cr, marquee, 0.5);
    rt_look_use_faded(painter->look, cr, RT_COLOR_GRAPH, 0.14);
    cairo_fill_preserve(cr);
    rt_look_use(painter->look, cr, RT_COLOR_INK);
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    cairo_stroke(cr);
}

void rt_sheet_paint(const RtPainter *painter, cairo_t *cr, const RtSheetContents *contents)
{
    RtDocument *document = contents->editing->document;
    const RtCheck *check = contents->check;
    const gboolean stroked = painter->cell >= SMALLEST_STROKED;
    paint_paper(painter, cr, rt_document_get_sheet(document));
    if (stroked)
        rt_painter_pattern(painter, cr, rt_document_get_grid(document));
    else
        rt_painter_squares(painter, cr, rt_document_get_grid(document), RT_COLOR_PATTERN);
    if (check->strays)
        rt_painter_squares(painter, cr, check->strays, RT_COLOR_MISS);
    if (check->strays && stroked)
        rt_painter_crosses(painter, cr, check->strays, RT_COLOR_SCREEN);

    RtCell start;
    if (rt_document_get_start(document, &start))
        rt_painter_start(painter, cr, start);
    if (contents->show_route && check->par && check->par->route)
        rt_painter_route(painter, cr, start, check->par->route, G_MAXSIZE);
    paint_cursor(painter, cr, contents);
    const RtRect marquee = rt_editing_get_marquee(contents->editing);
    if (rt_rect_area(marquee))
        paint_marquee(painter, cr, marquee);
}
