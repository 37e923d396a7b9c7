/* The panel of the casino table, which fills the window. Until the dice land it shows the table as
 * it was before the roll, so that the result stays hidden. */
#include "craps/casino/casino-panel.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/casino-felt.h"
#include "craps/casino/chip-rack.h"
#include "craps/common/roll-button.h"
#include "craps/common/scoreboard.h"
#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "input/key-names.h"
#include "look/theme.h"
#include "look/widget-updates.h"
#include "shell/actions.h"
#include "shell/new-player.h"
#include "sound/sound.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

static const char *const edit_actions[RT_N_BETS_EDITS] = {"undo", "clear", "repeat"};

struct _RtCasinoPanel {
    GtkBox parent;
    RtPlayerCombo *player;
    GtkLabel *balance;
    GtkLabel *staked;
    GtkLabel *gain;
    RtScoreboard *standings;
    RtCasinoFelt *felt;
    GtkContainer *rack;
    GtkLabel *terms;
    GtkLabel *remark;
    GtkLabel *report;
    GtkLabel *prompt;
    GtkButton *go;
    GtkLabel *legend;

    RtCasinoTable *table;
    RtCurrentPlayer *current;
    GSimpleActionGroup *actions;
    int chip;    /* in dollars */
    RtTurn turn; /* as shown */
};

G_DEFINE_FINAL_TYPE(RtCasinoPanel, rt_casino_panel, GTK_TYPE_BOX)

static gboolean is_in(RtCasinoPanel *self, RtCasinoPhase phase)
{
    return rt_casino_table_get_phase(self->table) == phase;
}

static void remark(RtCasinoPanel *self, const char *text, gboolean refusal)
{
    rt_label_show_message(self->remark, text ? text : "", refusal);
}

/* Explains the bet pointed at. Rounding is judged on its stake, or on what a click would stake. */
static void explain_bet(RtCasinoPanel *self)
{
    const RtBet bet = rt_casino_felt_get_pointed(self->felt);
    const RtBets *bets = &self->turn.account.bets;
    g_autoptr(GError) closed = NULL;
    const int allowed = rt_bets_max_stake(bets, bet, self->turn.account.player.balance, &closed);
    const int stake = bets->stakes[bet];
    g_autofree char *title = rt_bet_words_title(bet);
    g_autofree char *dollars = rt_words_dollars(stake, FALSE);
    g_autofree char *terms = rt_bet_words_terms(bet, bets->point);
    g_autofree char *markup = g_markup_printf_escaped("<b>%s%s%s.</b> %s", title, stake ? ", " : "",
                                                      stake ? dollars : "", terms);
    g_autofree char *rounding =
        rt_bet_words_rounding(bet, stake ? stake : MIN(self->chip, allowed), bets->point);
    gtk_label_set_markup(self->terms, markup);
    RtBets without = *bets;
    g_autoptr(GError) locked = NULL;
    if (stake && !rt_bets_take_down(&without, bet, &locked))
        remark(self, locked->message, FALSE);
    else
        remark(self, closed && !rounding ? closed->message : rounding, FALSE);
}

static void show_turn(RtCasinoPanel *self, const RtTurn *turn)
{
    const RtAccount *account = &turn->account;
    const RtStore *store = rt_current_player_get_store(self->current);
    if (!g_str_equal(account->player.name, self->turn.account.player.name)) {
        /* A new player must not see the last player's results, or bet their large chip. */
        rt_casino_felt_clear_results(self->felt);
        self->chip = rt_chips[1];
        rt_actions_set_state(self->actions, "chip", g_variant_new_string("2"));
    }
    self->turn = *turn;
    const gboolean new_here =
        !rt_bets_total(&rt_tables_get(rt_store_get_tables(store), account->player.name)->last);
    rt_player_combo_show(self->player, rt_accounts_roster(store), account->player.name);
    rt_words_show_dollars(self->balance, account->player.balance, FALSE);
    rt_words_show_dollars(self->staked, rt_bets_total(&account->bets), FALSE);
    rt_words_show_dollars(self->gain, account->player.gain, TRUE);
    rt_scoreboard_show(self->standings, &turn->match);
    rt_casino_felt_show(self->felt, turn, new_here && turn->blocker == RT_BLOCKER_NO_BET);
    rt_roll_button_show(self->go, turn, _("Roll the Dice"));
    if (turn->blocker != RT_BLOCKER_NONE)
        rt_label_printf(self->prompt, "%s", turn->reason);
    else if (account->bets.point)
        rt_label_printf(self->prompt, _("The point is %d. The game ends on %d or 7."),
                        account->bets.point, account->bets.point);
    else
        rt_label_printf(self->prompt, "%s", _("Press Enter to roll the dice."));
    for (RtBetsEdit edit = 0; edit < RT_N_BETS_EDITS; edit++)
        rt_actions_enable(self->actions, edit_actions[edit],
                          is_in(self, RT_CASINO_BETTING) &&
                              rt_casino_table_may_edit(self->table, edit));
    explain_bet(self);
}

