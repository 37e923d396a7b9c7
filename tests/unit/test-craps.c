/* The rules of craps, the roster and the statistics. */
#include "tests/harness/support.h"

#include "model/craps/history.h"
#include "model/craps/roster-file.h"
#include "model/io/number.h"

#include <math.h>

static void every_sum_has_its_outcome(void)
{
    static const char first_roll[] = "..LLPPPWPPPWL";
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        g_assert_cmpint((guchar) "PWL"[rt_roll_outcome(RT_NO_POINT, sum)], ==,
                        (guchar)first_roll[sum]);
        g_assert_cmpint(rt_roll_next_point(RT_NO_POINT, sum), ==,
                        first_roll[sum] == 'P' ? sum : RT_NO_POINT);
        for (int point = 4; point <= 10; point += point == 6 ? 2 : 1) {
            g_assert_cmpint((guchar) "PWL"[rt_roll_outcome(point, sum)], ==,
                            sum == point ? 'W'
                            : sum == 7   ? 'L'
                                         : 'P');
            g_assert_cmpint(rt_roll_next_point(point, sum), ==,
                            sum == point || sum == 7 ? RT_NO_POINT : point);
        }
    }
    g_assert_cmpint(rt_outcome_dollars(RT_OUTCOME_WIN), ==, 10);
    g_assert_cmpint(rt_outcome_dollars(RT_OUTCOME_LOSS), ==, -1);
    g_assert_cmpint(rt_outcome_dollars(RT_OUTCOME_OPEN), ==, 0);
}

