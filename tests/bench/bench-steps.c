/* The game, printing each step's driver and its time in microseconds. SIGUSR1 rolls the dice, for
 * which a race has no key. */
#include "command-line.h"
#include "model/run/driver.h"

#include <glib-unix.h>
#include <gtk/gtk.h>

static gboolean stepped(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                        const GValue *values, G_GNUC_UNUSED gpointer data)
{
    g_print("%p %" G_GINT64_FORMAT "\n", g_value_get_object(values), g_get_monotonic_time());
    return TRUE;
}

static gboolean roll(G_GNUC_UNUSED gpointer data)
{
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    g_action_group_activate_action(gtk_widget_get_action_group(GTK_WIDGET(window), "craps"), "roll",
                                   NULL);
    return G_SOURCE_CONTINUE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_type_class_ref(RT_TYPE_DRIVER);
    g_signal_add_emission_hook(g_signal_lookup("stepped", RT_TYPE_DRIVER), 0, stepped, NULL, NULL);
    g_unix_signal_add(SIGUSR1, roll, NULL);
    return rt_game_main(argv, g_get_monotonic_time);
}
