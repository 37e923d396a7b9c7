/* Draws each family of designs. Only a half or a quarter is drawn; the lattice mirrors it. */
#include "model/generator/families.h"

enum {
    SMALL_REACH = 3,
    MOST_REACH = 6
};

static gboolean one_in(const RtLattice *lattice, int chances)
{
    return rt_lattice_pick(lattice, 1, chances) == 1;
}

/* A small drawing is mirrored only once, or the same few designs would keep coming up. */
static RtMirror pick_mirror(const RtLattice *lattice, int reach)
{
    if (reach <= SMALL_REACH)
        return RT_MIRROR_SIDEWAYS;
    return reach > 5 && one_in(lattice, 3) ? RT_MIRROR_DIAGONAL : RT_MIRROR_UPRIGHT;
}

/* Emblems: tiers stacked into a vase, a tower or a totem, and then decorated. */

typedef struct {
    int width; /* measured from the vertical axis */
    int top;
    int bottom;
} Tier;

static void decorate_tier(RtLattice *lattice, Tier tier, int reach)
{
    const int height = tier.bottom - tier.top;
    const int inner = rt_lattice_pick(lattice, MIN(1, tier.width - 1), tier.width - 1);
    const int outer = MIN(tier.width + rt_lattice_pick(lattice, 1, 2), reach);
    const gboolean roomy = height > 1 && inner > 0;
    switch (rt_lattice_pick(lattice, 0, 4)) {
    case 0: /* a band */
        rt_lattice_box(lattice, 0, tier.bottom, tier.width, tier.bottom);
        break;
    case 1: /* pillars */
        rt_lattice_box(lattice, 0, tier.top, tier.width, tier.top);
        rt_lattice_box(lattice, inner, tier.top, tier.width, tier.bottom);
        rt_lattice_box(lattice, 0, tier.bottom, tier.width, tier.bottom);
        break;
    case 2: /* a door */
        if (roomy) {
            rt_lattice_box(lattice, -inner, tier.top + 1, inner, tier.bottom);
            rt_lattice_box(lattice, 0, tier.bottom, tier.width, tier.bottom);
        }
        break;
    case 3: /* a jewel on a belt */
        if (roomy && height > 2) {
            rt_lattice_box(lattice, -inner, tier.top + 1, inner, tier.bottom - 1);
            rt_lattice_box(lattice, inner, tier.top + 2, tier.width, tier.top + 2);
        }
        break;
    default: /* handles */
        if (height > 1)
            rt_lattice_box(lattice, tier.width, tier.top + 1, outer,
                           MAX(tier.top + 2, tier.bottom - 1));
    }
}

static void decorate_top(RtLattice *lattice, Tier tier)
{
    const int x = rt_lattice_pick(lattice, 0, tier.width);
    if (x > 1 && one_in(lattice, 2)) {
        rt_lattice_box(lattice, x - 1, tier.top - 1, x, tier.top);
    } else if (x == 0 && one_in(lattice, 2)) {
        rt_lattice_box(lattice, 0, tier.top - 1, 0, tier.top);
        rt_lattice_box(lattice, -1, tier.top - 2, 1, tier.top - 1);
    } else {
        rt_lattice_box(lattice, x, tier.top - 1, x, tier.top);
    }
}

static void draw_emblem(RtLattice *lattice, int reach)
{
    Tier above = {.bottom = 1 - reach};
    while (above.bottom < reach - 1) {
        Tier tier = {.width = rt_lattice_pick(lattice, 1, reach - (above.width > 0)),
                     .top = above.bottom};
        tier.width += above.width > 0 && tier.width >= above.width;
        tier.bottom = tier.top + rt_lattice_pick(lattice, 1, (reach + 2) / 2);
        rt_lattice_box(lattice, above.width, tier.top, tier.width, tier.top);
        rt_lattice_box(lattice, tier.width, tier.top, tier.width, tier.bottom);
        if (above.width == 0 && one_in(lattice, 2))
            decorate_top(lattice, tier);
        for (int more = rt_lattice_pick(lattice, 0, reach / 3 + 1); more > 0; more--)
            decorate_tier(lattice, tier, reach);
        above = tier;
    }
    rt_lattice_box(lattice, 0, above.bottom, above.width, above.bottom);
}

