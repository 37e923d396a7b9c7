/* Tells auto-repeat from a fresh press: a repeat has no release before it. */
#include "input/key-events.h"

#define KEYS_KEY "rt-keys"

/* Longer than the delay before a held key first repeats. */
enum {
    LONGEST_PAUSE_MS = 1000
};

/* IBus and Fcitx set this on a key that they have seen and now hand back. */
#define HANDED_BACK GDK_MODIFIER_RESERVED_25_MASK

/* The latest press of one key. */
typedef struct {
    gconstpointer window; /* only compared, for it may be gone */
    guint32 time;
    gboolean repeat;
    gboolean released;
    gboolean unwatched; /* the release may have gone to another program */
    gboolean overtaken; /* another key has been pressed since, and only that one repeats */
} Press;

static void overtake(G_GNUC_UNUSED gpointer keycode, gpointer press, G_GNUC_UNUSED gpointer data)
{
    ((Press *)press)->overtaken = TRUE;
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
                           ? !last->unwatched
                           : !last->overtaken && press.time - last->time < LONGEST_PAUSE_MS;
    if (!event->is_modifier)
        g_hash_table_foreach(presses, overtake, NULL);
    g_hash_table_insert(presses, GUINT_TO_POINTER(event->hardware_keycode),
                        g_memdup2(&press, sizeof press));
}

static void lose_sight(G_GNUC_UNUSED gpointer keycode, gpointer press, G_GNUC_UNUSED gpointer data)
{
    ((Press *)press)->unwatched = TRUE;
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

static void pass_on(GdkEvent *event, gpointer presses)
{
    if ((event->type == GDK_KEY_PRESS || event->type == GDK_KEY_RELEASE) &&
        !(event->key.state & HANDED_BACK)) {
        note_key(presses, &event->key);
        realize_focus(event);
    } else if (event->type == GDK_FOCUS_CHANGE && !event->focus_change.in) {
        g_hash_table_foreach(presses, lose_sight, NULL);
    }
    gtk_main_do_event(event);
}

void rt_key_events_watch(void)
{
    GHashTable *presses = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_object_set_data(G_OBJECT(gdk_display_get_default()), KEYS_KEY, presses);
    gdk_event_handler_set(pass_on, presses, NULL);
}

gboolean rt_key_events_is_repeat(const GdkEventKey *press)
{
    const Press *last =
        g_hash_table_lookup(g_object_get_data(G_OBJECT(gdk_display_get_default()), KEYS_KEY),
                            GUINT_TO_POINTER(press->hardware_keycode));
    return last && last->repeat;
}
