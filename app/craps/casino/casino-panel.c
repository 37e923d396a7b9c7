/* The panel of the casino table, which fills the window. It turns the actions "casino.*" into
 * commands for the table, and hands each snapshot of the table to its parts. */
#include "craps/casino/casino-panel.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/casino-felt.h"
#include "craps/casino/casino-header.h"
#include "craps/casino/casino-notes.h"
#include "craps/casino/chip-rack.h"
#include "craps/casino/match-words.h"
#include "craps/common/roll-button.h"
#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "input/key-names.h"
#include "look/theme.h"
#include "look/widget-updates.h"
#include "shell/actions.h"
#include "shell/new-player.h"
#include "sound/sound.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    /* The chip that a player starts with, as an index in rt_chips. */
    FIRST_CHIP = 1,
    FIRST_MATCH_CHIP = 2,
};

static const char *const edit_actions[RT_N_BETS_EDITS] = {"undo", "clear", "repeat", "full-odds"};

struct _RtCasinoPanel {
    GtkBox parent;
    RtCasinoHeader *header;
    RtCasinoFelt *felt;
    RtCasinoNotes *notes;
    GtkContainer *rack;
    GtkButton *go;
    GtkLabel *legend;

    RtCasinoTable *table;
    RtCurrentPlayer *current;
    RtGamepads *pads;
    GSimpleActionGroup *actions;
    int chips[RT_MOST_SEATS];   /* each seat's chosen chip, as an index in rt_chips */
    RtBet spots[RT_MOST_SEATS]; /* where each seat's cursor was left */
    RtCasinoSnapshot shown;
};

G_DEFINE_FINAL_TYPE(RtCasinoPanel, rt_casino_panel, GTK_TYPE_BOX)

static int chip_dollars(RtCasinoPanel *self)
{
    return rt_chips[self->chips[self->shown.seat]];
}

static void explain_bet(RtCasinoPanel *self)
{
    rt_casino_notes_explain_bet(self->notes, &self->shown, rt_casino_felt_get_pointed(self->felt));
}

static void show_choice(RtCasinoPanel *self, const char *action, int index)
{
    rt_actions_set_state(self->actions, action, g_variant_new_printf("%d", index + 1));
}

static void reset_chips(RtCasinoPanel *self, int chip)
{
    for (guint seat = 0; seat < RT_MOST_SEATS; seat++)
        self->chips[seat] = chip;
}

static void show_legend(RtCasinoPanel *self, RtScope device)
{
    g_autofree char *legend = rt_key_names_legend(
        rt_casino_match_is_over(&self->shown.match) ? _("{leave} leaves the table")
        : device
            ? _("{stake} stakes  ·  {take-down} takes down  ·  {next-chip} changes the chip  ·  "
                "{player} changes player  ·  {repeat} repeats  ·  {roll} rolls")
            : _("A click or {stake} stakes  ·  a right-click or {take-down} takes down  ·  1 to "
                "6 choose a chip  ·  {repeat} repeats  ·  {full-odds} takes full odds  ·  "
                "{roll} rolls"),
        RT_SCOPE_CASINO | device);
    rt_label_printf(self->legend, "%s", legend);
}

static void refresh(RtCasinoPanel *self)
{
    const RtScope device = rt_gamepads_get_scope(self->pads);
    const RtCasinoSnapshot now = rt_casino_table_get_snapshot(self->table);
    /* A new player must not bet the last player's large chip. */
    if (now.match.count != self->shown.match.count ||
        (!now.match.count &&
         !g_str_equal(now.turn.account.player.name, self->shown.turn.account.player.name)))
        reset_chips(self, now.match.count ? FIRST_MATCH_CHIP : FIRST_CHIP);
    const guint last_seat = self->shown.seat;
    self->spots[last_seat] = rt_casino_felt_get_current(self->felt);
    self->shown = now;
    rt_casino_header_show(self->header, &now,
                          rt_accounts_roster(rt_current_player_get_store(self->current)), device);
    rt_casino_felt_show(self->felt, &now);
    if (now.seat != last_seat && now.match.count)
        rt_casino_felt_go_to(self->felt, self->spots[now.seat]);
    rt_casino_notes_show_game(self->notes, self->table, &now, device);
    show_legend(self, device);
    rt_roll_button_show(self->go, &now.turn, _("Roll the Dice"));
    show_choice(self, "chip", self->chips[now.seat]);
    /* After the match, only the winner stands out. */
    show_choice(self, "seat", rt_casino_match_is_running(&now.match) ? (int)now.seat : -1);
    for (RtBetsEdit edit = 0; edit < RT_N_BETS_EDITS; edit++)
        rt_actions_enable(self->actions, edit_actions[edit],
                          rt_casino_table_get_phase(self->table) == RT_CASINO_BETTING &&
                              rt_casino_table_may_edit(self->table, edit));
    explain_bet(self);
}

