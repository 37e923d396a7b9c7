/* The casino table's plan, and what it says of each bet. */
#include "tests/harness/support.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/layout-plan.h"

static void assert_apart(const GdkRectangle *parts, gsize count)
{
    for (gsize a = 0; a < count; a++)
        for (gsize b = 0; b < a; b++)
            g_assert_false(gdk_rectangle_intersect(&parts[a], &parts[b], NULL));
}

static void no_chip_or_marker_lies_on_a_label(void)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        if (!rt_bet_exists(bet))
            continue;
        const RtSpotPlan plan = rt_plan_spot(bet);
        const gboolean place = rt_bet_kind(bet) == RT_BET_PLACE;
        const GdkRectangle parts[] = {plan.label, plan.chip, plan.others,
                                      rt_plan_marker(place ? rt_bet_own_number(bet) : 0)};
        assert_apart(parts, G_N_ELEMENTS(parts));
        for (int i = 0; i < 3; i++) {
            GdkRectangle inside;
            g_assert_true(gdk_rectangle_intersect(&parts[i], &plan.whole, &inside));
            g_assert_true(gdk_rectangle_equal(&inside, &parts[i]));
        }
    }
}

/* Follows every arrow from every cell that the keys can reach. */
static void assert_arrows_reach_every_usable_spot(const RtSpotStates *states)
{
    typedef struct {
        RtBet bet;
        RtCell anchor;
    } Place;
    gboolean seen[RT_PLAN_COLUMNS][RT_PLAN_ROWS] = {{FALSE}};
    gboolean reached[RT_N_BETS] = {FALSE};
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    g_array_append_vals(places, &(Place){rt_bet_of(RT_BET_FIELD, 0), {-1, -1}}, 1);
    for (guint i = 0; i < places->len; i++)
        for (RtMove move = 0; move < 4; move++) {
            const Place from = g_array_index(places, Place, i);
            Place to = from;
            to.bet = rt_plan_move(states, from.bet, move, &to.anchor);
            if (to.bet == from.bet || seen[to.anchor.x][to.anchor.y])
                continue;
            seen[to.anchor.x][to.anchor.y] = reached[to.bet] = TRUE;
            g_array_append_val(places, to);
            if (move == RT_MOVE_UP || move == RT_MOVE_DOWN)
                g_assert_cmpint(rt_plan_move(states, to.bet, (move + 2) % 4, &to.anchor), ==,
                                from.bet);
        }
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        g_assert_cmpint(reached[bet], ==, states->of[bet] == RT_SPOT_USABLE);
}

static void in_any_game_the_spots_are_apart_and_the_arrows_reach_them(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    RtCasinoSnapshot table = {.match.count = 2};
    for (int roll = 0; roll < 60; roll++) {
        const RtDice dice = rt_dice_roll(chance);
        for (RtSeat *seat = table.match.seats; seat < table.match.seats + 2; seat++) {
            for (RtBet bet = 0; bet < RT_N_BETS; bet++)
                if (rt_bet_exists(bet) && g_rand_boolean(chance))
                    rt_bets_stake(&seat->bets, bet, 1, G_MAXINT, NULL);
            rt_bets_settle(&seat->bets, dice);
        }
        table.turn.account.bets = table.match.seats[0].bets;
        const RtSpotStates states = rt_plan_states(&table);
        GdkRectangle extents[RT_N_BETS] = {rt_plan_dice, rt_plan_recent, rt_plan_outlook};
        gsize count = 3;
        for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
            if (states.of[bet] != RT_SPOT_HIDDEN)
                extents[count++] = rt_plan_extent(&states, bet);
            else
                g_assert_true(!table.match.seats[0].bets.stakes[bet] &&
                              !table.match.seats[1].bets.stakes[bet]);
        }
        assert_apart(extents, count);
        assert_arrows_reach_every_usable_spot(&states);
    }
}

