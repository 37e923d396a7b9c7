/* The foot of the casino table: what each sum would win or lose, and what the bets cost. */
#pragma once

#include "model/craps/bets.h"

#include <gtk/gtk.h>

#define RT_TYPE_OUTLOOK_STRIP (rt_outlook_strip_get_type())
G_DECLARE_FINAL_TYPE(RtOutlookStrip, rt_outlook_strip, RT, OUTLOOK_STRIP, GtkDrawingArea)

void rt_outlook_strip_show(RtOutlookStrip *strip, const RtBets *bets);