/* Knots: a closed line that uses no row or column twice, so it can cross but not overlap itself. */

/* Fills `numbers` with 1 to `count` in a random order. */
static void shuffle(const RtLattice *lattice, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const int other = rt_lattice_pick(lattice, 0, i);
        numbers[i] = numbers[other];
        numbers[other] = i + 1;
    }
}

static void draw_knot(RtLattice *lattice, int reach)
{
    const gboolean quartered = pick_mirror(lattice, reach) != RT_MIRROR_SIDEWAYS;
    const int bends = rt_lattice_pick(lattice, reach - 1, reach + !quartered);
    int columns[MOST_REACH + 1] = {0};
    int rows[MOST_REACH + 2] = {0};
    lattice->mirror = quartered ? RT_MIRROR_UPRIGHT : RT_MIRROR_SIDEWAYS;
    shuffle(lattice, columns, bends);
    shuffle(lattice, rows, bends + !quartered);
    int x = 0;
    for (int i = 0; i < bends; i++) {
        const int next = i > 0 && one_in(lattice, 6) ? -columns[i] : columns[i];
        rt_lattice_box(lattice, x, rows[i], next, rows[i]);
        rt_lattice_box(lattice, next, rows[i], next, rows[i + 1]);
        x = next;
    }
    if (!quartered)
        rt_lattice_box(lattice, x, rows[bends], 0, rows[bends]);
}

/* Street plans: a wall round a square, with roads that go on until they meet another. */

static void extend_road(RtLattice *lattice, RtCell from, RtMove way, RtRect town)
{
    RtCell to = rt_cell_step(from, way);
    while (rt_rect_contains(town, to) && !rt_lattice_has(lattice, to.x, to.y))
        to = rt_cell_step(to, way);
    if (rt_rect_contains(town, to))
        rt_lattice_box(lattice, from.x, from.y, to.x, to.y);
}

static void draw_streets(RtLattice *lattice, int reach)
{
    lattice->mirror = MIN(pick_mirror(lattice, reach), RT_MIRROR_UPRIGHT);
    const int height = rt_lattice_pick(lattice, MAX(2, reach - 2), MAX(3, reach - 1));
    const RtRect town = {-reach, -height, 2 * reach + 1, 2 * height + 1};
    for (int side = -1; side <= (lattice->mirror == RT_MIRROR_SIDEWAYS ? 1 : -1); side += 2) {
        const int cut_x = reach - rt_lattice_pick(lattice, 0, reach / 2);
        const int cut_y =
            cut_x == reach ? height : height - rt_lattice_pick(lattice, 1, height / 2);
        rt_lattice_box(lattice, 0, side * height, cut_x, side * height);
        rt_lattice_box(lattice, cut_x, side * height, cut_x, side * cut_y);
        rt_lattice_box(lattice, cut_x, side * cut_y, reach, side * cut_y);
        rt_lattice_box(lattice, reach, side * cut_y, reach, 0);
    }
    const int square = rt_lattice_pick(lattice, 1, reach / 2);
    rt_lattice_box(lattice, -square, -1, square, 1);
    for (int roads = rt_lattice_pick(lattice, 1, 2 * reach * reach); roads > 0; roads--) {
        const int x = rt_lattice_pick(lattice, 0, reach - 1);
        const int y = rt_lattice_pick(lattice, 1 - height, height - 1);
        const RtMove way = (RtMove)rt_lattice_pick(lattice, 0, 3);
        const RtCell next = rt_cell_step((RtCell){x, y}, way);
        if (rt_lattice_has(lattice, x, y) && (ABS(next.x) > square || ABS(next.y) > 1))
            extend_road(lattice, (RtCell){x, y}, way, town);
    }
}

/* Medallions: stepped rings, one inside the other, joined by spokes and decorated with loops. */

