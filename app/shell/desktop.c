/* Desktop integration for both programs: names, icon, termination signals and launching. */
#include "shell/desktop.h"

#include <glib-unix.h>
#include <stdlib.h>

void rt_desktop_identify(const char *id, const char *name)
{
    g_set_prgname(id);
    g_set_application_name(name);
}

/* Uses a built-in PNG, because the icon theme's copy is missing until the programs are installed,
 * and is an SVG, which needs a large library to load. */
void rt_desktop_label_windows(void)
{
    g_autofree char *path = g_strdup_printf("/org/rolltrace/icons/%s.png", g_get_prgname());
    g_autoptr(GdkPixbuf) icon = gdk_pixbuf_new_from_resource(path, NULL);
    if (icon)
        gtk_window_set_default_icon(icon);
    gdk_set_program_class(g_get_prgname());
}

/* GTK stays left to right in a language for which the program has no translation. */
void rt_desktop_follow_direction(void)
{
    static const GUnicodeScript right_to_left[] = {G_UNICODE_SCRIPT_ARABIC, G_UNICODE_SCRIPT_HEBREW,
                                                   G_UNICODE_SCRIPT_THAANA};
    const PangoScript *scripts =
        pango_language_get_scripts(pango_language_from_string(g_get_language_names()[0]), NULL);
    for (gsize i = 0; scripts && i < G_N_ELEMENTS(right_to_left); i++)
        if ((GUnicodeScript)scripts[0] == right_to_left[i])
            gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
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
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    const Termination termination = {(void (*)(gpointer))save, data};
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        /* A signal that nohup or a shell has set to be ignored stays ignored. */
        struct sigaction inherited;
        if (sigaction(signals[i], NULL, &inherited) != 0 || inherited.sa_handler != SIG_IGN)
            g_unix_signal_add_full(G_PRIORITY_DEFAULT, signals[i], terminate,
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
