/* What both programs' windows need from the desktop. */
#include "widgets/desktop.h"

#include "model/store/preferences.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#define SIZE_KEY "rt-restored-size"

void rt_desktop_identify(const char *id, const char *name)
{
    g_set_prgname(id);
    g_set_application_name(name);
    /* Pango starts reading the fonts on a thread now, while GTK is busy with its theme. */
    pango_cairo_font_map_get_default();
}

void rt_desktop_furnish(GtkApplication *application, const RtAccelerator *accelerators, gsize count)
{
    const char *id = g_application_get_application_id(G_APPLICATION(application));
    gdk_set_program_class(id); /* no sooner, for GTK sets its own as it starts */

    /* A PNG: the theme's icon is an SVG, and loading that would bring in a whole library. */
    g_autofree char *icon_path = g_strdup_printf("/org/rolltrace/icons/%s.png", id);
    g_autoptr(GdkPixbuf) icon = gdk_pixbuf_new_from_resource(icon_path, NULL);
    if (icon)
        gtk_window_set_default_icon(icon);

    static const RtAccelerator common[] = {{"win.help", {"F1"}},
                                           {"win.shortcuts", {"<Control>question"}},
                                           {"win.fullscreen", {"F11"}},
                                           {"app.quit", {"<Control>q"}}};
    for (gsize i = 0; i < count + G_N_ELEMENTS(common); i++) {
        const RtAccelerator *accelerator = i < count ? &accelerators[i] : &common[i - count];
        gtk_application_set_accels_for_action(application, accelerator->action, accelerator->keys);
    }
}

typedef struct {
    void (*save)(gpointer data);
    gpointer data;
} Termination;

/* Exiting here works even while a dialog waits in a loop of its own. */
static gboolean terminate(gpointer data)
{
    const Termination *termination = data;
    termination->save(termination->data);
    exit(EXIT_SUCCESS);
}

void rt_desktop_on_termination(GCallback save, gpointer data)
{
    static const int endings[] = {SIGTERM, SIGINT, SIGHUP};
    const Termination termination = {(void (*)(gpointer))save, data};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
        g_unix_signal_add_full(G_PRIORITY_DEFAULT, endings[i], terminate,
                               g_memdup2(&termination, sizeof termination), g_free);
}

static gboolean note_size(GtkWindow *window, G_GNUC_UNUSED GdkEvent *event, GtkRequisition *size)
{
    const GdkWindowState state = gdk_window_get_state(gtk_widget_get_window(GTK_WIDGET(window)));
    if (!(state & (GDK_WINDOW_STATE_MAXIMIZED | GDK_WINDOW_STATE_FULLSCREEN)))
        gtk_window_get_size(window, &size->width, &size->height);
    return GDK_EVENT_PROPAGATE;
}

void rt_desktop_restore_size(GtkWindow *window, RtLedger *preferences, const char *prefix,
                             int width, int height)
{
    g_autofree char *width_key = g_strconcat(prefix, "-width", NULL);
    g_autofree char *height_key = g_strconcat(prefix, "-height", NULL);
    g_autofree char *maximized_key = g_strconcat(prefix, "-maximized", NULL);
    GdkRectangle room = {0};
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
    for (int i = 0; i < gdk_display_get_n_monitors(display); i++) {
        GdkRectangle area;
        gdk_monitor_get_workarea(gdk_display_get_monitor(display, i), &area);
        if (area.width > room.width)
            room = area;
    }
    GtkRequisition *size = g_new(GtkRequisition, 1);
    size->width = rt_preferences_get_int(preferences, width_key, 1, G_MAXINT16, width);
    size->height = rt_preferences_get_int(preferences, height_key, 1, G_MAXINT16, height);
    gtk_window_set_default_size(window, room.width ? MIN(size->width, room.width) : size->width,
                                room.height ? MIN(size->height, room.height) : size->height);
    if (rt_preferences_is(preferences, maximized_key, "true"))
        gtk_window_maximize(window);
    g_object_set_data_full(G_OBJECT(window), SIZE_KEY, size, g_free);
    g_signal_connect(window, "configure-event", G_CALLBACK(note_size), size);
}

