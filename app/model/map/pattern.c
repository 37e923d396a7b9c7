/* A map's cells and its start. */
#include "model/map/pattern.h"

#include "model/map/picture.h"

enum {
    SQUARE_CORNER = 4,
    SQUARE_SIDE = 9,
    IDENTITY_DIGITS = 32
};

RtPattern *rt_pattern_new(const RtGrid *grid, RtCell start)
{
    g_return_val_if_fail(rt_grid_get(grid, start), NULL);
    RtPattern *pattern = g_atomic_rc_box_new0(RtPattern);
    pattern->grid = rt_grid_crop(grid, rt_grid_bounds(grid));
    pattern->start = start;
    for (gsize i = 0; i < rt_rect_area(pattern->grid->rect); i++)
        pattern->count += pattern->grid->cells[i];
    return pattern;
}

RtPattern *rt_pattern_new_from_top(const RtGrid *grid)
{
    const guint8 *first = memchr(grid->cells, 1, rt_rect_area(grid->rect));
    return first ? rt_pattern_new(grid, rt_rect_cell(grid->rect, (gsize)(first - grid->cells)))
                 : NULL;
}

RtPattern *rt_pattern_new_square(void)
{
    const RtRect square = {SQUARE_CORNER, SQUARE_CORNER, SQUARE_SIDE, SQUARE_SIDE};
    g_autofree RtGrid *grid = rt_grid_new(square);
    for (gsize i = 0; i < rt_rect_area(square); i++)
        grid->cells[i] = !rt_rect_contains(rt_rect_grow(square, -1), rt_rect_cell(square, i));
    return rt_pattern_new_from_top(grid);
}

RtPattern *rt_pattern_ref(const RtPattern *pattern)
{
    return g_atomic_rc_box_acquire((RtPattern *)pattern);
}

static void clear(gpointer pattern)
{
    g_free(((RtPattern *)pattern)->grid);
}

void rt_pattern_unref(RtPattern *pattern)
{
    g_atomic_rc_box_release_full(pattern, clear);
}

char *rt_pattern_identity(const RtPattern *pattern)
{
    const RtRect rect = pattern->grid->rect;
    g_autofree char *picture = rt_picture_print(pattern->grid);
    g_autofree char *text =
        g_strdup_printf("%d %d\n%s", pattern->start.x - rect.x, pattern->start.y - rect.y, picture);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strndup(sum, IDENTITY_DIGITS);
}
