/* Every change to tables.ini. Each waits for the change `after`, which may be NULL. */
#pragma once

#include "model/store/store.h"

/* Puts `bets` in place of the player's. It is not saved if the file by then has others. */
void rt_table_changes_set(RtStore *store, const char *name, const RtBets *bets, RtReceipt *after);

/* A match without entrants ends the one under way. */
void rt_table_changes_set_match(RtStore *store, const RtMatch *match);
void rt_table_changes_drop_out(RtStore *store, const char *name);

/* A roll that moves no money is simply played. Any other is noted before the roster is saved, and
 * finished after it: played if it has been paid, and else forgotten. */
void rt_table_changes_play(RtStore *store, const RtRoll *roll);
void rt_table_changes_note_roll(RtStore *store, const RtRoll *roll);
void rt_table_changes_finish_roll(RtStore *store, gboolean paid, RtReceipt *after);

/* These leave the file alone if it does not know the name. The first returns what a later change
 * must wait for. */
RtReceipt *rt_table_changes_rename(RtStore *store, const char *name, const char *new_name,
                                   RtReceipt *after);
void rt_table_changes_forget(RtStore *store, const char *name, RtReceipt *after);

/* Makes each rename that the roster has and this file has not. */
void rt_table_changes_mend_renames(RtStore *store);
