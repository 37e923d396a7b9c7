/* What is remembered of a player besides money: the game under way, and statistics. */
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
    gint64 sums[RT_MOST_SUM + 1];
    guint n_balances;
    gint64 balances[RT_KEPT_BALANCES]; /* before each of the latest changes, oldest first */
} RtHistory;

/* The player's game under way. One whose gain no longer matches has been paid, and is dropped. */
RtGame rt_history_standing_game(const RtHistory *history, const RtPlayer *player);

/* Counts the last roll of `game`, which the player made holding `balance`. */
void rt_history_count_roll(RtHistory *history, const RtGame *game, RtOutcome outcome,
                           gint64 balance);
void rt_history_note_balance(RtHistory *history, gint64 balance);

/* Counts the sum, and the `dollars` that it brought `player`, but no game. */
void rt_history_count_casino_roll(RtHistory *history, const RtPlayer *player, RtDice dice,
                                  gint64 dollars);

/* Keeps the game standing while `dollars` from the casino table are added to `gain`. */
void rt_history_carry_point(RtHistory *history, gint64 gain, gint64 dollars);

/* Adds the counts of an earlier history, to take back a reset. */
void rt_history_merge(RtHistory *history, const RtHistory *earlier);

/* craps.ini. Its values are GHashTables from name to RtHistory. */
extern const RtFormat rt_histories_format;

/* The player's entry, made if need be, and owned by the table. */
RtHistory *rt_histories_ensure(GHashTable *histories, const char *name);