static void draw_ring(RtLattice *lattice, int width, int height, int side)
{
    RtCell at = {0, height};
    while (at.x < width) {
        const int x = MIN(at.x + rt_lattice_pick(lattice, 1, MAX(2, width)), width);
        const int y = x == width ? 0 : MAX(at.y - rt_lattice_pick(lattice, 1, 2), 1);
        rt_lattice_box(lattice, at.x, side * at.y, x, side * at.y);
        rt_lattice_box(lattice, x, side * at.y, x, side * y);
        if (x == width && at.y < height - 1 && one_in(lattice, 3))
            rt_lattice_box(lattice, x, side * at.y, x + 1, side * (at.y + 1));
        at = (RtCell){x, y};
    }
}

static void draw_medallion(RtLattice *lattice, int reach)
{
    lattice->mirror = pick_mirror(lattice, reach);
    const int height =
        lattice->mirror == RT_MIRROR_DIAGONAL ? reach : reach - rt_lattice_pick(lattice, 0, 1);
    const RtRect whole = {-reach, -height, 2 * reach + 1, 2 * height + 1};
    for (int inset = 0; inset < height;) {
        const int width = reach - inset;
        draw_ring(lattice, width, height - inset, 1);
        if (lattice->mirror == RT_MIRROR_SIDEWAYS)
            draw_ring(lattice, width, height - inset, -1);
        if (inset > 0 && one_in(lattice, 2))
            extend_road(lattice, (RtCell){width, 0}, RT_MOVE_RIGHT, whole);
        if (inset > 0 && one_in(lattice, 2))
            extend_road(lattice, (RtCell){0, inset - height}, RT_MOVE_UP, whole);
        inset += rt_lattice_pick(lattice, 2, 3) - (reach <= SMALL_REACH && one_in(lattice, 2));
    }
    if (one_in(lattice, 3))
        rt_lattice_box(lattice, 0, -height, 0, -height - 1);
}

/* Trees and candlesticks: a stem on a base, with branches that may end in a lantern or a leaf. */

static void draw_tree(RtLattice *lattice, int reach)
{
    const int foot = rt_lattice_pick(lattice, 1, reach / 2 + 1);
    const gboolean potted = !one_in(lattice, 3);
    int y = reach - potted;
    rt_lattice_box(lattice, -foot, y, foot, reach);
    int top = y;
    int x = reach + rt_lattice_pick(lattice, 0, reach > SMALL_REACH ? 2 : 0);
    for (y -= rt_lattice_pick(lattice, 1, 2); x > 0 && y > 1 - reach; y -= 1 + one_in(lattice, 3)) {
        const int tip = y - rt_lattice_pick(lattice, 1, 3);
        const int end = rt_lattice_pick(lattice, 0, 2);
        rt_lattice_box(lattice, 0, y, x, y);
        rt_lattice_box(lattice, x, y, x, tip);
        top = MIN(top, y);
        if (end == 0 && x > 1) { /* a lantern on the branch's inner side */
            rt_lattice_box(lattice, x - 1, tip - 1, x, tip);
            x--;
        } else if (end == 1 && x > 1) { /* a leaf */
            rt_lattice_box(lattice, x - 1, y, x, tip);
            x--;
        }
        x--;
    }
    const int head = top - rt_lattice_pick(lattice, 1, 3);
    rt_lattice_box(lattice, 0, reach - potted, 0, head);
    if (!rt_lattice_has(lattice, 1, head) && !rt_lattice_has(lattice, 1, head - 1) &&
        one_in(lattice, 2))
        rt_lattice_box(lattice, -1, head - 1, 1, head);
}

void rt_family_draw(RtFamily family, RtLattice *lattice, int reach)
{
    static void (*const draw[RT_N_FAMILIES])(RtLattice * lattice, int reach) = {
        [RT_FAMILY_EMBLEM] = draw_emblem,   [RT_FAMILY_KNOT] = draw_knot,
        [RT_FAMILY_STREETS] = draw_streets, [RT_FAMILY_MEDALLION] = draw_medallion,
        [RT_FAMILY_TREE] = draw_tree,
    };
    g_return_if_fail(reach >= SMALL_REACH && reach <= MOST_REACH);
    draw[family](lattice, reach);
}
