/* The casino table for one player, and matches in which players take turns, with their files. */
#include "tests/harness/support.h"

#include "model/tables/casino-table.h"

#define FIELD rt_bet_of(RT_BET_FIELD, 0)
#define PASS rt_bet_of(RT_BET_PASS, 0)

typedef struct {
    RtStore *store;
    RtClassicTable *classic;
    RtCasinoTable *casino;
    RtCurrentPlayer *current;
} Rig;

static Rig open_rig(const char *folder)
{
    Rig rig = {.store = rt_store_new(folder)};
    rig.classic = table_on(rig.store);
    rig.casino = rt_casino_table_new(rig.classic, still_clock);
    rig.current = rt_classic_table_get_current_player(rig.classic);
    return rig;
}

static void close_rig(Rig *rig)
{
    g_autofree char *unsaved = rt_store_flush(rig->store);
    g_assert_null(unsaved);
    g_object_unref(rig->casino);
    g_object_unref(rig->classic);
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

static void reopen(Rig *rig)
{
    close_rig(rig);
    *rig = open_rig(scratch());
}

static RtAccount account_of(const Rig *rig)
{
    return rt_casino_table_get_turn(rig->casino).account;
}

static gint64 staked(const Rig *rig)
{
    const RtAccount account = account_of(rig);
    return rt_bets_total(&account.bets);
}

static void start_match(const Rig *rig, RtTableKind table, int games)
{
    RtMatch match;
    g_assert_true(rt_match_open(&match, table, games, (const char *[]){"Ida", "Kai", NULL}, NULL));
    rt_turn_start_match(rig->current, &match);
}

static void add_up(gint64 *sum, RtCasinoTable *table)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        *sum += rt_casino_table_get_roll(table)->after.results[0].results[bet].dollars;
}

static void in_random_play_money_moves_only_by_wins_and_losses(void)
{
    put("players.txt", "Ida\t40\t7\n");
    g_auto(Rig) rig = open_rig(scratch());
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    gint64 paid_in = 33;
    gint64 won = 7;
    int times_broke = 0;
    g_signal_connect_swapped(rig.casino, "rolled", G_CALLBACK(add_up), &won);
    for (int step = 0; step < 20000; step++) {
        const RtBet bet = g_rand_int_range(chance, 0, RT_N_BETS);
        const int kind = g_rand_int_range(chance, 0, 40);
        if (kind < 4)
            rt_casino_table_roll(rig.casino);
        else if (kind < 4 + RT_N_BETS_EDITS)
            rt_casino_table_edit(rig.casino, (RtBetsEdit)(kind - 4));
        else if (kind == 4 + RT_N_BETS_EDITS && step % 5 == 0 && rt_classic_table_roll(rig.classic))
            won += rt_outcome_dollars(rt_classic_table_get_snapshot(rig.classic).outcome);
        else if (kind < 12)
            rt_casino_table_take_down(rig.casino, bet, NULL);
        else if (rt_bet_exists(bet))
            rt_casino_table_stake(rig.casino, bet, g_rand_int_range(chance, 1, 300), NULL);

        const RtAccount now = account_of(&rig);
        g_assert_cmpint(now.player.gain, ==, won);
        g_assert_cmpint(now.player.balance, ==, won + paid_in);
        g_assert_cmpint(rt_bets_total(&now.bets), <=, now.player.balance);
        if (!now.player.balance && rt_accounts_top_up(rig.store, "Ida", 40, NULL)) {
            paid_in += 40;
            times_broke++;
        }
        if (step % 1000 == 999) {
            const RtAccount left = account_of(&rig);
            reopen(&rig);
            const RtAccount found = account_of(&rig);
            g_signal_connect_swapped(rig.casino, "rolled", G_CALLBACK(add_up), &won);
            g_assert_true(rt_bets_equal(&left.bets, &found.bets));
            g_assert_cmpint(left.history.game.point, ==, found.history.game.point);
        }
    }
    g_assert_cmpint(times_broke, >, 5);
}

