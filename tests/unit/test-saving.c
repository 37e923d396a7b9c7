/* Nothing is lost: not to a crash, a full disk, a damaged file or a second copy of the game. */
#include "tests/harness/support.h"

#include "model/catalogue/open-map.h"
#include "model/io/error.h"
#include "model/io/lock.h"
#include "model/map/map-file.h"
#include "model/sketch/result.h"
#include "model/store/preferences.h"
#include "model/tables/classic-table.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

#define PLAYERS "players.txt"
#define BEFORE "Ida\t10\t0\n"
#define AFTER "Ida\t15\t0\n"

static int disk_is_full;

/* Stands in for the C library's, for GLib too. */
ssize_t write(int fd, const void *buf, size_t n)
{
    GStatBuf status;
    if (fd > STDERR_FILENO && g_atomic_int_get(&disk_is_full) && fstat(fd, &status) == 0 &&
        S_ISREG(status.st_mode)) {
        errno = ENOSPC;
        return -1;
    }
    return syscall(SYS_write, fd, buf, n);
}

static RtStore *open_with(const char *players)
{
    put(PLAYERS, players);
    return rt_store_new(scratch());
}

static void top_up(RtStore *store, gint64 dollars)
{
    g_assert_true(rt_accounts_top_up(store, "Ida", dollars, NULL));
    drain(store);
}

static gint64 balance(const RtStore *store)
{
    return rt_accounts_roster(store)->players[0].balance;
}

static void links_and_modes_survive(void)
{
    static const guint modes[] = {0600, 0666};
    put("elsewhere.txt", BEFORE);
    g_assert_cmpint(symlink("elsewhere.txt", in_scratch(PLAYERS)), ==, 0);
    g_autoptr(RtStore) store = rt_store_new(scratch());
    for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_chmod(in_scratch("elsewhere.txt"), modes[i]);
        top_up(store, i ? 3 : 2);
        GStatBuf status;
        g_assert_true(g_stat(in_scratch("elsewhere.txt"), &status) == 0 &&
                      (status.st_mode & 0777) == modes[i]);
    }
    g_assert_true(g_file_test(in_scratch(PLAYERS), G_FILE_TEST_IS_SYMLINK));
    assert_file("elsewhere.txt", AFTER);
}

static void obstruct(int how, gboolean on)
{
    if (how == 0)
        g_atomic_int_set(&disk_is_full, on);
    else if (how == 1)
        g_chmod(in_scratch(PLAYERS), on ? 0444 : 0644);
    else
        g_chmod(scratch(), on ? 0500 : 0700);
}

static void a_failed_save_is_told_kept_and_retried(void)
{
    static const char *const causes[] = {"players.txt: No space left on device",
                                         "players.txt: the file is read-only",
                                         "players.txt: Permission denied"};
    for (int how = 0; how < 3; how++) {
        g_autoptr(RtStore) store = open_with(BEFORE);
        obstruct(how, TRUE);
        top_up(store, 2);
        top_up(store, 3);
        g_autofree char *unsaved = rt_store_flush(store);
        obstruct(how, FALSE);
        g_assert_true(g_str_has_prefix(unsaved, causes[how]));
        assert_file(PLAYERS, BEFORE);
        g_assert_cmpint(balance(store), ==, 15);

        /* Once by the store's own timer; otherwise as quitting does it. */
        while (how == 0 && rt_synced_file_is_unsaved(rt_store_file(store, RT_FILE_ROSTER)))
            g_main_context_iteration(NULL, TRUE);
        g_assert_null(rt_store_flush(store));
        assert_file(PLAYERS, AFTER);
        g_assert_null(rt_synced_file_get_error(rt_store_file(store, RT_FILE_ROSTER)));
    }
}

static void an_unreadable_file_is_never_overwritten(void)
{
    g_autoptr(RtStore) store = open_with(BEFORE);
    RtSyncedFile *players = rt_store_file(store, RT_FILE_ROSTER);
    put(PLAYERS, "Ida\t1O\t0\n");
    top_up(store, 5);
    g_assert_true(rt_synced_file_is_unreadable(players));
    assert_file(PLAYERS, "Ida\t1O\t0\n");

    put(PLAYERS, BEFORE);
    g_assert_null(rt_store_flush(store));
    assert_file(PLAYERS, AFTER);

    put(PLAYERS, "junk 1\n");
    rt_synced_file_start_afresh(players);
    drain(store);
    const char *kept = NULL;
    g_assert_cmpuint(count_files(".bak", &kept), ==, 1);
    assert_file(kept, "junk 1\n");
    g_assert_cmpuint(rt_accounts_roster(store)->count, ==, 10);
}

