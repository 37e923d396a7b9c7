/* A menu bar that builds each menu when it first opens.
 *
 * GtkApplicationWindow's own bar is added late, which costs a second layout. It would also turn the
 * single keys shown in the menus into accelerators, which repeat and intercept typed letters. */
#include "shell/menu-bar.h"

#include "input/key-names.h"

#define MODEL_KEY "rt-menu-model"

/* Prefers a key that works anywhere to one that works only on the board or the sheet. */
static char *key_of(GMenuItem *item, RtScope scopes)
{
    const char *action = NULL;
    if (!g_menu_item_get_attribute(item, G_MENU_ATTRIBUTE_ACTION, "&s", &action))
        return NULL;
    g_autoptr(GVariant) target =
        g_menu_item_get_attribute_value(item, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *command = g_action_print_detailed_name(action, target);
    char *anywhere = rt_key_names_accelerator(command, scopes & (RT_SCOPE_GAME | RT_SCOPE_EDITOR));
    return anywhere ? anywhere : rt_key_names_accelerator(command, scopes);
}

void rt_menu_name_keys(GMenu *menu, RtScope scopes)
{
    for (int i = 0; i < g_menu_model_get_n_items(G_MENU_MODEL(menu)); i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(G_MENU_MODEL(menu), i);
        for (GMenuModel *linked; g_menu_link_iter_get_next(links, NULL, &linked);
             g_object_unref(linked))
            rt_menu_name_keys(G_MENU(linked), scopes);
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(G_MENU_MODEL(menu), i);
        g_autofree char *key = key_of(item, scopes);
        if (key) {
            g_menu_item_set_attribute(item, "accel", "s", key);
            g_menu_remove(menu, i);
            g_menu_insert_item(menu, i, item);
        }
    }
}

static void fill_menu(GtkMenuShell *menu, gpointer scopes)
{
    g_autoptr(GMenuModel) model = g_object_steal_data(G_OBJECT(menu), MODEL_KEY);
    if (!model)
        return;
    rt_menu_name_keys(G_MENU(model), GPOINTER_TO_UINT(scopes));
    gtk_menu_shell_bind_model(menu, model, NULL, TRUE);
}

void rt_menu_bar_add(GtkBox *box, GMenuModel *model, RtScope scopes)
{
    GtkWidget *bar = gtk_menu_bar_new();
    for (int i = 0; i < g_menu_model_get_n_items(model); i++) {
        g_autofree char *label = NULL;
        g_menu_model_get_item_attribute(model, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        GtkWidget *item = gtk_menu_item_new_with_mnemonic(label);
        GtkWidget *menu = gtk_menu_new();
        gtk_menu_item_set_submenu(GTK_MENU_ITEM(item), menu);
        g_object_set_data_full(G_OBJECT(menu), MODEL_KEY,
                               g_menu_model_get_item_link(model, i, G_MENU_LINK_SUBMENU),
                               g_object_unref);
        g_signal_connect(menu, "show", G_CALLBACK(fill_menu), GUINT_TO_POINTER(scopes));
        gtk_container_add(GTK_CONTAINER(bar), item);
    }
    /* GTK can close an open menu only while the bar is still in its window. */
    g_signal_connect(bar, "unmap", G_CALLBACK(gtk_menu_shell_cancel), NULL);
    gtk_widget_show_all(bar);
    gtk_box_pack_start(box, bar, FALSE, FALSE, 0);
    gtk_box_reorder_child(box, bar, 0);
}
