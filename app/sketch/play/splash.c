/* The splash screen, which covers the board before a run. */
#include "sketch/play/splash.h"

#include "board/thumbnail.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"

#include <glib/gi18n.h>

struct _RtSplash {
    GtkBox parent;
    GtkLabel *steering;
    RtThumbnail *preview;
    GtkWidget *resume;
    GtkLabel *last_map;
    GtkLabel *today;

    RtSketchGame *game;
};

G_DEFINE_FINAL_TYPE(RtSplash, rt_splash, GTK_TYPE_BOX)

void rt_splash_show(RtSplash *self)
{
    const RtMapPicker *picker = rt_sketch_game_get_map_picker(self->game);
    const char *player = rt_current_player_get_name(rt_sketch_game_get_current_player(self->game));
    g_autoptr(RtMapEntry) last = rt_map_picker_find_last(picker, player);
    gtk_widget_set_visible(self->resume, last != NULL);
    if (last)
        rt_label_printf(self->last_map, _("Continue: %s"), last->title);
    const RtProfile *profile = rt_profiles_get(rt_sketch_game_get_store(self->game), player);
    const RtDay today = rt_map_picker_get_today(picker);
    const guint streak = rt_profile_count_streak(profile, today);
    g_autofree char *days =
        g_strdup_printf(ngettext("%u day in a row", "%u days in a row", streak), streak);
    rt_label_printf(self->today, "%s%s%s%s", _("Today’s Map"),
                    rt_profile_has_day(profile, today) ? " ✓" : "", streak ? " · " : "",
                    streak ? days : "");
}

static void show_preview(RtSplash *self)
{
    g_autoptr(RtMapEntry) trace = rt_map_entry_new_trace();
    g_autoptr(RtOpenMap) map =
        rt_open_map_new(rt_sketch_game_get_store(self->game), trace, NULL, NULL);
    rt_thumbnail_show(self->preview, map ? rt_open_map_get_pattern(map) : NULL);
}

RtSplash *rt_splash_new(RtSketchGame *game)
{
    RtSplash *self = g_object_new(RT_TYPE_SPLASH, NULL);
    RtSyncedFile *trace = rt_store_trace_file(rt_sketch_game_get_store(game));
    self->game = game;
    g_signal_connect_object(trace, "changed", G_CALLBACK(show_preview), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(trace, "status", G_CALLBACK(show_preview), self, G_CONNECT_SWAPPED);
    show_preview(self);
    return self;
}

static void rt_splash_class_init(RtSplashClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/splash.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSplash, steering);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, preview);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, resume);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, last_map);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, today);
}

static void rt_splash_init(RtSplash *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autofree char *steering = rt_key_names_fill(gtk_label_get_text(self->steering), RT_SCOPE_RUN);
    gtk_label_set_text(self->steering, steering);
}
