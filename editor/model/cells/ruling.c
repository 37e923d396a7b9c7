/* Draws centre lines as cells. Rounding each pixel would make a horizontal line jump between two
 * rows, so a line is first split into straight segments, and a horizontal one gets a single row. */
#include "editor/model/cells/ruling.h"

#include "editor/model/cells/mask.h"

#include <math.h>

enum {
    LONG_CELLS = 6
};

/* An end of a segment. On each axis, corners that must share a coordinate form a union-find set. */
typedef struct {
    RtCell at;
    guint set[2];
    double sum[2]; /* of the set's pixel coordinates; valid in the set's root */
    double weight[2];
} Corner;

typedef struct {
    double cell; /* the size of a cell in pixels, times the straightening */
    GArray *corners;
    GHashTable *corner_at; /* from a pixel to its corner's index */
    GArray *segments;      /* pairs of corner indices */
} Plan;

static int along(RtCell cell, int axis)
{
    return axis ? cell.y : cell.x;
}

static guint find_corner(const Plan *plan, RtCell at)
{
    gpointer key = GINT_TO_POINTER(at.y * G_MAXINT16 + at.x);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(plan->corner_at, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    const guint index = plan->corners->len;
    g_array_append_vals(plan->corners, &(Corner){at, {index, index}, {at.x, at.y}, {1, 1}}, 1);
    g_hash_table_insert(plan->corner_at, key, GUINT_TO_POINTER(index));
    return index;
}

static Corner *find_root(const Plan *plan, guint corner, int axis)
{
    Corner *corners = (Corner *)plan->corners->data;
    while (corners[corner].set[axis] != corner)
        corner = corners[corner].set[axis];
    return &corners[corner];
}

static void add_segment(const Plan *plan, const RtPoint *first, const RtPoint *last)
{
    const guint ends[] = {find_corner(plan, first->at), find_corner(plan, last->at)};
    g_array_append_vals(plan->segments, ends, 2);
    for (int axis = 0; axis < 2; axis++) {
        const double off = ABS(along(last->at, axis) - along(first->at, axis));
        const double length = ABS(along(last->at, !axis) - along(first->at, !axis));
        const double slack = 0.3 * MAX(first->depth, last->depth);
        Corner *root = find_root(plan, ends[0], axis);
        Corner *other = find_root(plan, ends[1], axis);
        if (off > 0.16 * length + slack || off > length / 2 ||
            fabs(root->sum[axis] / root->weight[axis] - other->sum[axis] / other->weight[axis]) >
                1.2 * plan->cell + slack)
            continue;
        if (other != root) {
            other->set[axis] = root->set[axis];
            root->sum[axis] += other->sum[axis];
            root->weight[axis] += other->weight[axis];
        }
        for (const RtPoint *point = first; point <= last; point++) {
            root->sum[axis] += along(point->at, axis);
            root->weight[axis]++;
        }
    }
}

static double distance_from(RtCell at, RtCell a, RtCell b)
{
    const double length = hypot(b.x - a.x, b.y - a.y);
    return length < 1 ? hypot(at.x - a.x, at.y - a.y)
                      : ABS((b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x)) / length;
}

/* Splits a line by the Douglas-Peucker algorithm: at the point furthest from straight, until all
 * are near enough. A thick stroke gets more tolerance, because its centre is less certain. */
static void split_into_segments(const Plan *plan, const GArray *line)
{
    const RtPoint *points = (const RtPoint *)line->data;
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_vals(ends, &(guint){line->len - 1}, 1);
    for (guint first = 0; ends->len > 0;) {
        const guint last = g_array_index(ends, guint, ends->len - 1);
        guint worst = first;
        double most = 0;
        for (guint i = first + 1; i < last; i++) {
            const double off = distance_from(points[i].at, points[first].at, points[last].at);
            if (off > most && off > MAX(MAX(0.3 * plan->cell, 1.2), 0.25 * points[i].depth)) {
                most = off;
                worst = i;
            }
        }
        if (worst != first) {
            g_array_append_val(ends, worst);
            continue;
        }
        add_segment(plan, &points[first], &points[last]);
        g_array_set_size(ends, ends->len - 1);
        first = last;
    }
}

RtRect rt_ruling_measure(const GPtrArray *lines)
{
    RtRect box = {0};
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        for (guint at = 0; at < line->len; at++) {
            const RtCell pixel = g_array_index(line, RtPoint, at).at;
            box = rt_rect_union(box, rt_rect_spanning(pixel, pixel));
        }
    }
    return box;
}

static double position(const Plan *plan, guint corner, int axis)
{
    const Corner *root = find_root(plan, corner, axis);
    return root->sum[axis] / root->weight[axis];
}

/* A straight line along an axis, and how many pixels it has. */
typedef struct {
    double weight;
    double place;
} Level;

static int longest_first(gconstpointer a, gconstpointer b)
{
    return (int)(((const Level *)b)->weight - ((const Level *)a)->weight);
}

/* Gives the long horizontal or vertical lines tracks just where they are. */
static void align_tracks(const Plan *plan, int axis, RtAxis *tracks, int pitch)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(Level));
    for (guint i = 0; i < plan->corners->len; i++) {
        const Corner *corner = &g_array_index(plan->corners, Corner, i);
        if (corner->set[axis] == i && corner->weight[axis] > LONG_CELLS * plan->cell)
            g_array_append_vals(levels, &(Level){corner->weight[axis], position(plan, i, axis)}, 1);
    }
    g_array_sort(levels, longest_first);
    g_autofree double *pixels = g_new(double, levels->len);
    for (guint i = 0; i < levels->len; i++)
        pixels[i] = g_array_index(levels, Level, i).place;
    rt_axis_align(tracks, pixels, levels->len, pitch);
}

RtGrid *rt_ruling_draw(const GPtrArray *lines, RtRulingStyle style, RtSpacing *spacing)
{
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    g_autoptr(GHashTable) corner_at = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(guint));
    const Plan plan = {style.straightening * rt_rect_longer_side(rt_ruling_measure(lines)) /
                           style.side,
                       corners, corner_at, segments};
    for (guint i = 0; i < lines->len; i++)
        split_into_segments(&plan, lines->pdata[i]);

    double least[2] = {G_MAXINT, G_MAXINT};
    double most[2] = {G_MININT, G_MININT};
    for (guint i = 0; i < 2 * corners->len; i++) {
        least[i % 2] = MIN(least[i % 2], position(&plan, i / 2, (int)(i % 2)));
        most[i % 2] = MAX(most[i % 2], position(&plan, i / 2, (int)(i % 2)));
    }
    *spacing = rt_spacing_fit(least, most, style.side, style.pitch);
    align_tracks(&plan, 0, &spacing->x, style.pitch);
    align_tracks(&plan, 1, &spacing->y, style.pitch);
    RtGrid *grid = rt_spacing_new_grid(spacing);
    for (guint i = 0; i < segments->len; i += 2) {
        const guint *ends = &g_array_index(segments, guint, i);
        rt_spacing_draw(spacing, grid,
                        (double[]){position(&plan, ends[0], 0), position(&plan, ends[0], 1)},
                        (double[]){position(&plan, ends[1], 0), position(&plan, ends[1], 1)});
    }
    return grid;
}
