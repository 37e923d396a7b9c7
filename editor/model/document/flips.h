/* The cells that an undo step flips, by their indices on the largest sheet. They are kept as a
 * list or as a bit a cell, whichever is smaller, so no step takes more than 32 KiB. */
#pragma once

#include <glib.h>

typedef struct RtFlips RtFlips;

/* Flips are freed with g_free(). No index may be given twice. */
RtFlips *rt_flips_new(const guint32 *indices, guint count);
gsize rt_flips_size(const RtFlips *flips);

typedef void (*RtFlipFunc)(gpointer data, guint32 index);
void rt_flips_each(const RtFlips *flips, RtFlipFunc flip, gpointer data);
