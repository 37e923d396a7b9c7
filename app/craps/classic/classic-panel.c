/* The panel of the classic craps table. It shows one snapshot of the table at a time. While the
 * dice are rolling, that is the snapshot from before the roll, so that the result stays hidden. */
#include "craps/classic/classic-panel.h"

#include "craps/classic/charts.h"
#include "craps/classic/felt.h"
#include "craps/classic/leaderboard.h"
#include "craps/classic/players-dialog.h"
#include "craps/classic/statistics-dialog.h"
#include "craps/common/roll-button.h"
#include "craps/common/scoreboard.h"
#include "craps/common/top-up-dialog.h"
#include "craps/common/words.h"
#include "input/key-names.h"
#include "look/theme.h"
#include "look/widget-updates.h"
#include "look/zoom.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/file-notices.h"
#include "shell/new-player.h"
#include "sound/sound.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

static guint wanted_signal;

struct _RtClassicPanel {
    GtkBox parent;
    RtNotices *notices;
    GtkWidget *player_row;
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

    RtClassicTable *table;
    RtStore *store;
    RtClock clock;
    RtGamepads *pads;
    GSimpleActionGroup *actions;
    RtPlayersDialog *players_dialog;
    RtScoreboard *standings; /* NULL until the first match */
    gboolean lists_wanted;   /* a leaderboard has the focus, so they show even in a match */
    gboolean cramped;
    RtTableSnapshot snapshot;
};

G_DEFINE_FINAL_TYPE(RtClassicPanel, rt_classic_panel, GTK_TYPE_BOX)

static void show_money(RtClassicPanel *self)
{
    const RtPlayer *player = &self->snapshot.turn.account.player;
    rt_words_show_dollars(self->balance, player->balance, FALSE);
    rt_words_show_dollars(self->gain, player->gain, TRUE);
    rt_widget_set_class(self->money, "crowded",
                        g_utf8_strlen(gtk_label_get_text(self->balance), -1) +
                                g_utf8_strlen(gtk_label_get_text(self->gain), -1) >
                            20);
    gtk_widget_queue_draw(self->graph);
    rt_leaderboard_show(self->balances, &self->snapshot.top[RT_RANK_BY_BALANCE], RT_RANK_BY_BALANCE,
                        player->name);
    rt_leaderboard_show(self->winners, &self->snapshot.top[RT_RANK_BY_GAIN], RT_RANK_BY_GAIN,
                        player->name);
}

static void show_prompt(RtClassicPanel *self)
{
    const RtTurn *turn = &self->snapshot.turn;
    const gboolean ended = self->snapshot.outcome != RT_OUTCOME_OPEN;
    const gboolean in_match = turn->match.count > 0;
    rt_roll_button_show(self->go, turn, ended ? _("Play Again") : _("Roll the Dice"));
    g_autofree char *prompt =
        rt_key_names_fill(ended && !in_match ? _("Play again? Press {roll} to roll the dice.")
                                             : _("Press {roll} to roll the dice."),
                          RT_SCOPE_DICE | rt_gamepads_get_scope(self->pads));
    rt_label_printf(self->prompt, "%s", turn->blocker != RT_BLOCKER_NONE ? turn->reason : prompt);
    rt_widget_set_class(GTK_WIDGET(self->prompt), "loss",
                        turn->has_player && turn->blocker != RT_BLOCKER_NONE &&
                            !rt_match_winner(&turn->match));
    gtk_widget_set_visible(self->stop, ended && !in_match);
    rt_actions_enable(self->actions, "players",
                      !rt_synced_file_is_unreadable(rt_store_file(self->store, RT_FILE_ROSTER)));
}

/* During a match, the scoreboard replaces the two leaderboards. */
static void show_lists(RtClassicPanel *self)
{
    const RtTurn *turn = &self->snapshot.turn;
    if (turn->match.count && !self->standings) {
        self->standings = g_object_new(RT_TYPE_SCOREBOARD, NULL);
        gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->standings));
    }
    const gboolean lists = !turn->match.count || self->lists_wanted;
    if (self->standings)
        rt_scoreboard_show(self->standings, lists ? &(RtMatch){.count = 0} : &turn->match);
    gtk_widget_set_visible(self->boards,
                           turn->has_player && lists && (!self->cramped || self->lists_wanted));
}

/* If the sentence for a roll needs two lines, it breaks at its last comma. */
static void show_dice_words(RtClassicPanel *self, const char *words)
{
    if (g_str_equal(words, gtk_label_get_text(self->dice)))
        return;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const char *comma = g_strrstr(words, ", ");
    if (comma && self->snapshot.game.n_rolls) {
        PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);
        unbroken->start_index = (guint)(comma - words) + 2;
        unbroken->end_index = (guint)strlen(words);
        pango_attr_list_insert(attributes, unbroken);
    }
    gtk_label_set_text(self->dice, words);
    gtk_label_set_attributes(self->dice, attributes);
}

