/* Commands are saved whole and in some order: by two copies of the game, when a file is stuck, and
 * after a save was interrupted. */
#include "tests/harness/support.h"

#include "model/io/signals.h"
#include "model/players/profiles.h"
#include "model/store/journal.h"
#include "model/tables/casino-changes.h"
#include "model/tables/casino-table.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define FIELD rt_bet_of(RT_BET_FIELD, 0)
#define PASS rt_bet_of(RT_BET_PASS, 0)
#define IDA (&(RtBetsOwner){"Ida", RT_NO_SEAT})
#define SNAKE_EYES ((RtDice){1, 1})

enum {
    ROUNDS = 100,
    COMMANDS_A_ROUND = 10
};

/* No power fails here, and the thousands of saves would take long on a real disk. */
int fsync(G_GNUC_UNUSED int fd)
{
    return 0;
}

static RtStore *open_with_ida(void)
{
    put("players.txt", "Ida\t100\t0\n");
    put("trace.txt", "###\n");
    return rt_store_new(scratch());
}

static RtAccount account_of(const RtStore *store, const char *name)
{
    RtAccount account;
    g_assert_true(rt_accounts_get(store, name, &account));
    return account;
}

static gint64 staked(const RtStore *store, const char *name)
{
    const RtAccount account = account_of(store, name);
    return rt_bets_total(&account.bets);
}

static void a_bet_that_two_copies_roll_for_is_paid_once(void)
{
    g_autoptr(RtStore) first = open_with_ida();
    rt_casino_change_stake(first, IDA, FIELD, 5);
    drain(first);
    g_autoptr(RtStore) second = rt_store_new(scratch());
    int dropped = 0;
    for (int i = 0; i < 2; i++) {
        g_signal_connect_swapped(rt_store_file(i ? second : first, RT_FILE_ROSTER), "dropped",
                                 G_CALLBACK(count_up), &dropped);
        rt_casino_change_roll(i ? second : first, IDA, SNAKE_EYES);
    }
    for (int i = 0; i < 4; i++)
        g_assert_null(rt_store_flush(i % 2 ? second : first));
    assert_file("players.txt", "Ida\t110\t10\n");
    g_assert_cmpint(dropped, ==, 1);
    g_assert_true(staked(first, "Ida") == 0 && staked(second, "Ida") == 0);
    g_assert_cmpint(account_of(second, "Ida").history.sums[2], ==, 1);
}

static void a_stuck_file_holds_up_only_the_commands_that_need_it(void)
{
    g_autoptr(RtStore) store = open_with_ida();
    g_autoptr(RtClassicTable) table = table_on(store);
    rt_casino_change_stake(store, IDA, FIELD, 5);
    drain(store);
    g_chmod(in_scratch("tables.ini"), 0444);
    rt_casino_change_stake(store, IDA, PASS, 5);
    rt_accounts_top_up(store, "Ida", 1000, NULL);
    for (int i = 0; i < 10; i++)
        rt_classic_table_roll(table);
    drain(store);
    const RtPlayer ida = account_of(store, "Ida").player;
    g_autofree char *saved = g_strdup_printf("Ida\t%d\t%d\n", 1100 + (int)ida.gain, (int)ida.gain);
    g_assert_cmpint(ida.gain, !=, 0);
    assert_file("players.txt", saved);

    /* This roll changes the stuck file, and the top-up changes the roll's files. */
    rt_casino_change_roll(store, IDA, SNAKE_EYES);
    rt_accounts_top_up(store, "Ida", 1000, NULL);
    rt_result_free(enter_run(store, "Ida", RT_SPEED_CLASSIC, "RR"));
    g_autofree char *unsaved = rt_store_flush(store);
    g_assert_cmpstr(unsaved, ==, "tables.ini: the file is read-only");
    assert_file("players.txt", saved);
    assert_file("score.txt", "IDA 200.0\n");

    g_chmod(in_scratch("tables.ini"), 0644);
    g_assert_null(rt_store_flush(store));
    g_autoptr(RtStore) again = rt_store_new(scratch());
    g_assert_cmpint(account_of(again, "Ida").player.balance, ==, ida.balance + 1000 + 10 - 5);
    g_assert_cmpint(staked(again, "Ida"), ==, 0);
}

