/* A ranking is the records of one map at one speed, replayed to measure them and then sorted. */
#pragma once

#include "model/run/records.h"

/* The pointers are borrowed from the RtRecords that the ranking was made from. */
typedef struct {
    const RtRecord *record;
    const char *owner; /* or NULL */
    RtFigures figures;
    guint rank; /* from 1; equal results share one */
} RtRankedRecord;

/* Returns an array of RtRankedRecord for the caller to unref: best first, then oldest first. */
GArray *rt_ranking_new(const RtRecords *records, const RtPattern *pattern, RtSpeed speed);

/* Returns the best finished run of `player` (of anyone if NULL), or NULL if there is none. */
const RtRankedRecord *rt_ranking_best(const GArray *ranking, const char *player);

/* What a player has earned on a map, at any speed. */
typedef struct {
    guint stars;
    gboolean non_stop;
} RtAwards;

/* Combines the player's awards in this ranking with `so_far`, their awards at other speeds. */
RtAwards rt_ranking_awards(const GArray *ranking, const char *player, int par, RtAwards so_far);

/* Returns the timed record that a new best replaces, or NULL. Untimed ones are never replaced. */
const RtRecord *rt_ranking_find_timed(const GArray *ranking, const char *player);

/* `best` is the player's best so far, or NULL. */
gboolean rt_ranking_is_new_best(const RtFigures *figures, const RtRankedRecord *best);
