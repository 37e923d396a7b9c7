/* What the unit tests share. */
#include "tests/harness/support.h"

#include "model/map/picture.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

enum {
    LONGEST_SLEEP_MS = 20 /* between two looks at a condition */
};

RtPattern *pattern_from(const char *picture)
{
    g_autofree char *text = g_strdelimit(g_strdup(picture), "/", '\n');
    RtCell start = {0};
    for (const char *at = text; *at && *at != 'S'; at++)
        start = *at == '\n' ? (RtCell){0, start.y + 1} : (RtCell){start.x + 1, start.y};
    g_auto(RtReadReport) reading = {0};
    g_autofree RtGrid *grid = rt_picture_parse(g_strdelimit(text, "S", '#'), &reading, NULL);
    return strchr(picture, 'S') ? rt_pattern_new(grid, start) : rt_pattern_new_from_top(grid);
}

RtPattern *random_blob(GRand *randomness, int side, guint cells)
{
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, side, side});
    RtCell at = {g_rand_int_range(randomness, 0, side), g_rand_int_range(randomness, 0, side)};
    RtCell start = at;
    RtMove move = RT_MOVE_RIGHT;
    const double straightness = g_rand_double_range(randomness, 0, 0.8);
    for (guint count = 0; count < cells; at = rt_rect_clamp(grid->rect, rt_cell_step(at, move))) {
        if (!rt_grid_get(grid, at) && g_rand_int_range(randomness, 0, (int)++count) == 0)
            start = at;
        rt_grid_set(grid, at, 1);
        if (g_rand_double(randomness) > straightness)
            move = (RtMove)g_rand_int_range(randomness, 0, RT_MOVE_NONE);
    }
    return rt_pattern_new(grid, start);
}

int exhaust(const RtPattern *pattern, const RtGrid *visited, RtCell from)
{
    const RtRect rect = pattern->grid->rect;
    g_autofree RtGrid *numbers = rt_grid_new(rect);
    RtCell cells[16] = {0};
    guint count = 0;
    guint done = 0;
    for (gsize i = 0; i < rt_rect_area(rect); i++) {
        if (!pattern->grid->cells[i])
            continue;
        cells[count] = rt_rect_cell(rect, i);
        done |= (guint)(visited && rt_grid_get(visited, cells[count])) << count;
        numbers->cells[i] = (guint8)++count;
    }
    g_autofree guint8 *moves = g_new0(guint8, 16U << count);
    g_autofree guint *queue = g_new(guint, 16U << count);
    g_assert_true(rt_grid_get(numbers, from) > 0);
    const guint first = (rt_grid_get(numbers, from) - 1U) % 16;
    guint queued = 0;
    queue[queued++] = (done | 1U << first) << 4 | first;
    moves[queue[0]] = 1;
    for (guint i = 0;; i++) {
        if (queue[i] >> 4 == (1U << count) - 1)
            return moves[queue[i]] - 1;
        for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
            const guint number = rt_grid_get(numbers, rt_cell_step(cells[queue[i] & 15], move));
            const guint next =
                number ? (queue[i] >> 4 | 1U << (number - 1)) << 4 | (number - 1) : queue[i];
            if (!moves[next]) {
                moves[next] = moves[queue[i]] + 1;
                queue[queued++] = next;
            }
        }
    }
}

char *reread(const RtFormat *format, const char *text, gssize length)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, length < 0 ? strlen(text) : (gsize)length);
    g_autoptr(GError) error = NULL;
    gpointer value = rt_format_decode(format, bytes, "/folder/file.txt", NULL, &error);
    if (!value)
        return g_strconcat("refused: ", error->message, NULL);
    char *printed = format->print(value);
    format->free(value);
    return printed;
}

static char *scratch_folder;

const char *scratch(void)
{
    return scratch_folder;
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_assert_cmpint(g_remove(path), ==, 0);
}

void empty_scratch(void)
{
    remove_tree(scratch());
    g_assert_cmpint(g_mkdir(scratch(), 0700), ==, 0);
}

