/* Traces an image: finds the ink, crops it, hollows filled shapes, and draws the centre lines. */
#include "editor/model/image/tracer.h"

#include "editor/model/cells/join.h"
#include "editor/model/cells/mask.h"
#include "editor/model/cells/ruling.h"
#include "editor/model/cells/tidy.h"
#include "editor/model/image/hollow.h"
#include "model/io/error.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    USUAL_SIDE = 40,
    USUAL_PIXELS_SIDE = 32,
    ONE_TO_ONE_UP_TO = 64
};

struct RtTracer {
    RtImage image;
    RtInk ink;        /* `amounts` is NULL until first needed */
    GPtrArray *lines; /* the cached centre lines, or NULL */
    RtTracing lines_settings;
};

RtTracer *rt_tracer_new(RtImage image)
{
    return g_memdup2(&(RtTracer){.image = image}, sizeof(RtTracer));
}

void rt_tracer_free(RtTracer *self)
{
    rt_image_clear(&self->image);
    g_free(self->ink.amounts);
    g_clear_pointer(&self->lines, g_ptr_array_unref);
    g_free(self);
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
    return (RtTracing){mode,
                       MAX(side, RT_TRACE_LEAST_SIDE),
                       RT_TRACE_USUAL_DETAIL,
                       {.threshold = RT_HALF_INK, .join = TRUE}};
}

/* Returns 2 at the least detail, 1 at the default and 0.5 at the most. */
static double coarseness_of(const RtTracing *tracing)
{
    return exp2((double)(RT_TRACE_USUAL_DETAIL - tracing->detail) / RT_TRACE_USUAL_DETAIL);
}

static void find_lines(RtTracer *self, const RtTracing *tracing)
{
    if (self->lines && self->lines_settings.mode == tracing->mode &&
        self->lines_settings.detail == tracing->detail)
        return;
    const RtPixels pixels = rt_pixels_of(self->image.pixels);
    if (!self->ink.amounts)
        self->ink = rt_ink_find(&pixels);
    g_auto(RtCutout) cutout = rt_cutout_new(&pixels, &self->ink, coarseness_of(tracing));
    if (cutout.mask)
        rt_hollow_out(&cutout, tracing->mode == RT_TRACE_OUTLINE, coarseness_of(tracing));
    g_clear_pointer(&self->lines, g_ptr_array_unref);
    self->lines = cutout.mask ? rt_skeleton_new(cutout.mask) : g_ptr_array_new();
    self->lines_settings = *tracing;
}

static RtPattern *trace_lines(RtTracer *self, const RtTracing *tracing, GError **error)
{
    find_lines(self, tracing);
    if (self->lines->len == 0) {
        rt_refuse(error, self->ink.threshold <= self->ink.grain &&
                                 !rt_rect_area(rt_grid_bounds(self->ink.amounts))
                             ? _("the image is blank")
                             : _("no lines stand out from the background"));
        return NULL;
    }
    g_autofree RtGrid *ruled = rt_ruling_draw(self->lines, tracing->side);
    /* Widening a sharp corner may need one spare cell at each end of the shorter side. */
    const RtRect rect = ruled->rect;
    const RtCell spare = {rect.width + 2 <= tracing->side, rect.height + 2 <= tracing->side};
    g_autofree RtGrid *cells = rt_grid_crop(
        ruled, (RtRect){-spare.x, -spare.y, rect.width + 2 * spare.x, rect.height + 2 * spare.y});
    rt_tidy_dots(cells);
    rt_tidy_thin(cells);
    rt_tidy_points(cells);
    rt_tidy_thin(cells);
    rt_tidy_short_branches(cells, (int)round(2 * coarseness_of(tracing)));
    rt_join_pieces(cells);
    rt_tidy_thin(cells);
    rt_tidy_short_branches(cells, 1);
    g_autofree RtGrid *map = rt_grid_crop(cells, rt_grid_bounds(cells));
    map->rect.x = map->rect.y = 0;
    return rt_pattern_new(map, rt_tidy_choose_start(map));
}

RtPattern *rt_tracer_trace(RtTracer *self, const RtTracing *tracing, GError **error)
{
    if (tracing->mode == RT_TRACE_LINES && self->image.map &&
        tracing->side == rt_tracer_get_defaults(self, RT_TRACE_LINES).side)
        return rt_pattern_ref(self->image.map);
    if (tracing->mode != RT_TRACE_PIXELS)
        return trace_lines(self, tracing, error);
    g_autofree RtGrid *cells = rt_bitmap_trace(self->image.pixels, tracing->side, tracing->bitmap);
    RtPattern *pattern = rt_pattern_new_from_top(cells);
    if (!pattern)
        rt_refuse(error, tracing->bitmap.invert ? _("the image has no light pixels")
                                                : _("the image has no dark pixels"));
    return pattern;
}
