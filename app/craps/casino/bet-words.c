/* Text that explains the casino table's bets. */
#include "craps/casino/bet-words.h"

#include "craps/common/words.h"

#include <glib/gi18n.h>

enum {
    ANY_POINT = 4
};

const char *rt_bet_words_kind(RtBetKind kind)
{
    static const char *const titles[RT_N_BET_KINDS] = {
        [RT_BET_PASS] = N_("Pass Line"),
        [RT_BET_PASS_ODDS] = N_("Pass Odds"),
        [RT_BET_DONT_PASS] = N_("Don’t Pass"),
        [RT_BET_DONT_PASS_ODDS] = N_("Don’t Pass Odds"),
        [RT_BET_COME] = N_("Come"),
        [RT_BET_COME_ODDS] = N_("Come Odds"),
        [RT_BET_DONT_COME] = N_("Don’t Come"),
        [RT_BET_DONT_COME_ODDS] = N_("Don’t Come Odds"),
        [RT_BET_PLACE] = N_("Place Bet"),
        [RT_BET_FIELD] = N_("Field"),
        [RT_BET_HARD] = N_("Hardway"),
        [RT_BET_ANY_SEVEN] = N_("Any Seven"),
        [RT_BET_ANY_CRAPS] = N_("Any Craps"),
        [RT_BET_TWO] = N_("Two"),
        [RT_BET_THREE] = N_("Three"),
        [RT_BET_ELEVEN] = N_("Eleven"),
        [RT_BET_TWELVE] = N_("Twelve"),
    };
    return _(titles[kind]);
}

char *rt_bet_words_title(RtBet bet)
{
    const char *kind = rt_bet_words_kind(rt_bet_kind(bet));
    return rt_bet_own_number(bet) ? g_strdup_printf("%s %d", kind, rt_bet_own_number(bet))
                                  : g_strdup(kind);
}

/* Returns dice with that sum. They are a double only for 2 and 12, which have no other way. */
static RtDice easy_way(int sum)
{
    const int first = MAX(1, sum - 6);
    return (RtDice){first, sum - first};
}

RtSums rt_bet_words_sums(RtBet bet, RtBetOutcome outcome)
{
    RtSums sums = 0;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        if (rt_bet_settle(bet, 1, RT_NO_POINT, easy_way(sum)).outcome == outcome)
            sums |= RT_SUM(sum);
    return sums;
}

static char *list_sums(RtSums sums)
{
    g_autoptr(GString) most = g_string_new(NULL);
    const int last = g_bit_nth_msf(sums, -1);
    for (int sum = RT_LEAST_SUM; sum < last; sum++)
        if (sums & RT_SUM(sum))
            g_string_append_printf(most, "%s%d", most->len ? ", " : "", sum);
    /* Translators: the end of a list of sums, as in "2, 3 or 12". */
    return most->len ? g_strdup_printf(_("%s or %d"), most->str, last)
                     : g_strdup_printf("%d", last);
}

static gboolean wins_on(RtBet bet, int point, int sum)
{
    return rt_bet_settle(bet, 1, point ? point : ANY_POINT, easy_way(sum)).outcome == RT_BET_WINS;
}

static void add_first_roll(GString *text, RtBet bet)
{
    g_autofree char *wins = list_sums(rt_bet_words_sums(bet, RT_BET_WINS));
    g_autofree char *loses = list_sums(rt_bet_words_sums(bet, RT_BET_LOSES));
    const RtSums returns = rt_bet_words_sums(bet, RT_BET_RETURNS);
    if (!rt_bet_words_sums(bet, RT_BET_TAKES_NUMBER)) {
        rt_words_add(text, _("Wins if the next roll is %s."), wins);
        return;
    }
    rt_words_add(text, _("Wins on %s, and loses on %s."), wins, loses);
    if (returns)
        rt_words_add(text, _("A %d returns it."), g_bit_nth_msf(returns, -1));
    rt_words_add(
        text, "%s",
        rt_bet_rule(bet)->then.wins == RT_SUM(7)
            ? _("Any other sum becomes its number: it then wins if a 7 comes first.")
            : _("Any other sum becomes its number: it then wins if that comes before a 7."));
}

