/* Measures how much ink each pixel of a picture has. */
#include "editor/model/image/ink.h"

#include "editor/model/image/paper.h"
#include "editor/model/image/printed-lines.h"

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

static int full_strength(const RtInk *ink)
{
    gsize counts[LEVELS] = {0};
    for (gsize i = 0; i < rt_rect_area(ink->amounts->rect); i++)
        counts[ink->amounts->cells[i]] += !ink->objects || !ink->objects->cells[i];
    return quantile(counts, ink->grain + 1, 0.9);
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

static RtGrid *new_objects(const RtPaper *paper, RtRect rect)
{
    RtGrid *objects = rt_grid_new(rect);
    guint8 *out = objects->cells;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            *out++ = (guint8)rt_paper_is_object_at(paper, (RtCell){x, y});
    return objects;
}

static RtInk find_on_paper(const RtPixels *pixels, const RtPaper *paper, RtRect crop)
{
    g_autofree RtGrid *amounts = rt_paper_subtract(paper, pixels);
    gsize counts[LEVELS];
    count_paper(amounts, paper, counts);
    /* Perfectly even paper is not a photograph, so there is no table or thumb around it. */
    const gboolean photograph = quantile(counts, 0, 0.75) > 0;
    if (quantile(counts, 0, 0.5) > SMOOTH)
        blur(amounts);
    if (photograph)
        clear_table(amounts, paper);
    const int printed = rt_printed_lines_erase(amounts);
    count_paper(amounts, paper, counts);
    const int usual = quantile(counts, 0, 0.5);
    const int grain = MIN(LEAST_GRAIN + usual + 5 * (quantile(counts, 0, 0.7) - usual), LEVELS / 2);
    RtInk ink = {rt_grid_crop(amounts, crop), photograph ? new_objects(paper, crop) : NULL,
                 MAX(grain, printed), 0};
    ink.threshold = full_strength(&ink) * 40 / 100;
    return ink;
}

static gboolean shows_paper(const RtPaper *paper, RtRect crop)
{
    const int samples = 100;
    int showing = 0;
    for (int i = 0; i < samples; i++)
        showing += rt_paper_shows_at(
            paper, (RtCell){crop.x + i % 10 * crop.width / 10, crop.y + i / 10 * crop.height / 10});
    return showing > samples / 4;
}

RtInk rt_ink_find(const RtPixels *pixels, RtRect crop)
{
    g_autofree RtGrid *alphas = new_alphas(pixels);
    if (alphas) {
        RtInk ink = {rt_grid_crop(alphas, crop), NULL, LEAST_GRAIN, 0};
        /* Icons draw their minor parts at about a third of full opacity, so the threshold is lower.
         */
        ink.threshold = full_strength(&ink) * 28 / 100;
        return ink;
    }
    /* The whole picture tells more about the paper, unless the paper is only a small part of it. */
    g_autofree RtPaper *paper = rt_paper_find(pixels);
    if ((crop.width == pixels->width && crop.height == pixels->height) || shows_paper(paper, crop))
        return find_on_paper(pixels, paper, crop);
    const RtPixels within = {rt_pixels_at(pixels, crop.x, crop.y), crop.width, crop.height,
                             pixels->stride, pixels->channels};
    g_autofree RtPaper *sheet = rt_paper_find(&within);
    const RtInk ink = find_on_paper(&within, sheet, (RtRect){0, 0, crop.width, crop.height});
    ink.amounts->rect = crop;
    if (ink.objects)
        ink.objects->rect = crop;
    return ink;
}

void rt_ink_clear(RtInk *ink)
{
    g_clear_pointer(&ink->amounts, g_free);
    g_clear_pointer(&ink->objects, g_free);
}
