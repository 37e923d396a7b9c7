/* The editor. At SIGUSR1 it opens ~/photo.jpg, and then changes the size twenty times. It prints
 * the milliseconds from each of these until the preview has been drawn anew. */
#include "board/thumbnail.h"
#include "editor/command-line.h"
#include "editor/model/image/import.h"

#include <glib-unix.h>

enum {
    CHANGES = 20
};

typedef struct {
    GTimer *timer;
    gboolean traced;
    int changes;
    GtkSpinButton *size;
} Trial;

static gboolean change_size(gpointer data)
{
    Trial *trial = data;
    g_timer_start(trial->timer);
    gtk_spin_button_set_value(trial->size, 16 + 5 * trial->changes++);
    return G_SOURCE_REMOVE;
}

static gboolean drawn(Trial *trial)
{
    if (trial->traced) {
        g_print("%.1f\n", g_timer_elapsed(trial->timer, NULL) * 1000);
        if (trial->changes < CHANGES)
            g_timeout_add(60, change_size, trial);
    }
    trial->traced = FALSE;
    return GDK_EVENT_PROPAGATE;
}

static gboolean heard(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                      const GValue *values, gpointer data)
{
    Trial *trial = data;
    gpointer object = g_value_get_object(values);
    if (RT_IS_THUMBNAIL(object))
        g_signal_connect_data(object, "draw", G_CALLBACK(drawn), trial, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    if (GTK_IS_SPIN_BUTTON(object))
        trial->size = object;
    trial->traced |= RT_IS_IMPORT(object);
    return TRUE;
}

static gboolean open_photo(gpointer data)
{
    g_type_class_ref(RT_TYPE_IMPORT);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, heard, data, NULL);
    g_signal_add_emission_hook(g_signal_lookup("traced", RT_TYPE_IMPORT), 0, heard, data, NULL);
    g_autofree char *uri = g_strconcat("file://", g_get_home_dir(), "/photo.jpg", NULL);
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    g_timer_start(((Trial *)data)->timer);
    g_action_group_activate_action(G_ACTION_GROUP(window), "open-recent",
                                   g_variant_new_string(uri));
    return G_SOURCE_REMOVE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_autoptr(GTimer) timer = g_timer_new();
    g_unix_signal_add(SIGUSR1, open_photo, &(Trial){.timer = timer});
    return rt_editor_main(argv, g_get_monotonic_time);
}
