/* The craps table, accounts and results, on a real data folder. */
#include "tests/harness/support.h"

#include "model/par/par.h"
#include "model/players/profiles.h"
#include "model/sketch/list-changes.h"
#include "model/sketch/result.h"
#include "model/tables/classic-table.h"

static RtTableSnapshot roll_to_a_point(RtClassicTable *table)
{
    do
        g_assert_true(rt_classic_table_roll(table));
    while (rt_classic_table_get_snapshot(table).game.point == RT_NO_POINT);
    return rt_classic_table_get_snapshot(table);
}

static void only_a_new_folder_gets_the_square(void)
{
    put("score.txt", "");
    rt_store_free(rt_store_new(scratch()));
    assert_file("trace.txt", NULL);
    rt_store_free(rt_store_new(in_scratch("new")));
    g_assert_true(g_file_test(in_scratch("new/trace.txt"), G_FILE_TEST_IS_REGULAR));
}

static void check_roll(int *rolls, const RtTableSnapshot *before, const RtTableSnapshot *after)
{
    const gint64 dollars = rt_outcome_dollars(after->outcome);
    g_assert_cmpint(after->turn.account.player.balance, ==,
                    before->turn.account.player.balance + dollars);
    g_assert_cmpint(after->turn.account.player.gain, ==,
                    before->turn.account.player.gain + dollars);
    g_assert_cmpint(after->outcome, ==,
                    rt_roll_outcome(before->game.point,
                                    rt_dice_sum(after->game.rolls[after->game.n_rolls - 1])));
    g_assert_cmpuint(after->game.n_rolls, ==, before->game.n_rolls + 1);
    ++*rolls;
}

static void rolls_are_booked_and_saved(void)
{
    put("players.txt", "Ida\t50\t0\nBroke\t0\t0\n");
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtClassicTable) table = table_on(store);
    int rolls = 0;
    g_signal_connect_swapped(table, "rolled", G_CALLBACK(check_roll), &rolls);
    for (int i = 0; i < 60; i++)
        rt_classic_table_roll(table);
    const RtHistory history = rt_classic_table_get_snapshot(table).turn.account.history;
    const int gain = (int)(10 * history.wins - (history.games - history.wins));
    rt_current_player_choose(rt_classic_table_get_current_player(table), "Broke");
    g_assert_false(rt_classic_table_roll(table));
    g_assert_true(rolls == 60 && history.wins > 0 && history.games > history.wins);
    drain(store);
    g_autofree char *expected = g_strdup_printf("Ida\t%d\t%d\nBroke\t0\t0\n", 50 + gain, gain);
    assert_file("players.txt", expected);
}

static int point_on_restart(void)
{
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtClassicTable) table = table_on(store);
    const RtTableSnapshot snapshot = rt_classic_table_get_snapshot(table);
    g_assert_cmpstr(snapshot.turn.account.player.name, ==, "Em");
    return snapshot.game.point;
}

static void a_point_belongs_to_its_player(void)
{
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtClassicTable) table = table_on(store);
    rt_current_player_choose(rt_classic_table_get_current_player(table), "Emma");
    const RtTableSnapshot snapshot = roll_to_a_point(table);
    rt_current_player_choose(rt_classic_table_get_current_player(table), "Peter");
    g_assert_cmpint(rt_classic_table_get_snapshot(table).game.point, ==, RT_NO_POINT);
    rt_current_player_choose(rt_classic_table_get_current_player(table), "Emma");
    g_assert_true(rt_accounts_top_up(store, "Emma", 9, NULL) &&
                  rt_current_player_rename(rt_classic_table_get_current_player(table), "Emma", "Em",
                                           RT_FORMER_REFUSE, NULL));
    drain(store);
    g_assert_cmpint(point_on_restart(), ==, snapshot.game.point);

    /* As after a crash between paying the game and clearing its point. */
    g_autofree char *paid =
        g_strdup_printf("Em\t1\t%d\n", (int)snapshot.turn.account.player.gain + 10);
    put("players.txt", paid);
    g_assert_cmpint(point_on_restart(), ==, RT_NO_POINT);
}

