/* Text for money, rolls and matches. */
#include "craps/common/words.h"

#include "look/widget-updates.h"

#include <glib/gi18n.h>

void rt_words_show_dollars(GtkLabel *label, gint64 dollars, gboolean plus)
{
    g_autofree char *text = rt_words_dollars(dollars, plus);
    rt_label_printf(label, "%s", text);
    rt_widget_set_class(GTK_WIDGET(label), "gain", plus && dollars > 0);
    rt_widget_set_class(GTK_WIDGET(label), "loss", plus && dollars < 0);
}

char *rt_words_cents(gint64 cents)
{
    g_autofree char *digits = g_strdup_printf("%'.2f", (double)ABS(cents) / 100);
    return g_strdup_printf(_("$%s"), digits);
}

char *rt_words_dollars(gint64 dollars, gboolean plus)
{
    g_autofree char *digits = g_strdup_printf("%'" G_GINT64_FORMAT, ABS(dollars));
    /* Translators: an amount of dollars. */
    g_autofree char *amount = g_strdup_printf(_("$%s"), digits);
    /* Without a left-to-right mark, a right-to-left window would show "+$5" as "$5+". */
    const char *mark = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? "\u200e" : "";
    return g_strconcat(mark, dollars < 0 ? "−" : plus && dollars > 0 ? "+" : "", amount, NULL);
}

char *rt_words_money(const RtPlayer *player)
{
    g_autofree char *balance = rt_words_dollars(player->balance, FALSE);
    g_autofree char *gain = rt_words_dollars(player->gain, TRUE);
    return g_strdup_printf(_("%s has a balance of %s, and a gain of %s."), player->name, balance,
                           gain);
}

char *rt_words_dice(const RtGame *game)
{
    const RtDice dice = game->rolls[game->n_rolls - 1];
    return g_strdup_printf(_("The values of the dice are %d and %d, whose sum is %d."), dice.first,
                           dice.second, rt_dice_sum(dice));
}

char *rt_words_game_state(const RtTableSnapshot *snapshot)
{
    if (snapshot->outcome == RT_OUTCOME_OPEN)
        return snapshot->game.point == RT_NO_POINT
                   ? g_strdup("")
                   : g_strdup_printf(_("Your point is %d."), snapshot->game.point);
    if (*snapshot->shooter)
        return g_strdup_printf(snapshot->outcome == RT_OUTCOME_WIN ? _("%s wins the game.")
                                                                   : _("%s loses the game."),
                               snapshot->shooter);
    g_autofree char *balance = rt_words_dollars(snapshot->turn.account.player.balance, FALSE);
    return g_strdup_printf(snapshot->outcome == RT_OUTCOME_WIN
                               ? _("You win the game. Your current balance is %s.")
                               : _("You lose the game. Your current balance is %s."),
                           balance);
}

char *rt_words_odds(const RtTableSnapshot *snapshot)
{
    if (rt_match_winner(&snapshot->turn.match))
        return rt_words_turn(&snapshot->turn.match);
    if (snapshot->outcome != RT_OUTCOME_OPEN) {
        g_autofree char *stake =
            rt_words_dollars(ABS(rt_outcome_dollars(snapshot->outcome)), FALSE);
        if (*snapshot->shooter)
            return g_strdup_printf(snapshot->outcome == RT_OUTCOME_WIN ? _("%s wins %s!")
                                                                       : _("%s loses %s"),
                                   snapshot->shooter, stake);
        return g_strdup_printf(
            snapshot->outcome == RT_OUTCOME_WIN ? _("You win %s!") : _("You lose %s"), stake);
    }
    const double percent = rt_chance_percent(rt_roll_chance(snapshot->game.point));
    if (snapshot->game.point == RT_NO_POINT)
        return g_strdup_printf(_("A new game: %.1f %% to win"), percent);
    return g_strdup_printf(_("Roll %d again before a 7: %.1f %% to win"), snapshot->game.point,
                           percent);
}

char *rt_words_round(const RtMatch *match)
{
    if (!rt_match_turn(match))
        return g_strdup(_("The match is over"));
    if (match->round > match->games)
        return g_strdup(_("Tied: one more round"));
    return g_strdup_printf(_("Round %d of %d"), match->round, match->games);
}

char *rt_words_turn(const RtMatch *match)
{
    const RtEntrant *winner = rt_match_winner(match);
    const RtEntrant *due = rt_match_turn(match);
    return winner ? g_strdup_printf(_("%s wins the match!"), winner->name)
           : due  ? g_strdup_printf(_("%s has the dice."), due->name)
                  : g_strdup("");
}

const char *rt_words_seat(const RtSeat *seat)
{
    static const char *const names[RT_N_BETTORS] = {
        /* Translators: the three computer players, each named for how it bets. */
        [RT_BETTOR_PASS_LINE] = N_("Pass Line Bot"),
        [RT_BETTOR_DONT_PASS] = N_("Don’t Pass Bot"),
        [RT_BETTOR_LONG_SHOTS] = N_("Long Shot Bot"),
    };
    return seat->bettor == RT_BETTOR_PERSON ? seat->name : _(names[seat->bettor]);
}

void rt_words_add(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(text, "%s%s", text->len && *sentence ? " " : "", sentence);
}
