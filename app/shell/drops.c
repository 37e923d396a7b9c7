/* Takes a file that is dropped on a window. */
#include "shell/drops.h"

typedef struct {
    GtkWindow *window;
    RtPathFunc dropped;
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
        g_idle_add(deliver_drop, g_memdup2(&(Drop){g_object_ref(window), (RtPathFunc)dropped, path},
                                           sizeof(Drop)));
}

void rt_drops_accept(GtkWindow *window, RtPathFunc dropped)
{
    gtk_drag_dest_set(GTK_WIDGET(window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(GTK_WIDGET(window));
    g_signal_connect(window, "drag-data-received", G_CALLBACK(receive_drop), (gpointer)dropped);
}