static void show_snapshot(RtClassicPanel *self, const RtTableSnapshot *snapshot)
{
    static const char *const need_a_player[] = {"top-up",  "play",       "balances",
                                                "winners", "statistics", "money"};
    self->snapshot = *snapshot;
    rt_player_combo_show(self->player, rt_accounts_roster(self->store),
                         snapshot->turn.account.player.name);
    rt_felt_show(self->felt, snapshot);
    g_autofree char *dice = snapshot->game.n_rolls
                                ? rt_words_dice(&snapshot->game)
                                : g_strdup(_("7 or 11 wins $10; 2, 3 or 12 loses $1."));
    g_autofree char *standing = rt_words_game_state(snapshot);
    show_dice_words(self, dice);
    rt_label_printf(self->standing, "%s",
                    *standing ? standing : _("Any other sum becomes your point."));
    rt_widget_set_class(GTK_WIDGET(self->dice), "strong", snapshot->game.n_rolls > 0);
    show_money(self);
    show_prompt(self);
    gtk_widget_set_visible(self->player_row, snapshot->turn.has_player);
    gtk_widget_set_visible(self->money, snapshot->turn.has_player);
    show_lists(self);
    for (gsize i = 0; i < G_N_ELEMENTS(need_a_player); i++)
        rt_actions_enable(self->actions, need_a_player[i], snapshot->turn.has_player);
}

static void refresh(RtClassicPanel *self)
{
    if (rt_felt_is_throwing(self->felt))
        return;
    const RtTableSnapshot snapshot = rt_classic_table_get_snapshot(self->table);
    show_snapshot(self, &snapshot);
}

static void show_result(RtClassicPanel *self)
{
    gtk_widget_set_size_request(self->report, -1, -1);
    refresh(self);
    if (!self->snapshot.game.n_rolls)
        return;
    if (self->snapshot.outcome != RT_OUTCOME_OPEN)
        rt_sound_play(self->snapshot.outcome == RT_OUTCOME_WIN ? RT_SOUND_WIN : RT_SOUND_LOSS);
    g_autofree char *turn = rt_words_turn(&self->snapshot.turn.match);
    g_autofree char *news =
        g_strconcat(*self->snapshot.shooter ? turn : "", *self->snapshot.shooter ? " " : "",
                    gtk_label_get_text(self->prompt), NULL);
    g_autofree char *text = g_strjoin(" ", gtk_label_get_text(self->dice),
                                      gtk_label_get_text(self->standing), news, NULL);
    rt_speech_say(self, text);
}

static void rolled(RtClassicPanel *self, const RtTableSnapshot *before)
{
    rt_sound_play(RT_SOUND_DICE);
    if (!rt_theme_animates()) {
        show_result(self);
        return;
    }
    /* Keep the text's height, or the felt would change size while the dice roll. */
    gtk_widget_set_size_request(
        self->report, -1, (int)(gtk_widget_get_allocated_height(self->report) / rt_zoom_of(self)));
    show_snapshot(self, before);
    show_dice_words(self, _("Rolling…"));
    rt_felt_throw(self->felt, self->clock);
}

static void roll_or_unblock(RtClassicPanel *self)
{
    if (rt_classic_table_roll(self->table) || rt_felt_is_throwing(self->felt))
        return;
    const RtTurn turn = self->snapshot.turn;
    rt_speech_say(self, turn.reason);
    rt_roll_button_activate(self, rt_classic_table_get_current_player(self->table), &turn);
}

/* Enter works anywhere in the window, so unlike the button it never restores or drops players. */
static void roll(RtClassicPanel *self)
{
    const RtTurn *turn = &self->snapshot.turn;
    if (turn->blocker == RT_BLOCKER_NOBODY || turn->blocker == RT_BLOCKER_GONE)
        rt_speech_say(self, turn->reason);
    else
        roll_or_unblock(self);
}

static void top_up(RtClassicPanel *self)
{
    rt_dialog_present(rt_top_up_dialog_new(self->store, rt_player_combo_get(self->player)), self);
}

static void speak_money(RtClassicPanel *self)
{
    g_autofree char *words = rt_words_money(&self->snapshot.turn.account.player);
    rt_speech_say(self, words);
}

static void player_chosen(RtClassicPanel *self, const char *name)
{
    rt_current_player_choose(rt_classic_table_get_current_player(self->table), name);
    speak_money(self);
}

static void choose_player(RtClassicPanel *self)
{
    g_signal_emit(self, wanted_signal, 0);
    rt_player_combo_open(self->player);
}