static void odds_are_exact(void)
{
    static const int cases[][3] = {{RT_NO_POINT, 244, 495},
                                   {4, 1, 3},
                                   {5, 2, 5},
                                   {6, 5, 11},
                                   {8, 5, 11},
                                   {9, 2, 5},
                                   {10, 1, 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpint(rt_roll_chance(cases[i][0]).numerator, ==, cases[i][1]);
        g_assert_cmpint(rt_roll_chance(cases[i][0]).denominator, ==, cases[i][2]);
    }
}

static void a_million_games_are_fair(void)
{
    enum {
        GAMES = 1000000
    };
    g_autoptr(GRand) randomness = g_rand_new_with_seed(7);
    double pairs[6][6] = {{0}};
    double rolls = 0;
    RtHistory history = {.games = 0};
    while (history.games < GAMES) {
        rolls++;
        const RtDice dice = rt_dice_roll(randomness);
        RtGame game = history.game;
        const RtOutcome outcome = rt_game_play(&game, dice, 0);
        rt_history_count_roll(&history, &game, outcome, 0);
        pairs[dice.first - 1][dice.second - 1]++;
    }
    const double chance = 244.0 / 495;
    g_assert_cmpfloat(fabs((double)history.wins / GAMES - chance), <,
                      3 * sqrt(chance * (1 - chance) / GAMES));

    /* Over all 36 pairs, which tests each face and their independence: 35 degrees, p = 0.01. */
    double chi_square = 0;
    for (int i = 0; i < RT_DICE_WAYS; i++)
        chi_square += pow(pairs[i / 6][i % 6] - rolls / RT_DICE_WAYS, 2) / (rolls / RT_DICE_WAYS);
    g_assert_cmpfloat(chi_square, <, 57.34);
}

static void a_new_roster_has_ten(void)
{
    g_autoptr(RtRoster) roster = rt_roster_new();
    g_autofree char *text = rt_roster_format.print(roster);
    g_assert_true(g_str_has_prefix(text, "Peter\t100\t90\nEmma\t150\t0\nRichard\t50\t10\n"));
    g_assert_cmpuint(roster->count, ==, 10);
    for (guint i = 3; i < 10; i++)
        g_assert_true(roster->players[i].balance == 100 && roster->players[i].gain == 0);
}

static void top_fives_keep_order_and_share_ranks(void)
{
    static const int gains[] = {-3, 5, 0, 5, -9, 0, -3};
    g_autoptr(RtRoster) roster = rt_roster_new_empty();
    for (int i = 0; i < 7; i++)
        rt_roster_append(roster, (char[]){(char)('a' + i), 0}, i, gains[i]);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (RtRankBy by = 0; by < RT_N_RANKINGS; by++) {
        const RtTopFive top = rt_roster_top_five(roster, by);
        for (guint i = 0; i < top.count; i++)
            g_string_append_printf(shown, "%u%s%d ", top.rows[i].rank, top.rows[i].name,
                                   (int)top.rows[i].dollars);
    }
    g_assert_cmpstr(shown->str, ==, "1g6 2f5 3e4 4d3 5c2 1b5 1d5 3c0 3f0 5a-3 ");
}

static void top_ups_are_whole_dollars_in_range(void)
{
    static const char *const bad[] = {
        "", " ", "0", "-5", "1000001", "2.50", "ten", "1.000", "99999999999999999999"};
    gint64 dollars = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(rt_top_up_read(bad[i], &dollars, NULL));
    g_assert_true(rt_top_up_read(" 1 ", &dollars, NULL) && dollars == 1);
    g_assert_true(rt_top_up_read("$1,000,000", &dollars, NULL) && dollars == 1000000);
}

static void money_has_a_floor_and_a_limit(void)
{
    g_assert_true(rt_player_may_roll(&(RtPlayer){"a", 1, 0}, NULL));
    g_assert_false(rt_player_may_roll(&(RtPlayer){"a", 0, 0}, NULL));
    g_assert_false(rt_player_may_roll(&(RtPlayer){"a", -4, 0}, NULL));
    g_assert_false(rt_player_may_roll(&(RtPlayer){"a", RT_MONEY_LIMIT - 9, 0}, NULL));
    g_assert_false(rt_player_may_roll(&(RtPlayer){"a", 5, -RT_MONEY_LIMIT}, NULL));
    g_autoptr(RtRoster) roster = rt_roster_new();
    g_assert_false(rt_roster_credit(roster, "Emma", RT_MONEY_LIMIT, 1, NULL));
    g_assert_true(roster->players[1].balance == 150 && roster->players[1].gain == 0);
}

static void new_names_are_one_free_word(void)
{
    static const char *const bad[] = {
        "",
        "Mary Ann",
        "EMMA",
        "a;b",
        "a\tb",
        "Total",
        "12345678901234567890123456789012345678901234567890123456789012345"};
    g_autoptr(RtRoster) roster = rt_roster_new();
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(rt_roster_rename(roster, "Peter", bad[i], NULL));
    g_assert_true(rt_roster_rename(roster, "Peter", "PETER", NULL));
    g_assert_true(rt_roster_rename(roster, "PETER", "Zoë", NULL));
    g_assert_false(rt_roster_rename(roster, "Emma", "ZOË", NULL));
    g_assert_false(rt_roster_add(roster, "Eleventh", NULL));
    roster->count--;
    g_assert_true(rt_roster_add(roster, "Tenth", NULL));
}

static void streaks_and_sums_are_counted(void)
{
    static const RtDice rolls[] = {{3, 4}, {5, 6}, {1, 1}, {2, 2}, {6, 1}, {6, 6}, {4, 4}};
    RtHistory history = {.games = 0};
    for (gsize i = 0; i < G_N_ELEMENTS(rolls); i++) {
        RtGame game = history.game;
        const RtOutcome outcome = rt_game_play(&game, rolls[i], 17);
        rt_history_count_roll(&history, &game, outcome, 100);
    }
    g_assert_true(history.games == 5 && history.wins == 2 && history.streak == -3);
    g_assert_true(history.most_wins_in_a_row == 2 && history.most_losses_in_a_row == 3 &&
                  history.sums[7] == 2);
    g_assert_cmpint(rt_history_unfinished_game(&history, &(RtPlayer){"a", 1, 17}).point, ==, 8);
    g_assert_cmpint(rt_history_unfinished_game(&history, &(RtPlayer){"a", 1, 27}).point, ==,
                    RT_NO_POINT);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(every_sum_has_its_outcome);
    ADD_TEST(odds_are_exact);
    ADD_TEST(a_million_games_are_fair);
    ADD_TEST(a_new_roster_has_ten);
    ADD_TEST(top_fives_keep_order_and_share_ranks);
    ADD_TEST(top_ups_are_whole_dollars_in_range);
    ADD_TEST(money_has_a_floor_and_a_limit);
    ADD_TEST(new_names_are_one_free_word);
    ADD_TEST(streaks_and_sums_are_counted);
    return g_test_run();
}
