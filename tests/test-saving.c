/* Nothing is lost: not to a crash, a full disk, a damaged file or a second copy of the game. */
#include "support.h"

#include "model/game/accounts.h"
#include "model/io/error.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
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
    rt_queue_drain(rt_store_get_queue(store));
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
        while (how == 0 && rt_synced_file_is_unsaved(rt_store_roster_file(store)))
            g_main_context_iteration(NULL, TRUE);
        g_assert_null(rt_store_flush(store));
        assert_file(PLAYERS, AFTER);
        g_assert_null(rt_synced_file_get_trouble(rt_store_roster_file(store)));
    }
}

static void an_unreadable_file_is_never_overwritten(void)
{
    g_autoptr(RtStore) store = open_with(BEFORE);
    RtSyncedFile *players = rt_store_roster_file(store);
    put(PLAYERS, "Ida\t1O\t0\n");
    top_up(store, 5);
    g_assert_true(rt_synced_file_is_unreadable(players));
    assert_file(PLAYERS, "Ida\t1O\t0\n");

    put(PLAYERS, BEFORE);
    g_assert_null(rt_store_flush(store));
    assert_file(PLAYERS, AFTER);

    put(PLAYERS, "junk 1\n");
    rt_synced_file_start_afresh(players);
    rt_queue_drain(rt_store_get_queue(store));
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
        RtSyncedFile *players = rt_store_roster_file(store);
        gboolean told = FALSE;
        g_signal_connect_swapped(players, "not-afresh", G_CALLBACK(note), &told);
        obstruct(how, TRUE);
        rt_synced_file_start_afresh(players);
        rt_queue_drain(rt_store_get_queue(store));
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
    rt_synced_file_start_afresh(rt_store_histories_file(store));
    rt_queue_drain(rt_store_get_queue(store));
    assert_file(PLAYERS, AFTER);
    assert_file("craps.ini", future);
}

static void a_copy_is_kept_before_anything_is_dropped(void)
{
    static const char original[] = "Our club\nName;Balance;Gain;Note\nIda;10;0;lucky\n";
    g_autoptr(RtStore) store = open_with(original);
    g_assert_cmpstr(rt_synced_file_get_notes(rt_store_roster_file(store)), ==,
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
    g_signal_connect_swapped(rt_store_roster_file(store), "dropped", G_CALLBACK(note), &dropped);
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

static void two_processes_lose_no_update(void)
{
    put(PLAYERS, BEFORE);
    g_autoptr(GSubprocess) first = start_child("500");
    g_autoptr(GSubprocess) second = start_child("500");
    g_assert_true(g_subprocess_wait_check(first, NULL, NULL) &&
                  g_subprocess_wait_check(second, NULL, NULL));
    assert_file(PLAYERS, "Ida\t1010\t0\n");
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
        g_assert_null(rt_synced_file_get_trouble(rt_store_histories_file(store)));
        g_assert_cmpint(balance(store), >, last);
        last = balance(store);
        g_autofree char *whole =
            g_strdup_printf("Ida\t%" G_GINT64_FORMAT "\t0\n%s", last, others->str);
        assert_file(PLAYERS, whole);
    }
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
    ADD_TEST(two_processes_lose_no_update);
    ADD_TEST(two_hundred_kills_leave_whole_files);
    return g_test_run();
}
