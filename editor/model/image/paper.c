/* Finds the paper. The picture is divided into blocks, whose median colours ignore thin lines.
 * Lighting changes gradually and paint abruptly, so neighbouring blocks of similar colour form an
 * area. One area is chosen as the paper, and its colour is extrapolated under the others. */
#include "editor/model/image/paper.h"

#include "editor/model/cells/mask.h"

#include <math.h>

enum {
    SIDE = 48, /* blocks along the picture's longer side */
    MOST_BLOCKS = SIDE * SIDE,
    SAMPLES = 9,   /* along a block's side */
    MAX_STEP = 24, /* the most that lighting changes between neighbouring blocks */
    SMOOTHINGS = 60,
};

typedef struct {
    float of[3];
} Colour;

struct RtPaper {
    int block; /* a block's side, in pixels */
    RtRect blocks;
    Colour medians[MOST_BLOCKS];
    Colour colours[MOST_BLOCKS];
    gboolean is_paper[MOST_BLOCKS];
    gboolean table[MOST_BLOCKS];
    gboolean object[MOST_BLOCKS];
};

static float distance(Colour a, Colour b)
{
    return fmaxf(fabsf(a.of[0] - b.of[0]),
                 fmaxf(fabsf(a.of[1] - b.of[1]), fabsf(a.of[2] - b.of[2])));
}

static float brightness(Colour colour)
{
    return (colour.of[0] + colour.of[1] + colour.of[2]) / 3;
}

static Colour median_of(const RtPixels *pixels, RtCell block, int side)
{
    const RtRect rect = rt_rect_intersect((RtRect){block.x * side, block.y * side, side, side},
                                          (RtRect){0, 0, pixels->width, pixels->height});
    Colour colour;
    for (int channel = 0; channel < 3; channel++) {
        guint8 counts[256] = {0};
        for (int i = 0; i < SAMPLES * SAMPLES; i++)
            counts[rt_pixels_at(pixels, rect.x + i % SAMPLES * rect.width / SAMPLES,
                                rect.y + i / SAMPLES * rect.height / SAMPLES)[channel]]++;
        int level = 0;
        for (int below = counts[0]; below <= SAMPLES * SAMPLES / 2;)
            below += counts[++level];
        colour.of[channel] = (float)level;
    }
    return colour;
}

static gboolean is_on_edge(RtRect blocks, gsize index)
{
    return !rt_rect_contains(rt_rect_grow(blocks, -1), rt_rect_cell(blocks, index));
}

typedef struct {
    guint size;
    guint on_edge;
    RtRect box;
    Colour mean;
} Area;

/* Labels the blocks of the seed's area with the seed's index. Unlabelled blocks hold -1. */
static Area flood_area(const RtPaper *self, int *labels, gsize seed)
{
    Area area = {0};
    gsize stack[MOST_BLOCKS] = {seed};
    labels[seed] = (int)seed;
    for (gsize waiting = 1; waiting > 0;) {
        const gsize index = stack[--waiting];
        const RtCell at = rt_rect_cell(self->blocks, index);
        area.size++;
        area.on_edge += is_on_edge(self->blocks, index) ? 1 : 0;
        area.box = rt_rect_union(area.box, rt_rect_spanning(at, at));
        for (int channel = 0; channel < 3; channel++)
            area.mean.of[channel] +=
                (self->medians[index].of[channel] - area.mean.of[channel]) / (float)area.size;
        for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
            const RtCell next = rt_rect_clamp(self->blocks, rt_cell_step(at, move));
            const gsize other = rt_rect_index(self->blocks, next);
            if (labels[other] < 0 &&
                distance(self->medians[index], self->medians[other]) <= MAX_STEP) {
                labels[other] = (int)seed;
                stack[waiting++] = other;
            }
        }
    }
    return area;
}

/* Whether the area is paper in shadow: it touches the edge, and differs in brightness, not hue. */
static gboolean is_same_paper(const Area *area, const Area *paper)
{
    const float dimming = (brightness(area->mean) + 1) / (brightness(paper->mean) + 1);
    Colour dimmed = paper->mean;
    for (int channel = 0; channel < 3; channel++)
        dimmed.of[channel] *= dimming;
    return area->on_edge > SIDE / 6 && dimming > 0.55F && dimming < 1 / 0.55F &&
           distance(dimmed, area->mean) < MAX_STEP / 2.0F;
}

