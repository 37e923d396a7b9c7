/* The casino table's rules, and a match's. */
#include "tests/harness/support.h"

#include "model/craps/roll-script.h"
#include "model/craps/tables.h"

static RtBet bet_called(const char *id)
{
    const RtBet bet = rt_bet_find(id);
    g_assert_cmpint(bet, >=, 0);
    return bet;
}

static void every_bet_has_its_known_edge(void)
{
    static const struct {
        const char *ids;
        RtChance edge;
    } cases[] = {
        {"pass come come-4 come-5 come-6 come-8 come-9 come-10", {7, 495}},
        {"dont-pass dont-come dont-come-4 dont-come-5 dont-come-6 dont-come-8 dont-come-9 "
         "dont-come-10",
         {3, 220}},
        {"pass-odds come-odds-4 come-odds-5 come-odds-6 come-odds-8 come-odds-9 come-odds-10",
         {0, 1}},
        {"dont-pass-odds dont-come-odds-4 dont-come-odds-5 dont-come-odds-6 dont-come-odds-8 "
         "dont-come-odds-9 dont-come-odds-10",
         {0, 1}},
        {"place-6 place-8", {1, 66}},
        {"place-5 place-9", {1, 25}},
        {"place-4 place-10", {1, 15}},
        {"field", {1, 18}},
        {"hard-6 hard-8", {1, 11}},
        {"hard-4 hard-10 any-craps three eleven", {1, 9}},
        {"any-seven", {1, 6}},
        {"two twelve", {5, 36}},
    };
    int unchecked = 0;
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        unchecked += rt_bet_exists(bet) ? 1 : 0;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) ids = g_strsplit(cases[i].ids, " ", -1);
        for (char **id = ids; *id; id++, unchecked--) {
            g_assert_cmpint(rt_bet_edge(bet_called(*id)).numerator, ==, cases[i].edge.numerator);
            g_assert_cmpint(rt_bet_edge(bet_called(*id)).denominator, ==,
                            cases[i].edge.denominator);
        }
    }
    g_assert_cmpint(unchecked, ==, 0);
    for (int point = 4; point <= 10; point += point == 6 ? 2 : 1) {
        g_assert_cmpint(rt_bet_worth(bet_called("pass-odds"), 30, point), ==, 0);
        g_assert_cmpint(rt_bet_worth(bet_called("dont-pass-odds"), 30, point), ==, 0);
    }
}

