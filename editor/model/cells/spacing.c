/* Lays a drawing's pixels on spaced rows and columns of cells. */
#include "editor/model/cells/spacing.h"

#include "editor/model/cells/line.h"

#include <math.h>

static double cell_at(const RtAxis *axis, double pixel)
{
    return (pixel - axis->from) / MAX(axis->to - axis->from, 1) * axis->last_cell;
}

void rt_axis_align(RtAxis *axis, const double *pixels, guint count, int pitch)
{
    gboolean fixed[RT_MAP_SIDE] = {TRUE};
    fixed[axis->last_cell] = TRUE;
    for (guint i = 0; i < count; i++) {
        const int cell = CLAMP((int)round(cell_at(axis, pixels[i])), 0, axis->last_cell);
        gboolean crowded = FALSE;
        for (int near = MAX(cell - pitch + 1, 0); near < cell + pitch && near <= axis->last_cell;
             near++)
            crowded |= fixed[near];
        fixed[cell] |= !crowded;
    }
    axis->last_track = 0;
    for (int cell = 1, before = 0; cell <= axis->last_cell; cell++) {
        const int steps = fixed[cell] ? MAX((cell - before) / pitch, 1) : 0;
        for (int step = 1; step <= steps; step++)
            axis->cells[++axis->last_track] =
                (gint16)(before + (int)round((double)step * (cell - before) / steps));
        before = fixed[cell] ? cell : before;
    }
}

double rt_axis_pixel_of(const RtAxis *axis, int track)
{
    return axis->from + (axis->to - axis->from) * axis->cells[track] / MAX(axis->last_cell, 1);
}

RtSpacing rt_spacing_fit(const double least[2], const double most[2], int side, int pitch)
{
    const double longer = MAX(MAX(most[0] - least[0], most[1] - least[1]), 1);
    RtAxis axes[2];
    for (int axis = 0; axis < 2; axis++) {
        const int last_cell = (int)round((most[axis] - least[axis]) / longer * (side - 1));
        axes[axis] =
            (RtAxis){least[axis], most[axis], .last_cell = last_cell < pitch ? 0 : last_cell};
        rt_axis_align(&axes[axis], NULL, 0, pitch);
    }
    return (RtSpacing){axes[0], axes[1]};
}

static int track_at(const RtAxis *axis, double pixel)
{
    const double cell = cell_at(axis, pixel);
    int track = 0;
    while (track < axis->last_track && 2 * cell >= axis->cells[track] + axis->cells[track + 1])
        track++;
    return track;
}

RtGrid *rt_spacing_new_grid(const RtSpacing *spacing)
{
    return rt_grid_new((RtRect){0, 0, spacing->x.last_cell + 1, spacing->y.last_cell + 1});
}

void rt_spacing_draw(const RtSpacing *spacing, RtGrid *grid, const double from[2],
                     const double to[2])
{
    const RtAxis *axes[] = {&spacing->x, &spacing->y};
    int at[] = {track_at(axes[0], from[0]), track_at(axes[1], from[1])};
    const int end[] = {track_at(axes[0], to[0]), track_at(axes[1], to[1])};
    RtCell cell = {axes[0]->cells[at[0]], axes[1]->cells[at[1]]};
    rt_grid_set(grid, cell, 1);
    while (at[0] != end[0] || at[1] != end[1]) {
        /* The next step is on the axis where the line first comes halfway to the next track. */
        double shares[] = {G_MAXDOUBLE, G_MAXDOUBLE};
        for (int axis = 0; axis < 2; axis++) {
            if (at[axis] == end[axis])
                continue;
            const int next = at[axis] + (end[axis] > at[axis] ? 1 : -1);
            const double halfway =
                (rt_axis_pixel_of(axes[axis], at[axis]) + rt_axis_pixel_of(axes[axis], next)) / 2;
            shares[axis] = (halfway - from[axis]) / (to[axis] - from[axis]);
        }
        const int axis = shares[1] < shares[0];
        at[axis] += end[axis] > at[axis] ? 1 : -1;
        const RtCell next = {axes[0]->cells[at[0]], axes[1]->cells[at[1]]};
        rt_line_draw(grid, cell, next);
        cell = next;
    }
}
