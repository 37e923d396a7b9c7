/* A match at the casino table: its rules, the computer players, and its file. */
#include "tests/harness/support.h"

#include "model/craps/roll-script.h"
#include "model/tables/casino-table.h"

#define PASS rt_bet_of(RT_BET_PASS, 0)
#define FIELD rt_bet_of(RT_BET_FIELD, 0)
#define ROSTER "Ida\t120\t20\nKai\t0\t-7\nLou\t5\t0\nMia\t9\t0\nNed\t9\t0\nOla\t9\t0\n"

static const RtSeat everyone[] = {
    {.name = "Ida"},
    {.name = "Kai"},
    {.name = "Lou"},
    {.name = "Mia"},
    {.name = "Ned"},
    {.name = "Ola"},
    {.bettor = RT_BETTOR_PASS_LINE},
    {.bettor = RT_BETTOR_DONT_PASS},
    {.bettor = RT_BETTOR_LONG_SHOTS},
};

static RtCasinoMatch match_of(guint first, guint count, int games)
{
    RtCasinoMatch match;
    g_assert_true(rt_casino_match_open(&match, games, everyone + first, count, NULL));
    return match;
}

static void stake(RtCasinoMatch *match, guint seat, const char *id, int dollars)
{
    g_assert_true(rt_bets_stake(&match->seats[seat].bets, rt_bet_find(id), dollars,
                                match->seats[seat].chips, NULL));
}

/* Each pair of digits is a throw. */
static void roll(RtCasinoMatch *match, const char *throws)
{
    for (const char *at = throws; *at; at += at[2] ? 3 : 2)
        rt_casino_match_roll(match, (RtDice){at[0] - '0', at[1] - '0'});
}

static void assert_standings(const RtCasinoMatch *match, const char *expected)
{
    g_autoptr(GString) text = g_string_new(rt_casino_match_is_running(match) ? "" : "over:");
    for (guint seat = 0; seat < match->count; seat++)
        g_string_append_printf(text, "%s%u.%d", text->len ? " " : "",
                               rt_casino_match_rank(match, seat), (int)match->seats[seat].chips);
    g_assert_cmpstr(text->str, ==, expected);
}

static void a_match_has_two_to_six_different_players(void)
{
    RtCasinoMatch match;
    for (guint count = 0; count <= G_N_ELEMENTS(everyone); count++)
        g_assert_cmpint(rt_casino_match_open(&match, 5, everyone, count, NULL), ==,
                        count >= 2 && count <= 6);
    g_assert_false(rt_casino_match_open(&match, 5, (RtSeat[]){everyone[0], everyone[0]}, 2, NULL));
    g_assert_false(rt_casino_match_open(&match, 5, (RtSeat[]){everyone[6], everyone[6]}, 2, NULL));
    g_assert_false(rt_casino_match_open(&match, 0, everyone, 2, NULL));
    g_assert_false(rt_casino_match_open(&match, 100, everyone, 2, NULL));
}

static void the_dice_pass_only_at_a_seven_out_or_from_a_player_who_is_out(void)
{
    RtCasinoMatch match = match_of(0, 4, 9);
    roll(&match, "34 11 22 13");
    g_assert_true(match.shooter == 0 && match.games_played == 3);
    stake(&match, 1, "pass", 1000);
    roll(&match, "44 16");
    g_assert_true(match.shooter == 2 && match.games_played == 4);
    stake(&match, 2, "two", 1000);
    roll(&match, "44");
    g_assert_cmpuint(match.shooter, ==, 3);
    assert_standings(&match, "1.1000 4.0 3.0 1.1000");
    g_assert_cmpint(rt_casino_match_next_person(&match, 0), ==, 3);
    g_assert_cmpint(rt_past_roll_event(match.recent.rolls[0]), ==, RT_ROLL_ORDINARY);
    g_assert_cmpint(rt_past_roll_event(match.recent.rolls[3]), ==, RT_ROLL_POINT_MADE);
    g_assert_cmpint(rt_past_roll_event(match.recent.rolls[5]), ==, RT_ROLL_SEVEN_OUT);
}

static void bets_left_at_the_end_are_returned(void)
{
    RtCasinoMatch match = match_of(0, 2, 1);
    stake(&match, 0, "pass", 10);
    roll(&match, "22");
    stake(&match, 1, "come", 500);
    stake(&match, 1, "place-6", 498);
    roll(&match, "45 13");
    assert_standings(&match, "over: 1.1010 2.1000");
    g_assert_cmpint(rt_bets_total(&match.seats[1].bets), ==, 0);
}

