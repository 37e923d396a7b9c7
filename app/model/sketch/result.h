/* An RtResult is a run that has ended, with what it changed in the top ten and the map's
 * records. */
#pragma once

#include "model/catalogue/open-map.h"
#include "model/run/driver.h"

/* Callers may read the fields. The result owns everything that they point to. */
typedef struct {
    RtOpenMap *map;
    RtSpeed speed;
    gboolean practice;
    RtRecord *record; /* the run and its player, even if it is in no list */
    RtFigures figures;

    gboolean had_best;
    RtFigures best;    /* the player's earlier best on this map at this speed, if `had_best` */
    gboolean new_best; /* the run is the player's best, and so is in the map's list */
    guint map_rank;    /* the rank in that list, or 0 */
    guint score_rank;  /* the rank in the all-time top ten, or 0 if the run was not added */

    gboolean in_time; /* the map is a daily one, and the run was made in time for the streak */
    gboolean new_day; /* the run has added a day to its player's streak */

    /* What the run displaced, or NULL. It is put back if the run is credited to another player. */
    RtRecord *old_record;
    RtScore *old_score;
    char *old_last_map;
    gboolean had_profile;
} RtResult;

/* The times of a run's first and last moves, in microseconds since 1970. */
typedef struct {
    gint64 began;
    gint64 ended;
} RtRunDates;

/* Enters the driver's ended run as the player's, and saves it at once. If the player has no handle,
 * the suggested one is used. The caller frees the result. */
RtResult *rt_result_enter(RtStore *store, RtOpenMap *map, RtDriver *driver, RtSpeed speed,
                          const char *player, RtRunDates dates);
void rt_result_free(RtResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtResult, rt_result_free)

/* Changes the lists to what they would be if this player had made the run. */
void rt_result_credit(RtResult *result, RtStore *store, const char *player);

/* Sets the player's first handle, and puts it on the run. */
void rt_result_set_handle(RtResult *result, RtStore *store, const char *handle);

void rt_result_follow_rename(RtResult *result, const char *name, const char *new_name);
