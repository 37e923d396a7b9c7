/* A program that is killed at any step of a save leaves the state before the command or after it.
 */
#include "tests/harness/support.h"

#include "model/map/map-listing.h"
#include "model/players/profiles.h"
#include "model/store/journal.h"
#include "model/store/maps-folder.h"
#include "model/tables/casino-table.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

static int steps_to_live = -1;

static gboolean is_last_step(void)
{
    return steps_to_live >= 0 && steps_to_live-- == 0;
}

/* These stand in for the C library's, for GLib too. The last write gets half of its bytes out. */
ssize_t write(int fd, const void *buf, size_t n)
{
    GStatBuf status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && fd > STDERR_FILENO &&
        is_last_step()) {
        syscall(SYS_write, fd, buf, n / 2);
        (void)raise(SIGKILL);
    }
    return syscall(SYS_write, fd, buf, n);
}

int rename(const char *old, const char *new)
{
    if (is_last_step())
        (void)raise(SIGKILL);
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

int fsync(G_GNUC_UNUSED int fd)
{
    if (is_last_step())
        (void)raise(SIGKILL);
    return 0;
}

typedef struct {
    RtStore *store;
    RtClassicTable *classic;
    RtCasinoTable *casino;
    RtCurrentPlayer *current;
    RtSketchGame *game;
    RtUndoList *undo;
} Rig;

static Rig open_rig(const char *folder)
{
    Rig rig = {.store = rt_store_new(folder)};
    rig.classic = table_on(rig.store);
    rig.casino = rt_casino_table_new(rig.classic, still_clock);
    rig.current = rt_classic_table_get_current_player(rig.classic);
    rig.game = rt_sketch_game_new(rig.current, still_clock, still_clock);
    rig.undo = rt_undo_list_new(rig.current);
    return rig;
}

static void close_rig(Rig *rig)
{
    g_object_unref(rig->undo);
    g_object_unref(rig->game);
    g_object_unref(rig->casino);
    g_object_unref(rig->classic);
    g_assert_null(rt_store_flush(rig->store));
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

static gboolean roll_a_seven(const Rig *rig)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (;;) {
        g_autoptr(RtClassicTable) table = rt_classic_table_new(rig->current, g_rand_copy(dice));
        if (rt_dice_sum(rt_dice_roll(dice)) == 7)
            return rt_classic_table_roll(table);
    }
}

/* Each letter is one thing that the first player does. */
static void act(const Rig *rig, char letter)
{
    const char *name = rt_store_get_roster(rig->store)->players[0].name;
    RtMatch match;
    RtCasinoMatch casino_match;
    switch (letter) {
    case 'b':
        g_assert_true(rt_casino_table_stake(rig->casino, rt_bet_of(RT_BET_FIELD, 0), 5, NULL));
        break;
    case 'c':
    case 'C':
        g_assert_true(letter == 'c' ? roll_a_seven(rig) : rt_casino_table_roll(rig->casino));
        break;
    case 'm':
    case 'M':
        rt_match_open(&match, letter == 'm' ? RT_AT_CLASSIC : RT_AT_CASINO, 3,
                      (const char *[]){"Ida", "Kai", NULL}, NULL);
        rt_turn_start_match(rig->current, &match);
        break;
    case 'W':
        rt_casino_match_open(
            &casino_match, 2,
            (RtSeat[]){{.name = "Ida"}, {.name = "Kai"}, {.bettor = RT_BETTOR_LONG_SHOTS}}, 3,
            NULL);
        rt_casino_table_start_match(rig->casino, &casino_match);
        break;
    case 't':
        g_assert_true(rt_accounts_top_up(rig->store, name, 50, NULL));
        break;
    case 'a':
        g_assert_true(rt_accounts_add(rig->store, "Ida", NULL));
        break;
    case 'r':
    case 'x':
        g_assert_true(
            rt_undo_list_do(rig->undo, letter == 'r' ? RT_UNDO_RESET : RT_UNDO_REMOVE, name, NULL));
        break;
    case 'u':
        g_assert_true(rt_undo_list_undo(rig->undo, NULL));
        break;
    case 'n':
    case 'k':
    case 'j':
        g_assert_true(rt_current_player_rename(
            rig->current, name, letter == 'n' ? "Eva" : "Ida",
            letter == 'j' ? RT_FORMER_COMBINE : RT_FORMER_KEEP_APART, NULL));
        break;
    case 's':
        rt_sketch_game_apply(rig->game, RT_COMMAND_TRACE);
        drive_steadily(rt_sketch_game_get_driver(rig->game), RT_SPEED_CLASSIC, "RR");
        break;
    case 'g':
        rt_sketch_game_credit(rig->game, "Kai");
        break;
    case 'h':
        rt_sketch_game_type_handle(rig->game, "ACE");
        rt_sketch_game_apply(rig->game, RT_COMMAND_ACCEPT_HANDLE);
        break;
    default:
        g_assert_not_reached();
    }
}

static void add_pack(const char *folder)
{
    g_autoptr(RtPack) pack = rt_pack_new("Zoo");
    g_autoptr(RtPattern) pattern = pattern_from("###/");
    g_autoptr(GPtrArray) packs = g_ptr_array_new();
    g_auto(RtAddedMaps) added = {0};
    for (const char *const *title = (const char *[]){"Ant", "Bee", "Cat", NULL}; *title; title++)
        rt_pack_add(pack, *title, pattern);
    g_ptr_array_add(packs, pack);
    g_assert_true(rt_maps_folder_add(folder, packs, &added, NULL));
}

/* The child saves each letter by itself. It prints the state before the last one and after it, and
 * counts its steps from there. With no letters it only opens the folder. */
static int play_and_die(const char *folder, const char *script, int steps)
{
    if (!*script || g_str_equal(script, "pack"))
        steps_to_live = steps;
    if (g_str_equal(script, "pack")) {
        add_pack(folder);
        return 0;
    }
    g_auto(Rig) rig = open_rig(folder);
    for (; *script; script++) {
        g_autofree char *before = print_store(rig.store);
        if (!script[1]) {
            g_print("%s\f", before);
            steps_to_live = steps;
        }
        act(&rig, *script);
        drain(rig.store);
    }
    g_autofree char *after = print_store(rig.store);
    g_print("%s", after);
    /* Closing the card may save more, and that is another command. */
    g_assert_null(rt_store_flush(rig.store));
    _exit(0);
}

/* Returns whether the child was killed. `output`, unless NULL, gets what it printed. */
static gboolean run_child(const char *script, int steps, char **output)
{
    g_autofree char *count = g_strdup_printf("%d", steps);
    g_autofree char *printed = NULL;
    g_autoptr(GSubprocess) child = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", scratch(), script, count, NULL);
    g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, &printed, NULL, NULL));
    if (output)
        *output = g_steal_pointer(&printed);
    const gboolean killed = g_subprocess_get_if_signaled(child);
    g_assert_true(killed ? g_subprocess_get_term_sig(child) == SIGKILL
                         : g_subprocess_get_successful(child));
    return killed;
}

