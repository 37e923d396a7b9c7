/* What the unit tests share. */
#include "support.h"

#include "model/map/picture.h"

#include <glib/gstdio.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    NOBODY = 65534
};

RtPattern *pattern_from(const char *picture)
{
    g_autofree char *text = g_strdelimit(g_strdup(picture), "/", '\n');
    RtCell start = {0};
    for (const char *at = text; *at && *at != 'S'; at++)
        start = *at == '\n' ? (RtCell){0, start.y + 1} : (RtCell){start.x + 1, start.y};
    g_auto(RtReading) reading = {0};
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

void start_tests(int *argc, char ***argv)
{
    /* Root would write through every mode. The leak checker needs the process to stay dumpable. */
    if (geteuid() == 0) {
        g_assert_true(setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
        prctl(PR_SET_DUMPABLE, 1);
        g_unsetenv("TMPDIR");
    }
    g_test_init(argc, argv, NULL);
}

static gint64 still_time = G_TIME_SPAN_HOUR;

gint64 still_clock(void)
{
    return still_time;
}

void let_pass(int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        still_time += G_TIME_SPAN_MILLISECOND;
        while (g_main_context_iteration(NULL, FALSE)) {
        }
    }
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
