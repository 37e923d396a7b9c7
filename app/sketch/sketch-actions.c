/* Speed-Sketch's actions, and the keys that call them. */
#include "sketch/sketch-panel-private.h"

#include "model/store/folders.h"
#include "model/store/preferences.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/installation.h"
#include "sketch/gallery.h"
#include "sketch/top-ten-dialog.h"

#include <glib/gi18n.h>

#define EDITOR "rolltrace-editor"

static void trace(RtSketchPanel *self)
{
    g_autoptr(RtMapEntry) entry = rt_catalogue_trace(self->store);
    rt_sketch_play(self, entry);
}

/* The map is read again, for the editor may have saved it meanwhile. */
static void restart(RtSketchPanel *self)
{
    rt_sketch_open_map(self, self->entry);
    rt_sketch_begin_run(self);
}

static void next_map(RtSketchPanel *self)
{
    g_autoptr(RtMapEntry) next = rt_catalogue_next(self->store, self->entry);
    rt_sketch_play(self, next);
}

static void make_map(RtSketchPanel *self)
{
    g_autofree char *beside = rt_installation_path(EDITOR);
    const char *data_dir = rt_store_get_data_dir(self->store);
    const char *argv[] = {g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : EDITOR, "--new",
                          data_dir ? "--data-dir" : NULL, data_dir, NULL};
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &error))
        rt_notices_show(self->notices, "editor", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

static void open_file(RtSketchPanel *self)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self)));
    g_autofree char *path = rt_dialog_choose_file(
        window, (RtFileQuestion){_("Open a Map"), rt_store_get_folder(self->store), NULL,
                                 rt_dialog_map_filter()});
    if (path)
        rt_sketch_panel_play_file(self, path);
}

static void show_gallery(RtSketchPanel *self)
{
    RtGallery *gallery = rt_gallery_new(self->store, self->entry);
    g_signal_connect_swapped(gallery, "chosen", G_CALLBACK(rt_sketch_play), self);
    rt_dialog_present(gallery, self);
}

static void watch(RtSketchPanel *self, guint speed, const RtRecord *record, GObject *dialog)
{
    if (rt_sketch_open_map(self, g_object_get_data(dialog, "entry")))
        rt_sketch_replay(self, speed, record->route, record->handle);
}

static void show_top_ten(RtSketchPanel *self)
{
    rt_sketch_panel_settle_handle(self);
    const gboolean splash = self->state == RT_SKETCH_SPLASH;
    RtMapEntry *entry = splash ? rt_catalogue_trace(self->store) : rt_map_entry_copy(self->entry);
    g_autoptr(RtPattern) pattern = rt_catalogue_load(self->store, entry, NULL, NULL);
    g_autofree char *identity = pattern ? rt_pattern_identity(pattern) : NULL;
    RtTopTenDialog *dialog =
        rt_top_ten_dialog_new(self->store, entry->title, identity, self->speed);
    g_object_set_data_full(G_OBJECT(dialog), "entry", entry, (GDestroyNotify)rt_map_entry_free);
    g_signal_connect_swapped(dialog, "watch", G_CALLBACK(watch), self);
    rt_dialog_present(dialog, self);
}

static void hint_found(RtPar *way, gpointer data)
{
    RtSketchPanel *self = data;
    const RtRun *run = rt_play_view_get_run(self->view);
    /* A way on from a cell that the cursor has left meanwhile would mislead. */
    if (run->moves->len == self->hint_asked_at) {
        self->hinted = TRUE;
        rt_play_view_set_hint(self->view, way->route);
    }
    rt_par_free(way);
}

static void hint(RtSketchPanel *self)
{
    const RtRun *run = rt_play_view_get_run(self->view);
    rt_play_view_stop_cursor(self->view);
    rt_par_cancel(&self->hinting);
    self->hinting = g_cancellable_new();
    self->hint_asked_at = run->moves->len;
    rt_par_hint_async(run->pattern, run->marks, run->cursor, self->hinting, hint_found, self);
}

static void show_par_route(RtSketchPanel *self)
{
    rt_sketch_replay(self, self->speed, self->par->route, _("the par route"));
}

static void change_speed(GSimpleAction *action, GVariant *value, gpointer data)
{
    RtSketchPanel *self = data;
    const RtSpeed speed = rt_speed_from_id(g_variant_get_string(value, NULL));
    if (speed == RT_N_SPEEDS || speed == self->speed)
        return;
    self->speed = speed;
    g_simple_action_set_state(action, value);
    rt_preferences_set(rt_store_preferences_file(self->store), "speed", rt_speed_id(speed));
    if (self->state == RT_SKETCH_SPLASH)
        rt_sketch_end_run(self);
    else
        restart(self);
}