static void those_tied_at_the_top_play_on_for_three_games_at_most(void)
{
    RtCasinoMatch match = match_of(0, 3, 1);
    stake(&match, 2, "dont-pass", 1);
    roll(&match, "34");
    assert_standings(&match, "1.1000 1.1000 3.999");
    RtCasinoMatch decided = match;
    roll(&match, "34 11");
    assert_standings(&match, "1.1000 1.1000 3.999");
    roll(&match, "22 22");
    assert_standings(&match, "over: 1.1000 1.1000 3.999");

    stake(&decided, 0, "pass", 50);
    stake(&decided, 1, "pass", 20);
    roll(&decided, "11");
    assert_standings(&decided, "over: 2.950 1.980 3.999");
}

static void the_last_player_in_wins_and_those_who_go_out_together_share(void)
{
    RtCasinoMatch match = match_of(0, 3, 5);
    stake(&match, 0, "field", 1000);
    roll(&match, "44");
    stake(&match, 1, "field", 1000);
    RtCasinoMatch together = match;
    stake(&match, 2, "field", 999);
    stake(&together, 2, "field", 1000);
    roll(&match, "33");
    roll(&together, "33");
    assert_standings(&match, "over: 3.0 2.0 1.1");
    assert_standings(&together, "over: 3.0 1.0 1.0");
}

static void assert_bets(const RtBets *bets, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        g_autofree char *id = bets->stakes[bet] ? rt_bet_id(bet) : NULL;
        if (id)
            g_string_append_printf(text, "%s:%d;", id, bets->stakes[bet]);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void each_computer_bets_as_it_is_named(void)
{
    RtCasinoMatch match = match_of(6, 3, 5);
    assert_bets(&match.seats[0].bets, "pass:50;");
    assert_bets(&match.seats[1].bets, "dont-pass:50;");
    roll(&match, "23");
    assert_bets(&match.seats[0].bets, "pass:50;pass-odds:200;");
    assert_bets(&match.seats[1].bets, "dont-pass:50;dont-pass-odds:300;");
    assert_bets(&match.seats[2].bets, "hard-4:10;hard-6:10;hard-8:10;hard-10:10;two:5;twelve:5;");
    RtBets bets = {.point = RT_NO_POINT};
    rt_computer_bet(RT_BETTOR_PASS_LINE, &bets, 3);
    assert_bets(&bets, "pass:3;");
}

typedef struct {
    RtStore *store;
    RtCasinoTable *casino;
} Rig;

static Rig open_rig(void)
{
    Rig rig = {.store = rt_store_new(scratch())};
    g_autoptr(RtClassicTable) classic = table_on(rig.store);
    rig.casino = rt_casino_table_new(classic, still_clock);
    return rig;
}

static void close_rig(Rig *rig)
{
    g_assert_null(rt_store_flush(rig->store));
    g_object_unref(rig->casino);
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

static const RtCasinoMatch *stored(const Rig *rig)
{
    return &rt_store_get_tables(rig->store)->casino_match;
}

static void start(const Rig *rig, guint first, guint count)
{
    const RtCasinoMatch match = match_of(first, count, 5);
    rt_casino_table_start_match(rig->casino, &match);
}

/* Presses what a person might, for any seat, but takes no standing bet down: a script cannot. */
static void bet_at_random(const Rig *rig, GRand *chance, int largest_chip)
{
    for (int presses = g_rand_int_range(chance, 0, 24); presses > 0; presses--) {
        const RtBet bet = g_rand_int_range(chance, 0, RT_N_BETS);
        const int chip = g_rand_int_range(chance, 1, largest_chip);
        rt_casino_table_choose_seat(rig->casino, g_rand_int_range(chance, 0, RT_MOST_SEATS));
        if (rt_bet_exists(bet))
            (chip % 2 ? rt_casino_table_stake : rt_casino_table_stake_exactly)(rig->casino, bet,
                                                                               chip, NULL);
        if (bet % 16 < 3)
            rt_casino_table_edit(rig->casino, (RtBetsEdit[]){RT_BETS_UNDO, RT_BETS_REPEAT,
                                                             RT_BETS_FULL_ODDS}[bet % 16]);
    }
}

/* What one seat has done, in the words of --settle, and the rows that this must print. */
typedef struct {
    GString *script;
    GString *rows;
    RtBets bets;
} Log;

static void log_roll(Log *log, const RtSeat *before, const RtSeat *after, RtDice dice)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        const int added = before->bets.stakes[bet] - log->bets.stakes[bet];
        g_autofree char *id = added ? rt_bet_id(bet) : NULL;
        if (id)
            g_string_append_printf(log->script, "bet %s %d\n", id, added);
    }
    g_assert_cmpint(rt_bets_total(&before->bets), <=, before->chips);
    log->bets = before->bets;
    rt_bets_settle(&log->bets, dice);
    g_string_append_printf(log->script, "roll %d %d\n", dice.first, dice.second);
    g_string_append_printf(log->rows, "%d\t%d\t%d\n", (int)after->chips - RT_MATCH_CHIPS,
                           (int)rt_bets_total(&log->bets), after->bets.point);
}