/* A game of a match begins with everyone's cursor on the pass line. */
static void go_to_pass_line(RtCasinoPanel *self)
{
    for (guint seat = 0; seat < RT_MOST_SEATS; seat++)
        self->spots[seat] = rt_bet_of(RT_BET_PASS, 0);
    rt_casino_felt_go_to(self->felt, rt_bet_of(RT_BET_PASS, 0));
}

/* In a match the sound is for the people's winnings together, and the end is always a win. */
static void play_result(const RtCasinoSnapshot *after)
{
    gint64 dollars = 0;
    for (guint seat = 0; seat < rt_casino_snapshot_count_seats(after); seat++)
        dollars +=
            after->match.seats[seat].bettor == RT_BETTOR_PERSON ? after->results[seat].dollars : 0;
    const gboolean ended = rt_casino_match_is_over(&after->match);
    if (dollars || ended)
        rt_sound_play(dollars > 0 || ended ? RT_SOUND_WIN : RT_SOUND_LOSS);
}

static void show_result(RtCasinoPanel *self)
{
    const RtCasinoRoll *roll = rt_casino_table_get_roll(self->table);
    refresh(self);
    rt_casino_felt_land(self->felt, rt_casino_table_get_clock(self->table));
    if (roll->after.match.games_played > roll->before.match.games_played)
        go_to_pass_line(self);
    play_result(&roll->after);
    g_autofree char *speech = rt_casino_notes_describe_roll(self->notes, roll);
    rt_speech_say(self, speech);
}

static void rolled(RtCasinoPanel *self)
{
    rt_sound_play(RT_SOUND_DICE);
    if (!rt_theme_animates()) {
        rt_casino_table_skip_ahead(self->table);
        return;
    }
    refresh(self);
    rt_casino_felt_throw(self->felt, rt_casino_table_get_clock(self->table));
}

static void show_next_player(RtCasinoPanel *self)
{
    refresh(self);
    g_autofree char *turn = rt_words_turn(&self->shown.turn.match);
    g_autofree char *speech = g_strjoin(" ", turn, rt_casino_notes_get_prompt(self->notes), NULL);
    rt_speech_say(self, speech);
}

static void match_started(RtCasinoPanel *self)
{
    reset_chips(self, FIRST_MATCH_CHIP);
    refresh(self);
    go_to_pass_line(self);
    g_autofree char *progress = rt_match_words_progress(&self->shown.match);
    g_autofree char *seat = rt_match_words_seat(&self->shown.match, self->shown.seat);
    g_autofree char *keys = rt_key_names_fill(_("{stake} stakes, and the arrows go to other bets."),
                                              RT_SCOPE_CASINO | rt_gamepads_get_scope(self->pads));
    g_autofree char *words = g_strdup_printf("%s. %s %s %s", progress, seat,
                                             rt_casino_notes_get_prompt(self->notes), keys);
    rt_speech_introduce(rt_casino_panel_get_default_focus(self), words);
}

static void refuse(RtCasinoPanel *self, const char *reason)
{
    rt_casino_notes_remark(self->notes, reason, TRUE);
    rt_speech_say(self, reason);
}

