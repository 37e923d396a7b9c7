/* The game. From SIGUSR1 on, it prints each new longest turn of its main loop, in milliseconds. */
#include "command-line.h"

#include <glib-unix.h>

static int timed_poll(GPollFD *fds, guint count, int timeout)
{
    static gint64 woken;
    static gint64 longest;
    const gint64 turn = woken ? g_get_monotonic_time() - woken : 0;
    if (turn > longest) {
        longest = turn;
        g_print("%" G_GINT64_FORMAT "\n", turn / G_TIME_SPAN_MILLISECOND);
    }
    const int ready = g_poll(fds, count, timeout);
    woken = g_get_monotonic_time();
    return ready;
}

static gboolean begin(G_GNUC_UNUSED gpointer data)
{
    g_main_context_set_poll_func(NULL, timed_poll);
    return G_SOURCE_CONTINUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_unix_signal_add(SIGUSR1, begin, NULL);
    return rt_game_main(argv, g_get_monotonic_time);
}
