/* Keeps the keyboard on a window's canvas. */
#include "shell/focus.h"

#define KEEPER_KEY "rt-focus-keeper"

typedef struct {
    GtkWindow *window;
    RtDefaultFocusFunc default_focus;
    GtkGesture *clicks;
    gboolean away; /* a menu or a dialog has the keys */
} Keeper;

static void reset_focus(const Keeper *keeper)
{
    if (!gtk_widget_in_destruction(GTK_WIDGET(keeper->window)))
        gtk_widget_grab_focus(keeper->default_focus(keeper->window));
}

static gboolean handling_click_outside_text(const Keeper *keeper)
{
    g_autoptr(GdkEvent) event = gtk_get_current_event();
    GtkWidget *target = event ? gtk_get_event_widget(event) : NULL;
    return target &&
           (gdk_event_get_button(event, &(guint){0}) || gdk_event_get_event_sequence(event)) &&
           !GTK_IS_EDITABLE(target) &&
           gtk_widget_get_toplevel(target) == GTK_WIDGET(keeper->window);
}

static void clicked(Keeper *keeper)
{
    if (handling_click_outside_text(keeper))
        reset_focus(keeper);
    gtk_gesture_set_state(keeper->clicks, GTK_EVENT_SEQUENCE_DENIED);
}

/* A tree view takes the focus on a click whatever its focus-on-click says. */
static void focus_requested(GtkWindow *window, GtkWidget *widget, Keeper *keeper)
{
    if (widget && widget != keeper->default_focus(window) && !GTK_IS_EDITABLE(widget) &&
        handling_click_outside_text(keeper)) {
        g_signal_stop_emission_by_name(window, "set-focus");
        reset_focus(keeper);
    }
}

static void grab_changed(G_GNUC_UNUSED GtkWidget *window, gboolean was_grabbed, Keeper *keeper)
{
    if (!was_grabbed) {
        /* A button pressed by key grabs too, but only a device. */
        keeper->away =
            gtk_window_group_get_current_grab(gtk_window_get_group(keeper->window)) != NULL;
    } else if (keeper->away) {
        keeper->away = FALSE;
        /* A window that is being closed ends its menus too, after it has dropped its focus. */
        if (gtk_widget_get_visible(GTK_WIDGET(keeper->window)))
            reset_focus(keeper);
    }
}

static void free_keeper(gpointer keeper)
{
    g_object_unref(((Keeper *)keeper)->clicks);
    g_free(keeper);
}

void rt_focus_keep_default(GtkWindow *window, RtDefaultFocusFunc default_focus)
{
    Keeper *keeper = g_new(Keeper, 1);
    *keeper = (Keeper){.window = window,
                       .default_focus = default_focus,
                       .clicks = gtk_gesture_multi_press_new(GTK_WIDGET(window))};
    g_object_set_data_full(G_OBJECT(window), KEEPER_KEY, keeper, free_keeper);
    gtk_widget_add_events(GTK_WIDGET(window), GDK_BUTTON_PRESS_MASK);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(keeper->clicks), 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keeper->clicks),
                                               GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keeper->clicks, "pressed", G_CALLBACK(clicked), keeper);
    g_signal_connect(window, "set-focus", G_CALLBACK(focus_requested), keeper);
    g_signal_connect(window, "grab-notify", G_CALLBACK(grab_changed), keeper);
    reset_focus(keeper);
}

void rt_focus_reset(GtkWindow *window)
{
    reset_focus(g_object_get_data(G_OBJECT(window), KEEPER_KEY));
}

GtkWidget *rt_focus_ensure(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (!focus || !gtk_widget_is_drawable(focus))
        rt_focus_reset(window);
    return gtk_window_get_focus(window);
}

typedef struct {
    void (*lost)(gpointer data);
    gpointer data;
} Loss;

static gboolean focus_left(const Loss *loss)
{
    loss->lost(loss->data);
    return GDK_EVENT_PROPAGATE;
}

static void shadowed(const Loss *loss, gboolean was_grabbed)
{
    if (!was_grabbed)
        loss->lost(loss->data);
}

void rt_focus_on_loss(GtkWidget *widget, GCallback lost, gpointer data)
{
    Loss *loss = g_new(Loss, 1);
    *loss = (Loss){(void (*)(gpointer))lost, data};
    g_object_set_data_full(G_OBJECT(widget), "rt-focus-loss", loss, g_free);
    g_signal_connect_swapped(widget, "focus-out-event", G_CALLBACK(focus_left), loss);
    g_signal_connect_swapped(widget, "grab-notify", G_CALLBACK(shadowed), loss);
}
