/* The standings of a daily map: one RtStanding for each player, with their best run and streak. */
#pragma once

#include "model/catalogue/open-map.h"

typedef struct {
    char name[RT_NAME_SIZE];
    RtFigures best; /* at any speed; `finished` is FALSE if the player has no finished run */
    RtSpeed speed;  /* of that run */
    guint stars;
    guint streak;
} RtStanding;

/* Returns a new array of RtStanding, best first, for all who finished the map or have a streak. */
GArray *rt_standings_new(const RtStore *store, RtOpenMap *map, RtDay today);

typedef enum {
    RT_DAY_OPEN,      /* the day's map has not been finished */
    RT_DAY_CAUGHT_UP, /* the map was finished, but on a later day */
    RT_DAY_KEPT,      /* the day counts for the streak */
} RtDayMark;

RtDayMark rt_standings_mark_day(const RtStore *store, const char *player, RtDay day);
