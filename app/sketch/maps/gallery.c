/* The gallery dialog. It shows all the maps, and follows the changes to them. */
#include "sketch/maps/gallery.h"

#include "input/bindings.h"
#include "look/widget-updates.h"
#include "look/zoom.h"
#include "model/players/profiles.h"
#include "model/store/folders.h"
#include "shell/actions.h"
#include "shell/drops.h"
#include "sketch/common/library-notices.h"
#include "sketch/common/result-words.h"
#include "sketch/maps/gallery-actions.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    TITLE_COLUMN,
    STARS_COLUMN
};

enum {
    INDEX_WIDTH = 226
};

struct _RtGallery {
    GtkDialog parent;
    GtkEntry *search;
    GtkMenuButton *random;
    GtkMenuButton *add;
    GtkTreeView *index;
    GtkLabel *total;
    GtkContainer *holder;
    GtkWidget *nothing;
    RtNotices *notices;
    RtTileGrid *grid;
    RtGalleryActions *actions;

    RtSketchGame *game;
    RtStore *store;
    char player[RT_NAME_SIZE];
    RtMapIndex *maps;       /* NULL once the gallery is destroyed */
    gboolean focus_pending; /* focus the grid when the index is next current */
    char *destination;      /* the map or folder to select then, or NULL */
    GPtrArray *sections;    /* the whole catalogue */
    GPtrArray *shown;       /* the sections and maps that match the search */
    RtStarTable *stars;
    gboolean counted;
    gboolean syncing_index; /* the code, not the user, is moving the index's cursor */
};

G_DEFINE_FINAL_TYPE(RtGallery, rt_gallery, GTK_TYPE_DIALOG)

static void sync_index(RtGallery *self)
{
    guint section = 0;
    if (!g_ptr_array_find(self->shown, rt_tile_grid_get_section(self->grid), &section))
        return;
    g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices((int)section, -1);
    self->syncing_index = TRUE;
    gtk_tree_view_set_cursor(self->index, path, NULL, FALSE);
    self->syncing_index = FALSE;
}

static void section_chosen(RtGallery *self)
{
    g_autoptr(GtkTreePath) path = NULL;
    gtk_tree_view_get_cursor(self->index, &path, NULL);
    if (path && !self->syncing_index)
        rt_tile_grid_go_to_section(self->grid, (guint)*gtk_tree_path_get_indices(path));
}

static void fill_index(RtGallery *self)
{
    g_autoptr(GtkListStore) rows = gtk_list_store_new(2, G_TYPE_STRING, G_TYPE_STRING);
    for (guint i = 0; i < self->shown->len; i++) {
        const RtSection *section = self->shown->pdata[i];
        g_autofree char *stars =
            self->counted && section->kind != RT_SECTION_QUICK_PLAY
                ? g_strdup_printf("★ %u/%u",
                                  rt_star_table_count(self->stars, section->entries, self->player),
                                  section->entries->len * RT_MOST_STARS)
                : NULL;
        gtk_list_store_insert_with_values(rows, NULL, -1, TITLE_COLUMN, section->title,
                                          STARS_COLUMN, stars, -1);
    }
    self->syncing_index = TRUE;
    gtk_tree_view_set_model(self->index, GTK_TREE_MODEL(rows));
    self->syncing_index = FALSE;
    sync_index(self);
}

static void counted(RtGallery *self)
{
    self->counted = TRUE;
    g_autofree char *total = rt_result_words_total(
        self->player, rt_star_table_get_total(self->stars, self->player).stars);
    rt_label_printf(self->total, "%s", total);
    rt_tile_grid_show_stars(self->grid, self->stars);
    fill_index(self);
}

static void show_matches(RtGallery *self)
{
    g_clear_pointer(&self->shown, g_ptr_array_unref);
    self->shown = rt_catalogue_search(self->sections, gtk_entry_get_text(self->search));
    rt_tile_grid_show(self->grid, self->shown);
    gtk_widget_set_visible(self->nothing, self->sections->len > 0 && self->shown->len == 0);
    fill_index(self);
}

static const RtMapEntry *current_entry(const RtGallery *self)
{
    RtOpenMap *map = rt_sketch_game_get_map(self->game);
    return map ? rt_open_map_get_entry(map) : NULL;
}

static void go_to_destination(RtGallery *self)
{
    g_autofree char *name = g_steal_pointer(&self->destination);
    self->focus_pending = FALSE;
    if (name && !rt_catalogue_locate(self->shown, name, NULL, NULL))
        gtk_entry_set_text(self->search, "");
    rt_tile_grid_go_to(self->grid, name);
    rt_tile_grid_grab_focus(self->grid);
}

