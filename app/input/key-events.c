/* Sees every key event before GTK does, to detect auto-repeat (a press with no release before it)
 * and to realize the focused widget so that GTK does not drop the key. */
#include "input/key-events.h"

#define KEYS_KEY "rt-keys"

/* This is longer than the delay before a held key first repeats. */
enum {
    LONGEST_PAUSE_MS = 1000
};

/* IBus and Fcitx set this bit on an event that they send back, so it has been seen here before. */
#define FROM_INPUT_METHOD GDK_MODIFIER_RESERVED_25_MASK

/* The latest press of one key. */
typedef struct {
    gconstpointer window; /* only compared, because the window may have been destroyed */
    guint32 time;
    gboolean repeat;
    gboolean released;
    gboolean focus_lost; /* so the release may have gone to another program */
    gboolean superseded; /* another key was pressed since, and only the latest key repeats */
} Press;

static void mark_superseded(G_GNUC_UNUSED gpointer keycode, gpointer press,
                            G_GNUC_UNUSED gpointer data)
{
    ((Press *)press)->superseded = TRUE;
}

static void note_key(GHashTable *presses, const GdkEventKey *event)
{
    Press *last = g_hash_table_lookup(presses, GUINT_TO_POINTER(event->hardware_keycode));
    if (event->type == GDK_KEY_RELEASE) {
        if (last)
            last->released = TRUE;
        return;
    }
    Press press = {.window = event->window, .time = event->time};
    /* An Enter that closes a dialog goes on repeating in the window behind it. */
    if (last && !last->released)
        press.repeat = last->window == press.window
                           ? !last->focus_lost
                           : !last->superseded && press.time - last->time < LONGEST_PAUSE_MS;
    if (!event->is_modifier)
        g_hash_table_foreach(presses, mark_superseded, NULL);
    g_hash_table_insert(presses, GUINT_TO_POINTER(event->hardware_keycode),
                        g_memdup2(&press, sizeof press));
}

static void mark_focus_lost(G_GNUC_UNUSED gpointer keycode, gpointer press,
                            G_GNUC_UNUSED gpointer data)
{
    ((Press *)press)->focus_lost = TRUE;
}

/* GTK's own search and location fields take the focus a frame before they are realized, and GTK
 * drops a key that comes in between. */
static void realize_focus(GdkEvent *event)
{
    GtkWidget *window = gtk_get_event_widget(event);
    GtkWidget *focus = GTK_IS_WINDOW(window) ? gtk_window_get_focus(GTK_WINDOW(window)) : NULL;
    if (focus)
        gtk_widget_realize(focus);
}

static void handle_event(GdkEvent *event, gpointer presses)
{
    if ((event->type == GDK_KEY_PRESS || event->type == GDK_KEY_RELEASE) &&
        !(event->key.state & FROM_INPUT_METHOD)) {
        note_key(presses, &event->key);
        realize_focus(event);
    } else if (event->type == GDK_FOCUS_CHANGE && !event->focus_change.in) {
        g_hash_table_foreach(presses, mark_focus_lost, NULL);
    }
    gtk_main_do_event(event);
}

void rt_key_events_watch(void)
{
    GHashTable *presses = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_object_set_data(G_OBJECT(gdk_display_get_default()), KEYS_KEY, presses);
    gdk_event_handler_set(handle_event, presses, NULL);
}

gboolean rt_key_events_is_repeat(const GdkEventKey *press)
{
    const Press *last =
        g_hash_table_lookup(g_object_get_data(G_OBJECT(gdk_display_get_default()), KEYS_KEY),
                            GUINT_TO_POINTER(press->hardware_keycode));
    return last && last->repeat;
}
