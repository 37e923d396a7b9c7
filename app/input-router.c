/* Routes keyboard and gamepad input to the panel that the window shows. */
#include "input-router.h"

#include "input/controls.h"
#include "input/pad-typing.h"
#include "pad-menu.h"
#include "shell/actions.h"
#include "shell/focus.h"

#include <glib/gi18n.h>

#define ROUTER_KEY "rt-input-router"
#define PAD_TOPIC "gamepad"

typedef struct {
    GtkWindow *window;
    RtPanels *panels;
    RtGamepads *pads;
    RtSyncedFile *preferences;
} Router;

static Router *router_of(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), ROUTER_KEY);
}

static gboolean send(const Router *self, const RtKey *key)
{
    return (key->plain && !key->released && rt_panels_ignores_key(self->panels, key)) ||
           rt_bindings_send(self->window, rt_panels_get_scopes(self->panels), key);
}

gboolean rt_input_router_take_key(GtkWindow *window, RtKey key)
{
    const Router *self = router_of(window);
    const RtControls controls = rt_controls_get(self->preferences);
    const RtScope scopes = rt_panels_get_scopes(self->panels);
    /* With only craps showing, the default focus is the table's button, which handles Enter. */
    if (scopes == RT_SCOPE_DICE && gtk_widget_is_focus(rt_panels_get_default_focus(self->panels)))
        return FALSE;
    /* Racers share a keyboard, so a modifier or Tab under one's hand must not hinder the other. */
    if (rt_panels_is_race_being_run(self->panels)) {
        if (key.keyval == GDK_KEY_Tab || key.keyval == GDK_KEY_ISO_Left_Tab)
            return TRUE;
        if (rt_controls_has_key(&controls, &key)) {
            key.modifiers = 0;
            key.plain = TRUE;
        }
    }
    key = rt_controls_translate(&controls, scopes, key);
    return send(self, &key);
}

/* In a race, a gamepad acts as the keys of the side that it plays for. */
static guint keyval_in_race(RtSide side, guint keyval)
{
    for (RtControl control = 0; control < RT_CONTROL_STOP; control++)
        if (rt_controls_in_table.keys[RT_SIDE_RIGHT][control] == keyval)
            return rt_controls_in_table.keys[side][control];
    return keyval == RT_PAD_A || keyval == RT_PAD_B
               ? rt_controls_in_table.keys[side][RT_CONTROL_STOP]
               : keyval;
}

/* An open menu has the keyboard to itself, so no other program can be in use. The main window
 * counts for a dialog too, because Xfce may activate it when the upper of two dialogs closes. */
static gboolean has_keyboard(GtkWindow *window, GtkWidget *grab)
{
    return gtk_window_is_active(window) || GTK_IS_MENU_SHELL(grab) ||
           (grab && gtk_window_is_active(GTK_WINDOW(gtk_widget_get_toplevel(grab))));
}

/* Gamepad input reaches every program, so it is used only while we have the keyboard. */
static void on_pad_key(GtkWindow *window, RtSide side, const RtKey *pressed)
{
    const Router *self = router_of(window);
    GtkWidget *grab = gtk_window_group_get_current_grab(gtk_window_get_group(window));
    if (!has_keyboard(window, grab))
        return;
    if (grab) {
        rt_pad_typing_send(grab, pressed);
        return;
    }
    RtKey key = *pressed;
    if (rt_panels_get_scopes(self->panels) == RT_SCOPE_RACE)
        key.keyval = keyval_in_race(side, key.keyval);
    if (!key.released && !gtk_widget_is_focus(rt_panels_get_default_focus(self->panels)))
        rt_focus_reset(window);
    /* These two buttons can open a menu, which GTK does only in answer to an event. */
    if (!key.released && (key.keyval == RT_PAD_START || key.keyval == RT_PAD_RIGHT_SHOULDER))
        rt_pad_typing_type(GTK_WIDGET(window), key.keyval);
    else
        send(self, &key);
}

/* During a race, one racer's menu would stop the other's cursor. */
static void open_pad_menu(GtkWindow *window)
{
    if (!rt_panels_is_race_being_run(router_of(window)->panels))
        rt_pad_menu_open(window);
}

/* Stops the cursor of an unplugged gamepad, because nobody can steer it any more. */
static void on_pad_unplugged(GtkWindow *window, RtSide side)
{
    const RtScope scopes = rt_panels_get_scopes(router_of(window)->panels);
    const RtSide keys = scopes == RT_SCOPE_RACE ? side : RT_SIDE_RIGHT;
    rt_bindings_send(window, scopes & (RT_SCOPE_RUN | RT_SCOPE_RACE),
                     &(RtKey){.keyval = rt_controls_in_table.keys[keys][RT_CONTROL_STOP]});
    if (scopes & (RT_SCOPE_RUN | RT_SCOPE_RACE))
        rt_notices_show(rt_panels_get_notices(router_of(window)->panels), PAD_TOPIC,
                        _("A gamepad has been unplugged."), RT_NOTICE_PLAIN, NULL, NULL);
}

static void hide_unplugged_notice(GtkWindow *window)
{
    rt_notices_hide(rt_panels_get_notices(router_of(window)->panels), PAD_TOPIC);
}

void rt_input_router_install(GtkWindow *window, RtPanels *panels, RtGamepads *pads,
                             RtSyncedFile *preferences)
{
    Router *self = g_new(Router, 1);
    *self = (Router){window, panels, pads, preferences};
    g_object_set_data_full(G_OBJECT(window), ROUTER_KEY, self, g_free);
    rt_actions_add(window, &(RtAction){"pad-menu", G_CALLBACK(open_pad_menu)}, 1, window);
    g_signal_connect_object(pads, "key", G_CALLBACK(on_pad_key), window, G_CONNECT_SWAPPED);
    g_signal_connect_object(pads, "unplugged", G_CALLBACK(on_pad_unplugged), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(pads, "changed", G_CALLBACK(hide_unplugged_notice), window,
                            G_CONNECT_SWAPPED);
}
