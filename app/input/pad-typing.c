/* Turns a gamepad's buttons into the keys that work a dialog or a menu. */
#include "input/pad-typing.h"

#include "input/pad.h"

/* The event is marked as sent, so that it is not taken for a sign that the keyboard is in use. */
void rt_pad_typing_type(GtkWidget *widget, guint keyval)
{
    GdkDisplay *display = gtk_widget_get_display(widget);
    g_autofree GdkKeymapKey *places = NULL;
    int count = 0;
    gdk_keymap_get_entries_for_keyval(gdk_keymap_get_for_display(display), keyval, &places, &count);
    for (GdkEventType type = GDK_KEY_PRESS; type <= GDK_KEY_RELEASE; type++) {
        g_autoptr(GdkEvent) event = gdk_event_new(type);
        event->key.window = g_object_ref(gtk_widget_get_window(widget));
        event->key.send_event = TRUE;
        event->key.keyval = keyval;
        event->key.hardware_keycode = (guint16)(count ? places[0].keycode : 0);
        gdk_event_set_device(event, gdk_seat_get_keyboard(gdk_display_get_default_seat(display)));
        gdk_event_put(event);
    }
}

/* A field or a closed dropdown would keep the arrow keys for itself, and a pad could not leave it.
 * So the directions move the focus, except that left and right change a number. */
static gboolean leave_field(GtkWidget *dialog, GtkWidget *focus, guint keyval)
{
    static const GtkDirectionType directions[] = {GTK_DIR_LEFT, GTK_DIR_UP, GTK_DIR_RIGHT,
                                                  GTK_DIR_DOWN};
    if (keyval < GDK_KEY_Left || keyval > GDK_KEY_Down || !focus ||
        !(GTK_IS_ENTRY(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_COMBO_BOX)))
        return FALSE;
    if (GTK_IS_SPIN_BUTTON(focus) && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right))
        rt_pad_typing_type(dialog, keyval == GDK_KEY_Left ? GDK_KEY_Down : GDK_KEY_Up);
    else
        gtk_widget_child_focus(dialog, directions[keyval - GDK_KEY_Left]);
    return TRUE;
}

/* GTK lets no arrow leave a group of radio buttons. A group's list starts with its last button. */
static gboolean leave_radio_group(GtkWidget *dialog, GtkWidget *focus, guint keyval)
{
    if (!GTK_IS_RADIO_BUTTON(focus) || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down))
        return FALSE;
    GSList *group = gtk_radio_button_get_group(GTK_RADIO_BUTTON(focus));
    if (focus != (keyval == GDK_KEY_Down ? group : g_slist_last(group))->data)
        return FALSE;
    g_signal_emit_by_name(dialog, "move-focus",
                          keyval == GDK_KEY_Down ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
    return TRUE;
}

static void send_to_dialog(GtkWidget *dialog, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(dialog));
    GtkWidget *main_button = gtk_window_get_default_widget(GTK_WINDOW(dialog));
    gtk_window_set_focus_visible(GTK_WINDOW(dialog), TRUE);
    if (keyval == RT_PAD_A)
        rt_pad_typing_type(dialog, GTK_IS_TOGGLE_BUTTON(focus) ? GDK_KEY_space : GDK_KEY_Return);
    else if (keyval == RT_PAD_X)
        rt_pad_typing_type(dialog, GDK_KEY_Menu);
    else if (keyval == RT_PAD_START && main_button)
        gtk_widget_activate(main_button);
    else if (keyval == RT_PAD_LEFT_SHOULDER || keyval == RT_PAD_RIGHT_SHOULDER)
        g_signal_emit_by_name(dialog, "move-focus",
                              keyval == RT_PAD_LEFT_SHOULDER ? GTK_DIR_TAB_BACKWARD
                                                             : GTK_DIR_TAB_FORWARD);
    else if (keyval < RT_PAD_A && !leave_field(dialog, focus, keyval) &&
             !leave_radio_group(dialog, focus, keyval))
        rt_pad_typing_type(dialog, keyval);
}

void rt_pad_typing_send(GtkWidget *grab, const RtKey *key)
{
    if (key->released || !gtk_widget_get_realized(grab))
        return;
    if (key->keyval == RT_PAD_B || key->keyval == RT_PAD_SELECT ||
        (key->keyval == RT_PAD_START && !GTK_IS_WINDOW(grab)))
        rt_pad_typing_type(grab, GDK_KEY_Escape);
    else if (GTK_IS_WINDOW(grab))
        send_to_dialog(grab, key->keyval);
    else if (key->keyval <= RT_PAD_A)
        rt_pad_typing_type(grab, key->keyval == RT_PAD_A ? GDK_KEY_Return : key->keyval);
}