static void add_winning(GString *text, RtBet bet, int point)
{
    const int number = rt_bet_number(bet, point);
    const RtBetTraits traits = rt_bet_rule(bet)->traits;
    if (!number && rt_bet_in_front(bet) < 0)
        add_first_roll(text, bet);
    else if (!number)
        rt_words_add(text, "%s",
                     wins_on(bet, point, 7) ? _("Wins if a 7 comes before the point.")
                                            : _("Wins if the point comes before a 7."));
    else if (wins_on(bet, point, 7))
        rt_words_add(text, _("Wins if %d comes before %d."), 7, number);
    else if (wins_on(bet, point, number))
        rt_words_add(text, _("Wins if %d comes before %d."), number, 7);
    else
        rt_words_add(text, _("Wins if a double %d comes before a 7 or any other %d."), number / 2,
                     number);
    if (traits & RT_TRAIT_STAYS_UP)
        rt_words_add(text, "%s", _("It stays up when it wins."));
    if (traits & RT_TRAIT_OFF_WITHOUT_POINT)
        rt_words_add(text, "%s", _("While there is no point it neither wins nor loses."));
    if (traits & RT_TRAIT_RETURNED)
        rt_words_add(text, "%s", _("While there is no point it is only returned."));
}

/* The numbers or sums that decide what it pays. */
static RtSums paying_sums(RtBet bet, int point)
{
    if (rt_bet_number(bet, point))
        return RT_SUM(rt_bet_number(bet, point));
    const RtBet front = rt_bet_in_front(bet);
    return front >= 0 ? rt_bet_words_sums(front, RT_BET_TAKES_NUMBER)
                      : rt_bet_words_sums(bet, RT_BET_WINS);
}

static void add_paying(GString *text, RtBet bet, int point)
{
    const RtSums all = paying_sums(bet, point);
    g_autoptr(GString) ratios = g_string_new(NULL);
    for (RtSums rest = all; rest;) {
        const RtRatio ratio = rt_bet_ratio(bet, g_bit_nth_lsf(rest, -1));
        RtSums alike = 0;
        for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
            if (rt_bet_ratio(bet, sum).pays == ratio.pays && rt_bet_ratio(bet, sum).to == ratio.to)
                alike |= rest & RT_SUM(sum);
        g_autofree char *sums = list_sums(alike);
        g_string_append_printf(ratios, "%s%d:%d", ratios->len ? "; " : "", ratio.pays, ratio.to);
        if (alike != all)
            /* Translators: follows what a bet pays, as in "2:1 on 4 or 10". */
            rt_words_add(ratios, _("on %s"), sums);
        rest &= ~alike;
    }
    rt_words_add(text, _("Pays %s."), ratios->str);
}

char *rt_bet_words_terms(RtBet bet, int point)
{
    GString *text = g_string_new(NULL);
    add_winning(text, bet, point);
    add_paying(text, bet, point);
    const RtChance edge = rt_bet_edge(bet);
    if (edge.numerator)
        rt_words_add(text,
                     rt_bet_number(bet, point) && rt_bet_behind(bet) >= 0
                         ? _("On a new bet, the house’s edge is %.2f %%.")
                         : _("The house’s edge is %.2f %%."),
                     rt_chance_percent(edge));
    else
        rt_words_add(text, "%s", _("The house has no edge."));
    return g_string_free(text, FALSE);
}

char *rt_bet_words_rounding(RtBet bet, int stake, int point)
{
    const int number = rt_bet_number(bet, point);
    const RtRatio ratio = rt_bet_ratio(bet, number);
    if (!number || stake % ratio.to == 0)
        return NULL;
    g_autofree char *staked = rt_words_dollars(stake, FALSE);
    g_autofree char *won = rt_words_dollars(stake * ratio.pays / ratio.to, FALSE);
    g_autofree char *unit = rt_words_dollars(ratio.to, FALSE);
    return g_strdup_printf(_("Rounded down, %s wins %s. Multiples of %s are paid in full."), staked,
                           won, unit);
}

