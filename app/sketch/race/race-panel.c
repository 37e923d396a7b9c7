/* The panel that fills the window during a race. */
#include "sketch/race/race-panel.h"

#include "board/time-words.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "sketch/common/map-title.h"
#include "sketch/race/race-lane.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtRacePanel {
    GtkBox parent;
    GtkLabel *map_title;
    GtkButton *start;
    GtkButton *end;
    GtkContainer *lanes;
    GtkLabel *headline;
    GtkLabel *keys;

    RtRace *race;
    RtGamepads *pads;
    GtkWidget *default_focus;
    char *said; /* what was last spoken of this race, or NULL */
};

G_DEFINE_FINAL_TYPE(RtRacePanel, rt_race_panel, GTK_TYPE_BOX)

static char *describe_outcome(RtRace *race)
{
    const RtSide side = rt_race_get_winner(race);
    if (side == RT_N_SIDES)
        return g_strdup(_("A dead heat!"));
    const RtSide other = side == RT_SIDE_LEFT ? RT_SIDE_RIGHT : RT_SIDE_LEFT;
    const RtRacer *winner = rt_race_get_racer(race, side);
    const RtRacer *loser = rt_race_get_racer(race, other);
    g_autofree char *time = rt_time_words(rt_race_get_time(race, side));
    g_autofree char *their_time = rt_time_words(rt_race_get_time(race, other));
    if (!loser->finished && loser->computer != RT_N_LEVELS)
        return g_strdup_printf(_("%s wins in %s!"), rt_racer_title(winner), time);
    return loser->finished ? g_strdup_printf(_("%s wins, in %s against %s!"),
                                             rt_racer_title(winner), time, their_time)
                           : g_strdup_printf(_("%s wins in %s! %s can still finish."),
                                             rt_racer_title(winner), time, rt_racer_title(loser));
}

static char *describe_running(RtRace *race)
{
    for (RtSide side = 0; side < RT_N_SIDES; side++)
        if (rt_race_get_racer(race, side)->finished)
            return g_strdup_printf(_("%s has finished, but can still be beaten!"),
                                   rt_racer_title(rt_race_get_racer(race, side)));
    return g_strdup(_("Go!"));
}

static char *describe(RtRace *race)
{
    switch (rt_race_get_state(race)) {
    case RT_RACE_COUNTING:
        return g_strdup_printf(_("Get ready: %d"), rt_race_get_count(race));
    case RT_RACE_RUNNING:
        return describe_running(race);
    case RT_RACE_DECIDED:
        return describe_outcome(race);
    case RT_RACE_OFF:
    case RT_RACE_OPENING:
    case RT_RACE_READY:
        break;
    }
    return g_strdup(rt_race_was_called_off(race)
                        ? _("The race was called off.")
                        : _("The faster time wins. Each cell off the pattern adds a second."));
}

/* Returns what a screen reader says. A race that waits for its start names its map and racers. */
static char *describe_news(RtRacePanel *self, const char *title, const char *headline)
{
    if (rt_race_get_state(self->race) != RT_RACE_READY || rt_race_was_called_off(self->race))
        return g_strdup(headline);
    return g_strdup_printf(_("A race on %s: %s on the left against %s on the right. %s"), title,
                           rt_racer_title(rt_race_get_racer(self->race, RT_SIDE_LEFT)),
                           rt_racer_title(rt_race_get_racer(self->race, RT_SIDE_RIGHT)), headline);
}

