/* Whose the records are: bests, handles, renames, removals, and what version 1 leaves behind. */
#include "tests/harness/support.h"

#include "model/players/profiles.h"
#include "model/players/samples.h"
#include "model/players/star-table.h"
#include "model/sketch/list-changes.h"
#include "model/tables/casino-changes.h"

#include <glib/gstdio.h>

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
    drain(rig->store);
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
    g_assert_true(result->map_rank == 11 && !result->score_rank);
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
    g_assert_cmpuint(rt_read_history(rt_store_get_values(rig.store), "Kai")->n_balances, ==, 1);
    assert_list(rig.store, CLASSIC, "Kai KAI 2000 2 200;");
}

static void assert_names(const Rig *rig, const char *expected)
{
    const RtRoster *roster = rt_store_get_roster(rig->store);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < roster->count; i++)
        g_string_append_printf(names, "%s ", roster->players[i].name);
    g_assert_cmpstr(names->str, ==, expected);
}

/* Peter has made a run, Emma has topped up, and Richard has been reset. */
static void use_three_samples(const Rig *rig)
{
    play(rig, "Peter", "RR");
    g_assert_true(rt_accounts_top_up(rig->store, "Emma", 1, NULL));
    g_assert_true(rt_accounts_reset(rig->store, "Richard", &(RtAccount){.place = 0}, NULL));
}