static void show_maps(RtGallery *self)
{
    g_ptr_array_unref(self->sections);
    self->sections =
        rt_catalogue_with_today(rt_map_index_get_sections(self->maps),
                                rt_map_picker_get_today(rt_sketch_game_get_map_picker(self->game)));
    /* List a map that was opened or pasted in the first section, so that the player can keep it. */
    const RtMapEntry *current = current_entry(self);
    if (current && current->kind != RT_MAP_OWN &&
        !rt_catalogue_locate(self->sections, current->name, NULL, NULL))
        g_ptr_array_add(((RtSection *)self->sections->pdata[0])->entries,
                        rt_map_entry_ref(current));
    show_matches(self);
    if (self->focus_pending && rt_map_index_is_current(self->maps))
        go_to_destination(self);
    if (rt_star_table_is_current(self->stars))
        counted(self);
}

static void go_to_once_listed(RtGallery *self, const char *name)
{
    g_free(self->destination);
    self->destination = g_strdup(name);
    self->focus_pending = TRUE;
    if (rt_map_index_is_current(self->maps))
        go_to_destination(self);
}

static void search_changed(RtGallery *self)
{
    self->focus_pending = FALSE;
    const RtMapEntry *entry = rt_tile_grid_get_entry(self->grid);
    g_autofree char *name = entry ? g_strdup(entry->name) : NULL;
    show_matches(self);
    if (*gtk_entry_get_text(self->search) || !name)
        rt_tile_grid_go_to_section(self->grid, 0);
    else
        rt_tile_grid_go_to(self->grid, name);
    if (gtk_widget_get_visible(self->nothing))
        rt_speech_say(self, gtk_label_get_text(GTK_LABEL(self->nothing)));
}

static void undo(RtGallery *self)
{
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), "undo", NULL);
}

static void play(RtGallery *self)
{
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), "play", NULL);
}

static gboolean library_reported(RtGallery *self, const RtLibraryReport *report)
{
    const RtNoticeButton buttons[] = {{_("_Undo"), G_CALLBACK(undo)}, {NULL, NULL}};
    const gboolean deleted = report->task == RT_TASK_DELETE && !report->error;
    rt_library_notices_show(self->notices, rt_sketch_game_get_library(self->game), report,
                            deleted ? buttons : NULL, self);
    go_to_once_listed(self, report->added_maps.first);
    rt_gallery_actions_update(self->actions);
    return TRUE;
}

static void dropped(GtkWindow *window, const char *const *places)
{
    rt_gallery_actions_add(RT_GALLERY(window)->actions, places);
}

/* A letter typed anywhere goes to the search field. Down or Esc returns to the grid. */
static gboolean rt_gallery_key_press(GtkWidget *widget, GdkEventKey *event)
{
    RtGallery *self = RT_GALLERY(widget);
    GtkWindow *window = GTK_WINDOW(widget);
    RtKey key = rt_keys_read(window, event);
    /* In a mirrored list, an earlier place is to the right. */
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL &&
        (key.keyval == GDK_KEY_Left || key.keyval == GDK_KEY_Right))
        key.keyval = key.keyval == GDK_KEY_Left ? GDK_KEY_Right : GDK_KEY_Left;
    const gboolean searching = gtk_widget_is_focus(GTK_WIDGET(self->search));
    if (key.keyval == GDK_KEY_Escape && *gtk_entry_get_text(self->search)) {
        gtk_entry_set_text(self->search, "");
        rt_tile_grid_grab_focus(self->grid);
        return GDK_EVENT_STOP;
    }
    if (searching && key.keyval == GDK_KEY_Down) {
        rt_tile_grid_grab_focus(self->grid);
        return GDK_EVENT_STOP;
    }
    if (!searching && key.plain && g_unichar_isgraph(gdk_keyval_to_unicode(event->keyval))) {
        gtk_entry_grab_focus_without_selecting(self->search);
        gtk_editable_set_position(GTK_EDITABLE(self->search), -1);
    }
    return (searching && key.keyval != GDK_KEY_Escape &&
            gtk_window_propagate_key_event(window, event)) ||
           rt_bindings_send(window, RT_SCOPE_GALLERY, &key) ||
           GTK_WIDGET_CLASS(rt_gallery_parent_class)->key_press_event(widget, event);
}

