/* Either program, on a clock that stands still until a test moves it.
 *
 * Each line on standard input is a number of milliseconds to move on by. "ok" is printed once the
 * input events sent before that line, and the steps that it made due, have been dealt with.
 * The line "rtl" lays the windows out from right to left. After the line "input method", the
 * focused field gets its keys as it does through IBus: each is taken, and comes again marked. */
#include "command-line.h"
#include "editor/command-line.h"

#include <glib-unix.h>
#include <gtk/gtk.h>

static gint64 now = G_TIME_SPAN_HOUR;

static gint64 test_clock(void)
{
    return now;
}

static gboolean acknowledge(G_GNUC_UNUSED gpointer data)
{
    g_print("ok\n");
    return G_SOURCE_REMOVE;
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

static GtkWidget *focused_widget(void)
{
    return gtk_window_get_focus(
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default())));
}

static gboolean advance(int fd, G_GNUC_UNUSED GIOCondition condition, G_GNUC_UNUSED gpointer data)
{
    gdk_display_sync(gdk_display_get_default());
    if (gdk_events_pending())
        return G_SOURCE_CONTINUE;
    char line[32] = {0};
    if (read(fd, line, sizeof line - 1) <= 0)
        return G_SOURCE_REMOVE;
    if (g_str_has_prefix(line, "rtl"))
        gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    if (g_str_has_prefix(line, "input method"))
        g_signal_connect(focused_widget(), "key-press-event", G_CALLBACK(hand_back), NULL);
    now += g_ascii_strtoll(line, NULL, 10) * G_TIME_SPAN_MILLISECOND;
    g_idle_add_full(G_PRIORITY_LOW, acknowledge, NULL, NULL);
    return G_SOURCE_CONTINUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_unix_fd_add_full(G_PRIORITY_LOW, STDIN_FILENO, G_IO_IN | G_IO_HUP, advance, NULL, NULL);
    return PROGRAM_MAIN(argv, test_clock);
}
