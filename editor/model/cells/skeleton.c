/* Thins a mask to lines one pixel wide, by the Guo-Hall algorithm, and lists their points. */
#include "editor/model/cells/skeleton.h"

#include "editor/model/cells/mask.h"

static gboolean can_remove(const RtGrid *mask, RtCell at, gboolean second_pass)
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
    const gboolean wrong_side = (n[side] || n[side + 1] || !n[side + 3]) && n[side + 2];
    return runs == 1 && MIN(before, after) >= 2 && MIN(before, after) <= 3 && !wrong_side;
}

static void thin_mask(RtGrid *mask, const float *depths)
{
    g_autoptr(GArray) remaining = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(RtCell));
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        if (mask->cells[i])
            g_array_append_vals(remaining, (RtCell[]){rt_rect_cell(mask->rect, i)}, 1);
    for (int pass = 0, idle = 0; idle < 2; pass++) {
        guint kept = 0;
        g_array_set_size(removed, 0);
        for (guint i = 0; i < remaining->len; i++) {
            const RtCell at = g_array_index(remaining, RtCell, i);
            if (depths[rt_rect_index(mask->rect, at)] < (float)pass + 3 &&
                can_remove(mask, at, pass % 2))
                g_array_append_val(removed, at);
            else
                g_array_index(remaining, RtCell, kept++) = at;
        }
        g_array_set_size(remaining, kept);
        for (guint i = 0; i < removed->len; i++)
            rt_grid_set(mask, g_array_index(removed, RtCell, i), 0);
        idle = removed->len ? 0 : idle + 1;
    }
}

/* Returns a bit for each set neighbour, omitting diagonal ones that an edge neighbour leads to. */
static guint links_from(const RtGrid *mask, RtCell at)
{
    guint links = 0;
    for (guint which = 0; which < 8; which++)
        if (rt_grid_get(mask, rt_cell_around(at, which)) &&
            (which % 2 == 0 || !(rt_grid_get(mask, rt_cell_around(at, which - 1)) ||
                                 rt_grid_get(mask, rt_cell_around(at, which + 1)))))
            links |= 1U << which;
    return links;
}

static guint count_links(const RtGrid *mask, RtCell at)
{
    guint count = 0;
    for (guint links = links_from(mask, at); links; links &= links - 1)
        count++;
    return count;
}

/* Follows one line from `at`. `unused` holds each pixel's links that no line has used yet. */
static GArray *follow(const RtGrid *mask, const float *depths, RtGrid *unused, RtCell at)
{
    GArray *line = g_array_new(FALSE, FALSE, sizeof(RtPoint));
    while (TRUE) {
        const gsize index = rt_rect_index(mask->rect, at);
        g_array_append_vals(line, &(RtPoint){at, depths[index]}, 1);
        if (!unused->cells[index] || (line->len > 1 && count_links(mask, at) != 2))
            return line;
        const guint way = (guint)g_bit_nth_lsf(unused->cells[index], -1);
        unused->cells[index] &= (guint8) ~(1U << way);
        at = rt_cell_around(at, way);
        unused->cells[rt_rect_index(mask->rect, at)] &= (guint8) ~(1U << (way + 4) % 8);
    }
}

static GPtrArray *follow_all(const RtGrid *mask, const float *depths)
{
    const gsize area = rt_rect_area(mask->rect);
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree RtGrid *unused = rt_grid_new(mask->rect);
    for (gsize i = 0; i < area; i++) {
        if (mask->cells[i] &&
            !(unused->cells[i] = (guint8)links_from(mask, rt_rect_cell(mask->rect, i))))
            g_ptr_array_add(lines, follow(mask, depths, unused, rt_rect_cell(mask->rect, i)));
    }
    /* Lines are followed from ends and junctions first. The links left after that are loops. */
    for (int loops = 0; loops < 2; loops++)
        for (gsize i = 0; i < area; i++)
            while (unused->cells[i] &&
                   (loops || count_links(mask, rt_rect_cell(mask->rect, i)) != 2))
                g_ptr_array_add(lines, follow(mask, depths, unused, rt_rect_cell(mask->rect, i)));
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

/* Removes short branches that taper off, since they come from a sharp corner or a rough edge. */
static void cut_dead_ends(RtGrid *mask, const GPtrArray *lines)
{
    const float stroke = mean_depth(lines);
    g_autofree RtGrid *whole = rt_grid_crop(mask, mask->rect);
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        const RtPoint *points = (const RtPoint *)line->data;
        const guint last = line->len - 1;
        const guint root = count_links(whole, points[0].at) > 2 ? 0 : last;
        const gboolean spur =
            count_links(whole, points[root].at) > 2 &&
            count_links(whole, points[last - root].at) == 1 &&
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
    thin_mask(thin, depths);
    for (int round = 0; round < 2; round++) {
        g_autoptr(GPtrArray) lines = follow_all(thin, depths);
        cut_dead_ends(thin, lines);
    }
    return follow_all(thin, depths);
}