static void a_newcomer_takes_the_seat_of_an_unused_sample(void)
{
    g_auto(Rig) rig = open_on_a_line();
    use_three_samples(&rig);
    g_assert_false(rt_accounts_add(rig.store, "two words", NULL));
    g_assert_false(rt_accounts_add(rig.store, "peter", NULL));
    /* A real Noah and a real Omar are not taken for the samples, even before they play. */
    for (const char *const *name = (const char *[]){"Noah", "omar", "Ann", "Bob", NULL}; *name;
         name++)
        g_assert_true(rt_accounts_add(rig.store, *name, NULL));
    reopen(&rig);
    assert_names(&rig, "Peter Emma Richard Noah Ann Bob omar Sofia Kwame Ines ");
    for (const char *const *name = (const char *[]){"Cy", "Di", "Ed", NULL}; *name; name++)
        g_assert_true(rt_accounts_add(rig.store, *name, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(rt_accounts_add(rig.store, "Flo", &error));
    g_assert_cmpstr(error->message, ==, "All ten seats are taken.");
}

static void a_newcomer_does_not_get_a_samples_money(void)
{
    g_auto(Rig) rig = open_on_a_line();
    g_assert_true(rt_accounts_add(rig.store, "Ann", NULL) &&
                  rt_accounts_add(rig.store, "Bob", NULL));
    for (guint i = 0; i < 2; i++) {
        const RtPlayer *player = &rt_store_get_roster(rig.store)->players[i];
        g_assert_cmpstr(player->name, ==, i ? "Bob" : "Ann");
        g_assert_true(player->balance == RT_OPENING_BALANCE && player->gain == 0);
    }
}

static void no_sample_is_unused_while_the_records_are_unreadable(void)
{
    put("records.ini", "[Roll & Trace]\nversion=99\n");
    g_auto(Rig) rig = open_on_a_line();
    g_assert_cmpuint(rt_samples_count_unused(rig.store), ==, 0);
    g_assert_false(rt_accounts_add(rig.store, "Ann", NULL));
}

static void unused_samples_leave_and_come_back_together(void)
{
    g_auto(Rig) rig = open_on_a_line();
    g_autoptr(RtUndoList) undo = rt_undo_list_new(rig.current);
    use_three_samples(&rig);
    play(&rig, "Lena", "RR");
    g_assert_true(rt_undo_list_do(undo, RT_UNDO_REMOVE, "Emma", NULL));
    rt_undo_list_remove_samples(undo);
    assert_names(&rig, "Peter Richard Lena ");
    g_assert_true(rt_undo_list_undo(undo, NULL));
    assert_names(&rig, "Peter Richard Noah Aiko Lena Omar Sofia Kwame Ines ");
    g_assert_cmpuint(rt_samples_count_unused(rig.store), ==, 6);
    g_assert_cmpint(rt_undo_list_peek(undo)->kind, ==, RT_UNDO_REMOVE);
}

static void assert_stars(const Rig *rig, const char *expected)
{
    g_autoptr(RtMapIndex) index = rt_map_index_new(scratch());
    g_autoptr(RtStarTable) table = rt_star_table_new(rig->store, index);
    rt_star_table_start(table);
    WAIT_FOR(rt_star_table_is_current(table));
    g_autoptr(GArray) rows = rt_star_table_new_ranking(table);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < 3; i++) {
        const RtStarRow *row = &g_array_index(rows, RtStarRow, i);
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
    g_assert_cmpint(rt_read_history(rt_store_get_values(rig.store), "Peter")->games, ==, 3);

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

/* Ann has a record, a handle, a day, a top-up and is removed. Bob has some of each too. */
static Rig open_without_ann(RtUndoList **undo)
{
    put("players.txt", "Ann\t5\t1\nBob\t6\t2\n");
    Rig rig = open_on_a_line();
    *undo = rt_undo_list_new(rig.current);
    for (int bob = 0; bob < 2; bob++) {
        const char *name = bob ? "Bob" : "Ann";
        g_autoptr(RtClassicTable) table =
            rt_classic_table_new(rig.current, g_rand_new_with_seed(1));
        rt_current_player_choose(rig.current, name);
        for (int i = 0; i < 3 + bob; i++)
            rt_classic_table_roll(table);
        RtBetsOwner owner = {.seat = RT_NO_SEAT};
        g_strlcpy(owner.name, name, RT_NAME_SIZE);
        rt_casino_change_stake(rig.store, &owner, rt_bet_of(RT_BET_PASS, 0), 1 + bob);
        play(&rig, name, bob ? "RLRR" : "RR");
        rt_profiles_try_handle(rig.store, name, bob ? "BOB" : "ANN");
        rt_profiles_set_day(rig.store, name, rt_day_parse(bob ? "2027-01-02" : "2027-01-01"), TRUE);
    }
    g_assert_true(rt_undo_list_do(*undo, RT_UNDO_REMOVE, "Ann", NULL));
    g_assert_false(rt_current_player_rename(rig.current, "Bob", "Ann", RT_FORMER_REFUSE, NULL));
    return rig;
}

static void assert_player(const Rig *rig, const char *name, const char *expected)
{
    RtAccount account;
    g_assert_true(rt_accounts_get(rig->store, name, &account));
    int rolls = 0;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        rolls += (int)account.history.sums[sum];
    const RtProfile *profile = rt_profiles_get(rig->store, name);
    g_autofree char *found =
        g_strdup_printf("%s, %u days, %d rolls, $%d staked", profile->handle,
                        g_hash_table_size(profile->days), rolls, (int)rt_bets_total(&account.bets));
    g_assert_cmpstr(found, ==, expected);
}

static void a_former_player_is_kept_apart_under_a_spare_name(void)
{
    g_autoptr(RtUndoList) undo = NULL;
    g_auto(Rig) rig = open_without_ann(&undo);
    g_assert_true(rt_current_player_rename(rig.current, "Bob", "Ann", RT_FORMER_KEEP_APART, NULL));
    assert_list(rig.store, CLASSIC, "Ann2 ANN 2000 2 200;Ann BOB 2000 4 600;");
    g_assert_true(rt_current_player_rename(rig.current, "Ann", "Bob", RT_FORMER_REFUSE, NULL));
    g_assert_true(rt_undo_list_undo(undo, NULL));
    reopen(&rig);
    assert_list(rig.store, CLASSIC, "Ann2 ANN 2000 2 200;Bob BOB 2000 4 600;");
    assert_player(&rig, "Ann2", "ANN, 1 days, 3 rolls, $1 staked");
    assert_player(&rig, "Bob", "BOB, 1 days, 4 rolls, $2 staked");
}

static void a_former_player_is_combined_with_their_new_seat(void)
{
    g_autoptr(RtUndoList) undo = NULL;
    g_auto(Rig) rig = open_without_ann(&undo);
    g_assert_null(rt_store_flush(rig.store));
    g_assert_true(rt_current_player_rename(rig.current, "Bob", "Ann", RT_FORMER_COMBINE, NULL));
    reopen(&rig);
    assert_list(rig.store, CLASSIC, "Ann ANN 2000 2 200;Ann BOB 2000 4 600;");
    assert_player(&rig, "Ann", "BOB, 2 days, 7 rolls, $2 staked");
    /* The removal copied the roster, and the rename copied the three files that it combined. */
    g_assert_cmpuint(count_files(".bak", &(const char *){NULL}), ==, 4);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(a_list_has_each_players_best_finished_run);
    ADD_TEST(a_best_is_kept_outside_the_first_ten);
    ADD_TEST(credit_puts_back_all_that_the_run_displaced);
    ADD_TEST(every_name_is_offered_a_handle_of_its_own);
    ADD_TEST(removed_players_come_back_as_they_were);
    ADD_TEST(a_newcomer_takes_the_seat_of_an_unused_sample);
    ADD_TEST(a_newcomer_does_not_get_a_samples_money);
    ADD_TEST(no_sample_is_unused_while_the_records_are_unreadable);
    ADD_TEST(unused_samples_leave_and_come_back_together);
    ADD_TEST(stars_add_up_and_go_with_a_cleared_list);
    ADD_TEST(version_one_opens_with_all_it_had);
    ADD_TEST(the_player_used_last_takes_the_nameless_records);
    ADD_TEST(a_former_player_is_kept_apart_under_a_spare_name);
    ADD_TEST(a_former_player_is_combined_with_their_new_seat);
    return g_test_run();
}
