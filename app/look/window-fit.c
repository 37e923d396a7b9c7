/* Adapts a main window's contents to the window's size. */
#include "look/window-fit.h"

#include "look/paint.h"
#include "look/widget-updates.h"
#include "look/zoom.h"

#include <math.h>

#define USUAL_EM (10 * 96 / 72.0)

enum {
    COMPACT_BELOW = 640 /* pixels; the default window is taller, even with an 11-point font */
};

struct _RtWindowFit {
    GtkBin parent;
    GtkRequisition base;
};

G_DEFINE_FINAL_TYPE(RtWindowFit, rt_window_fit, GTK_TYPE_BIN)

/* A larger font already enlarges the contents, so the zoom is reduced by the same factor. */
static void fit(RtWindowFit *self, GtkWindow *window, int width, int height)
{
    const double font = fmax(1, rt_paint_em(GTK_WIDGET(window)) / USUAL_EM);
    rt_zoom_limit(
        window, fmin((double)width / self->base.width, (double)height / self->base.height) / font);
    rt_widget_set_class(GTK_WIDGET(self), "compact", height / font < COMPACT_BELOW);
}

static gboolean configured(GtkWindow *window, G_GNUC_UNUSED GdkEvent *event, RtWindowFit *self)
{
    int width = 0;
    int height = 0;
    gtk_window_get_size(window, &width, &height);
    fit(self, window, width, height);
    return GDK_EVENT_PROPAGATE;
}

/* Requests only the unzoomed size. Otherwise the window could never shrink enough to zoom out. */
static void unzoom(GtkWidget *self, int *least, int *natural)
{
    *least = (int)(*least / rt_zoom_of(self));
    *natural = (int)(*natural / rt_zoom_of(self));
}

static void rt_window_fit_get_preferred_width(GtkWidget *self, int *least, int *natural)
{
    GTK_WIDGET_CLASS(rt_window_fit_parent_class)->get_preferred_width(self, least, natural);
    unzoom(self, least, natural);
}

static void rt_window_fit_get_preferred_height(GtkWidget *self, int *least, int *natural)
{
    GTK_WIDGET_CLASS(rt_window_fit_parent_class)->get_preferred_height(self, least, natural);
    unzoom(self, least, natural);
}

static void rt_window_fit_get_preferred_height_for_width(GtkWidget *self, int width, int *least,
                                                         int *natural)
{
    GTK_WIDGET_CLASS(rt_window_fit_parent_class)
        ->get_preferred_height_for_width(self, width, least, natural);
    unzoom(self, least, natural);
}

void rt_window_fit_follow(GtkWindow *window, int width, int height)
{
    RtWindowFit *self = RT_WINDOW_FIT(gtk_bin_get_child(GTK_BIN(window)));
    self->base = (GtkRequisition){width, height};
    g_signal_connect_object(window, "configure-event", G_CALLBACK(configured), self, 0);
    gtk_window_get_default_size(window, &width, &height);
    fit(self, window, width, height);
}

static void rt_window_fit_class_init(RtWindowFitClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->get_preferred_width = rt_window_fit_get_preferred_width;
    widget_class->get_preferred_height = rt_window_fit_get_preferred_height;
    widget_class->get_preferred_height_for_width = rt_window_fit_get_preferred_height_for_width;
}

static void rt_window_fit_init(G_GNUC_UNUSED RtWindowFit *self)
{
}
