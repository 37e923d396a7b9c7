/* The buttons that control a replay. */
#include "sketch/play/replay-bar.h"

#include <glib/gi18n.h>

struct _RtReplayBar {
    GtkBox parent;
    GtkButton *pause;
    GtkButton *rate;
};

G_DEFINE_FINAL_TYPE(RtReplayBar, rt_replay_bar, GTK_TYPE_BOX)

void rt_replay_bar_show(RtReplayBar *self, const RtPlayback *playback)
{
    gtk_widget_set_visible(GTK_WIDGET(self), playback != NULL);
    if (!playback)
        return;
    g_autofree char *rate = g_strdup_printf(_("Speed %d×"), rt_playback_get_rate(playback));
    gtk_button_set_label(self->pause, rt_playback_is_playing(playback) ? _("Pause") : _("Play"));
    gtk_button_set_label(self->rate, rate);
}

static void rt_replay_bar_class_init(RtReplayBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/replay-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, RtReplayBar, pause);
    gtk_widget_class_bind_template_child(widget_class, RtReplayBar, rate);
}

static void rt_replay_bar_init(RtReplayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
