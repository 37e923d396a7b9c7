/* The strip below the casino bets: what each sum would win or lose, and the bets' average cost. */
#pragma once

#include "model/craps/bets.h"

#include <gtk/gtk.h>

#define RT_TYPE_OUTLOOK_STRIP (rt_outlook_strip_get_type())
G_DECLARE_FINAL_TYPE(RtOutlookStrip, rt_outlook_strip, RT, OUTLOOK_STRIP, GtkDrawingArea)

void rt_outlook_strip_show(RtOutlookStrip *strip, const RtBets *bets);
