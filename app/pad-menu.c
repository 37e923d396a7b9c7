/* Builds the gamepad's menu from what the window shows at that moment. */
#include "pad-menu.h"

#include "craps/casino/bet-spot.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#define MENU_KEY "rt-pad-menu"

/* The control may have been hidden or disabled while the menu was open. */
static void use_control(GtkWidget *control)
{
    if (!gtk_widget_is_drawable(control) || !gtk_widget_is_sensitive(control))
        return;
    if (RT_IS_PLAYER_COMBO(control))
        rt_player_combo_open(RT_PLAYER_COMBO(control));
    else
        gtk_button_clicked(GTK_BUTTON(control));
}

/* Two buttons with one label and one action get one item. Those of notices have no action. */
static void add_item(GtkContainer *menu, GtkWidget *control, const char *label)
{
    const char *action =
        GTK_IS_ACTIONABLE(control) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(control)) : NULL;
    g_autoptr(GList) items = gtk_container_get_children(menu);
    for (const GList *other = items; action && other; other = other->next)
        if (g_str_equal(gtk_widget_get_name(other->data), action) &&
            g_str_equal(gtk_menu_item_get_label(other->data), label))
            return;
    GtkWidget *item = g_object_new(GTK_TYPE_MENU_ITEM, "label", label, "name", action, NULL);
    g_signal_connect_object(item, "activate", G_CALLBACK(use_control), control, G_CONNECT_SWAPPED);
    gtk_container_add(menu, item);
}

/* The casino table's spots, chips and seats have gamepad buttons of their own. */
static gboolean has_own_buttons(GtkWidget *button)
{
    return RT_IS_BET_SPOT(button) ||
           (GTK_IS_TOGGLE_BUTTON(button) &&
            gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));
}

static void add_controls(GtkWidget *widget, gpointer menu)
{
    if (!gtk_widget_is_drawable(widget) || !gtk_widget_is_sensitive(widget) ||
        has_own_buttons(widget))
        return;
    if (RT_IS_PLAYER_COMBO(widget)) {
        g_autofree char *label = rt_player_combo_describe(RT_PLAYER_COMBO(widget));
        add_item(menu, widget, label);
    } else if (GTK_IS_BUTTON(widget)) {
        add_item(menu, widget, rt_speech_get_name(widget));
    } else if (GTK_IS_CONTAINER(widget)) {
        gtk_container_foreach(GTK_CONTAINER(widget), add_controls, menu);
    }
}

static void add_menus(GtkContainer *menu, GtkWidget *window)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/rolltrace/game-menus.ui");
    GMenuModel *bar = G_MENU_MODEL(gtk_builder_get_object(builder, "menubar"));
    for (int i = 0; i < g_menu_model_get_n_items(bar); i++) {
        g_autofree char *label = NULL;
        g_autoptr(GMenuModel) items = g_menu_model_get_item_link(bar, i, G_MENU_LINK_SUBMENU);
        g_menu_model_get_item_attribute(bar, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        GtkWidget *item = gtk_menu_item_new_with_mnemonic(label);
        gtk_container_add(menu, item);
        gtk_menu_item_set_submenu(GTK_MENU_ITEM(item), gtk_menu_new_from_model(items));
    }
    gtk_menu_attach_to_widget(GTK_MENU(menu), window, NULL);
}

/* A menu is destroyed only when the next one opens, because GTK closes it before its item acts. */
void rt_pad_menu_open(GtkWindow *window)
{
    GtkWidget *body = gtk_bin_get_child(GTK_BIN(window));
    GtkWidget *last = g_object_get_data(G_OBJECT(window), MENU_KEY);
    if (last)
        gtk_widget_destroy(last);
    GtkWidget *menu = gtk_menu_new();
    g_object_set_data(G_OBJECT(window), MENU_KEY, menu);
    add_controls(body, menu);
    gtk_container_add(GTK_CONTAINER(menu), gtk_separator_menu_item_new());
    add_menus(GTK_CONTAINER(menu), body);
    gtk_widget_show_all(menu);
    gtk_menu_popup_at_widget(GTK_MENU(menu), body, GDK_GRAVITY_CENTER, GDK_GRAVITY_CENTER, NULL);
    gtk_menu_shell_select_first(GTK_MENU_SHELL(menu), TRUE);
}