static void note(gboolean *happened)
{
    *happened = TRUE;
}

static void a_failed_fresh_start_changes_nothing(void)
{
    for (int how = 0; how < 3; how += 2) {
        g_autoptr(RtStore) store = open_with("junk 1\n");
        RtSyncedFile *players = rt_store_file(store, RT_FILE_ROSTER);
        gboolean told = FALSE;
        g_signal_connect_swapped(players, "trouble", G_CALLBACK(note), &told);
        obstruct(how, TRUE);
        rt_synced_file_start_afresh(players);
        drain(store);
        obstruct(how, FALSE);
        g_assert_true(told);
        g_assert_cmpint(rt_synced_file_get_state(players), ==, RT_SYNC_UNREADABLE);
        g_assert_cmpuint(rt_accounts_roster(store)->count, ==, 0);
        g_assert_cmpuint(count_files(".bak", &(const char *){NULL}), ==, 0);
        assert_file(PLAYERS, "junk 1\n");
    }
}

static void a_newer_file_is_left_alone(void)
{
    static const char future[] = "[Roll & Trace]\nversion=2\n";
    put("craps.ini", future);
    g_autoptr(RtStore) store = open_with(BEFORE);
    top_up(store, 5);
    rt_synced_file_start_afresh(rt_store_file(store, RT_FILE_HISTORIES));
    drain(store);
    assert_file(PLAYERS, AFTER);
    assert_file("craps.ini", future);
}

static void a_copy_is_kept_before_anything_is_dropped(void)
{
    static const char original[] = "Our club\nName;Balance;Gain;Note\nIda;10;0;lucky\n";
    g_autoptr(RtStore) store = open_with(original);
    g_assert_cmpstr(rt_synced_file_get_notes(rt_store_file(store, RT_FILE_ROSTER)), ==,
                    "players.txt: line 1: skipped the title “Our club”");
    assert_file(PLAYERS, original);
    top_up(store, 2);
    top_up(store, 3);
    const char *kept = NULL;
    g_assert_cmpuint(count_files(".bak", &kept), ==, 1);
    assert_file(kept, original);
    assert_file(PLAYERS, AFTER);
}

static void edits_from_outside_are_merged(void)
{
    g_autoptr(RtStore) store = open_with(BEFORE);
    put(PLAYERS, "Ida\t500\t0\nKai\t1\t1\n");
    top_up(store, 5);
    assert_file(PLAYERS, "Ida\t505\t0\nKai\t1\t1\n");
    g_unlink(in_scratch(PLAYERS));
    top_up(store, 5);
    assert_file(PLAYERS, "Ida\t510\t0\nKai\t1\t1\n");

    put(PLAYERS, BEFORE);
    while (balance(store) != 10)
        g_main_context_iteration(NULL, TRUE);

    gboolean dropped = FALSE;
    g_signal_connect_swapped(rt_store_file(store, RT_FILE_ROSTER), "dropped", G_CALLBACK(note),
                             &dropped);
    put(PLAYERS, "Kai\t1\t1\n");
    top_up(store, 5);
    g_assert_true(dropped);
    assert_file(PLAYERS, "Kai\t1\t1\n");
}

/* What the child processes do. */
static int keep_topping_up(const char *folder, guint64 times)
{
    g_autoptr(RtStore) store = rt_store_new(folder);
    for (guint64 i = 0; i < times; i++) {
        top_up(store, 1);
        if (i == 0)
            g_print("!");
    }
    g_autofree char *unsaved = rt_store_flush(store);
    return unsaved != NULL;
}

static GSubprocess *start_child(const char *times)
{
    GSubprocess *child = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe",
                                          "child", scratch(), times, NULL);
    g_assert_nonnull(child);
    return child;
}

