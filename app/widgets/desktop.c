/* How both programs present themselves to the desktop, and end when it asks. */
#include "widgets/desktop.h"

#include <glib-unix.h>
#include <stdlib.h>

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
