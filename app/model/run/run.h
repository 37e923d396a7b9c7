/* A run: a pattern plus a string of moves, and the score that makes. */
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
    guint traced;
    guint missed;
    GString *moves;
} RtRun;

RtRun *rt_run_new(const RtPattern *pattern);
const RtRun *rt_run_ref(const RtRun *run);
void rt_run_unref(const RtRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRun, rt_run_unref)

/* FALSE, with nothing counted, at the board's edge and once the pattern is traced. */
gboolean rt_run_move(RtRun *run, RtMove move);

/* Takes back all but the first `moves` moves. */
void rt_run_rewind(RtRun *run, gsize moves);

/* Plays letters in either case, passing over white space. Refuses any other character. */
gboolean rt_run_play(RtRun *run, const char *moves, GError **error);

gboolean rt_run_finished(const RtRun *run);
int rt_run_tenths(const RtRun *run);

/* (t + h − m) / t × 100, in tenths. */
int rt_score_tenths(guint cells, guint traced, guint missed);

/* New text such as "187.5", the same in every locale. */
char *rt_score_print(int tenths);

/* Refuses a map of one cell, which is traced before it begins. */
gboolean rt_run_check_playable(const RtPattern *pattern, GError **error);
