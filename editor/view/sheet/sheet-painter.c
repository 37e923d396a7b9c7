/* Draws the sheet and all that is on it. */
#include "editor/view/sheet/sheet-painter.h"

#include "editor/model/cells/waypoints.h"
#include "look/paint.h"

#include <math.h>

/* Cell sizes in pixels. Smaller cells are too many to draw as lines while keeping a drag smooth. */
enum {
    SMALLEST_STROKED = 10,
    SMALLEST_WITH_GRID = 5
};

enum {
    HEAVY_EVERY = 10,     /* cells from one heavy grid line to the next */
    MIN_BADGE_RADIUS = 8, /* in pixels */
    BADGE_SPACING = 240,  /* pixels along the route */
    MAX_BADGES = 99
};

static void add_rect_path(const RtPainter *painter, cairo_t *cr, RtRect rect, double inset)
{
    const double left = round(painter->x + rect.x * painter->cell);
    const double top = round(painter->y + rect.y * painter->cell);
    cairo_rectangle(cr, left + inset, top + inset,
                    round(painter->x + (rect.x + rect.width) * painter->cell) - left - 2 * inset,
                    round(painter->y + (rect.y + rect.height) * painter->cell) - top - 2 * inset);
}

static void paint_grid_lines(const RtPainter *painter, cairo_t *cr, RtRect sheet, int every)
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

static void paint_background(const RtPainter *painter, cairo_t *cr, RtRect sheet)
{
    rt_look_use(painter->look, cr, RT_COLOR_DOTS);
    add_rect_path(painter, cr, sheet, -1);
    cairo_fill(cr);
    rt_look_use(painter->look, cr, RT_COLOR_SCREEN);
    add_rect_path(painter, cr, sheet, 0);
    cairo_fill(cr);
    rt_look_use_faded(painter->look, cr, RT_COLOR_DOTS, 0.55);
    if (painter->cell >= SMALLEST_WITH_GRID)
        paint_grid_lines(painter, cr, sheet, 1);
    rt_look_use_faded(painter->look, cr, RT_COLOR_FAINT_INK,
                      painter->cell >= SMALLEST_WITH_GRID ? 0.45 : 0.15);
    paint_grid_lines(painter, cr, sheet, HEAVY_EVERY);
}

static void paint_cursor(const RtPainter *painter, cairo_t *cr, const RtSheetContents *contents)
{
    const RtEditing *editing = contents->editing;
    if (editing->tool->kind == RT_TOOL_DRIVEN && editing->pen_down) {
        rt_painter_cursor(painter, cr, rt_position_of(editing->cursor), contents->heading);
        return;
    }
    rt_look_use(painter->look, cr, RT_COLOR_CURSOR);
    cairo_set_line_width(cr, 2);
    add_rect_path(painter, cr, (RtRect){editing->cursor.x, editing->cursor.y, 1, 1},
                  fmin(0, round((painter->cell - 8) / 2)));
    cairo_stroke(cr);
}

static void paint_marquee(const RtPainter *painter, cairo_t *cr, RtRect marquee)
{
    static const double dashes[] = {5, 4};
    add_rect_path(painter, cr, marquee, 0.5);
    rt_look_use_faded(painter->look, cr, RT_COLOR_GRAPH, 0.14);
    cairo_fill_preserve(cr);
    rt_look_use(painter->look, cr, RT_COLOR_INK);
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    cairo_stroke(cr);
}

static void paint_picture(const RtPainter *painter, cairo_t *cr, const RtSheetContents *contents)
{
    const RtEditing *editing = contents->editing;
    const RtPicturePlace place = rt_editing_get_picture_place(editing);
    cairo_save(cr);
    add_rect_path(painter, cr, rt_document_get_sheet(editing->document), 0);
    cairo_clip(cr);
    cairo_translate(cr, painter->x + place.x * painter->cell, painter->y + place.y * painter->cell);
    cairo_scale(cr, place.width * painter->cell / gdk_pixbuf_get_width(editing->picture),
                place.height * painter->cell / gdk_pixbuf_get_height(editing->picture));
    cairo_set_source_surface(cr, contents->picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, 0.3);
    cairo_restore(cr);
}

/* A mirror stands on the middle cell of an odd number, and between the middle two of an even one.
 */
static void paint_mirrors(const RtPainter *painter, cairo_t *cr, const RtEditing *editing)
{
    const RtRect sheet = rt_document_get_sheet(editing->document);
    const double width = sheet.width * painter->cell;
    const double height = sheet.height * painter->cell;
    const double thickness = fmax(3, painter->cell / 3);
    if (editing->mirror & RT_MIRROR_ACROSS)
        cairo_rectangle(cr, painter->x + (width - thickness) / 2, painter->y, thickness, height);
    if (editing->mirror & RT_MIRROR_DOWN)
        cairo_rectangle(cr, painter->x, painter->y + (height - thickness) / 2, width, thickness);
    rt_look_use_faded(painter->look, cr, RT_COLOR_GHOST, 0.35);
    cairo_fill(cr);
}

