/* Enlarges everything in a window. */
#include "look/zoom.h"

#include "look/paint.h"
#include "look/widget-updates.h"

#include <math.h>

#define STEP_KEY "rt-zoom"
#define LENGTHS_KEY "rt-zoomed-lengths"
#define LARGEST_DEFAULT_EM (11 * 96 / 72.0)

typedef struct {
    double factor;
    const char *class; /* style.css has the same factor for it */
} Step;

static const Step steps[] = {
    {1, "zoom-0"}, {1.2, "zoom-1"}, {1.45, "zoom-2"}, {1.9, "zoom-3"}, {2.8, "zoom-4"}};

static const char *const properties[] = {
    "width-request",  "height-request",    "margin-start",       "margin-end",     "margin-top",
    "margin-bottom",  "spacing",           "row-spacing",        "column-spacing", "default-width",
    "default-height", "min-content-width", "min-content-height",
};

/* One scaled property. If its value is no longer `scaled`, other code has set a new length. */
typedef struct {
    int base;
    int scaled;
} Length;

static const Step *step_of(GtkWidget *window)
{
    const Step *step = g_object_get_data(G_OBJECT(window), STEP_KEY);
    return step ? step : steps;
}

double rt_zoom_of(gpointer widget)
{
    return step_of(gtk_widget_get_toplevel(widget))->factor;
}

double rt_zoom_text_scale(gpointer widget)
{
    return fmax(1, rt_paint_em(gtk_widget_get_toplevel(widget)) / LARGEST_DEFAULT_EM);
}

static void scale_property(GObject *widget, const char *name, Length *length, double factor)
{
    const GParamSpec *spec = g_object_class_find_property(G_OBJECT_GET_CLASS(widget), name);
    int value = 0;
    if (!spec || spec->value_type != G_TYPE_INT)
        return;
    g_object_get(widget, name, &value, NULL);
    if (value != length->scaled)
        length->base = value;
    length->scaled = length->base > 0 ? (int)lround(length->base * factor) : length->base;
    if (value != length->scaled)
        g_object_set(widget, name, length->scaled, NULL);
}

static void scale_widget(GtkWidget *widget, gpointer step)
{
    Length *lengths = g_object_get_data(G_OBJECT(widget), LENGTHS_KEY);
    if (!lengths) {
        lengths = g_new0(Length, G_N_ELEMENTS(properties));
        g_object_set_data_full(G_OBJECT(widget), LENGTHS_KEY, lengths, g_free);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
        scale_property(G_OBJECT(widget), properties[i], &lengths[i], ((const Step *)step)->factor);
}

static void scale_tree(GtkWidget *widget, gpointer step)
{
    if (!gtk_widget_get_visible(widget))
        return;
    scale_widget(widget, step);
    if (GTK_IS_CONTAINER(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), scale_tree, step);
}

void rt_zoom_apply(GtkWidget *widget)
{
    const Step *step = step_of(gtk_widget_get_toplevel(widget));
    if (step != steps)
        scale_tree(widget, (gpointer)step);
}

/* Runs before each layout, because widgets may have been added or shown since the last one. */
static void scale_contents(GtkWidget *window)
{
    gtk_container_foreach(GTK_CONTAINER(window), scale_tree, (gpointer)step_of(window));
}

static void set_step(GtkWidget *window, const Step *step)
{
    const Step *old = step_of(window);
    /* The classes go on the child, so that the title bar keeps the desktop's size. */
    GtkWidget *child = gtk_bin_get_child(GTK_BIN(window));
    rt_widget_set_class(child, "large-print", rt_zoom_text_scale(window) > 1);
    if (step == old)
        return;
    if (!g_object_get_data(G_OBJECT(window), STEP_KEY))
        g_signal_connect(window, "check-resize", G_CALLBACK(scale_contents), NULL);
    g_object_set_data(G_OBJECT(window), STEP_KEY, (gpointer)step);
    rt_widget_set_class(child, old->class, FALSE);
    rt_widget_set_class(child, step->class, TRUE);
    rt_widget_set_class(child, "zoomed", step != steps);
    scale_contents(window);
    gtk_widget_queue_resize(window);
}

void rt_zoom_limit(GtkWindow *window, double most)
{
    const Step *step = &steps[G_N_ELEMENTS(steps) - 1];
    while (step > steps && step->factor > most)
        step--;
    set_step(GTK_WIDGET(window), step);
}

/* Large print makes a dialog larger, but no larger than the window that it belongs to. */
static void make_room_for_text(GtkWindow *dialog, GtkWindow *parent)
{
    const double scale = rt_zoom_text_scale(parent);
    int size[2] = {0};
    int most[2] = {0};
    gtk_window_get_default_size(dialog, &size[0], &size[1]);
    gtk_window_get_size(parent, &most[0], &most[1]);
    for (gsize i = 0; i < G_N_ELEMENTS(size); i++)
        size[i] = MAX(size[i], (int)fmin(size[i] * scale, most[i] * 0.95 / rt_zoom_of(parent)));
    gtk_window_set_default_size(dialog, size[0], size[1]);
}

void rt_zoom_inherit(GtkWindow *dialog, GtkWindow *parent)
{
    if (gtk_widget_get_visible(GTK_WIDGET(dialog)))
        return;
    if (!gtk_widget_get_realized(GTK_WIDGET(dialog)))
        make_room_for_text(dialog, parent);
    set_step(GTK_WIDGET(dialog), step_of(GTK_WIDGET(parent)));
    scale_widget(GTK_WIDGET(dialog), (gpointer)step_of(GTK_WIDGET(dialog)));
}
