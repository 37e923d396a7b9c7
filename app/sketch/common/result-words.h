/* Builds the text that describes a run's result. The caller frees it, and it may be empty. */
#pragma once

#include "model/sketch/verdict.h"

char *rt_result_words_heading(const RtResult *result);

/* Congratulates the player on a personal best or on beating the best known route. */
char *rt_result_words_praise(const RtResult *result);

/* Gives the run's rank on this map and in the all-time top ten, one on each line. */
char *rt_result_words_ranks(const RtResult *result);

/* Says what the player must do for the next star or mark. `run` is the run that gave `result`. */
char *rt_result_words_goal(const RtResult *result, const RtRun *run);

/* Returns text such as "200.0 in 31 moves and 6.0 s". */
char *rt_result_words_figures(const RtFigures *figures);

/* The same, followed by the speed unless that is Classic. */
char *rt_result_words_figures_at(const RtFigures *figures, RtSpeed speed);

/* Says who won, if the map is a challenge. */
char *rt_result_words_challenge(const RtResult *result);

char *rt_result_words_streak(const char *player, guint days);

/* The stars for a daily map: filled if it was finished on its day, else hollow. Do not free them.
 */
const char *rt_result_words_day_stars(guint stars, gboolean on_the_day);

/* Such as "31 moves", "3 tries" and "Ann has 12 stars". */
char *rt_result_words_moves(guint moves);
char *rt_result_words_tries(guint tries);
char *rt_result_words_total(const char *player, guint stars);
