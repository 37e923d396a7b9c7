/* Measures how much ink each pixel of a picture has. */
#include "editor/model/image/ink.h"

#include "editor/model/image/paper.h"

enum {
    LEVELS = 256,
    SMOOTH = 3, /* paper is not smoothed if most of its pixels differ by at most this */
    LEAST_GRAIN = 10,
    PLAIN_INK = 80
};

/* Returns the level that `share` of the pixels do not exceed, ignoring levels below `from`. */
static int quantile(const gsize *counts, int from, double share)
{
    gsize total = 0;
    for (int level = from; level < LEVELS; level++)
        total += counts[level];
    int level = from;
    for (gsize below = 0;
         level < LEVELS - 1 && (double)(below += counts[level]) < share * (double)total;)
        level++;
    return level;
}

static int full_strength(const RtGrid *amounts, int grain)
{
    gsize counts[LEVELS] = {0};
    for (gsize i = 0; i < rt_rect_area(amounts->rect); i++)
        counts[amounts->cells[i]]++;
    return quantile(counts, grain + 1, 0.9);
}

/* Returns NULL unless over 1% is transparent, as a photo with round corners still shows paper. */
static RtGrid *new_alphas(const RtPixels *pixels)
{
    if (pixels->channels < 4)
        return NULL;
    g_autofree RtGrid *alphas = rt_grid_new((RtRect){0, 0, pixels->width, pixels->height});
    guint8 *out = alphas->cells;
    gsize clear = 0;
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++)
            clear += (*out++ = rt_pixels_at(pixels, x, y)[3]) < LEVELS / 2;
    return clear > rt_rect_area(alphas->rect) / 100 ? g_steal_pointer(&alphas) : NULL;
}

/* Erases the table around the paper. If little ink would be left, the "table" was really a closely
 * cropped drawing, and is kept. */
static void clear_table(RtGrid *amounts, const RtPaper *paper)
{
    const RtRect rect = amounts->rect;
    g_autofree RtGrid *rest = rt_grid_crop(amounts, rect);
    guint8 *amount = rest->cells;
    int drawn = 0;
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++, amount++) {
            if (*amount && rt_paper_is_table_at(paper, (RtCell){x, y}))
                *amount = 0;
            drawn += *amount >= PLAIN_INK;
        }
    }
    if (drawn > MAX(rect.width, rect.height) / 2)
        memcpy(amounts->cells, rest->cells, rt_rect_area(rect));
}

static void count_paper(const RtGrid *amounts, const RtPaper *paper, gsize *counts)
{
    memset(counts, 0, LEVELS * sizeof *counts);
    for (gsize i = 0; i < rt_rect_area(amounts->rect); i += 7)
        if (rt_paper_shows_at(paper, rt_rect_cell(amounts->rect, i)))
            counts[amounts->cells[i]]++;
}

/* Applies a 3 by 3 box blur, which removes a photo's grain but not its wider lines. */
static void blur(RtGrid *amounts)
{
    const gssize width = amounts->rect.width;
    g_autofree RtGrid *wide = rt_grid_crop(amounts, amounts->rect);
    for (gssize y = 0; y < amounts->rect.height; y++) {
        const guint8 *row = amounts->cells + y * width;
        for (gssize x = 1; x + 1 < width; x++)
            wide->cells[y * width + x] = (guint8)((row[x - 1] + row[x] + row[x + 1]) / 3);
    }
    for (gssize i = width; i + width < (gssize)rt_rect_area(amounts->rect); i++)
        amounts->cells[i] =
            (guint8)((wide->cells[i - width] + wide->cells[i] + wide->cells[i + width]) / 3);
}

RtInk rt_ink_find(const RtPixels *pixels)
{
    RtGrid *alphas = new_alphas(pixels);
    /* Icons draw their minor parts at about a third of full opacity, so the threshold is lower. */
    if (alphas)
        return (RtInk){alphas, LEAST_GRAIN, full_strength(alphas, LEAST_GRAIN) * 28 / 100};
    g_autofree RtPaper *paper = rt_paper_find(pixels);
    RtGrid *amounts = rt_paper_subtract(paper, pixels);
    gsize counts[LEVELS];
    count_paper(amounts, paper, counts);
    if (quantile(counts, 0, 0.5) > SMOOTH) {
        blur(amounts);
        count_paper(amounts, paper, counts);
    }
    const int usual = quantile(counts, 0, 0.5);
    const int grain = MIN(LEAST_GRAIN + usual + 5 * (quantile(counts, 0, 0.7) - usual), LEVELS / 2);
    /* Perfectly even paper is not a photograph, so there is no table around it. */
    if (quantile(counts, 0, 0.75) > 0)
        clear_table(amounts, paper);
    return (RtInk){amounts, grain, full_strength(amounts, grain) * 40 / 100};
}