static void two_hundred_kills_leave_whole_files(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(4);
    g_autoptr(GString) others = g_string_new(NULL);
    for (int i = 0; i < 100; i++)
        g_string_append_printf(others, "p%060d\t%d\t0\n", i, i);
    g_autofree char *roster = g_strconcat(BEFORE, others->str, NULL);
    put(PLAYERS, roster);

    gint64 last = 10;
    for (int round = 0; round < 200; round++) {
        g_autoptr(GSubprocess) child = start_child("1000000");
        g_assert_cmpint(
            g_input_stream_read(g_subprocess_get_stdout_pipe(child), &(char){0}, 1, NULL, NULL), ==,
            1);
        g_usleep((gulong)g_rand_int_range(randomness, 0, 10000));
        g_subprocess_send_signal(child, SIGKILL);
        g_assert_true(g_subprocess_wait(child, NULL, NULL) && g_subprocess_get_if_signaled(child));

        g_autoptr(RtStore) store = rt_store_new(scratch());
        g_assert_null(rt_store_flush(store));
        g_assert_null(rt_synced_file_get_error(rt_store_file(store, RT_FILE_HISTORIES)));
        g_assert_cmpint(balance(store), >, last);
        last = balance(store);
        g_autofree char *whole =
            g_strdup_printf("Ida\t%" G_GINT64_FORMAT "\t0\n%s", last, others->str);
        assert_file(PLAYERS, whole);
    }
}

static void put_square(void)
{
    g_autoptr(RtPattern) square = rt_pattern_new_square();
    g_autofree char *text = rt_map_format.print(square);
    put("trace.txt", text);
}

static void enter_a_run(RtStore *store)
{
    rt_result_free(enter_run(store, "Ida", RT_SPEED_CLASSIC, "RRRRRRRRDDDDDDDDLLLLLLLLUUUUUUU"));
}

static gboolean exists(const char *name)
{
    return g_file_test(in_scratch(name), G_FILE_TEST_EXISTS);
}

static void a_vanished_file_is_written_again(void)
{
    static const char original[] = "Our club\nIda 1000 0\n";
    g_autoptr(RtStore) store = open_with(original);
    int told = 0;
    g_signal_connect_swapped(rt_store_file(store, RT_FILE_ROSTER), "restored", G_CALLBACK(count_up),
                             &told);
    g_assert_cmpint(g_rename(in_scratch(PLAYERS), in_scratch("away")), ==, 0);
    WAIT_FOR(told);
    assert_file(PLAYERS, original);
    top_up(store, 5);
    assert_file(PLAYERS, "Ida\t1005\t0\n");
}

static void a_vanished_folder_is_made_again_and_watched(void)
{
    g_autoptr(RtStore) store = rt_store_new(in_scratch("data"));
    g_assert_true(rt_accounts_top_up(store, "Peter", 900, NULL));
    enter_a_run(store);
    g_assert_null(rt_store_flush(store));
    for (int round = 0; round < 2; round++) {
        g_assert_cmpint(g_rename(in_scratch("data"), in_scratch(round ? "second" : "first")), ==,
                        0);
        WAIT_FOR(exists("data/players.txt") && exists("data/craps.ini") &&
                 exists("data/trace.txt") && exists("data/score.txt") &&
                 exists("data/records.ini"));
        drain(store);
        g_assert_cmpint(balance(store), ==, 1000);
        assert_file("data/score.txt", "IDA 200.0\n");
    }
    put("data/players.txt", BEFORE);
    WAIT_FOR(balance(store) == 10);
}

static void a_vanished_file_that_cannot_be_written_counts_as_unsaved(void)
{
    g_autoptr(RtStore) store = open_with(BEFORE);
    g_unlink(in_scratch(PLAYERS));
    obstruct(2, TRUE);
    g_autofree char *unsaved = rt_store_flush(store);
    obstruct(2, FALSE);
    g_assert_cmpstr(unsaved, ==, "players.txt: Permission denied");
    g_assert_null(rt_store_flush(store));
    assert_file(PLAYERS, BEFORE);
}

/* Empties the file as a text editor does, and returns a descriptor that tells when it is read. */
static int begin_writing(const char *name, int *file)
{
    const int readings = inotify_init1(IN_NONBLOCK);
    *file = g_open(in_scratch(name), O_WRONLY | O_TRUNC, 0);
    g_assert_cmpint(inotify_add_watch(readings, in_scratch(name), IN_CLOSE_NOWRITE), >=, 0);
    return readings;
}

static void finish_writing_once_read(int readings, int file, const char *text)
{
    WAIT_FOR(read(readings, &(struct inotify_event){0}, sizeof(struct inotify_event)) > 0);
    g_assert_true(write(file, text, strlen(text)) == (gssize)strlen(text));
    g_assert_true(close(file) == 0 && close(readings) == 0);
}

