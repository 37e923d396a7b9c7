/* Measures and reshapes masks. */
#include "editor/model/cells/mask.h"

/* One pass of a distance transform: updates each pixel from the four neighbours already visited. */
static void sweep(float *depths, int width, int height, int step)
{
    const float diagonal = (float)G_SQRT2;
    for (int y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
        float *row = depths + (gssize)y * width;
        const float *prev = y - step >= 0 && y - step < height ? row - (gssize)step * width : NULL;
        for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
            float depth = row[x];
            if (x - step >= 0 && x - step < width)
                depth = MIN(depth, row[x - step] + 1);
            if (prev) {
                depth = MIN(depth, prev[x] + 1);
                depth = MIN(depth, prev[MAX(x - 1, 0)] + diagonal);
                depth = MIN(depth, prev[MIN(x + 1, width - 1)] + diagonal);
            }
            row[x] = depth;
        }
    }
}

float *rt_mask_new_depths(const RtGrid *mask, guint8 value)
{
    const gsize area = rt_rect_area(mask->rect);
    float *depths = g_new0(float, area);
    for (gsize i = 0; i < area; i++)
        depths[i] = mask->cells[i] == value ? G_MAXINT16 : 0;
    sweep(depths, mask->rect.width, mask->rect.height, 1);
    sweep(depths, mask->rect.width, mask->rect.height, -1);
    return depths;
}

void rt_mask_grow(RtGrid *mask, float pixels)
{
    g_autofree float *depths = rt_mask_new_depths(mask, pixels < 0);
    for (gsize i = 0; i < rt_rect_area(mask->rect); i++)
        mask->cells[i] = pixels < 0 ? depths[i] > -pixels : depths[i] <= pixels;
}

static RtBlob flood(const RtGrid *mask, RtBlobs *blobs, gsize seed, RtCell *stack)
{
    const guint8 value = mask->cells[seed];
    RtCell least = stack[0] = rt_rect_cell(mask->rect, seed);
    RtCell most = least;
    guint area = 0;
    blobs->of[seed] = blobs->all->len;
    for (gsize waiting = 1; waiting > 0; area++) {
        const RtCell at = stack[--waiting];
        least = (RtCell){MIN(least.x, at.x), MIN(least.y, at.y)};
        most = (RtCell){MAX(most.x, at.x), MAX(most.y, at.y)};
        for (guint which = 0; which < 8; which += value ? 1 : 2) {
            const RtCell next = rt_cell_around(at, which);
            if (!rt_rect_contains(mask->rect, next))
                continue;
            const gsize index = rt_rect_index(mask->rect, next);
            if (mask->cells[index] == value && !blobs->of[index]) {
                blobs->of[index] = blobs->all->len;
                stack[waiting++] = next;
            }
        }
    }
    return (RtBlob){rt_rect_spanning(least, most), area};
}

RtBlobs rt_mask_find_blobs(const RtGrid *mask, guint8 value)
{
    const gsize area = rt_rect_area(mask->rect);
    RtBlobs blobs = {g_array_new(FALSE, TRUE, sizeof(RtBlob)), g_new0(guint, area)};
    g_autofree RtCell *stack = g_new(RtCell, area);
    g_array_set_size(blobs.all, 1);
    for (gsize i = 0; i < area; i++) {
        if (mask->cells[i] == value && !blobs.of[i]) {
            const RtBlob blob = flood(mask, &blobs, i, stack);
            g_array_append_val(blobs.all, blob);
        }
    }
    return blobs;
}

void rt_blobs_clear(RtBlobs *blobs)
{
    g_array_unref(blobs->all);
    g_free(blobs->of);
}
