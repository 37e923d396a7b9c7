/* The Open Recent menu. It is filled when it opens, so that start-up need not read the list. */
#include "editor/view/files/recent-files.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* Marks our entries. A group name is not used, as GTK drops one whose address ends in a zero. */
#define APPLICATION "rolltrace-editor"

enum {
    MAX_ITEMS = 10
};

static void add_recent(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    const GtkRecentData data = {
        .mime_type = (char *)"text/plain",
        .app_name = (char *)APPLICATION,
        .app_exec = (char *)APPLICATION " %f",
    };
    /* GTK does not create the folder for its list, and only warns if it is missing. */
    if (uri && g_mkdir_with_parents(g_get_user_data_dir(), 0700) == 0)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

/* The editor opens trace.txt by default, so merely loading it does not make it recent. */
static void loaded(RtOpenFile *file, const RtLoadReport *report)
{
    if (report->from_file && !rt_open_file_is_trace(file))
        add_recent(rt_open_file_get_path(file));
}

static void saved(G_GNUC_UNUSED RtOpenFile *file, const RtSaveReport *report)
{
    if (report->is_open_file)
        add_recent(report->path);
}

static int latest_first(gconstpointer a, gconstpointer b)
{
    const time_t first = gtk_recent_info_get_modified((GtkRecentInfo *)a);
    const time_t second = gtk_recent_info_get_modified((GtkRecentInfo *)b);
    return (first < second) - (first > second);
}

static void fill_menu(GSimpleAction *action, GVariant *opening, gpointer data)
{
    GMenu *menu = data;
    if (g_variant_get_boolean(opening)) {
        g_menu_remove_all(menu);
        GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                                   latest_first);
        for (const GList *info = items;
             info && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MAX_ITEMS; info = info->next) {
            if (!gtk_recent_info_has_application(info->data, APPLICATION) ||
                !gtk_recent_info_exists(info->data))
                continue;
            g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info->data));
            g_string_replace(label, "_", "__", 0);
            g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
            g_menu_item_set_action_and_target(item, "win.open-recent", "s",
                                              gtk_recent_info_get_uri(info->data));
            g_menu_append_item(menu, item);
        }
        g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
        if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
            g_menu_append(menu, _("No recent maps"), "win.none");
    }
    g_simple_action_set_state(action, opening);
}

void rt_recent_files_add(RtOpenFile *file, GMenu *menu, GActionMap *actions)
{
    static const GActionEntry recent = {
        .name = "recent", .state = "false", .change_state = fill_menu};
    g_action_map_add_action_entries(actions, &recent, 1, menu);
    g_signal_connect(file, "loaded", G_CALLBACK(loaded), NULL);
    g_signal_connect(file, "saved", G_CALLBACK(saved), NULL);
}