static void change_ghost(GSimpleAction *action, GVariant *value, gpointer data)
{
    RtSketchPanel *self = data;
    self->ghost = g_variant_get_boolean(value);
    g_simple_action_set_state(action, value);
    rt_preferences_set(rt_store_preferences_file(self->store), "ghost",
                       self->ghost ? "true" : "false");
    rt_sketch_show_ghost(self);
}

void rt_sketch_add_actions(RtSketchPanel *self)
{
    static const RtAction actions[] = {
        {"trace", G_CALLBACK(trace)},       {"restart", G_CALLBACK(restart)},
        {"next", G_CALLBACK(next_map)},     {"end", G_CALLBACK(rt_sketch_end_run)},
        {"make", G_CALLBACK(make_map)},     {"open", G_CALLBACK(open_file)},
        {"maps", G_CALLBACK(show_gallery)}, {"top-ten", G_CALLBACK(show_top_ten)},
        {"hint", G_CALLBACK(hint)},         {"par-route", G_CALLBACK(show_par_route)},
    };
    RtSyncedFile *preferences = rt_store_preferences_file(self->store);
    self->speed = rt_preferences_get_speed(preferences);
    self->ghost = !rt_preferences_is(preferences, "ghost", "false");

    g_autofree char *speed_state = g_strdup_printf("'%s'", rt_speed_id(self->speed));
    const GActionEntry choices[] = {
        {.name = "speed",
         .parameter_type = "s",
         .state = speed_state,
         .change_state = change_speed},
        {.name = "ghost", .state = self->ghost ? "true" : "false", .change_state = change_ghost},
    };
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), choices, G_N_ELEMENTS(choices),
                                    self);
}

void rt_sketch_update_actions(RtSketchPanel *self)
{
    const gboolean on_map = self->state != RT_SKETCH_SPLASH;
    rt_actions_enable(self->actions, "restart", on_map);
    rt_actions_enable(self->actions, "next", on_map);
    rt_actions_enable(self->actions, "end", on_map);
    rt_actions_enable(self->actions, "hint", self->state == RT_SKETCH_RUN);
    rt_actions_enable(self->actions, "par-route", on_map && self->par && self->par->route);
}

static const char *action_for(RtSketchState state, const RtKey *key)
{
    static const struct {
        RtSketchState state;
        char letter;
        const char *action;
    } letters[] = {
        {RT_SKETCH_SPLASH, 't', "trace"}, {RT_SKETCH_SPLASH, 'm', "make"},
        {RT_SKETCH_RUN, 'q', "end"},      {RT_SKETCH_RUN, 'r', "restart"},
        {RT_SKETCH_RUN, 'h', "hint"},     {RT_SKETCH_CARD, 'q', "end"},
        {RT_SKETCH_CARD, 'r', "restart"}, {RT_SKETCH_CARD, 'n', "next"},
        {RT_SKETCH_REPLAY, 'q', "end"},   {RT_SKETCH_REPLAY, 'r', "restart"},
    };
    if (state == RT_SKETCH_SPLASH && key->kind == RT_KEY_ARROW)
        return "trace";
    for (gsize i = 0; i < G_N_ELEMENTS(letters); i++)
        if (letters[i].state == state && letters[i].letter == key->letter)
            return letters[i].action;
    return NULL;
}

gboolean rt_sketch_panel_take_key(RtSketchPanel *self, const RtKey *key)
{
    if (rt_key_guard_swallows(&self->guard, self->clock()))
        return TRUE;
    if (GTK_IS_ENTRY(rt_sketch_panel_get_home(self))) {
        if (key->kind == RT_KEY_ESCAPE)
            rt_sketch_close_handle(self, FALSE);
        /* An arrow still held from the run must not undo the selection, nor Space erase it. */
        return key->kind == RT_KEY_ESCAPE || key->kind == RT_KEY_SPACE ||
               (key->repeat && key->kind != RT_KEY_ERASE);
    }
    if (self->state == RT_SKETCH_SPLASH && key->letter == 'q') {
        if (!key->repeat)
            gtk_window_close(GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))));
        return TRUE;
    }
    const char *action = action_for(self->state, key);
    if (action && !key->repeat)
        g_action_group_activate_action(G_ACTION_GROUP(self->actions), action, NULL);
    return action || rt_play_view_steer(self->view, key);
}