/* Whether the area is only a stroke, as at the edge of a drawing that is cropped closely. */
static gboolean is_narrow(const RtPaper *self, const int *labels, int label)
{
    g_autofree RtGrid *mask = rt_grid_new(rt_rect_grow(self->blocks, 1));
    for (gsize i = 0; i < rt_rect_area(self->blocks); i++)
        rt_grid_set(mask, rt_rect_cell(self->blocks, i), labels[i] == label);
    rt_mask_grow(mask, -SIDE / 14.0F);
    return !rt_rect_area(rt_grid_bounds(mask));
}

/* The paper is the area with the most blocks on the picture's edge. But the largest other area is
 * chosen if it is lighter, and either looks like a sheet on a table or has only a narrow frame. */
static void choose_paper(RtPaper *self)
{
    const gsize count = rt_rect_area(self->blocks);
    g_autofree Area *areas = g_new0(Area, count);
    int labels[MOST_BLOCKS];
    memset(labels, -1, sizeof labels);
    const Area *border = areas;
    const Area *largest = areas;
    for (gsize i = 0; i < count; i++) {
        if (labels[i] < 0)
            areas[i] = flood_area(self, labels, i);
        border = areas[i].on_edge > border->on_edge ? &areas[i] : border;
    }
    for (gsize i = 0; i < count; i++)
        if (largest == border || (&areas[i] != border && areas[i].size > largest->size))
            largest = &areas[i];
    const gboolean broad = largest->size > 0.3 * (double)count &&
                           largest->size > 0.7 * (double)rt_rect_area(largest->box);
    const gboolean sheet = brightness(largest->mean) > brightness(border->mean) &&
                           (broad || is_narrow(self, labels, (int)(border - areas)));
    const Area *paper = sheet ? largest : border;
    for (gsize i = 0; i < count; i++)
        self->is_paper[i] =
            &areas[labels[i]] == paper || (!sheet && is_same_paper(&areas[labels[i]], paper));
}

/* Gives each block that is not paper the mean colour of its neighbours, from the outside in. */
static void extrapolate_paper(RtPaper *self)
{
    gboolean known[MOST_BLOCKS];
    memcpy(known, self->is_paper, sizeof known);
    memcpy(self->colours, self->medians, sizeof self->colours);
    for (int round = 0; round < 2 * SIDE + SMOOTHINGS; round++) {
        gboolean reached[MOST_BLOCKS];
        memcpy(reached, known, sizeof known);
        for (gsize i = 0; i < rt_rect_area(self->blocks); i++) {
            Colour sum = {0};
            float count = 0;
            for (RtMove move = 0; !self->is_paper[i] && move < RT_MOVE_NONE; move++) {
                const gsize other = rt_rect_index(
                    self->blocks,
                    rt_rect_clamp(self->blocks, rt_cell_step(rt_rect_cell(self->blocks, i), move)));
                for (int channel = 0; reached[other] && channel < 3; channel++)
                    sum.of[channel] += self->colours[other].of[channel];
                count += reached[other] ? 1 : 0;
            }
            for (int channel = 0; count > 0 && channel < 3; channel++)
                self->colours[i].of[channel] = sum.of[channel] / count;
            known[i] |= count > 0;
        }
    }
}

/* Both a table and an object such as a thumb are areas at the picture's edge that are not paper. A
 * table runs far along the edge. An object is solid, broader than any stroke, and stays out of the
 * middle. */
static void find_table_and_objects(RtPaper *self)
{
    const gsize count = rt_rect_area(self->blocks);
    g_autofree RtGrid *table = rt_grid_new(self->blocks);
    for (gsize i = 0; i < count; i++)
        table->cells[i] = !self->is_paper[i];
    g_auto(RtBlobs) blobs = rt_mask_find_blobs(table, 1);
    g_autofree float *depths = rt_mask_new_depths(table, 1);
    g_autofree guint *on_edge = g_new0(guint, blobs.all->len);
    g_autofree float *deepest = g_new0(float, blobs.all->len);
    g_autofree gboolean *central = g_new0(gboolean, blobs.all->len);
    const RtRect middle = {self->blocks.width * 2 / 5, self->blocks.height * 2 / 5,
                           self->blocks.width / 5 + 1, self->blocks.height / 5 + 1};
    for (gsize i = 0; i < count; i++) {
        on_edge[blobs.of[i]] += is_on_edge(self->blocks, i) ? 1 : 0;
        deepest[blobs.of[i]] = MAX(deepest[blobs.of[i]], depths[i]);
        central[blobs.of[i]] |= rt_rect_contains(middle, rt_rect_cell(self->blocks, i));
    }
    const guint perimeter = 2 * (guint)(self->blocks.width + self->blocks.height);
    g_autofree RtGrid *objects = rt_grid_crop(table, table->rect);
    for (gsize i = 0; i < count; i++) {
        const guint blob = blobs.of[i];
        const gboolean solid = deepest[blob] > 2.5F && (float)rt_blobs_at(&blobs, i)->area <
                                                           16 * deepest[blob] * deepest[blob];
        table->cells[i] &= on_edge[blob] > perimeter / 10;
        objects->cells[i] &= on_edge[blob] > 1 && solid && !central[blob];
    }
    rt_mask_grow(table, 2);
    rt_mask_grow(objects, 1.5F);
    for (gsize i = 0; i < count; i++) {
        self->table[i] = table->cells[i];
        self->object[i] = objects->cells[i];
    }
}

