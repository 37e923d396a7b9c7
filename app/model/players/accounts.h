/* Makes every change to a player, in players.txt and in the files that depend on it. */
#pragma once

#include "model/craps/history.h"
#include "model/store/store.h"

/* A copy of a player's money, craps statistics and casino bets. */
typedef struct {
    RtPlayer player;
    RtHistory history;
    guint place; /* the player's index in the roster */
    RtBets bets;
} RtAccount;

const RtRoster *rt_accounts_roster(const RtStore *store);
gboolean rt_accounts_get(const RtStore *store, const char *name, RtAccount *account);

/* Each pays a roll and adds it to the statistics. The first takes the last roll of `game`. */
void rt_accounts_pay_roll(RtStore *store, const RtAccount *before, const RtGame *game,
                          RtOutcome outcome);
void rt_accounts_pay_casino_roll(RtStore *store, const RtAccount *before,
                                 const RtSettlement *settlement);

/* Finishes a roll that was interrupted after it was paid, or forgets one that was not paid. */
void rt_accounts_recover_roll(RtStore *store);

gboolean rt_accounts_top_up(RtStore *store, const char *name, gint64 dollars, GError **error);
gboolean rt_accounts_add(RtStore *store, const char *name, GError **error);
gboolean rt_accounts_rename(RtStore *store, const char *name, const char *new_name, GError **error);

/* Restores the opening balance and clears gain, statistics and bets. Fills `before` for undo. */
gboolean rt_accounts_reset(RtStore *store, const char *name, RtAccount *before, GError **error);

/* Whatever the player has won or lost since the reset is kept. */
gboolean rt_accounts_undo_reset(RtStore *store, const RtAccount *before, GError **error);

/* Removes the player, keeping a backup of the roster. Their Speed-Sketch records stay. */
gboolean rt_accounts_remove(RtStore *store, const char *name, RtAccount *before, GError **error);
gboolean rt_accounts_undo_remove(RtStore *store, const RtAccount *before, GError **error);

/* Adds the ten default players, if the roster is empty. */
void rt_accounts_restore(RtStore *store);
