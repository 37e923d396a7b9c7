/* The roll button of both craps tables. */
#include "craps/common/roll-button.h"

#include "craps/common/top-up-dialog.h"
#include "shell/dialogs.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

static char *label_for(const RtTurn *turn, const char *roll)
{
    const RtEntrant *due = rt_match_turn(&turn->match);
    if (turn->blocker == RT_BLOCKER_NOBODY)
        return g_strdup(_("Restore the Ten Players"));
    if (turn->blocker == RT_BLOCKER_BROKE)
        return g_strdup(_("Top Up Balance…"));
    if (!due)
        return g_strdup(turn->blocker == RT_BLOCKER_NONE ? roll : _("Roll the Dice"));
    if (turn->blocker == RT_BLOCKER_GONE)
        return g_strdup_printf(_("Go On Without %s"), due->name);
    return g_strdup_printf(turn->blocker == RT_BLOCKER_OUT_OF_TURN ? _("Pass the Dice to %s")
                                                                   : _("Roll for %s"),
                           due->name);
}

void rt_roll_button_show(GtkButton *button, const RtTurn *turn, const char *roll)
{
    g_autofree char *label = label_for(turn, roll);
    if (g_strcmp0(gtk_button_get_label(button), label) != 0) {
        gtk_button_set_label(button, label);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_bin_get_child(GTK_BIN(button))), PANGO_ELLIPSIZE_END);
        gtk_label_set_max_width_chars(GTK_LABEL(gtk_bin_get_child(GTK_BIN(button))), 28);
    }
    rt_speech_name(button, label);
    gtk_widget_set_sensitive(GTK_WIDGET(button), turn->blocker != RT_BLOCKER_BARRED &&
                                                     turn->blocker != RT_BLOCKER_MATCH_OVER);
}

void rt_roll_button_activate(gpointer over, RtCurrentPlayer *current, const RtTurn *turn)
{
    RtStore *store = rt_current_player_get_store(current);
    if (turn->blocker == RT_BLOCKER_NOBODY)
        rt_accounts_restore(store);
    else if (turn->blocker == RT_BLOCKER_BROKE)
        rt_dialog_present(rt_top_up_dialog_new(store, turn->account.player.name), over);
    else if (turn->blocker == RT_BLOCKER_OUT_OF_TURN)
        rt_turn_pass_dice(current, turn->match.table);
    else if (turn->blocker == RT_BLOCKER_GONE)
        rt_turn_drop_out(current);
}
