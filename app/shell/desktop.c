/* How both programs present themselves to the desktop, and end when it asks. */
#include "shell/desktop.h"

#include "shell/first-paint.h"
#include "shell/lean-theme.h"

#include <glib-unix.h>
#include <stdlib.h>

enum {
    RAISING_MS = 300
};

void rt_desktop_identify(const char *id, const char *name)
{
    g_set_prgname(id);
    g_set_application_name(name);
    rt_lean_theme_prepare();
}

void rt_desktop_name_windows(void)
{
    gdk_set_program_class(g_get_prgname());
}

/* The theme's icon is an SVG, and loading that would bring in a whole library. Naming the type
 * spares reading the MIME database too. */
static void set_icon(GtkWindow *window)
{
    g_autofree char *path = g_strdup_printf("/org/rolltrace/icons/%s.png", g_get_prgname());
    g_autoptr(GBytes) png = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
    if (loader && gdk_pixbuf_loader_write_bytes(loader, png, NULL) &&
        gdk_pixbuf_loader_close(loader, NULL)) {
        gtk_window_set_icon(window, gdk_pixbuf_loader_get_pixbuf(loader));
        gtk_window_set_default_icon(gdk_pixbuf_loader_get_pixbuf(loader));
    }
}

typedef struct {
    void (*save)(gpointer data);
    gpointer data;
} Termination;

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
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        /* What nohup or a shell has set to be ignored stays so. */
        struct sigaction inherited;
        if (sigaction(endings[i], NULL, &inherited) != 0 || inherited.sa_handler != SIG_IGN)
            g_unix_signal_add_full(G_PRIORITY_DEFAULT, endings[i], terminate,
                                   g_memdup2(&termination, sizeof termination), g_free);
    }
}

gboolean rt_desktop_launch(const char *const *argv, const char *name, GError **error)
{
    g_autoptr(GString) command = g_string_new(NULL);
    for (; *argv; argv++) {
        g_autofree char *quoted = g_shell_quote(*argv);
        g_string_append_printf(command, "%s%s", command->len ? " " : "", quoted);
    }
    g_string_replace(command, "%", "%%", 0);
    g_autoptr(GAppInfo) program = g_app_info_create_from_commandline(
        command->str, name, G_APP_INFO_CREATE_SUPPORTS_STARTUP_NOTIFICATION, error);
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gdk_display_get_default());
    gdk_app_launch_context_set_timestamp(context, gtk_get_current_event_time());
    return program && g_app_info_launch(program, NULL, G_APP_LAUNCH_CONTEXT(context), error);
}

static gboolean show_anew(gpointer window)
{
    if (gtk_window_get_application(window) && !gtk_window_is_active(window) &&
        !gtk_window_group_get_current_grab(gtk_window_get_group(window))) {
        gtk_widget_hide(window);
        gtk_widget_show(window);
    }
    return G_SOURCE_REMOVE;
}

/* A Wayland compositor raises a window only for a token, which a launch from a terminal lacks. It
 * does put a new window in front, so one that has stayed behind is shown anew. */
void rt_desktop_raise(GtkWindow *window)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(window)) &&
        g_str_equal(G_OBJECT_TYPE_NAME(gdk_display_get_default()), "GdkWaylandDisplay"))
        g_timeout_add_full(G_PRIORITY_DEFAULT, RAISING_MS, show_anew, g_object_ref(window),
                           g_object_unref);
    if (!gtk_widget_get_realized(GTK_WIDGET(window)))
        rt_first_paint_then(window, G_CALLBACK(set_icon));
    gtk_window_present(window);
}
