/* Test Play: the map as it stands, unsaved and unranked. */
#include "editor/view/editor-window-private.h"

#include "shell/speech.h"

#include <glib/gi18n.h>

void rt_editor_show_test_par(RtEditorWindow *self)
{
    const RtPar *par = rt_check_panel_get(self->check)->par;
    if (self->testing)
        rt_play_view_set_par(self->play, par,
                             par && par->route ? (int)strlen(par->route) : RT_NO_PAR);
}

static void start(RtEditorWindow *self, const RtPattern *pattern)
{
    rt_play_view_start(self->play, pattern, rt_editor_speed(self));
    rt_play_view_set_legend(
        self->play,
        _("Test Play  ·  Arrow keys move  ·  Space stops  ·  R restarts  ·  Q returns to editing"));
    rt_editor_show_test_par(self);
}

static void finished(RtEditorWindow *self)
{
    const char *legend = _("Traced!  ·  R restarts  ·  Q returns to editing");
    rt_play_view_set_legend(self->play, legend);
    rt_speech_say(self, legend);
}

static void set_testing(RtEditorWindow *self, gboolean testing)
{
    self->testing = testing;
    gtk_widget_set_visible(GTK_WIDGET(self->play), testing);
    gtk_widget_set_visible(self->workspace, !testing);
    gtk_widget_set_visible(self->bar, !testing);
    gtk_widget_grab_focus(rt_editor_home(GTK_WINDOW(self)));
    rt_editor_refresh(self);
}

void rt_editor_toggle_test(RtEditorWindow *self)
{
    if (self->testing) {
        rt_play_view_clear(self->play);
        set_testing(self, FALSE);
        /* A doubled Q must not go on to quit. */
        rt_key_guard_begin(&self->guard, self->commons->clock());
        return;
    }
    rt_editor_stop(self);
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(self->editing->document);
    if (!pattern || !rt_run_check_playable(pattern, &error)) {
        rt_notices_show(self->notices, "test", error ? error->message : _("The sheet is empty."),
                        RT_NOTICE_PLAIN, NULL, NULL);
        return;
    }
    rt_notices_hide(self->notices, "test");
    if (!self->play) {
        self->play = rt_play_view_new(self->commons->clock);
        g_object_set(self->play, "margin", 14, NULL);
        gtk_box_pack_start(self->body, GTK_WIDGET(self->play), TRUE, TRUE, 0);
        g_signal_connect_swapped(self->play, "finished", G_CALLBACK(finished), self);
    }
    set_testing(self, TRUE);
    start(self, pattern);
}

gboolean rt_editor_test_key(RtEditorWindow *self, const RtKey *key)
{
    const gboolean leaves = key->letter == 'q' || key->kind == RT_KEY_ESCAPE;
    if (leaves && !key->repeat)
        rt_editor_toggle_test(self);
    else if (key->letter == 'r' && !key->repeat)
        start(self, rt_play_view_get_run(self->play)->pattern);
    else
        return rt_play_view_steer(self->play, key);
    return TRUE;
}
