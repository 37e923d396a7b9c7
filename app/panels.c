/* Shows and hides the window's panels: craps, the sketch game, the casino table and the race. */
#include "panels.h"

#include "craps/casino/casino-panel.h"
#include "craps/classic/classic-panel.h"
#include "craps/common/match-actions.h"
#include "craps/common/words.h"
#include "look/zoom.h"
#include "model/store/preferences.h"
#include "shell/actions.h"
#include "sketch/play/sketch-panel.h"
#include "sketch/race/race-actions.h"
#include "sketch/race/race-panel.h"

#include <glib/gi18n.h>

enum {
    MIN_CRAPS_WIDTH = 380,
    MAX_CRAPS_WIDTH = 800,
    ROOMY_HEIGHT = 620, /* enough for large dice and the leaderboards, with text of 11 points */
};

typedef enum {
    VIEW_BOTH,
    VIEW_CRAPS,
    VIEW_SKETCH,
    N_VIEWS
} View;

static const char *const view_ids[N_VIEWS] = {"both", "craps", "sketch"};

struct _RtPanels {
    GtkBox parent;
    GtkBox *strip; /* shows the notices of hidden panels */
    GtkBox *row;
    GtkWidget *separator;
    RtClassicPanel *craps;
    RtSketchPanel *sketch;
    RtRacePanel *race_panel;     /* NULL until the first race */
    RtCasinoPanel *casino_panel; /* NULL until the casino table is first shown */

    GtkWindow *window;
    RtRace *race;
    RtSketchGame *game;
    RtCasinoTable *casino;
    RtGamepads *pads;
    View view;
    gboolean at_casino;  /* the casino table replaces `view`, and a race replaces either */
    GtkRequisition size; /* of the window */
};

G_DEFINE_FINAL_TYPE(RtPanels, rt_panels, GTK_TYPE_BOX)

static gboolean is_racing(RtPanels *self)
{
    return rt_race_get_state(self->race) != RT_RACE_OFF;
}

GtkWidget *rt_panels_get_default_focus(RtPanels *self)
{
    if (self->race_panel && is_racing(self))
        return rt_race_panel_get_default_focus(self->race_panel);
    if (self->casino_panel && self->at_casino)
        return rt_casino_panel_get_default_focus(self->casino_panel);
    return self->view == VIEW_CRAPS ? rt_classic_panel_get_default_focus(self->craps)
                                    : rt_sketch_panel_get_default_focus(self->sketch);
}

void rt_panels_fit(RtPanels *self, GtkRequisition window)
{
    const double text = rt_zoom_text_scale(self);
    const int unzoomed = (int)(window.width / rt_zoom_of(self));
    const int share = self->view == VIEW_CRAPS ? unzoomed * 3 / 5 : unzoomed * 3 / 10;
    self->size = window;
    rt_classic_panel_set_cramped(self->craps, text > 1 && window.height < ROOMY_HEIGHT * text);
    gtk_widget_set_size_request(GTK_WIDGET(self->craps),
                                (int)CLAMP(share, MIN_CRAPS_WIDTH, MAX_CRAPS_WIDTH * text), -1);
}

static void leave_casino(RtPanels *self)
{
    g_action_group_change_action_state(G_ACTION_GROUP(self->window), "casino",
                                       g_variant_new_boolean(FALSE));
}

static void make_casino_panel(RtPanels *self)
{
    self->casino_panel = rt_casino_panel_new(self->casino, self->pads);
    GActionGroup *actions = rt_casino_panel_get_actions(self->casino_panel);
    rt_actions_add(actions, &(RtAction){"leave", G_CALLBACK(leave_casino)}, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self->window), "casino", actions);
    gtk_box_pack_start(self->row, GTK_WIDGET(self->casino_panel), TRUE, TRUE, 0);
}