static void focus_list(RtClassicPanel *self, RtLeaderboard *list)
{
    g_signal_emit(self, wanted_signal, 0);
    self->lists_wanted = TRUE;
    show_lists(self);
    rt_leaderboard_focus(list);
}

static void focus_balances(RtClassicPanel *self)
{
    focus_list(self, self->balances);
}

static void focus_winners(RtClassicPanel *self)
{
    focus_list(self, self->winners);
}

static void lists_left(RtClassicPanel *self, const GtkWidget *focus_child)
{
    if (focus_child || !self->lists_wanted || gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    self->lists_wanted = FALSE;
    show_lists(self);
}

static void show_players(RtClassicPanel *self)
{
    if (!self->players_dialog)
        self->players_dialog = rt_players_dialog_new(self->table);
    rt_dialog_present(self->players_dialog, self);
}

static void show_statistics(RtClassicPanel *self)
{
    rt_dialog_present(rt_statistics_dialog_new(self->store, rt_player_combo_get(self->player)),
                      self);
}

RtClassicPanel *rt_classic_panel_new(RtClassicTable *table, RtClock clock, RtGamepads *pads)
{
    RtClassicPanel *self = g_object_new(RT_TYPE_CLASSIC_PANEL, NULL);
    self->table = g_object_ref(table);
    self->clock = clock;
    self->pads = pads;
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_prompt), self, G_CONNECT_SWAPPED);
    self->store = rt_current_player_get_store(rt_classic_table_get_current_player(table));
    rt_actions_add(self->actions, &(RtAction){"stop", G_CALLBACK(rt_classic_table_stop)}, 1, table);
    rt_new_player_offer(self->player, self->store);
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(player_chosen), self);
    g_signal_connect_object(table, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "rolled", G_CALLBACK(rolled), self, G_CONNECT_SWAPPED);
    rt_file_notices_follow(self->notices, rt_store_file(self->store, RT_FILE_ROSTER));
    rt_file_notices_follow(self->notices, rt_store_file(self->store, RT_FILE_HISTORIES));
    rt_file_notices_follow(self->notices, rt_store_file(self->store, RT_FILE_TABLES));
    refresh(self);
    return self;
}

GActionGroup *rt_classic_panel_get_actions(RtClassicPanel *self)
{
    return G_ACTION_GROUP(self->actions);
}

RtNotices *rt_classic_panel_get_notices(RtClassicPanel *self)
{
    return self->notices;
}

void rt_classic_panel_set_cramped(RtClassicPanel *self, gboolean cramped)
{
    self->cramped = cramped;
    show_lists(self);
}

GtkWidget *rt_classic_panel_get_default_focus(RtClassicPanel *self)
{
    return GTK_WIDGET(self->go);
}

static void rt_classic_panel_finalize(GObject *object)
{
    g_object_unref(RT_CLASSIC_PANEL(object)->table);
    g_object_unref(RT_CLASSIC_PANEL(object)->actions);
    G_OBJECT_CLASS(rt_classic_panel_parent_class)->finalize(object);
}

static void rt_classic_panel_class_init(RtClassicPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_classic_panel_finalize;
    wanted_signal = g_signal_new("wanted", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(RT_TYPE_FELT);
    g_type_ensure(RT_TYPE_LEADERBOARD);
    g_type_ensure(RT_TYPE_NOTICES);
    g_type_ensure(RT_TYPE_PLAYER_COMBO);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/classic-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, notices);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, player_row);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, player);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, money);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, balance);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, gain);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, graph);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, felt);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, report);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, dice);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, standing);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, go);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, stop);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, prompt);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, boards);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, balances);
    gtk_widget_class_bind_template_child(widget_class, RtClassicPanel, winners);
}

static void rt_classic_panel_init(RtClassicPanel *self)
{
    static const RtAction actions[] = {
        {"roll", G_CALLBACK(roll)},
        {"top-up", G_CALLBACK(top_up)},
        {"play", G_CALLBACK(choose_player)},
        {"balances", G_CALLBACK(focus_balances)},
        {"winners", G_CALLBACK(focus_winners)},
        {"money", G_CALLBACK(speak_money)},
        {"players", G_CALLBACK(show_players)},
        {"statistics", G_CALLBACK(show_statistics)},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_leaderboard_set_title(self->balances, _("Top 5 by Balance"));
    rt_leaderboard_set_title(self->winners, _("Top 5 Winners"));
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->go, "clicked", G_CALLBACK(roll_or_unblock), self);
    g_signal_connect_swapped(self->felt, "landed", G_CALLBACK(show_result), self);
    g_signal_connect_data(self->boards, "set-focus-child", G_CALLBACK(lists_left), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect(self->graph, "draw", G_CALLBACK(rt_chart_balances),
                     &self->snapshot.turn.account);
}
