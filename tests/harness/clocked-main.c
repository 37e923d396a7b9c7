/* Either program, on a clock that stands still until a test moves it.
 *
 * Each line on standard input is a command, and is answered with one line once the input events
 * sent before it, and the steps that it made due, have been dealt with. The commands are:
 *
 *   a number        moves the clock on by so many milliseconds
 *   "input method"  makes the focused field get its keys as it does through IBus, which takes each
 *                   key and sends it again with a mark
 *   "presses"       is answered with the number of key presses so far, repeats included
 *   "cut"           is answered with the text of each label that shows only in part
 *   "least size"    is answered after the next frame, with the main window's least width and height
 */
#include "command-line.h"
#include "editor/command-line.h"

#include <glib-unix.h>
#include <gtk/gtk.h>

enum {
    BUSY_MS = 100
};

static gint64 now = G_TIME_SPAN_HOUR;
static guint presses;
static guint when_idle;
static guint despite_frames;

static gint64 test_clock(void)
{
    return now;
}

static gboolean acknowledge(G_GNUC_UNUSED gpointer data)
{
    g_print("ok\n");
    g_clear_handle_id(&when_idle, g_source_remove);
    g_clear_handle_id(&despite_frames, g_source_remove);
    return G_SOURCE_REMOVE;
}

/* An animation never ends while the clock stands still, and on a slow machine its frames leave no
 * idle time. Events and steps come before frames, so they have been dealt with in either case. */
static void acknowledge_later(void)
{
    when_idle = g_idle_add_full(G_PRIORITY_LOW, acknowledge, NULL, NULL);
    despite_frames = g_timeout_add_full(GDK_PRIORITY_REDRAW, BUSY_MS, acknowledge, NULL, NULL);
}

static gboolean hand_back(G_GNUC_UNUSED GtkWidget *field, const GdkEvent *event)
{
    if (event->key.state & GDK_MODIFIER_RESERVED_25_MASK)
        return GDK_EVENT_PROPAGATE;
    g_autoptr(GdkEvent) again = gdk_event_copy(event);
    again->key.state |= GDK_MODIFIER_RESERVED_25_MASK;
    gdk_event_put(again);
    return GDK_EVENT_STOP;
}

static GtkWindow *main_window(void)
{
    return gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
}

/* One press is sent to several widgets in turn, and its time tells it from the next. */
static gboolean count_press(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                            const GValue *arguments, G_GNUC_UNUSED gpointer data)
{
    static guint32 latest;
    const GdkEvent *event = g_value_get_boxed(&arguments[1]);
    if (event->type == GDK_KEY_PRESS && event->key.time != latest) {
        latest = event->key.time;
        presses++;
    }
    return TRUE;
}

static void list_cut_labels(GtkWidget *widget, gpointer list)
{
    if (!gtk_widget_is_drawable(widget))
        return;
    if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
        g_string_append_printf(list, "“%s” ", gtk_label_get_text(GTK_LABEL(widget)));
    if (GTK_IS_CONTAINER(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), list_cut_labels, list);
}

static void tell_cut_labels(void)
{
    g_autoptr(GString) list = g_string_new(NULL);
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window; window = window->next)
        list_cut_labels(window->data, list);
    g_print("%s\n", g_strdelimit(list->str, "\n", ' '));
}

static void tell_presses(void)
{
    static gulong hook;
    if (!hook)
        hook = g_signal_add_emission_hook(g_signal_lookup("event", GTK_TYPE_WIDGET), 0, count_press,
                                          NULL, NULL);
    g_print("%u\n", presses);
}

static void tell_least_size(GdkFrameClock *frames, GtkWidget *window)
{
    GtkRequisition least;
    g_signal_handlers_disconnect_by_func(frames, tell_least_size, window);
    gtk_widget_get_preferred_size(window, &least, NULL);
    g_print("%d %d\n", least.width, least.height);
}

static void await_frame(GtkWidget *window)
{
    GdkFrameClock *frames = gtk_widget_get_frame_clock(window);
    g_signal_connect(frames, "after-paint", G_CALLBACK(tell_least_size), window);
    gdk_frame_clock_request_phase(frames, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

static gboolean obey(int fd, G_GNUC_UNUSED GIOCondition condition, G_GNUC_UNUSED gpointer data)
{
    gdk_display_sync(gdk_display_get_default());
    if (gdk_events_pending())
        return G_SOURCE_CONTINUE;
    char line[32] = {0};
    if (read(fd, line, sizeof line - 1) <= 0)
        return G_SOURCE_REMOVE;
    if (g_str_has_prefix(line, "input method"))
        g_signal_connect(gtk_window_get_focus(main_window()), "key-press-event",
                         G_CALLBACK(hand_back), NULL);
    now += g_ascii_strtoll(line, NULL, 10) * G_TIME_SPAN_MILLISECOND;
    if (g_str_has_prefix(line, "presses"))
        tell_presses();
    else if (g_str_has_prefix(line, "cut"))
        tell_cut_labels();
    else if (g_str_has_prefix(line, "least size"))
        await_frame(GTK_WIDGET(main_window()));
    else
        acknowledge_later();
    return G_SOURCE_CONTINUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_unix_fd_add_full(GDK_PRIORITY_REDRAW, STDIN_FILENO, G_IO_IN | G_IO_HUP, obey, NULL, NULL);
    return PROGRAM_MAIN(argv, test_clock);
}
