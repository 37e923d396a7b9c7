/* Every change to what Speed-Sketch keeps about a player besides records.
 * Any `name` may be RT_GUEST. */
#pragma once

#include "model/store/store.h"

/* Good until the main loop runs again. */
const RtProfile *rt_profiles_get(const RtStore *store, const char *name);

/* What to call the player on a screen. */
const char *rt_profiles_title(const char *name);

/* New text: the player's handle, or if there is none yet the one to offer. That is the name's first
 * three letters, with digits where it has too few or they are another's. */
char *rt_profiles_suggest_handle(const RtStore *store, const char *name);

/* Refuses what is no handle, or is that of another on the roster. */
gboolean rt_profiles_check_handle(const RtStore *store, const char *name, const char *handle,
                                  GError **error);

/* For a first handle, which may be put right or taken away again with NULL. */
void rt_profiles_try_handle(RtStore *store, const char *name, const char *handle);

/* For a later one: the player keeps the records that went with the old. */
gboolean rt_profiles_change_handle(RtStore *store, const char *name, const char *handle,
                                   GError **error);

void rt_profiles_set_last_map(RtStore *store, const char *name, const char *map);

/* Everyone's last map follows a map or a collection to its new name. */
void rt_profiles_follow_move(RtStore *store, const char *map, const char *new_map);

/* Whether the day counts for their streak. */
void rt_profiles_set_day(RtStore *store, const char *name, RtDay day, gboolean had);

/* A rename is noted before the roster is saved, and made after it. The first returns what the
 * roster's change must wait for. */
RtReceipt *rt_profiles_note_rename(RtStore *store, const char *name, const char *new_name,
                                   RtReceipt *after);
void rt_profiles_rename(RtStore *store, const char *name, const char *new_name, RtReceipt *after);

/* The name that the roster has for the player, if their rename was noted, saved there and then cut
 * short; else NULL. */
const char *rt_profiles_find_renamed(const RtStore *store, const char *name);

/* Makes or forgets each rename that was noted and then cut short, as the roster has it. */
void rt_profiles_mend_renames(RtStore *store);

/* If the records are from format version 1, gives `name` the handle used last and the records
 * without one. One write does it all, after a copy has been kept. */
void rt_profiles_inherit(RtStore *store, const char *name);
