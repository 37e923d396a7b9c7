/* Who is playing, at both games.
 *
 * Signals:
 *   "chosen"                                       another player has been chosen
 *   "renamed" (const char *name, const char *new_name)
 *   "changed"                                      after either, and when the roster has changed */
#pragma once

#include "model/players/accounts.h"

#define RT_TYPE_SEAT (rt_seat_get_type())
G_DECLARE_FINAL_TYPE(RtSeat, rt_seat, RT, SEAT, GObject)

/* Seats the player used last, who inherits records of format version 1. The store must outlive
 * the seat. */
RtSeat *rt_seat_new(RtStore *store);
RtStore *rt_seat_get_store(RtSeat *seat);

/* The player chosen; the first if that one is not on the roster; RT_GUEST if nobody is. It is good
 * until the roster changes or the main loop runs again. */
const char *rt_seat_get_player(RtSeat *seat);
void rt_seat_choose(RtSeat *seat, const char *name);

/* Renames any player, who keeps the seat if it is theirs. */
gboolean rt_seat_rename(RtSeat *seat, const char *name, const char *new_name, GError **error);
