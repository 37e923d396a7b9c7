/* Keeps the chips, the dice and the ranks of a match at the casino table. */
#include "model/craps/casino-match.h"

#include "model/io/error.h"
#include "model/io/number.h"

#include <glib/gi18n.h>

static void let_computers_bet(RtCasinoMatch *match)
{
    for (RtSeat *seat = match->seats; seat < match->seats + match->count; seat++)
        if (!seat->out_after)
            rt_computer_bet(seat->bettor, &seat->bets, seat->chips);
}

gboolean rt_casino_match_open(RtCasinoMatch *match, int games, const RtSeat *seats, guint count,
                              GError **error)
{
    RtCasinoMatch opened = {.games = games};
    for (const RtSeat *wanted = seats;
         opened.count < MIN(count, RT_MOST_SEATS) &&
         rt_casino_match_find(&opened, wanted->bettor, wanted->name) < 0;
         wanted++) {
        RtSeat *seat = &opened.seats[opened.count++];
        *seat = (RtSeat){wanted->bettor, .chips = RT_MATCH_CHIPS};
        g_strlcpy(seat->name, wanted->name, RT_NAME_SIZE);
    }
    if (opened.count != count || count < RT_MATCH_LEAST)
        return rt_refuse(error, _("Choose two to six players."));
    if (games < 1 || games > RT_MATCH_GAMES_LIMIT)
        return rt_refuse(error, _("A match has 1 to 99 games."));
    let_computers_bet(&opened);
    *match = opened;
    return TRUE;
}

int rt_casino_match_find(const RtCasinoMatch *match, RtBettor bettor, const char *name)
{
    for (guint i = 0; i < match->count; i++)
        if (match->seats[i].bettor == bettor &&
            (bettor != RT_BETTOR_PERSON || g_str_equal(match->seats[i].name, name)))
            return (int)i;
    return -1;
}

gboolean rt_casino_match_is_running(const RtCasinoMatch *match)
{
    guint still_in = 0;
    for (guint i = 0; i < match->count; i++)
        still_in += !match->seats[i].out_after;
    return still_in > 1 && match->games_played < match->games + RT_TIE_GAMES &&
           match->rolls < RT_MATCH_ROLLS_LIMIT;
}

gboolean rt_casino_match_is_over(const RtCasinoMatch *match)
{
    return match->count > 0 && !rt_casino_match_is_running(match);
}

static gboolean is_ahead(const RtSeat *seat, const RtSeat *other)
{
    if (seat->out_after == other->out_after)
        return seat->chips > other->chips;
    return !seat->out_after || (other->out_after && seat->out_after > other->out_after);
}

guint rt_casino_match_rank(const RtCasinoMatch *match, guint seat)
{
    guint rank = 1;
    for (guint i = 0; i < match->count; i++)
        rank += is_ahead(&match->seats[i], &match->seats[seat]) ? 1 : 0;
    return rank;
}

static int next_still_in(const RtCasinoMatch *match, guint from, gboolean people_only)
{
    for (guint step = 1; step <= match->count; step++) {
        const RtSeat *seat = &match->seats[(from + step) % match->count];
        if (!seat->out_after && (!people_only || seat->bettor == RT_BETTOR_PERSON))
            return (int)(seat - match->seats);
    }
    return -1;
}

int rt_casino_match_next_person(const RtCasinoMatch *match, guint seat)
{
    return next_still_in(match, seat, TRUE);
}

/* Ends the play of those with no chips, and after the last game of all who are not at the top. */
static void put_out(RtCasinoMatch *match, gboolean all_but_the_top)
{
    gint64 least_to_stay = 1;
    for (const RtSeat *seat = match->seats; seat < match->seats + match->count; seat++)
        if (all_but_the_top && !seat->out_after)
            least_to_stay = MAX(least_to_stay, seat->chips);
    for (RtSeat *seat = match->seats; seat < match->seats + match->count; seat++)
        if (!seat->out_after && seat->chips < least_to_stay)
            seat->out_after = match->rolls;
}

void rt_casino_match_roll(RtCasinoMatch *match, RtDice dice)
{
    g_return_if_fail(rt_casino_match_is_running(match));
    const RtPastRoll roll = {dice, match->seats[0].bets.point};
    const gboolean game_ended = rt_roll_outcome(roll.point, rt_dice_sum(dice)) != RT_OUTCOME_OPEN;
    rt_recent_rolls_add(&match->recent, roll);
    match->rolls++;
    match->games_played += game_ended;
    for (RtSeat *seat = match->seats; seat < match->seats + match->count; seat++) {
        if (rt_bets_total(&seat->bets))
            seat->last = seat->bets;
        seat->chips += rt_bets_settle(&seat->bets, dice).dollars;
        seat->chips = MIN(seat->chips, RT_MONEY_LIMIT);
    }
    put_out(match, game_ended && match->games_played >= match->games);

    /* Stakes count among the chips, so a bet is returned by forgetting it. */
    const gboolean running = rt_casino_match_is_running(match);
    for (RtSeat *seat = match->seats; seat < match->seats + match->count; seat++)
        if (seat->out_after || !running)
            seat->bets = (RtBets){.point = seat->bets.point};
    if (!running)
        return;
    if (rt_past_roll_event(roll) == RT_ROLL_SEVEN_OUT || match->seats[match->shooter].out_after)
        match->shooter = (guint)next_still_in(match, match->shooter, FALSE);
    let_computers_bet(match);
}

void rt_casino_match_rename(RtCasinoMatch *match, const char *name, const char *new_name)
{
    const int own = rt_casino_match_find(match, RT_BETTOR_PERSON, name);
    const int former = rt_casino_match_find(match, RT_BETTOR_PERSON, new_name);
    if (own >= 0 && former >= 0)
        g_strlcpy(match->seats[former].name, name, RT_NAME_SIZE);
    if (own >= 0)
        g_strlcpy(match->seats[own].name, new_name, RT_NAME_SIZE);
}
