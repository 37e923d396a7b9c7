/* Tops up, adds, resets and removes players. */
#pragma once

#include "model/store/stored.h"

/* A copy of a player's money, craps statistics and casino bets. */
typedef struct {
    RtPlayer player;
    RtHistory history;
    guint place; /* the player's index in the roster */
    RtBets bets;
    gboolean has_history;
} RtAccount;

/* Returns the roster, which is empty while it cannot be read. */
const RtRoster *rt_accounts_roster(const RtStore *store);
gboolean rt_accounts_get(const RtStore *store, const char *name, RtAccount *account);

/* The same for use in a change. It fails if the player is gone or the roster cannot be read. */
gboolean rt_accounts_find(RtValues *values, const char *name, RtAccount *account, GError **error);

gboolean rt_accounts_top_up(RtStore *store, const char *name, gint64 dollars, GError **error);

/* The newcomer may take the seat of a sample player. See rt_samples_find_seat(). */
gboolean rt_accounts_add(RtStore *store, const char *name, GError **error);

/* Restores the opening balance and clears gain, statistics and bets. Fills `before` for undo. */
gboolean rt_accounts_reset(RtStore *store, const char *name, RtAccount *before, GError **error);

/* Whatever the player has won or lost since the reset is kept. */
gboolean rt_accounts_undo_reset(RtStore *store, const RtAccount *before, GError **error);

/* Removes the player, keeping a backup of the roster. Their Speed-Sketch records stay. */
gboolean rt_accounts_remove(RtStore *store, const char *name, RtAccount *before, GError **error);
gboolean rt_accounts_undo_remove(RtStore *store, const RtAccount *before, GError **error);

/* Adds the ten sample players, if the roster is empty. */
void rt_accounts_restore(RtStore *store);
