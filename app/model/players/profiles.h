/* Changes profiles. A profile holds a player's last map, streak days and handle, which is the three
 * characters shown beside their scores. Any `name` may be RT_GUEST. */
#pragma once

#include "model/store/store.h"

/* The store owns the profile, which is valid until the main loop runs again. */
const RtProfile *rt_profiles_get(const RtStore *store, const char *name);

/* Returns the name to display: `name` itself, or "Guest" for RT_GUEST. */
const char *rt_profiles_title(const char *name);

/* Returns the player's handle or, if they have none, a suggestion: the name's first three letters,
 * with digits if there are too few letters or the handle is taken. The caller frees it. */
char *rt_profiles_suggest_handle(const RtStore *store, const char *name);

/* Fails if the handle is malformed or belongs to another player on the roster. */
gboolean rt_profiles_check_handle(const RtStore *store, const char *name, const char *handle,
                                  GError **error);

/* Sets a player's first handle without checking it. Call again to correct it; NULL removes it. */
void rt_profiles_try_handle(RtStore *store, const char *name, const char *handle);

/* Checks and sets a later handle. The player keeps the records made under the old one. */
gboolean rt_profiles_change_handle(RtStore *store, const char *name, const char *handle,
                                   GError **error);

void rt_profiles_set_last_map(RtStore *store, const char *name, const char *map);

/* Updates every player's last map after a map or a collection has been renamed or moved. */
void rt_profiles_follow_move(RtStore *store, const char *map, const char *new_map);

/* Sets whether the day counts for the player's streak. */
void rt_profiles_set_day(RtStore *store, const char *name, RtDay day, gboolean had);

/* Adds a try at the day's map, or takes one back. It does nothing for RT_NO_DAY. */
void rt_profiles_count_try(RtStore *store, const char *name, RtDay day, gboolean made);

/* See rt_records_drop_empty_profile(). */
void rt_profiles_drop_if_empty(RtStore *store, const char *name);

/* If the records are from format version 1, gives `name` the handle used last and the records that
 * have no handle. The file is backed up first, and then changed in a single write. */
void rt_profiles_inherit(RtStore *store, const char *name);
