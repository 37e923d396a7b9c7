/* Turns text into cells, with the built-in font or by tracing one of the desktop's fonts. */
#include "editor/model/cells/lettering.h"

#include "editor/model/cells/glyphs.h"
#include "editor/model/cells/join.h"
#include "editor/model/cells/line.h"
#include "editor/model/cells/mask.h"
#include "editor/model/cells/ruling.h"
#include "editor/model/cells/tidy.h"
#include "model/io/error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

enum {
    EM_PIXELS = 96,
    EM_CELLS = 19, /* at a scale of 1 */
    MARGIN = 4,
    STEM = 2
};

static gboolean refuse_width(GError **error)
{
    return rt_refuse(error,
                     _("This text is wider than any map. Shorten it, or choose a smaller size."));
}

/* Returns a new mask of the text in the desktop's Sans font. */
static RtGrid *typeset(const char *text, double cells_per_pixel, GError **error)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_from_string("Sans");
    pango_font_description_set_absolute_size(font, EM_PIXELS * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    if (pango_layout_get_unknown_glyphs_count(layout) > 0) {
        rt_refuse(error, _("No font on this computer has all of these characters."));
        return NULL;
    }
    if (MAX(ink.width, ink.height) * cells_per_pixel > RT_MAP_SIDE) {
        refuse_width(error);
        return NULL;
    }
    RtGrid *mask = rt_grid_new((RtRect){0, 0, ink.width + 2 * MARGIN, ink.height + 2 * MARGIN});
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, mask->rect.width, mask->rect.height);
    cairo_t *cr = cairo_create(surface);
    cairo_move_to(cr, MARGIN - ink.x, MARGIN - ink.y);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const guint8 *alphas = cairo_image_surface_get_data(surface);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++) {
        const RtCell at = rt_rect_cell(mask->rect, i);
        mask->cells[i] =
            rt_rect_contains(rt_rect_grow(mask->rect, -1), at) &&
            alphas[at.y * cairo_image_surface_get_stride(surface) + at.x] > G_MAXUINT8 / 2;
    }
    cairo_surface_destroy(surface);
    return mask;
}

/* Returns the middle one of the piece's lowest cells, or the leftmost if they have a gap. */
static RtCell find_stem_top(const GArray *piece)
{
    RtRect lowest = {.y = G_MININT};
    for (guint i = 0; i < piece->len; i++) {
        const RtCell at = g_array_index(piece, RtCell, i);
        if (at.y >= lowest.y)
            lowest =
                rt_rect_union(at.y > lowest.y ? (RtRect){0} : lowest, rt_rect_spanning(at, at));
    }
    int count = 0;
    for (guint i = 0; i < piece->len; i++)
        count += g_array_index(piece, RtCell, i).y == lowest.y;
    return (RtCell){lowest.x + (count == lowest.width ? count / 2 : 0), lowest.y};
}

/* Returns an underlined copy. Pieces that reach the bottom quarter get a stem to the line. */
static RtGrid *underline(const RtGrid *letters)
{
    const RtRect rect = letters->rect;
    const int line = rect.height - 1 + STEM;
    RtGrid *grid = rt_grid_crop(letters, (RtRect){0, 0, rect.width, line + 1});
    g_autofree RtGrid *unvisited = rt_grid_crop(letters, rect);
    for (gsize i = 0; i < rt_rect_area(rect); i++) {
        g_autoptr(GArray) piece =
            unvisited->cells[i] ? rt_grid_flood(unvisited, rt_rect_cell(rect, i), 0) : NULL;
        const RtCell stem_top = piece ? find_stem_top(piece) : (RtCell){0, -1};
        if (stem_top.y >= rect.height * 3 / 4)
            rt_line_draw(grid, stem_top, (RtCell){stem_top.x, line});
    }
    rt_line_draw(grid, (RtCell){0, line}, (RtCell){rect.width - 1, line});
    return grid;
}

static RtGrid *trace_font(const char *text, double scale, GError **error)
{
    const double cells_per_pixel = scale * EM_CELLS / EM_PIXELS;
    g_autofree RtGrid *mask = typeset(text, cells_per_pixel, error);
    g_autoptr(GPtrArray) lines = mask ? rt_skeleton_new(mask) : NULL;
    if (!lines || lines->len == 0)
        return NULL;
    g_autofree RtGrid *letters = rt_ruling_draw(
        lines,
        (RtRulingStyle){
            1 + (int)round(rt_rect_longer_side(rt_ruling_measure(lines)) * cells_per_pixel), 1, 1},
        &(RtSpacing){0});
    rt_tidy_thin(letters);
    return underline(letters);
}

RtGrid *rt_lettering_write(const char *text, RtLetterSize size, GError **error)
{
    static const double scales[RT_N_LETTER_SIZES] = {1, 1.5, 2};
    g_autofree char *capitals = g_strstrip(g_utf8_strup(text, -1));
    g_autofree char *nfkd = g_utf8_normalize(capitals, -1, G_NORMALIZE_NFKD);
    if (!*capitals)
        return NULL;
    g_autofree RtGrid *grid = rt_glyphs_cover(nfkd) ? rt_glyphs_write(nfkd, scales[size])
                                                    : trace_font(capitals, scales[size], error);
    const RtRect bounds = grid ? rt_grid_bounds(grid) : (RtRect){0};
    if (!grid || (rt_rect_longer_side(bounds) > RT_MAP_SIDE && !refuse_width(error)))
        return NULL;
    RtGrid *word = rt_grid_crop(grid, bounds);
    word->rect.x = word->rect.y = 0;
    rt_join_pieces(word);
    rt_tidy_thin(word);
    return word;
}
