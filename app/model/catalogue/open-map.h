/* An RtOpenMap is a loaded map with its par and its records. It keeps its pattern even if the file
 * changes or is deleted. Every screen that shows a par or stars gets them from here.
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
RtOpenMap *rt_open_map_new(const RtStore *store, const RtMapEntry *entry, RtReadReport *reading,
                           GError **error);

RtOpenMap *rt_open_map_new_from(const RtStore *store, const RtMapEntry *entry,
                                const RtPattern *pattern);

/* Loads the map on another thread. Unless it is cancelled, `opened` gets either the map or the
 * error. Both are borrowed, so the callback takes a reference to keep the map. */
typedef void (*RtOpenedFunc)(gpointer user_data, RtOpenMap *map, const GError *error);
void rt_open_map_new_async(const RtStore *store, const RtMapEntry *entry, GCancellable *cancellable,
                           RtOpenedFunc opened, gpointer user_data);

/* Renames the map as rt_map_name_after_move() says. Returns whether its entry was replaced. */
gboolean rt_open_map_follow_move(RtOpenMap *map, const char *moved, const char *moved_to);

/* The day whose daily map this is, or RT_NO_DAY. Set it for a copy of a daily map, such as a code.
 */
RtDay rt_open_map_get_day(RtOpenMap *map);
void rt_open_map_set_day(RtOpenMap *map, RtDay day);

const char *rt_open_map_get_identity(RtOpenMap *map);
const RtMapEntry *rt_open_map_get_entry(RtOpenMap *map);
const RtPattern *rt_open_map_get_pattern(RtOpenMap *map);

/* Whether both maps have the same name, cells and start. */
gboolean rt_open_map_equal(RtOpenMap *a, RtOpenMap *b);

/* Starts the solver, unless it has been started before. Destroying the map stops it. */
void rt_open_map_solve(RtOpenMap *map);

/* Par is the solver's number of moves or that of the shortest perfect record, whichever is less.
 * Records are read only on opening and by this call, so a run is judged by the par it began
 * with. */
void rt_open_map_review_records(RtOpenMap *map);
RtParFigure rt_open_map_get_par(RtOpenMap *map);

/* Returns the solver's route, owned by the map, or NULL while there is none. */
const char *rt_open_map_get_route(RtOpenMap *map);

/* Returns the solver's whole result, which the map owns, or NULL until it is solved. */
const RtPar *rt_open_map_get_solution(RtOpenMap *map);

RtAwards rt_open_map_get_awards(RtOpenMap *map, const char *player);

/* As rt_ranking_new(). The result is valid until the records change or the main loop runs again. */
GArray *rt_open_map_new_ranking(RtOpenMap *map, RtSpeed speed);
