/* The text below the casino felt. */
#include "craps/casino/casino-notes.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/match-words.h"
#include "craps/common/words.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "model/io/shown-text.h"

#include <glib/gi18n.h>

struct _RtCasinoNotes {
    GtkBox parent;
    GtkLabel *terms;
    GtkLabel *remark;
    GtkLabel *report;
    GtkLabel *prompt;
};

G_DEFINE_FINAL_TYPE(RtCasinoNotes, rt_casino_notes, GTK_TYPE_BOX)

void rt_casino_notes_remark(RtCasinoNotes *self, const char *text, gboolean refusal)
{
    rt_label_show_message(self->remark, text ? text : "", refusal);
}

void rt_casino_notes_explain_bet(RtCasinoNotes *self, const RtCasinoSnapshot *snapshot, RtBet bet)
{
    const RtAccount *account = &snapshot->turn.account;
    const int stake = account->bets.stakes[bet];
    g_autofree char *title = rt_bet_words_title(bet);
    g_autofree char *dollars = rt_words_dollars(stake, FALSE);
    g_autofree char *terms = rt_bet_words_terms(bet, account->bets.point);
    g_autofree char *others = rt_match_words_stakes(snapshot, bet);
    g_autofree char *shown_others = rt_shown_text(others ? others : "");
    g_autofree char *markup =
        g_markup_printf_escaped("<b>%s%s%s.</b> %s %s", title, stake ? ", " : "",
                                stake ? dollars : "", terms, shown_others);
    gtk_label_set_markup(self->terms, g_strchomp(markup));

    RtBets without = account->bets;
    g_autoptr(GError) why_not = NULL;
    if (!stake || rt_bets_take_down(&without, bet, &why_not))
        rt_bets_max_stake(&account->bets, bet, account->player.balance, &why_not);
    g_autofree char *rounding = rt_bet_words_rounding(bet, stake, account->bets.point);
    rt_casino_notes_remark(self, why_not && !rounding ? why_not->message : rounding, FALSE);
}

static char *report_of(const RtCasinoRoll *roll)
{
    return roll->after.match.count
               ? rt_match_words_roll(roll)
               : rt_bet_words_roll(roll->after.turn.account.player.name, roll->after.results);
}

static char *invite_bets(const RtCasinoMatch *match, RtScope device)
{
    guint people = 0;
    for (guint seat = 0; seat < match->count; seat++)
        people += match->seats[seat].bettor == RT_BETTOR_PERSON;
    const char *words = match->rolls ? _("A new game: everyone may bet.")
                        : people < 2 ? _("Press {roll} to roll the dice.")
                        : device
                            ? _("{player} goes to the next player’s bets. {roll} rolls for all.")
                            : _("Click a player, or press their letter or {player}, to bet for "
                                "them. {roll} rolls for all.");
    return rt_key_names_fill(words, RT_SCOPE_CASINO | device);
}

static void add_prompt(GString *text, const RtCasinoSnapshot *snapshot, RtScope device)
{
    const int point = snapshot->turn.account.bets.point;
    if (snapshot->turn.blocker != RT_BLOCKER_NONE) {
        rt_words_add(text, "%s", snapshot->turn.reason);
        return;
    }
    g_autofree char *without_bets = rt_match_words_without_bets(&snapshot->match);
    g_autofree char *invitation = invite_bets(&snapshot->match, device);
    if (point)
        rt_words_add(text, _("The point is %d. The game ends on %d or 7."), point, point);
    else
        rt_words_add(text, "%s", invitation);
    rt_words_add(text, "%s", without_bets ? without_bets : "");
}

void rt_casino_notes_show_game(RtCasinoNotes *self, RtCasinoTable *table,
                               const RtCasinoSnapshot *snapshot, RtScope device)
{
    const RtCasinoRoll *roll = rt_casino_table_get_roll(table);
    g_autofree char *report = snapshot->follows_roll ? report_of(roll) : g_strdup("");
    g_autofree char *changes = snapshot->follows_roll ? rt_match_words_changes(roll) : NULL;
    g_autoptr(GString) prompt = g_string_new(changes);
    add_prompt(prompt, snapshot, device);
    rt_label_printf(self->report, "%s",
                    rt_casino_table_get_phase(table) == RT_CASINO_THROWING ? _("Rolling…")
                                                                           : report);
    rt_label_printf(self->prompt, "%s", prompt->str);
}

const char *rt_casino_notes_get_prompt(RtCasinoNotes *self)
{
    return gtk_label_get_text(self->prompt);
}

static void add_final_standings(GString *text, const RtCasinoMatch *match)
{
    g_autofree char *winners = rt_match_words_progress(match);
    rt_words_add(text, "%s", winners);
    for (guint seat = 0; seat < match->count; seat++) {
        g_autofree char *standing = rt_match_words_seat(match, seat);
        rt_words_add(text, "%s", standing);
    }
}

char *rt_casino_notes_describe_roll(RtCasinoNotes *self, const RtCasinoRoll *roll)
{
    const RtCasinoMatch *match = &roll->after.match;
    const gboolean game_ended = roll->after.results[0].outcome != RT_OUTCOME_OPEN;
    g_autofree char *report = report_of(roll);
    g_autofree char *results =
        match->count ? rt_match_words_winnings(roll) : rt_bet_words_results(roll->after.results);
    GString *text = g_string_new(report);
    rt_words_add(text, "%s", results);
    if (game_ended && rt_match_turn(&roll->before.turn.match)) {
        g_autofree char *turn = rt_words_turn(&roll->after.turn.match);
        rt_words_add(text, "%s", turn);
        return g_string_free(text, FALSE);
    }
    if (rt_casino_match_is_over(match)) {
        add_final_standings(text, match);
    } else if (match->count && game_ended) {
        g_autofree char *progress = rt_match_words_progress(match);
        rt_words_add(text, "%s.", progress);
    }
    rt_words_add(text, "%s", rt_casino_notes_get_prompt(self));
    if (!match->count && roll->after.results[0].dollars) {
        g_autofree char *money = rt_words_money(&roll->after.turn.account.player);
        rt_words_add(text, "%s", money);
    }
    return g_string_free(text, FALSE);
}

static void rt_casino_notes_class_init(RtCasinoNotesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/casino-notes.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCasinoNotes, terms);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoNotes, remark);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoNotes, report);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoNotes, prompt);
}

static void rt_casino_notes_init(RtCasinoNotes *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
