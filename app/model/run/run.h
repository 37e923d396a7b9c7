/* A run is one attempt to trace a pattern: the moves made so far, and the score that they give. */
#pragma once

#include "model/map/pattern.h"

enum {
    RT_BOARD_MARGIN = 4,
    RT_PERFECT_TENTHS = 2000
};

/* Read the fields freely; only the functions below change them. */
typedef struct {
    RtPattern *pattern;
    RtGrid *marks; /* 1 where the cursor has been; its rectangle is the board */
    RtCell cursor;
    guint traced; /* cells of the pattern visited */
    guint missed; /* cells off the pattern visited */
    GString *moves;
} RtRun;

RtRun *rt_run_new(const RtPattern *pattern);
const RtRun *rt_run_ref(const RtRun *run);
void rt_run_unref(const RtRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRun, rt_run_unref)

/* Returns FALSE and counts no move at the board's edge, or once the pattern is fully traced. */
gboolean rt_run_move(RtRun *run, RtMove move);

/* Takes back all but the first `moves` moves. */
void rt_run_rewind(RtRun *run, gsize moves);

/* Plays the letters U, D, L and R in either case. Skips white space and refuses anything else. */
gboolean rt_run_play(RtRun *run, const char *moves, GError **error);

gboolean rt_run_finished(const RtRun *run);
int rt_run_tenths(const RtRun *run);

/* Returns the score in tenths of a point. The score is (cells + traced − missed) / cells × 100. */
int rt_score_tenths(guint cells, guint traced, guint missed);

/* Returns text such as "187.5", the same in every locale. The caller frees it. */
char *rt_score_print(int tenths);

/* Refuses a map of one cell, which is traced before it begins. */
gboolean rt_run_check_playable(const RtPattern *pattern, GError **error);
