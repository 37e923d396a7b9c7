/* Whose the records are: bests, handles, renames, removals, and what version 1 leaves behind. */
#include "tests/harness/support.h"

#include "model/players/profiles.h"
#include "model/players/star-table.h"
#include "model/sketch/list-changes.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#define CLASSIC RT_SPEED_CLASSIC

typedef struct {
    RtStore *store;
    RtCurrentPlayer *current;
} Rig;

static Rig open_rig(void)
{
    RtStore *store = rt_store_new(scratch());
    return (Rig){store, rt_current_player_new(store)};
}

static Rig open_on_a_line(void)
{
    put("trace.txt", "###\n");
    return open_rig();
}

static void close_rig(Rig *rig)
{
    rt_queue_drain(rt_store_get_queue(rig->store));
    g_object_unref(rig->current);
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

static void reopen(Rig *rig)
{
    close_rig(rig);
    *rig = open_rig();
}

static void play(const Rig *rig, const char *player, const char *route)
{
    rt_result_free(enter_run(rig->store, player, CLASSIC, route));
}

static void assert_saved(const Rig *rig, const char *name, const char *text)
{
    g_assert_null(rt_store_flush(rig->store));
    assert_file(name, text);
}

static void a_list_has_each_players_best_finished_run(void)
{
    g_auto(Rig) rig = open_on_a_line();
    g_autoptr(RtResult) given_up = enter_run(rig.store, "Emma", CLASSIC, "R");
    g_assert_true(!given_up->new_best && !given_up->map_rank && given_up->score_rank == 1);
    play(&rig, "Peter", "UDRR");
    for (int i = 0; i < 10; i++)
        play(&rig, "Peter", "RR");
    g_autoptr(RtResult) first = enter_run(rig.store, "Emma", CLASSIC, "RLRR");
    g_assert_true(first->new_best && !first->had_best && first->map_rank == 2);
    g_autoptr(RtResult) worse = enter_run(rig.store, "Emma", CLASSIC, "UDRR");
    g_assert_true(!worse->new_best && worse->best.moves == 4 && worse->best.tenths == 2000);
    reopen(&rig);
    assert_list(rig.store, CLASSIC, "Peter PET 2000 2 200;Emma EMM 2000 4 600;");
    assert_file("score.txt", "PET 200.0\nEMM 200.0\nEMM 166.7\nPET 166.7\n");
}

static void a_best_is_kept_outside_the_first_ten(void)
{
    g_auto(Rig) rig = open_on_a_line();
    for (guint i = 0; i < RT_MOST_PLAYERS; i++)
        play(&rig, rt_store_get_roster(rig.store)->players[i].name, "RR");
    g_autoptr(RtResult) result = enter_run(rig.store, RT_GUEST, CLASSIC, "RLRR");
    g_assert_true(result->map_rank == 11 && !rt_result_makes_a_top_ten(result));
    reopen(&rig);
    g_autofree char *list = list_of(rig.store, CLASSIC);
    g_assert_true(g_str_has_suffix(list, "; GUE 2000 4 600;"));
}

static void credit_puts_back_all_that_the_run_displaced(void)
{
#define NINE "A 9.0\nB 8.0\nC 7.0\nD 6.0\nE 5.0\nF 4.0\nG 3.0\nH 2.0\n"
    put("score.txt", NINE "I 1.0\n");
    g_auto(Rig) rig = open_on_a_line();
    play(&rig, "Peter", "UDRR");
    g_autoptr(RtResult) result = enter_run(rig.store, "Peter", CLASSIC, "RR");
    assert_saved(&rig, "score.txt", "PET 200.0\nPET 166.7\n" NINE);
    rt_result_credit(result, rig.store, "Emma");
    assert_list(rig.store, CLASSIC, "Emma EMM 2000 2 200;Peter PET 1667 4 600;");
    assert_saved(&rig, "score.txt", "EMM 200.0\nPET 166.7\n" NINE);

    /* Peter has this row already, so the one that Noah's pushed out comes back. */
    rt_result_credit(result, rig.store, "Peter");
    assert_list(rig.store, CLASSIC, "Peter PET 2000 2 200;");
    g_autoptr(RtResult) second = enter_run(rig.store, "Noah", CLASSIC, "RR");
    rt_result_credit(second, rig.store, "Peter");
    g_assert_true(!second->new_best && !second->score_rank);
    reopen(&rig);
    assert_list(rig.store, CLASSIC, "Peter PET 2000 2 200;");
    assert_file("score.txt", "PET 200.0\nPET 166.7\n" NINE);
}

static void every_name_is_offered_a_handle_of_its_own(void)
{
    put("players.txt", "Emma 1 1\nEmmett 1 2\nJo 1 4\n*** 1 8\nZoe\u0308 1 16\nRia 1 32\n");
    g_auto(Rig) rig = open_rig();
    g_assert_true(rt_profiles_change_handle(rig.store, "Emma", "RIA", NULL) &&
                  rt_profiles_change_handle(rig.store, "Emma", "RIA", NULL));
    g_assert_false(rt_profiles_change_handle(rig.store, "Jo", "RIA", NULL) ||
                   rt_profiles_change_handle(rig.store, "Jo", "JO", NULL));
    static const char *const offers[] = {"RIA", "EMM", "JO0", "000", "ZOË", "RI1"};
    for (gsize i = 0; i < G_N_ELEMENTS(offers); i++) {
        g_autofree char *offer =
            rt_profiles_suggest_handle(rig.store, rt_store_get_roster(rig.store)->players[i].name);
        g_assert_cmpstr(offer, ==, offers[i]);
    }
    rt_profiles_try_handle(rig.store, "Emma", NULL);
    g_autofree char *second = rt_profiles_suggest_handle(rig.store, "Emmett");
    g_assert_cmpstr(second, ==, "EM1");
}

static void removed_players_come_back_as_they_were(void)
{
    put("players.txt", "Ida\t5\t1\nKai\t6\t2\nLeo\t7\t4\n");
    g_auto(Rig) rig = open_on_a_line();
    g_autoptr(RtUndoList) undo = rt_undo_list_new(rig.current);
    rt_current_player_choose(rig.current, "Kai");
    rt_accounts_top_up(rig.store, "Kai", 1, NULL);
    play(&rig, "Kai", "RR");
    g_assert_true(rt_undo_list_do(undo, RT_UNDO_REMOVE, "Kai", NULL) &&
                  rt_undo_list_do(undo, RT_UNDO_REMOVE, "Ida", NULL));
    g_assert_cmpstr(rt_current_player_get_name(rig.current), ==, "Leo");
    assert_saved(&rig, "players.txt", "Leo\t7\t4\n");
    g_assert_cmpuint(count_files(".bak", &(const char *){NULL}), >, 0);
    g_assert_true(rt_undo_list_do(undo, RT_UNDO_REMOVE, "Leo", NULL));
    g_assert_cmpstr(rt_current_player_get_name(rig.current), ==, RT_GUEST);

    while (rt_undo_list_peek(undo))
        g_assert_true(rt_undo_list_undo(undo, NULL));
    reopen(&rig);
    assert_file("players.txt", "Ida\t5\t1\nKai\t7\t2\nLeo\t7\t4\n");
    g_assert_cmpuint(rt_store_get_history(rig.store, "Kai")->n_balances, ==, 1);
    assert_list(rig.store, CLASSIC, "Kai KAI 2000 2 200;");
}

static void assert_stars(const Rig *rig, const char *expected)
{
    g_autoptr(RtStarTable) table = rt_star_table_new(rig->store, NULL);
    WAIT_FOR(rt_star_table_get_rows(table));
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < 3; i++) {
        const RtStarRow *row = &g_array_index(rt_star_table_get_rows(table), RtStarRow, i);
        g_string_append_printf(text, "%u %s %u %u;", row->rank, row->name, row->stars,
                               row->non_stop);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void stars_add_up_and_go_with_a_cleared_list(void)
{
    g_mkdir_with_parents(in_scratch("maps"), 0700);
    put("maps/twin.txt", "###\n");
    g_auto(Rig) rig = open_on_a_line();
    play(&rig, "Noah", "RR");
    play(&rig, "Emma", "UDRR");
    g_autoptr(RtResult) result = enter_run(rig.store, "Emma", RT_SPEED_STEP, "RR");
    assert_stars(&rig, "1 Noah 3 1;2 Emma 3 0;3 Peter 0 0;");
    g_assert_null(rt_store_flush(rig.store));
    rt_lists_clear_records(rig.store, rt_open_map_get_pattern(result->map), CLASSIC);
    reopen(&rig);
    assert_stars(&rig, "1 Emma 3 0;2 Peter 0 0;2 Richard 0 0;");
    const char *copy = NULL;
    g_assert_cmpuint(count_files(".bak", &copy), ==, 1);
    g_assert_cmpint(g_rename(in_scratch(copy), in_scratch("records.ini")), ==, 0);
    reopen(&rig);
    assert_stars(&rig, "1 Noah 3 1;2 Emma 3 0;3 Peter 0 0;");
}

#define INHERITED(name) name " IDA 1938 35 -1;" name " IDA 1125 3 -1;"

static void version_one_opens_with_all_it_had(void)
{
    put_sample("1");
    g_autofree char *original = NULL;
    g_file_get_contents(in_scratch("records.ini"), &original, NULL, NULL);
    g_auto(Rig) rig = open_rig();
    reopen(&rig);
    const char *copy = NULL;
    g_assert_cmpuint(count_files(".bak", &copy), ==, 1);
    assert_file(copy, original);
    assert_list(rig.store, RT_SPEED_FAST, INHERITED("Peter"));
    assert_stars(&rig, "1 Peter 1 0;2 Emma 0 0;2 Richard 0 0;");
    g_assert_cmpstr(rt_profiles_get(rig.store, "Peter")->handle, ==, "IDA");
    g_assert_cmpint(rt_store_get_history(rig.store, "Peter")->games, ==, 3);

    /* A timed equal goes before it, and takes nothing away. */
    g_autoptr(RtResult) result =
        enter_run(rig.store, "Peter", RT_SPEED_FAST, "RRRRRRRRRRLLDDDDDDDDLLLLLLLLUUUUUUU");
    g_assert_true(result->new_best && result->had_best && !result->score_rank);
    assert_list(rig.store, RT_SPEED_FAST, "Peter IDA 1938 35 4080;" INHERITED("Peter"));

    g_assert_true(rt_profiles_change_handle(rig.store, "Peter", "PET", NULL));
    assert_list(rig.store, RT_SPEED_FAST, "Peter PET 1938 35 4080;" INHERITED("Peter"));
    g_assert_true(rt_profiles_change_handle(rig.store, "Emma", "IDA", NULL));
    assert_list(rig.store, RT_SPEED_FAST, "Peter PET 1938 35 4080;" INHERITED("Emma"));
}

static void the_player_used_last_takes_the_nameless_records(void)
{
    put_sample("1");
    g_autofree char *text = NULL;
    g_file_get_contents(in_scratch("records.ini"), &text, NULL, NULL);
    g_autoptr(GString) records = g_string_new(text);
    g_string_replace(records, "IDA", "???", 1);
    g_string_replace(records, "IDA", "BOB", 1);
    put("records.ini", records->str);
    put("preferences.ini", "[Roll & Trace]\nversion=1\n[Preferences]\nplayer=Emma\nhandle=ANN\n");
    put("players.txt", "damaged 1\n");
    g_auto(Rig) rig = open_rig();
    put("players.txt", "Ida\t5\t1\nEmma\t6\t2\n");
    rt_current_player_choose(rig.current, "Ida");
    reopen(&rig);
    assert_list(rig.store, RT_SPEED_FAST, "Emma ??? 1938 35 -1;- BOB 1125 3 -1;");
    g_assert_true(g_strcmp0(rt_profiles_get(rig.store, "Emma")->handle, "ANN") == 0 &&
                  !rt_profiles_get(rig.store, "Ida")->handle);
}

static int syncs_to_live = -1;

/* Stands in for the C library's. GLib calls it just before and just after it replaces a file, so
 * dying at each call in turn visits every state that the folder passes through. */
int fsync(G_GNUC_UNUSED int fd)
{
    if (syncs_to_live >= 0 && syncs_to_live-- == 0)
        (void)raise(SIGKILL);
    return 0;
}

static int migrate_and_rename(const char *folder, const char *syncs)
{
    syncs_to_live = (int)g_ascii_strtoll(syncs, NULL, 10);
    g_autoptr(RtStore) store = rt_store_new(folder);
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    rt_queue_drain(rt_store_get_queue(store));
    rt_profiles_set_last_map(store, "Emma", "bundled:cat");
    const gboolean renamed = rt_current_player_rename(current, "Peter", "Pete", NULL);
    g_autofree char *unsaved = rt_store_flush(store);
    return !renamed || unsaved;
}

static void no_kill_in_a_migration_or_a_rename_loses_anything(void)
{
    int syncs = 0;
    for (gboolean killed = TRUE; killed; syncs++) {
        put_sample("1");
        g_autofree char *count = g_strdup_printf("%d", syncs);
        g_autoptr(GSubprocess) child = g_subprocess_new(
            G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe", "child", scratch(), count, NULL);
        g_assert_true(g_subprocess_wait(child, NULL, NULL));
        killed = g_subprocess_get_if_signaled(child);
        g_assert_true(killed || g_subprocess_get_successful(child));

        g_auto(Rig) rig = open_rig();
        const char *name = rt_current_player_get_name(rig.current);
        const gboolean renamed = g_str_equal(name, "Pete");
        g_assert_true(renamed || (killed && g_str_equal(name, "Peter")));
        assert_list(rig.store, RT_SPEED_FAST, renamed ? INHERITED("Pete") : INHERITED("Peter"));
        g_assert_cmpstr(rt_profiles_get(rig.store, name)->handle, ==, "IDA");
        g_assert_cmpint(rt_store_get_history(rig.store, name)->games, ==, 3);
        assert_file("score.txt", "IDA 193.8\nIDA 112.5\n");
    }
    g_assert_cmpint(syncs, >, 12);
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_str_equal(argv[1], "child"))
        return migrate_and_rename(argv[2], argv[3]);
    start_tests(&argc, &argv);
    ADD_TEST(a_list_has_each_players_best_finished_run);
    ADD_TEST(a_best_is_kept_outside_the_first_ten);
    ADD_TEST(credit_puts_back_all_that_the_run_displaced);
    ADD_TEST(every_name_is_offered_a_handle_of_its_own);
    ADD_TEST(removed_players_come_back_as_they_were);
    ADD_TEST(stars_add_up_and_go_with_a_cleared_list);
    ADD_TEST(version_one_opens_with_all_it_had);
    ADD_TEST(the_player_used_last_takes_the_nameless_records);
    ADD_TEST(no_kill_in_a_migration_or_a_rename_loses_anything);
    return g_test_run();
}