static void a_bet_waits_for_the_top_up_that_covers_it(void)
{
    g_autoptr(RtStore) store = open_with_ida();
    g_chmod(in_scratch("players.txt"), 0444);
    rt_accounts_top_up(store, "Ida", 1000, NULL);
    rt_casino_change_stake(store, IDA, PASS, 500);
    g_autofree char *unsaved = rt_store_flush(store);
    g_assert_cmpstr(unsaved, ==, "players.txt: the file is read-only");
    assert_file("tables.ini", NULL);
    g_chmod(in_scratch("players.txt"), 0644);
    g_assert_null(rt_store_flush(store));
    g_autoptr(RtStore) again = rt_store_new(scratch());
    g_assert_cmpint(staked(again, "Ida"), ==, 500);
}

static void rolls_and_runs_go_on_without_an_unreadable_file(void)
{
    put("craps.ini", "junk\n");
    put("records.ini", "junk\n");
    g_autoptr(RtStore) store = open_with_ida();
    g_autoptr(RtStore) healthy = rt_store_new(in_scratch("healthy"));
    g_autoptr(RtClassicTable) table = table_on(store);
    g_autoptr(RtClassicTable) twin = table_on(healthy);
    int other_changes = 0;
    g_signal_connect_swapped(table, "changed", G_CALLBACK(count_up), &other_changes);
    for (int i = 0; i < 40; i++) {
        g_assert_true(rt_classic_table_roll(table) && rt_classic_table_roll(twin));
        drain(store);
    }
    g_assert_cmpint(other_changes, ==, 0);
    rt_result_free(enter_run(store, "Ida", RT_SPEED_CLASSIC, "RR"));
    drain(store);
    const int gain = (int)account_of(healthy, "Peter").player.gain - 90;
    g_autofree char *saved = g_strdup_printf("Ida\t%d\t%d\n", 100 + gain, gain);
    assert_file("players.txt", saved);
    assert_file("score.txt", "IDA 200.0\n");
    assert_file("craps.ini", "junk\n");

    /* The record has waited, and is saved once the file is mended. */
    put("records.ini", "[Roll & Trace]\nversion=2\n");
    g_assert_null(rt_store_flush(store));
    g_autoptr(RtStore) again = rt_store_new(scratch());
    assert_list(again, RT_SPEED_CLASSIC, "Ida IDA 2000 2 200;");
}

static void wait_for_byte(gpointer pipe)
{
    g_assert_cmpint(read(*(int *)pipe, &(char){0}, 1), ==, 1);
}

static void close_pipe(gpointer pipe)
{
    close(((int *)pipe)[0]);
    close(((int *)pipe)[1]);
}

static void a_long_task_in_the_maps_folder_delays_no_save(void)
{
    int gate[2];
    g_assert_cmpint(pipe(gate), ==, 0);
    g_autoptr(RtStore) store = open_with_ida();
    g_autoptr(RtLibrary) library = rt_library_new(store);
    g_autoptr(RtMapEntry) cat = rt_map_entry_new("bundled:cat", NULL);
    rt_queue_push(rt_store_get_maps_queue(store), wait_for_byte, close_pipe, gate);
    rt_library_duplicate(library, cat);
    rt_accounts_top_up(store, "Ida", 1, NULL);
    g_assert_null(rt_store_flush(store));
    assert_file("players.txt", "Ida\t101\t0\n");
    assert_file("maps/Cat.txt", NULL);
    g_assert_cmpint(write(gate[1], "!", 1), ==, 1);
    drain(store);
    g_assert_cmpuint(count_files_in("maps", "Cat.txt", &(const char *){NULL}), ==, 1);
}

/* Ida has a classic point of 5, $15 of bets, the turn in a match, a record and a day. The roll, an
 * 8, loses $5. The rename makes her Eva. */
