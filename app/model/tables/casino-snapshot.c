/* Copies the state of the casino table for its views. */
#include "model/tables/casino-snapshot.h"

RtCasinoSnapshot rt_casino_snapshot_take(RtValues *values, const RtBetsOwner *owner)
{
    RtCasinoSnapshot now = {.match = rt_read_tables(values)->casino_match};
    if (owner->seat == RT_NO_SEAT) {
        const RtPlayerBets *own = rt_tables_get(rt_read_tables(values), owner->name);
        now.last = own->last;
        now.recent = own->recent;
        rt_turn_find(values, owner->name, RT_AT_CASINO, &now.turn, NULL);
    } else {
        now.seat = (guint)owner->seat;
        now.last = now.match.seats[now.seat].last;
        now.recent = now.match.recent;
        rt_turn_find_at_seat(values, now.seat, &now.turn, NULL);
    }
    return now;
}

guint rt_casino_snapshot_count_seats(const RtCasinoSnapshot *snapshot)
{
    return MAX(snapshot->match.count, 1);
}

const RtBets *rt_casino_snapshot_get_bets(const RtCasinoSnapshot *snapshot, guint seat)
{
    return snapshot->match.count ? &snapshot->match.seats[seat].bets : &snapshot->turn.account.bets;
}

void rt_casino_snapshot_add_results(RtCasinoSnapshot *after, const RtCasinoSnapshot *before,
                                    RtDice dice)
{
    after->follows_roll = TRUE;
    for (guint seat = 0; seat < rt_casino_snapshot_count_seats(before); seat++) {
        RtBets bets = *rt_casino_snapshot_get_bets(before, seat);
        after->results[seat] = rt_bets_settle(&bets, dice);
    }
}

void rt_casino_snapshot_keep_results(RtCasinoSnapshot *now, const RtCasinoSnapshot *rolled)
{
    now->follows_roll = rolled->follows_roll && now->match.count == rolled->match.count &&
                        now->match.rolls == rolled->match.rolls &&
                        (now->match.count || g_str_equal(now->turn.account.player.name,
                                                         rolled->turn.account.player.name));
    for (guint seat = 0; now->follows_roll && seat < rt_casino_snapshot_count_seats(now); seat++)
        if (rt_bets_equal(rt_casino_snapshot_get_bets(now, seat),
                          rt_casino_snapshot_get_bets(rolled, seat)))
            now->results[seat] = rolled->results[seat];
}
