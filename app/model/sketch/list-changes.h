/* Makes every change to the all-time top ten and to the maps' lists of records. A swap removes the
 * run `out`, puts `back` the run that it had displaced, and adds the run `in`. */
#pragma once

#include "model/store/store.h"

/* A score with an empty handle means that its step is skipped. */
typedef struct {
    RtScore out;
    RtScore back;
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

/* Applies the swap to a list outside the store. */
void rt_lists_apply_score_swap(RtScores *scores, const RtScoreSwap *swap);

/* Takes ownership of the swap's three records. */
void rt_lists_swap_records(RtStore *store, RtRecordSwap swap);

/* Each empties a list, keeping a backup of its file. */
void rt_lists_clear_scores(RtStore *store);
void rt_lists_clear_records(RtStore *store, const RtPattern *pattern, RtSpeed speed);