/* GLib can isolate a test's folders itself, but leaks their names, which the leak checker reports.
 */
static void run_in_scratch(gconstpointer test)
{
    scratch_folder = g_dir_make_tmp("rolltrace-XXXXXX", NULL);
    ((GTestFunc)test)();
    remove_tree(scratch_folder);
    g_clear_pointer(&scratch_folder, g_free);
}

void add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (gconstpointer)test, run_in_scratch);
}

const char *in_scratch(const char *name)
{
    g_autofree char *path = g_build_filename(scratch(), name, NULL);
    return g_intern_string(path);
}

void put(const char *name, const char *text)
{
    g_assert_true(g_file_set_contents(in_scratch(name), text, -1, NULL));
}

void assert_file(const char *name, const char *text)
{
    g_autofree char *contents = NULL;
    g_file_get_contents(in_scratch(name), &contents, NULL, NULL);
    g_assert_cmpstr(contents, ==, text);
}

guint count_files(const char *ending, const char **last)
{
    return count_files_in(".", ending, last);
}

guint count_files_in(const char *folder, const char *ending, const char **last)
{
    guint count = 0;
    g_autoptr(GDir) dir = g_dir_open(in_scratch(folder), 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (g_str_has_suffix(name, ending)) {
            count++;
            g_autofree char *path = g_build_filename(folder, name, NULL);
            *last = g_intern_string(path);
        }
    }
    return count;
}

/* Root can write to a file whatever its mode is. The tests of read-only files need that right to be
 * off. It is a right of each thread, and new threads inherit it. For other users this does nothing.
 */
static void let_root_ignore_modes(gboolean allowed)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct rights[_LINUX_CAPABILITY_U32S_3] = {0};
    g_assert_cmpint(syscall(SYS_capget, &header, rights), ==, 0);
    rights[0].effective = rights[0].permitted & ~(allowed ? 0U : 1U << CAP_DAC_OVERRIDE);
    g_assert_cmpint(syscall(SYS_capset, &header, rights), ==, 0);
}

void start_tests(int *argc, char ***argv)
{
    let_root_ignore_modes(FALSE);
    g_test_init(argc, argv, NULL);
}

static gboolean wake_up(G_GNUC_UNUSED gpointer data)
{
    return G_SOURCE_CONTINUE;
}

gint64 wait_deadline(void)
{
    return g_get_monotonic_time() + PATIENCE;
}

void wait_until(gint64 deadline, const char *condition, const char *place)
{
    if (g_get_monotonic_time() > deadline)
        g_error("%s: gave up waiting for %s", place, condition);
    const guint timer = g_timeout_add(LONGEST_SLEEP_MS, wake_up, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
}

static gint64 still_time = G_TIME_SPAN_HOUR;

gint64 still_clock(void)
{
    return still_time;
}

void let_leap(gint64 milliseconds)
{
    still_time += milliseconds * G_TIME_SPAN_MILLISECOND;
    while (g_main_context_iteration(NULL, FALSE)) {
    }
}

void let_pass(int milliseconds)
{
    for (int i = 0; i < milliseconds; i++)
        let_leap(1);
}

void count_up(int *count)
{
    ++*count;
}

RtRecovery *adopt_draft(RtQueue *queue)
{
    g_autoptr(GPtrArray) found = rt_recovery_adopt_all(queue, scratch());
    return found->len ? g_ptr_array_steal_index(found, 0) : NULL;
}

void drain(const RtStore *store)
{
    rt_queue_drain(rt_store_get_maps_queue(store));
    rt_queue_drain(rt_store_get_queue(store));
}

RtClassicTable *table_on(RtStore *store)
{
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    return rt_classic_table_new(current, g_rand_new_with_seed(1));
}

void drive(RtDriver *driver, const char *script)
{
    for (const char *at = script; *at; at++) {
        if (*at == '+')
            let_pass((int)g_ascii_strtoll(at + 1, NULL, 10));
        else if (*at == '!')
            let_leap(g_ascii_strtoll(at + 1, NULL, 10));
        else if (*at == '_')
            rt_driver_stop(driver);
        else if (*at == '<')
            rt_driver_take_back(driver);
        else if (*at == '[' || *at == ']')
            rt_driver_hold(driver, rt_move_from_letter(at[1]), *at == '[');
        else if (g_ascii_isupper(*at))
            rt_driver_steer(driver, rt_move_from_letter(*at));
    }
}

gboolean simulate(RtDriver *driver, RtSimulatedPlayer *player, guint most_mistakes)
{
    while (rt_driver_get_state(driver) == RT_DRIVER_STEERED &&
           rt_simulated_player_get_mistakes(player) <= most_mistakes) {
        WAIT_FOR(rt_simulated_player_get_next_time(player) < G_MAXINT64);
        still_time = MAX(still_time, rt_simulated_player_get_next_time(player));
        g_main_context_iteration(NULL, FALSE);
    }
    return rt_run_finished(rt_driver_get_run(driver));
}

void drive_steadily(RtDriver *driver, RtSpeed speed, const char *route)
{
    const gint64 period = rt_speed_period(speed) / G_TIME_SPAN_MILLISECOND;
    let_leap(period);
    for (const char *at = route; *at; at++) {
        rt_driver_steer(driver, rt_move_from_letter(*at));
        let_leap(at == route ? 0 : period);
    }
}

static RtOpenMap *open_trace(RtStore *store)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_trace();
    return rt_open_map_new(store, entry, NULL, NULL);
}

