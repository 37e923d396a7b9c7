/* Dragging one tile of the gallery onto another. */
#include "sketch/maps/tile-drag.h"

#define TILE_KEY "rt-tile-drag"

enum {
    SCROLL_ZONE = 40, /* in pixels, as is the step */
    SCROLL_STEP = 14,
};

typedef struct {
    char *name;
    RtTileDropFunc dropped;
    gpointer data;
} Tile;

/* Returns the tile that is being dragged, if it may be dropped on this one. */
static const Tile *find_dragged(GdkDragContext *context, const Tile *target)
{
    GtkWidget *source = gtk_drag_get_source_widget(context);
    const Tile *tile = source ? g_object_get_data(G_OBJECT(source), TILE_KEY) : NULL;
    g_autofree char *from = tile ? g_path_get_dirname(tile->name) : NULL;
    g_autofree char *to = g_path_get_dirname(target->name);
    return g_strcmp0(from, to) == 0 ? tile : NULL;
}

static void scroll_near_edge(GtkWidget *button, int y)
{
    GtkWidget *window = gtk_widget_get_ancestor(button, GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window));
    gtk_widget_translate_coordinates(button, window, 0, y, &(int){0}, &y);
    const int way = (y > gtk_widget_get_allocated_height(window) - SCROLL_ZONE) - (y < SCROLL_ZONE);
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + way * SCROLL_STEP);
}

static gboolean dragged_over(GtkWidget *button, GdkDragContext *context, G_GNUC_UNUSED int x, int y,
                             guint time, const Tile *tile)
{
    if (!find_dragged(context, tile))
        return FALSE;
    gtk_drag_highlight(button);
    gdk_drag_status(context, GDK_ACTION_MOVE, time);
    scroll_near_edge(button, y);
    return TRUE;
}

static gboolean dropped_on(G_GNUC_UNUSED GtkWidget *button, GdkDragContext *context,
                           G_GNUC_UNUSED int x, G_GNUC_UNUSED int y, guint time, const Tile *tile)
{
    const Tile *dragged = find_dragged(context, tile);
    if (!dragged)
        return FALSE;
    if (dragged != tile)
        tile->dropped(tile->data, dragged->name, tile->name);
    gtk_drag_finish(context, TRUE, FALSE, time);
    return TRUE;
}

static void show_tile_under_pointer(GtkWidget *button, GdkDragContext *context)
{
    const int width = gtk_widget_get_allocated_width(button) / 2;
    const int height = gtk_widget_get_allocated_height(button) / 2;
    cairo_surface_t *icon = gdk_window_create_similar_surface(
        gtk_widget_get_window(button), CAIRO_CONTENT_COLOR_ALPHA, width, height);
    cairo_t *cr = cairo_create(icon);
    cairo_scale(cr, 0.5, 0.5);
    gtk_widget_draw(button, cr);
    cairo_destroy(cr);
    gtk_drag_set_icon_surface(context, icon);
    cairo_surface_destroy(icon);
}

static void free_tile(gpointer tile)
{
    g_free(((Tile *)tile)->name);
    g_free(tile);
}

void rt_tile_drag_add(GtkWidget *button, const char *name, RtTileDropFunc dropped, gpointer data)
{
    const GtkTargetEntry target = {(char *)"application/x-rolltrace-tile", GTK_TARGET_SAME_APP, 0};
    Tile *tile = g_memdup2(&(Tile){g_strdup(name), dropped, data}, sizeof(Tile));
    g_object_set_data_full(G_OBJECT(button), TILE_KEY, tile, free_tile);
    gtk_drag_source_set(button, GDK_BUTTON1_MASK, &target, 1, GDK_ACTION_MOVE);
    gtk_drag_dest_set(button, 0, &target, 1, GDK_ACTION_MOVE);
    g_signal_connect(button, "drag-begin", G_CALLBACK(show_tile_under_pointer), NULL);
    g_signal_connect(button, "drag-motion", G_CALLBACK(dragged_over), tile);
    g_signal_connect(button, "drag-leave", G_CALLBACK(gtk_drag_unhighlight), NULL);
    g_signal_connect(button, "drag-drop", G_CALLBACK(dropped_on), tile);
}
