/* score.txt: the top ten of runs on trace.txt. */
#pragma once

#include "model/io/table.h"

#define RT_NO_HANDLE "???"
enum {
    RT_TOP_TEN = 10,
    RT_HANDLE_CHARACTERS = 3
};

typedef struct {
    char handle[RT_NAME_SIZE];
    int tenths;
} RtScore;

/* Best first; the earlier of equals first. */
typedef struct {
    guint count;
    RtScore rows[RT_TOP_TEN];
} RtScores;

/* The row that a new score would take; RT_TOP_TEN if it would not be listed. */
guint rt_scores_place(const RtScores *scores, int tenths);
void rt_scores_enter(RtScores *scores, const char *handle, int tenths);

/* The latest row with this handle and score; RT_TOP_TEN if there is none. */
guint rt_scores_find(const RtScores *scores, const char *handle, int tenths);
void rt_scores_remove(RtScores *scores, guint row);

/* From 1; equal scores share a rank. */
guint rt_scores_rank(const RtScores *scores, guint row);

/* New text: the letters and digits of `typed`, upper-cased. */
char *rt_handle_filter(const char *typed);
gboolean rt_handle_complete(const char *handle);

/* Its values are RtScores. */
extern const RtFormat rt_scores_format;
