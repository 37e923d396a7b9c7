/* Draws mirrored lines on a lattice, and stretches the drawing into a pattern. */
#include "model/generator/lattice.h"

enum {
    EDGE = 2 * RT_LATTICE_REACH,
    SIDE = 2 * EDGE + 1
};

RtLattice rt_lattice_new(GRand *randomness)
{
    return (RtLattice){rt_grid_new((RtRect){-EDGE, -EDGE, SIDE, SIDE}), RT_MIRROR_SIDEWAYS,
                       randomness};
}

void rt_lattice_clear(RtLattice *self)
{
    g_clear_pointer(&self->marks, g_free);
}

int rt_lattice_pick(const RtLattice *self, int least, int most)
{
    return least + (int)(g_rand_int(self->randomness) % (guint32)(most - least + 1));
}

static void mark(RtLattice *self, RtCell at)
{
    for (int image = 0; image < 2 << self->mirror; image++) {
        const RtCell flipped = {image & 1 ? -at.x : at.x, image & 2 ? -at.y : at.y};
        rt_grid_set(self->marks, image & 4 ? (RtCell){flipped.y, flipped.x} : flipped, 1);
    }
}

void rt_lattice_box(RtLattice *self, int x, int y, int other_x, int other_y)
{
    const RtRect box = rt_rect_spanning((RtCell){2 * x, 2 * y}, (RtCell){2 * other_x, 2 * other_y});
    for (gsize i = 0; i < rt_rect_area(box); i++)
        if (!rt_rect_contains(rt_rect_grow(box, -1), rt_rect_cell(box, i)))
            mark(self, rt_rect_cell(box, i));
}

gboolean rt_lattice_has(const RtLattice *self, int x, int y)
{
    return rt_grid_get(self->marks, (RtCell){2 * x, 2 * y});
}

typedef enum {
    PLAIN,
    END,
    CORNER,
    FORK,
    CROSSING,
} Joint;

static Joint joint_at(const RtGrid *grid, RtCell cell)
{
    if (!rt_grid_get(grid, cell))
        return PLAIN;
    const int across = rt_grid_get(grid, rt_cell_step(cell, RT_MOVE_LEFT)) +
                       rt_grid_get(grid, rt_cell_step(cell, RT_MOVE_RIGHT));
    const int down = rt_grid_get(grid, rt_cell_step(cell, RT_MOVE_UP)) +
                     rt_grid_get(grid, rt_cell_step(cell, RT_MOVE_DOWN));
    return across + down == 2 && across != down ? PLAIN : (Joint)(across + down);
}

guint rt_lattice_get_load(const RtLattice *self)
{
    static const guint weights[] = {[END] = 2, [CORNER] = 1, [FORK] = 2, [CROSSING] = 1};
    guint load = 0;
    for (int y = -EDGE; y <= EDGE; y += 2)
        for (int x = -EDGE; x <= EDGE; x += 2)
            load += weights[joint_at(self->marks, (RtCell){x, y})];
    return load;
}

/* For each column or row of marks, how many cells it becomes. */
typedef struct {
    int of[SIDE];
} Spacing;

static Spacing pick_spacing(const RtLattice *self, int least, int most, gboolean mirrored)
{
    Spacing spacing;
    for (int i = 0; i < SIDE; i++)
        spacing.of[i] = mirrored && i > EDGE ? spacing.of[SIDE - 1 - i]
                        : i % 2              ? rt_lattice_pick(self, least, most) - 1
                                             : 1;
    return spacing;
}

/* Returns a new array of int: for each cell along one side of the map, its mark's coordinate. */
static GArray *stretch(const Spacing *spacing, int first, int count)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(int));
    for (int at = first; at < first + count; at++)
        for (int i = 0; i < spacing->of[at + EDGE]; i++)
            g_array_append_val(sources, at);
    return sources;
}

static RtCell pick_start(const RtLattice *self, const RtGrid *grid)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(RtCell));
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell cell = rt_rect_cell(grid->rect, i);
        if (joint_at(grid, cell) == END || joint_at(grid, cell) == CORNER)
            g_array_append_val(starts, cell);
    }
    return g_array_index(starts, RtCell, rt_lattice_pick(self, 0, (int)starts->len - 1));
}

RtPattern *rt_lattice_new_pattern(const RtLattice *self, int least, int most)
{
    const RtRect bounds = rt_grid_bounds(self->marks);
    const Spacing across = pick_spacing(self, least, most, TRUE);
    const Spacing down = pick_spacing(self, least, most, self->mirror != RT_MIRROR_SIDEWAYS);
    g_autoptr(GArray) columns = stretch(&across, bounds.x, bounds.width);
    g_autoptr(GArray) rows = stretch(&down, bounds.y, bounds.height);
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, (int)columns->len, (int)rows->len});
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell cell = rt_rect_cell(grid->rect, i);
        grid->cells[i] = rt_grid_get(self->marks, (RtCell){g_array_index(columns, int, cell.x),
                                                           g_array_index(rows, int, cell.y)});
    }
    return rt_pattern_new(grid, pick_start(self, grid));
}
