/* A run that has ended, entered into the top tens it makes. */
#pragma once

#include "model/run/records.h"
#include "model/store/store.h"

typedef struct {
    char *identity;
    RtSpeed speed;
    RtRecord record;
    guint map_rank;    /* in this map's top ten at this speed; 0 if it is not listed */
    guint score_rank;  /* in score.txt, likewise */
    gboolean new_best; /* it beats every earlier record of the map at this speed */
} RtResult;

/* Saves the run at once, under the last handle. `on_trace` says that the map is trace.txt. */
RtResult *rt_result_enter(RtStore *store, const RtRun *run, RtSpeed speed, gboolean on_trace,
                          gint64 date);
void rt_result_free(RtResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtResult, rt_result_free)

/* The rank to show: in score.txt if it is there, else in the map's top ten; 0 if in neither. */
guint rt_result_rank(const RtResult *result);

/* Renames the result's rows, and makes `handle` the last handle. */
void rt_result_rename(RtResult *result, RtStore *store, const char *handle);

/* Empties score.txt, keeping a copy. */
void rt_result_clear_scores(RtStore *store);
