/* Asks who plays a match, how many games and where, and starts it. Its response is GTK_RESPONSE_OK
 * only then. */
#pragma once

#include "model/craps/match.h"
#include "model/players/current-player.h"

#include <gtk/gtk.h>

#define RT_TYPE_MATCH_DIALOG (rt_match_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtMatchDialog, rt_match_dialog, RT, MATCH_DIALOG, GtkDialog)

/* It proposes that table. */
RtMatchDialog *rt_match_dialog_new(RtCurrentPlayer *current, RtTableKind table);
