/* The splash screen, which covers the board before a run. */
#include "sketch/play/splash.h"

#include "board/thumbnail.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "sketch/common/result-words.h"

#include <glib/gi18n.h>

struct _RtSplash {
    GtkBox parent;
    GtkWidget *aim;
    GtkLabel *steering;
    GtkLabel *progress;
    GtkWidget *trace;
    RtThumbnail *preview;
    GtkWidget *resume;
    GtkLabel *last_map;
    GtkLabel *today;

    RtSketchGame *game;
    RtOpenMap *shown; /* the map in the picture, or NULL */
    gboolean counted; /* the stars have been counted at least once */
};

G_DEFINE_FINAL_TYPE(RtSplash, rt_splash, GTK_TYPE_BOX)

static void show_progress(RtSplash *self, const char *player, guint streak)
{
    RtStarTable *stars = rt_sketch_game_get_stars(self->game);
    rt_star_table_start(stars);
    self->counted |= rt_star_table_is_current(stars);
    g_autofree char *total =
        rt_result_words_total(player, rt_star_table_get_total(stars, player).stars);
    g_autofree char *days =
        streak
            ? g_strdup_printf(ngettext("a streak of %u day", "a streak of %u days", streak), streak)
            : NULL;
    g_autofree char *words = g_strjoin(" · ", total, days, NULL);
    rt_label_printf(self->progress, "%s%s", self->counted ? "★ " : "", self->counted ? words : "");
}

/* The picture is of the map that the main button opens. */
static void show_preview(RtSplash *self, const RtMapEntry *next)
{
    g_autoptr(RtMapEntry) trace = rt_map_entry_new_trace();
    g_autoptr(RtOpenMap) map =
        rt_open_map_new(rt_sketch_game_get_store(self->game), next ? next : trace, NULL, NULL);
    if (self->shown && map && rt_open_map_equal(self->shown, map))
        return;
    g_set_object(&self->shown, map);
    rt_thumbnail_show(self->preview, map ? rt_open_map_get_pattern(map) : NULL);
}

void rt_splash_show(RtSplash *self)
{
    if (rt_sketch_game_get_state(self->game) != RT_SKETCH_SPLASH)
        return;
    const RtStore *store = rt_sketch_game_get_store(self->game);
    const char *player = rt_current_player_get_name(rt_sketch_game_get_current_player(self->game));
    const RtProfile *profile = rt_profiles_get(store, player);
    const RtDay today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(self->game));
    g_autoptr(RtMapEntry) next = rt_sketch_game_find_unfinished(self->game);
    const gboolean has_finished = next && rt_records_has_owner(rt_store_get_records(store), player);

    gtk_widget_set_visible(self->resume, next != NULL);
    if (next)
        rt_label_printf(self->last_map, _("Continue: %s"), next->title);
    rt_widget_set_class(self->resume, "suggested-action", has_finished);
    rt_widget_set_class(self->trace, "suggested-action", !has_finished);
    show_preview(self, has_finished ? next : NULL);
    rt_label_printf(self->today, "%s%s", _("Today’s Map"),
                    rt_profile_has_day(profile, today) ? " ✓" : "");

    /* The player's progress takes the place of the instructions. */
    gtk_widget_set_visible(self->aim, !has_finished);
    gtk_widget_set_visible(GTK_WIDGET(self->steering), !has_finished);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), has_finished);
    if (has_finished)
        show_progress(self, player, rt_profile_count_streak(profile, today));
}

static void show_steering(RtSplash *self, RtGamepads *pads)
{
    const RtScope device = rt_gamepads_get_scope(pads);
    g_autofree char *words = rt_key_names_fill(
        device ? _("The stick or the D-pad sets the cursor moving, and {stop} stops it.")
               : _("An arrow key sets the cursor moving, and {stop} stops it. Or click along the "
                   "line."),
        RT_SCOPE_RUN | device);
    gtk_label_set_text(self->steering, words);
}

RtSplash *rt_splash_new(RtSketchGame *game, RtGamepads *pads)
{
    RtSplash *self = g_object_new(RT_TYPE_SPLASH, NULL);
    RtSyncedFile *trace = rt_store_trace_file(rt_sketch_game_get_store(game));
    self->game = game;
    show_steering(self, pads);
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_steering), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(trace, "changed", G_CALLBACK(rt_splash_show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(trace, "status", G_CALLBACK(rt_splash_show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_sketch_game_get_stars(game), "counted", G_CALLBACK(rt_splash_show),
                            self, G_CONNECT_SWAPPED);
    return self;
}

static void rt_splash_finalize(GObject *object)
{
    g_clear_object(&RT_SPLASH(object)->shown);
    G_OBJECT_CLASS(rt_splash_parent_class)->finalize(object);
}

static void rt_splash_class_init(RtSplashClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_splash_finalize;
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/splash.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSplash, aim);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, steering);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, progress);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, trace);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, preview);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, resume);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, last_map);
    gtk_widget_class_bind_template_child(widget_class, RtSplash, today);
}

static void rt_splash_init(RtSplash *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
