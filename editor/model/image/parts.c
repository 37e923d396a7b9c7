/* Finds a drawing's parts on a small copy of it, in which the grains of a crayon line merge into
 * one "mark". Marks that nearly touch, as the letters of a word do, form one part. */
#include "editor/model/image/parts.h"

#include "editor/model/cells/mask.h"

/* These are shares of the drawing's longer side. */
#define LARGEST_SPECK 0.028
#define LEAST_MAIN_PART 0.08
#define LARGEST_FRAGMENT 0.4

enum {
    SMALL_SIDE = 400,
    NEAR = 2, /* marks that are up to twice this far apart belong together */
};

typedef enum {
    VERDICT_OPEN,
    VERDICT_OBJECT,
    VERDICT_DROPPED,
    VERDICT_KEPT,
} Verdict;

static RtGrid *shrink(const RtGrid *amounts, int threshold, int factor)
{
    const RtRect rect = amounts->rect;
    RtGrid *small = rt_grid_new(rt_rect_spanning(
        (RtCell){rect.x / factor, rect.y / factor},
        (RtCell){(rect.x + rect.width - 1) / factor, (rect.y + rect.height - 1) / factor}));
    const guint8 *amount = amounts->cells;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (*amount++ >= threshold)
                rt_grid_set(small, (RtCell){x / factor, y / factor}, 1);
    return small;
}

static RtPart *part_at(const RtParts *self, guint index)
{
    return &g_array_index(self->all, RtPart, index);
}

static int size_of(const RtPart *part)
{
    return rt_rect_longer_side(part->box);
}

static gboolean lies_within(const RtPart *part, RtRect box)
{
    return rt_rect_area(rt_rect_intersect(part->box, box)) == rt_rect_area(part->box);
}

static RtRect pixels_of(const RtParts *self, gsize cell)
{
    const RtCell at = rt_rect_cell(self->marks->rect, cell);
    return (RtRect){at.x * self->factor, at.y * self->factor, self->factor, self->factor};
}

/* Fills `all` and `part_of`, and returns a new array of each part's Verdict. An object is a part of
 * its own even where it touches the drawing. */
static Verdict *list_parts(RtParts *self, const RtGrid *objects)
{
    const gsize area = rt_rect_area(self->marks->rect);
    g_autoptr(GArray) verdicts = g_array_new(FALSE, FALSE, sizeof(Verdict));
    for (guint8 of_objects = 0; of_objects <= (objects != NULL); of_objects++) {
        g_autofree RtGrid *own = rt_grid_crop(self->marks, self->marks->rect);
        for (gsize i = 0; objects && i < area; i++)
            own->cells[i] &= objects->cells[i] == of_objects;
        g_autofree RtGrid *grown = rt_grid_crop(own, own->rect);
        rt_mask_grow(grown, (float)(NEAR * rt_rect_longer_side(own->rect)) / SMALL_SIDE);
        g_auto(RtBlobs) blobs = rt_mask_find_blobs(grown, 1);
        const guint first = self->all->len;
        g_array_set_size(self->all, first + blobs.all->len - 1);
        while (verdicts->len < self->all->len)
            g_array_append_vals(verdicts, &(Verdict){of_objects ? VERDICT_OBJECT : VERDICT_OPEN},
                                1);
        for (gsize i = 0; i < area; i++) {
            if (!own->cells[i])
                continue;
            const RtRect pixels = pixels_of(self, i);
            RtPart *part = part_at(self, self->part_of[i] = first + blobs.of[i] - 1);
            *part = (RtPart){rt_rect_union(part->box, pixels), {pixels.x, pixels.y}, FALSE};
        }
    }
    return g_array_steal(verdicts, NULL);
}

/* A part that is dropped takes with it the much smaller ones inside it, as a head does its eyes. */
static void apply_choices(const RtParts *self, const RtPartChoices *choices, Verdict *verdicts)
{
    for (guint i = 0; i < choices->count; i++) {
        const RtPart *chosen = rt_parts_find(self, choices->of[i].pixel, 2 * NEAR * self->factor);
        for (guint n = 0; chosen && n < self->all->len; n++) {
            const RtPart *part = part_at(self, n);
            const gboolean inside =
                2 * size_of(part) < size_of(chosen) && lies_within(part, chosen->box);
            if (part == chosen)
                verdicts[n] = choices->of[i].kept ? VERDICT_KEPT : VERDICT_DROPPED;
            else if (inside && verdicts[n] != VERDICT_OBJECT)
                verdicts[n] = choices->of[i].kept ? VERDICT_OPEN : VERDICT_DROPPED;
        }
    }
}

static int find_largest(const RtParts *self, const Verdict *verdicts)
{
    int largest = 0;
    for (guint i = 0; i < self->all->len; i++)
        if (verdicts[i] == VERDICT_OPEN || verdicts[i] == VERDICT_KEPT)
            largest = MAX(largest, size_of(part_at(self, i)));
    return largest;
}

/* In a photograph, a small part at the edge belongs to something else that is mostly out of view.
 */
