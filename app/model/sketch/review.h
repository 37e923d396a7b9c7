/* A review finds the move that lost par: the first after which no way on finishes the map at par.
 */
#pragma once

#include "model/par/par.h"

/* Each is a plain fact about the move, and about the better way in its place. */
typedef enum {
    RT_REASON_NONE,
    RT_REASON_OFF_PATTERN,
    RT_REASON_TURNED_BACK,    /* before the end of a dead end */
    RT_REASON_DEAD_END_LEFT,  /* the move passed a dead end that was still to trace */
    RT_REASON_DEAD_END_EARLY, /* it entered the dead end in which the better way ends */
    RT_REASON_PART_LEFT,      /* it left a part that can be reached only through this cell */
    RT_REASON_RETRACED,       /* it went to a traced cell, and the better way to a new one */
} RtReviewReason;

typedef struct {
    guint lost;      /* that move, counted from 1, or 0 if none has lost par */
    gboolean proven; /* otherwise it is only the first after which no way on was found */
    guint kept;      /* how many moves came before it; all of them if `lost` is 0 */
    char *route;     /* those moves, and then a way on that finishes at par */
    RtReviewReason reason;
} RtReview;

void rt_review_free(RtReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtReview, rt_review_free)

/* `par` must have a route, and `moves` are those of an RtRun. The caller frees the result. */
RtReview *rt_review_new(const RtPattern *pattern, const RtPar *par, const char *moves,
                        GCancellable *cancellable);

/* Does the same on another thread. Unless it is cancelled, `done` is called and owns the review. */
typedef void (*RtReviewFunc)(gpointer user_data, RtReview *review);
void rt_review_new_async(const RtPattern *pattern, const RtPar *par, const char *moves,
                         GCancellable *cancellable, RtReviewFunc done, gpointer user_data);
