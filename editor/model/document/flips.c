/* Stores the cells that an undo step toggles. */
#include "editor/model/document/flips.h"

#include "model/map/grid.h"

enum {
    WORD_BITS = 32,
    BITMAP_WORDS = RT_MAP_SIDE * RT_MAP_SIDE / WORD_BITS
};

struct RtFlips {
    guint count; /* of `words`, which are a bitmap if this is BITMAP_WORDS, and else indices */
    guint32 words[];
};

RtFlips *rt_flips_new(const guint32 *indices, guint count)
{
    const RtFlips head = {MIN(count, BITMAP_WORDS)};
    RtFlips *flips = g_malloc0(rt_flips_size(&head));
    flips->count = head.count;
    for (guint i = 0; i < count; i++) {
        if (count < BITMAP_WORDS)
            flips->words[i] = indices[i];
        else
            flips->words[indices[i] / WORD_BITS] |= 1U << indices[i] % WORD_BITS;
    }
    return flips;
}

gsize rt_flips_size(const RtFlips *flips)
{
    return sizeof *flips + flips->count * sizeof *flips->words;
}

void rt_flips_each(const RtFlips *flips, RtFlipFunc flip, gpointer data)
{
    for (guint i = 0; i < flips->count; i++) {
        if (flips->count < BITMAP_WORDS)
            flip(data, flips->words[i]);
        for (guint bit = 0; flips->count == BITMAP_WORDS && bit < WORD_BITS; bit++)
            if (flips->words[i] >> bit & 1)
                flip(data, i * WORD_BITS + bit);
    }
}
