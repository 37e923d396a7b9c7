/* Actions whose handlers take the object they act on. */
#include "shell/actions.h"

void rt_actions_add(gpointer map, const RtAction *actions, gsize count, gpointer object)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_swapped(action, "activate", actions[i].activate, object);
        g_action_map_add_action(map, G_ACTION(action));
    }
}

typedef enum {
    TAP,
    DOWN,
    UP
} KeyPhase;

typedef struct {
    GCallback activate;
    gpointer object;
    KeyPhase phase;
} Directed;

static void activate_directed(G_GNUC_UNUSED GSimpleAction *action, GVariant *direction,
                              const Directed *directed)
{
    const RtMove move = rt_move_from_letter(*g_variant_get_string(direction, NULL));
    if (move == RT_MOVE_NONE)
        return;
    if (directed->phase == TAP)
        ((void (*)(gpointer, RtMove))directed->activate)(directed->object, move);
    else
        ((void (*)(gpointer, RtMove, gboolean))directed->activate)(directed->object, move,
                                                                   directed->phase == DOWN);
}

static void add_directed(gpointer map, const char *name, Directed what)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, G_VARIANT_TYPE_STRING);
    Directed *directed = g_memdup2(&what, sizeof what);
    g_object_set_data_full(G_OBJECT(action), "rt-directed", directed, g_free);
    g_signal_connect(action, "activate", G_CALLBACK(activate_directed), directed);
    g_action_map_add_action(map, G_ACTION(action));
}

void rt_actions_add_directed(gpointer map, const char *name, GCallback activate, gpointer object)
{
    add_directed(map, name, (Directed){activate, object, TAP});
}

void rt_actions_add_held(gpointer map, const char *name, GCallback activate, gpointer object)
{
    g_autofree char *ending = g_strconcat(name, "-ends", NULL);
    add_directed(map, name, (Directed){activate, object, DOWN});
    add_directed(map, ending, (Directed){activate, object, UP});
}

void rt_actions_set_state(gpointer map, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), state);
}

void rt_actions_enable(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}
