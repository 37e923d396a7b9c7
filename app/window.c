/* The game's main window. */
#include "window.h"

#include "input-router.h"
#include "look/window-fit.h"
#include "shell/actions.h"
#include "shell/common-actions.h"
#include "shell/dialogs.h"
#include "shell/drops.h"
#include "shell/focus.h"
#include "shell/menu-bar.h"
#include "shell/window-size.h"
#include "sketch/common/opening.h"
#include "sketch/race/controls-dialog.h"

#include <glib/gi18n.h>

enum {
    DEFAULT_WIDTH = 1180,
    DEFAULT_HEIGHT = 720,
    UNZOOMED_WIDTH = 1120, /* a larger window is zoomed */
    UNZOOMED_HEIGHT = 660,
};

enum {
    STAY,
    QUIT,
    TRY_AGAIN
};

struct _RtWindow {
    GtkApplicationWindow parent;
    GtkBox *body;
    RtPanels *panels;
    RtGamepads *pads;
    RtStore *store;
    RtSketchGame *game;
};

G_DEFINE_FINAL_TYPE(RtWindow, rt_window, GTK_TYPE_APPLICATION_WINDOW)

static GtkWidget *default_focus_of(GtkWindow *window)
{
    return rt_panels_get_default_focus(RT_WINDOW(window)->panels);
}

/* The key hints stay on screen when the focus moves elsewhere. So keys that the focused widget does
 * not need still reach the game: letters outside a text field, and Enter in a list. */
static gboolean is_unused_by_focus(GtkWidget *focus, const RtKey *key)
{
    if (key->keyval == GDK_KEY_Return)
        return GTK_IS_TREE_VIEW(focus);
    return key->keyval >= GDK_KEY_0 && key->keyval <= GDK_KEY_z && !GTK_IS_EDITABLE(focus);
}

/* A release counts too, because the key may have been pressed in a dialog. */
static void note_keyboard(GtkWidget *window, const GdkEventKey *event)
{
    if (!event->send_event)
        rt_gamepads_put_down(RT_WINDOW(window)->pads);
}

/* On the default focus the games get a key before GTK does, so that arrows never move the focus. */
static gboolean rt_window_key_press(GtkWidget *widget, GdkEventKey *event)
{
    GtkWindow *window = GTK_WINDOW(widget);
    const RtKey key = rt_keys_read(window, event);
    note_keyboard(widget, event);
    GtkWidget *focus = rt_focus_ensure(window);
    const gboolean on_default = focus == default_focus_of(window);
    if (!on_default && is_unused_by_focus(focus, &key) && rt_input_router_take_key(window, key)) {
        if (gtk_window_get_focus(window) == focus)
            rt_focus_reset(window);
        return GDK_EVENT_STOP;
    }
    if ((on_default && rt_input_router_take_key(window, key)) ||
        rt_bindings_send(window, RT_SCOPE_GAME | (on_default ? 0 : RT_SCOPE_AWAY), &key))
        return GDK_EVENT_STOP;
    if (GTK_IS_BUTTON(focus) && !GTK_IS_TOGGLE_BUTTON(focus) &&
        (key.keyval == GDK_KEY_Return || key.keyval == GDK_KEY_space)) {
        /* GTK would repeat a held key, and merge presses less than a quarter second apart. */
        if (!key.repeat && gtk_widget_is_sensitive(focus))
            gtk_button_clicked(GTK_BUTTON(focus));
        return GDK_EVENT_STOP;
    }
    return GTK_WIDGET_CLASS(rt_window_parent_class)->key_press_event(widget, event);
}

static gboolean rt_window_key_release(GtkWidget *widget, GdkEventKey *event)
{
    note_keyboard(widget, event);
    rt_input_router_take_key(GTK_WINDOW(widget), rt_keys_read(GTK_WINDOW(widget), event));
    return GTK_WIDGET_CLASS(rt_window_parent_class)->key_release_event(widget, event);
}

static void show_controls(RtWindow *self)
{
    rt_dialog_present_once(
        rt_controls_dialog_new(rt_store_preferences_file(self->store), self->pads), self);
}

static gboolean rt_window_configure(GtkWidget *widget, GdkEventConfigure *event)
{
    rt_panels_fit(RT_WINDOW(widget)->panels, (GtkRequisition){event->width, event->height});
    return GTK_WIDGET_CLASS(rt_window_parent_class)->configure_event(widget, event);
}

