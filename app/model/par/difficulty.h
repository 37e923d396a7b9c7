/* How hard a map is, judged by its par route. */
#pragma once

#include "model/map/pattern.h"

typedef enum {
    RT_RATING_VERY_EASY,
    RT_RATING_EASY,
    RT_RATING_MEDIUM,
    RT_RATING_HARD,
    RT_RATING_VERY_HARD,
    RT_N_RATINGS
} RtRating;

typedef struct {
    guint turns;
    guint quick_turns;    /* turns that come one cell after another turn */
    guint longest_zigzag; /* the most straight stretches in a row that are one cell long */
    guint backtracking;   /* moves onto a cell that is traced already */
    guint points;         /* a weighted sum of the above, which decides the rating */
    RtRating rating;
} RtDifficulty;

/* `route` must trace the whole pattern. */
RtDifficulty rt_difficulty_of(const RtPattern *pattern, const char *route);

const char *rt_rating_title(RtRating rating);

/* Returns text that lists the figures behind the rating. The caller frees it. */
char *rt_difficulty_explain(const RtDifficulty *difficulty);