static void left_leads_on_past_a_row_that_is_closed(void)
{
    const RtSpotStates states = rt_plan_states(&(RtCasinoSnapshot){.seat = 0});
    g_assert_cmpint(rt_plan_move(&states, rt_bet_find("hard-8"), RT_MOVE_LEFT, &(RtCell){-1, -1}),
                    ==, rt_bet_find("place-10"));
    g_assert_cmpint(rt_plan_move(&states, rt_bet_find("pass"), RT_MOVE_LEFT, &(RtCell){-1, -1}), ==,
                    rt_bet_find("pass"));
}

static void odds_show_once_they_can_be_taken(void)
{
    const RtBet odds = rt_bet_of(RT_BET_PASS_ODDS, 0);
    RtCasinoSnapshot table = {.turn.account.bets.point = 5};
    g_assert_cmpint(rt_plan_states(&table).of[odds], ==, RT_SPOT_HIDDEN);
    table.turn.account.bets.stakes[rt_bet_of(RT_BET_PASS, 0)] = 5;
    g_assert_cmpint(rt_plan_states(&table).of[odds], ==, RT_SPOT_USABLE);
    table.turn.account.bets.point = RT_NO_POINT;
    g_assert_cmpint(rt_plan_states(&table).of[odds], ==, RT_SPOT_HIDDEN);
}

static void the_terms_follow_the_rules(void)
{
    static const struct {
        const char *id;
        int point;
        const char *terms;
    } cases[] = {
        {"dont-pass", 0,
         "Wins on 2 or 3, and loses on 7 or 11. A 12 returns it. Any other sum becomes its number: "
         "it then wins if a 7 comes first. Pays 1:1. The house’s edge is 1.36\u00a0%."},
        {"pass", 9,
         "Wins if 9 comes before 7. Pays 1:1. On a new bet, the house’s edge is 1.41\u00a0%."},
        {"dont-pass-odds", 0,
         "Wins if a 7 comes before the point. Pays 1:2 on 4 or 10; 2:3 on 5 or 9; 5:6 on 6 or 8. "
         "The house has no edge."},
        {"come-odds-5", 0,
         "Wins if 5 comes before 7. While there is no point it is only returned. Pays 3:2. The "
         "house has no edge."},
        {"dont-come-8", 4,
         "Wins if 7 comes before 8. Pays 1:1. On a new bet, the house’s edge is 1.36\u00a0%."},
        {"place-6", 0,
         "Wins if 6 comes before 7. It stays up when it wins. While there is no point it neither "
         "wins nor loses. Pays 7:6. The house’s edge is 1.52\u00a0%."},
        {"hard-4", 0,
         "Wins if a double 2 comes before a 7 or any other 4. Pays 7:1. The house’s edge is "
         "11.11\u00a0%."},
        {"any-craps", 5,
         "Wins if the next roll is 2, 3 or 12. Pays 7:1. The house’s edge is 11.11\u00a0%."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *terms = rt_bet_words_terms(rt_bet_find(cases[i].id), cases[i].point);
        g_assert_cmpstr(terms, ==, cases[i].terms);
    }
}

static void rounding_is_told_exactly_when_it_happens(void)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        for (int stake = 1; stake <= 30 && rt_bet_exists(bet); stake++) {
            g_autofree char *told = rt_bet_words_rounding(bet, stake, 5);
            g_assert_cmpint(told != NULL, ==,
                            rt_bet_worth(bet, stake, 5) * 30 != rt_bet_worth(bet, 30, 5) * stake);
        }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(no_chip_or_marker_lies_on_a_label);
    ADD_TEST(in_any_game_the_spots_are_apart_and_the_arrows_reach_them);
    ADD_TEST(left_leads_on_past_a_row_that_is_closed);
    ADD_TEST(odds_show_once_they_can_be_taken);
    ADD_TEST(the_terms_follow_the_rules);
    ADD_TEST(rounding_is_told_exactly_when_it_happens);
    return g_test_run();
}