static void interrupted_saves_open_whole(void)
{
    static const char *const samples[][2] = {
        {"unpaid-roll", "Ida $118, $15 on 0, 0 in the match"},
        {"paid-roll", "Ida $113, $10 on 8, -5 in the match"},
        {"journal", "Ida $113, $10 on 8, -5 in the match"},
        {"noted-rename", "Ida $118, $15 on 0, 0 in the match"},
        {"half-rename", "Eva $118, $15 on 0, 0 in the match"},
        {"late-rename", "Eva $118, $15 on 0, 0 in the match"},
    };
    for (gsize n = 0; n < 2 * G_N_ELEMENTS(samples); n++) {
        /* Each sample is opened twice: as it was left, and as the first start has saved it. */
        if (n % 2 == 0) {
            empty_scratch();
            put_sample(samples[n / 2][0]);
        }
        g_autoptr(RtStore) store = rt_store_new(scratch());
        g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
        const char *name = rt_current_player_get_name(current);
        const RtAccount account = account_of(store, name);
        const RtEntrant *due = rt_match_turn(&rt_store_get_tables(store)->match);
        g_autofree char *found =
            g_strdup_printf("%s $%d, $%d on %d, %d in the match", name, (int)account.player.balance,
                            (int)staked(store, name), account.bets.point, (int)due->gain);
        g_assert_cmpstr(found, ==, samples[n / 2][1]);
        g_assert_cmpstr(due->name, ==, name);
        g_assert_true(account.history.games == 4 && account.history.game.point == 5);
        g_assert_true(rt_profile_has_day(rt_profiles_get(store, name), rt_day_parse("2026-12-28")));
        g_autofree char *list = g_strconcat(name, " IDA 2000 2 200;", NULL);
        assert_list(store, RT_SPEED_CLASSIC, list);
        g_autofree char *all = print_store(store);
        g_assert_null(strstr(all, *name == 'E' ? "Ida" : "Eva"));
        g_assert_null(strstr(all, "[Roll]"));
        g_assert_null(rt_store_flush(store));
        g_assert_cmpuint(count_files(".bak", &(const char *){NULL}), ==, 0);
    }
}

