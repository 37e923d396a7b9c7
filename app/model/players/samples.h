/* The sample players of a first launch. One whom nobody has used gives up the seat to a newcomer.
 */
#pragma once

#include "model/store/stored.h"

/* Whether the player is a sample with unchanged money, and is in no other file. While one of those
 * files cannot be read, nobody counts as unused. */
gboolean rt_samples_is_unused(RtValues *values, const RtPlayer *player);
guint rt_samples_count_unused(const RtStore *store);

/* Returns the unused sample who leaves when `name` joins: one of that name or, if all seats are
 * taken, the first. Returns NULL if there is none. The roster owns the player. */
const RtPlayer *rt_samples_find_seat(RtValues *values, const char *name);

/* Call this in a change that gives a real player a name, in case a sample has the same one. */
void rt_samples_mark_used(RtValues *values, const char *name);
