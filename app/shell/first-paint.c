/* Puts work off until a widget is on screen. */
#include "shell/first-paint.h"

typedef struct {
    GtkWidget *widget;
    void (*later)(gpointer widget);
} Call;

static gboolean make_call(gpointer data)
{
    const g_autofree Call *call = data;
    if (gtk_widget_get_realized(call->widget))
        call->later(call->widget);
    g_object_unref(call->widget);
    return G_SOURCE_REMOVE;
}

static gboolean drawn(GtkWidget *widget, G_GNUC_UNUSED cairo_t *cr, gpointer later)
{
    g_signal_handlers_disconnect_by_func(widget, drawn, later);
    const Call call = {g_object_ref(widget), (void (*)(gpointer))later};
    g_idle_add(make_call, g_memdup2(&call, sizeof call));
    return GDK_EVENT_PROPAGATE;
}

void rt_first_paint_then(gpointer widget, GCallback later)
{
    g_signal_connect(widget, "draw", G_CALLBACK(drawn), later);
}