void rt_desktop_save_size(GtkWindow *window, RtLedger *preferences, const char *prefix)
{
    g_autofree char *width_key = g_strconcat(prefix, "-width", NULL);
    g_autofree char *height_key = g_strconcat(prefix, "-height", NULL);
    g_autofree char *maximized_key = g_strconcat(prefix, "-maximized", NULL);
    const GtkRequisition *size = g_object_get_data(G_OBJECT(window), SIZE_KEY);
    rt_preferences_set_int(preferences, width_key, size->width);
    rt_preferences_set_int(preferences, height_key, size->height);
    rt_preferences_set(preferences, maximized_key,
                       gtk_window_is_maximized(window) ? "true" : "false");
}

void rt_desktop_present(gpointer dialog, gpointer over)
{
    g_object_set(dialog, "transient-for", gtk_widget_get_toplevel(over), "modal", TRUE,
                 "destroy-with-parent", TRUE, "window-position", GTK_WIN_POS_CENTER_ON_PARENT,
                 NULL);
    gtk_window_present(dialog);
}

int rt_desktop_ask(GtkWindow *parent, const char *question, const char *detail,
                   const char *const *answers)
{
    GtkWidget *dialog = gtk_message_dialog_new(parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION,
                                               GTK_BUTTONS_NONE, "%s", question);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", detail);
    int last = 0;
    for (int i = 0; answers[i]; last = i++)
        gtk_dialog_add_button(GTK_DIALOG(dialog), answers[i], i);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), last);
    const int answer = gtk_dialog_run(GTK_DIALOG(dialog));
    gtk_widget_destroy(dialog);
    return MAX(answer, 0);
}

GtkFileFilter *rt_desktop_map_filter(void)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Maps"));
    gtk_file_filter_add_mime_type(filter, "text/plain");
    gtk_file_filter_add_pattern(filter, "*.txt");
    return filter;
}

char *rt_desktop_choose_file(GtkWindow *parent, RtFileQuestion question)
{
    g_autoptr(GtkFileChooserNative) dialog = gtk_file_chooser_native_new(
        question.title, parent,
        question.new_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, TRUE);
    gtk_file_chooser_add_filter(chooser, question.filter);
    if (question.folder)
        gtk_file_chooser_set_current_folder(chooser, question.folder);
    if (question.new_name)
        gtk_file_chooser_set_current_name(chooser, question.new_name);
    return gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) == GTK_RESPONSE_ACCEPT
               ? gtk_file_chooser_get_filename(chooser)
               : NULL;
}

typedef struct {
    GtkWindow *window;
    RtDropFunc dropped;
    char *path;
} Drop;

static gboolean deliver_drop(gpointer data)
{
    Drop *drop = data;
    if (gtk_window_get_application(drop->window))
        drop->dropped(drop->window, drop->path);
    g_object_unref(drop->window);
    g_free(drop->path);
    g_free(drop);
    return G_SOURCE_REMOVE;
}

/* Handled a moment later, so that the other program's drag ends before any question is asked. */
static void receive_drop(GtkWindow *window, G_GNUC_UNUSED GdkDragContext *context,
                         G_GNUC_UNUSED int x, G_GNUC_UNUSED int y, GtkSelectionData *data,
                         G_GNUC_UNUSED guint info, G_GNUC_UNUSED guint time, gpointer dropped)
{
    g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
    g_autoptr(GFile) file = uris && uris[0] ? g_file_new_for_uri(uris[0]) : NULL;
    char *path = file ? g_file_get_path(file) : NULL;
    if (path)
        g_idle_add(deliver_drop, g_memdup2(&(Drop){g_object_ref(window), (RtDropFunc)dropped, path},
                                           sizeof(Drop)));
}

void rt_desktop_accept_drops(GtkWindow *window, RtDropFunc dropped)
{
    gtk_drag_dest_set(GTK_WIDGET(window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(GTK_WIDGET(window));
    g_signal_connect(window, "drag-data-received", G_CALLBACK(receive_drop), (gpointer)dropped);
}
