/* Asks for a new player's name. */
#include "shell/new-player.h"

#include "model/players/accounts.h"
#include "model/players/samples.h"

#include <glib/gi18n.h>

#define STORE_KEY "rt-store"

void rt_new_player_ask(gpointer over, const RtStore *store, RtTextFunc add, gpointer data)
{
    const RtPlayer *sample = rt_samples_find_seat(rt_store_get_values(store), "");
    g_autofree char *detail =
        sample ? g_strdup_printf(_("They take the seat of the sample player %s."), sample->name)
               : NULL;
    rt_text_dialog_ask(over,
                       (RtTextQuestion){_("What is the new player’s name?"), detail, "", _("_Add")},
                       add, data);
}

static gboolean add_and_choose(gpointer combo, const char *name, GError **error)
{
    if (!rt_accounts_add(g_object_get_data(combo, STORE_KEY), name, error))
        return FALSE;
    g_signal_emit_by_name(combo, "chosen", name);
    return TRUE;
}

static void ask(RtPlayerCombo *combo)
{
    rt_new_player_ask(combo, g_object_get_data(G_OBJECT(combo), STORE_KEY), add_and_choose, combo);
}

void rt_new_player_offer(RtPlayerCombo *combo, RtStore *store)
{
    g_object_set_data(G_OBJECT(combo), STORE_KEY, store);
    rt_player_combo_set_last_row(combo, _("New Player…"));
    g_signal_connect(combo, "last-row-chosen", G_CALLBACK(ask), NULL);
}
