/* The left half of the window. It shows one scene at a time: while the dice are in the air, that
 * is the scene from before the roll, so nothing in it gives the result away. */
#include "craps/classic/craps-panel.h"

#include "craps/classic/charts.h"
#include "craps/classic/felt.h"
#include "craps/classic/leaderboard.h"
#include "craps/classic/players-dialog.h"
#include "craps/classic/statistics-dialog.h"
#include "craps/common/money-label.h"
#include "craps/common/scoreboard.h"
#include "craps/common/top-up-dialog.h"
#include "craps/common/way-on.h"
#include "craps/common/words.h"
#include "look/theme.h"
#include "look/widget-updates.h"
#include "look/zoom.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/file-notices.h"
#include "sound/sound.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

static guint wanted_signal;

struct _RtCrapsPanel {
    GtkBox parent;
    RtNotices *notices;
    GtkWidget *seat;
    RtPlayerCombo *player;
    GtkWidget *money;
    GtkLabel *balance;
    GtkLabel *gain;
    GtkWidget *graph;
    RtFelt *felt;
    GtkWidget *report;
    GtkLabel *dice;
    GtkLabel *standing;
    GtkButton *go;
    GtkWidget *stop;
    GtkLabel *prompt;
    GtkWidget *boards;
    RtLeaderboard *balances;
    RtLeaderboard *winners;

    RtCrapsTable *table;
    RtStore *store;
    RtClock clock;
    GSimpleActionGroup *actions;
    RtPlayersDialog *players_dialog;
    RtScoreboard *standings; /* made for the first match */
    gboolean lists_wanted;   /* in a match, while one has the focus */
    RtScene scene;
};

G_DEFINE_FINAL_TYPE(RtCrapsPanel, rt_craps_panel, GTK_TYPE_BOX)

static void show_money(RtCrapsPanel *self)
{
    const RtPlayer *player = &self->scene.turn.account.player;
    rt_money_label_show(self->balance, player->balance, FALSE);
    rt_money_label_show(self->gain, player->gain, TRUE);
    rt_widget_set_class(self->money, "crowded",
                        g_utf8_strlen(gtk_label_get_text(self->balance), -1) +
                                g_utf8_strlen(gtk_label_get_text(self->gain), -1) >
                            20);
    gtk_widget_queue_draw(self->graph);
    rt_leaderboard_show(self->balances, &self->scene.top[RT_RANK_BY_BALANCE], RT_RANK_BY_BALANCE,
                        player->name);
    rt_leaderboard_show(self->winners, &self->scene.top[RT_RANK_BY_GAIN], RT_RANK_BY_GAIN,
                        player->name);
}

static void show_prompt(RtCrapsPanel *self)
{
    const RtTurn *turn = &self->scene.turn;
    const gboolean ended = self->scene.outcome != RT_OUTCOME_OPEN;
    const gboolean in_match = turn->match.count > 0;
    rt_way_on_offer(self->go, turn, ended ? _("Play Again") : _("Roll the Dice"));
    rt_label_printf(self->prompt, "%s",
                    turn->hitch != RT_HITCH_NONE ? turn->reason
                    : ended && !in_match         ? _("Play again? Press Enter to roll the dice.")
                                                 : _("Press Enter to roll the dice."));
    rt_widget_set_class(GTK_WIDGET(self->prompt), "loss",
                        turn->seated && turn->hitch != RT_HITCH_NONE &&
                            !rt_match_winner(&turn->match));
    gtk_widget_set_visible(self->stop, ended && !in_match);
    rt_actions_enable(self->actions, "players",
                      !rt_synced_file_is_unreadable(rt_store_roster_file(self->store)));
}

/* A match's standings take the place of the two lists. */
static void show_lists(RtCrapsPanel *self)
{
    const RtTurn *turn = &self->scene.turn;
    if (turn->match.count && !self->standings) {
        self->standings = g_object_new(RT_TYPE_SCOREBOARD, NULL);
        gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->standings));
    }
    const gboolean lists = !turn->match.count || self->lists_wanted;
    if (self->standings)
        rt_scoreboard_show(self->standings, lists ? &(RtMatch){.count = 0} : &turn->match);
    gtk_widget_set_visible(self->boards, turn->seated && lists);
}