void rt_window_prepare_to_quit(RtWindow *self)
{
    rt_sketch_game_apply(self->game, RT_COMMAND_SETTLE_HANDLE);
    rt_window_size_save(GTK_WINDOW(self), rt_store_preferences_file(self->store), "game");
}

static void quit_answered(RtWindow *self, int answer)
{
    if (answer == QUIT)
        gtk_widget_destroy(GTK_WIDGET(self));
    else if (answer == TRY_AGAIN)
        rt_close_window(self);
}

static void flushed(gpointer window, const char *causes)
{
    const char *answers[] = {
        [STAY] = _("_Cancel"), [QUIT] = _("_Quit Without Saving"), [TRY_AGAIN] = _("_Retry"), NULL};
    if (causes)
        g_signal_connect_swapped(
            rt_dialog_ask(window, _("Some changes are not saved"), causes, answers), "response",
            G_CALLBACK(quit_answered), window);
    else
        gtk_widget_destroy(window);
}

static gboolean rt_window_delete(GtkWidget *widget, G_GNUC_UNUSED GdkEventAny *event)
{
    RtWindow *self = RT_WINDOW(widget);
    rt_window_prepare_to_quit(self);
    rt_store_flush_async(self->store, flushed, self);
    return GDK_EVENT_STOP;
}

void rt_window_open(RtWindow *self, const char *const *locations)
{
    rt_opening_open(self->game, rt_panels_get_notices(self->panels), locations);
}

RtWindow *rt_window_new(GtkApplication *application, RtCasinoTable *casino, RtRace *race)
{
    RtWindow *self = g_object_new(RT_TYPE_WINDOW, "application", application, NULL);
    self->game = rt_race_get_game(race);
    self->store = rt_sketch_game_get_store(self->game);
    self->panels = rt_panels_new(GTK_APPLICATION_WINDOW(self), casino, race, self->pads);
    rt_input_router_install(GTK_WINDOW(self), self->panels, self->pads,
                            rt_store_preferences_file(self->store));
    rt_actions_add(self, &(RtAction){"controls", G_CALLBACK(show_controls)}, 1, self);
    gtk_box_pack_start(self->body, GTK_WIDGET(self->panels), TRUE, TRUE, 0);
    rt_common_actions_add(GTK_APPLICATION_WINDOW(self), "game",
                          RT_SCOPE_GAME | RT_SCOPE_AWAY | RT_SCOPE_RUN | RT_SCOPE_CARD |
                              RT_SCOPE_REPLAY | RT_SCOPE_DICE | RT_SCOPE_RACE | RT_SCOPE_GALLERY |
                              RT_SCOPE_CASINO,
                          rt_store_get_folder(self->store), rt_panels_get_notices(self->panels));
    rt_window_size_restore(GTK_WINDOW(self), rt_store_preferences_file(self->store), "game",
                           DEFAULT_WIDTH, DEFAULT_HEIGHT);
    rt_window_fit_follow(GTK_WINDOW(self), UNZOOMED_WIDTH, UNZOOMED_HEIGHT);
    rt_drops_accept(GTK_WINDOW(self), (RtDropFunc)rt_window_open);
    rt_focus_keep_default(GTK_WINDOW(self), default_focus_of);
    return self;
}

static void rt_window_finalize(GObject *object)
{
    g_object_unref(RT_WINDOW(object)->pads);
    G_OBJECT_CLASS(rt_window_parent_class)->finalize(object);
}

static void rt_window_class_init(RtWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->key_press_event = rt_window_key_press;
    widget_class->key_release_event = rt_window_key_release;
    G_OBJECT_CLASS(klass)->finalize = rt_window_finalize;
    widget_class->configure_event = rt_window_configure;
    widget_class->delete_event = rt_window_delete;
    g_type_ensure(RT_TYPE_WINDOW_FIT);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/window.ui");
    gtk_widget_class_bind_template_child(widget_class, RtWindow, body);
}

static void rt_window_init(RtWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pads = g_object_new(RT_TYPE_GAMEPADS, NULL);
    g_autoptr(GtkBuilder) menus = gtk_builder_new_from_resource("/org/rolltrace/game-menus.ui");
    rt_menu_bar_add(self->body, G_MENU_MODEL(gtk_builder_get_object(menus, "menubar")),
                    RT_SCOPE_GAME | RT_SCOPE_RUN);
}