static void refresh(RtCasinoPanel *self)
{
    if (!is_in(self, RT_CASINO_BETTING))
        return;
    const RtTurn turn = rt_casino_table_get_turn(self->table);
    show_turn(self, &turn);
}

static void show_result(RtCasinoPanel *self)
{
    const RtCasinoRoll *roll = rt_casino_table_get_roll(self->table);
    const RtSettlement *settlement = &roll->settlement;
    g_autofree char *results = rt_bet_words_results(settlement);
    g_autofree char *report = rt_bet_words_roll(roll->after.account.player.name, settlement);
    rt_label_printf(self->report, "%s", report);
    if (is_in(self, RT_CASINO_PASSING))
        show_turn(self, &roll->after);
    refresh(self);
    rt_casino_felt_settle(self->felt, settlement, rt_casino_table_get_clock(self->table));
    if (settlement->dollars != 0)
        rt_sound_play(settlement->dollars > 0 ? RT_SOUND_WIN : RT_SOUND_LOSS);

    const gboolean turn_ended =
        settlement->outcome != RT_OUTCOME_OPEN && rt_match_turn(&roll->before.match);
    g_autofree char *turn =
        turn_ended ? rt_words_turn(&roll->after.match) : g_strdup(gtk_label_get_text(self->prompt));
    g_autofree char *speech = g_strdup_printf("%s %s %s", report, results, turn);
    rt_speech_say(self, speech);
}

static void rolled(RtCasinoPanel *self)
{
    rt_sound_play(RT_SOUND_DICE);
    if (!rt_theme_animates()) {
        rt_casino_table_skip_ahead(self->table);
        return;
    }
    show_turn(self, &rt_casino_table_get_roll(self->table)->before);
    rt_label_printf(self->report, "%s", _("Rolling…"));
    rt_casino_felt_throw(self->felt, rt_casino_table_get_clock(self->table));
}

static void show_next_player(RtCasinoPanel *self)
{
    refresh(self);
    g_autofree char *turn = rt_words_turn(&self->turn.match);
    g_autofree char *speech = g_strjoin(" ", turn, gtk_label_get_text(self->prompt), NULL);
    rt_speech_say(self, speech);
}

/* Gives feedback after the bets have changed, or after a change was refused. */
static void report_change(RtCasinoPanel *self, const GError *refusal)
{
    if (refusal) {
        remark(self, refusal->message, TRUE);
        rt_speech_say(self, refusal->message);
        return;
    }
    rt_casino_felt_clear_results(self->felt);
    rt_sound_play(RT_SOUND_CHIP);
    const RtBet bet = rt_casino_felt_get_current(self->felt);
    const RtBets *bets = &self->turn.account.bets;
    g_autofree char *title = rt_bet_words_title(bet);
    g_autofree char *stake = rt_words_dollars(bets->stakes[bet], FALSE);
    g_autofree char *rounding = rt_bet_words_rounding(bet, bets->stakes[bet], bets->point);
    g_autofree char *speech =
        g_strdup_printf(_("%s: %s. In all: %s. %s"), title, stake, gtk_label_get_text(self->staked),
                        rounding ? rounding : "");
    rt_speech_say(self, speech);
}

static void stake(RtCasinoPanel *self)
{
    g_autoptr(GError) refusal = NULL;
    if (!rt_casino_table_skip_ahead(self->table))
        return;
    const int dollars = rt_casino_table_stake(self->table, rt_casino_felt_get_current(self->felt),
                                              self->chip, &refusal);
    report_change(self, refusal);
    g_autofree char *amount = rt_words_dollars(dollars, FALSE);
    g_autofree char *less =
        g_strdup_printf(_("Only %s of that chip could be staked. Undo takes it back."), amount);
    if (dollars && dollars < self->chip)
        remark(self, less, FALSE);
}

static void take_down(RtCasinoPanel *self)
{
    g_autoptr(GError) refusal = NULL;
    if (!rt_casino_table_skip_ahead(self->table))
        return;
    rt_casino_table_take_down(self->table, rt_casino_felt_get_current(self->felt), &refusal);
    report_change(self, refusal);
}

static void edit(GSimpleAction *action, G_GNUC_UNUSED GVariant *nothing, gpointer self)
{
    for (RtBetsEdit kind = 0; kind < RT_N_BETS_EDITS; kind++)
        if (g_str_equal(edit_actions[kind], g_action_get_name(G_ACTION(action))))
            rt_casino_table_edit(RT_CASINO_PANEL(self)->table, kind);
    report_change(self, NULL);
}

