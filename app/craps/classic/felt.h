/* The felt of the classic craps table: point boxes, dice, the game's rolls and the odds.
 *
 * Signal: "landed", emitted when the dice animation ends. */
#pragma once

#include "model/run/alarm.h"
#include "model/tables/classic-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_FELT (rt_felt_get_type())
G_DECLARE_FINAL_TYPE(RtFelt, rt_felt, RT, FELT, GtkDrawingArea)

void rt_felt_show(RtFelt *felt, const RtTableSnapshot *snapshot);

/* Animates the dice over the current snapshot. The felt does not know the result yet. */
void rt_felt_throw(RtFelt *felt, RtClock clock);
gboolean rt_felt_is_throwing(RtFelt *felt);