static void refresh(RtRacePanel *self)
{
    static const char *const legends[] = {
        [RT_RACE_READY] =
            N_("{start} starts the race  ·  {next} races on the next map  ·  {end} leaves"),
        [RT_RACE_COUNTING] = N_("Choose your first direction now  ·  {end} calls the race off"),
        [RT_RACE_RUNNING] = N_("{end} calls the race off"),
        [RT_RACE_DECIDED] =
            N_("{start} starts a rematch  ·  {next} races on the next map  ·  {end} leaves"),
    };
    const RtRaceState state = rt_race_get_state(self->race);
    if (state == RT_RACE_OFF) {
        g_clear_pointer(&self->said, g_free);
        return;
    }
    g_autofree char *title = rt_map_title_words(rt_race_get_game(self->race));
    g_autofree char *headline = describe(self->race);
    const RtScope scopes = RT_SCOPE_RACE | rt_gamepads_get_scope(self->pads);
    g_autofree char *keys = rt_race_is_being_run(self->race)
                                ? rt_key_names_fill(_(legends[state]), scopes)
                                : rt_key_names_legend(_(legends[state]), scopes);
    g_autofree char *news = describe_news(self, title, headline);
    g_autofree char *spoken_keys = rt_speech_from_legend(keys);
    if (g_strcmp0(self->said, news) != 0) {
        rt_speech_say(self, news);
        /* The board's name tells where the pattern leads. */
        rt_speech_say(self, state == RT_RACE_RUNNING ? rt_speech_get_name(self->default_focus)
                            : rt_race_is_undecided(self->race) ? ""
                                                               : spoken_keys);
    }
    g_free(self->said);
    self->said = g_steal_pointer(&news);
    rt_label_printf(self->map_title, "%s", title);
    rt_label_printf(self->headline, "%s", headline);
    rt_label_printf(self->keys, "%s", keys);
    gtk_button_set_label(self->start, state == RT_RACE_DECIDED ? _("Rematch") : _("Start"));
    gtk_button_set_label(self->end,
                         rt_race_is_undecided(self->race) ? _("Call It Off") : _("Leave the Race"));
}

/* The panel can speak only once it is in a window. */
static void refresh_in_window(RtRacePanel *self)
{
    if (GTK_IS_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))))
        refresh(self);
}

/* The right board has the focus and stops its own racer on losing it, so only the left remains. */
static gboolean stop_left_racer(RtRacePanel *self)
{
    rt_race_stop(self->race, RT_SIDE_LEFT);
    return GDK_EVENT_PROPAGATE;
}

GtkWidget *rt_race_panel_get_default_focus(RtRacePanel *self)
{
    return self->default_focus;
}

RtRacePanel *rt_race_panel_new(RtRace *race, RtGamepads *pads)
{
    RtRacePanel *self = g_object_new(RT_TYPE_RACE_PANEL, NULL);
    self->race = race;
    self->pads = pads;
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        RtRaceLane *lane = rt_race_lane_new(race, side, pads);
        gtk_container_add(self->lanes, GTK_WIDGET(lane));
        self->default_focus = rt_race_lane_get_canvas(lane);
        gtk_widget_set_can_focus(self->default_focus, side == RT_SIDE_RIGHT);
    }
    g_signal_connect_swapped(self->default_focus, "focus-out-event", G_CALLBACK(stop_left_racer),
                             self);
    g_signal_connect_object(race, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pads, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "hierarchy-changed", G_CALLBACK(refresh_in_window), NULL);
    return self;
}

static void rt_race_panel_finalize(GObject *object)
{
    g_free(RT_RACE_PANEL(object)->said);
    G_OBJECT_CLASS(rt_race_panel_parent_class)->finalize(object);
}

static void rt_race_panel_class_init(RtRacePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_race_panel_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/race-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtRacePanel, map_title);
    gtk_widget_class_bind_template_child(widget_class, RtRacePanel, start);
    gtk_widget_class_bind_template_child(widget_class, RtRacePanel, end);
    gtk_widget_class_bind_template_child(widget_class, RtRacePanel, lanes);
    gtk_widget_class_bind_template_child(widget_class, RtRacePanel, headline);
    gtk_widget_class_bind_template_child(widget_class, RtRacePanel, keys);
}

static void rt_race_panel_init(RtRacePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Each board stays on its racer's side of the keyboard, even in a right-to-left language. */
    gtk_widget_set_direction(GTK_WIDGET(self->lanes), GTK_TEXT_DIR_LTR);
}
