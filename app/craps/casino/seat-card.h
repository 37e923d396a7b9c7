/* One player of a casino match: their mark, rank and chips. A click chooses their bets, by setting
 * the action "casino.seat" to "1", "2" and so on. */
#pragma once

#include "input/bindings.h"
#include "model/tables/casino-snapshot.h"

#include <gtk/gtk.h>

#define RT_TYPE_SEAT_CARD (rt_seat_card_get_type())
G_DECLARE_FINAL_TYPE(RtSeatCard, rt_seat_card, RT, SEAT_CARD, GtkToggleButton)

RtSeatCard *rt_seat_card_new(guint seat);

/* The card hides itself if the match has no such seat. It shows its key only if `device` is 0. */
void rt_seat_card_show(RtSeatCard *card, const RtCasinoSnapshot *snapshot, RtScope device);
