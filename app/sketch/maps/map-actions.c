/* The "sketch" actions that choose, keep and send maps. */
#include "sketch/maps/map-actions.h"

#include "shell/actions.h"
#include "sketch/common/library-notices.h"
#include "sketch/common/opening.h"
#include "sketch/common/sending.h"
#include "sketch/maps/calendar-dialog.h"
#include "sketch/maps/gallery.h"

static guint copied_signal;

struct _RtMapActions {
    GObject parent;
    GActionMap *group;
    RtSketchGame *game;
    RtNotices *notices;
};

G_DEFINE_FINAL_TYPE(RtMapActions, rt_map_actions, G_TYPE_OBJECT)

static void play_today(RtMapActions *self)
{
    const RtDay today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(self->game));
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_today(today);
    rt_sketch_game_play(self->game, entry);
}

static void play_random(RtMapActions *self, RtLevel level)
{
    g_autoptr(RtMapEntry) entry =
        rt_map_picker_pick_random(rt_sketch_game_get_map_picker(self->game), level);
    rt_sketch_game_play(self->game, entry);
}

static void play_another(RtMapActions *self)
{
    RtOpenMap *map = rt_sketch_game_get_map(self->game);
    const RtMapEntry *entry = map ? rt_open_map_get_entry(map) : NULL;
    play_random(self, entry && entry->kind == RT_MAP_RANDOM ? entry->level : RT_N_LEVELS);
}

static void play_level(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer self)
{
    play_random(self, rt_level_from_id(g_variant_get_string(id, NULL)));
}

static void show_calendar(RtMapActions *self)
{
    rt_dialog_present_once(rt_calendar_dialog_new(self->game), self->notices);
}

static void show_gallery(RtMapActions *self)
{
    rt_dialog_present(rt_gallery_new(self->game), self->notices);
}

static void make_map(RtMapActions *self)
{
    rt_sending_edit(rt_sketch_game_get_store(self->game), self->notices, NULL);
}

static void files_chosen(GtkDialog *chooser, int response, RtMapActions *self)
{
    g_auto(GStrv) paths = rt_dialog_get_all_chosen(chooser, response);
    if (paths)
        rt_opening_open(self->game, self->notices, (const char *const *)paths);
}

static void choose_files(RtMapActions *self)
{
    g_signal_connect_object(rt_opening_choose(self->notices, RT_CHOOSE_SEVERAL), "response",
                            G_CALLBACK(files_chosen), self, 0);
}

static void keep(RtMapActions *self)
{
    RtOpenMap *map = rt_sketch_game_get_map(self->game);
    rt_library_keep(rt_sketch_game_get_library(self->game), rt_open_map_get_entry(map),
                    rt_open_map_get_pattern(map));
}

static void copy(RtMapActions *self)
{
    rt_sketch_game_apply(self->game, RT_COMMAND_SETTLE_HANDLE);
    rt_sending_copy(self->notices, rt_sketch_game_get_store(self->game),
                    rt_sketch_game_get_map(self->game), rt_sketch_game_get_result(self->game));
    g_signal_emit(self, copied_signal, 0);
}

static void paste(RtMapActions *self)
{
    rt_opening_paste(self->notices, (RtFoundFunc)rt_sketch_game_play, self->game);
}

static void slow_down(RtMapActions *self)
{
    rt_sketch_game_set_speed(self->game, rt_sketch_game_get_slower_speed(self->game));
}

static void update_enabled(RtMapActions *self)
{
    RtOpenMap *map = rt_sketch_game_get_state(self->game) == RT_SKETCH_SPLASH
                         ? NULL
                         : rt_sketch_game_get_map(self->game);
    rt_actions_enable(self->group, "copy", map != NULL);
    rt_actions_enable(
        self->group, "keep",
        map && !rt_library_has(rt_sketch_game_get_library(self->game), rt_open_map_get_entry(map)));
    rt_actions_enable(self->group, "slow-down",
                      rt_sketch_game_get_slower_speed(self->game) != RT_N_SPEEDS);
}

/* A notice from the library stays only until the game enters another state. */
static void entered(RtMapActions *self)
{
    rt_notices_hide(self->notices, RT_LIBRARY_TOPIC);
    update_enabled(self);
}

/* Shows the library's report. If maps were added, it also plays the first of them. */
static gboolean show_report(RtMapActions *self, const RtLibraryReport *report)
{
    if ((report->task == RT_TASK_ADD || report->task == RT_TASK_UPDATE) && !report->error) {
        g_autoptr(RtMapEntry) first = rt_map_entry_new(report->added_maps.first, NULL);
        rt_sketch_game_play(self->game, first);
    }
    rt_library_notices_show(self->notices, rt_sketch_game_get_library(self->game), report, NULL,
                            NULL);
    return TRUE;
}

static gboolean library_reported(RtMapActions *self)
{
    update_enabled(self);
    return FALSE;
}

RtMapActions *rt_map_actions_new(GActionMap *group, RtSketchGame *game, RtNotices *notices)
{
    static const RtAction actions[] = {
        {"today", G_CALLBACK(play_today)},    {"calendar", G_CALLBACK(show_calendar)},
        {"random", G_CALLBACK(play_another)}, {"maps", G_CALLBACK(show_gallery)},
        {"make", G_CALLBACK(make_map)},       {"open", G_CALLBACK(choose_files)},
        {"keep", G_CALLBACK(keep)},           {"copy", G_CALLBACK(copy)},
        {"paste", G_CALLBACK(paste)},         {"slow-down", G_CALLBACK(slow_down)},
    };
    static const GActionEntry level = {
        .name = "level", .activate = play_level, .parameter_type = "s"};
    RtMapActions *self = g_object_new(RT_TYPE_MAP_ACTIONS, NULL);
    RtLibrary *library = rt_sketch_game_get_library(game);
    self->group = group;
    self->game = game;
    self->notices = notices;
    rt_actions_add(group, actions, G_N_ELEMENTS(actions), self);
    g_action_map_add_action_entries(group, &level, 1, self);
    g_signal_connect_object(game, "entered", G_CALLBACK(entered), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "changed", G_CALLBACK(update_enabled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(library, "reported", G_CALLBACK(library_reported), self,
                            G_CONNECT_SWAPPED);
    /* This handler runs last, so that an open gallery shows the report instead. */
    g_signal_connect_object(library, "reported", G_CALLBACK(show_report), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    update_enabled(self);
    return self;
}

static void rt_map_actions_class_init(RtMapActionsClass *klass)
{
    copied_signal = g_signal_new("copied", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_map_actions_init(G_GNUC_UNUSED RtMapActions *self)
{
}
