/* Opens an editor window, in the editor that is running if there is one. */
#include "editor/application.h"

#include "editor/view/editor-window.h"
#include "input/repeats.h"
#include "model/store/folders.h"
#include "model/store/preferences.h"
#include "shell/actions.h"
#include "shell/desktop.h"
#include "shell/installation.h"
#include "shell/theme.h"

#include <glib/gi18n.h>

typedef struct {
    const RtArguments *arguments;
    GtkApplication *application;
    RtEditorCommons commons;
} Editor;

static void quit(const Editor *editor)
{
    for (const GList *window = gtk_application_get_windows(editor->application); window;
         window = window->next)
        gtk_window_close(window->data);
}

static void terminate(const Editor *editor)
{
    for (const GList *window = gtk_application_get_windows(editor->application); window;
         window = window->next)
        if (RT_IS_EDITOR_WINDOW(window->data))
            rt_editor_window_keep_draft(window->data);
    rt_queue_drain(editor->commons.queue);
}

/* The parameter is the data folder, the file, and whether a new sheet is to replace it. */
static void edit(G_GNUC_UNUSED GSimpleAction *action, GVariant *request, gpointer data)
{
    const Editor *editor = data;
    const char *folder = NULL;
    const char *path = NULL;
    gboolean fresh = FALSE;
    g_variant_get(request, "(^&ay^&ayb)", &folder, &path, &fresh);
    if (!g_path_is_absolute(folder) || !g_path_is_absolute(path))
        return;
    /* If this fails, the first save says why. */
    (void)g_mkdir_with_parents(folder, 0777);
    RtEditorWindow *window = rt_editor_window_find(editor->application, path, fresh);
    if (!window)
        window = rt_editor_window_new(editor->application, &editor->commons, folder,
                                      fresh ? NULL : path);
    gtk_window_present(GTK_WINDOW(window));
}

/* Every launch has sent "edit" by now, so there is nothing left to do. */
static void activate(void)
{
}

static void start_up(GtkApplication *application, Editor *editor)
{
    static const RtAction actions[] = {{"quit", G_CALLBACK(quit)}};
    static const GActionEntry requests[] = {
        {.name = "edit", .activate = edit, .parameter_type = "(ayayb)"}};
    g_autofree char *preferences = rt_folders_preferences(editor->arguments->data_dir);
    editor->commons.queue = rt_queue_new();
    editor->commons.preferences =
        rt_synced_file_new(editor->commons.queue, preferences, &rt_preferences_format);
    rt_actions_add(application, actions, G_N_ELEMENTS(actions), editor);
    g_action_map_add_action_entries(G_ACTION_MAP(application), requests, G_N_ELEMENTS(requests),
                                    editor);
    rt_repeats_watch();
    rt_theme_install(application, editor->commons.preferences);
    rt_desktop_on_termination(G_CALLBACK(terminate), editor);

    rt_desktop_furnish(application);
}

int rt_editor_application_run(const RtArguments *arguments, gboolean fresh, RtClock clock)
{
    rt_desktop_identify(RT_EDITOR_ID, _("Roll & Trace Editor"));
    g_autoptr(GApplication) application =
        g_object_new(GTK_TYPE_APPLICATION, "application-id", RT_EDITOR_ID, NULL);
    Editor editor = {arguments, GTK_APPLICATION(application), {.clock = clock}};
    g_signal_connect(application, "startup", G_CALLBACK(start_up), &editor);
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);

    g_autoptr(GError) error = NULL;
    if (!g_application_register(application, NULL, &error))
        return rt_cli_bad_file(error);
    g_autofree char *folder = rt_folders_data(arguments->data_dir);
    g_autofree char *path = arguments->map ? g_canonicalize_filename(arguments->map, NULL)
                                           : rt_folders_file(arguments->data_dir, RT_TRACE_FILE);
    g_action_group_activate_action(G_ACTION_GROUP(application), "edit",
                                   g_variant_new("(^ay^ayb)", folder, path, fresh));
    const int status = g_application_run(application, 0, NULL);
    g_clear_pointer(&editor.commons.queue, rt_queue_free);
    g_clear_object(&editor.commons.preferences);
    return status;
}