static void evenings_settle_as_the_rules_say(void)
{
    /* Commas part the lines. What is expected is the last row, or the refusal. */
    static const char *const cases[][2] = {
        {"bet pass 10,roll 3 4", "10 0 0"},
        {"bet pass 10,bet pass 5,roll 1 2", "-15 0 0"},
        {"bet dont-pass 10,roll 6 6", "0 0 0"},
        {"bet dont-pass 10,roll 1 1", "10 0 0"},
        {"bet pass 10,roll 2 2,bet pass-odds 30,roll 1 3", "70 0 0"},
        {"bet pass 1,roll 2 3,bet pass-odds 3,roll 1 4", "5 0 0"},
        {"bet dont-pass 1,roll 3 3,bet dont-pass-odds 5,roll 1 6", "5 0 0"},
        {"bet dont-pass 1,roll 2 2,bet dont-pass-odds 1,roll 1 6", "1 0 0"},
        {"roll 2 2,bet come 5,roll 3 3,bet come 7,roll 2 4", "5 7 4"},
        {"roll 2 2,bet come 5,roll 3 3,bet come-odds-6 25,roll 1 5", "35 0 4"},
        {"roll 2 2,bet come 5,roll 3 3,bet come-odds-6 25,roll 1 3,roll 1 5", "5 0 6"},
        {"roll 2 2,bet come 5,roll 3 3,bet come-odds-6 25,roll 1 3,roll 1 6", "-5 0 0"},
        {"roll 2 2,bet come 5,roll 3 3,bet come-odds-6 25,roll 1 3,roll 5 5", "0 30 10"},
        {"roll 2 2,bet come 5,roll 3 3,bet come 7,roll 3 4", "2 0 0"},
        {"roll 2 2,bet dont-come 5,roll 4 5,bet dont-come-odds-9 30,roll 1 3,roll 1 6", "25 0 0"},
        {"bet place-6 6,roll 3 4,roll 3 3", "0 6 6"},
        {"bet place-6 5,roll 2 2,roll 3 3", "5 5 4"},
        {"bet place-6 6,roll 2 2,roll 3 4", "-6 0 0"},
        {"bet field 3,roll 6 6", "6 0 0"},
        {"bet hard-8 2,roll 4 4", "18 0 8"},
        {"bet hard-8 2,roll 2 6", "-2 0 8"},
        {"bet two 1000000,roll 1 1", "30000000 0 0"},
        {"# a note,,  BET\tField  $3 ,roll 1 2 # another", "3 0 0"},
        {"roll 2 2,bet pass 1", "line 2: pass: This bet is made only while there is no point."},
        {"bet come 1", "line 1: come: This bet is made only while there is a point."},
        {"bet pass 1,bet pass-odds 1",
         "line 2: pass-odds: Odds add to the bet beside them, once that plays on a number."},
        {"bet pass 2,roll 2 2,bet pass-odds 6,bet pass-odds 1",
         "line 4: pass-odds: These odds can be at most 3 times their bet."},
        {"roll 2 2,bet come-6 1", "line 2: come-6: Only a roll moves a bet to this number."},
        {"bet field 0", "line 1: field: A stake is whole dollars, from 1 to 1,000,000."},
        {"bet field 1000000,bet field 1",
         "line 2: field: A stake is whole dollars, from 1 to 1,000,000."},
        {"bet place-7 1", "line 1: there is no bet called “place-7”"},
        {"roll 0 7", "line 1: a die shows 1 to 6"},
        {"roll 1 2 3", "line 1: expected a line like “bet pass 10” or “roll 3 4”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(cases[i][0]), ",", '\n');
        g_autoptr(GString) rows = g_string_new("\n");
        g_autoptr(GError) error = NULL;
        const char *said = rt_roll_script_play(text, rows, &error)
                               ? strrchr(g_strdelimit(g_strchomp(rows->str), "\t", ' '), '\n') + 1
                               : error->message;
        g_assert_cmpstr(said, ==, cases[i][1]);
    }
}

/* The manual's column "May be made", written out again from the bets' names. */
static gboolean is_allowed(const RtBets *bets, RtBet bet, gint64 dollars, gint64 balance)
{
    g_autofree char *id = rt_bet_id(bet);
    const gint64 stake = bets->stakes[bet] + dollars;
    if (dollars < 1 || stake > 1000000 || rt_bets_total(bets) + dollars > balance)
        return FALSE;
    if (strstr(id, "-odds")) {
        g_autoptr(GString) front = g_string_new(id);
        g_string_replace(front, "-odds", "", 1);
        const int number = strstr(id, "pass") ? bets->point : rt_bet_own_number(bet);
        const gint64 multiple = strstr(id, "dont") ? 6 : 6 - ABS(number - 7);
        return number && stake <= multiple * bets->stakes[bet_called(front->str)];
    }
    if (strstr(id, "pass"))
        return !bets->point;
    return !strstr(id, "come") || (g_str_has_suffix(id, "come") && bets->point);
}

static void every_bet_that_is_not_allowed_is_refused(void)
{
    static const int amounts[] = {-1, 0, 1, 1, 2, 3, 5, 7, 12, 30, 200000, 999999, 1000001};
    g_autoptr(GRand) chance = g_rand_new_with_seed(15);
    RtBets bets = {0};
    int made[RT_N_BETS] = {0};
    for (int step = 0; step < 300000; step++) {
        const RtBet bet = g_rand_int_range(chance, 0, RT_N_BETS);
        const int dollars = amounts[g_rand_int_range(chance, 0, G_N_ELEMENTS(amounts))];
        const gint64 balance = rt_bets_total(&bets) + (step % 3 ? 5000000 : 6);
        if (step % 150 == 0)
            rt_bets_settle(&bets, rt_dice_roll(chance));
        if (!rt_bet_exists(bet))
            continue;
        RtBets expected = bets;
        const gboolean allowed = is_allowed(&bets, bet, dollars, balance);
        g_autoptr(GError) error = NULL;
        expected.stakes[bet] += allowed ? dollars : 0;
        g_assert_cmpint(allowed, ==,
                        dollars > 0 && dollars <= rt_bets_max_stake(&bets, bet, balance, NULL));
        g_assert_cmpint(rt_bets_stake(&bets, bet, dollars, balance, &error), ==, allowed);
        g_assert_true(rt_bets_equal(&bets, &expected) && rt_bets_are_sound(&bets) &&
                      allowed == !error);
        made[bet] += allowed;
    }
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        g_assert_cmpint(made[bet] > 0, ==, rt_bet_exists(bet) && !rt_bet_has_travelled(bet));
}

static RtBets bets_of(int point, const char *stakes)
{
    g_autofree char *text =
        g_strdup_printf("[Roll & Trace]\nversion=1\n[P]\nname=a\npoint=%d\nbets=%s", point, stakes);
    g_auto(RtReadReport) reading = {0};
    g_autoptr(RtTables) tables = rt_tables_format.parse(text, &reading, NULL);
    g_assert_null(reading.notes);
    return rt_tables_get(tables, "a")->bets;
}

static void assert_bets(const RtBets *bets, const char *stakes)
{
    const RtBets expected = bets_of(bets->point, stakes);
    g_assert_true(rt_bets_equal(bets, &expected));
}

static void all_comes_down_but_pass_and_come_with_their_numbers(void)
{
    RtBets bets = bets_of(4, "pass:1;pass-odds:2;dont-pass:3;dont-pass-odds:4;come:5;come-6:6;come-"
                             "odds-6:7;dont-come-8:8;dont-come-odds-8:9;field:10");
    g_assert_false(rt_bets_take_down(&bets, bet_called("pass"), NULL));
    g_assert_false(rt_bets_take_down(&bets, bet_called("come-6"), NULL));
    g_assert_true(rt_bets_take_down(&bets, bet_called("dont-pass"), NULL));
    g_assert_true(rt_bets_take_down(&bets, bet_called("dont-come-8"), NULL));
    assert_bets(&bets, "pass:1;pass-odds:2;come:5;come-6:6;come-odds-6:7;field:10");
    rt_bets_clear(&bets);
    assert_bets(&bets, "pass:1;come-6:6");
}

static void repeating_makes_only_what_is_allowed(void)
{
    const RtBets earlier = bets_of(6, "pass:10;pass-odds:50;come:5;come-4:5;place-8:12;field:9");
    RtBets bets = bets_of(0, "place-8:12");
    rt_bets_repeat(&bets, &earlier, 100);
    assert_bets(&bets, "pass:10;place-8:12;field:9");
    bets = bets_of(4, "pass:10");
    rt_bets_repeat(&bets, &earlier, 50);
    assert_bets(&bets, "pass:10;pass-odds:30;come:5;place-8:5");
}

static void the_outlook_has_each_sum_and_the_cost(void)
{
    RtBets bets = bets_of(0, "pass:495");
    g_assert_cmpint(rt_bets_outlook(&bets).cents, ==, -700);
    bets = bets_of(4, "dont-pass:3;hard-8:11;place-6:5");
    const RtOutlook outlook = rt_bets_outlook(&bets);
    const gint64 least[] = {0, 0, 0, 0, -3, 0, 5, -13, -11, 0, 0, 0, 0};
    g_assert_cmpmem(outlook.least, sizeof outlook.least, least, sizeof least);
    g_assert_cmpint(outlook.most[8], ==, 99);
    /* +$1, −$1, and −$5/11 for the place bet, which is paid $5 in place of $5.83. */
    g_assert_cmpint(outlook.cents, ==, -45);
}

/* A digit is a game that brings its player so many dollars, and "x" their dropping out. Returns
 * new text: the initials of those who had the dice, and then of the winner. */
static char *play_match(int games, const char *script)
{
    RtMatch match;
    GString *turns = g_string_new(NULL);
    g_assert_true(
        rt_match_open(&match, RT_AT_CASINO, games, (const char *[]){"A", "B", "C", NULL}, NULL));
    for (; *script; script++) {
        const char *name = rt_match_turn(&match)->name;
        g_assert_null(rt_match_winner(&match));
        g_string_append(turns, name);
        rt_match_count(&match, *name == 'A' ? "B" : "A", 50, RT_OUTCOME_WIN);
        rt_match_count(&match, name, *script == 'x' ? 90 : *script - '0', RT_OUTCOME_OPEN);
        if (*script == 'x')
            rt_match_drop_out(&match, name);
        else
            rt_match_count(&match, name, 0, RT_OUTCOME_LOSS);
    }
    g_assert_null(rt_match_turn(&match));
    g_string_append_printf(turns, " %s", rt_match_winner(&match)->name);
    return g_string_free(turns, FALSE);
}

static void a_match_passes_the_dice_to_one_winner(void)
{
    static const struct {
        int games;
        const char *script;
        const char *turns;
    } cases[] = {
        {1, "132", "ABC B"},           {2, "900119", "ABCABC A"}, {1, "5150001", "ABCACAC C"},
        {1, "00011012", "ABCABCAB B"}, {2, "1x213", "ABCAC C"},   {9, "xx", "AB C"},
        {1, "551x0", "ABCAB B"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *turns = play_match(cases[i].games, cases[i].script);
        g_assert_cmpstr(turns, ==, cases[i].turns);
    }
}

static void a_match_has_two_to_ten_players(void)
{
    const char *names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", NULL};
    RtMatch match;
    for (int count = 0; count <= 11; count++)
        g_assert_cmpint(rt_match_open(&match, RT_AT_CLASSIC, 1, names + 11 - count, NULL), ==,
                        count >= 2 && count <= 10);
    g_assert_false(rt_match_open(&match, RT_AT_CLASSIC, 0, names + 9, NULL));
    g_assert_false(rt_match_open(&match, RT_AT_CLASSIC, 100, names + 9, NULL));
    g_assert_false(
        rt_match_open(&match, RT_AT_CLASSIC, 1, (const char *[]){"a", "b", "a", NULL}, NULL));
}

static void a_damaged_entry_costs_no_other(void)
{
    static const char *const faults[] = {"point=7",
                                         "point=0\nbets=pass-odds:1",
                                         "point=4\nbets=pass:1;pass-odds:4",
                                         "point=0\nbets=field:0",
                                         "point=0\nbets=field:1;field:1",
                                         "point=0\nbets=hop:1"};
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = g_strdup_printf("[Roll & "
                                                "Trace]\nversion=1\n[A]\nname=a\n%s\n[Match]"
                                                "\ngames=1\n[B]\nname=b\npoint=5\nbets=two:2",
                                                faults[i]);
        g_auto(RtReadReport) reading = {0};
        g_autoptr(RtTables) tables = rt_tables_format.parse(text, &reading, NULL);
        g_assert_true(reading.lossy && reading.n_notes == 2 && !rt_tables_has_player(tables, "a"));
        assert_bets(&rt_tables_get(tables, "b")->bets, "two:2");
    }
}

static void a_chip_is_rounded_to_what_is_paid_in_full(void)
{
    static const struct {
        const char *id;
        int point, stake, chip, balance, added;
    } cases[] = {
        {"place-6", 0, 0, 1, 100, 6},       {"place-6", 0, 0, 5, 100, 6},
        {"place-6", 0, 6, 5, 100, 6},       {"place-6", 0, 0, 25, 100, 24},
        {"place-6", 0, 0, 100, 100, 96},    {"place-6", 0, 4, 1, 100, 2},
        {"place-6", 0, 0, 5, 5, 5},         {"place-9", 0, 0, 1, 100, 5},
        {"pass-odds", 5, 0, 1, 100, 2},     {"pass-odds", 5, 0, 5, 100, 6},
        {"pass-odds", 5, 18, 25, 100, 2},   {"pass-odds", 5, 20, 1, 100, 0},
        {"pass-odds", 4, 0, 1, 100, 1},     {"dont-pass-odds", 4, 0, 1, 100, 2},
        {"dont-pass-odds", 4, 0, 1, 11, 0}, {"dont-pass-odds", 8, 0, 5, 100, 6},
        {"field", 0, 0, 25, 7, 7},          {"hard-6", 0, 0, 1, 100, 1},
        {"pass-odds", 0, 0, 5, 100, 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const RtBet bet = rt_bet_find(cases[i].id);
        RtBets bets = {.point = cases[i].point};
        g_autoptr(GError) error = NULL;
        bets.stakes[rt_bet_find("pass")] = bets.stakes[rt_bet_find("dont-pass")] =
            bets.point ? 5 : 0;
        bets.stakes[bet] = cases[i].stake;
        g_assert_cmpint(rt_bets_round_chip(&bets, bet, cases[i].chip, cases[i].balance, &error), ==,
                        cases[i].added);
        g_assert_cmpint(error != NULL, ==, !cases[i].added);
    }
}

static void full_odds_are_the_most_that_is_paid_in_full(void)
{
    RtBets bets = {.point = 6};
    bets.stakes[rt_bet_find("pass")] = 5;
    bets.stakes[rt_bet_find("come-9")] = 10;
    bets.stakes[rt_bet_find("dont-come-4")] = 5;
    RtBets poor = bets;
    rt_bets_take_full_odds(&bets, 1000);
    g_assert_cmpint(bets.stakes[rt_bet_find("pass-odds")], ==, 25);
    g_assert_cmpint(bets.stakes[rt_bet_find("come-odds-9")], ==, 40);
    g_assert_cmpint(bets.stakes[rt_bet_find("dont-come-odds-4")], ==, 30);
    g_assert_cmpint(rt_bets_total(&bets), ==, 115);
    rt_bets_take_full_odds(&poor, 33);
    g_assert_cmpint(poor.stakes[rt_bet_find("pass-odds")], ==, 10);
    g_assert_cmpint(poor.stakes[rt_bet_find("come-odds-9")], ==, 2);
    g_assert_cmpint(rt_bets_total(&poor), ==, 32);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(every_bet_has_its_known_edge);
    ADD_TEST(evenings_settle_as_the_rules_say);
    ADD_TEST(every_bet_that_is_not_allowed_is_refused);
    ADD_TEST(all_comes_down_but_pass_and_come_with_their_numbers);
    ADD_TEST(repeating_makes_only_what_is_allowed);
    ADD_TEST(the_outlook_has_each_sum_and_the_cost);
    ADD_TEST(a_match_passes_the_dice_to_one_winner);
    ADD_TEST(a_match_has_two_to_ten_players);
    ADD_TEST(a_damaged_entry_costs_no_other);
    ADD_TEST(a_chip_is_rounded_to_what_is_paid_in_full);
    ADD_TEST(full_odds_are_the_most_that_is_paid_in_full);
    return g_test_run();
}
