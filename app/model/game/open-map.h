/* A map of the catalogue, read, with its par and its records. It keeps its pattern whatever becomes
 * of its file. Every screen that shows a par or stars gets them here.
 *
 * Signal: "solved", when the par has been worked out. */
#pragma once

#include "model/game/catalogue.h"
#include "model/par/par.h"
#include "model/run/ranking.h"

#define RT_TYPE_OPEN_MAP (rt_open_map_get_type())
G_DECLARE_FINAL_TYPE(RtOpenMap, rt_open_map, RT, OPEN_MAP, GObject)

/* The store must outlive the map. `reading` may be NULL. */
RtOpenMap *rt_open_map_new(const RtStore *store, const RtMapEntry *entry, RtReading *reading,
                           GError **error);

const RtMapEntry *rt_open_map_get_entry(RtOpenMap *map);
const RtPattern *rt_open_map_get_pattern(RtOpenMap *map);
const char *rt_open_map_get_identity(RtOpenMap *map);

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

RtHonours rt_open_map_get_honours(RtOpenMap *map, const char *player);

/* As rt_ranking_new(). It is good until the records change or the main loop runs again. */
GArray *rt_open_map_new_ranking(RtOpenMap *map, RtSpeed speed);
