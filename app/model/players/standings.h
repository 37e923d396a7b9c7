/* How the household has done on a day's map. */
#pragma once

#include "model/catalogue/open-map.h"

typedef struct {
    char name[RT_NAME_SIZE];
    RtFigures best; /* at any speed; not `finished` if they have none */
    RtSpeed speed;  /* of that run */
    guint stars;
    guint streak;
} RtStanding;

/* A new array of RtStanding, the best first: everyone who has finished the map or has a streak. */
GArray *rt_standings_new(const RtStore *store, RtOpenMap *map, RtDay today);

typedef enum {
    RT_DAY_OPEN,
    RT_DAY_CAUGHT_UP, /* finished, but on a later day */
    RT_DAY_KEPT,
} RtDayMark;

RtDayMark rt_standings_mark_day(const RtStore *store, const char *player, RtDay day);
