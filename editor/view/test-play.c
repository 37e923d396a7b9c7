/* Test Play runs the map being edited, without saving or ranking anything. */
#include "editor/view/test-play.h"

#include "board/play-view.h"
#include "input/key-names.h"
#include "model/run/key-guard.h"
#include "shell/actions.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtTestPlay {
    GtkBox parent;
    RtPlayView *view;
    RtClock clock;
    RtDriver *driver;
    RtSpeed speed;
    RtKeyGuard guard;
};

G_DEFINE_FINAL_TYPE(RtTestPlay, rt_test_play, GTK_TYPE_BOX)

void rt_test_play_start(RtTestPlay *self, const RtPattern *pattern, RtSpeed speed,
                        const char *route)
{
    g_autofree char *legend = rt_key_names_fill(
        route ? _("The par route  ·  {restart} lets you try  ·  {test} returns to editing")
              : _("Test Play  ·  {steer} move  ·  {stop} stops  ·  {restart} restarts  · "
                  " {test} returns to editing"),
        RT_SCOPE_TEST_PLAY);
    self->speed = speed;
    if (route) {
        g_auto(RtTrack) track = rt_track_new_non_stop(route, speed);
        rt_driver_replay(self->driver, pattern, speed, &track);
    } else {
        rt_driver_start(self->driver, pattern, speed);
    }
    rt_play_view_set_legend(self->view, legend);
}

static void restart(RtTestPlay *self)
{
    if (rt_test_play_is_on(self))
        rt_test_play_start(self, rt_driver_get_run(self->driver)->pattern, self->speed, NULL);
}

static void steer(RtDriver *driver, RtMove move, gboolean down)
{
    rt_driver_hold(driver, move, down);
    if (down)
        rt_driver_steer(driver, move);
}

static void finished(RtTestPlay *self)
{
    g_autofree char *legend = rt_key_names_fill(
        _("Traced!  ·  {restart} restarts  ·  {test} returns to editing"), RT_SCOPE_TEST_PLAY);
    rt_play_view_set_legend(self->view, legend);
    rt_speech_say(self, legend);
}

void rt_test_play_stop(RtTestPlay *self)
{
    rt_driver_clear(self->driver);
    rt_key_guard_begin(&self->guard, self->clock());
}

gboolean rt_test_play_is_on(RtTestPlay *self)
{
    return rt_driver_get_state(self->driver) != RT_DRIVER_EMPTY;
}

gboolean rt_test_play_ignores_key(RtTestPlay *self)
{
    return !rt_test_play_is_on(self) && rt_key_guard_ignores(&self->guard, self->clock());
}

void rt_test_play_set_par(RtTestPlay *self, RtParFigure par)
{
    rt_play_view_set_par(self->view, par);
}

GtkWidget *rt_test_play_get_canvas(RtTestPlay *self)
{
    return rt_play_view_get_canvas(self->view);
}

RtTestPlay *rt_test_play_new(GtkWindow *window, RtClock clock)
{
    RtTestPlay *self = g_object_new(RT_TYPE_TEST_PLAY, NULL);
    self->clock = clock;
    self->driver = rt_driver_new(clock);
    self->view = rt_play_view_new(self->driver);
    gtk_box_pack_start(GTK_BOX(self), GTK_WIDGET(self->view), TRUE, TRUE, 0);
    g_signal_connect_object(self->driver, "finished", G_CALLBACK(finished), self,
                            G_CONNECT_SWAPPED);

    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    rt_actions_add_held(group, "steer", G_CALLBACK(steer), self->driver);
    rt_actions_add(group, &(RtAction){"stop", G_CALLBACK(rt_driver_stop)}, 1, self->driver);
    rt_actions_add(group, &(RtAction){"restart", G_CALLBACK(restart)}, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "test", G_ACTION_GROUP(group));
    return self;
}

static void rt_test_play_finalize(GObject *object)
{
    g_object_unref(RT_TEST_PLAY(object)->driver);
    G_OBJECT_CLASS(rt_test_play_parent_class)->finalize(object);
}

static void rt_test_play_class_init(RtTestPlayClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_test_play_finalize;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                "/org/rolltrace/test-play.ui");
}

static void rt_test_play_init(RtTestPlay *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
