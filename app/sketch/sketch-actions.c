/* The "sketch" actions. */
#include "sketch/sketch-actions.h"

#include "shell/actions.h"
#include "shell/desktop.h"
#include "shell/dialogs.h"
#include "shell/installation.h"
#include "sketch/gallery.h"
#include "sketch/records-dialog.h"

#include <glib/gi18n.h>

#define EDITOR "rolltrace-editor"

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

static void send_command(GSimpleAction *action, G_GNUC_UNUSED GVariant *nothing, gpointer self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
            rt_sketch_game_apply(RT_SKETCH_ACTIONS(self)->game, commands[i].command);
}

static void steer(RtSketchActions *self, RtMove move)
{
    rt_sketch_game_apply(self->game, (RtSketchCommand)move);
}

static void make_map(RtSketchActions *self)
{
    g_autofree char *beside = rt_installation_path(EDITOR);
    const char *data_dir = rt_store_get_data_dir(rt_sketch_game_get_store(self->game));
    const char *argv[] = {g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : EDITOR, "--new",
                          data_dir ? "--data-dir" : NULL, data_dir, NULL};
    g_autoptr(GError) error = NULL;
    if (!rt_desktop_launch(argv, _("Roll & Trace Editor"), &error))
        rt_notices_show(self->notices, "editor", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

static void file_chosen(GtkNativeDialog *chooser, int response, RtSketchGame *game)
{
    g_autofree char *path = rt_dialog_get_chosen(chooser, response);
    if (path)
        rt_sketch_game_play_file(game, path);
}

static void choose_file(RtSketchActions *self)
{
    const RtFileQuestion question = {_("Open a Map"),
                                     rt_store_get_folder(rt_sketch_game_get_store(self->game)),
                                     NULL, rt_dialog_map_filter()};
    g_signal_connect_object(rt_dialog_choose_file(self->notices, question), "response",
                            G_CALLBACK(file_chosen), self->game, 0);
}

static void show_gallery(RtSketchActions *self)
{
    RtOpenMap *map = rt_sketch_game_get_map(self->game);
    RtGallery *gallery = rt_gallery_new(rt_sketch_game_get_seat(self->game),
                                        map ? rt_open_map_get_entry(map) : NULL);
    g_signal_connect_swapped(gallery, "chosen", G_CALLBACK(rt_sketch_game_play), self->game);
    rt_dialog_present(gallery, self->notices);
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

static void follow_game(RtSketchActions *self)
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
    g_signal_connect_object(game, "entered", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "changed", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    follow_game(self);
    return G_ACTION_GROUP(self);
}

static void rt_sketch_actions_class_init(G_GNUC_UNUSED RtSketchActionsClass *klass)
{
}

static void rt_sketch_actions_init(RtSketchActions *self)
{
    static const RtAction dialogs[] = {
        {"make", G_CALLBACK(make_map)},
        {"open", G_CALLBACK(choose_file)},
        {"maps", G_CALLBACK(show_gallery)},
        {"top-ten", G_CALLBACK(show_records)},
    };
    static const GActionEntry choices[] = {
        {.name = "speed", .parameter_type = "s", .state = "''", .change_state = change_speed},
        {.name = "ghost", .parameter_type = "s", .state = "''", .change_state = change_ghost},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(
            G_ACTION_MAP(self), &(GActionEntry){.name = commands[i].name, .activate = send_command},
            1, self);
    rt_actions_add_directed(self, "steer", G_CALLBACK(steer), self);
    rt_actions_add(self, dialogs, G_N_ELEMENTS(dialogs), self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), choices, G_N_ELEMENTS(choices), self);
}