RtResult *enter_run(RtStore *store, const char *player, RtSpeed speed, const char *route)
{
    g_autoptr(RtOpenMap) map = open_trace(store);
    g_autoptr(RtDriver) driver = rt_driver_new(still_clock);
    rt_driver_start(driver, rt_open_map_get_pattern(map), speed);
    drive_steadily(driver, speed, route);
    rt_driver_end(driver);
    const gint64 date = 1798761600 * G_TIME_SPAN_SECOND + still_time;
    return rt_result_enter(store, map, driver, speed, player, (RtRunDates){date, date});
}

char *list_of(RtStore *store, RtSpeed speed)
{
    g_autoptr(RtOpenMap) map = open_trace(store);
    g_autoptr(GArray) ranking = rt_open_map_new_ranking(map, speed);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < ranking->len; i++) {
        const RtRankedRecord *row = &g_array_index(ranking, RtRankedRecord, i);
        g_string_append_printf(text, "%s %s %d %u %d;", row->owner ? row->owner : "-",
                               row->record->handle, row->figures.tenths, row->figures.moves,
                               row->figures.time == RT_NO_TIME
                                   ? -1
                                   : (int)(row->figures.time / G_TIME_SPAN_MILLISECOND));
    }
    return g_string_free(text, FALSE);
}

void assert_list(RtStore *store, RtSpeed speed, const char *expected)
{
    g_autofree char *list = list_of(store, speed);
    g_assert_cmpstr(list, ==, expected);
}

char *print_store(const RtStore *store)
{
    RtValues *values = rt_store_get_values(store);
    GString *all = g_string_new(NULL);
    for (RtStoreFile file = 0; file < RT_N_STORE_FILES; file++) {
        g_autofree char *text = values->disk[file].format->print(rt_values_read(values, file));
        g_string_append(all, text);
    }
    return g_string_free(all, FALSE);
}

char *read_sample(const char *folder, const char *name)
{
    char *text = NULL;
    let_root_ignore_modes(TRUE); /* the source may be in another user's private folder */
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "samples", folder, name, NULL), &text, NULL, NULL));
    let_root_ignore_modes(FALSE);
    return text;
}

void put_sample(const char *version)
{
    let_root_ignore_modes(TRUE);
    g_autoptr(GDir) dir =
        g_dir_open(g_test_get_filename(G_TEST_DIST, "samples", version, NULL), 0, NULL);
    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *text = read_sample(version, name);
        put(name, text);
    }
}