/* Gives feedback after the bets have changed. */
static void report_change(RtCasinoPanel *self, const RtBets *before)
{
    g_autofree char *speech = rt_bet_words_change(before, &self->shown.turn.account.bets);
    rt_sound_play(RT_SOUND_CHIP);
    rt_speech_say(self, speech);
}

typedef int (*StakeFunc)(RtCasinoTable *table, RtBet bet, int chip, GError **error);

static void stake_with(RtCasinoPanel *self, StakeFunc stake_chip)
{
    g_autoptr(GError) refusal = NULL;
    if (!rt_casino_table_skip_ahead(self->table))
        return;
    const RtBet bet = rt_casino_felt_get_current(self->felt);
    const RtAccount before = self->shown.turn.account;
    const int dollars = stake_chip(self->table, bet, chip_dollars(self), &refusal);
    if (refusal) {
        refuse(self, refusal->message);
        return;
    }
    report_change(self, &before.bets);
    g_autofree char *why = rt_bet_words_adjustment(&before, bet, chip_dollars(self), dollars);
    if (why)
        rt_casino_notes_remark(self->notes, why, FALSE);
}

static void stake(RtCasinoPanel *self)
{
    stake_with(self, rt_casino_table_stake);
}

static void stake_exactly(RtCasinoPanel *self)
{
    stake_with(self, rt_casino_table_stake_exactly);
}

static void take_down(RtCasinoPanel *self)
{
    g_autoptr(GError) refusal = NULL;
    if (!rt_casino_table_skip_ahead(self->table))
        return;
    const RtBets before = self->shown.turn.account.bets;
    if (rt_casino_table_take_down(self->table, rt_casino_felt_get_current(self->felt), &refusal))
        report_change(self, &before);
    else
        refuse(self, refusal->message);
}

static void edit(GSimpleAction *action, G_GNUC_UNUSED GVariant *nothing, gpointer data)
{
    RtCasinoPanel *self = data;
    const RtBets before = self->shown.turn.account.bets;
    for (RtBetsEdit kind = 0; kind < RT_N_BETS_EDITS; kind++)
        if (g_str_equal(edit_actions[kind], g_action_get_name(G_ACTION(action))))
            rt_casino_table_edit(self->table, kind);
    report_change(self, &before);
}

static void roll_or_unblock(RtCasinoPanel *self)
{
    const gboolean was_rolling = rt_casino_table_get_phase(self->table) == RT_CASINO_THROWING;
    if (!rt_casino_table_skip_ahead(self->table) || rt_casino_table_roll(self->table) ||
        was_rolling)
        return;
    const RtTurn turn = self->shown.turn;
    if (turn.blocker == RT_BLOCKER_NO_BET) {
        rt_casino_felt_go_to(self->felt, rt_bet_of(RT_BET_PASS, 0));
        rt_casino_notes_remark(self->notes, turn.reason, TRUE);
    }
    rt_speech_say(self, turn.reason);
    rt_roll_button_activate(self, self->current, &turn);
}

static void speak_outlook(RtCasinoPanel *self)
{
    const RtOutlook outlook = rt_bets_outlook(&self->shown.turn.account.bets);
    g_autofree char *words = rt_bet_words_outlook(&outlook);
    rt_speech_say(self, words);
}

/* Returns the index for an action's target, which counts from 1, or else -1. */
static int index_of(GVariant *target, guint count)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(g_variant_get_string(target, NULL), 10, 1, count, &number, NULL);
    return (int)number - 1;
}

static void take_chip(RtCasinoPanel *self, int chip)
{
    self->chips[self->shown.seat] = chip;
    show_choice(self, "chip", chip);
    g_autofree char *name = rt_chip_rack_name(chip_dollars(self));
    rt_speech_say(self, name);
}

static void choose_chip(G_GNUC_UNUSED GSimpleAction *action, GVariant *target, gpointer self)
{
    if (index_of(target, RT_N_CHIPS) >= 0)
        take_chip(self, index_of(target, RT_N_CHIPS));
}

static void take_next_chip(RtCasinoPanel *self)
{
    take_chip(self, (self->chips[self->shown.seat] + 1) % RT_N_CHIPS);
}

