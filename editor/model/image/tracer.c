/* Traces an image: finds the ink, crops it, hollows filled shapes, and draws the centre lines. */
#include "editor/model/image/tracer.h"

#include "editor/model/cells/join.h"
#include "editor/model/cells/mask.h"
#include "editor/model/cells/silhouette.h"
#include "editor/model/cells/tidy.h"
#include "editor/model/image/hollow.h"
#include "model/io/error.h"
#include "model/par/difficulty.h"
#include "model/par/par.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    USUAL_SIDE = 40,
    USUAL_PIXELS_SIDE = 32,
    ONE_TO_ONE_UP_TO = 64,
    MOST_INK = 240,
    WIDEST_GAP = 14, /* half of what a silhouette bridges, in the cutout's pixels */
    MOST_SIMPLIFYINGS = 12,
};

/* What each step from simple to detailed does. Lengths are in cells, at the usual side. */
typedef struct {
    double faintest;   /* ink that counts, as a share of the usual threshold */
    double least_part; /* as a share of the drawing */
    double coarseness; /* see rt_hollow_out() */
    float
        solid_depth; /* unless 0, shapes lose their inner lines, and thinner ones become one line */
    double straightening;
    int pitch;
    int longest_spur; /* a dead end up to this long is removed */
} Detail;

/* clang-format off */
static const Detail details[RT_TRACE_MOST_DETAIL + 1] = {
    {1,   0.2,   0,   16, 2,   3, 3},
    {1,   0.1,   0,   13, 2,   2, 3},
    {1,   0.06,  1.8, 0,  2,   2, 3},
    {1,   0.028, 1,   0,  1,   2, 2},
    {1,   0.028, 1,   0,  1,   1, 2},
    {0.5, 0.014, 0.5, 0,  1,   1, 1},
};
/* clang-format on */

/* Each stage is kept until a setting that it depends on changes. */
struct RtTracer {
    RtImage image;
    RtInk ink;      /* `amounts` is NULL until first needed */
    RtParts *parts; /* NULL until first needed; the rest are NULL if no part is kept */
    RtGrid *figure; /* only for a silhouette */
    GPtrArray *lines;
    double step; /* the image's pixels to one of the lines */
    RtTracing lines_settings;
};

RtTracer *rt_tracer_new(RtImage image)
{
    return g_memdup2(&(RtTracer){.image = image}, sizeof(RtTracer));
}

static void forget_lines(RtTracer *self)
{
    g_clear_pointer(&self->parts, rt_parts_unref);
    g_clear_pointer(&self->figure, g_free);
    g_clear_pointer(&self->lines, g_ptr_array_unref);
}

void rt_tracer_free(RtTracer *self)
{
    rt_image_clear(&self->image);
    rt_ink_clear(&self->ink);
    forget_lines(self);
    g_free(self);
}

void rt_trace_free(RtTrace *trace)
{
    g_clear_pointer(&trace->pattern, rt_pattern_unref);
    g_clear_pointer(&trace->parts, rt_parts_unref);
    g_clear_error(&trace->error);
    g_free(trace->joins);
    g_free(trace);
}

const RtImage *rt_tracer_get_image(const RtTracer *self)
{
    return &self->image;
}

RtTracing rt_tracer_get_defaults(const RtTracer *self, RtTraceMode mode)
{
    const RtImage *image = &self->image;
    const int side = mode == RT_TRACE_PIXELS
                         ? (image->side <= ONE_TO_ONE_UP_TO ? image->side : USUAL_PIXELS_SIDE)
                     : image->map ? rt_rect_longer_side(image->map->grid->rect)
                                  : USUAL_SIDE;
    return (RtTracing){mode, MAX(side, RT_TRACE_LEAST_SIDE), RT_TRACE_USUAL_DETAIL,
                       .bitmap = {.threshold = RT_HALF_INK, .join = TRUE}};
}

static RtRect crop_of(const RtTracer *self, const RtTracing *tracing)
{
    const RtRect whole = {0, 0, gdk_pixbuf_get_width(self->image.pixels),
                          gdk_pixbuf_get_height(self->image.pixels)};
    const RtRect crop = rt_rect_intersect(tracing->crop, whole);
    return rt_rect_area(crop) ? crop : whole;
}

GdkPixbuf *rt_tracer_new_cropped(const RtTracer *self, const RtTracing *tracing)
{
    const RtRect crop = crop_of(self, tracing);
    return gdk_pixbuf_new_subpixbuf(self->image.pixels, crop.x, crop.y, crop.width, crop.height);
}

