/* The editor's open file: the rules by which saving loses no map. */
#include "tests/harness/support.h"

#include "editor/model/document/leaving.h"
#include "model/io/file.h"

#include <glib/gstdio.h>

#define OLD "5 5\n6 5\n"
#define THEIRS "7 7\n7 8\n"
#define DRAWN "1 1\n"
#define EDITED "5 5\n1 1\n6 5\n"

typedef struct {
    RtQueue *queue;
    RtOpenFile *file;
    RtSaveReport report; /* the last, without its pointers */
    int failures;
} Rig;

static void note_save(Rig *rig, const RtSaveReport *report)
{
    rig->report = (RtSaveReport){NULL,
                                 NULL,
                                 report->is_open_file,
                                 report->kept_old,
                                 report->pieces,
                                 report->old_has_records};
    rig->failures += report->error != NULL;
}

/* `name` is NULL for a new sheet. */
static Rig *open_rig(const char *name)
{
    Rig *rig = g_new0(Rig, 1);
    rig->queue = rt_queue_new();
    rig->file = rt_open_file_new(rig->queue, scratch());
    g_signal_connect_swapped(rig->file, "saved", G_CALLBACK(note_save), rig);
    rt_open_file_load(rig->file, name ? in_scratch(name) : NULL);
    return rig;
}

static void close_rig(Rig *rig)
{
    rt_queue_drain(rig->queue);
    g_object_unref(rig->file);
    rt_queue_free(rig->queue);
    g_free(rig);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, close_rig)

static void lay(const Rig *rig, int x, int y)
{
    rt_document_set(rt_open_file_get_document(rig->file), (RtCell){x, y}, TRUE);
    rt_document_commit(rt_open_file_get_document(rig->file));
}

static gboolean is_modified(const Rig *rig)
{
    return rt_document_is_modified(rt_open_file_get_document(rig->file));
}

static void finish(const Rig *rig, RtSaveStart start)
{
    g_assert_cmpint(start, ==, RT_SAVE_BEGUN);
    rt_queue_drain(rig->queue);
}

/* The one file that maps/ has; NULL if it has none. */
static void assert_kept(const char *text)
{
    const char *name = NULL;
    g_assert_cmpuint(count_files_in("maps", ".txt", &name), ==, text != NULL);
    if (text)
        assert_file(name, text);
}

static guint count_drafts(const Rig *rig)
{
    rt_queue_drain(rig->queue);
    return count_files_in("recovery", ".ini", &(const char *){NULL});
}

static void an_empty_map_is_never_saved(void)
{
    put("trace.txt", OLD);
    g_autoptr(Rig) rig = open_rig(NULL);
    g_assert_cmpint(rt_open_file_save(rig->file), ==, RT_SAVE_EMPTY);
    g_assert_cmpint(rt_open_file_save_over(rig->file), ==, RT_SAVE_EMPTY);
    g_assert_cmpint(rt_open_file_save_as(rig->file, in_scratch("a.txt")), ==, RT_SAVE_EMPTY);
    g_assert_cmpint(rt_open_file_use_as_trace(rig->file), ==, RT_SAVE_EMPTY);
    rt_queue_drain(rig->queue);
    assert_file("trace.txt", OLD);
}

static void an_opened_map_is_saved_in_place(void)
{
    put("a.txt", OLD);
    g_autoptr(Rig) rig = open_rig("a.txt");
    lay(rig, 1, 1);
    finish(rig, rt_open_file_save(rig->file));
    assert_file("a.txt", EDITED);
    assert_kept(NULL);
    g_assert_true(rig->report.is_open_file && rig->report.pieces == 2 && !is_modified(rig));
}

static void a_new_sheet_keeps_the_trace_it_replaces_once(void)
{
    put("trace.txt", OLD);
    g_autoptr(Rig) rig = open_rig(NULL);
    lay(rig, 1, 1);
    finish(rig, rt_open_file_save(rig->file));
    g_assert_true(rig->report.kept_old && rt_open_file_get_state(rig->file) == RT_OPEN_FILE_OWN);
    lay(rig, 2, 1);
    finish(rig, rt_open_file_save(rig->file));
    assert_file("trace.txt", "1 1\n2 1\n");
    assert_kept(OLD);
}

