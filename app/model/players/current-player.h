/* Who is playing, at both games.
 *
 * Signals:
 *   "chosen"                                       another player has been chosen
 *   "renamed" (const char *name, const char *new_name)
 *   "changed"                                      after either, and when the roster has changed */
#pragma once

#include "model/players/accounts.h"

#define RT_TYPE_CURRENT_PLAYER (rt_current_player_get_type())
G_DECLARE_FINAL_TYPE(RtCurrentPlayer, rt_current_player, RT, CURRENT_PLAYER, GObject)

/* Seats the player used last, who inherits records of format version 1. The store must outlive
 * the seat. */
RtCurrentPlayer *rt_current_player_new(RtStore *store);
RtStore *rt_current_player_get_store(RtCurrentPlayer *current);

/* The player chosen; the first if that one is not on the roster; RT_GUEST if nobody is. It is good
 * until the roster changes or the main loop runs again. */
const char *rt_current_player_get_name(RtCurrentPlayer *current);
void rt_current_player_choose(RtCurrentPlayer *current, const char *name);

/* Renames any player, who keeps the seat if it is theirs. */
gboolean rt_current_player_rename(RtCurrentPlayer *current, const char *name, const char *new_name,
                                  GError **error);