static void undo_goes_back_to_the_last_roll(void)
{
    put("players.txt", "Ida\t12\t0\nKai\t5\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    g_assert_false(rt_casino_table_roll(rig.casino));
    g_assert_cmpint(rt_casino_table_stake(rig.casino, PASS, 5, NULL), ==, 5);
    g_assert_cmpint(rt_casino_table_stake(rig.casino, FIELD, 25, NULL), ==, 7);
    g_assert_cmpint(rt_classic_table_get_snapshot(rig.classic).turn.blocker, ==, RT_BLOCKER_BROKE);
    rt_casino_table_edit(rig.casino, RT_BETS_CLEAR);
    g_assert_cmpint(staked(&rig), ==, 0);
    rt_casino_table_edit(rig.casino, RT_BETS_UNDO);
    g_assert_cmpint(staked(&rig), ==, 12);
    rt_casino_table_edit(rig.casino, RT_BETS_UNDO);
    g_assert_cmpint(staked(&rig), ==, 5);
    g_assert_true(rt_casino_table_roll(rig.casino));
    g_assert_false(rt_casino_table_may_edit(rig.casino, RT_BETS_UNDO));
    rt_casino_table_stake(rig.casino, FIELD, 1, NULL);
    rt_current_player_choose(rig.current, "Kai");
    g_assert_false(rt_casino_table_may_edit(rig.casino, RT_BETS_UNDO));
}

static void no_roll_can_win_past_the_limit_on_money(void)
{
    put("players.txt", "Ida\t999999999999990\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    /* The field pays double on a 2 or a 12. */
    rt_casino_table_stake(rig.casino, FIELD, 5, NULL);
    g_assert_cmpint(rt_casino_table_get_turn(rig.casino).blocker, ==, RT_BLOCKER_NONE);
    rt_casino_table_stake(rig.casino, FIELD, 1, NULL);
    g_assert_cmpint(rt_casino_table_get_turn(rig.casino).blocker, ==, RT_BLOCKER_BARRED);
    g_assert_false(rt_casino_table_roll(rig.casino));
}

static void roll_to_a_classic_point(const Rig *rig)
{
    while (!account_of(rig).history.game.point)
        g_assert_true(rt_classic_table_roll(rig->classic));
}

static void the_classic_point_outlasts_the_casino(void)
{
    g_auto(Rig) rig = open_rig(scratch());
    roll_to_a_classic_point(&rig);
    const RtAccount before = account_of(&rig);
    rt_casino_table_stake(rig.casino, FIELD, 5, NULL);
    rt_casino_table_roll(rig.casino);
    reopen(&rig);
    g_assert_cmpint(account_of(&rig).player.gain, !=, before.player.gain);
    g_assert_cmpint(account_of(&rig).history.game.point, ==, before.history.game.point);
    g_assert_cmpint(account_of(&rig).history.games, ==, before.history.games);
}

static void bets_and_the_turn_follow_a_rename_and_go_with_a_reset(void)
{
    put("players.txt", "Ida\t500\t0\nKai\t5\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    start_match(&rig, RT_AT_CASINO, 1);
    rt_casino_table_stake(rig.casino, PASS, 200, NULL);
    g_assert_true(rt_current_player_rename(rig.current, "Ida", "Ada", RT_FORMER_REFUSE, NULL));
    g_assert_true(rt_accounts_add(rig.store, "Ida", NULL));
    reopen(&rig);
    g_assert_cmpint(staked(&rig), ==, 200);
    g_assert_cmpstr(rt_match_turn(&rt_store_get_tables(rig.store)->match)->name, ==, "Ada");
    g_assert_false(rt_tables_has_player(rt_store_get_tables(rig.store), "Ida"));
    g_autoptr(RtUndoList) undo = rt_undo_list_new(rig.current);
    g_assert_true(rt_undo_list_do(undo, RT_UNDO_RESET, "Ada", NULL));
    g_assert_cmpint(staked(&rig), ==, 0);
    g_assert_true(rt_undo_list_undo(undo, NULL));
    reopen(&rig);
    g_assert_cmpint(staked(&rig), ==, 200);
}

static void bets_come_down_when_the_balance_is_edited_below_them(void)
{
    put("players.txt", "Ida\t50\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    int notices = 0;
    g_signal_connect_swapped(rig.casino, "taken-down", G_CALLBACK(count_up), &notices);
    rt_casino_table_stake(rig.casino, PASS, 30, NULL);
    put("players.txt", "Ida\t30\t0\n");
    WAIT_FOR(account_of(&rig).player.balance == 30);
    g_assert_true(staked(&rig) == 30 && notices == 0);
    put("players.txt", "Ida\t29\t0\n");
    WAIT_FOR(notices);
    reopen(&rig);
    g_assert_true(staked(&rig) == 0 && notices == 1);
    assert_file("players.txt", "Ida\t29\t0\n");
}

static void a_match_changes_no_roll_or_payment_of_the_classic_table(void)
{
    put("players.txt", "Kai\t100\t5\nIda\t100\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    g_autoptr(RtClassicTable) twin = table_on(rig.store);
    const char *shooter = "Ida";
    gint64 gains[2] = {0};
    int point = RT_NO_POINT;
    start_match(&rig, RT_AT_CLASSIC, 20);
    while (rt_match_turn(&rt_store_get_tables(rig.store)->match)) {
        g_assert_cmpstr(rt_current_player_get_name(rig.current), ==, shooter);
        g_assert_true(rt_classic_table_roll(rig.classic));
        const int sum = rt_dice_sum(rt_classic_table_throw_dice(twin));
        const RtOutcome outcome = rt_roll_outcome(point, sum);
        point = rt_roll_next_point(point, sum);
        gains[*shooter == 'K'] += rt_outcome_dollars(outcome);
        g_assert_cmpint(rt_classic_table_get_snapshot(rig.classic).outcome, ==, outcome);
        if (outcome != RT_OUTCOME_OPEN)
            shooter = *shooter == 'K' ? "Ida" : "Kai";
    }
    reopen(&rig);
    const RtMatch *match = &rt_store_get_tables(rig.store)->match;
    g_autofree char *roster =
        g_strdup_printf("Kai\t%d\t%d\nIda\t%d\t%d\n", (int)gains[1] + 100, (int)gains[1] + 5,
                        (int)gains[0] + 100, (int)gains[0]);
    assert_file("players.txt", roster);
    g_assert_true(match->entrants[0].gain == gains[0] && match->entrants[1].gain == gains[1]);
    g_assert_cmpstr(rt_match_winner(match)->name, ==, gains[0] > gains[1] ? "Ida" : "Kai");
}

static void a_match_waits_for_whoever_has_the_turn(void)
{
    put("players.txt", "Ida\t0\t0\nKai\t5\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    start_match(&rig, RT_AT_CASINO, 3);
    g_assert_cmpint(rt_casino_table_get_turn(rig.casino).blocker, ==, RT_BLOCKER_BROKE);
    rt_current_player_choose(rig.current, "Kai");
    g_assert_cmpint(rt_casino_table_get_turn(rig.casino).blocker, ==, RT_BLOCKER_OUT_OF_TURN);
    g_assert_cmpint(rt_casino_table_stake(rig.casino, PASS, 1, NULL), ==, 0);
    g_assert_cmpint(rt_classic_table_get_snapshot(rig.classic).turn.blocker, ==, RT_BLOCKER_NONE);
    g_autoptr(RtUndoList) undo = rt_undo_list_new(rig.current);
    g_assert_true(rt_undo_list_do(undo, RT_UNDO_REMOVE, "Ida", NULL));
    g_assert_cmpint(rt_casino_table_get_turn(rig.casino).blocker, ==, RT_BLOCKER_GONE);
    rt_turn_drop_out(rig.current);
    g_assert_cmpstr(rt_match_winner(&rt_store_get_tables(rig.store)->match)->name, ==, "Kai");
    g_assert_cmpint(rt_casino_table_get_turn(rig.casino).blocker, ==, RT_BLOCKER_MATCH_OVER);
}

static void the_released_sample_opens_whole(void)
{
    g_autofree char *text = read_sample("tables", "1.ini");
    g_autofree char *again = reread(&rt_tables_format, text, -1);
    g_assert_cmpstr(again, ==, text);
    put("tables.ini", text);
    /* Its roll, a 3, has been paid. */
    put("players.txt", "Ida\t105\t12\nKai\t5\t0\n");
    g_auto(Rig) rig = open_rig(scratch());
    g_assert_true(staked(&rig) == 47 && account_of(&rig).bets.point == 6);
    g_assert_cmpint(rt_match_turn(&rt_store_get_tables(rig.store)->match)->gain, ==, 2);
}

static void a_player_keeps_their_last_dozen_rolls(void)
{
    put("players.txt", "Ida 500 0\nKai 500 0\n");
    g_auto(Rig) rig = open_rig(scratch());
    RtPastRoll rolls[30];
    for (gsize i = 0; i < G_N_ELEMENTS(rolls); i++) {
        rolls[i].point = account_of(&rig).bets.point;
        rt_casino_table_stake(rig.casino, FIELD, 1, NULL);
        g_assert_true(rt_casino_table_roll(rig.casino));
        rolls[i].dice = rt_casino_table_get_roll(rig.casino)->after.results[0].dice;
    }
    reopen(&rig);
    const RtRecentRolls recent = rt_casino_table_get_snapshot(rig.casino).recent;
    g_assert_cmpmem(recent.rolls, recent.count * sizeof *rolls, rolls + 18, 12 * sizeof *rolls);
    rt_current_player_choose(rig.current, "Kai");
    g_assert_cmpuint(rt_casino_table_get_snapshot(rig.casino).recent.count, ==, 0);
}

static void a_press_meant_for_one_player_never_acts_for_the_next(void)
{
    put("players.txt", "Ida 500 0\nKai 500 0\n");
    g_auto(Rig) rig = open_rig(scratch());
    start_match(&rig, RT_AT_CASINO, 5);
    for (int game = 0; game < 4; game++) {
        const RtAccount shooter = account_of(&rig);
        gboolean same_player = TRUE;
        g_assert_cmpint(rt_casino_table_stake(rig.casino, PASS, 5, NULL), ==, 5);
        while (same_player) {
            g_assert_true(rt_casino_table_roll(rig.casino));
            g_assert_cmpint(rt_casino_table_get_phase(rig.casino), ==, RT_CASINO_THROWING);
            same_player = g_str_equal(shooter.player.name, rt_current_player_get_name(rig.current));
            g_assert_cmpint(rt_casino_table_skip_ahead(rig.casino), ==, same_player);
        }
        let_leap(2499);
        g_assert_cmpint(rt_casino_table_get_phase(rig.casino), ==, RT_CASINO_PASSING);
        if (game % 2)
            let_leap(1);
        else
            g_assert_false(rt_casino_table_skip_ahead(rig.casino));
        g_assert_true(rt_casino_table_skip_ahead(rig.casino));
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(in_random_play_money_moves_only_by_wins_and_losses);
    ADD_TEST(undo_goes_back_to_the_last_roll);
    ADD_TEST(no_roll_can_win_past_the_limit_on_money);
    ADD_TEST(the_classic_point_outlasts_the_casino);
    ADD_TEST(bets_and_the_turn_follow_a_rename_and_go_with_a_reset);
    ADD_TEST(bets_come_down_when_the_balance_is_edited_below_them);
    ADD_TEST(a_match_changes_no_roll_or_payment_of_the_classic_table);
    ADD_TEST(a_match_waits_for_whoever_has_the_turn);
    ADD_TEST(the_released_sample_opens_whole);
    ADD_TEST(a_player_keeps_their_last_dozen_rolls);
    ADD_TEST(a_press_meant_for_one_player_never_acts_for_the_next);
    return g_test_run();
}