static void arrange(RtPanels *self)
{
    const gboolean racing = is_racing(self);
    const gboolean casino = !racing && self->at_casino;
    const gboolean craps = !racing && !casino && self->view != VIEW_SKETCH;
    const gboolean sketch = !racing && !casino && self->view != VIEW_CRAPS;
    if (casino && !self->casino_panel)
        make_casino_panel(self);
    if (self->casino_panel)
        gtk_widget_set_visible(GTK_WIDGET(self->casino_panel), casino);
    if (racing && !self->race_panel) {
        self->race_panel = rt_race_panel_new(self->race, self->pads);
        gtk_box_pack_start(self->row, GTK_WIDGET(self->race_panel), TRUE, TRUE, 0);
    }
    if (self->race_panel)
        gtk_widget_set_visible(GTK_WIDGET(self->race_panel), racing);
    gtk_widget_set_visible(GTK_WIDGET(self->craps), craps);
    gtk_widget_set_visible(GTK_WIDGET(self->sketch), sketch);
    gtk_widget_set_visible(self->separator, craps && sketch);
    gtk_box_set_child_packing(self->row, GTK_WIDGET(self->craps), !sketch, FALSE, 0,
                              GTK_PACK_START);
    rt_sketch_panel_set_alone(self->sketch, self->view == VIEW_SKETCH);
    rt_notices_move_to(rt_classic_panel_get_notices(self->craps), craps ? NULL : self->strip);
    rt_notices_move_to(rt_sketch_panel_get_notices(self->sketch), sketch ? NULL : self->strip);
    rt_actions_set_state(self->window, "view", g_variant_new_string(view_ids[self->view]));
    rt_actions_set_state(self->window, "casino", g_variant_new_boolean(self->at_casino));
    rt_panels_fit(self, self->size);
    gtk_widget_grab_focus(rt_panels_get_default_focus(self));
}

static View view_from_id(const char *id)
{
    for (View view = 0; view < N_VIEWS; view++)
        if (g_str_equal(view_ids[view], id))
            return view;
    return VIEW_BOTH;
}

static RtSyncedFile *preferences_of(RtPanels *self)
{
    return rt_store_preferences_file(rt_sketch_game_get_store(self->game));
}

static void set_view(RtPanels *self, View view)
{
    self->view = view;
    self->at_casino = FALSE;
    rt_preferences_set(preferences_of(self), "view", view_ids[view]);
    rt_race_close(self->race);
    arrange(self);
}

static void change_view(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer self)
{
    set_view(self, view_from_id(g_variant_get_string(id, NULL)));
}

static void show_craps_if_hidden(RtPanels *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self->craps))) {
        set_view(self, self->view == VIEW_CRAPS ? VIEW_CRAPS : VIEW_BOTH);
        gtk_container_check_resize(GTK_CONTAINER(self->window)); /* to position its dropdown */
    }
}

/* Turning the casino table off shows the classic table, even if the view had hidden it. */
static void change_casino(G_GNUC_UNUSED GSimpleAction *action, GVariant *wanted, gpointer data)
{
    RtPanels *self = data;
    if (!g_variant_get_boolean(wanted)) {
        show_craps_if_hidden(self);
        return;
    }
    self->at_casino = TRUE;
    rt_race_close(self->race);
    arrange(self);
}

static void bets_taken_down(RtPanels *self, const char *name, gint64 dollars)
{
    g_autofree char *amount = rt_words_dollars(dollars, FALSE);
    g_autofree char *topic = g_strconcat("bets of ", name, NULL);
    g_autofree char *text =
        g_strdup_printf(_("%s had %s staked at the casino table, which is more than the balance "
                          "now. The bets have been taken down, at no cost."),
                        name, amount);
    rt_notices_show(rt_classic_panel_get_notices(self->craps), topic, text, RT_NOTICE_PLAIN, NULL,
                    NULL);
}

static void choose_player(RtPanels *self)
{
    if (self->at_casino)
        rt_casino_panel_choose_player(self->casino_panel);
    else if (self->view == VIEW_SKETCH)
        rt_sketch_panel_choose_player(self->sketch);
    else
        g_action_group_activate_action(rt_classic_panel_get_actions(self->craps), "play", NULL);
}

static void speak_money(RtPanels *self)
{
    g_action_group_activate_action(self->at_casino ? rt_casino_panel_get_actions(self->casino_panel)
                                                   : rt_classic_panel_get_actions(self->craps),
                                   "money", NULL);
}

/* The Players dialog can change a handle too, so the card stops asking for one. */
static void settle_handle(RtPanels *self)
{
    rt_sketch_game_apply(self->game, RT_COMMAND_SETTLE_HANDLE);
}

static void sketch_entered(RtPanels *self)
{
    const RtSketchState state = rt_sketch_game_get_state(self->game);
    if ((self->view == VIEW_CRAPS || self->at_casino) && !is_racing(self) &&
        (state == RT_SKETCH_RUN || state == RT_SKETCH_REPLAY))
        set_view(self, self->view == VIEW_CRAPS ? VIEW_BOTH : self->view);
}

