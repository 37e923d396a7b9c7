/* The game, printing the time of each step in microseconds. */
#include "command-line.h"
#include "model/run/driver.h"

static gboolean stepped(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                        G_GNUC_UNUSED const GValue *values, G_GNUC_UNUSED gpointer data)
{
    g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    return TRUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_type_class_ref(RT_TYPE_DRIVER);
    g_signal_add_emission_hook(g_signal_lookup("stepped", RT_TYPE_DRIVER), 0, stepped, NULL, NULL);
    return rt_game_main(argv, g_get_monotonic_time);
}
