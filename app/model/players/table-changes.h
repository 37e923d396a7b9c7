/* Makes every change to tables.ini, which holds the casino bets and the match. A change is saved
 * only after the change `after`, which may be NULL. */
#pragma once

#include "model/store/store.h"

/* Replaces the player's bets. The change is dropped if their bets in the file change first. */
void rt_table_changes_set(RtStore *store, const char *name, const RtBets *bets, RtReceipt *after);

/* Setting a match without entrants ends the current match. */
void rt_table_changes_set_match(RtStore *store, const RtMatch *match);
void rt_table_changes_drop_out(RtStore *store, const char *name);

/* A roll that moves no money is played at once. Any other roll is noted before the roster is saved,
 * and finished afterwards: it is played if it was paid, and otherwise forgotten. */
void rt_table_changes_play(RtStore *store, const RtRoll *roll);
void rt_table_changes_note_roll(RtStore *store, const RtRoll *roll);
void rt_table_changes_finish_roll(RtStore *store, gboolean paid, RtReceipt *after);

/* These do nothing if the file lacks the names. The first returns the change to wait for next. */
RtReceipt *rt_table_changes_rename(RtStore *store, const char *name, const char *new_name,
                                   RtReceipt *after);
void rt_table_changes_forget(RtStore *store, const char *name, RtReceipt *after);

/* Finishes each interrupted rename that reached the roster but not this file. */
void rt_table_changes_recover_renames(RtStore *store);
