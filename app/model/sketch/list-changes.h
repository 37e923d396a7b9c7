/* Every change to the all-time top ten and to the maps' lists of records. A swap takes a run out,
 * puts back the one that it had displaced, and enters another. That is one change, so no crash can
 * come between the three. */
#pragma once

#include "model/store/store.h"

/* An empty handle stands for no row. */
typedef struct {
    RtScore out;
    RtScore back; /* the row that `out` had displaced */
    RtScore in;
} RtScoreSwap;

typedef struct {
    const RtPattern *pattern;
    RtSpeed speed;
    RtRecord *out; /* any of these may be NULL */
    RtRecord *back;
    RtRecord *in;
} RtRecordSwap;

void rt_lists_swap_scores(RtStore *store, const RtScoreSwap *swap);

/* Applies an RtScoreSwap to a list in memory. It never fails. */
gboolean rt_lists_apply_score_swap(RtScores *scores, gconstpointer data, GError **error);

/* Takes the three records. */
void rt_lists_swap_records(RtStore *store, RtRecordSwap swap);

/* Each empties a list, keeping a copy of its file. */
void rt_lists_clear_scores(RtStore *store);
void rt_lists_clear_records(RtStore *store, const RtPattern *pattern, RtSpeed speed);
