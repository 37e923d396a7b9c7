/* A menu bar whose menus are built after the window's first paint.
 *
 * GtkApplicationWindow's own bar arrives late enough to cost a second layout. It would also make
 * accelerators of the single keys that the menus show, which repeat and steal typed letters. */
#include "shell/menu-bar.h"

#define MODEL_KEY "rt-menu-model"

static void fill_menu(GtkMenuItem *item)
{
    g_autoptr(GMenuModel) model = g_object_steal_data(G_OBJECT(item), MODEL_KEY);
    if (model)
        gtk_menu_shell_bind_model(GTK_MENU_SHELL(gtk_menu_item_get_submenu(item)), model, NULL,
                                  TRUE);
}

static gboolean fill_menus(gpointer bar)
{
    g_autoptr(GList) items = gtk_container_get_children(bar);
    for (const GList *item = items; item; item = item->next)
        fill_menu(item->data);
    return G_SOURCE_REMOVE;
}

static gboolean first_drawn(GtkWidget *bar)
{
    g_signal_handlers_disconnect_by_func(bar, first_drawn, NULL);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, fill_menus, g_object_ref(bar), g_object_unref);
    return GDK_EVENT_PROPAGATE;
}

/* A key or a click can come sooner, and a menu must not open empty. */
static gboolean hurry(GtkWidget *bar, const GdkEvent *event)
{
    if (event->type == GDK_KEY_PRESS || event->type == GDK_BUTTON_PRESS)
        fill_menus(bar);
    return GDK_EVENT_PROPAGATE;
}

void rt_menu_bar_add(GtkBox *box, GMenuModel *model)
{
    GtkWidget *bar = gtk_menu_bar_new();
    for (int i = 0; i < g_menu_model_get_n_items(model); i++) {
        g_autofree char *label = NULL;
        g_menu_model_get_item_attribute(model, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        GtkWidget *item = gtk_menu_item_new_with_mnemonic(label);
        gtk_menu_item_set_submenu(GTK_MENU_ITEM(item), gtk_menu_new());
        g_object_set_data_full(G_OBJECT(item), MODEL_KEY,
                               g_menu_model_get_item_link(model, i, G_MENU_LINK_SUBMENU),
                               g_object_unref);
        gtk_container_add(GTK_CONTAINER(bar), item);
    }
    g_signal_connect(bar, "draw", G_CALLBACK(first_drawn), NULL);
    g_signal_connect(bar, "event", G_CALLBACK(hurry), NULL);
    g_signal_connect_object(gtk_widget_get_toplevel(GTK_WIDGET(box)), "event", G_CALLBACK(hurry),
                            bar, G_CONNECT_SWAPPED);
    gtk_widget_show_all(bar);
    gtk_box_pack_start(box, bar, FALSE, FALSE, 0);
    gtk_box_reorder_child(box, bar, 0);
}