static void find_lines(RtTracer *self, const RtTracing *tracing)
{
    const RtPixels pixels = rt_pixels_of(self->image.pixels);
    const RtRect crop = crop_of(self, tracing);
    const RtTracing *last = &self->lines_settings;
    if (!self->ink.amounts || memcmp(&self->ink.amounts->rect, &crop, sizeof crop) != 0) {
        rt_ink_clear(&self->ink);
        self->ink = rt_ink_find(&pixels, crop);
    } else if (last->mode == tracing->mode && last->detail == tracing->detail &&
               memcmp(&last->choices, &tracing->choices, sizeof last->choices) == 0) {
        return;
    }
    forget_lines(self);
    self->lines_settings = *tracing;
    const Detail *detail = &details[tracing->detail];
    const int threshold =
        CLAMP((int)(self->ink.threshold * detail->faintest), self->ink.grain + 1, MOST_INK);
    self->parts = rt_parts_new(&self->ink, threshold, detail->least_part, &tracing->choices);
    if (!rt_rect_area(self->parts->drawing))
        return;
    g_auto(RtCutout) cutout = rt_cutout_new(&pixels, &self->ink, threshold, self->parts);
    if (tracing->mode == RT_TRACE_OUTLINE) {
        self->figure = rt_silhouette_fill(cutout.mask, WIDEST_GAP);
    } else if (detail->solid_depth > 0) {
        g_autofree RtGrid *strokes = cutout.mask;
        cutout.mask = rt_silhouette_fill(strokes, WIDEST_GAP / 2.0F);
        rt_hollow_out_all(cutout.mask, detail->solid_depth);
    } else {
        rt_hollow_out(&cutout, detail->coarseness);
    }
    self->lines = rt_skeleton_new(self->figure ? self->figure : cutout.mask);
    self->step = cutout.step;
}

/* Returns a new grid of the lines, tidied but not yet joined. */
static RtGrid *draw_lines(const RtTracer *self, RtRulingStyle style, int longest_spur,
                          RtSpacing *spacing)
{
    g_autofree RtGrid *ruled = rt_ruling_draw(self->lines, style, spacing);
    /* Widening a sharp corner may need one spare cell at each end of the shorter side. */
    const RtRect rect = ruled->rect;
    const RtCell spare = {rect.width + 2 <= style.side, rect.height + 2 <= style.side};
    RtGrid *cells = rt_grid_crop(
        ruled, (RtRect){-spare.x, -spare.y, rect.width + 2 * spare.x, rect.height + 2 * spare.y});
    if (style.pitch <= 2)
        rt_tidy_dots(cells);
    rt_tidy_thin(cells);
    if (style.pitch == 1) {
        rt_tidy_points(cells);
        rt_tidy_thin(cells);
    }
    rt_tidy_short_branches(cells, longest_spur);
    return cells;
}

/* Returns the cell coordinate of an image's pixel coordinate. A drawing without any extent on this
 * axis has the scale of `other`. */
static double place_on(const RtAxis *axis, const RtAxis *other, double from_corner, double step)
{
    const RtAxis *scaled = axis->last_cell ? axis : other;
    return 0.5 + (from_corner / step - axis->from) * MAX(scaled->last_cell, 1) /
                     MAX(scaled->to - scaled->from, 1);
}

static RtPicturePlace place_of(const RtTracer *self, const RtSpacing *spacing, RtRect bounds)
{
    const RtRect crop = self->ink.amounts->rect;
    const RtCell corner = {crop.x - self->parts->drawing.x, crop.y - self->parts->drawing.y};
    const double left = place_on(&spacing->x, &spacing->y, corner.x, self->step);
    const double top = place_on(&spacing->y, &spacing->x, corner.y, self->step);
    return (RtPicturePlace){
        left - bounds.x, top - bounds.y,
        place_on(&spacing->x, &spacing->y, corner.x + crop.width, self->step) - left,
        place_on(&spacing->y, &spacing->x, corner.y + crop.height, self->step) - top};
}

/* Returns a new grid of the cells that `joined` has and `apart` lacks. */
static RtGrid *new_joins(const RtGrid *joined, const RtGrid *apart)
{
    RtGrid *joins = rt_grid_crop(joined, joined->rect);
    for (gsize i = 0; i < rt_rect_area(joins->rect); i++)
        joins->cells[i] &= !rt_grid_get(apart, rt_rect_cell(joins->rect, i));
    return joins;
}