static void find_fragments(const RtParts *self, Verdict *verdicts)
{
    const int largest = find_largest(self, verdicts);
    const RtRect all = self->marks->rect;
    const RtRect inner = rt_rect_grow((RtRect){all.x * self->factor, all.y * self->factor,
                                               all.width * self->factor, all.height * self->factor},
                                      -2 * self->factor);
    for (guint i = 0; i < self->all->len; i++)
        if (!lies_within(part_at(self, i), inner) &&
            size_of(part_at(self, i)) < LARGEST_FRAGMENT * largest)
            verdicts[i] = VERDICT_OBJECT;
}

/* A small part inside the drawing may be an eye and is kept, but one outside is dirt. Returns the
 * size below which a mark is only a speck. */
static double decide(const RtParts *self, Verdict *verdicts, double least_share)
{
    /* If little else is there, the "objects" are a closely cropped drawing. */
    const int picture = rt_rect_longer_side(self->marks->rect) * self->factor;
    const gboolean little_else = find_largest(self, verdicts) < picture / 10;
    for (guint i = 0; i < self->all->len; i++)
        if (little_else && verdicts[i] == VERDICT_OBJECT)
            verdicts[i] = VERDICT_OPEN;
    const int largest = find_largest(self, verdicts);
    RtRect main = {0};
    for (guint i = 0; i < self->all->len; i++)
        if (verdicts[i] == VERDICT_KEPT ||
            (verdicts[i] == VERDICT_OPEN &&
             size_of(part_at(self, i)) >= MAX(LEAST_MAIN_PART, least_share) * largest))
            main = rt_rect_union(main, part_at(self, i)->box);
    const int side = rt_rect_longer_side(main);
    /* If even the largest part is tiny, the page is blank and the marks are paper grain. */
    const gboolean blank = self->factor > 1 && largest < picture / 100;
    for (guint i = 0; i < self->all->len; i++) {
        RtPart *part = part_at(self, i);
        part->kept = verdicts[i] == VERDICT_KEPT ||
                     (verdicts[i] == VERDICT_OPEN && !blank &&
                      size_of(part) >= MIN(least_share * side, largest / 2.0) &&
                      rt_rect_area(rt_rect_intersect(part->box, rt_rect_grow(main, side / 12))));
    }
    return MIN(MIN(least_share, LARGEST_SPECK) * side, largest / 2.0);
}

RtParts *rt_parts_new(const RtInk *ink, int threshold, double least_share,
                      const RtPartChoices *choices)
{
    RtParts *self = g_atomic_rc_box_new0(RtParts);
    self->factor = (rt_rect_longer_side(ink->amounts->rect) + SMALL_SIDE - 1) / SMALL_SIDE;
    self->marks = shrink(ink->amounts, threshold, self->factor);
    self->all = g_array_new(FALSE, TRUE, sizeof(RtPart));
    const gsize area = rt_rect_area(self->marks->rect);
    self->part_of = g_new0(guint, area);
    g_autofree RtGrid *objects = ink->objects ? shrink(ink->objects, 1, self->factor) : NULL;
    g_autofree Verdict *verdicts = list_parts(self, objects);
    if (objects)
        find_fragments(self, verdicts);
    apply_choices(self, choices, verdicts);
    const double speck = decide(self, verdicts, least_share);

    g_auto(RtBlobs) marks = rt_mask_find_blobs(self->marks, 1);
    for (gsize i = 0; i < area; i++) {
        if (!self->marks->cells[i])
            continue;
        const RtPart *part = part_at(self, self->part_of[i]);
        const int size = rt_rect_longer_side(rt_blobs_at(&marks, i)->box) * self->factor;
        /* A small part that is kept, such as a word, keeps its small marks too. */
        if (part->kept && size >= MIN(speck, size_of(part) / 8.0))
            self->drawing = rt_rect_union(self->drawing, pixels_of(self, i));
        else
            self->marks->cells[i] = RT_MARK_DROPPED;
    }
    return self;
}

RtParts *rt_parts_ref(RtParts *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_parts(gpointer data)
{
    const RtParts *self = data;
    g_array_unref(self->all);
    g_free(self->marks);
    g_free(self->part_of);
}

void rt_parts_unref(RtParts *self)
{
    g_atomic_rc_box_release_full(self, clear_parts);
}

const RtPart *rt_parts_find(const RtParts *self, RtCell pixel, int reach)
{
    const RtCell from = {pixel.x / self->factor, pixel.y / self->factor};
    const int cells = reach / self->factor;
    const RtRect near =
        rt_rect_intersect(rt_rect_grow(rt_rect_spanning(from, from), cells), self->marks->rect);
    const RtPart *nearest = NULL;
    int least = cells * cells + 1;
    for (gsize i = 0; i < rt_rect_area(near); i++) {
        const RtCell at = rt_rect_cell(near, i);
        const int distance = (at.x - from.x) * (at.x - from.x) + (at.y - from.y) * (at.y - from.y);
        if (rt_grid_get(self->marks, at) && distance < least) {
            least = distance;
            nearest = part_at(self, self->part_of[rt_rect_index(self->marks->rect, at)]);
        }
    }
    return nearest;
}

void rt_part_choices_switch(RtPartChoices *choices, const RtPart *part)
{
    if (choices->count == RT_MOST_PART_CHOICES)
        memmove(choices->of, choices->of + 1, --choices->count * sizeof *choices->of);
    choices->of[choices->count].pixel = part->pixel;
    choices->of[choices->count++].kept = !part->kept;
}
