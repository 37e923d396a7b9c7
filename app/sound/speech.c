/* Gives text to screen readers. */
#include "sound/speech.h"

#define OWN_NAME "rt-own-name"

static gboolean restore_name(GtkWidget *widget)
{
    g_autofree char *name = g_object_steal_data(G_OBJECT(widget), OWN_NAME);
    g_signal_handlers_disconnect_by_func(widget, restore_name, NULL);
    if (name)
        atk_object_set_name(gtk_widget_get_accessible(widget), name);
    return GDK_EVENT_PROPAGATE;
}

void rt_speech_name(gpointer widget, const char *name)
{
    if (g_object_get_data(widget, OWN_NAME)) {
        g_object_set_data(widget, OWN_NAME, NULL);
        restore_name(widget);
    }
    AtkObject *accessible = gtk_widget_get_accessible(widget);
    if (g_strcmp0(accessible->name, name) != 0)
        atk_object_set_name(accessible, name);
}

const char *rt_speech_get_name(gpointer widget)
{
    const char *own = g_object_get_data(widget, OWN_NAME);
    return own ? own : atk_object_get_name(gtk_widget_get_accessible(widget));
}

void rt_speech_say(gpointer widget, const char *text)
{
    GtkWidget *window = gtk_widget_get_toplevel(widget);
    GtkWidget *focus = GTK_IS_WINDOW(window) ? gtk_window_get_focus(GTK_WINDOW(window)) : NULL;
    if (!focus || !*text)
        return;
    AtkObject *accessible = gtk_widget_get_accessible(focus);
    const char *name = atk_object_get_name(accessible);
    if (!g_object_get_data(G_OBJECT(focus), OWN_NAME)) {
        g_object_set_data_full(G_OBJECT(focus), OWN_NAME, g_strdup(name ? name : ""), g_free);
        g_signal_connect(focus, "focus-out-event", G_CALLBACK(restore_name), NULL);
    }
    /* ATK signals neither an unchanged name nor an object's first name, so avoid both cases. */
    g_autofree char *spoken = g_strconcat(text, g_strcmp0(name, text) == 0 ? " " : "", NULL);
    if (!accessible->name)
        atk_object_set_name(accessible, "");
    atk_object_set_name(accessible, spoken);
}
