/* Every change to a player, made in players.txt and the files that follow it. */
#pragma once

#include "model/craps/history.h"
#include "model/store/store.h"

/* A copy of all that is kept about a player. */
typedef struct {
    RtPlayer player;
    RtHistory history;
    guint place; /* on the roster */
    RtBets bets;
} RtAccount;

const RtRoster *rt_accounts_roster(const RtStore *store);
gboolean rt_accounts_get(const RtStore *store, const char *name, RtAccount *account);

/* Books the last roll of `game`. */
void rt_accounts_book_roll(RtStore *store, const RtAccount *before, const RtGame *game,
                           RtOutcome outcome);
void rt_accounts_book_casino_roll(RtStore *store, const RtAccount *before,
                                  const RtSettlement *settlement);

/* Finishes a roll that was cut short after it was paid, and forgets one that was not paid. */
void rt_accounts_mend_roll(RtStore *store);

gboolean rt_accounts_top_up(RtStore *store, const char *name, gint64 dollars, GError **error);
gboolean rt_accounts_add(RtStore *store, const char *name, GError **error);
gboolean rt_accounts_rename(RtStore *store, const char *name, const char *new_name, GError **error);

/* Back to the opening balance, with no gain, history or bets. `before` is for undoing it. */
gboolean rt_accounts_reset(RtStore *store, const char *name, RtAccount *before, GError **error);

/* Whatever the player has won or lost since the reset is kept. */
gboolean rt_accounts_undo_reset(RtStore *store, const RtAccount *before, GError **error);

/* Takes the player off the roster, of which a copy is kept. Their records stay. */
gboolean rt_accounts_remove(RtStore *store, const char *name, RtAccount *before, GError **error);
gboolean rt_accounts_undo_remove(RtStore *store, const RtAccount *before, GError **error);

/* Seats the players of a new roster, if the roster is empty. */
void rt_accounts_restore(RtStore *store);