static void a_change_on_disk_is_told_asked_about_and_kept(void)
{
    put("a.txt", OLD);
    g_autoptr(Rig) rig = open_rig("a.txt");
    int told = 0;
    g_signal_connect_swapped(rig->file, "changed-on-disk", G_CALLBACK(count_up), &told);
    lay(rig, 1, 1);
    put("a.txt", THEIRS);
    WAIT_FOR(told);
    g_assert_cmpint(rt_open_file_save(rig->file), ==, RT_SAVE_ASK_OVERWRITE);
    assert_file("a.txt", THEIRS);
    finish(rig, rt_open_file_save_over(rig->file));
    assert_file("a.txt", EDITED);
    assert_kept(THEIRS);

    g_unlink(in_scratch("a.txt"));
    finish(rig, rt_open_file_save(rig->file));
    assert_file("a.txt", EDITED);
}

static void an_unreadable_file_is_written_only_when_told_to(void)
{
    const char *copy = NULL;
    for (guint afresh = 0; afresh < 2; afresh++) {
        put("a.txt", "no map\n");
        g_autoptr(Rig) rig = open_rig("a.txt");
        lay(rig, 1, 1);
        g_assert_cmpint(rt_open_file_save(rig->file), ==, RT_SAVE_ASK_NAME);
        assert_file("a.txt", "no map\n");
        g_assert_true(!afresh || rt_open_file_start_afresh(rig->file, NULL));
        finish(rig, afresh ? rt_open_file_save(rig->file)
                           : rt_open_file_save_as(rig->file, in_scratch("a.txt")));
        assert_file("a.txt", DRAWN);
        g_assert_cmpuint(count_files(".bak", &copy), ==, afresh + 1);
        assert_file(copy, "no map\n");
    }
}

static void save_as_goes_on_with_the_new_file(void)
{
    put("a.txt", OLD);
    put("b.txt", THEIRS);
    g_autoptr(Rig) rig = open_rig("a.txt");
    lay(rig, 1, 1);
    finish(rig, rt_open_file_save_as(rig->file, in_scratch("b")));
    g_assert_cmpstr(rt_open_file_get_path(rig->file), ==, in_scratch("b-2.txt"));
    assert_file("a.txt", OLD);
    assert_file("b.txt", THEIRS);
    finish(rig, rt_open_file_save_as(rig->file, in_scratch("b.txt")));
    assert_file("b.txt", EDITED);
    assert_kept(NULL);

    put("trace.txt", THEIRS);
    finish(rig, rt_open_file_save_as(rig->file, in_scratch("trace.txt")));
    assert_kept(THEIRS);
}

static void use_as_trace_stays_with_its_own_file(void)
{
    put("a.txt", OLD);
    put("trace.txt", THEIRS);
    g_autoptr(Rig) rig = open_rig("a.txt");
    lay(rig, 1, 1);
    finish(rig, rt_open_file_use_as_trace(rig->file));
    assert_file("trace.txt", EDITED);
    assert_kept(THEIRS);
    g_assert_true(!rig->report.is_open_file && rig->report.kept_old && is_modified(rig));
    g_assert_cmpstr(rt_open_file_get_path(rig->file), ==, in_scratch("a.txt"));
}

static void a_failed_save_leaves_the_work_and_its_draft(void)
{
    put("a.txt", OLD);
    g_chmod(in_scratch("a.txt"), 0444);
    g_autoptr(Rig) rig = open_rig("a.txt");
    lay(rig, 1, 1);
    WAIT_FOR(count_drafts(rig) == 1);
    finish(rig, rt_open_file_save(rig->file));
    g_assert_true(rig->failures == 1 && is_modified(rig) && count_drafts(rig) == 1);
    g_chmod(in_scratch("a.txt"), 0644);
    finish(rig, rt_open_file_save(rig->file));
    g_assert_true(rig->failures == 1 && !is_modified(rig) && count_drafts(rig) == 0);
}

