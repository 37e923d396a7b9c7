/* The standings of a daily map: one RtStanding for each player, with their best run and streak. */
#pragma once

#include "model/catalogue/open-map.h"

typedef struct {
    char name[RT_NAME_SIZE];
    RtFigures best; /* at any speed; `finished` is FALSE if the player has no finished run */
    RtSpeed speed;  /* of that run */
    guint tries;    /* that it took to make that run, or 0 if they are unknown */
    guint stars;
    guint streak;
    gboolean on_the_day; /* the map was finished in time for the streak */
} RtStanding;

/* Returns a new array of RtStanding, best first and then by fewer tries, for all who finished the
 * map or have a streak. */
GArray *rt_standings_new(const RtStore *store, RtOpenMap *map, RtDay today);

/* Returns the standing with the best run. It is NULL unless that beats another finished run and
 * equals none. */
const RtStanding *rt_standings_get_leader(const GArray *standings);
