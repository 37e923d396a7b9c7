/* Moves the keyboard focus back to a window's default widget. */
#include "shell/focus.h"

#define STATE_KEY "rt-focus-keeper"

typedef struct {
    GtkWindow *window;
    RtDefaultFocusFunc default_focus;
    GtkGesture *clicks;
    gboolean grabbed; /* a menu or a dialog has grabbed the keyboard */
    guint idle;       /* gives the focus back if it has been lost */
} FocusState;

static void reset_focus(const FocusState *state)
{
    if (!gtk_widget_in_destruction(GTK_WIDGET(state->window)))
        gtk_widget_grab_focus(state->default_focus(state->window));
}

static gboolean handling_click_outside_text(const FocusState *state)
{
    g_autoptr(GdkEvent) event = gtk_get_current_event();
    GtkWidget *target = event ? gtk_get_event_widget(event) : NULL;
    return target &&
           (gdk_event_get_button(event, &(guint){0}) || gdk_event_get_event_sequence(event)) &&
           !GTK_IS_EDITABLE(target) && gtk_widget_get_toplevel(target) == GTK_WIDGET(state->window);
}

static void clicked(FocusState *state)
{
    if (handling_click_outside_text(state))
        reset_focus(state);
    gtk_gesture_set_state(state->clicks, GTK_EVENT_SEQUENCE_DENIED);
}

static gboolean reset_lost_focus(gpointer data)
{
    FocusState *state = data;
    state->idle = 0;
    if (gtk_widget_get_visible(GTK_WIDGET(state->window)))
        rt_focus_ensure(state->window);
    return G_SOURCE_REMOVE;
}

static void focus_requested(GtkWindow *window, GtkWidget *widget, FocusState *state)
{
    /* A button that hides or disables itself leaves no focus, and without one nothing can be
     * spoken. This priority comes just before that of speech. */
    if (!widget && !state->idle)
        state->idle = g_idle_add_full(G_PRIORITY_HIGH - 1, reset_lost_focus, state, NULL);
    /* A tree view takes the focus on a click whatever its focus-on-click says. */
    if (widget && widget != state->default_focus(window) && !GTK_IS_EDITABLE(widget) &&
        handling_click_outside_text(state)) {
        g_signal_stop_emission_by_name(window, "set-focus");
        reset_focus(state);
    }
}

static void grab_changed(G_GNUC_UNUSED GtkWidget *window, gboolean was_grabbed, FocusState *state)
{
    if (!was_grabbed) {
        /* A button activated by key also grabs, but with a device grab, which is not counted. */
        state->grabbed =
            gtk_window_group_get_current_grab(gtk_window_get_group(state->window)) != NULL;
    } else if (state->grabbed) {
        state->grabbed = FALSE;
        /* A closing window drops its focus and then closes its menus. It needs no new focus. */
        if (gtk_widget_get_visible(GTK_WIDGET(state->window)))
            reset_focus(state);
    }
}

static void free_state(gpointer state)
{
    g_clear_handle_id(&((FocusState *)state)->idle, g_source_remove);
    g_object_unref(((FocusState *)state)->clicks);
    g_free(state);
}

void rt_focus_keep_default(GtkWindow *window, RtDefaultFocusFunc default_focus)
{
    FocusState *state = g_new(FocusState, 1);
    *state = (FocusState){.window = window,
                          .default_focus = default_focus,
                          .clicks = gtk_gesture_multi_press_new(GTK_WIDGET(window))};
    g_object_set_data_full(G_OBJECT(window), STATE_KEY, state, free_state);
    gtk_widget_add_events(GTK_WIDGET(window), GDK_BUTTON_PRESS_MASK);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(state->clicks), 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(state->clicks),
                                               GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(state->clicks, "pressed", G_CALLBACK(clicked), state);
    g_signal_connect(window, "set-focus", G_CALLBACK(focus_requested), state);
    g_signal_connect(window, "grab-notify", G_CALLBACK(grab_changed), state);
    reset_focus(state);
}

void rt_focus_reset(GtkWindow *window)
{
    reset_focus(g_object_get_data(G_OBJECT(window), STATE_KEY));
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
} LossHandler;

static gboolean focus_left(const LossHandler *handler)
{
    handler->lost(handler->data);
    return GDK_EVENT_PROPAGATE;
}

static void grab_taken(const LossHandler *handler, gboolean was_grabbed)
{
    if (!was_grabbed)
        handler->lost(handler->data);
}

void rt_focus_on_loss(GtkWidget *widget, GCallback lost, gpointer data)
{
    LossHandler *handler = g_new(LossHandler, 1);
    *handler = (LossHandler){(void (*)(gpointer))lost, data};
    g_object_set_data_full(G_OBJECT(widget), "rt-focus-loss", handler, g_free);
    g_signal_connect_swapped(widget, "focus-out-event", G_CALLBACK(focus_left), handler);
    g_signal_connect_swapped(widget, "grab-notify", G_CALLBACK(grab_taken), handler);
}