static void what_follows_a_save_is_not_taken_for_saved(void)
{
    put("a.txt", OLD);
    put("b.txt", THEIRS);
    g_autoptr(Rig) rig = open_rig("a.txt");
    lay(rig, 1, 1);
    RtSaveStart start = rt_open_file_save(rig->file);
    lay(rig, 2, 1);
    finish(rig, start);
    assert_file("a.txt", EDITED);
    g_assert_true(is_modified(rig));

    start = rt_open_file_save(rig->file);
    rt_open_file_load(rig->file, in_scratch("b.txt"));
    finish(rig, start);
    g_assert_cmpstr(rt_open_file_get_path(rig->file), ==, in_scratch("b.txt"));
    g_assert_false(is_modified(rig));
}

static void recovered_work_keeps_what_the_file_holds_by_now(void)
{
    put("a.txt", OLD);
    Rig *dead = open_rig("a.txt");
    lay(dead, 1, 1);
    rt_open_file_keep_draft(dead->file);
    close_rig(dead);
    put("a.txt", THEIRS);

    g_autoptr(Rig) rig = open_rig(NULL);
    rt_open_file_recover(rig->file, adopt_draft(rig->queue));
    g_assert_true(is_modified(rig) && count_drafts(rig) == 1);
    g_assert_cmpint(rt_open_file_save(rig->file), ==, RT_SAVE_ASK_OVERWRITE);
    finish(rig, rt_open_file_save_over(rig->file));
    assert_file("a.txt", EDITED);
    assert_kept(THEIRS);
    g_assert_cmpuint(count_drafts(rig), ==, 0);
}

static void recovered_work_is_its_files_own_unless_it_was_a_new_sheet(void)
{
    static const char *const names[] = {"a.txt", "trace.txt", NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        put(names[i] ? names[i] : "trace.txt", OLD);
        Rig *dead = open_rig(names[i]);
        lay(dead, 1, 1);
        rt_open_file_keep_draft(dead->file);
        close_rig(dead);
        g_autoptr(Rig) rig = open_rig(NULL);
        rt_open_file_recover(rig->file, adopt_draft(rig->queue));
        g_assert_cmpint(rt_open_file_get_state(rig->file), ==,
                        names[i] ? RT_OPEN_FILE_OWN : RT_OPEN_FILE_REPLACES);
        finish(rig, rt_open_file_save(rig->file));
        assert_kept(names[i] ? NULL : OLD);
    }
}

static void a_replaced_map_is_not_kept_beside_its_twin(void)
{
    put("trace.txt", OLD);
    g_assert_true(rt_file_write_text(in_scratch("maps/Zoo/Dash.txt"), "##\n", NULL));
    g_autoptr(Rig) rig = open_rig(NULL);
    lay(rig, 1, 1);
    finish(rig, rt_open_file_save(rig->file));
    assert_kept(NULL);
    g_assert_true(rig->report.kept_old);
}

static void a_title_always_gives_a_map_that_the_gallery_lists(void)
{
    g_autoptr(Rig) rig = open_rig(NULL);
    lay(rig, 1, 1);
    finish(rig, rt_open_file_save_as(rig->file, in_scratch("maps/5 Mr. Cat")));
    assert_file("maps/5 Mr. Cat.txt", DRAWN);
    g_autofree char *own = rt_open_file_find_library_path(rig->file, "5 Mr. Cat", NULL, NULL);
    g_assert_cmpstr(own, ==, rt_open_file_get_path(rig->file));
    g_autofree char *path = rt_open_file_find_library_path(rig->file, "a.txt", "Zoo", NULL);
    finish(rig, rt_open_file_save_as(rig->file, path));
    assert_file("maps/Zoo/a.txt.txt", DRAWN);
    g_assert_null(rt_open_file_find_library_path(rig->file, "5 Mr. Cat", NULL, NULL));
    g_assert_null(rt_open_file_find_library_path(rig->file, "../x", NULL, NULL));
    g_assert_null(rt_open_file_find_library_path(rig->file, "x", "..", NULL));
}