static void play_out(const Rig *rig, GRand *chance)
{
    Log logs[RT_MOST_SEATS];
    const int largest_chip = 4 << g_rand_int_range(chance, 0, 10);
    for (guint seat = 0; seat < RT_MOST_SEATS; seat++)
        logs[seat] = (Log){.script = g_string_new(NULL), .rows = g_string_new(NULL)};
    while (rt_casino_match_is_running(stored(rig))) {
        g_assert_cmpint(stored(rig)->rolls, <, 1000);
        bet_at_random(rig, chance, largest_chip);
        g_assert_true(rt_casino_table_roll(rig->casino) && rt_casino_table_skip_ahead(rig->casino));
        const RtCasinoRoll *made = rt_casino_table_get_roll(rig->casino);
        for (guint seat = 0; seat < stored(rig)->count; seat++) {
            const RtSeat *before = &made->before.match.seats[seat];
            if (before->out_after)
                g_assert_cmpint(stored(rig)->seats[seat].chips, ==, before->chips);
            else
                log_roll(&logs[seat], before, &stored(rig)->seats[seat],
                         made->after.results[0].dice);
        }
    }
    g_assert_false(rt_casino_table_roll(rig->casino));
    for (Log *log = logs; log < logs + RT_MOST_SEATS; log++) {
        g_autoptr(GString) rows = g_string_new(NULL);
        g_assert_true(rt_roll_script_play(log->script->str, rows, NULL));
        g_assert_cmpstr(rows->str, ==, log->rows->str);
        g_string_free(log->script, TRUE);
        g_string_free(log->rows, TRUE);
    }
}

static void a_thousand_matches_end_agree_with_settle_and_touch_no_account(void)
{
    put("players.txt", ROSTER);
    g_auto(Rig) rig = open_rig();
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_assert_true(rt_casino_table_stake(rig.casino, PASS, 5, NULL));
    int rolls = 0;
    int tied = 0;
    int broke = 0;
    for (int i = 0; i < 1000; i++) {
        const int count = 2 + i % 5;
        start(&rig, (guint)g_rand_int_range(chance, 0, (int)G_N_ELEMENTS(everyone) - count + 1),
              (guint)count);
        play_out(&rig, chance);
        g_autofree char *shown = rt_tables_format.print(rt_store_get_tables(rig.store));
        g_assert_null(rt_store_flush(rig.store));
        assert_file("tables.ini", shown);
        g_autofree char *again = reread(&rt_tables_format, shown, -1);
        g_assert_cmpstr(again, ==, shown);
        rolls += stored(&rig)->rolls;
        tied += stored(&rig)->games_played > 5;
        broke += !stored(&rig)->seats[0].chips;
    }
    g_test_message("%d rolls; %d ties; the first seat went broke %d times", rolls, tied, broke);
    g_assert_true(tied > 0 && broke > 0);
    assert_file("players.txt", ROSTER);
    g_assert_cmpuint(count_files("craps.ini", &(const char *){NULL}), ==, 0);
    assert_bets(&rt_tables_get(rt_store_get_tables(rig.store), "Ida")->bets, "pass:5;");
}

static void nobody_bets_for_a_computer_or_undoes_another_seat(void)
{
    put("players.txt", ROSTER);
    g_auto(Rig) rig = open_rig();
    start(&rig, 4, 3);
    g_assert_cmpint(rt_casino_table_stake(rig.casino, FIELD, 25000, NULL), ==, 1000);
    g_assert_true(rt_casino_table_choose_seat(rig.casino, 1));
    g_assert_false(rt_casino_table_may_edit(rig.casino, RT_BETS_UNDO));
    g_assert_true(rt_casino_table_choose_seat(rig.casino, 0));
    rt_casino_table_edit(rig.casino, RT_BETS_UNDO);
    assert_bets(&stored(&rig)->seats[0].bets, "");
    g_assert_false(rt_casino_table_choose_seat(rig.casino, 3));
    g_assert_true(rt_casino_table_choose_seat(rig.casino, 2));
    g_assert_cmpint(rt_casino_table_stake(rig.casino, PASS, 5, NULL), ==, 0);
    g_assert_false(rt_casino_table_take_down(rig.casino, PASS, NULL));
    g_assert_false(rt_casino_table_may_edit(rig.casino, RT_BETS_CLEAR));
    g_assert_true(rt_casino_table_roll(rig.casino));
    g_assert_cmpuint(rt_casino_table_get_snapshot(rig.casino).recent.count, ==, 0);
    rt_casino_table_skip_ahead(rig.casino);
    g_assert_cmpuint(rt_casino_table_get_snapshot(rig.casino).recent.count, ==, 1);
    g_assert_cmpuint(rt_casino_table_get_snapshot(rig.casino).seat, ==, 0);
}