RtPaper *rt_paper_find(const RtPixels *pixels)
{
    RtPaper *self = g_new0(RtPaper, 1);
    self->block = (MAX(pixels->width, pixels->height) + SIDE - 1) / SIDE;
    self->blocks = (RtRect){0, 0, (pixels->width + self->block - 1) / self->block,
                            (pixels->height + self->block - 1) / self->block};
    for (gsize i = 0; i < rt_rect_area(self->blocks); i++)
        self->medians[i] = median_of(pixels, rt_rect_cell(self->blocks, i), self->block);
    choose_paper(self);
    extrapolate_paper(self);
    /* Blocks that match the extrapolated colour are paper too, enclosed by a thick line. */
    for (gsize i = 0; i < rt_rect_area(self->blocks); i++)
        self->is_paper[i] |= distance(self->medians[i], self->colours[i]) <= MAX_STEP / 2.0F;
    extrapolate_paper(self);
    find_table_and_objects(self);
    return self;
}

/* A pixel's position between the centres of two blocks. */
typedef struct {
    int first;
    int second;
    float share; /* the weight of the second block, from 0 to 1 */
} Interpolation;

static Interpolation interpolation_at(int pixel, int block, int blocks)
{
    const float at = CLAMP(((float)pixel + 0.5F) / (float)block - 0.5F, 0, (float)(blocks - 1));
    return (Interpolation){(int)at, MIN((int)at + 1, blocks - 1), at - floorf(at)};
}

static Colour blend(const Colour *colours, gsize stride, Interpolation at)
{
    const Colour *a = colours + (gsize)at.first * stride;
    const Colour *b = colours + (gsize)at.second * stride;
    return (Colour){{a->of[0] + (b->of[0] - a->of[0]) * at.share,
                     a->of[1] + (b->of[1] - a->of[1]) * at.share,
                     a->of[2] + (b->of[2] - a->of[2]) * at.share}};
}

RtGrid *rt_paper_subtract(const RtPaper *self, const RtPixels *pixels)
{
    RtGrid *ink = rt_grid_new((RtRect){0, 0, pixels->width, pixels->height});
    g_autofree Interpolation *columns = g_new(Interpolation, (gsize)pixels->width);
    for (int x = 0; x < pixels->width; x++)
        columns[x] = interpolation_at(x, self->block, self->blocks.width);
    guint8 *out = ink->cells;
    for (int y = 0; y < pixels->height; y++) {
        Colour row[SIDE] = {0};
        for (int x = 0; x < self->blocks.width; x++)
            row[x] = blend(self->colours + x, (gsize)self->blocks.width,
                           interpolation_at(y, self->block, self->blocks.height));
        for (int x = 0; x < pixels->width; x++) {
            const Colour paper = blend(row, 1, columns[x]);
            const guint8 *pixel = rt_pixels_at(pixels, x, y);
            float most = 0;
            for (int channel = 0; channel < 3; channel++)
                most = MAX(most, fabsf(paper.of[channel] - (float)pixel[channel]));
            /* The difference is scaled up, because a line has less contrast in dim light. */
            const float light = brightness(paper);
            *out++ = (guint8)MIN(most * 255 / MAX(light, 255 - light), 255);
        }
    }
    return ink;
}

static gsize block_at(const RtPaper *self, RtCell pixel)
{
    return rt_rect_index(self->blocks, (RtCell){pixel.x / self->block, pixel.y / self->block});
}

gboolean rt_paper_shows_at(const RtPaper *self, RtCell pixel)
{
    return self->is_paper[block_at(self, pixel)];
}

gboolean rt_paper_is_table_at(const RtPaper *self, RtCell pixel)
{
    return self->table[block_at(self, pixel)];
}

gboolean rt_paper_is_object_at(const RtPaper *self, RtCell pixel)
{
    return self->object[block_at(self, pixel)];
}