static void records_never_lose_their_shape_unasked(void)
{
    g_autoptr(RtPattern) old = pattern_from("##");
    g_autofree char *identity = rt_pattern_identity(old);
    g_autofree char *records = g_strdup_printf("[Roll & Trace]\nversion=2\n[Record "
                                               "1]\nmap=%s\nspeed=classic\nhandle=ABC\nscore=200."
                                               "0\nmoves=1\ndate=2027-01-01T00:00:00Z\nroute=R\n",
                                               identity);
    put("records.ini", records);
    for (gboolean copy = TRUE; copy >= FALSE; copy--) {
        put("a.txt", OLD);
        g_autoptr(Rig) rig = open_rig("a.txt");
        finish(rig, rt_open_file_save(rig->file));
        lay(rig, 1, 1);
        g_assert_cmpint(rt_open_file_save(rig->file), ==, RT_SAVE_ASK_COPY);
        finish(rig, rt_open_file_save_as_chosen(rig->file, copy));
        assert_file("a.txt", copy ? OLD : EDITED);
        assert_file("a (2).txt", EDITED);
    }
    put("trace.txt", OLD);
    g_autoptr(Rig) rig = open_rig("trace.txt");
    lay(rig, 1, 1);
    finish(rig, rt_open_file_save(rig->file));
    assert_kept(OLD);
    g_assert_true(rig->report.old_has_records);
}

static void note_draft(int *failures, const GError *error)
{
    *failures += error != NULL;
}

static void a_draft_outlives_a_recovery_that_cannot_write(void)
{
    Rig *dead = open_rig(NULL);
    lay(dead, 1, 1);
    rt_open_file_keep_draft(dead->file);
    close_rig(dead);
    const char *draft = NULL;
    count_files_in("recovery", ".ini", &draft);
    g_chmod(in_scratch(draft), 0444);

    Rig *rig = open_rig(NULL);
    int failures = 0;
    g_signal_connect_swapped(rig->file, "drafted", G_CALLBACK(note_draft), &failures);
    rt_open_file_recover(rig->file, adopt_draft(rig->queue));
    g_assert_true(count_drafts(rig) == 1 && failures == 1);
    close_rig(rig);

    g_autoptr(Rig) next = open_rig(NULL);
    rt_open_file_recover(next->file, adopt_draft(next->queue));
    g_assert_cmpuint(rt_document_get_count(rt_open_file_get_document(next->file)), ==, 1);
}

static void a_map_is_left_only_when_its_changes_are_saved(void)
{
    put("a.txt", OLD);
    g_autoptr(Rig) rig = open_rig("a.txt");
    g_assert_cmpint(rt_leaving_begin(rig->file), ==, RT_LEAVING_NOW);
    lay(rig, 1, 1);
    g_assert_cmpint(rt_leaving_begin(rig->file), ==, RT_LEAVING_ASKING);
    for (int writable = 0; writable < 2; writable++) {
        g_chmod(in_scratch("a.txt"), writable ? 0644 : 0444);
        g_assert_cmpint(rt_open_file_save(rig->file), ==, RT_SAVE_BEGUN);
        g_assert_cmpint(rt_leaving_begin(rig->file), ==, RT_LEAVING_AFTER_EARLIER_SAVE);
        rt_queue_drain(rig->queue);
        g_assert_cmpint(rt_leaving_after_save(RT_LEAVING_AFTER_SAVE, rig->file), ==,
                        writable ? RT_LEAVING_NOW : RT_LEAVING_NO);
        g_assert_cmpint(rt_leaving_after_save(RT_LEAVING_AFTER_EARLIER_SAVE, rig->file), ==,
                        writable ? RT_LEAVING_NOW : RT_LEAVING_ASKING);
        g_assert_cmpint(rt_leaving_after_save(RT_LEAVING_NO, rig->file), ==, RT_LEAVING_NO);
    }
}

