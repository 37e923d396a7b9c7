/* The ten best scores on the map trace.txt, as kept in score.txt. */
#pragma once

#include "model/io/table.h"

#define RT_NO_HANDLE "???"
enum {
    RT_TOP_TEN = 10,
    RT_HANDLE_CHARACTERS = 3 /* a handle is a player's initials, as in an arcade game */
};

typedef struct {
    char handle[RT_NAME_SIZE];
    int tenths;
} RtScore;

/* The rows are sorted best first. Among equal scores, the earlier one comes first. */
typedef struct {
    guint count;
    RtScore rows[RT_TOP_TEN];
} RtScores;

/* Returns the row that a new score would take, or RT_TOP_TEN if it would not be listed. */
guint rt_scores_place(const RtScores *scores, int tenths);
void rt_scores_enter(RtScores *scores, const char *handle, int tenths);

/* Returns the latest row with this handle and score, or RT_TOP_TEN if there is none. */
guint rt_scores_find(const RtScores *scores, const char *handle, int tenths);
void rt_scores_remove(RtScores *scores, guint row);

/* Ranks start at 1, and equal scores share a rank. */
guint rt_scores_rank(const RtScores *scores, guint row);

/* Returns the letters and digits of `typed` in upper case. The caller frees the result. */
char *rt_handle_filter(const char *typed);
gboolean rt_handle_complete(const char *handle);

/* The format of score.txt. Its values are RtScores. */
extern const RtFormat rt_scores_format;