static void race_changed(RtPanels *self)
{
    if (is_racing(self) !=
        (self->race_panel && gtk_widget_get_visible(GTK_WIDGET(self->race_panel))))
        arrange(self);
}

RtScope rt_panels_get_scopes(RtPanels *self)
{
    if (is_racing(self))
        return RT_SCOPE_RACE;
    if (self->at_casino)
        return RT_SCOPE_CASINO;
    if (self->view == VIEW_CRAPS)
        return RT_SCOPE_DICE;
    const RtScope scope = rt_sketch_panel_get_scope(self->sketch);
    return scope | (self->view == VIEW_BOTH && scope != RT_SCOPE_HANDLE ? RT_SCOPE_DICE : 0);
}

gboolean rt_panels_is_race_being_run(RtPanels *self)
{
    return rt_race_is_being_run(self->race);
}

gboolean rt_panels_ignores_key(RtPanels *self, const RtKey *key)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->sketch)) &&
           rt_sketch_panel_ignores_key(self->sketch, key);
}

RtNotices *rt_panels_get_notices(RtPanels *self)
{
    return rt_sketch_panel_get_notices(self->sketch);
}

RtPanels *rt_panels_new(GtkApplicationWindow *window, RtCasinoTable *casino, RtRace *race,
                        RtGamepads *pads)
{
    static const GActionEntry entries[] = {
        {.name = "view", .parameter_type = "s", .state = "''", .change_state = change_view},
        {.name = "casino", .state = "false", .change_state = change_casino},
    };
    RtPanels *self = g_object_new(RT_TYPE_PANELS, NULL);
    self->window = GTK_WINDOW(window);
    self->race = race;
    self->game = rt_race_get_game(race);
    self->casino = casino;
    self->pads = pads;
    self->craps = rt_classic_panel_new(rt_casino_table_get_classic(casino),
                                       rt_casino_table_get_clock(casino), pads);
    self->sketch = rt_sketch_panel_new(self->game, pads);
    gtk_box_pack_start(self->row, GTK_WIDGET(self->craps), FALSE, FALSE, 0);
    gtk_box_reorder_child(self->row, GTK_WIDGET(self->craps), 0);
    gtk_box_pack_start(self->row, GTK_WIDGET(self->sketch), TRUE, TRUE, 0);

    g_autoptr(GSimpleActionGroup) race_actions = rt_race_actions_new(race);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    rt_match_actions_add(window, casino);
    rt_actions_add(window, &(RtAction){"player", G_CALLBACK(choose_player)}, 1, self);
    rt_actions_add(window, &(RtAction){"money", G_CALLBACK(speak_money)}, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "craps",
                                   rt_classic_panel_get_actions(self->craps));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "sketch",
                                   rt_sketch_panel_get_actions(self->sketch));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "race", G_ACTION_GROUP(race_actions));
    g_signal_connect_object(g_action_map_lookup_action(
                                G_ACTION_MAP(rt_classic_panel_get_actions(self->craps)), "players"),
                            "activate", G_CALLBACK(settle_handle), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->craps, "wanted", G_CALLBACK(show_craps_if_hidden), self);
    g_signal_connect_object(self->game, "entered", G_CALLBACK(sketch_entered), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(race, "changed", G_CALLBACK(race_changed), self, G_CONNECT_SWAPPED);

    g_autofree char *id = rt_preferences_get(preferences_of(self), "view", "");
    self->view = view_from_id(id);
    const RtTables *tables = rt_store_get_tables(rt_sketch_game_get_store(self->game));
    self->at_casino = rt_casino_match_is_running(&tables->casino_match) ||
                      (tables->match.table == RT_AT_CASINO && rt_match_turn(&tables->match));
    arrange(self);
    g_signal_connect_object(casino, "taken-down", G_CALLBACK(bets_taken_down), self,
                            G_CONNECT_SWAPPED);
    rt_casino_table_remove_uncovered_bets(casino);
    return self;
}

static void rt_panels_class_init(RtPanelsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/panels.ui");
    gtk_widget_class_bind_template_child(widget_class, RtPanels, strip);
    gtk_widget_class_bind_template_child(widget_class, RtPanels, row);
    gtk_widget_class_bind_template_child(widget_class, RtPanels, separator);
}

static void rt_panels_init(RtPanels *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
