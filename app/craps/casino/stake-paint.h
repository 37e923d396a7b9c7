/* Draws stakes and their results. In a match each seat has its own colour, and a mark of its own
 * shape for those who cannot tell the colours apart. Nothing is drawn outside the given box. */
#pragma once

#include "craps/common/table-paint.h"
#include "model/tables/casino-snapshot.h"

void rt_stake_paint_mark(cairo_t *cr, RtCentredBox at, guint seat);

/* Draws the stake of the player whose bets are being placed. */
void rt_stake_paint_own(cairo_t *cr, GtkWidget *widget, GdkRectangle box,
                        const RtCasinoSnapshot *snapshot, RtBet bet);

/* Draws the other players' marks, with their stakes if there is room. */
void rt_stake_paint_others(cairo_t *cr, GtkWidget *widget, GdkRectangle box,
                           const RtCasinoSnapshot *snapshot, RtBet bet);

/* Draws text on a rounded patch in the middle of the box. */
void rt_stake_paint_tag(cairo_t *cr, GtkWidget *widget, GdkRectangle box, const char *text,
                        RtColor color);
