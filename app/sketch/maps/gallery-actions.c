/* The "gallery" actions, and their menus. */
#include "sketch/maps/gallery-actions.h"

#include "model/map/title.h"
#include "model/store/folders.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/images.h"
#include "shell/menu-bar.h"
#include "sketch/common/library-notices.h"
#include "sketch/common/opening.h"
#include "sketch/common/sending.h"
#include "sketch/maps/calendar-dialog.h"
#include "sketch/maps/naming-dialog.h"

#include <glib/gi18n.h>

#define FOLDER_KEY "rt-folder"

struct _RtGalleryActions {
    GSimpleActionGroup parent;
    RtSketchGame *game;
    RtLibrary *library;
    RtStore *store;
    RtTileGrid *grid;
    RtNotices *notices;
    GtkBuilder *menus;
    GtkWidget *popup; /* the last one shown, or NULL */
};

G_DEFINE_FINAL_TYPE(RtGalleryActions, rt_gallery_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static const RtMapEntry *selected_entry(const RtGalleryActions *self)
{
    return rt_tile_grid_get_entry(self->grid);
}

static const RtSection *selected_section(const RtGalleryActions *self)
{
    return rt_tile_grid_get_section(self->grid);
}

/* The window is closed later, not destroyed now, because the clicked button is still in use. */
static void close_gallery(const RtGalleryActions *self)
{
    rt_close_window(gtk_widget_get_toplevel(GTK_WIDGET(self->grid)));
}

static void play_entry(gpointer data, const RtMapEntry *entry)
{
    const RtGalleryActions *self = data;
    rt_sketch_game_play(self->game, entry);
    close_gallery(self);
}

static void play(RtGalleryActions *self)
{
    play_entry(self, selected_entry(self));
}

static void play_level(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer self)
{
    g_autoptr(RtMapEntry) entry =
        rt_map_picker_pick_random(rt_sketch_game_get_map_picker(RT_GALLERY_ACTIONS(self)->game),
                                  rt_level_from_id(g_variant_get_string(id, NULL)));
    play_entry(self, entry);
}

static void paste(RtGalleryActions *self)
{
    rt_opening_paste(self->notices, play_entry, self);
}

static void calendar_answered(RtGalleryActions *self, int response)
{
    if (response == GTK_RESPONSE_OK)
        close_gallery(self);
}

static void show_calendar(RtGalleryActions *self)
{
    RtCalendarDialog *dialog = rt_calendar_dialog_new(self->game);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(calendar_answered), self);
    rt_dialog_present_once(dialog, self->grid);
}

static RtOpenMap *open_map(const RtGalleryActions *self)
{
    g_autoptr(GError) error = NULL;
    RtOpenMap *map = rt_open_map_new(self->store, selected_entry(self), NULL, &error);
    if (!map)
        rt_notices_show(self->notices, RT_LIBRARY_TOPIC, error->message, RT_NOTICE_PLAIN, NULL,
                        NULL);
    return map;
}

static void copy(RtGalleryActions *self)
{
    g_autoptr(RtOpenMap) map = open_map(self);
    if (!map)
        return;
    rt_sending_copy(self->grid, rt_sketch_game_get_store(self->game), map, NULL);
    rt_notices_show(self->notices, RT_LIBRARY_TOPIC,
                    _("Copied. Paste it into a message to a friend."), RT_NOTICE_NEWS, NULL, NULL);
}

static void keep(RtGalleryActions *self)
{
    g_autoptr(RtOpenMap) map = open_map(self);
    if (map)
        rt_library_keep(self->library, selected_entry(self), rt_open_map_get_pattern(map));
}

static void edit(RtGalleryActions *self)
{
    rt_sending_edit(self->store, self->notices, selected_entry(self));
}

static void duplicate(RtGalleryActions *self)
{
    rt_library_duplicate(self->library, selected_entry(self));
}

static void rename_map(RtGalleryActions *self)
{
    rt_dialog_present(rt_naming_dialog_new_rename(self->library, selected_entry(self)->name,
                                                  selected_entry(self)->title),
                      self->grid);
}

static void rename_collection(RtGalleryActions *self)
{
    rt_dialog_present(rt_naming_dialog_new_rename(self->library, selected_section(self)->folder,
                                                  selected_section(self)->title),
                      self->grid);
}

static void move(RtGalleryActions *self)
{
    rt_dialog_present(rt_naming_dialog_new_move(self->library, selected_entry(self)), self->grid);
}

static void move_earlier(RtGalleryActions *self)
{
    rt_library_reorder(self->library, selected_entry(self)->name, selected_entry(self)->name, -1);
}