RtGallery *rt_gallery_new(RtSketchGame *game)
{
    RtGallery *self = g_object_new(RT_TYPE_GALLERY, NULL);
    self->game = game;
    self->store = rt_sketch_game_get_store(game);
    g_strlcpy(self->player, rt_current_player_get_name(rt_sketch_game_get_current_player(game)),
              sizeof self->player);
    g_autofree char *title =
        g_strdup_printf(_("Maps, with %s’s stars"), rt_profiles_title(self->player));
    gtk_window_set_title(GTK_WINDOW(self), title);
    self->grid = rt_tile_grid_new(self->store, self->player);
    gtk_container_add(self->holder, GTK_WIDGET(self->grid));
    self->actions = rt_gallery_actions_new(game, self->grid, self->notices);
    rt_actions_add(self->actions, &(RtAction){"search", G_CALLBACK(gtk_widget_grab_focus)}, 1,
                   self->search);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "gallery", G_ACTION_GROUP(self->actions));
    gtk_menu_button_set_menu_model(self->random,
                                   rt_gallery_actions_get_menu(self->actions, "levels"));
    gtk_menu_button_set_menu_model(self->add, rt_gallery_actions_get_menu(self->actions, "add"));
    self->maps = rt_library_get_index(rt_sketch_game_get_library(game));
    /* Not every file system reports changes, so each opening lists the folder again. */
    rt_map_index_touch(self->maps, RT_MAPS_FOLDER);
    self->sections = g_ptr_array_new();
    self->stars = rt_sketch_game_get_stars(game);
    rt_star_table_start(self->stars);
    show_matches(self);

    g_signal_connect_swapped(self->grid, "moved", G_CALLBACK(sync_index), self);
    g_signal_connect_swapped(self->index, "cursor-changed", G_CALLBACK(section_chosen), self);
    g_signal_connect_swapped(self->index, "row-activated", G_CALLBACK(rt_tile_grid_grab_focus),
                             self->grid);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(play), self);
    g_signal_connect_swapped(rt_sketch_game_get_library(game), "reported",
                             G_CALLBACK(library_reported), self);
    g_signal_connect_swapped(rt_store_trace_file(self->store), "changed", G_CALLBACK(show_maps),
                             self);
    g_signal_connect_swapped(self->maps, "changed", G_CALLBACK(show_maps), self);
    g_signal_connect_swapped(game, "new-day", G_CALLBACK(show_maps), self);
    g_signal_connect_swapped(self->stars, "counted", G_CALLBACK(counted), self);
    rt_drops_accept(GTK_WINDOW(self), dropped);
    g_autoptr(RtMapEntry) next = current_entry(self) ? NULL : rt_sketch_game_find_unfinished(game);
    const RtMapEntry *current = next ? next : current_entry(self);
    go_to_once_listed(self, current ? current->name : NULL);
    return self;
}

static void rt_gallery_destroy(GtkWidget *widget)
{
    RtGallery *self = RT_GALLERY(widget);
    if (self->maps) {
        g_signal_handlers_disconnect_by_data(rt_sketch_game_get_library(self->game), self);
        g_signal_handlers_disconnect_by_data(rt_store_trace_file(self->store), self);
        g_signal_handlers_disconnect_by_data(self->index, self);
        g_signal_handlers_disconnect_by_data(self->grid, self);
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->maps), self);
        g_clear_pointer(&self->destination, g_free);
        g_signal_handlers_disconnect_by_data(self->game, self);
        g_signal_handlers_disconnect_by_data(self->stars, self);
        g_clear_object(&self->actions);
        g_clear_pointer(&self->sections, g_ptr_array_unref);
        g_clear_pointer(&self->shown, g_ptr_array_unref);
    }
    GTK_WIDGET_CLASS(rt_gallery_parent_class)->destroy(widget);
}

static void rt_gallery_class_init(RtGalleryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_gallery_destroy;
    widget_class->key_press_event = rt_gallery_key_press;
    g_type_ensure(RT_TYPE_NOTICES);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, RtGallery, search);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, random);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, add);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, index);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, total);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, holder);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, nothing);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, notices);
}

static void rt_gallery_init(RtGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkCellRenderer *titles = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize",
                                           PANGO_ELLIPSIZE_END, "ypad", 6, "xpad", 6, NULL);
    GtkCellRenderer *stars =
        g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, "scale", 0.85, NULL);
    gtk_tree_view_insert_column_with_attributes(self->index, -1, _("Sections"), titles, "text",
                                                TITLE_COLUMN, NULL);
    gtk_tree_view_insert_column_with_attributes(self->index, -1, _("Stars"), stars, "text",
                                                STARS_COLUMN, NULL);
    GtkWidget *side = gtk_widget_get_parent(gtk_widget_get_parent(GTK_WIDGET(self->index)));
    gtk_widget_set_size_request(side, (int)(INDEX_WIDTH * rt_zoom_text_scale(self)), -1);
    gtk_tree_view_column_set_expand(gtk_tree_view_get_column(self->index, TITLE_COLUMN), TRUE);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_destroy), NULL);
}