static void a_seat_follows_a_rename_and_outlasts_the_roster(void)
{
    put("players.txt", ROSTER);
    g_auto(Rig) rig = open_rig();
    RtCurrentPlayer *current = rt_casino_table_get_current_player(rig.casino);
    start(&rig, 0, 2);
    g_assert_true(rt_accounts_top_up(rig.store, "Ida", 500, NULL));
    g_assert_true(rt_accounts_remove(rig.store, "Kai", &(RtAccount){.place = 0}, NULL));
    g_assert_true(rt_current_player_rename(current, "Ida", "Kai", RT_FORMER_REFUSE, NULL));
    g_assert_cmpstr(stored(&rig)->seats[0].name, ==, "Kai");
    g_assert_cmpstr(stored(&rig)->seats[1].name, ==, "Ida");
    rt_casino_table_choose_seat(rig.casino, 1);
    g_assert_cmpint(rt_casino_table_stake(rig.casino, PASS, 5, NULL), ==, 5);
    assert_standings(stored(&rig), "1.1000 1.1000");
}

static void a_bet_for_a_match_that_another_copy_has_closed_is_dropped(void)
{
    put("players.txt", ROSTER);
    g_auto(Rig) rig = open_rig();
    start(&rig, 0, 2);
    drain(rig.store);
    put("tables.ini",
        "[Roll & Trace]\nversion=1\n\n[Player 1]\nname=Ida\npoint=0\nbets=\nlast-bets=\n");
    rt_casino_table_stake(rig.casino, PASS, 100, NULL);
    rt_casino_table_roll(rig.casino);
    WAIT_FOR(!stored(&rig)->count);
    drain(rig.store);
    assert_file("players.txt", ROSTER);
    assert_bets(&rt_tables_get(rt_store_get_tables(rig.store), "Ida")->bets, "");
}

static void the_sample_opens_whole_and_a_damaged_match_is_skipped(void)
{
    static const char *const damage[][2] = {
        {"chips-2=1060", "chips-2=198"},
        {"chips-3=950", "chips-3=0"},
        {"shooter=2", "shooter=4"},
        {"name-2=Kai", "name-2=Ida"},
        {"bets-1=\n", "bets-1=two:1;\n"},
        {"53:0;", "57:0;"},
        {"44:8;", "44:7;"},
        {"=dont-pass\n", "=cheat\n"},
        {"pass-odds:125", "pass-odds:126"},
    };
    g_autofree char *text = read_sample("tables", "2.ini");
    g_autofree char *again = reread(&rt_tables_format, text, -1);
    g_assert_cmpstr(again, ==, text);
    for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
        g_autoptr(GString) damaged = g_string_new(text);
        g_assert_cmpuint(g_string_replace(damaged, damage[i][0], damage[i][1], 1), ==, 1);
        g_autofree char *read = reread(&rt_tables_format, damaged->str, -1);
        g_assert_true(strstr(read, "name=Ida") && !strstr(read, "Casino Match"));
    }
    put("players.txt", ROSTER);
    put("tables.ini", text);
    g_auto(Rig) rig = open_rig();
    assert_standings(stored(&rig), "3.0 1.1060 2.950");
    g_assert_cmpstr(rt_casino_table_get_turn(rig.casino).account.player.name, ==, "Kai");
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(a_match_has_two_to_six_different_players);
    ADD_TEST(the_dice_pass_only_at_a_seven_out_or_from_a_player_who_is_out);
    ADD_TEST(bets_left_at_the_end_are_returned);
    ADD_TEST(those_tied_at_the_top_play_on_for_three_games_at_most);
    ADD_TEST(the_last_player_in_wins_and_those_who_go_out_together_share);
    ADD_TEST(each_computer_bets_as_it_is_named);
    ADD_TEST(a_thousand_matches_end_agree_with_settle_and_touch_no_account);
    ADD_TEST(nobody_bets_for_a_computer_or_undoes_another_seat);
    ADD_TEST(a_seat_follows_a_rename_and_outlasts_the_roster);
    ADD_TEST(a_bet_for_a_match_that_another_copy_has_closed_is_dropped);
    ADD_TEST(the_sample_opens_whole_and_a_damaged_match_is_skipped);
    return g_test_run();
}
