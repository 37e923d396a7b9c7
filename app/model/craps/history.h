/* A player's history: their unfinished game at the classic table, and their statistics. */
#pragma once

#include "model/craps/craps-game.h"
#include "model/craps/roster.h"

enum {
    RT_KEPT_BALANCES = 40
};

typedef struct {
    RtGame game;
    gint64 games;
    gint64 wins;
    gint64 streak; /* wins in a row, or losses if negative */
    gint64 most_wins_in_a_row;
    gint64 most_losses_in_a_row;
    gint64 sums[RT_MOST_SUM + 1]; /* how often each sum was rolled */
    guint n_balances;
    gint64 balances[RT_KEPT_BALANCES]; /* before each of the latest changes, oldest first */
} RtHistory;

/* Returns the unfinished game, or an empty one if the gain has changed, which means it was paid. */
RtGame rt_history_unfinished_game(const RtHistory *history, const RtPlayer *player);

/* Counts the last roll of `game`. `balance` is the player's balance before that roll. */
void rt_history_count_roll(RtHistory *history, const RtGame *game, RtOutcome outcome,
                           gint64 balance);
void rt_history_note_balance(RtHistory *history, gint64 balance);

/* Counts a casino roll that won `dollars`, but not as a game. `player` is as before the roll. */
void rt_history_count_casino_roll(RtHistory *history, const RtPlayer *player, RtDice dice,
                                  gint64 dollars);

/* Keeps the unfinished game valid when a casino win of `dollars` is added to `gain`. */
void rt_history_carry_point(RtHistory *history, gint64 gain, gint64 dollars);

/* Adds the counts of an earlier history, in order to undo a reset. */
void rt_history_merge(RtHistory *history, const RtHistory *earlier);

/* The format of craps.ini. Its values are GHashTables from a name to an RtHistory. */
extern const RtFormat rt_histories_format;

/* Returns the player's history, creating it if needed. The table owns it. */
RtHistory *rt_histories_ensure(GHashTable *histories, const char *name);