static void a_reset_can_be_undone(void)
{
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtClassicTable) table = table_on(store);
    for (int i = 0; i < 20; i++)
        rt_classic_table_roll(table);
    const RtAccount played = roll_to_a_point(table).turn.account;
    RtAccount before;
    g_assert_true(rt_accounts_reset(store, "Peter", &before, NULL));
    RtAccount now = rt_classic_table_get_snapshot(table).turn.account;
    g_assert_true(now.player.balance == 100 && now.player.gain == 0 && now.history.games == 0 &&
                  now.history.game.point == RT_NO_POINT);
    g_assert_true(rt_accounts_undo_reset(store, &before, NULL));
    now = rt_classic_table_get_snapshot(table).turn.account;
    g_assert_true(now.player.balance == played.player.balance &&
                  now.player.gain == played.player.gain);
    g_assert_true(now.history.games == played.history.games &&
                  now.history.game.point == played.history.game.point);
    g_assert_cmpmem(now.history.sums, sizeof now.history.sums, played.history.sums,
                    sizeof played.history.sums);
}

static void only_racing_speeds_on_trace_enter_score_txt(void)
{
    put("trace.txt", "###\n");
    g_autoptr(RtStore) store = rt_store_new(scratch());
    static const char *const players[] = {"Peter", "Noah", "Emma", "Lena"};
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        g_autoptr(RtResult) result = enter_run(store, players[speed], speed, "RR");
        g_assert_true(result->map_rank == 1 && result->new_best);
        if (speed == RT_SPEED_FAST)
            rt_result_set_handle(result, store, "IDA");
    }
    g_autoptr(RtMapEntry) entry = rt_map_entry_new("bundled:steps", NULL);
    g_autoptr(RtOpenMap) map = rt_open_map_new(store, entry, NULL, NULL);
    g_autoptr(RtDriver) driver = rt_driver_new(still_clock);
    rt_driver_start(driver, rt_open_map_get_pattern(map), RT_SPEED_CLASSIC);
    drive_steadily(driver, RT_SPEED_CLASSIC, "RRRDDRRRDDRRRDDRRR");
    g_autoptr(RtResult) elsewhere =
        rt_result_enter(store, map, driver, RT_SPEED_CLASSIC, "Omar", (RtRunDates){0, 0});
    g_assert_true(elsewhere->map_rank == 1 && elsewhere->score_rank == 0);
    drain(store);
    assert_file("score.txt", "PET 200.0\nIDA 200.0\n");

    rt_lists_clear_scores(store);
    drain(store);
    const char *kept = NULL;
    g_assert_cmpuint(count_files(".bak", &kept), ==, 1);
    assert_file(kept, "PET 200.0\nIDA 200.0\n");
    assert_file("score.txt", "");
}

static void many_records_follow_the_profiles_and_none_is_lost(void)
{
    g_autoptr(GString) text =
        g_string_new("[Roll & Trace]\nversion=2\n\n[Player 1]\nname=Emma\nhandle=EMM\n");
    for (int i = 1; i <= 1000; i++)
        g_string_append_printf(text,
                               "\n[Record %d]\nmap=%032x\nspeed=classic\nplayer=Emma\nhandle=EMM\n"
                               "score=200.0\nmoves=1\ndate=2026-12-25T21:03:56Z\nroute=R\nstops=\n",
                               i, i);
    put("records.ini", text->str);
    for (guint start = 0; start < 2; start++) {
        g_autoptr(RtStore) store = rt_store_new(scratch());
        g_assert_cmpstr(rt_profiles_get(store, "Emma")->handle, ==, "EMM");
        g_assert_cmpuint(g_hash_table_size(rt_store_get_records(store)->maps), ==, 0);
        if (start == 0)
            rt_profiles_set_last_map(store, "Emma", "bundled:cat");
        WAIT_FOR(g_hash_table_size(rt_store_get_records(store)->maps) > 0);
        g_assert_cmpuint(g_hash_table_size(rt_store_get_records(store)->maps), ==, 1000);
        g_assert_cmpstr(rt_profiles_get(store, "Emma")->last_map, ==, "bundled:cat");
        g_assert_null(rt_store_flush(store));
    }
    g_assert_cmpuint(count_files(".bak", NULL), ==, 0);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(only_a_new_folder_gets_the_square);
    ADD_TEST(rolls_are_booked_and_saved);
    ADD_TEST(a_point_belongs_to_its_player);
    ADD_TEST(a_reset_can_be_undone);
    ADD_TEST(only_racing_speeds_on_trace_enter_score_txt);
    ADD_TEST(many_records_follow_the_profiles_and_none_is_lost);
    return g_test_run();
}
