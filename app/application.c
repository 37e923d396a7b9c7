/* Starts the game's window, or raises the one that is running. */
#include "application.h"

#include "input/key-events.h"
#include "look/theme.h"
#include "model/io/installation.h"
#include "shell/actions.h"
#include "shell/cli.h"
#include "shell/desktop.h"
#include "shell/dialogs.h"
#include "sketch/play/sketch-sounds.h"
#include "sound/sound.h"
#include "window.h"

#include <glib/gi18n.h>

typedef struct {
    const RtLaunch *launch;
    RtStore *store;
    RtSketchGame *sketch;
    RtRace *race;
    RtCasinoTable *casino;
    RtWindow *window;
} Game;

static void quit(const Game *game)
{
    rt_close_window(game->window);
}

static void trace(const Game *game)
{
    rt_sketch_game_apply(game->sketch, RT_COMMAND_TRACE);
}

static void play(G_GNUC_UNUSED GSimpleAction *action, GVariant *map, gpointer game)
{
    rt_window_open(((Game *)game)->window, (const char *[]){g_variant_get_bytestring(map), NULL});
}

static void terminate(const Game *game)
{
    if (game->window)
        rt_window_prepare_to_quit(game->window);
    g_autofree char *causes = rt_store_flush(game->store);
    if (causes)
        rt_cli_print_error(causes);
}

static void start_up(GtkApplication *application, Game *game)
{
    static const RtAction actions[] = {{"quit", G_CALLBACK(quit)}, {"trace", G_CALLBACK(trace)}};
    const RtLaunch *launch = game->launch;
    game->store = rt_store_new(launch->data_dir);
    rt_actions_add(application, actions, G_N_ELEMENTS(actions), game);
    g_action_map_add_action_entries(
        G_ACTION_MAP(application),
        &(GActionEntry){.name = "play", .activate = play, .parameter_type = "ay"}, 1, game);
    rt_key_events_watch();
    rt_theme_install(application, rt_store_preferences_file(game->store));
    rt_sound_install(G_APPLICATION(application), rt_store_preferences_file(game->store));

    rt_desktop_label_windows();
    rt_desktop_follow_direction();
    rt_desktop_on_termination(G_CALLBACK(terminate), game);

    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(game->store);
    g_autoptr(RtClassicTable) table = rt_classic_table_new(
        current, launch->seeded ? g_rand_new_with_seed(launch->seed) : g_rand_new());
    game->sketch = rt_sketch_game_new(current, launch->clock, g_get_real_time);
    game->race = rt_race_new(game->sketch, launch->clock, g_get_real_time,
                             launch->seeded ? launch->seed : g_random_int());
    rt_sketch_sounds_follow(game->race);
    game->casino = rt_casino_table_new(table, launch->clock);
    game->window = rt_window_new(application, game->casino, game->race);
    rt_sketch_game_begin(game->sketch);
    g_signal_connect(game->window, "destroy", G_CALLBACK(gtk_widget_destroyed), &game->window);
}

static void activate(const Game *game)
{
    gtk_window_present(GTK_WINDOW(game->window));
}

static void open_files(const Game *game, GFile **files)
{
    const char *path = g_file_peek_path(files[0]);
    if (path)
        rt_window_open(game->window, (const char *[]){path, NULL});
}

int rt_application_run(const RtLaunch *launch)
{
    rt_desktop_identify(RT_GAME_ID, _("Roll & Trace"));
    Game game = {.launch = launch};
    g_autoptr(GApplication) application = G_APPLICATION(
        gtk_application_new(RT_GAME_ID, G_APPLICATION_HANDLES_OPEN |
                                            (launch->data_dir ? G_APPLICATION_NON_UNIQUE : 0)));
    g_signal_connect(application, "startup", G_CALLBACK(start_up), &game);
    g_signal_connect_swapped(application, "activate", G_CALLBACK(activate), &game);
    g_signal_connect_swapped(application, "open", G_CALLBACK(open_files), &game);

    g_autoptr(GError) error = NULL;
    if (!g_application_register(application, NULL, &error))
        return rt_cli_bad_file(error);
    if (launch->seeded && g_application_get_is_remote(application))
        rt_cli_print_error(_("the game is running already, and keeps its dice"));
    if (launch->map) {
        g_action_group_activate_action(G_ACTION_GROUP(application), "play",
                                       g_variant_new_bytestring(launch->map));
    } else if (launch->play) {
        g_action_group_activate_action(G_ACTION_GROUP(application), "trace", NULL);
    }
    const int status = g_application_run(application, 0, NULL);
    g_clear_object(&game.casino);
    g_clear_object(&game.race);
    g_clear_object(&game.sketch);
    g_clear_pointer(&game.store, rt_store_free);
    return status;
}