static void speak_money(RtCasinoPanel *self)
{
    g_autofree char *words = self->shown.match.count
                                 ? rt_match_words_seat(&self->shown.match, self->shown.seat)
                                 : rt_words_money(&self->shown.turn.account.player);
    if (self->shown.match.count || self->shown.turn.has_player)
        rt_speech_say(self, words);
}

static void go_to_seat(RtCasinoPanel *self, int seat)
{
    if (!self->shown.match.count || !rt_casino_table_skip_ahead(self->table) ||
        !rt_casino_table_choose_seat(self->table, seat))
        return;
    speak_money(self);
}

static void choose_seat(G_GNUC_UNUSED GSimpleAction *action, GVariant *target, gpointer self)
{
    go_to_seat(self, index_of(target, RT_MOST_SEATS));
}

static void player_chosen(RtCasinoPanel *self, const char *name)
{
    rt_current_player_choose(self->current, name);
    if (rt_casino_table_get_phase(self->table) == RT_CASINO_PASSING)
        rt_casino_table_skip_ahead(self->table);
    speak_money(self);
}

RtCasinoPanel *rt_casino_panel_new(RtCasinoTable *table, RtGamepads *pads)
{
    RtCasinoPanel *self = g_object_new(RT_TYPE_CASINO_PANEL, NULL);
    self->table = g_object_ref(table);
    self->pads = pads;
    self->current = rt_casino_table_get_current_player(table);
    RtPlayerCombo *combo = rt_casino_header_get_player_combo(self->header);
    g_signal_connect_swapped(combo, "chosen", G_CALLBACK(player_chosen), self);
    rt_new_player_offer(combo, rt_current_player_get_store(self->current));
    g_signal_connect_object(pads, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "rolled", G_CALLBACK(rolled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "started", G_CALLBACK(match_started), self, G_CONNECT_SWAPPED);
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
    if (self->shown.match.count)
        go_to_seat(self, rt_casino_match_next_person(&self->shown.match, self->shown.seat));
    else
        rt_player_combo_open(rt_casino_header_get_player_combo(self->header));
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
    g_type_ensure(RT_TYPE_CASINO_HEADER);
    g_type_ensure(RT_TYPE_CASINO_NOTES);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/casino-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, header);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, felt);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, notes);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, rack);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, go);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoPanel, legend);
}

static void rt_casino_panel_init(RtCasinoPanel *self)
{
    static const RtAction actions[] = {
        {"roll", G_CALLBACK(roll_or_unblock)},        {"stake", G_CALLBACK(stake)},
        {"stake-exactly", G_CALLBACK(stake_exactly)}, {"take-down", G_CALLBACK(take_down)},
        {"outlook", G_CALLBACK(speak_outlook)},       {"next-chip", G_CALLBACK(take_next_chip)},
        {"money", G_CALLBACK(speak_money)},
    };
    static const GActionEntry entries[] = {
        {.name = "undo", .activate = edit},
        {.name = "clear", .activate = edit},
        {.name = "repeat", .activate = edit},
        {.name = "full-odds", .activate = edit},
        {.name = "seat", .parameter_type = "s", .state = "'1'", .change_state = choose_seat},
        {.name = "chip", .parameter_type = "s", .state = "'2'", .change_state = choose_chip},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_chip_rack_fill(self->rack);
    reset_chips(self, FIRST_CHIP);
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    rt_actions_add_directed(self->actions, "move", G_CALLBACK(rt_casino_felt_move), self->felt);
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    g_signal_connect_swapped(self->go, "clicked", G_CALLBACK(roll_or_unblock), self);
    g_signal_connect_swapped(self->felt, "chosen", G_CALLBACK(stake), self);
    g_signal_connect_swapped(self->felt, "chosen-exactly", G_CALLBACK(stake_exactly), self);
    g_signal_connect_swapped(self->felt, "dismissed", G_CALLBACK(take_down), self);
    g_signal_connect_swapped(self->felt, "pointed", G_CALLBACK(explain_bet), self);
}
