/* Receives the files or links that are dropped on a window. */
#include "shell/drops.h"

#include "model/map/code.h"

typedef struct {
    GtkWindow *window;
    RtDropFunc dropped;
    GStrv items;
} Drop;

static gboolean deliver_drop(gpointer data)
{
    Drop *drop = data;
    if (*drop->items && gtk_widget_get_visible(GTK_WIDGET(drop->window)))
        drop->dropped(drop->window, (const char *const *)drop->items);
    g_object_unref(drop->window);
    g_strfreev(drop->items);
    g_free(drop);
    return G_SOURCE_REMOVE;
}

/* The callback runs when idle, so that the other program's drag ends before any dialog opens. */
static void receive_drop(GtkWindow *window, G_GNUC_UNUSED GdkDragContext *context,
                         G_GNUC_UNUSED int x, G_GNUC_UNUSED int y, GtkSelectionData *data,
                         G_GNUC_UNUSED guint info, G_GNUC_UNUSED guint time, gpointer dropped)
{
    g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (char **uri = uris; uri && *uri; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        const char *item = rt_text_is_code(*uri) ? *uri : g_file_peek_path(file);
        if (item)
            g_strv_builder_add(items, item);
    }
    const Drop drop = {g_object_ref(window), (RtDropFunc)dropped, g_strv_builder_end(items)};
    g_idle_add(deliver_drop, g_memdup2(&drop, sizeof drop));
}

void rt_drops_accept(GtkWindow *window, RtDropFunc dropped)
{
    gtk_drag_dest_set(GTK_WIDGET(window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(GTK_WIDGET(window));
    g_signal_connect(window, "drag-data-received", G_CALLBACK(receive_drop), (gpointer)dropped);
}