/* Each `simplifying` removes longer dead ends, and every third spreads the lines further apart. */
static RtTrace *draw(const RtTracer *self, const RtTracing *tracing, int simplifying)
{
    const Detail *detail = &details[tracing->detail];
    const double scale = (double)tracing->side / USUAL_SIDE;
    const gboolean scales = tracing->detail < RT_TRACE_USUAL_DETAIL || scale < 1;
    const int pitch = (int)round(detail->pitch * (scales ? scale : 1)) + simplifying / 3;
    const int least_pitch = self->figure ? 2 : 1;
    const int side = MAX(tracing->side, least_pitch + 1);
    const RtRulingStyle style = {side, CLAMP(pitch, least_pitch, side - 1),
                                 detail->straightening * (scales ? MAX(scale, 1) : 1)};
    const int longest_spur =
        MAX(detail->longest_spur, detail->longest_spur * style.pitch / detail->pitch) +
        simplifying % 3 * style.pitch;
    RtSpacing spacing;
    g_autofree RtGrid *apart = self->figure
                                   ? rt_silhouette_draw(self->figure, self->lines, style, &spacing)
                                   : draw_lines(self, style, longest_spur, &spacing);
    g_autofree RtGrid *cells = rt_grid_crop(apart, apart->rect);
    rt_join_pieces(cells);
    rt_tidy_thin(cells);
    rt_tidy_short_branches(cells, style.pitch > 2 ? style.pitch : 1);

    const RtRect bounds = rt_grid_bounds(cells);
    g_autofree RtGrid *map = rt_grid_crop(cells, bounds);
    RtGrid *joins = new_joins(map, apart);
    map->rect.x = map->rect.y = joins->rect.x = joins->rect.y = 0;
    const RtTrace trace = {rt_pattern_new(map, rt_tidy_choose_start(map)), joins,
                           rt_parts_ref(self->parts), place_of(self, &spacing, bounds), NULL};
    return g_memdup2(&trace, sizeof trace);
}

static gboolean is_at_most_medium(const RtPattern *pattern)
{
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    return rt_difficulty_of(pattern, par->route).rating <= RT_RATING_MEDIUM;
}

static const char *explain_no_lines(const RtTracer *self, const RtTracing *tracing)
{
    if (tracing->choices.count && self->parts->all->len)
        return _("every part has been dropped");
    return self->ink.threshold <= self->ink.grain &&
                   !rt_rect_area(rt_grid_bounds(self->ink.amounts))
               ? _("the image is blank")
               : _("no lines stand out from the background");
}

static RtTrace *trace_lines(RtTracer *self, const RtTracing *tracing)
{
    find_lines(self, tracing);
    if (!self->lines || self->lines->len == 0) {
        RtTrace *failed = g_memdup2(&(RtTrace){.parts = rt_parts_ref(self->parts)}, sizeof *failed);
        rt_refuse(&failed->error, "%s", explain_no_lines(self, tracing));
        return failed;
    }
    RtTrace *trace = draw(self, tracing, 0);
    for (int step = 1;
         tracing->detail == 0 && step <= MOST_SIMPLIFYINGS && !is_at_most_medium(trace->pattern);
         step++) {
        rt_trace_free(trace);
        trace = draw(self, tracing, step);
    }
    return trace;
}

static RtTrace *trace_pixels(const RtTracer *self, const RtTracing *tracing)
{
    g_autoptr(GdkPixbuf) cropped = rt_tracer_new_cropped(self, tracing);
    g_autofree RtGrid *apart = rt_bitmap_trace(cropped, tracing->side, tracing->bitmap);
    g_autofree RtGrid *cells = rt_grid_crop(apart, apart->rect);
    if (tracing->bitmap.join)
        rt_join_pieces(cells);
    RtTrace trace = {rt_pattern_new_from_top(cells), new_joins(cells, apart),
                     .place = {0, 0, cells->rect.width, cells->rect.height}};
    if (!trace.pattern)
        rt_refuse(&trace.error, tracing->bitmap.invert ? _("the image has no light pixels")
                                                       : _("the image has no dark pixels"));
    return g_memdup2(&trace, sizeof trace);
}

RtTrace *rt_tracer_trace(RtTracer *self, const RtTracing *tracing)
{
    const RtTracing usual = rt_tracer_get_defaults(self, RT_TRACE_LINES);
    if (!self->image.map || tracing->mode != usual.mode || tracing->side != usual.side ||
        tracing->detail < usual.detail || rt_rect_area(tracing->crop))
        return tracing->mode == RT_TRACE_PIXELS ? trace_pixels(self, tracing)
                                                : trace_lines(self, tracing);
    const RtRect cells = rt_rect_grow(self->image.map->grid->rect, 1);
    const RtTrace exported = {rt_pattern_ref(self->image.map),
                              .place = {cells.x, cells.y, cells.width, cells.height}};
    return g_memdup2(&exported, sizeof exported);
}