/* Where the sentence needs two lines, they part at its comma. */
static void show_dice_words(RtCrapsPanel *self, const char *words)
{
    if (g_str_equal(words, gtk_label_get_text(self->dice)))
        return;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const char *comma = g_strrstr(words, ", ");
    if (comma) {
        PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);
        unbroken->start_index = (guint)(comma - words) + 2;
        unbroken->end_index = (guint)strlen(words);
        pango_attr_list_insert(attributes, unbroken);
    }
    gtk_label_set_text(self->dice, words);
    gtk_label_set_attributes(self->dice, attributes);
}

static void show_scene(RtCrapsPanel *self, const RtScene *scene)
{
    static const char *const need_a_player[] = {"top-up", "play", "balances", "winners",
                                                "statistics"};
    self->scene = *scene;
    rt_player_combo_show(self->player, rt_accounts_roster(self->store),
                         scene->turn.account.player.name);
    rt_felt_show(self->felt, scene);
    g_autofree char *dice = scene->game.n_rolls
                                ? rt_words_dice(&scene->game)
                                : g_strdup(_("7 or 11 wins at once; 2, 3 or 12 loses."));
    g_autofree char *standing = rt_words_standing(scene);
    show_dice_words(self, dice);
    rt_label_printf(self->standing, "%s",
                    *standing ? standing : _("Any other sum becomes your point."));
    rt_widget_set_class(GTK_WIDGET(self->dice), "strong", scene->game.n_rolls > 0);
    show_money(self);
    show_prompt(self);
    gtk_widget_set_visible(self->seat, scene->turn.seated);
    gtk_widget_set_visible(self->money, scene->turn.seated);
    show_lists(self);
    for (gsize i = 0; i < G_N_ELEMENTS(need_a_player); i++)
        rt_actions_enable(self->actions, need_a_player[i], scene->turn.seated);
}

static void refresh(RtCrapsPanel *self)
{
    if (rt_felt_is_throwing(self->felt))
        return;
    const RtScene scene = rt_craps_table_get_scene(self->table);
    show_scene(self, &scene);
}

static void reveal(RtCrapsPanel *self)
{
    gtk_widget_set_size_request(self->report, -1, -1);
    refresh(self);
    if (!self->scene.game.n_rolls)
        return;
    if (self->scene.outcome != RT_OUTCOME_OPEN)
        rt_sound_play(self->scene.outcome == RT_OUTCOME_WIN ? RT_SOUND_WIN : RT_SOUND_LOSS);
    g_autofree char *turn = rt_words_turn(&self->scene.turn.match);
    g_autofree char *news =
        g_strconcat(*self->scene.shooter ? turn : "", *self->scene.shooter ? " " : "",
                    gtk_label_get_text(self->prompt), NULL);
    g_autofree char *text = g_strjoin(" ", gtk_label_get_text(self->dice),
                                      gtk_label_get_text(self->standing), news, NULL);
    rt_speech_say(self, text);
}

static void rolled(RtCrapsPanel *self, const RtScene *before)
{
    rt_sound_play(RT_SOUND_DICE);
    if (!rt_theme_animates()) {
        reveal(self);
        return;
    }
    /* Fewer lines of words would make the felt jump under the dice. */
    gtk_widget_set_size_request(
        self->report, -1, (int)(gtk_widget_get_allocated_height(self->report) / rt_zoom_of(self)));
    show_scene(self, before);
    show_dice_words(self, _("Rolling…"));
    rt_felt_throw(self->felt, self->clock);
}

static void go_on(RtCrapsPanel *self)
{
    if (rt_craps_table_roll(self->table) || rt_felt_is_throwing(self->felt))
        return;
    const RtTurn turn = self->scene.turn;
    rt_speech_say(self, turn.reason);
    rt_way_on_take(self, rt_craps_table_get_seat(self->table), &turn);
}

/* Enter comes from anywhere, so it neither seats nor drops anyone. */
static void roll(RtCrapsPanel *self)
{
    const RtTurn *turn = &self->scene.turn;
    if (turn->hitch == RT_HITCH_NOBODY || turn->hitch == RT_HITCH_GONE)
        rt_speech_say(self, turn->reason);
    else
        go_on(self);
}

static void top_up(RtCrapsPanel *self)
{
    rt_dialog_present(rt_top_up_dialog_new(self->store, rt_player_combo_get(self->player)), self);
}

static void stop(RtCrapsPanel *self)
{
    rt_craps_table_stop(self->table);
}

static void choose_player(RtCrapsPanel *self)
{
    g_signal_emit(self, wanted_signal, 0);
    rt_player_combo_open(self->player);
}

