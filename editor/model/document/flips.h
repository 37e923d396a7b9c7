/* An RtFlips is the set of cells that an undo step toggles, as indices on the largest sheet. It is
 * stored as a list or as a bitmap, whichever is smaller, so it takes at most 32 KiB. */
#pragma once

#include <glib.h>

typedef struct RtFlips RtFlips;

/* The caller frees the result with g_free(). No index may be given twice. */
RtFlips *rt_flips_new(const guint32 *indices, guint count);
gsize rt_flips_size(const RtFlips *flips);

typedef void (*RtFlipFunc)(gpointer data, guint32 index);
void rt_flips_each(const RtFlips *flips, RtFlipFunc flip, gpointer data);
