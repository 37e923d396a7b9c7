/* Takes the files or links that are dropped on a window. */
#include "shell/drops.h"

#include "model/map/code.h"

typedef struct {
    GtkWindow *window;
    RtDropFunc dropped;
    GStrv places;
} Drop;

static gboolean deliver_drop(gpointer data)
{
    Drop *drop = data;
    if (*drop->places && gtk_widget_get_visible(GTK_WIDGET(drop->window)))
        drop->dropped(drop->window, (const char *const *)drop->places);
    g_object_unref(drop->window);
    g_strfreev(drop->places);
    g_free(drop);
    return G_SOURCE_REMOVE;
}

/* Handled a moment later, so that the other program's drag ends before any question is asked. */
static void receive_drop(GtkWindow *window, G_GNUC_UNUSED GdkDragContext *context,
                         G_GNUC_UNUSED int x, G_GNUC_UNUSED int y, GtkSelectionData *data,
                         G_GNUC_UNUSED guint info, G_GNUC_UNUSED guint time, gpointer dropped)
{
    g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
    g_autoptr(GStrvBuilder) places = g_strv_builder_new();
    for (char **uri = uris; uri && *uri; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        const char *place = rt_code_is_meant(*uri) ? *uri : g_file_peek_path(file);
        if (place)
            g_strv_builder_add(places, place);
    }
    const Drop drop = {g_object_ref(window), (RtDropFunc)dropped, g_strv_builder_end(places)};
    g_idle_add(deliver_drop, g_memdup2(&drop, sizeof drop));
}

void rt_drops_accept(GtkWindow *window, RtDropFunc dropped)
{
    gtk_drag_dest_set(GTK_WIDGET(window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(GTK_WIDGET(window));
    g_signal_connect(window, "drag-data-received", G_CALLBACK(receive_drop), (gpointer)dropped);
}
