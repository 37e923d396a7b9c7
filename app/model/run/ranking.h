/* A map's list at one speed: its records, replayed and put in order. */
#pragma once

#include "model/run/records.h"

/* Its pointers are the records'. */
typedef struct {
    const RtRecord *record;
    const char *owner; /* or NULL */
    RtFigures figures;
    guint rank; /* from 1; equal results share one */
} RtRankedRecord;

/* A new array of RtRankedRecord: the best first, and the older of equals. */
GArray *rt_ranking_new(const RtRecords *records, const RtPattern *pattern, RtSpeed speed);

/* The best finished run of the player, or with NULL of anyone; NULL if there is none. */
const RtRankedRecord *rt_ranking_best(const GArray *ranking, const char *player);

/* What a player has earned on a map, at any speed. */
typedef struct {
    guint stars;
    gboolean non_stop;
} RtAwards;

/* Adds what this list gives to what the other speeds' gave. */
RtAwards rt_ranking_awards(const GArray *ranking, const char *player, int par, RtAwards so_far);

/* The record that a new best of the player's takes the place of, or NULL. Untimed ones all stay. */
const RtRecord *rt_ranking_find_timed(const GArray *ranking, const char *player);

/* `best` is the player's best so far, or NULL. */
gboolean rt_ranking_is_new_best(const RtFigures *figures, const RtRankedRecord *best);
