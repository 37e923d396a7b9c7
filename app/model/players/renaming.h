/* Renames a player in every file. A removed player's records, statistics and bets stay under their
 * name, so the new name may be in use although it is not on the roster. */
#pragma once

#include "model/players/accounts.h"

/* What to do if a former player has left anything under the new name. */
typedef enum {
    RT_FORMER_REFUSE,
    RT_FORMER_KEEP_APART, /* move it to the name that rt_renaming_find_spare_name() returns */
    RT_FORMER_COMBINE,    /* they are the same person */
} RtFormerPlayer;

/* Returns a new, unused name such as "Ann2" if the rename is valid but a former player has left
 * something under `new_name`. Otherwise returns NULL. */
char *rt_renaming_find_spare_name(RtValues *values, const char *name, const char *new_name);

gboolean rt_renaming_rename(RtStore *store, const char *name, const char *new_name,
                            RtFormerPlayer former, GError **error);

/* For use in a change. It moves all but the roster's row, and combines it with what is there. */
void rt_renaming_move(RtValues *values, const char *name, const char *new_name);
