/* The floor that the benchmark measures against: a bare GtkApplication window. Given an argument,
 * it shows that in a label, and so pays for fonts as any real program must. */
#include <gtk/gtk.h>

static void activate(GtkApplication *application, const char *text)
{
    GtkWidget *window = gtk_application_window_new(application);
    if (text)
        gtk_container_add(GTK_CONTAINER(window), gtk_label_new(text));
    gtk_widget_show_all(window);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_autoptr(GtkApplication) application = gtk_application_new("org.rolltrace.Floor", 0);
    g_signal_connect(application, "activate", G_CALLBACK(activate), argv[1]);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
