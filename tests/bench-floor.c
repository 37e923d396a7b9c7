/* The floor that the benchmark measures against: a bare GtkApplication window. */
#include <gtk/gtk.h>

static void activate(GtkApplication *application)
{
    gtk_widget_show(gtk_application_window_new(application));
}

int main(int argc, char **argv)
{
    g_autoptr(GtkApplication) application = gtk_application_new("org.rolltrace.Floor", 0);
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
