/* The felt: point boxes, dice, the rolls of the game, and the odds.
 *
 * Signal: "landed", when thrown dice have come to rest. */
#pragma once

#include "model/run/alarm.h"
#include "model/tables/classic-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_FELT (rt_felt_get_type())
G_DECLARE_FINAL_TYPE(RtFelt, rt_felt, RT, FELT, GtkDrawingArea)

void rt_felt_show(RtFelt *felt, const RtTableSnapshot *snapshot);

/* Tumbles the dice over the scene shown. The felt is not told what they will come to. */
void rt_felt_throw(RtFelt *felt, RtClock clock);
gboolean rt_felt_is_throwing(RtFelt *felt);