static void lay_out_folder(void)
{
    empty_scratch();
    put("players.txt", "Ida\t120\t20\nKai\t107\t7\n");
    put("trace.txt", "###\n");
}

/* Whatever a player has beyond their gain was paid in: $100 at first, and $50 a top-up. */
static void assert_money_adds_up(const RtStore *store)
{
    const RtRoster *roster = rt_store_get_roster(store);
    for (const RtPlayer *player = roster->players; player < roster->players + roster->count;
         player++) {
        RtAccount account;
        g_assert_true(rt_accounts_get(store, player->name, &account));
        g_assert_true(player->balance - player->gain == 100 ||
                      player->balance - player->gain == 150);
        g_assert_cmpint(rt_bets_total(&account.bets), <=, player->balance);
        const RtEntrant *entrant = rt_match_find(&rt_store_get_tables(store)->match, player->name);
        if (entrant)
            g_assert_cmpint(player->gain - entrant->gain, ==, account.place ? 7 : 20);
    }
}

/* New text: the state that the next start shows, which must also be what it leaves on disk. */
static char *state_on_restart(void)
{
    char *shown = NULL;
    {
        g_auto(Rig) rig = open_rig(scratch());
        shown = print_store(rig.store);
        assert_money_adds_up(rig.store);
    }
    g_assert_false(rt_journal_exists(scratch()));
    g_assert_cmpuint(count_files(".txt.staged", &(const char *){NULL}), ==, 0);
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autofree char *stored = print_store(store);
    g_assert_cmpstr(stored, ==, shown);
    return shown;
}