/* As a text editor saves: the file is empty while our changes are made. */
static void a_file_being_written_is_waited_for(void)
{
    put("score.txt", "OLD 1.0\n");
    put_square();
    g_autoptr(RtStore) store = open_with(BEFORE);
    int scores = -1;
    int players = -1;
    const int scores_read = begin_writing("score.txt", &scores);
    enter_a_run(store);
    finish_writing_once_read(scores_read, scores, "OLD 1.0\nNEW 2.0\n");
    const int players_read = begin_writing(PLAYERS, &players);
    g_assert_true(rt_accounts_top_up(store, "Ida", 5, NULL));
    finish_writing_once_read(players_read, players, "Ida 20 0\n");
    drain(store);
    assert_file("score.txt", "IDA 200.0\nNEW 2.0\nOLD 1.0\n");
    assert_file(PLAYERS, "Ida\t25\t0\n");
}

static void rows_taken_out_elsewhere_are_copied_before_a_save(void)
{
    put("score.txt", "OLD 2.0\nOLD 1.0\n");
    put_square();
    g_autoptr(RtStore) store = open_with(BEFORE);
    put("score.txt", "");
    enter_a_run(store);
    drain(store);
    assert_file("score.txt", "IDA 200.0\n");
    const char *kept = NULL;
    g_assert_cmpuint(count_files(".bak", &kept), ==, 1);
    assert_file(kept, "OLD 2.0\nOLD 1.0\n");
}

/* Returns the second player, whatever their name is by now. */
static RtAccount seated_on_restart(void)
{
    g_autoptr(RtStore) store = rt_store_new(scratch());
    RtAccount account;
    g_assert_true(rt_accounts_get(store, rt_store_get_roster(store)->players[1].name, &account));
    return account;
}

static void statistics_stay_with_their_player_whichever_file_is_read_only(void)
{
    static const char *const stuck[] = {PLAYERS, "craps.ini"};
    for (int round = 0; round < 3; round++) {
        g_unlink(in_scratch("craps.ini"));
        g_autoptr(RtStore) store = open_with("Kai\t1\t1\n" BEFORE);
        g_autoptr(RtClassicTable) table = table_on(store);
        rt_current_player_choose(rt_classic_table_get_current_player(table), "Ida");
        for (int i = 0; i < 10; i++)
            rt_classic_table_roll(table);
        g_assert_null(rt_store_flush(store));
        const gint64 games = rt_read_history(rt_store_get_values(store), "Ida")->games;
        g_autoptr(RtUndoList) undo = rt_undo_list_new(rt_classic_table_get_current_player(table));
        g_chmod(in_scratch(stuck[round % 2]), 0444);
        g_assert_true(round < 2
                          ? rt_current_player_rename(rt_classic_table_get_current_player(table),
                                                     "Ida", "Eva", RT_FORMER_REFUSE, NULL)
                          : rt_undo_list_do(undo, RT_UNDO_RESET, "Ida", NULL));
        g_autofree char *unsaved = rt_store_flush(store);
        g_assert_true(g_str_has_prefix(unsaved, stuck[round % 2]));
        RtAccount account = seated_on_restart();
        g_assert_cmpstr(account.player.name, ==, "Ida");
        g_assert_true(games > 0 && account.history.games == games);

        g_chmod(in_scratch(stuck[round % 2]), 0644);
        g_assert_null(rt_store_flush(store));
        account = seated_on_restart();
        g_assert_cmpstr(account.player.name, ==, round < 2 ? "Eva" : "Ida");
        g_assert_cmpint(account.history.games, ==, round < 2 ? games : 0);
    }
}

static void a_failed_undo_keeps_its_entry(void)
{
    g_autoptr(RtStore) store = open_with(BEFORE);
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    g_autoptr(RtUndoList) list = rt_undo_list_new(current);
    top_up(store, 5);
    g_assert_true(rt_undo_list_do(list, RT_UNDO_RESET, "Ida", NULL));
    g_assert_null(rt_store_flush(store));

    /* First it is refused by the file, and then at once. */
    put(PLAYERS, "Kai\t1\t1\n");
    g_assert_true(rt_undo_list_undo(list, NULL));
    g_assert_null(rt_store_flush(store));
    g_assert_null(rt_read_history(rt_store_get_values(store), "Ida"));
    g_assert_false(rt_undo_list_undo(list, NULL));

    put(PLAYERS, "Ida\t100\t0\n");
    g_assert_null(rt_store_flush(store));
    g_assert_true(rt_undo_list_undo(list, NULL) && !rt_undo_list_peek(list));
    g_assert_null(rt_store_flush(store));
    assert_file(PLAYERS, AFTER);
    g_assert_cmpuint(rt_read_history(rt_store_get_values(store), "Ida")->n_balances, ==, 1);
}

