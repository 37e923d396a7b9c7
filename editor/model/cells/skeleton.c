/* Peels a mask down to lines of single pixels, by Guo and Hall's rules, and follows them. */
#include "editor/model/cells/skeleton.h"

#include "editor/model/cells/mask.h"

static gboolean can_peel(const RtGrid *mask, RtCell at, gboolean second_pass)
{
    int n[8];
    for (guint which = 0; which < 8; which++)
        n[which] = mask->cells[rt_rect_index(mask->rect, rt_cell_around(at, which))];
    int runs = 0;
    int before = 0;
    int after = 0;
    for (int side = 0; side < 8; side += 2) {
        runs += !n[side] && (n[side + 1] || n[(side + 2) % 8]);
        before += n[side] || n[(side + 7) % 8];
        after += n[side] || n[side + 1];
    }
    const int side = second_pass ? 4 : 0;
    const gboolean sheltered = (n[side] || n[side + 1] || !n[side + 3]) && n[side + 2];
    return runs == 1 && MIN(before, after) >= 2 && MIN(before, after) <= 3 && !sheltered;
}

static void peel(RtGrid *mask, const float *depths)
{
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_autoptr(GArray) peeled = g_array_new(FALSE, FALSE, sizeof(RtCell));
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        if (mask->cells[i])
            g_array_append_vals(left, (RtCell[]){rt_rect_cell(mask->rect, i)}, 1);
    for (int pass = 0, idle = 0; idle < 2; pass++) {
        guint kept = 0;
        g_array_set_size(peeled, 0);
        for (guint i = 0; i < left->len; i++) {
            const RtCell at = g_array_index(left, RtCell, i);
            if (depths[rt_rect_index(mask->rect, at)] < (float)pass + 3 &&
                can_peel(mask, at, pass % 2))
                g_array_append_val(peeled, at);
            else
                g_array_index(left, RtCell, kept++) = at;
        }
        g_array_set_size(left, kept);
        for (guint i = 0; i < peeled->len; i++)
            rt_grid_set(mask, g_array_index(peeled, RtCell, i), 0);
        idle = peeled->len ? 0 : idle + 1;
    }
}

/* A bit for each neighbour on the line. One at a corner counts only if no edge leads to it. */
static guint ways_from(const RtGrid *mask, RtCell at)
{
    guint ways = 0;
    for (guint which = 0; which < 8; which++)
        if (rt_grid_get(mask, rt_cell_around(at, which)) &&
            (which % 2 == 0 || !(rt_grid_get(mask, rt_cell_around(at, which - 1)) ||
                                 rt_grid_get(mask, rt_cell_around(at, which + 1)))))
            ways |= 1U << which;
    return ways;
}

static guint count_ways(const RtGrid *mask, RtCell at)
{
    guint count = 0;
    for (guint ways = ways_from(mask, at); ways; ways &= ways - 1)
        count++;
    return count;
}

/* `open` has the ways that no line has taken yet. */
static GArray *follow(const RtGrid *mask, const float *depths, RtGrid *open, RtCell at)
{
    GArray *line = g_array_new(FALSE, FALSE, sizeof(RtPoint));
    while (TRUE) {
        const gsize index = rt_rect_index(mask->rect, at);
        g_array_append_vals(line, &(RtPoint){at, depths[index]}, 1);
        if (!open->cells[index] || (line->len > 1 && count_ways(mask, at) != 2))
            return line;
        const guint way = (guint)g_bit_nth_lsf(open->cells[index], -1);
        open->cells[index] &= (guint8) ~(1U << way);
        at = rt_cell_around(at, way);
        open->cells[rt_rect_index(mask->rect, at)] &= (guint8) ~(1U << (way + 4) % 8);
    }
}

static GPtrArray *follow_all(const RtGrid *mask, const float *depths)
{
    const gsize area = rt_rect_area(mask->rect);
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree RtGrid *open = rt_grid_new(mask->rect);
    for (gsize i = 0; i < area; i++) {
        if (mask->cells[i] &&
            !(open->cells[i] = (guint8)ways_from(mask, rt_rect_cell(mask->rect, i))))
            g_ptr_array_add(lines, follow(mask, depths, open, rt_rect_cell(mask->rect, i)));
    }
    /* What the ends and junctions leave over is rings. */
    for (int rings = 0; rings < 2; rings++)
        for (gsize i = 0; i < area; i++)
            while (open->cells[i] && (rings || count_ways(mask, rt_rect_cell(mask->rect, i)) != 2))
                g_ptr_array_add(lines, follow(mask, depths, open, rt_rect_cell(mask->rect, i)));
    return lines;
}

static float mean_depth(const GPtrArray *lines)
{
    float sum = 0;
    float count = 0;
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        for (guint at = 0; at < line->len; at++)
            sum += g_array_index(line, RtPoint, at).depth;
        count += (float)line->len;
    }
    return sum / MAX(count, 1);
}

/* A branch that hardly leaves its stroke, and dwindles, comes of a mitre or a rough edge. */
static void cut_dead_ends(RtGrid *mask, const GPtrArray *lines)
{
    const float stroke = mean_depth(lines);
    g_autofree RtGrid *whole = rt_grid_crop(mask, mask->rect);
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        const RtPoint *points = (const RtPoint *)line->data;
        const guint last = line->len - 1;
        const guint root = count_ways(whole, points[0].at) > 2 ? 0 : last;
        const gboolean spur =
            count_ways(whole, points[root].at) > 2 &&
            count_ways(whole, points[last - root].at) == 1 &&
            (float)last + points[last - root].depth < 1.5F * points[root].depth + 3 &&
            (points[last - root].depth < 0.7F * stroke || last < 3);
        for (guint at = 0; spur && at <= last; at++)
            rt_grid_set(mask, points[at].at, at == root);
    }
}

GPtrArray *rt_skeleton_new(const RtGrid *mask)
{
    g_autofree float *depths = rt_mask_new_depths(mask, 1);
    g_autofree RtGrid *thin = rt_grid_crop(mask, mask->rect);
    peel(thin, depths);
    for (int round = 0; round < 2; round++) {
        g_autoptr(GPtrArray) lines = follow_all(thin, depths);
        cut_dead_ends(thin, lines);
    }
    return follow_all(thin, depths);
}