/* Kills the script's last command at each step of its save. Returns how many kills left a journal.
 */
static int kill_at_every_step(const char *script)
{
    g_autofree char *output = NULL;
    lay_out_folder();
    run_child(script, -1, &output);
    g_auto(GStrv) states = g_strsplit(output, "\f", 2);
    int journals = 0;
    int n_before = 0;
    for (int steps = 0, killed = TRUE; killed; steps++) {
        lay_out_folder();
        killed = run_child(script, steps, NULL);
        journals += rt_journal_exists(scratch());
        g_autofree char *state = state_on_restart();
        /* Once one kill has left the state after, so must every later one. */
        n_before += n_before == steps && killed && g_str_equal(state, states[0]);
        g_assert_cmpstr(state, ==, states[n_before <= steps]);
    }
    g_test_message("%s: %d kills left the state before, and %d a journal", script, n_before,
                   journals);
    g_assert_cmpint(n_before, >, 0);
    return journals;
}

static void every_command_is_whole_or_absent(void)
{
    static const char *const scripts[] = {
        "t",     /* a top-up */
        "c",     /* a classic roll that ends a game */
        "mc",    /* the same in a match */
        "bC",    /* a casino roll */
        "MbC",   /* the same in a match */
        "cbr",   /* a reset */
        "cbru",  /* undoing it */
        "tbxa",  /* adding a removed name */
        "Mtbsn", /* a rename */
        "Wbn",   /* the same in a casino match */
        "tbsxk", /* a rename onto a former player, kept apart */
        "tbsxj", /* the same, combined */
        "s",     /* a first run, with its score, record and handle */
        "sg",    /* giving it to another player */
        "sh",    /* typing another handle for it */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
        g_assert_cmpint(kill_at_every_step(scripts[i]), >, 0);
}

/* Each of its commands changes only tables.ini, so none needs a journal. */
static void a_casino_match_survives_a_kill_in_any_command(void)
{
    g_autoptr(GString) script = g_string_new("W");
    for (gboolean running = TRUE; running; g_string_append_c(script, script->len % 2 ? 'b' : 'C')) {
        g_assert_cmpint(kill_at_every_step(script->str), ==, 0);
        assert_file("players.txt", "Ida\t120\t20\nKai\t107\t7\n");
        g_autoptr(RtStore) store = rt_store_new(scratch());
        running = rt_casino_match_is_running(&rt_store_get_tables(store)->casino_match);
    }
    g_assert_cmpuint(script->len, >, 5);
}

/* The first round has no kill, and gives the state that every other must reach. */
static void kills_during_the_repair_lose_nothing(void)
{
    static const char *const samples[] = {"1", "paid-roll", "half-rename", "journal"};
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *whole = NULL;
        for (int steps = -1, killed = TRUE; killed || steps == 0; steps++) {
            empty_scratch();
            put_sample(samples[i]);
            killed = run_child("", steps, NULL);
            g_assert_true(killed || steps != 0);
            g_auto(Rig) rig = open_rig(scratch());
            g_autofree char *state = print_store(rig.store);
            whole = whole ? whole : g_strdup(state);
            g_assert_cmpstr(state, ==, whole);
        }
    }
}

static void a_new_collection_is_whole_or_absent(void)
{
    for (int steps = 0, killed = TRUE; killed; steps++) {
        empty_scratch();
        killed = run_child("pack", steps, NULL);
        g_autoptr(GPtrArray) collections = NULL;
        g_ptr_array_unref(rt_map_listing_list(in_scratch("maps"), &collections));
        g_assert_cmpuint(collections->len, ==, !killed);
        add_pack(scratch());
        g_assert_cmpuint(count_files_in("maps", "", &(const char *){NULL}), ==, 1);
        g_assert_cmpuint(count_files_in("maps/Zoo", "", &(const char *){NULL}), ==, 3);
        g_assert_true(killed || steps > 9);
    }
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_path_is_absolute(argv[1]))
        return play_and_die(argv[1], argv[2], (int)g_ascii_strtoll(argv[3], NULL, 10));
    start_tests(&argc, &argv);
    ADD_TEST(every_command_is_whole_or_absent);
    ADD_TEST(a_casino_match_survives_a_kill_in_any_command);
    ADD_TEST(kills_during_the_repair_lose_nothing);
    ADD_TEST(a_new_collection_is_whole_or_absent);
    return g_test_run();
}
