/* Crops and scales the drawing. Shrinking keeps the strongest ink, so that no thin line is lost. */
#include "editor/model/image/cutout.h"

#include "editor/model/cells/mask.h"

#include <math.h>

enum {
    SIDE = 480, /* the drawing's longer side, in the cutout's pixels */
    MARGIN = 10,
    OVERVIEW_SIDE = 400,
    MOST_INK = 240
};

/* A small copy of the picture, in which the grains of a crayon line merge into one mark. */
typedef struct {
    int factor;
    RtGrid *specks;
    RtRect drawing; /* in the picture's pixels */
} Overview;

static RtGrid *shrink(const RtGrid *amounts, int threshold, int factor)
{
    const RtRect rect = amounts->rect;
    RtGrid *small = rt_grid_new(
        (RtRect){0, 0, (rect.width + factor - 1) / factor, (rect.height + factor - 1) / factor});
    const guint8 *amount = amounts->cells;
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            if (*amount++ >= threshold)
                rt_grid_set(small, (RtCell){x / factor, y / factor}, 1);
    return small;
}

/* Finds the drawing. A small mark inside it may be an eye and is kept, but one outside is dirt. */
static Overview make_overview(const RtGrid *amounts, int threshold, double coarseness)
{
    const int factor = (rt_rect_longer_side(amounts->rect) + OVERVIEW_SIDE - 1) / OVERVIEW_SIDE;
    RtGrid *marks = shrink(amounts, threshold, factor);
    g_auto(RtBlobs) blobs = rt_mask_find_blobs(marks, 1);
    const RtBlob *all = (const RtBlob *)blobs.all->data;
    int largest = 0;
    for (guint i = 1; i < blobs.all->len; i++)
        largest = MAX(largest, rt_rect_longer_side(all[i].box));
    RtRect main = {0};
    for (guint i = 1; i < blobs.all->len; i++)
        if (rt_rect_longer_side(all[i].box) >= 0.08 * coarseness * largest)
            main = rt_rect_union(main, all[i].box);

    const int side = rt_rect_longer_side(main);
    RtRect kept = {0};
    for (gsize i = 0; i < rt_rect_area(marks->rect); i++) {
        if (!marks->cells[i])
            continue;
        const RtRect box = rt_blobs_at(&blobs, i)->box;
        if (rt_rect_longer_side(box) < MIN(0.028 * coarseness * side, largest / 2.0) ||
            !rt_rect_area(rt_rect_intersect(box, rt_rect_grow(main, side / 12))))
            continue;
        marks->cells[i] = 0;
        kept = rt_rect_union(kept, box);
    }
    /* If even the largest mark is tiny, the page is blank and the marks are paper grain. */
    if (factor > 1 && largest < OVERVIEW_SIDE / 100)
        kept = (RtRect){0};
    return (Overview){
        factor, marks,
        (RtRect){kept.x * factor, kept.y * factor, kept.width * factor, kept.height * factor}};
}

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

RtCutout rt_cutout_new(const RtPixels *pixels, const RtInk *ink, double coarseness)
{
    const int threshold = CLAMP((int)(ink->threshold * coarseness), ink->grain + 1, MOST_INK);
    const Overview overview = make_overview(ink->amounts, threshold, coarseness);
    g_autofree RtGrid *specks = overview.specks;
    const RtRect drawing = overview.drawing;
    if (!rt_rect_area(drawing))
        return (RtCutout){0};
    const double step = (double)rt_rect_longer_side(drawing) / SIDE;
    const RtRect inner = {0, 0, (int)ceil(drawing.width / step), (int)ceil(drawing.height / step)};
    const RtRect rect = rt_rect_grow(inner, MARGIN);
    const RtCutout cutout = {rt_grid_new(rect), rt_grid_new(rect)};
    for (RtCell at = {0, 0}; at.y < inner.height; at.y++) {
        for (at.x = 0; at.x < inner.width; at.x++) {
            const double x = drawing.x + (at.x + 0.5) * step;
            const double y = drawing.y + (at.y + 0.5) * step;
            const RtCell pixel = {MIN((int)x, pixels->width - 1), MIN((int)y, pixels->height - 1)};
            const gboolean speck =
                rt_grid_get(specks, (RtCell){pixel.x / overview.factor, pixel.y / overview.factor});
            rt_grid_set(cutout.mask, at,
                        !speck && amount_at(ink->amounts, x, y, step) >= threshold);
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