static void save_as_suggests_a_free_name_that_the_gallery_lists(void)
{
    put("a.txt", OLD);
    g_autoptr(Rig) named = open_rig("a.txt");
    g_autoptr(Rig) fresh = open_rig(NULL);
    g_autofree char *beside = rt_open_file_suggest_path(named->file);
    g_autofree char *listed = rt_open_file_suggest_path(fresh->file);
    g_assert_cmpstr(beside, ==, in_scratch("a (2).txt"));
    g_assert_cmpstr(listed, ==, in_scratch("maps/My map.txt"));
}

static void rename_in_scratch(const char *name, const char *new_name)
{
    g_assert_true(rt_file_make_folder_for(in_scratch(new_name)));
    g_assert_cmpint(g_rename(in_scratch(name), in_scratch(new_name)), ==, 0);
}

static void a_map_that_is_renamed_or_moved_is_followed_with_its_undo(void)
{
    static const char *const moves[][3] = {{"maps/a.txt", "maps/b.txt", "maps/b.txt"},
                                           {"maps/b.txt", "maps/Zoo/b.txt", "maps/Zoo/b.txt"},
                                           {"maps/Zoo", "maps/Farm", "maps/Farm/b.txt"}};
    g_assert_true(rt_file_write_text(in_scratch("maps/a.txt"), OLD, NULL));
    put("maps/a copy.txt", OLD);
    g_autoptr(Rig) rig = open_rig("maps/a.txt");
    int warnings = 0;
    g_signal_connect_swapped(rig->file, "changed-on-disk", G_CALLBACK(count_up), &warnings);
    lay(rig, 1, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        rename_in_scratch(moves[i][0], moves[i][1]);
        WAIT_FOR(g_str_has_suffix(rt_open_file_get_path(rig->file), moves[i][2]));
    }
    /* A save may come before the move has been reported. */
    rename_in_scratch("maps/Farm/b.txt", "maps/c.txt");
    finish(rig, rt_open_file_save(rig->file));
    assert_file("maps/c.txt", EDITED);
    g_assert_false(rt_file_is_taken(in_scratch("maps/Farm/b.txt")));
    g_assert_true(!warnings && rt_document_can_undo(rt_open_file_get_document(rig->file)));

    rename_in_scratch("maps/c.txt", "deleted/c.txt");
    WAIT_FOR(warnings);
    g_assert_true(g_str_has_suffix(rt_open_file_get_path(rig->file), "maps/c.txt"));
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(an_empty_map_is_never_saved);
    ADD_TEST(an_opened_map_is_saved_in_place);
    ADD_TEST(a_new_sheet_keeps_the_trace_it_replaces_once);
    ADD_TEST(a_change_on_disk_is_told_asked_about_and_kept);
    ADD_TEST(an_unreadable_file_is_written_only_when_told_to);
    ADD_TEST(save_as_goes_on_with_the_new_file);
    ADD_TEST(use_as_trace_stays_with_its_own_file);
    ADD_TEST(a_failed_save_leaves_the_work_and_its_draft);
    ADD_TEST(what_follows_a_save_is_not_taken_for_saved);
    ADD_TEST(recovered_work_keeps_what_the_file_holds_by_now);
    ADD_TEST(recovered_work_is_its_files_own_unless_it_was_a_new_sheet);
    ADD_TEST(a_replaced_map_is_not_kept_beside_its_twin);
    ADD_TEST(a_title_always_gives_a_map_that_the_gallery_lists);
    ADD_TEST(records_never_lose_their_shape_unasked);
    ADD_TEST(a_draft_outlives_a_recovery_that_cannot_write);
    ADD_TEST(a_map_is_left_only_when_its_changes_are_saved);
    ADD_TEST(save_as_suggests_a_free_name_that_the_gallery_lists);
    ADD_TEST(a_map_that_is_renamed_or_moved_is_followed_with_its_undo);
    return g_test_run();
}