static void key_files_are_copied_before_a_line_is_dropped(void)
{
    static const char *const extras[] = {"", "# mine\n", "colour=red\n", "[Notes]\na=b\n"};
    static const char *const names[] = {"craps.ini", "records.ini"};
    put_square();
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(extras); i++) {
        g_autofree char *text = read_sample("2", names[i % 2]);
        g_autofree char *original = g_strconcat(text, extras[i / 2], NULL);
        put(names[i % 2], original);
        g_autoptr(RtStore) store = open_with(BEFORE);
        top_up(store, 1);
        enter_a_run(store);
        g_assert_null(rt_store_flush(store));
        const char *kept = NULL;
        g_assert_cmpuint(count_files(".bak", &kept), ==, i >= 2);
        if (kept) {
            assert_file(kept, original);
            g_unlink(in_scratch(kept));
        }
    }
}

static void a_stored_score_is_not_believed(void)
{
    g_autoptr(RtPattern) square = rt_pattern_new_square();
    g_autofree char *identity = rt_pattern_identity(square);
    g_autofree char *text = g_strdup_printf("[Roll & Trace]\nversion=1\n[Record "
                                            "1]\nmap=%s\nspeed=classic\nhandle=IDA\nscore=200."
                                            "0\ndate=2027-01-01T00:00:00Z\nroute=RRRRR\n",
                                            identity);
    put("records.ini", text);
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_trace();
    g_autoptr(RtOpenMap) map = rt_open_map_new(store, entry, NULL, NULL);
    rt_open_map_solve(map);
    WAIT_FOR(rt_open_map_get_route(map));
    g_assert_cmpint(rt_open_map_get_par(map).moves, ==, 31);
    g_assert_cmpuint(rt_open_map_get_awards(map, "Ida").stars, ==, 0);
}

static void note_causes(gpointer into, const char *causes)
{
    *(char **)into = g_strdup(causes ? causes : "");
}

static void a_held_lock_ends_in_one_question(void)
{
    put_square();
    g_autoptr(RtStore) store = open_with(BEFORE);
    RtLock *lock = rt_lock_take(in_scratch(".lock"), NULL);
    for (int i = 0; i < 500; i++)
        g_assert_true(rt_accounts_top_up(store, "Ida", 1, NULL));
    enter_a_run(store);
    g_autofree char *causes = NULL;
    rt_store_flush_async(store, note_causes, &causes);
    g_assert_null(causes);
    WAIT_FOR(causes);
    g_assert_nonnull(strstr(causes, "players.txt: another program has locked the folder"));
    rt_lock_release(lock);
    g_assert_null(rt_store_flush(store));
    assert_file(PLAYERS, "Ida\t510\t0\n");
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_str_equal(argv[1], "child"))
        return keep_topping_up(argv[2], g_ascii_strtoull(argv[3], NULL, 10));
    start_tests(&argc, &argv);
    ADD_TEST(links_and_modes_survive);
    ADD_TEST(a_failed_save_is_told_kept_and_retried);
    ADD_TEST(an_unreadable_file_is_never_overwritten);
    ADD_TEST(a_failed_fresh_start_changes_nothing);
    ADD_TEST(a_newer_file_is_left_alone);
    ADD_TEST(a_copy_is_kept_before_anything_is_dropped);
    ADD_TEST(edits_from_outside_are_merged);
    ADD_TEST(two_hundred_kills_leave_whole_files);
    ADD_TEST(a_vanished_file_is_written_again);
    ADD_TEST(a_vanished_folder_is_made_again_and_watched);
    ADD_TEST(a_vanished_file_that_cannot_be_written_counts_as_unsaved);
    ADD_TEST(a_file_being_written_is_waited_for);
    ADD_TEST(rows_taken_out_elsewhere_are_copied_before_a_save);
    ADD_TEST(statistics_stay_with_their_player_whichever_file_is_read_only);
    ADD_TEST(a_failed_undo_keeps_its_entry);
    ADD_TEST(key_files_are_copied_before_a_line_is_dropped);
    ADD_TEST(a_stored_score_is_not_believed);
    ADD_TEST(a_held_lock_ends_in_one_question);
    return g_test_run();
}
