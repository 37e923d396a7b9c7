/* Tells filled shapes from strokes, by their depth: the radius of the largest disc that fits in. */
#include "editor/model/image/hollow.h"

#include "editor/model/cells/mask.h"

#include <math.h>

/* In the cutout's pixels, of which a cell has twelve at the usual size. */
enum {
    GAP = 2,         /* half of one that is closed */
    PINHOLE = 12,    /* the side of one that is filled */
    RIM = 3,         /* the width of an outline */
    SLENDER = 9,     /* up to this depth, two outlines would fall on the same cells */
    LEAST_BLOT = 14, /* a smaller one is a dot */
    LEAST_BAR = 24,
    DEEPEST_STROKE = 52, /* as where two strokes of a small icon meet */
    CONTRAST = 50,
};

static void mend(RtGrid *mask, double coarseness)
{
    rt_mask_grow(mask, (float)(GAP * coarseness));
    rt_mask_grow(mask, (float)(-GAP * coarseness));
    g_auto(RtBlobs) holes = rt_mask_find_blobs(mask, 0);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] |=
            rt_blobs_at(&holes, i)->area < PINHOLE * PINHOLE * coarseness * coarseness;
}

/* A stroke is about as deep all along, and far longer than deep. Along one, the mean depth of all
 * pixels is half the middle's. */
static gboolean is_filled(guint area, double deepest, double mean)
{
    return deepest > DEEPEST_STROKE ||
           (deepest > LEAST_BLOT && (area < 11 * deepest * deepest || deepest > 4.4 * mean));
}

/* A new mask of the filled shapes without their rims. */
static RtGrid *find_fillings(const RtGrid *mask, gboolean all)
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
    gint64 lead = 0; /* of the filled shapes over the strokes, in pixels */
    for (guint i = 1; i < blobs.all->len; i++) {
        const guint size = g_array_index(blobs.all, RtBlob, i).area;
        filled[i] = is_filled(size, deepest[i], sums[i] / size);
        lead += filled[i] ? size : -(gint64)size;
    }
    /* In a picture that is mostly filled shapes, a bar is one of them. */
    RtGrid *fillings = rt_grid_new(mask->rect);
    for (gsize i = 0; i < area; i++)
        fillings->cells[i] =
            depths[i] > SLENDER &&
            (all || filled[blobs.of[i]] || (lead > 0 && deepest[blobs.of[i]] > LEAST_BAR));
    rt_mask_grow(fillings, 2 * SLENDER);
    for (gsize i = 0; i < area; i++)
        fillings->cells[i] &= depths[i] > RIM;
    return fillings;
}

/* Otsu's split of the shades into two, or -1 if they do not fall plainly in two. Splitting an even
 * gradient explains three quarters of its variance, so it takes more than that. */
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

/* A shape that is coloured in may have lines of its own, in another shade. They are kept. */
static gboolean uncover_inner_lines(const RtCutout *cutout, const RtGrid *fillings,
                                    double coarseness)
{
    const gsize area = rt_rect_area(fillings->rect);
    double counts[G_MAXUINT8 + 1] = {0};
    for (gsize i = 0; i < area; i++)
        counts[cutout->shades->cells[i]] += fillings->cells[i];
    gboolean light = FALSE;
    const int split = split_shades(counts, coarseness, &light);
    if (split < 0)
        return FALSE;
    for (gsize i = 0; i < area; i++)
        cutout->mask->cells[i] &=
            !fillings->cells[i] || (cutout->shades->cells[i] > split) != light;
    g_auto(RtBlobs) blobs = rt_mask_find_blobs(cutout->mask, 1);
    for (gsize i = 0; i < area; i++)
        cutout->mask->cells[i] &= rt_rect_longer_side(rt_blobs_at(&blobs, i)->box) > LEAST_BLOT;
    return TRUE;
}

void rt_hollow_out(const RtCutout *cutout, gboolean all, double coarseness)
{
    RtGrid *mask = cutout->mask;
    mend(mask, coarseness);
    g_autofree RtGrid *fillings = find_fillings(mask, all);
    if (!all && uncover_inner_lines(cutout, fillings, coarseness)) {
        mend(mask, coarseness);
        g_free(fillings);
        fillings = find_fillings(mask, FALSE);
    }
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] &= !fillings->cells[i];
}
