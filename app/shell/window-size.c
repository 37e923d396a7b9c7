/* Remembers a window's size between runs, and keeps it within the screen. */
#include "shell/window-size.h"

#include "look/zoom.h"
#include "model/store/preferences.h"

#define SIZE_KEY "rt-restored-size"

enum {
    /* A window's size leaves out its frame, for which not every window manager makes room. */
    FRAME_WIDTH = 12,
    FRAME_HEIGHT = 40,
};

static gboolean record_size(GtkWindow *window, G_GNUC_UNUSED GdkEvent *event, GtkRequisition *size)
{
    const GdkWindowState state = gdk_window_get_state(gtk_widget_get_window(GTK_WIDGET(window)));
    if (!(state & (GDK_WINDOW_STATE_MAXIMIZED | GDK_WINDOW_STATE_FULLSCREEN)))
        gtk_window_get_size(window, &size->width, &size->height);
    return GDK_EVENT_PROPAGATE;
}

void rt_window_size_restore(GtkWindow *window, RtSyncedFile *preferences, const char *prefix,
                            int width, int height)
{
    g_autofree char *width_key = g_strconcat(prefix, "-width", NULL);
    g_autofree char *height_key = g_strconcat(prefix, "-height", NULL);
    g_autofree char *maximized_key = g_strconcat(prefix, "-maximized", NULL);
    GdkRectangle widest = {0};
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
    for (int i = 0; i < gdk_display_get_n_monitors(display); i++) {
        GdkRectangle area;
        gdk_monitor_get_workarea(gdk_display_get_monitor(display, i), &area);
        if (area.width > widest.width)
            widest = area;
    }
    /* Large print needs a larger window, and gets the whole screen if that is still too little. */
    const double scale = rt_zoom_text_scale(window);
    const gboolean fills_screen =
        scale > 1 && (width * scale > widest.width || height * scale > widest.height);
    width = (int)(width * scale);
    height = (int)(height * scale);
    g_autofree char *maximized =
        rt_preferences_get(preferences, maximized_key, fills_screen ? "true" : "false");
    GtkRequisition *size = g_new(GtkRequisition, 1);
    size->width = rt_preferences_get_int(preferences, width_key, 1, G_MAXINT16, width);
    size->height = rt_preferences_get_int(preferences, height_key, 1, G_MAXINT16, height);
    gtk_window_set_default_size(
        window, widest.width ? MIN(size->width, widest.width - FRAME_WIDTH) : size->width,
        widest.height ? MIN(size->height, widest.height - FRAME_HEIGHT) : size->height);
    if (g_str_equal(maximized, "true"))
        gtk_window_maximize(window);
    g_object_set_data_full(G_OBJECT(window), SIZE_KEY, size, g_free);
    g_signal_connect(window, "configure-event", G_CALLBACK(record_size), size);
}

void rt_window_size_save(GtkWindow *window, RtSyncedFile *preferences, const char *prefix)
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

void rt_window_size_fit_screen(GtkWindow *dialog)
{
    GdkWindow *parent = gtk_widget_get_window(GTK_WIDGET(gtk_window_get_transient_for(dialog)));
    if (!parent)
        return;
    GdkRectangle area;
    gdk_monitor_get_workarea(
        gdk_display_get_monitor_at_window(gdk_window_get_display(parent), parent), &area);
    GtkRequisition size;
    gtk_window_get_size(dialog, &size.width, &size.height);
    const GtkRequisition most = {area.width - FRAME_WIDTH, area.height - FRAME_HEIGHT};
    if (size.width > most.width || size.height > most.height)
        gtk_window_resize(dialog, MIN(size.width, most.width), MIN(size.height, most.height));
}
