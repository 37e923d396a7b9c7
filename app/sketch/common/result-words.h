/* What a result came to, in words. Each returns new text, which may be empty. */
#pragma once

#include "model/sketch/verdict.h"

char *rt_result_words_heading(const RtResult *result);

/* Only a finished run that counts gets any. */
char *rt_result_words_praise(const RtResult *result);

/* Its places in the lists, a line each. */
char *rt_result_words_ranks(const RtResult *result);

/* What the next star or mark needs. `run` is the result's. */
char *rt_result_words_goal(const RtResult *result, const RtRun *run);

/* Such as "200.0 in 31 moves and 6.0 s". */
char *rt_result_words_figures(const RtFigures *figures);

/* Who has won, if the map is a challenge. */
char *rt_result_words_contest(const RtResult *result);

char *rt_result_words_streak(const char *player, guint days);
