/* Crops and scales the drawing. Shrinking keeps the strongest ink, so that no thin line is lost. */
#include "editor/model/image/cutout.h"

#include "editor/model/cells/mask.h"

#include <math.h>

enum {
    SIDE = 480, /* the drawing's longer side, in the cutout's pixels */
    MARGIN = 24,
};

static double interpolate_amount(const RtGrid *amounts, double x, double y)
{
    const RtCell at = {(int)floor(x), (int)floor(y)};
    const double right = x - at.x;
    const double down = y - at.y;
    return (1 - down) * ((1 - right) * rt_grid_get(amounts, at) +
                         right * rt_grid_get(amounts, (RtCell){at.x + 1, at.y})) +
           down * ((1 - right) * rt_grid_get(amounts, (RtCell){at.x, at.y + 1}) +
                   right * rt_grid_get(amounts, (RtCell){at.x + 1, at.y + 1}));
}

/* Returns the most ink in a square of `side` pixels around (x, y). Below 1 it interpolates. */
static double amount_at(const RtGrid *amounts, double x, double y, double side)
{
    if (side < 1)
        return interpolate_amount(amounts, x - 0.5, y - 0.5);
    int most = 0;
    for (int row = (int)floor(y - side / 2); row < (int)floor(y + side / 2); row++)
        for (int column = (int)floor(x - side / 2); column < (int)floor(x + side / 2); column++)
            most = MAX(most, rt_grid_get(amounts, (RtCell){column, row}));
    return most;
}

/* Scaling spreads ink a little, so a pixel without a mark goes by its neighbours. */
static gboolean is_kept(const RtParts *parts, RtCell pixel)
{
    const RtCell at = {pixel.x / parts->factor, pixel.y / parts->factor};
    RtMark mark = rt_grid_get(parts->marks, at);
    for (guint which = 0; which < 8 && mark == RT_MARK_NONE; which++)
        mark = rt_grid_get(parts->marks, rt_cell_around(at, which));
    return mark == RT_MARK_KEPT;
}

RtCutout rt_cutout_new(const RtPixels *pixels, const RtInk *ink, int threshold,
                       const RtParts *parts)
{
    const RtRect drawing = parts->drawing;
    const double step = (double)rt_rect_longer_side(drawing) / SIDE;
    const RtRect inner = {0, 0, (int)ceil(drawing.width / step), (int)ceil(drawing.height / step)};
    const RtRect rect = rt_rect_grow(inner, MARGIN);
    const RtCutout cutout = {rt_grid_new(rect), rt_grid_new(rect), step};
    for (RtCell at = {0, 0}; at.y < inner.height; at.y++) {
        for (at.x = 0; at.x < inner.width; at.x++) {
            const double x = drawing.x + (at.x + 0.5) * step;
            const double y = drawing.y + (at.y + 0.5) * step;
            const RtCell pixel = {MIN((int)x, pixels->width - 1), MIN((int)y, pixels->height - 1)};
            rt_grid_set(cutout.mask, at,
                        amount_at(ink->amounts, x, y, step) >= threshold && is_kept(parts, pixel));
            rt_grid_set(cutout.shades, at,
                        (guint8)rt_pixel_lightness(rt_pixels_at(pixels, pixel.x, pixel.y)));
        }
    }
    return cutout;
}

void rt_cutout_clear(RtCutout *cutout)
{
    g_free(cutout->mask);
    g_free(cutout->shades);
}
