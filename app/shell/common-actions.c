/* The window actions that both programs have: data folder, full screen, help and about. */
#include "shell/common-actions.h"

#include "input/key-names.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/focus.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

#define SHORTCUTS_KEY "rt-shortcuts"

typedef struct {
    GtkWindow *window;
    const char *prefix;
    RtScope scopes;
    char *data_folder;
    RtNotices *notices;
} Common;

static void copy_folder(const Common *common)
{
    g_autofree char *name = g_filename_display_name(common->data_folder);
    gtk_clipboard_set_text(
        gtk_widget_get_clipboard(GTK_WIDGET(common->window), GDK_SELECTION_CLIPBOARD), name, -1);
}

/* Without a file manager, GIO passes the folder to the portal and always reports success. */
static void open_data_folder(Common *common)
{
    g_autoptr(GAppInfo) manager = g_app_info_get_default_for_type("inode/directory", FALSE);
    g_autofree char *uri = g_filename_to_uri(common->data_folder, NULL, NULL);
    if (manager && gtk_show_uri_on_window(common->window, uri, gtk_get_current_event_time(), NULL))
        return;
    const RtNoticeButton buttons[] = {{_("Copy the _Path"), G_CALLBACK(copy_folder)}, {NULL, NULL}};
    g_autofree char *name = g_filename_display_name(common->data_folder);
    g_autofree char *text =
        g_strdup_printf(_("No file manager could be started. The data folder is %s"), name);
    rt_notices_show(common->notices, "folder", text, RT_NOTICE_PLAIN, buttons, common);
}

static void toggle_fullscreen(const Common *common)
{
    if (gdk_window_get_state(gtk_widget_get_window(GTK_WIDGET(common->window))) &
        GDK_WINDOW_STATE_FULLSCREEN)
        gtk_window_unfullscreen(common->window);
    else
        gtk_window_fullscreen(common->window);
}

/* Orca would add "not selected" to each paragraph of the help, if it took it for a list's item. */
static void make_paragraph(GtkWidget *row, G_GNUC_UNUSED gpointer nothing)
{
    atk_object_set_role(gtk_widget_get_accessible(row), ATK_ROLE_LABEL);
    rt_speech_name(row, gtk_label_get_text(GTK_LABEL(gtk_bin_get_child(GTK_BIN(row)))));
}

static GObject *build_page(const Common *common, const char *page)
{
    g_autofree char *resource = g_strdup_printf("/org/rolltrace/%s-%s.ui", common->prefix, page);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(resource);
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    for (const GSList *object = objects; object; object = object->next) {
        if (GTK_IS_LIST_BOX(object->data))
            gtk_container_foreach(object->data, make_paragraph, NULL);
        if (!GTK_IS_SHORTCUTS_SHORTCUT(object->data))
            continue;
        g_autofree char *keys =
            rt_key_names_accelerators(gtk_widget_get_name(object->data), common->scopes);
        g_warn_if_fail(keys);
        g_object_set(object->data, "accelerator", keys, NULL);
    }
    return gtk_builder_get_object(builder, "window"); /* GTK owns every toplevel */
}

static void show_help(const Common *common)
{
    rt_dialog_present_once(build_page(common, "help"), common->window);
}

/* The window is made once and then only hidden, because a destroyed GtkShortcutsWindow leaves parts
 * behind that log critical warnings at the next change of theme. */
static void show_shortcuts(const Common *common)
{
    GObject *application = G_OBJECT(gtk_window_get_application(common->window));
    GObject *shortcuts = g_object_get_data(application, SHORTCUTS_KEY);
    if (!shortcuts) {
        shortcuts = build_page(common, "shortcuts");
        g_signal_connect(shortcuts, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
        g_object_set_data(application, SHORTCUTS_KEY, shortcuts);
    }
    rt_dialog_present(shortcuts, common->window);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(shortcuts), FALSE);
    /* It arranges its columns, and so grows, only after it has been placed. */
    gtk_window_set_position(GTK_WINDOW(shortcuts), GTK_WIN_POS_CENTER_ALWAYS);
}

static void show_about(const Common *common)
{
    g_autofree char *copyright = g_strconcat("© ", _("The Roll & Trace contributors"), NULL);
    rt_dialog_present_once(g_object_new(GTK_TYPE_ABOUT_DIALOG, "version", RT_VERSION, "comments",
                                        _("Craps and Speed-Sketch, side by side"), "copyright",
                                        copyright, "license-type", GTK_LICENSE_MIT_X11, NULL),
                           common->window);
}

static void free_common(gpointer common)
{
    g_free(((Common *)common)->data_folder);
    g_free(common);
}

void rt_common_actions_add(GtkApplicationWindow *window, const char *prefix, RtScope scopes,
                           const char *data_folder, RtNotices *notices)
{
    static const RtAction actions[] = {
        {"open-data-folder", G_CALLBACK(open_data_folder)},
        {"fullscreen", G_CALLBACK(toggle_fullscreen)},
        {"help", G_CALLBACK(show_help)},
        {"shortcuts", G_CALLBACK(show_shortcuts)},
        {"about", G_CALLBACK(show_about)},
    };
    Common *common = g_new(Common, 1);
    *common = (Common){GTK_WINDOW(window), prefix, scopes, g_strdup(data_folder), notices};
    g_object_set_data_full(G_OBJECT(window), "rt-common-actions", common, free_common);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), common);
    rt_actions_add(window, &(RtAction){"return", G_CALLBACK(rt_focus_reset)}, 1, window);
}
