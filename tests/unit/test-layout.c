/* The casino table's plan, and what it says of each bet. */
#include "tests/harness/support.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/layout-plan.h"

static void no_two_spots_overlap(void)
{
    for (RtBet a = 0; a < RT_N_BETS; a++)
        for (RtBet b = 0; b < a; b++)
            if (rt_bet_exists(a) && rt_bet_exists(b)) {
                const GdkRectangle first = rt_plan_spot(a);
                const GdkRectangle second = rt_plan_spot(b);
                g_assert_true(first.width > 0 && second.width > 0);
                g_assert_false(gdk_rectangle_intersect(&first, &second, NULL));
            }
}

static void the_arrows_reach_every_spot_and_lead_back(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    gboolean reached[RT_N_BETS] = {FALSE};
    RtBet at = rt_bet_of(RT_BET_PASS, 0);
    RtCell anchor = {0, 0};
    for (int press = 0; press < 20000; press++) {
        const RtMove move = (RtMove)g_rand_int_range(chance, 0, 4);
        const RtBet next = rt_plan_move(at, move, &anchor);
        RtCell back = anchor;
        g_assert_true(next == at || rt_plan_move(next, (move + 2) % 4, &back) == at);
        at = next;
        reached[at] = TRUE;
    }
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        g_assert_cmpint(reached[bet], ==, rt_bet_exists(bet));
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
    ADD_TEST(no_two_spots_overlap);
    ADD_TEST(the_arrows_reach_every_spot_and_lead_back);
    ADD_TEST(the_terms_follow_the_rules);
    ADD_TEST(rounding_is_told_exactly_when_it_happens);
    return g_test_run();
}