/* Previews the Text tool's word where a click would put it, moved inside the sheet if it fits. */
static void paint_word(const RtPainter *painter, cairo_t *cr, const RtSheetContents *contents)
{
    const RtEditing *editing = contents->editing;
    const RtRect word = editing->word->rect;
    const RtRect sheet = rt_rect_union(rt_document_get_sheet(editing->document), word);
    const RtCell corner = {MIN(contents->aim.x, sheet.width - word.width),
                           MIN(contents->aim.y, sheet.height - word.height)};
    g_autofree RtGrid *cells = rt_grid_crop(editing->word, word);
    cells->rect = (RtRect){corner.x, corner.y, word.width, word.height};
    cairo_push_group(cr);
    rt_painter_squares(painter, cr, cells, RT_COLOR_GHOST);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.5);
}

/* Draws the par route as arrows, with numbered badges along it and a flag at its end. */
static void paint_route(const RtPainter *painter, cairo_t *cr, GtkWidget *widget,
                        const RtGrid *grid, RtCell start, const char *route)
{
    rt_painter_route(painter, cr, start, route, G_MAXSIZE);
    const double radius = fmax(MIN_BADGE_RADIUS, 0.6 * painter->cell);
    g_autoptr(GArray) waypoints = rt_waypoints_new(
        grid, start, route,
        MAX((guint)(BADGE_SPACING / painter->cell), 3 * (guint)strlen(route) / MAX_BADGES));
    for (guint i = 0; i < waypoints->len; i++) {
        const gboolean last = i + 1 == waypoints->len;
        const RtPosition at =
            rt_painter_centre(painter, rt_position_of(g_array_index(waypoints, RtCell, i)));
        g_autofree char *text = last ? g_strdup("⚑") : g_strdup_printf("%u", i + 1);
        rt_paint_disc(cr, at.x, at.y, last ? 1.25 * radius : radius);
        rt_look_use(painter->look, cr, last ? RT_COLOR_MISS : RT_COLOR_INK);
        cairo_fill(cr);
        rt_look_use(painter->look, cr, RT_COLOR_SCREEN);
        rt_paint_text(cr, widget, text, at.x, at.y,
                      (RtTextStyle){(last ? 1.8 : 1.3) * radius, TRUE, 1.7 * radius});
        cairo_new_path(cr);
    }
}

void rt_sheet_paint(const RtPainter *painter, cairo_t *cr, GtkWidget *widget,
                    const RtSheetContents *contents)
{
    RtDocument *document = contents->editing->document;
    const RtCheck *check = contents->check;
    const gboolean stroked = painter->cell >= SMALLEST_STROKED;
    paint_background(painter, cr, rt_document_get_sheet(document));
    if (contents->picture)
        paint_picture(painter, cr, contents);
    paint_mirrors(painter, cr, contents->editing);
    if (stroked)
        rt_painter_pattern(painter, cr, rt_document_get_grid(document));
    else
        rt_painter_squares(painter, cr, rt_document_get_grid(document), RT_COLOR_PATTERN);
    if (check->strays)
        rt_painter_squares(painter, cr, check->strays, RT_COLOR_MISS);
    if (check->strays && stroked)
        rt_painter_crosses(painter, cr, check->strays, RT_COLOR_SCREEN);

    RtCell start;
    const gboolean has_start = rt_document_get_start(document, &start);
    if (has_start)
        rt_painter_start(painter, cr, start);
    if (contents->show_route && check->par && check->par->route)
        paint_route(painter, cr, widget, rt_document_get_grid(document), start, check->par->route);
    if (contents->editing->tool->uses_text && contents->editing->word && !contents->editing->active)
        paint_word(painter, cr, contents);
    paint_cursor(painter, cr, contents);
    /* Repeat the cross that marks a cut-off start, since its dot or the cursor may cover it. */
    if (check->strays && stroked && has_start && rt_grid_get(check->strays, start)) {
        g_autofree RtGrid *hidden = rt_grid_crop(check->strays, rt_rect_spanning(start, start));
        rt_painter_crosses(painter, cr, hidden, RT_COLOR_INK);
    }
    const RtRect marquee = rt_editing_get_marquee(contents->editing);
    if (rt_rect_area(marquee))
        paint_marquee(painter, cr, marquee);
}
