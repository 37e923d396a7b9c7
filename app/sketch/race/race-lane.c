/* One racer's half of the race screen. */
#include "sketch/race/race-lane.h"

#include "board/play-view.h"
#include "board/time-words.h"
#include "input/controls.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "shell/new-player.h"
#include "sketch/common/result-words.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

struct _RtRaceLane {
    GtkBox parent;
    RtPlayerCombo *player;
    GtkLabel *wins;
    GtkWidget *count_box;
    GtkLabel *count;
    RtPlayView *view;

    RtRace *race;
    RtSide side;
    RtGamepads *pads;
};

G_DEFINE_FINAL_TYPE(RtRaceLane, rt_race_lane, GTK_TYPE_BOX)

static const char *const computers[RT_N_LEVELS] = {N_("Easy Bot"), N_("Medium Bot"),
                                                   N_("Hard Bot")};

const char *rt_racer_title(const RtRacer *racer)
{
    return racer->computer == RT_N_LEVELS ? rt_profiles_title(racer->name)
                                          : _(computers[racer->computer]);
}

static gboolean is_computer(const RtRaceLane *self)
{
    return rt_race_get_racer(self->race, self->side)->computer != RT_N_LEVELS;
}

static gint64 read_time(gpointer self)
{
    return rt_race_get_time(RT_RACE_LANE(self)->race, RT_RACE_LANE(self)->side);
}

static void show_status(RtRaceLane *self)
{
    const RtRacer *racer = rt_race_get_racer(self->race, self->side);
    const guint seconds = (guint)(rt_race_get_penalty(self->race, self->side) / G_TIME_SPAN_SECOND);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    if (racer->result) {
        g_autofree char *heading = rt_result_words_heading(racer->result);
        /* Unlike the race time, a record's time leaves out the wait at the start and penalties. */
        g_autofree char *time = rt_time_words(racer->result->figures.time);
        g_autofree char *praise = g_strdup_printf(_("New best: %s of tracing"), time);
        g_strv_builder_add_many(parts, heading, racer->result->new_best ? praise : NULL, NULL);
    }
    g_autofree char *penalty = g_strdup_printf(_("+%u s off the pattern"), seconds);
    if (seconds)
        g_strv_builder_add(parts, penalty);
    g_auto(GStrv) texts = g_strv_builder_end(parts);
    g_autofree char *status = g_strjoinv("  ·  ", texts);
    rt_play_view_set_status(self->view, status);
}

static RtSyncedFile *preferences_of(RtRaceLane *self)
{
    return rt_store_preferences_file(rt_sketch_game_get_store(rt_race_get_game(self->race)));
}

static void show_legend(RtRaceLane *self)
{
    if (is_computer(self)) {
        rt_play_view_set_legend(self->view, _("The bot steers  ·  choose another rival above"));
        return;
    }
    const gboolean stepping =
        rt_sketch_game_get_speed(rt_race_get_game(self->race)) == RT_SPEED_STEP;
    const RtControls controls = rt_controls_get(preferences_of(self));
    g_autofree char *steer = rt_controls_name_steering(&controls, self->side);
    g_autofree char *stop = rt_key_names_spell(controls.keys[self->side][RT_CONTROL_STOP]);
    g_autofree char *keys = stepping ? g_strdup_printf(_("%s move"), steer)
                                     : g_strdup_printf(_("%s move  ·  %s stops"), steer, stop);
    g_autofree char *pad =
        g_strdup_printf(stepping ? _("Gamepad %d steers") : _("Gamepad %d steers  ·  (A) stops"),
                        self->side == RT_SIDE_RIGHT ? 1 : 2);
    const gboolean by_pad =
        rt_gamepads_get_scope(self->pads) && rt_gamepads_get_name(self->pads, self->side);
    rt_play_view_set_legend(self->view, by_pad ? pad : keys);
}

