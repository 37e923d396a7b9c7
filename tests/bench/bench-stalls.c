/* The game. From SIGUSR1 on, it prints each new longest turn of its main loop, and the time at
 * which a tile of the gallery is drawn, both in microseconds. */
#include "command-line.h"
#include "sketch/maps/gallery-tile.h"

#include <glib-unix.h>

static int timed_poll(GPollFD *fds, guint count, int timeout)
{
    static gint64 woken;
    static gint64 longest;
    const gint64 turn = woken ? g_get_monotonic_time() - woken : 0;
    if (turn > longest) {
        longest = turn;
        g_print("turn %" G_GINT64_FORMAT "\n", turn);
    }
    const int ready = g_poll(fds, count, timeout);
    woken = g_get_monotonic_time();
    return ready;
}

static gboolean drawn(void)
{
    g_print("drawn %" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    return GDK_EVENT_PROPAGATE;
}

static gboolean realized(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                         const GValue *values, G_GNUC_UNUSED gpointer data)
{
    if (RT_IS_GALLERY_TILE(g_value_get_object(values)))
        g_signal_connect_after(g_value_get_object(values), "draw", G_CALLBACK(drawn), NULL);
    return TRUE;
}

static gboolean begin(G_GNUC_UNUSED gpointer data)
{
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, realized, NULL,
                               NULL);
    g_main_context_set_poll_func(NULL, timed_poll);
    return G_SOURCE_CONTINUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_unix_signal_add(SIGUSR1, begin, NULL);
    return rt_game_main(argv, g_get_monotonic_time);
}
