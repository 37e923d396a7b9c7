/* RtCurrentPlayer says who is playing. Craps and Speed-Sketch share one.
 *
 * Signals:
 *   "chosen"                                       another player has been chosen
 *   "renamed" (const char *name, const char *new_name)   also for a former player who is kept apart
 *   "changed"                                      after either, and when the roster has changed */
#pragma once

#include "model/players/renaming.h"

#define RT_TYPE_CURRENT_PLAYER (rt_current_player_get_type())
G_DECLARE_FINAL_TYPE(RtCurrentPlayer, rt_current_player, RT, CURRENT_PLAYER, GObject)

/* Repairs the store, and starts with the player who was chosen last. That player inherits any
 * records of format version 1. The store must outlive this object. */
RtCurrentPlayer *rt_current_player_new(RtStore *store);
RtStore *rt_current_player_get_store(RtCurrentPlayer *current);

/* Returns the chosen player, or the roster's first if they are not on it, or RT_GUEST if it is
 * empty. The name is borrowed, and valid until the roster changes or the main loop runs again. */
const char *rt_current_player_get_name(RtCurrentPlayer *current);
void rt_current_player_choose(RtCurrentPlayer *current, const char *name);

/* Renames any player. The current player stays current under the new name. */
gboolean rt_current_player_rename(RtCurrentPlayer *current, const char *name, const char *new_name,
                                  RtFormerPlayer former, GError **error);
