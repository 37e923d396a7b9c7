/* The game, printing the time of each step in microseconds. */
#include "board/board.h"
#include "board/play-view.h"
#include "command-line.h"

static gboolean glided(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                       const GValue *values, gpointer data)
{
    gsize *moves = data;
    const RtRun *run = rt_play_view_get_run(
        RT_PLAY_VIEW(gtk_widget_get_ancestor(g_value_get_object(values), RT_TYPE_PLAY_VIEW)));
    if (run && run->moves->len > *moves) {
        *moves = run->moves->len;
        g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    }
    return TRUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    gsize moves = 0;
    g_type_class_ref(RT_TYPE_BOARD);
    g_signal_add_emission_hook(g_signal_lookup("glided", RT_TYPE_BOARD), 0, glided, &moves, NULL);
    return rt_game_main(argv, g_get_monotonic_time);
}
