/* Opens an editor window, in the editor that is running if there is one. */
#include "editor/application.h"

#include "editor/view/editor-window.h"
#include "input/key-events.h"
#include "look/theme.h"
#include "model/io/file.h"
#include "model/io/installation.h"
#include "model/store/folders.h"
#include "model/store/preferences.h"
#include "shell/actions.h"
#include "shell/desktop.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

/* The state of this action tells a later launch which preferences file this editor uses. */
#define PREFERENCES_ACTION "preferences-file"

typedef struct {
    const RtArguments *arguments;
    GtkApplication *application;
    RtFileGroup *preferences;
    RtEditorShared shared;
} Editor;

static void quit(const Editor *editor)
{
    for (const GList *window = gtk_application_get_windows(editor->application); window;
         window = window->next)
        rt_close_window(window->data);
}

static void terminate(const Editor *editor)
{
    for (const GList *window = gtk_application_get_windows(editor->application); window;
         window = window->next)
        if (RT_IS_EDITOR_WINDOW(window->data))
            rt_open_file_keep_draft(rt_editor_window_get_file(window->data));
    rt_queue_finish(editor->shared.queue);
}

/* Opens a window. `request` holds the data folder, an absolute path or a map's name, and whether to
 * start with an empty sheet that will replace that file. */
static void edit(G_GNUC_UNUSED GSimpleAction *action, GVariant *request, gpointer data)
{
    Editor *editor = data;
    const char *folder = NULL;
    const char *path = NULL;
    gboolean fresh = FALSE;
    g_variant_get(request, "(^&ay^&ayb)", &folder, &path, &fresh);
    g_autoptr(RtMapEntry) named = g_path_is_absolute(path) ? NULL : rt_map_entry_new(path, NULL);
    g_autoptr(RtPattern) copy = named ? rt_map_entry_load(named, folder, NULL, NULL) : NULL;
    if (!g_path_is_absolute(folder) || (!g_path_is_absolute(path) && !copy))
        return;
    /* A failure is ignored here, because the first save will report it. */
    g_autofree char *trace = g_build_filename(folder, RT_TRACE_FILE, NULL);
    (void)rt_file_make_folder_for(trace);
    RtEditorWindow *window = copy ? NULL : rt_editor_window_find(editor->application, path, fresh);
    if (!window)
        window = rt_editor_window_new(editor->application, &editor->shared, folder,
                                      fresh || copy ? NULL : path);
    if (copy)
        rt_open_file_load_copy(rt_editor_window_get_file(window), copy, named->title);
    gtk_window_present(GTK_WINDOW(window));
}

/* GApplication expects this handler, but each launch has already opened its window by "edit". */
static void activate(void)
{
}

static void start_up(GtkApplication *application, Editor *editor)
{
    static const RtAction actions[] = {{"quit", G_CALLBACK(quit)}};
    static const GActionEntry requests[] = {
        {.name = "edit", .activate = edit, .parameter_type = "(ayayb)"}};
    g_autofree char *preferences = rt_folders_preferences(editor->arguments->data_dir);
    editor->shared.queue = rt_queue_new();
    editor->preferences = rt_preferences_open(editor->shared.queue, preferences);
    editor->shared.preferences = rt_file_group_get(editor->preferences, 0);
    rt_actions_add(application, actions, G_N_ELEMENTS(actions), editor);
    g_action_map_add_action_entries(G_ACTION_MAP(application), requests, G_N_ELEMENTS(requests),
                                    editor);
    g_autoptr(GSimpleAction) preferences_action = g_simple_action_new_stateful(
        PREFERENCES_ACTION, NULL, g_variant_new_bytestring(preferences));
    g_simple_action_set_enabled(preferences_action, FALSE);
    g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(preferences_action));
    rt_key_events_watch();
    rt_theme_install(application, editor->shared.preferences);
    rt_desktop_label_windows();
    rt_desktop_follow_direction();
    rt_desktop_on_termination(G_CALLBACK(terminate), editor);
}

/* Each preferences file gets its own editor. The first has the plain D-Bus name. */
static char *choose_id(GDBusConnection *bus, const char *data_dir)
{
    g_autoptr(GVariant) reply =
        bus ? g_dbus_connection_call_sync(
                  bus, RT_EDITOR_ID, "/org/rolltrace/Editor", "org.gtk.Actions", "Describe",
                  g_variant_new("(s)", PREFERENCES_ACTION), G_VARIANT_TYPE("((bgav))"),
                  G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL)
            : NULL;
    g_autoptr(GVariantIter) states = NULL;
    g_autoptr(GVariant) used = NULL;
    if (reply)
        g_variant_get(reply, "((b&gav))", NULL, NULL, &states);
    g_autofree char *wanted = rt_folders_preferences(data_dir);
    if (!states || !g_variant_iter_next(states, "v", &used) ||
        rt_file_same(g_variant_get_bytestring(used), wanted))
        return g_strdup(RT_EDITOR_ID);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, wanted, -1);
    return g_strdup_printf("%s.for_%.16s", RT_EDITOR_ID, sum);
}

int rt_editor_application_run(const RtArguments *arguments, gboolean fresh, RtClock clock)
{
    g_autoptr(GError) error = NULL;
    const gboolean named = arguments->map && rt_map_argument_is_name(arguments->map);
    g_autoptr(RtMapEntry) entry = named ? rt_cli_find_map(arguments, &error) : NULL;
    if (named && !entry)
        return rt_cli_bad_file(error);
    rt_desktop_identify(RT_EDITOR_ID, _("Roll & Trace Editor"));
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    g_autofree char *id = choose_id(bus, arguments->data_dir);
    g_autoptr(GApplication) application =
        g_object_new(GTK_TYPE_APPLICATION, "application-id", id, NULL);
    Editor editor = {arguments, GTK_APPLICATION(application), .shared = {.clock = clock}};
    g_signal_connect(application, "startup", G_CALLBACK(start_up), &editor);
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);

    if (!g_application_register(application, NULL, &error))
        return rt_cli_bad_file(error);
    g_autofree char *folder = rt_folders_data(arguments->data_dir);
    g_autofree char *path = entry            ? g_strdup(entry->name)
                            : arguments->map ? g_canonicalize_filename(arguments->map, NULL)
                                             : rt_folders_file(arguments->data_dir, RT_TRACE_FILE);
    g_action_group_activate_action(G_ACTION_GROUP(application), "edit",
                                   g_variant_new("(^ay^ayb)", folder, path, fresh));
    const int status = g_application_run(application, 0, NULL);
    if (editor.shared.queue && rt_queue_free(editor.shared.queue))
        rt_file_group_free(editor.preferences);
    return status;
}
