/* Text about a casino match. */
#include "craps/casino/match-words.h"

#include "craps/common/words.h"

#include <glib/gi18n.h>

static void add_item(GString *list, const char *item)
{
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", item);
}

static char *name_winners(const RtCasinoMatch *match)
{
    g_autoptr(GString) others = g_string_new(NULL);
    const char *last = NULL;
    for (guint seat = 0; seat < match->count; seat++) {
        if (rt_casino_match_rank(match, seat) > 1)
            continue;
        if (last)
            add_item(others, last);
        last = rt_words_seat(&match->seats[seat]);
    }
    return others->len ? g_strdup_printf(_("%s and %s share the win!"), others->str, last)
                       : g_strdup_printf(_("%s wins the match!"), last);
}

char *rt_match_words_progress(const RtCasinoMatch *match)
{
    if (!rt_casino_match_is_running(match))
        return name_winners(match);
    if (match->games_played >= match->games)
        return g_strdup_printf(_("Tied at the top: extra game %d of %d"),
                               match->games_played - match->games + 1, RT_TIE_GAMES);
    return g_strdup_printf(_("Game %d of %d"), match->games_played + 1, match->games);
}

char *rt_match_words_seat(const RtCasinoMatch *match, guint seat)
{
    const RtSeat *own = &match->seats[seat];
    g_autofree char *chips = rt_words_dollars(own->chips, FALSE);
    g_autofree char *staked = rt_words_dollars(rt_bets_total(&own->bets), FALSE);
    GString *text = g_string_new(NULL);
    rt_words_add(text, _("%s, rank %u, %s in chips."), rt_words_seat(own),
                 rt_casino_match_rank(match, seat), chips);
    if (!rt_casino_match_is_running(match))
        return g_string_free(text, FALSE);
    if (own->out_after)
        rt_words_add(text, _("%s is out of the match."), rt_words_seat(own));
    else
        rt_words_add(text, _("%s staked."), staked);
    if (seat == match->shooter)
        rt_words_add(text, _("%s has the dice."), rt_words_seat(own));
    return g_string_free(text, FALSE);
}

char *rt_match_words_stakes(const RtCasinoSnapshot *snapshot, RtBet bet)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < snapshot->match.count; i++) {
        const RtSeat *seat = &snapshot->match.seats[i];
        if (i == snapshot->seat || !seat->bets.stakes[bet])
            continue;
        g_autofree char *dollars = rt_words_dollars(seat->bets.stakes[bet], FALSE);
        add_item(list, rt_words_seat(seat));
        g_string_append_printf(list, " %s", dollars);
    }
    return list->len ? g_strdup_printf(_("Others here: %s."), list->str) : NULL;
}

char *rt_match_words_without_bets(const RtCasinoMatch *match)
{
    const gboolean line_is_open = match->seats[0].bets.point == RT_NO_POINT;
    g_autoptr(GString) list = g_string_new(NULL);
    for (const RtSeat *seat = match->seats; seat < match->seats + match->count; seat++) {
        const int *stakes = seat->bets.stakes;
        const gint64 staked = line_is_open ? stakes[rt_bet_of(RT_BET_PASS, 0)] +
                                                 stakes[rt_bet_of(RT_BET_DONT_PASS, 0)]
                                           : rt_bets_total(&seat->bets);
        if (seat->bettor == RT_BETTOR_PERSON && !seat->out_after && !staked)
            add_item(list, seat->name);
    }
    if (!list->len)
        return NULL;
    return g_strdup_printf(line_is_open ? _("Not yet on Pass or Don’t Pass: %s.")
                                        : _("Without a bet: %s."),
                           list->str);
}

char *rt_match_words_roll(const RtCasinoRoll *roll)
{
    const RtCasinoMatch *before = &roll->before.match;
    const RtSettlement *result = &roll->after.results[0];
    const RtRollEvent event =
        rt_past_roll_event((RtPastRoll){result->dice, before->seats[0].bets.point});
    GString *text = g_string_new(NULL);
    rt_words_add(text, _("%s rolled %d."), rt_words_seat(&before->seats[before->shooter]),
                 rt_dice_sum(result->dice));
    if (result->outcome != RT_OUTCOME_OPEN)
        rt_words_add(text, "%s",
                     event == RT_ROLL_POINT_MADE         ? _("The point is made.")
                     : event == RT_ROLL_SEVEN_OUT        ? _("Seven out.")
                     : result->outcome == RT_OUTCOME_WIN ? _("The pass line wins.")
                                                         : _("The pass line loses."));
    return g_string_free(text, FALSE);
}

char *rt_match_words_winnings(const RtCasinoRoll *roll)
{
    GString *text = g_string_new(NULL);
    for (guint seat = 0; seat < roll->after.match.count; seat++) {
        const gint64 won = roll->after.results[seat].dollars;
        g_autofree char *dollars = rt_words_dollars(ABS(won), FALSE);
        if (won)
            rt_words_add(text, won > 0 ? _("%s wins %s.") : _("%s loses %s."),
                         rt_words_seat(&roll->after.match.seats[seat]), dollars);
    }
    return g_string_free(text, FALSE);
}

char *rt_match_words_changes(const RtCasinoRoll *roll)
{
    const RtCasinoMatch *match = &roll->after.match;
    GString *text = g_string_new(NULL);
    if (!rt_casino_match_is_running(match))
        return g_string_free(text, FALSE);
    for (const RtSeat *seat = match->seats; seat < match->seats + match->count; seat++)
        if (seat->out_after == match->rolls)
            rt_words_add(text, _("%s is out of the match."), rt_words_seat(seat));
    if (match->shooter != roll->before.match.shooter)
        rt_words_add(text, _("%s has the dice."), rt_words_seat(&match->seats[match->shooter]));
    return g_string_free(text, FALSE);
}
