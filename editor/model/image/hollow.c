/* Tells filled shapes from strokes by their depth, the radius of the largest disc that fits. */
#include "editor/model/image/hollow.h"

#include "editor/model/cells/mask.h"

#include <math.h>

/* Lengths are in the cutout's pixels. At the default map size, a cell is 12 of them wide. */
enum {
    GAP = 2,        /* gaps up to twice this wide are closed */
    PINHOLE = 12,   /* holes smaller than a square of this side are filled */
    OUTLINE = 3,    /* the width of an outline */
    THIN_DEPTH = 9, /* up to this depth, a shape's two sides would fall on the same cells */
    DOT_DEPTH = 14, /* a shape less deep than this is a dot */
    BAR_DEPTH = 24,
    DEEPEST_STROKE = 52, /* reached where two strokes of a small icon meet */
    CONTRAST = 50,
};

static void close_gaps(RtGrid *mask, double coarseness)
{
    rt_mask_grow(mask, (float)(GAP * coarseness));
    rt_mask_grow(mask, (float)(-GAP * coarseness));
    g_auto(RtBlobs) holes = rt_mask_find_blobs(mask, 0);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] |=
            rt_blobs_at(&holes, i)->area < PINHOLE * PINHOLE * coarseness * coarseness;
}

/* A stroke has an even depth and is far longer than it is deep. The mean depth of its pixels is
 * half the depth of its centre line. A shape that is not like this is filled. */
static gboolean is_filled(guint area, double deepest, double mean)
{
    return deepest > DEEPEST_STROKE ||
           (deepest > DOT_DEPTH && (area < 11 * deepest * deepest || deepest > 4.4 * mean));
}

/* Returns a new mask of the filled shapes without their outlines. */
static RtGrid *find_interiors(const RtGrid *mask)
{
    const gsize area = rt_rect_area(mask->rect);
    g_autofree float *depths = rt_mask_new_depths(mask, 1);
    g_auto(RtBlobs) blobs = rt_mask_find_blobs(mask, 1);
    g_autofree double *deepest = g_new0(double, blobs.all->len);
    g_autofree double *sums = g_new0(double, blobs.all->len);
    for (gsize i = 0; i < area; i++) {
        deepest[blobs.of[i]] = MAX(deepest[blobs.of[i]], depths[i]);
        sums[blobs.of[i]] += depths[i];
    }
    g_autofree gboolean *filled = g_new0(gboolean, blobs.all->len);
    gint64 filled_excess = 0; /* the filled shapes' area minus the strokes' area */
    for (guint i = 1; i < blobs.all->len; i++) {
        const guint size = g_array_index(blobs.all, RtBlob, i).area;
        filled[i] = is_filled(size, deepest[i], sums[i] / size);
        filled_excess += filled[i] ? size : -(gint64)size;
    }
    /* In a picture that is mostly filled shapes, a thick bar counts as filled too. */
    RtGrid *interiors = rt_grid_new(mask->rect);
    for (gsize i = 0; i < area; i++)
        interiors->cells[i] =
            depths[i] > THIN_DEPTH &&
            (filled[blobs.of[i]] || (filled_excess > 0 && deepest[blobs.of[i]] > BAR_DEPTH));
    rt_mask_grow(interiors, 2 * THIN_DEPTH);
    for (gsize i = 0; i < area; i++)
        interiors->cells[i] &= depths[i] > OUTLINE;
    return interiors;
}

/* Returns Otsu's threshold between dark and light, or -1 if there are not two clear groups.
 * Splitting an even gradient explains 75% of its variance, so a real split must explain more. */
static int split_shades(const double *counts, double coarseness, gboolean *mostly_light)
{
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int level = 0; level <= G_MAXUINT8; level++) {
        total += counts[level];
        sum += counts[level] * level;
        squares += counts[level] * level * level;
    }
    double best =
        total > 0 ? MIN(0.78 * sqrt(coarseness), 0.95) * (squares - sum * sum / total) : 0;
    int split = -1;
    double dark = 0;
    double dark_sum = 0;
    for (int level = 0; level < G_MAXUINT8; level++) {
        dark += counts[level];
        dark_sum += counts[level] * level;
        if (dark == 0 || dark == total)
            continue;
        const double apart = (sum - dark_sum) / (total - dark) - dark_sum / dark;
        const double explained = dark * (total - dark) / total * apart * apart;
        if (apart > CONTRAST * coarseness && explained > best) {
            best = explained;
            split = level;
            *mostly_light = dark < total / 2;
        }
    }
    return split;
}

/* Keeps the lines drawn in another shade inside filled shapes. Returns FALSE if there are none. */
static gboolean uncover_inner_lines(const RtCutout *cutout, const RtGrid *interiors,
                                    double coarseness)
{
    const gsize area = rt_rect_area(interiors->rect);
    double counts[G_MAXUINT8 + 1] = {0};
    for (gsize i = 0; i < area; i++)
        counts[cutout->shades->cells[i]] += interiors->cells[i];
    gboolean light = FALSE;
    const int split = split_shades(counts, coarseness, &light);
    if (split < 0)
        return FALSE;
    for (gsize i = 0; i < area; i++)
        cutout->mask->cells[i] &=
            !interiors->cells[i] || (cutout->shades->cells[i] > split) != light;
    g_auto(RtBlobs) blobs = rt_mask_find_blobs(cutout->mask, 1);
    for (gsize i = 0; i < area; i++)
        cutout->mask->cells[i] &= rt_rect_longer_side(rt_blobs_at(&blobs, i)->box) > DOT_DEPTH;
    return TRUE;
}

void rt_hollow_out(const RtCutout *cutout, double coarseness)
{
    RtGrid *mask = cutout->mask;
    close_gaps(mask, coarseness);
    g_autofree RtGrid *interiors = find_interiors(mask);
    if (uncover_inner_lines(cutout, interiors, coarseness)) {
        close_gaps(mask, coarseness);
        g_free(interiors);
        interiors = find_interiors(mask);
    }
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] &= !interiors->cells[i];
}

void rt_hollow_out_all(RtGrid *mask, float depth)
{
    g_autofree float *depths = rt_mask_new_depths(mask, 1);
    g_autofree RtGrid *interiors = rt_grid_new(mask->rect);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        interiors->cells[i] = depths[i] > depth;
    rt_mask_grow(interiors, 1.5F * depth);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] &= !interiors->cells[i] || depths[i] <= OUTLINE;
}
