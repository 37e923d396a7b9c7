/* The Open Recent menu. It is filled when it opens, so that start-up need not read the list. */
#include "editor/view/editor-window-private.h"

#include <glib/gi18n.h>

#define GROUP "rolltrace"
enum {
    MOST_ITEMS = 10
};

void rt_editor_note_recent(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    const GtkRecentData data = {
        .mime_type = (char *)"text/plain",
        .app_name = (char *)"rolltrace-editor",
        .app_exec = (char *)"rolltrace-editor %f",
        .groups = (char *[]){(char *)GROUP, NULL},
    };
    /* GTK warns rather than make the folder that it keeps the list in. */
    if (uri && g_mkdir_with_parents(g_get_user_data_dir(), 0700) == 0)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int latest_first(gconstpointer a, gconstpointer b)
{
    const time_t first = gtk_recent_info_get_modified((GtkRecentInfo *)a);
    const time_t second = gtk_recent_info_get_modified((GtkRecentInfo *)b);
    return (first < second) - (first > second);
}

static void fill_menu(GSimpleAction *action, GVariant *opening, gpointer data)
{
    GMenu *menu = RT_EDITOR_WINDOW(data)->recent;
    if (g_variant_get_boolean(opening)) {
        g_menu_remove_all(menu);
        GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                                   latest_first);
        for (const GList *info = items;
             info && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_ITEMS; info = info->next) {
            if (!gtk_recent_info_has_group(info->data, GROUP) ||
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

static void open_recent(G_GNUC_UNUSED GSimpleAction *action, GVariant *uri, gpointer window)
{
    g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
    if (path)
        rt_editor_open_any(window, path);
}

void rt_editor_add_recent_actions(RtEditorWindow *self)
{
    static const GActionEntry entries[] = {
        {.name = "recent", .state = "false", .change_state = fill_menu},
        {.name = "open-recent", .parameter_type = "s", .activate = open_recent},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
