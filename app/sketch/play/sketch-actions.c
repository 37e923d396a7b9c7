/* The "sketch" actions that control a run or a replay. */
#include "sketch/play/sketch-actions.h"

#include "shell/actions.h"

static const struct {
    const char *name;
    RtSketchCommand command;
} commands[] = {
    {"stop", RT_COMMAND_STOP},
    {"hint", RT_COMMAND_HINT},
    {"trace", RT_COMMAND_TRACE},
    {"restart", RT_COMMAND_RESTART},
    {"next", RT_COMMAND_NEXT_MAP},
    {"end", RT_COMMAND_END},
    {"par-route", RT_COMMAND_PAR_ROUTE},
    {"accept-handle", RT_COMMAND_ACCEPT_HANDLE},
    {"keep-handle", RT_COMMAND_KEEP_HANDLE},
    {"change-handle", RT_COMMAND_CHANGE_HANDLE},
    {"take-back", RT_COMMAND_TAKE_BACK},
    {"continue", RT_COMMAND_CONTINUE},
    {"pause", RT_COMMAND_PAUSE},
    {"step-back", RT_COMMAND_STEP_BACK},
    {"step-on", RT_COMMAND_STEP_ON},
    {"slower", RT_COMMAND_SLOWER},
    {"faster", RT_COMMAND_FASTER},
    {"review", RT_COMMAND_REVIEW},
};

static void send_command(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer game)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
            rt_sketch_game_apply(game, commands[i].command);
}

static void steer(RtSketchGame *game, RtMove move, gboolean down)
{
    rt_driver_hold(rt_sketch_game_get_driver(game), move, down);
    if (down)
        rt_sketch_game_apply(game, (RtSketchCommand)move);
}

static void change_speed(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer game)
{
    const RtSpeed speed = rt_speed_from_id(g_variant_get_string(id, NULL));
    if (speed != RT_N_SPEEDS)
        rt_sketch_game_set_speed(game, speed);
}

static void change_ghost(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer game)
{
    rt_sketch_game_set_ghost(game, rt_ghost_choice_from_id(g_variant_get_string(id, NULL)));
}

static void update_actions(RtSketchGame *game, GActionMap *group)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        rt_actions_enable(group, commands[i].name,
                          rt_sketch_game_allows(game, commands[i].command));
    rt_actions_set_state(group, "speed",
                         g_variant_new_string(rt_speed_id(rt_sketch_game_get_speed(game))));
    rt_actions_set_state(group, "ghost",
                         g_variant_new_string(rt_ghost_choice_id(rt_sketch_game_get_ghost(game))));
}

GActionGroup *rt_sketch_actions_new(RtSketchGame *game)
{
    static const GActionEntry choices[] = {
        {.name = "speed", .parameter_type = "s", .state = "''", .change_state = change_speed},
        {.name = "ghost", .parameter_type = "s", .state = "''", .change_state = change_ghost},
    };
    GActionMap *group = G_ACTION_MAP(g_simple_action_group_new());
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(
            group, &(GActionEntry){.name = commands[i].name, .activate = send_command}, 1, game);
    rt_actions_add_held(group, "steer", G_CALLBACK(steer), game);
    g_action_map_add_action_entries(group, choices, G_N_ELEMENTS(choices), game);
    g_signal_connect_object(game, "entered", G_CALLBACK(update_actions), group, 0);
    g_signal_connect_object(game, "changed", G_CALLBACK(update_actions), group, 0);
    update_actions(game, group);
    return G_ACTION_GROUP(group);
}
