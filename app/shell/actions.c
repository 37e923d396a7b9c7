/* Actions without a parameter. */
#include "shell/actions.h"

void rt_actions_add(gpointer map, const RtAction *actions, gsize count, gpointer object)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_swapped(action, "activate", actions[i].activate, object);
        g_action_map_add_action(map, G_ACTION(action));
    }
}

void rt_actions_enable(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}
