/* A map of the catalogue, read, with its par and its records. It keeps its pattern whatever becomes
 * of its file. Every screen that shows a par or stars gets them here.
 *
 * Signal: "solved", when the par has been worked out. */
#pragma once

#include "model/catalogue/map-entry.h"
#include "model/par/par.h"
#include "model/run/ranking.h"
#include "model/store/store.h"

#define RT_TYPE_OPEN_MAP (rt_open_map_get_type())
G_DECLARE_FINAL_TYPE(RtOpenMap, rt_open_map, RT, OPEN_MAP, GObject)

/* The store must outlive the map. `reading` may be NULL. */
RtOpenMap *rt_open_map_new(const RtStore *store, const RtMapEntry *entry, RtReading *reading,
                           GError **error);

/* For a pattern that has been read already. */
RtOpenMap *rt_open_map_new_from(const RtStore *store, const RtMapEntry *entry,
                                const RtPattern *pattern);

/* Reads the map off the main thread. Unless that is cancelled, `opened` gets either the map, to
 * take a reference to, or the error. */
typedef void (*RtOpenedFunc)(gpointer user_data, RtOpenMap *map, const GError *error);
void rt_open_map_new_async(const RtStore *store, const RtMapEntry *entry, GCancellable *cancellable,
                           RtOpenedFunc opened, gpointer user_data);

/* As rt_map_name_after_move(). Returns whether the map has a new entry. */
gboolean rt_open_map_follow_move(RtOpenMap *map, const char *moved, const char *moved_to);

/* Notes the day on which a player chose the map. If it is that day's map, finishing it counts for
 * their streak, even after midnight; the second function then gives the day, and else RT_NO_DAY. */
void rt_open_map_note_choice(RtOpenMap *map, RtDay today);
RtDay rt_open_map_get_streak_day(RtOpenMap *map);

const RtMapEntry *rt_open_map_get_entry(RtOpenMap *map);
const RtPattern *rt_open_map_get_pattern(RtOpenMap *map);

/* Whether both have the same name, cells and start. */
gboolean rt_open_map_equal(RtOpenMap *a, RtOpenMap *b);

/* Sets the solver going, once. Dropping the map stops it. */
void rt_open_map_solve(RtOpenMap *map);

/* Par takes in the records as they stand now. Until the next call it does not move with them, so
 * that a run is judged by the par it set out to reach. */
void rt_open_map_review_records(RtOpenMap *map);
RtParFigure rt_open_map_get_par(RtOpenMap *map);

/* The solver's route; NULL while there is none. */
const char *rt_open_map_get_route(RtOpenMap *map);

RtAwards rt_open_map_get_awards(RtOpenMap *map, const char *player);

/* As rt_ranking_new(). It is good until the records change or the main loop runs again. */
GArray *rt_open_map_new_ranking(RtOpenMap *map, RtSpeed speed);
