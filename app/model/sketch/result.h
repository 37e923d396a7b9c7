/* A run that has ended, and what it has changed in the lists. */
#pragma once

#include "model/catalogue/open-map.h"
#include "model/run/driver.h"

/* Read the fields freely. */
typedef struct {
    RtOpenMap *map;
    RtSpeed speed;
    gboolean practice;
    RtRecord *record; /* the run, and whose it is; it need not be listed */
    RtFigures figures;

    gboolean had_best;
    RtFigures best;    /* the player's on this map at this speed, before this run */
    gboolean new_best; /* so the run is in the map's list */
    guint map_rank;    /* in that list; else 0 */
    guint score_rank;  /* in the all-time top ten, if the run was added to it; else 0 */

    gboolean new_day; /* it has added to its player's streak */

    /* What the run has displaced, should it be credited to another. Either may be NULL. */
    RtRecord *old_record;
    RtScore *old_score;
} RtResult;

/* Enters the run that the driver has ended as the player's, and saves it at once. A player without
 * a handle has it entered under the one to be offered. */
RtResult *rt_result_enter(RtStore *store, RtOpenMap *map, RtDriver *driver, RtSpeed speed,
                          const char *player, gint64 date);
void rt_result_free(RtResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtResult, rt_result_free)

gboolean rt_result_makes_a_top_ten(const RtResult *result);

/* Leaves the lists as if the run had been this player's from the start. */
void rt_result_credit(RtResult *result, RtStore *store, const char *player);

/* Gives the player their first handle, and the run with them. */
void rt_result_set_handle(RtResult *result, RtStore *store, const char *handle);

void rt_result_follow_rename(RtResult *result, const char *name, const char *new_name);
