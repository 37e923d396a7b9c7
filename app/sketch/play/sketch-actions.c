/* The "sketch" actions that control a run or a replay. */
#include "sketch/play/sketch-actions.h"

#include "shell/actions.h"
#include "shell/dialogs.h"
#include "sketch/play/records-dialog.h"

struct _RtSketchActions {
    GSimpleActionGroup parent;
    RtSketchGame *game;
    RtNotices *notices;
};

G_DEFINE_FINAL_TYPE(RtSketchActions, rt_sketch_actions, G_TYPE_SIMPLE_ACTION_GROUP)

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
    {"take-back", RT_COMMAND_TAKE_BACK},
    {"continue", RT_COMMAND_CONTINUE},
    {"pause", RT_COMMAND_PAUSE},
    {"step-back", RT_COMMAND_STEP_BACK},
    {"step-on", RT_COMMAND_STEP_ON},
    {"slower", RT_COMMAND_SLOWER},
    {"faster", RT_COMMAND_FASTER},
};

static void send_command(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
            rt_sketch_game_apply(RT_SKETCH_ACTIONS(self)->game, commands[i].command);
}

static void steer(RtSketchActions *self, RtMove move, gboolean down)
{
    rt_driver_hold(rt_sketch_game_get_driver(self->game), move, down);
    if (down)
        rt_sketch_game_apply(self->game, (RtSketchCommand)move);
}

static void show_records(RtSketchActions *self)
{
    rt_sketch_game_apply(self->game, RT_COMMAND_SETTLE_HANDLE);
    rt_dialog_present(rt_records_dialog_new(self->game), self->notices);
}

static void change_speed(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer self)
{
    const RtSpeed speed = rt_speed_from_id(g_variant_get_string(id, NULL));
    if (speed != RT_N_SPEEDS)
        rt_sketch_game_set_speed(RT_SKETCH_ACTIONS(self)->game, speed);
}

static void change_ghost(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer self)
{
    rt_sketch_game_set_ghost(RT_SKETCH_ACTIONS(self)->game,
                             rt_ghost_choice_from_id(g_variant_get_string(id, NULL)));
}

static void update_actions(RtSketchActions *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        rt_actions_enable(self, commands[i].name,
                          rt_sketch_game_allows(self->game, commands[i].command));
    rt_actions_set_state(self, "speed",
                         g_variant_new_string(rt_speed_id(rt_sketch_game_get_speed(self->game))));
    rt_actions_set_state(
        self, "ghost",
        g_variant_new_string(rt_ghost_choice_id(rt_sketch_game_get_ghost(self->game))));
}

GActionGroup *rt_sketch_actions_new(RtSketchGame *game, RtNotices *notices)
{
    RtSketchActions *self = g_object_new(RT_TYPE_SKETCH_ACTIONS, NULL);
    self->game = game;
    self->notices = notices;
    g_signal_connect_object(game, "entered", G_CALLBACK(update_actions), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "changed", G_CALLBACK(update_actions), self, G_CONNECT_SWAPPED);
    update_actions(self);
    return G_ACTION_GROUP(self);
}

static void rt_sketch_actions_class_init(G_GNUC_UNUSED RtSketchActionsClass *klass)
{
}

static void rt_sketch_actions_init(RtSketchActions *self)
{
    static const GActionEntry choices[] = {
        {.name = "speed", .parameter_type = "s", .state = "''", .change_state = change_speed},
        {.name = "ghost", .parameter_type = "s", .state = "''", .change_state = change_ghost},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(
            G_ACTION_MAP(self), &(GActionEntry){.name = commands[i].name, .activate = send_command},
            1, self);
    rt_actions_add_held(self, "steer", G_CALLBACK(steer), self);
    rt_actions_add(self, &(RtAction){"top-ten", G_CALLBACK(show_records)}, 1, self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), choices, G_N_ELEMENTS(choices), self);
}
