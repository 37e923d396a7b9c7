/* The game. With the gallery open, SIGUSR1 renames the chosen map and SIGUSR2 deletes it. It then
 * prints the microseconds until a new tile is drawn, and until the stars are counted again. */
#include "command-line.h"
#include "model/players/star-table.h"
#include "sketch/maps/gallery-tile.h"
#include "sketch/maps/tile-grid.h"

#include <glib-unix.h>

static RtTileGrid *grid;
static gint64 began;
static gint64 drawn_after;
static gint64 counted_after;

static void note(gint64 *after)
{
    if (!began || *after)
        return;
    *after = g_get_monotonic_time() - began;
    if (drawn_after && counted_after)
        g_print("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", drawn_after, counted_after);
}

/* Only a tile that was made after the start shows the result. */
static gboolean drawn(G_GNUC_UNUSED GtkWidget *tile, G_GNUC_UNUSED cairo_t *cr, const gint64 *made)
{
    if (*made > began)
        note(&drawn_after);
    return GDK_EVENT_PROPAGATE;
}

static gboolean realized(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                         const GValue *values, G_GNUC_UNUSED gpointer data)
{
    gpointer widget = g_value_get_object(values);
    const gint64 now = g_get_monotonic_time();
    if (RT_IS_TILE_GRID(widget))
        grid = widget;
    if (RT_IS_GALLERY_TILE(widget))
        g_signal_connect_after(widget, "draw", G_CALLBACK(drawn), g_memdup2(&now, sizeof now));
    return TRUE;
}

static gboolean counted(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                        G_GNUC_UNUSED const GValue *values, G_GNUC_UNUSED gpointer data)
{
    note(&counted_after);
    return TRUE;
}

static void begin(void)
{
    drawn_after = counted_after = 0;
    began = g_get_monotonic_time();
}

static void activate(const char *action)
{
    g_action_group_activate_action(gtk_widget_get_action_group(GTK_WIDGET(grid), "gallery"), action,
                                   NULL);
}

/* The new title is the old one with a letter added. */
static gboolean confirm_rename(G_GNUC_UNUSED gpointer data)
{
    GtkWidget *dialog = gtk_grab_get_current();
    GtkEditable *field = GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(dialog)));
    gtk_editable_insert_text(field, "x", 1, &(int){G_MAXINT16});
    begin();
    gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_OK);
    return G_SOURCE_REMOVE;
}

static gboolean rename_map(G_GNUC_UNUSED gpointer data)
{
    activate("rename");
    g_timeout_add(500, confirm_rename, NULL);
    return G_SOURCE_CONTINUE;
}

static gboolean delete_map(G_GNUC_UNUSED gpointer data)
{
    begin();
    activate("delete");
    return G_SOURCE_CONTINUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_type_class_ref(RT_TYPE_STAR_TABLE);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, realized, NULL,
                               NULL);
    g_signal_add_emission_hook(g_signal_lookup("counted", RT_TYPE_STAR_TABLE), 0, counted, NULL,
                               NULL);
    g_unix_signal_add(SIGUSR1, rename_map, NULL);
    g_unix_signal_add(SIGUSR2, delete_map, NULL);
    return rt_game_main(argv, g_get_monotonic_time);
}