static void a_journal_is_not_finished_over_later_changes(void)
{
    static const char *const spoiled[][2] = {{"tables.ini", "[Roll & Trace]\nversion=1\n"},
                                             {".journal", "junk\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(spoiled); i++) {
        empty_scratch();
        put_sample("journal");
        put(spoiled[i][0], spoiled[i][1]);
        g_autofree char *histories = read_sample("journal", "craps.ini");
        g_autoptr(RtStore) store = rt_store_new(scratch());
        int told = 0;
        g_signal_connect_swapped(rt_store_file(store, RT_FILE_ROSTER), "trouble",
                                 G_CALLBACK(count_up), &told);
        WAIT_FOR(told);
        assert_file("craps.ini", histories);
        g_assert_false(rt_journal_exists(scratch()));
        const char *copy = NULL;
        g_assert_cmpuint(count_files(".bak", &copy), ==, 2);
        g_autofree char *staged = read_sample(
            "journal", strstr(copy, "tables.ini") ? "tables.ini.staged" : "craps.ini.staged");
        assert_file(copy, staged);
    }
}

static void a_newer_journal_is_left_alone_and_nothing_is_saved_over_it(void)
{
    put(".journal", "[Roll & Trace]\nversion=2\n");
    g_autoptr(RtStore) store = open_with_ida();
    rt_accounts_top_up(store, "Ida", 1, NULL);
    g_autofree char *unsaved = rt_store_flush(store);
    g_assert_nonnull(strstr(unsaved, "a newer version"));
    assert_file("players.txt", "Ida\t100\t0\n");
    assert_file(".journal", "[Roll & Trace]\nversion=2\n");
}

/* One command of the two copies. `seed` decides what is done, and for whom. */
typedef struct {
    guint32 seed;
    char player[RT_NAME_SIZE];
} Command;

/* The saved order of the commands is kept in the files, as the guest's last map. */
static gboolean log_command(RtValues *values, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const Command *command = data;
    RtProfile *guest = rt_records_ensure_profile(rt_change_records(values), RT_GUEST);
    g_autofree char *log = guest->last_map;
    guest->last_map = g_strdup_printf("%s%u:%s/", log ? log : "", command->seed, command->player);
    return TRUE;
}

typedef enum {
    CLASSIC_ROLL,
    CASINO_ROLL,
    BET,
    TOP_UP,
    RUN,
    RENAME,
    N_KINDS
} Kind;

static Kind kind_of(guint32 seed)
{
    return (Kind)(seed / 2 % N_KINDS);
}

static gboolean enter_seeded_run(RtStore *store, const Command *command, GRand *chance)
{
    static const char *const routes[] = {"RR", "RLRR", "UDRR", "DURLRR", "R", "DDR"};
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_trace();
    g_autoptr(RtOpenMap) map = rt_open_map_new(store, entry, NULL, NULL);
    g_autoptr(RtDriver) driver = rt_driver_new(still_clock);
    const RtSpeed speed = g_rand_boolean(chance) ? RT_SPEED_CLASSIC : RT_SPEED_FAST;
    rt_driver_start(driver, rt_open_map_get_pattern(map), speed);
    drive_steadily(driver, speed, routes[g_rand_int_range(chance, 0, G_N_ELEMENTS(routes))]);
    rt_driver_end(driver);
    RT_HOLD_SIGNALS;
    rt_result_free(rt_result_enter(store, map, driver, speed, command->player,
                                   (RtRunDates){0, command->seed * G_TIME_SPAN_SECOND}));
    return rt_store_change(store, RT_CHANGE(log_command, *command), NULL);
}

/* Returns FALSE, with nothing changed, if the rules refuse the command. */
static gboolean perform(RtCurrentPlayer *current, const Command *command)
{
    RtStore *store = rt_current_player_get_store(current);
    g_autoptr(GRand) chance = g_rand_new_with_seed(command->seed);
    if (kind_of(command->seed) == RUN)
        return enter_seeded_run(store, command, chance);
    RT_HOLD_SIGNALS;
    g_autoptr(RtClassicTable) classic = rt_classic_table_new(current, g_rand_copy(chance));
    g_autoptr(RtCasinoTable) casino = rt_casino_table_new(classic, still_clock);
    g_autofree char *new_name = g_strdup_printf("%.3s%u", command->player, command->seed);
    rt_current_player_choose(current, command->player);
    const Kind kind = kind_of(command->seed);
    const gboolean done =
        kind == CLASSIC_ROLL  ? rt_classic_table_roll(classic)
        : kind == CASINO_ROLL ? rt_casino_table_roll(casino)
        : kind == BET
            ? rt_casino_table_stake(casino, g_rand_boolean(chance) ? PASS : FIELD, 1, NULL)
        : kind == TOP_UP
            ? rt_accounts_top_up(store, command->player, 7, NULL)
            : rt_current_player_rename(current, command->player, new_name, RT_FORMER_REFUSE, NULL);
    return done && rt_store_change(store, RT_CHANGE(log_command, *command), NULL);
}

/* What a child does. Each renames, and runs as, one player of its own. Both bet and roll for all
 * three. It plays a round for each byte that it is sent, so the two always overlap. */
static int play_rounds(const char *folder, guint32 side)
{
    g_autoptr(RtStore) store = rt_store_new(folder);
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    g_autoptr(GRand) chance = g_rand_new_with_seed(side);
    int dropped = 0;
    for (RtStoreFile file = 0; file < RT_N_STORE_FILES; file++)
        g_signal_connect_swapped(rt_store_file(store, file), "dropped", G_CALLBACK(count_up),
                                 &dropped);
    while (getchar() != EOF) {
        for (int made = 0; made < COMMANDS_A_ROUND;) {
            Command command = {(g_rand_int(chance) >> 2) * 2 + side, ""};
            const int seat =
                kind_of(command.seed) >= RUN ? (int)side : g_rand_int_range(chance, 0, 3);
            g_strlcpy(command.player, rt_store_get_roster(store)->players[seat].name, RT_NAME_SIZE);
            made += perform(current, &command);
        }
        g_assert_null(rt_store_flush(store));
        g_print("%d\n", dropped);
    }
    return 0;
}

static void two_copies_reach_the_result_of_some_order(void)
{
    static const char players[] = "Ann\t100\t0\nBob\t100\t0\nCem\t100\t0\n";
    put("players.txt", players);
    put("trace.txt", "###\n");
    GSubprocess *children[2];
    GDataInputStream *answers[2];
    int dropped[2] = {0};
    for (int side = 0; side < 2; side++) {
        children[side] =
            g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                             "/proc/self/exe", scratch(), side ? "1" : "0", NULL);
        answers[side] = g_data_input_stream_new(g_subprocess_get_stdout_pipe(children[side]));
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int side = 0; side < 2; side++)
            g_output_stream_write(g_subprocess_get_stdin_pipe(children[side]), "!", 1, NULL, NULL);
        for (int side = 0; side < 2; side++) {
            g_autofree char *line = g_data_input_stream_read_line(answers[side], NULL, NULL, NULL);
            g_assert_nonnull(line);
            dropped[side] = (int)g_ascii_strtoll(line, NULL, 10);
        }
    }
    for (int side = 0; side < 2; side++) {
        g_output_stream_close(g_subprocess_get_stdin_pipe(children[side]), NULL, NULL);
        g_assert_true(g_subprocess_wait_check(children[side], NULL, NULL));
        g_object_unref(answers[side]);
        g_object_unref(children[side]);
    }

    g_autoptr(RtStore) shared = rt_store_new(scratch());
    g_assert_null(rt_store_flush(shared));
    g_autofree char *together = print_store(shared);
    g_auto(GStrv) log = g_strsplit(rt_profiles_get(shared, RT_GUEST)->last_map, "/", -1);
    const int saved = (int)g_strv_length(log) - 1;
    g_test_message("%d commands saved, %d dropped", saved, dropped[0] + dropped[1]);
    g_assert_cmpint(saved + dropped[0] + dropped[1], ==, (gint64)2 * ROUNDS * COMMANDS_A_ROUND);
    g_assert_cmpint(saved, >, (gint64)ROUNDS * COMMANDS_A_ROUND);

    /* One copy alone now makes the saved commands in that order. */
    g_mkdir(in_scratch("alone"), 0700);
    put("alone/players.txt", players);
    put("alone/trace.txt", "###\n");
    g_autoptr(RtStore) store = rt_store_new(in_scratch("alone"));
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    gint64 paid_in = 300;
    for (int i = 0; i < saved; i++) {
        Command command = {(guint32)g_ascii_strtoull(log[i], NULL, 10), ""};
        g_strlcpy(command.player, strchr(log[i], ':') + 1, RT_NAME_SIZE);
        g_assert_true(perform(current, &command));
        paid_in += kind_of(command.seed) == TOP_UP ? 7 : 0;
    }
    g_autofree char *alone = print_store(store);
    g_assert_cmpstr(together, ==, alone);
    for (int seat = 0; seat < 3; seat++) {
        const RtPlayer *player = &rt_store_get_roster(shared)->players[seat];
        paid_in -= player->balance - player->gain;
    }
    g_assert_cmpint(paid_in, ==, 0);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_path_is_absolute(argv[1]))
        return play_rounds(argv[1], *argv[2] == '1');
    start_tests(&argc, &argv);
    ADD_TEST(a_bet_that_two_copies_roll_for_is_paid_once);
    ADD_TEST(a_stuck_file_holds_up_only_the_commands_that_need_it);
    ADD_TEST(a_bet_waits_for_the_top_up_that_covers_it);
    ADD_TEST(rolls_and_runs_go_on_without_an_unreadable_file);
    ADD_TEST(a_long_task_in_the_maps_folder_delays_no_save);
    ADD_TEST(interrupted_saves_open_whole);
    ADD_TEST(a_journal_is_not_finished_over_later_changes);
    ADD_TEST(a_newer_journal_is_left_alone_and_nothing_is_saved_over_it);
    ADD_TEST(two_copies_reach_the_result_of_some_order);
    return g_test_run();
}