static void focus_list(RtCrapsPanel *self, RtLeaderboard *list)
{
    g_signal_emit(self, wanted_signal, 0);
    self->lists_wanted = TRUE;
    show_lists(self);
    rt_leaderboard_focus(list);
}

static void focus_balances(RtCrapsPanel *self)
{
    focus_list(self, self->balances);
}

static void focus_winners(RtCrapsPanel *self)
{
    focus_list(self, self->winners);
}

static void lists_left(RtCrapsPanel *self, const GtkWidget *focus_child)
{
    if (focus_child || !self->lists_wanted || gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    self->lists_wanted = FALSE;
    show_lists(self);
}

static void show_players(RtCrapsPanel *self)
{
    if (!self->players_dialog)
        self->players_dialog = rt_players_dialog_new(self->table);
    rt_dialog_present(self->players_dialog, self);
}

static void show_statistics(RtCrapsPanel *self)
{
    rt_dialog_present(rt_statistics_dialog_new(self->store, rt_player_combo_get(self->player)),
                      self);
}

static gboolean draw_graph(GtkWidget *area, cairo_t *cr, RtCrapsPanel *self)
{
    rt_chart_balances(area, cr, &self->scene.turn.account);
    return GDK_EVENT_PROPAGATE;
}

RtCrapsPanel *rt_craps_panel_new(RtCrapsTable *table, RtClock clock)
{
    RtCrapsPanel *self = g_object_new(RT_TYPE_CRAPS_PANEL, NULL);
    self->table = g_object_ref(table);
    self->clock = clock;
    self->store = rt_seat_get_store(rt_craps_table_get_seat(table));
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(rt_seat_choose),
                             rt_craps_table_get_seat(table));
    g_signal_connect_object(table, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "rolled", G_CALLBACK(rolled), self, G_CONNECT_SWAPPED);
    rt_file_notices_follow(self->notices, rt_store_roster_file(self->store));
    rt_file_notices_follow(self->notices, rt_store_histories_file(self->store));
    rt_file_notices_follow(self->notices, rt_store_tables_file(self->store));
    refresh(self);
    return self;
}

GActionGroup *rt_craps_panel_get_actions(RtCrapsPanel *self)
{
    return G_ACTION_GROUP(self->actions);
}

RtNotices *rt_craps_panel_get_notices(RtCrapsPanel *self)
{
    return self->notices;
}

GtkWidget *rt_craps_panel_get_home(RtCrapsPanel *self)
{
    return GTK_WIDGET(self->go);
}

static void rt_craps_panel_finalize(GObject *object)
{
    g_object_unref(RT_CRAPS_PANEL(object)->table);
    g_object_unref(RT_CRAPS_PANEL(object)->actions);
    G_OBJECT_CLASS(rt_craps_panel_parent_class)->finalize(object);
}

static void rt_craps_panel_class_init(RtCrapsPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_craps_panel_finalize;
    wanted_signal = g_signal_new("wanted", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(RT_TYPE_FELT);
    g_type_ensure(RT_TYPE_LEADERBOARD);
    g_type_ensure(RT_TYPE_NOTICES);
    g_type_ensure(RT_TYPE_PLAYER_COMBO);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/craps-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, notices);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, seat);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, player);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, money);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, balance);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, gain);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, graph);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, felt);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, report);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, dice);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, standing);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, go);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, stop);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, prompt);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, boards);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, balances);
    gtk_widget_class_bind_template_child(widget_class, RtCrapsPanel, winners);
}

static void rt_craps_panel_init(RtCrapsPanel *self)
{
    static const RtAction actions[] = {
        {"roll", G_CALLBACK(roll)},
        {"stop", G_CALLBACK(stop)},
        {"top-up", G_CALLBACK(top_up)},
        {"play", G_CALLBACK(choose_player)},
        {"balances", G_CALLBACK(focus_balances)},
        {"winners", G_CALLBACK(focus_winners)},
        {"players", G_CALLBACK(show_players)},
        {"statistics", G_CALLBACK(show_statistics)},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_leaderboard_set_title(self->balances, _("Top 5 by Balance"));
    rt_leaderboard_set_title(self->winners, _("Top 5 Winners"));
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->go, "clicked", G_CALLBACK(go_on), self);
    g_signal_connect_swapped(self->felt, "landed", G_CALLBACK(reveal), self);
    g_signal_connect_data(self->boards, "set-focus-child", G_CALLBACK(lists_left), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect(self->graph, "draw", G_CALLBACK(draw_graph), self);
}