char *rt_bet_words_adjustment(const RtAccount *before, RtBet bet, int chip, int dollars)
{
    const RtBets *bets = &before->bets;
    g_autofree char *rounding =
        rt_bet_words_rounding(bet, bets->stakes[bet] + dollars, bets->point);
    if (dollars == chip || rounding)
        return g_steal_pointer(&rounding);
    g_autofree char *amount = rt_words_dollars(dollars, FALSE);
    g_autofree char *unit =
        rt_words_dollars(rt_bet_ratio(bet, rt_bet_number(bet, bets->point)).to, FALSE);
    if (chip > rt_bets_max_stake(bets, bet, before->player.balance, NULL))
        return g_strdup_printf(_("Only %s of that chip could be staked. Undo takes it back."),
                               amount);
    return g_strdup_printf(
        _("Multiples of %s are paid in full. With Shift, the exact chip is staked."), unit);
}

char *rt_bet_words_change(const RtBets *before, const RtBets *after)
{
    GString *text = g_string_new(NULL);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        if (before->stakes[bet] == after->stakes[bet])
            continue;
        g_autofree char *title = rt_bet_words_title(bet);
        g_autofree char *stake = rt_words_dollars(after->stakes[bet], FALSE);
        g_autofree char *rounding = rt_bet_words_rounding(bet, after->stakes[bet], after->point);
        rt_words_add(text, _("%s: %s."), title, stake);
        rt_words_add(text, "%s", rounding ? rounding : "");
    }
    g_autofree char *total = rt_words_dollars(rt_bets_total(after), FALSE);
    rt_words_add(text, _("In all: %s."), total);
    return g_string_free(text, FALSE);
}

char *rt_bet_words_roll(const char *shooter, const RtSettlement *settlement)
{
    const int sum = rt_dice_sum(settlement->dice);
    g_autofree char *dollars = rt_words_dollars(ABS(settlement->dollars), FALSE);
    if (!settlement->dollars)
        return g_strdup_printf(_("%s rolled %d."), shooter, sum);
    return g_strdup_printf(settlement->dollars > 0 ? _("%s rolled %d and won %s.")
                                                   : _("%s rolled %d and lost %s."),
                           shooter, sum, dollars);
}

char *rt_bet_words_results(const RtSettlement *settlement)
{
    GString *text = g_string_new(NULL);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        const RtBetResult result = settlement->results[bet];
        if (result.outcome == RT_BET_STANDS)
            continue;
        g_autofree char *title = rt_bet_words_title(bet);
        g_autofree char *dollars = rt_words_dollars(ABS(result.dollars), FALSE);
        if (result.outcome == RT_BET_WINS)
            rt_words_add(text, _("%s wins %s."), title, dollars);
        else if (result.outcome == RT_BET_LOSES)
            rt_words_add(text, _("%s loses %s."), title, dollars);
        else if (result.outcome == RT_BET_RETURNS)
            rt_words_add(text, _("%s is returned."), title);
        else
            rt_words_add(text, _("%s now plays on %d."), title, rt_dice_sum(settlement->dice));
    }
    return g_string_free(text, FALSE);
}

char *rt_bet_words_cost(const RtOutlook *outlook)
{
    g_autofree char *amount = rt_words_cents(outlook->cents);
    return g_strdup_printf(outlook->cents > 0 ? _("On average these bets win %s.")
                                              : _("On average these bets cost %s."),
                           amount);
}

char *rt_bet_words_outlook(const RtOutlook *outlook)
{
    GString *text = g_string_new(_("What the next roll would bring:"));
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        g_autofree char *least = rt_words_dollars(outlook->least[sum], TRUE);
        g_autofree char *most = rt_words_dollars(outlook->most[sum], TRUE);
        if (outlook->least[sum] != outlook->most[sum])
            rt_words_add(text, _("%d: %s, or as a double %s."), sum, least, most);
        else if (outlook->least[sum])
            rt_words_add(text, "%d: %s.", sum, least);
    }
    g_autofree char *cost = rt_bet_words_cost(outlook);
    rt_words_add(text, "%s", cost);
    return g_string_free(text, FALSE);
}