static void move_later(RtGalleryActions *self)
{
    rt_library_reorder(self->library, selected_entry(self)->name, selected_entry(self)->name, 1);
}

static void map_dropped(RtGalleryActions *self, const char *name, const char *target)
{
    rt_library_reorder(self->library, name, target, 0);
}

static void delete_map(RtGalleryActions *self)
{
    rt_library_delete(self->library, selected_entry(self)->name);
}

static void delete_collection(RtGalleryActions *self)
{
    rt_library_delete(self->library, selected_section(self)->folder);
}

static void undo(RtGalleryActions *self)
{
    rt_library_undo(self->library);
    rt_gallery_actions_update(self);
}

void rt_gallery_actions_add(RtGalleryActions *self, const char *const *locations)
{
    if (g_path_is_absolute(*locations) && !locations[1] && rt_path_is_image(*locations)) {
        rt_opening_trace(*locations, self->notices, play_entry, self);
        return;
    }
    if (g_path_is_absolute(*locations)) {
        rt_library_add(self->library, locations, RT_ADD_ASK);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(RtMapEntry) entry = rt_map_entry_new(*locations, &error);
    if (entry)
        play_entry(self, entry);
    else
        rt_notices_show(self->notices, "map", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

static void files_chosen(GtkDialog *chooser, int response, RtGalleryActions *self)
{
    g_auto(GStrv) paths = rt_dialog_get_all_chosen(chooser, response);
    if (paths)
        rt_gallery_actions_add(self, (const char *const *)paths);
}

static void add_files(RtGalleryActions *self)
{
    g_signal_connect_object(rt_opening_choose(self->grid, RT_CHOOSE_SEVERAL), "response",
                            G_CALLBACK(files_chosen), self, 0);
}

static void add_folder(RtGalleryActions *self)
{
    g_signal_connect_object(rt_opening_choose(self->grid, RT_CHOOSE_FOLDER), "response",
                            G_CALLBACK(files_chosen), self, 0);
}

static void add_deleted(RtGalleryActions *self)
{
    g_autofree char *folder =
        g_build_filename(rt_store_get_folder(self->store), RT_DELETED_FOLDER, NULL);
    const RtFileQuestion question = {_("Bring Back Deleted Maps"), folder, NULL,
                                     rt_dialog_map_filter(), RT_CHOOSE_SEVERAL};
    g_signal_connect_object(rt_dialog_choose_file(self->grid, question), "response",
                            G_CALLBACK(files_chosen), self, 0);
}

static void export_chosen(GtkDialog *chooser, int response, RtGalleryActions *self)
{
    g_autofree char *path = rt_dialog_get_chosen(chooser, response);
    if (path)
        rt_library_export(self->library, g_object_get_data(G_OBJECT(chooser), FOLDER_KEY), path);
}

static void export_section(RtGalleryActions *self)
{
    g_autofree char *title = rt_title_make_valid(selected_section(self)->title);
    g_autofree char *name = g_strconcat(title, RT_PACK_ENDING, NULL);
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Packs of maps"));
    gtk_file_filter_add_pattern(filter, "*" RT_PACK_ENDING);
    GtkDialog *chooser = rt_dialog_choose_file(
        self->grid, (RtFileQuestion){_("Export as a Pack"), NULL, name, filter, RT_CHOOSE_ONE});
    g_object_set_data_full(G_OBJECT(chooser), FOLDER_KEY, g_strdup(selected_section(self)->folder),
                           g_free);
    g_signal_connect_object(chooser, "response", G_CALLBACK(export_chosen), self, 0);
}

GMenuModel *rt_gallery_actions_get_menu(RtGalleryActions *self, const char *id)
{
    GMenu *menu = G_MENU(gtk_builder_get_object(self->menus, id));
    rt_menu_name_keys(menu, RT_SCOPE_GALLERY);
    return G_MENU_MODEL(menu);
}

static void pop_up(RtGalleryActions *self, const char *id, GtkWidget *anchor)
{
    if (self->popup)
        gtk_widget_destroy(self->popup);
    self->popup = gtk_menu_new_from_model(rt_gallery_actions_get_menu(self, id));
    GtkMenu *menu = GTK_MENU(self->popup);
    gtk_menu_attach_to_widget(menu, GTK_WIDGET(self->grid), NULL);
    g_autoptr(GdkEvent) event = gtk_get_current_event();
    if (event && gdk_event_get_button(event, &(guint){0})) {
        gtk_menu_popup_at_pointer(menu, event);
        return;
    }
    gtk_menu_popup_at_widget(menu, anchor, GDK_GRAVITY_CENTER, GDK_GRAVITY_NORTH_WEST, event);
    /* A menu does not open while another program has the pointer or the keyboard. */
    if (gtk_widget_get_visible(self->popup))
        gtk_menu_shell_select_first(GTK_MENU_SHELL(menu), TRUE);
}

static void show_map_menu(RtGalleryActions *self)
{
    pop_up(self, "map", rt_tile_grid_get_tile(self->grid));
}

static void show_section_menu(RtGalleryActions *self, GtkWidget *anchor)
{
    pop_up(self, "collection", anchor);
}

void rt_gallery_actions_update(RtGalleryActions *self)
{
    static const char *const for_any_map[] = {"play", "edit", "copy", "duplicate", "menu"};
    static const char *const for_own_map[] = {"rename", "move", "earlier", "later", "delete"};
    const RtMapEntry *entry = selected_entry(self);
    const gboolean in_collection = entry && selected_section(self)->kind == RT_SECTION_COLLECTION;
    for (gsize i = 0; i < G_N_ELEMENTS(for_any_map); i++)
        rt_actions_enable(self, for_any_map[i], entry != NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(for_own_map); i++)
        rt_actions_enable(self, for_own_map[i], entry && entry->kind == RT_MAP_OWN);
    rt_actions_enable(self, "keep", entry && !rt_library_has(self->library, entry));
    rt_actions_enable(self, "export", entry && selected_section(self)->folder);
    rt_actions_enable(self, "rename-collection", in_collection);
    rt_actions_enable(self, "delete-collection", in_collection);
    g_autofree char *deleted =
        g_build_filename(rt_store_get_folder(self->store), RT_DELETED_FOLDER, NULL);
    rt_actions_enable(self, "add-deleted", g_file_test(deleted, G_FILE_TEST_IS_DIR));
    rt_actions_enable(self, "undo", rt_library_can_undo(self->library));
}

RtGalleryActions *rt_gallery_actions_new(RtSketchGame *game, RtTileGrid *grid, RtNotices *notices)
{
    RtGalleryActions *self = g_object_new(RT_TYPE_GALLERY_ACTIONS, NULL);
    self->game = game;
    self->library = rt_sketch_game_get_library(game);
    self->store = rt_sketch_game_get_store(game);
    self->grid = grid;
    self->notices = notices;
    g_signal_connect_swapped(grid, "moved", G_CALLBACK(rt_gallery_actions_update), self);
    g_signal_connect_swapped(grid, "activated", G_CALLBACK(play), self);
    g_signal_connect_swapped(grid, "dropped", G_CALLBACK(map_dropped), self);
    g_signal_connect_swapped(grid, "menu", G_CALLBACK(show_map_menu), self);
    g_signal_connect_swapped(grid, "export", G_CALLBACK(export_section), self);
    g_signal_connect_swapped(grid, "section-menu", G_CALLBACK(show_section_menu), self);
    return self;
}

static void rt_gallery_actions_finalize(GObject *object)
{
    g_object_unref(RT_GALLERY_ACTIONS(object)->menus);
    G_OBJECT_CLASS(rt_gallery_actions_parent_class)->finalize(object);
}

static void rt_gallery_actions_class_init(RtGalleryActionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_gallery_actions_finalize;
}

static void rt_gallery_actions_init(RtGalleryActions *self)
{
    static const RtAction actions[] = {
        {"play", G_CALLBACK(play)},
        {"paste", G_CALLBACK(paste)},
        {"calendar", G_CALLBACK(show_calendar)},
        {"copy", G_CALLBACK(copy)},
        {"keep", G_CALLBACK(keep)},
        {"edit", G_CALLBACK(edit)},
        {"duplicate", G_CALLBACK(duplicate)},
        {"rename", G_CALLBACK(rename_map)},
        {"rename-collection", G_CALLBACK(rename_collection)},
        {"move", G_CALLBACK(move)},
        {"earlier", G_CALLBACK(move_earlier)},
        {"later", G_CALLBACK(move_later)},
        {"delete", G_CALLBACK(delete_map)},
        {"delete-collection", G_CALLBACK(delete_collection)},
        {"undo", G_CALLBACK(undo)},
        {"add", G_CALLBACK(add_files)},
        {"add-folder", G_CALLBACK(add_folder)},
        {"add-deleted", G_CALLBACK(add_deleted)},
        {"export", G_CALLBACK(export_section)},
        {"menu", G_CALLBACK(show_map_menu)},
    };
    static const GActionEntry level = {
        .name = "level", .activate = play_level, .parameter_type = "s"};
    rt_actions_add(self, actions, G_N_ELEMENTS(actions), self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &level, 1, self);
    self->menus = gtk_builder_new_from_resource("/org/rolltrace/gallery-menus.ui");
}