static void refresh(RtRaceLane *self)
{
    const RtRaceState state = rt_race_get_state(self->race);
    if (state == RT_RACE_OFF)
        return;
    const RtRacer *racer = rt_race_get_racer(self->race, self->side);
    const RtRoster *roster =
        rt_accounts_roster(rt_sketch_game_get_store(rt_race_get_game(self->race)));
    if (is_computer(self))
        rt_player_combo_show_other(self->player, roster, (int)racer->computer);
    else
        rt_player_combo_show(self->player, roster, racer->name);
    gtk_widget_set_visible(GTK_WIDGET(self->player), roster->count || is_computer(self));
    gtk_widget_set_sensitive(GTK_WIDGET(self->player), rt_race_is_between_races(self->race));
    rt_label_printf(self->wins, ngettext("%u win", "%u wins", racer->wins), racer->wins);
    rt_label_printf(self->count, "%d", rt_race_get_count(self->race));
    gtk_widget_set_visible(self->count_box, state == RT_RACE_COUNTING);
    rt_widget_set_class(GTK_WIDGET(self), "winner", rt_race_get_winner(self->race) == self->side);
    show_legend(self);
    show_status(self);
}

static void player_chosen(RtRaceLane *self, const char *name)
{
    rt_race_choose(self->race, self->side, name);
}

static void computer_chosen(RtRaceLane *self, int level)
{
    rt_race_choose_computer(self->race, (RtLevel)level);
}

static void pressed(RtRaceLane *self, RtMove move, const RtCell *goal)
{
    if (is_computer(self))
        return;
    if (move == RT_MOVE_NONE)
        rt_race_stop(self->race, self->side);
    else
        rt_race_steer(self->race, self->side, move, goal);
}

GtkWidget *rt_race_lane_get_canvas(RtRaceLane *self)
{
    return rt_play_view_get_canvas(self->view);
}

RtRaceLane *rt_race_lane_new(RtRace *race, RtSide side, RtGamepads *pads)
{
    RtRaceLane *self = g_object_new(RT_TYPE_RACE_LANE, NULL);
    RtDriver *driver = rt_race_get_racer(race, side)->driver;
    self->race = race;
    self->side = side;
    self->pads = pads;
    self->view = rt_play_view_new(driver);
    rt_play_view_set_racing(self->view, read_time, self);
    rt_play_view_add_cover(self->view, self->count_box);
    gtk_box_pack_start(GTK_BOX(self), GTK_WIDGET(self->view), TRUE, TRUE, 0);
    rt_player_combo_set_purpose(self->player, rt_side_title(side));
    if (side == RT_SIDE_LEFT)
        rt_player_combo_set_others(self->player,
                                   (const char *[]){_(computers[RT_LEVEL_EASY]),
                                                    _(computers[RT_LEVEL_MEDIUM]),
                                                    _(computers[RT_LEVEL_HARD]), NULL});
    g_signal_connect_swapped(self->player, "other-chosen", G_CALLBACK(computer_chosen), self);
    g_signal_connect_swapped(rt_race_lane_get_canvas(self), "pressed", G_CALLBACK(pressed), self);
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_legend), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(preferences_of(self), "changed", G_CALLBACK(show_legend), self,
                            G_CONNECT_SWAPPED);
    rt_new_player_offer(self->player, rt_sketch_game_get_store(rt_race_get_game(race)));
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(player_chosen), self);
    g_signal_connect_object(driver, "stepped", G_CALLBACK(show_status), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(race, "ticked", G_CALLBACK(rt_play_view_show_time), self->view,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(race, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}

static void rt_race_lane_class_init(RtRaceLaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(RT_TYPE_PLAYER_COMBO);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/race-lane.ui");
    gtk_widget_class_bind_template_child(widget_class, RtRaceLane, player);
    gtk_widget_class_bind_template_child(widget_class, RtRaceLane, wins);
    gtk_widget_class_bind_template_child(widget_class, RtRaceLane, count_box);
    gtk_widget_class_bind_template_child(widget_class, RtRaceLane, count);
}

static void rt_race_lane_init(RtRaceLane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