static void roll_or_unblock(RtCasinoPanel *self)
{
    const gboolean was_rolling = is_in(self, RT_CASINO_THROWING);
    if (!rt_casino_table_skip_ahead(self->table) || rt_casino_table_roll(self->table) ||
        was_rolling)
        return;
    const RtTurn turn = self->turn;
    if (turn.blocker == RT_BLOCKER_NO_BET) {
        rt_casino_felt_go_to(self->felt, rt_bet_of(RT_BET_PASS, 0));
        remark(self, turn.reason, TRUE);
    }
    rt_speech_say(self, turn.reason);
    rt_roll_button_activate(self, self->current, &turn);
}

static void speak_outlook(RtCasinoPanel *self)
{
    const RtOutlook outlook = rt_bets_outlook(&self->turn.account.bets);
    g_autofree char *words = rt_bet_words_outlook(&outlook);
    rt_speech_say(self, words);
}

static void choose_chip(GSimpleAction *action, GVariant *place, gpointer data)
{
    RtCasinoPanel *self = data;
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(g_variant_get_string(place, NULL), 10, 1, RT_N_CHIPS, &number,
                                    NULL))
        return;
    self->chip = rt_chips[number - 1];
    g_simple_action_set_state(action, place);
    explain_bet(self);
    g_autofree char *name = rt_chip_rack_name(self->chip);
    rt_speech_say(self, name);
}

static void player_chosen(RtCasinoPanel *self, const char *name)
{
    rt_current_player_choose(self->current, name);
    if (is_in(self, RT_CASINO_PASSING))
        rt_casino_table_skip_ahead(self->table);
}

static void clear_report(RtCasinoPanel *self)
{
    gtk_label_set_text(self->report, "");
}

RtCasinoPanel *rt_casino_panel_new(RtCasinoTable *table)
{
    RtCasinoPanel *self = g_object_new(RT_TYPE_CASINO_PANEL, NULL);
    self->table = g_object_ref(table);
    self->current = rt_casino_table_get_current_player(table);
    rt_new_player_offer(self->player, rt_current_player_get_store(self->current));
    g_signal_connect_object(table, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "rolled", G_CALLBACK(rolled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->current, "renamed", G_CALLBACK(clear_report), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "landed", G_CALLBACK(show_result), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "passed", G_CALLBACK(show_next_player), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->felt, "landed", G_CALLBACK(rt_casino_table_skip_ahead), table);
    refresh(self);
    return self;
}

GActionGroup *rt_casino_panel_get_actions(RtCasinoPanel *self)
{
    return G_ACTION_GROUP(self->actions);
}

GtkWidget *rt_casino_panel_get_default_focus(RtCasinoPanel *self)
{
    return rt_casino_felt_get_default_focus(self->felt);
}

void rt_casino_panel_choose_player(RtCasinoPanel *self)
{
    rt_player_combo_open(self->player);
}

static void rt_casino_panel_finalize(GObject *object)
{
    g_object_unref(RT_CASINO_PANEL(object)->table);
    g_object_unref(RT_CASINO_PANEL(object)->actions);
    G_OBJECT_CLASS(rt_casino_panel_parent_class)->finalize(object);
}

static void rt_casino_panel_class_init(RtCasinoPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_casino_panel_finalize;
    g_type_ensure(RT_TYPE_CASINO_FELT);
    g_type_ensure(RT_TYPE_SCOREBOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/casino-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, player);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, balance);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, staked);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, gain);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, standings);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, felt);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, rack);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, terms);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, remark);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, report);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, prompt);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, go);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, legend);
}

static void rt_casino_panel_init(RtCasinoPanel *self)
{
    static const RtAction actions[] = {
        {"roll", G_CALLBACK(roll_or_unblock)},
        {"stake", G_CALLBACK(stake)},
        {"take-down", G_CALLBACK(take_down)},
        {"outlook", G_CALLBACK(speak_outlook)},
    };
    static const GActionEntry entries[] = {
        {.name = "undo", .activate = edit},
        {.name = "clear", .activate = edit},
        {.name = "repeat", .activate = edit},
        {.name = "chip", .parameter_type = "s", .state = "'2'", .change_state = choose_chip},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_chip_rack_fill(self->rack);
    self->chip = rt_chips[1];
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    rt_actions_add_directed(self->actions, "move", G_CALLBACK(rt_casino_felt_move), self->felt);
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    rt_scoreboard_spread(self->standings);
    g_autofree char *legend =
        rt_key_names_fill(_("A click or {stake} stakes  ·  a right-click or {take-down} takes down "
                            " ·  1 to 6 choose a chip  ·  {repeat} repeats  ·  {roll} rolls"),
                          RT_SCOPE_CASINO);
    gtk_label_set_text(self->legend, legend);
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(player_chosen), self);
    g_signal_connect_swapped(self->go, "clicked", G_CALLBACK(roll_or_unblock), self);
    g_signal_connect_swapped(self->felt, "chosen", G_CALLBACK(stake), self);
    g_signal_connect_swapped(self->felt, "dismissed", G_CALLBACK(take_down), self);
    g_signal_connect_swapped(self->felt, "pointed", G_CALLBACK(explain_bet), self);
}
