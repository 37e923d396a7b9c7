/* The editor's model: tools, selection, undo, joining, saving and recovery. */
#include "tests/harness/support.h"

#include "editor/model/cells/join.h"
#include "editor/model/cells/waypoints.h"
#include "editor/model/document/check.h"
#include "editor/model/document/flips.h"
#include "editor/model/document/map-saver.h"
#include "editor/model/document/recovery.h"
#include "editor/model/tools/editing.h"
#include "editor/model/tools/toolbox.h"
#include "model/map/map-file.h"

static char *snapshot(const RtEditing *editing)
{
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(editing->document);
    return pattern ? rt_map_format.print(pattern) : g_strdup("");
}

static void assert_cells(const RtEditing *editing, const char *picture)
{
    g_autoptr(RtPattern) pattern = pattern_from(picture);
    g_autofree char *expected = rt_map_format.print(pattern);
    g_autofree char *found = snapshot(editing);
    g_assert_cmpstr(found, ==, expected);
}

static RtEditing *editing_of(const char *picture)
{
    RtEditing *editing = rt_editing_new();
    g_autoptr(RtPattern) pattern = pattern_from(picture);
    rt_editing_set_document(editing, rt_document_new(pattern));
    return editing;
}

static void drag(RtEditing *editing, const RtTool *tool, RtCell from, RtCell to)
{
    rt_editing_set_tool(editing, tool);
    rt_editing_move(editing, from);
    rt_editing_press(editing, FALSE);
    rt_editing_move(editing, to);
    rt_editing_release(editing);
}

static RtCell random_cell(GRand *randomness)
{
    const int x = g_rand_int_range(randomness, -3, 52);
    return (RtCell){x, g_rand_int_range(randomness, -3, 36)};
}

static void edit_at_random(RtEditing *editing, GRand *randomness)
{
    const RtCell a = random_cell(randomness);
    const RtCell b = random_cell(randomness);
    const int choice = g_rand_int_range(randomness, 0, 20);
    g_autofree RtGrid *word = rt_lettering_write("F", RT_LETTERS_SMALL, NULL);
    if (choice < 10)
        drag(editing, rt_tools[choice], a, b);
    else if (choice < 12)
        rt_editing_transform(editing, (RtTransform)(ABS(a.x) % 3));
    else if (choice == 12)
        rt_editing_nudge(editing, (RtCell){a.x - b.x, a.y - b.y});
    else if (choice == 13)
        rt_editing_delete(editing);
    else if (choice == 14)
        rt_editing_paste(editing, word, a);
    else if (choice == 15)
        rt_editing_join(editing);
    else if (choice == 16)
        rt_editing_select_all(editing);
    else if (choice == 17)
        rt_editing_resize(editing, a.x, a.y);
    else
        drag(editing, &rt_tool_select, a, b);
}

static void any_edits_undo_and_redo(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(8);
    for (int round = 0; round < 80; round++) {
        g_autoptr(RtEditing) editing = round % 2 ? editing_of("##/S.") : rt_editing_new();
        g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
        rt_editing_set_mirror(editing, (RtMirror)(round / 2 % 4));
        rt_editing_set_text(editing, "Hi 5", RT_LETTERS_SMALL);
        g_ptr_array_add(states, snapshot(editing));
        for (int i = 0; i < 30; i++) {
            const guint64 revision = rt_document_get_revision(editing->document);
            edit_at_random(editing, randomness);
            if (rt_document_get_revision(editing->document) != revision)
                g_ptr_array_add(states, snapshot(editing));
        }
        for (guint i = states->len; i-- > 0; rt_editing_undo(editing)) {
            g_autofree char *state = snapshot(editing);
            g_assert_cmpstr(state, ==, states->pdata[i]);
            g_assert_cmpint(rt_document_is_modified(editing->document), ==, i > 0);
        }
        for (guint i = 0; i < states->len; i++, rt_editing_redo(editing)) {
            g_autofree char *state = snapshot(editing);
            g_assert_cmpstr(state, ==, states->pdata[i]);
        }
    }
}

static void every_shape_is_one_piece_and_fills_its_box(void)
{
    const RtTool *const shapes[] = {&rt_tool_pencil, &rt_tool_line, &rt_tool_rectangle,
                                    &rt_tool_ellipse};
    g_autoptr(RtEditing) editing = rt_editing_new();
    for (int i = 0; i < 4 * 48 * 32; i++) {
        const RtCell from = {i / 4 % 48, i / 4 / 48};
        const RtCell to = {i % 3 ? 0 : 47, i % 5 ? 0 : 31};
        drag(editing, shapes[i % 4], from, to);
        g_autofree RtGrid *sheet = rt_grid_crop(rt_document_get_grid(editing->document),
                                                rt_document_get_sheet(editing->document));
        const RtRect bounds = rt_grid_bounds(sheet);
        const RtRect box = rt_rect_spanning(from, to);
        g_assert_cmpmem(&bounds, sizeof bounds, &box, sizeof box);
        g_assert_cmpuint(rt_grid_count_pieces(sheet), ==, 1);
        rt_editing_undo(editing);
    }
}

static void a_word_makes_room_for_itself(void)
{
    g_autoptr(RtEditing) editing = rt_editing_new();
    g_autofree char *wide = g_strnfill(20, 'W');
    rt_editing_set_text(editing, wide, RT_LETTERS_SMALL);
    drag(editing, &rt_tool_text, (RtCell){40, 30}, (RtCell){47, 31});
    g_assert_cmpuint(rt_grid_count_pieces(rt_document_get_grid(editing->document)), ==, 1);
    g_assert_cmpint(rt_document_get_sheet(editing->document).width, ==, 20 * 9 - 2);
}

static guint cells_to_join(const RtGrid *grid)
{
    g_autofree RtGrid *joined = rt_grid_crop(grid, grid->rect);
    rt_join_pieces(joined);
    guint added = 0;
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        g_assert_cmpuint(joined->cells[i], >=, grid->cells[i]);
        added += joined->cells[i] != grid->cells[i];
    }
    g_assert_cmpuint(rt_grid_count_pieces(joined), ==, 1);
    return added;
}

static void joining_gives_one_piece_with_few_cells(void)
{
    static const struct {
        const char *picture;
        guint added;
    } cases[] = {{"###", 0},
                 {"#...#", 3},
                 {".#./#.#/.#.", 1},
                 {"#.../.#../..#./...#", 3},
                 {"#...#/...../..#..", 4}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtPattern) pattern = pattern_from(cases[i].picture);
        g_assert_cmpuint(cells_to_join(pattern->grid), ==, cases[i].added);
    }
    g_autoptr(GRand) randomness = g_rand_new_with_seed(9);
    for (int round = 0; round < 500; round++) {
        g_autofree RtGrid *grid = rt_grid_new((RtRect){3, 5, 1 + round % 40, 1 + round % 23});
        for (gsize i = 0; i < rt_rect_area(grid->rect); i++)
            grid->cells[i] = i == 0 || g_rand_int_range(randomness, 0, 2 + round % 30) == 0;
        cells_to_join(grid);
    }
}

static void a_drive_is_one_step_from_the_middle(void)
{
    g_autoptr(RtEditing) editing = rt_editing_new();
    rt_editing_drive(editing, RT_MOVE_UP);
    rt_editing_set_pen(editing, FALSE);
    while (rt_editing_drive(editing, RT_MOVE_LEFT)) {
    }
    rt_editing_set_pen(editing, TRUE);
    rt_editing_drive(editing, RT_MOVE_RIGHT);
    g_autofree char *driven = snapshot(editing);
    g_assert_cmpstr(driven, ==, "24 16\n0 15\n1 15\n24 15\n");
    rt_editing_undo(editing);
    g_assert_false(rt_document_get_count(editing->document) ||
                   rt_document_is_modified(editing->document));
}

static void the_nearest_cell_takes_over_the_start(void)
{
    g_autoptr(RtEditing) editing = editing_of("#..S#");
    drag(editing, &rt_tool_eraser, (RtCell){3, 0}, (RtCell){2, 0});
    assert_cells(editing, "#...S");
    drag(editing, &rt_tool_start, (RtCell){1, 0}, (RtCell){1, 0});
    assert_cells(editing, "S...#");
}

static void undo_in_mid_stroke_ends_the_stroke(void)
{
    g_autoptr(RtEditing) editing = editing_of("S");
    rt_editing_set_tool(editing, &rt_tool_line);
    rt_editing_press(editing, FALSE);
    rt_editing_move(editing, (RtCell){0, 3});
    rt_editing_move(editing, (RtCell){2, 0});
    assert_cells(editing, "S##");
    rt_editing_undo(editing);
    rt_editing_move(editing, (RtCell){5, 5});
    rt_editing_release(editing);
    assert_cells(editing, "S");
    rt_editing_redo(editing);
    assert_cells(editing, "S##");
}

static void a_selection_floats_turns_and_carries_the_start(void)
{
    g_autoptr(RtEditing) editing = editing_of("S#.#/#..#");
    drag(editing, &rt_tool_select, (RtCell){0, 0}, (RtCell){1, 1});
    g_autofree char *picture = rt_editing_copy(editing, FALSE);
    g_assert_cmpstr(picture, ==, "##\n#.\n");
    for (int i = 0; i < 5; i++)
        rt_editing_nudge(editing, (RtCell){1, 0});
    assert_cells(editing, "...#.S#/...#.#.");
    rt_editing_transform(editing, RT_TRANSFORM_CLOCKWISE);
    assert_cells(editing, "...#.#S/...#..#");
    rt_editing_transform(editing, RT_TRANSFORM_FLIP_DOWN);
    assert_cells(editing, "...#..#/...#.#S");
    rt_editing_transform(editing, RT_TRANSFORM_FLIP_ACROSS);
    drag(editing, &rt_tool_select, (RtCell){6, 1}, (RtCell){-9, 1});
    assert_cells(editing, "#..#/S#.#");
    rt_editing_delete(editing);
    assert_cells(editing, "...#/...S");
}

static void undo_takes_a_selection_back_one_move_at_a_time(void)
{
    static const char *const states[] = {"S.##/...#", "S..##/....#", "S...#/...##", "S..##/....#",
                                         "S..##/...#."};
    g_autoptr(RtEditing) editing = editing_of("S");
    g_autoptr(RtPattern) piece = pattern_from("##/.#");
    rt_editing_paste(editing, piece->grid, (RtCell){2, 0});
    rt_editing_nudge(editing, (RtCell){1, 0});
    rt_editing_transform(editing, RT_TRANSFORM_CLOCKWISE);
    rt_editing_transform(editing, RT_TRANSFORM_FLIP_DOWN);
    rt_editing_transform(editing, RT_TRANSFORM_FLIP_ACROSS);
    for (gsize i = G_N_ELEMENTS(states); i-- > 1; rt_editing_undo(editing))
        assert_cells(editing, states[i]);
    assert_cells(editing, states[0]);
    rt_editing_redo(editing);
    rt_editing_redo(editing);
    rt_editing_nudge(editing, (RtCell){-2, 0});
    assert_cells(editing, "S.#/.##");
    for (int i = 0; i < 4; i++) {
        g_assert_nonnull(editing->selection);
        rt_editing_undo(editing);
    }
    assert_cells(editing, "S");
    g_assert_null(editing->selection);
}

static void the_cursor_goes_back_and_on_with_a_drive(void)
{
    g_autoptr(RtEditing) editing = editing_of("S");
    rt_editing_drive(editing, RT_MOVE_RIGHT);
    rt_editing_release(editing);
    rt_editing_drive(editing, RT_MOVE_RIGHT);
    rt_editing_drive(editing, RT_MOVE_DOWN);
    rt_editing_undo(editing);
    g_assert_true(rt_cell_equal(editing->cursor, (RtCell){1, 0}));
    rt_editing_redo(editing);
    g_assert_true(rt_cell_equal(editing->cursor, (RtCell){2, 1}));
    rt_editing_undo(editing);
    rt_editing_drive(editing, RT_MOVE_DOWN);
    assert_cells(editing, "S#/.#");
}

static void a_cut_takes_the_start_along_and_a_copy_does_not(void)
{
    g_autoptr(RtEditing) editing = editing_of("##/.S");
    g_autoptr(RtPattern) pasted = pattern_from("##/.#");
    rt_editing_select_all(editing);
    g_free(rt_editing_copy(editing, TRUE));
    rt_editing_paste(editing, pasted->grid, (RtCell){0, 0});
    assert_cells(editing, "##/.S");
    rt_editing_paste(editing, pasted->grid, (RtCell){3, 0});
    assert_cells(editing, "##.##/.S..#");
    drag(editing, &rt_tool_select, (RtCell){0, 0}, (RtCell){1, 1});
    g_free(rt_editing_copy(editing, TRUE));
    rt_editing_paste(editing, pasted->grid, (RtCell){6, 0});
    assert_cells(editing, "...##.##/....#..S");
}

static void every_tool_that_draws_lines_is_mirrored_over_the_whole_sheet(void)
{
    for (const RtTool *const *tool = rt_tools; *tool; tool++) {
        for (RtMirror mirror = RT_MIRROR_ACROSS; (*tool)->draw && *tool != &rt_tool_start &&
                                                 *tool != &rt_tool_text && mirror <= RT_MIRROR_BOTH;
             mirror++) {
            g_autoptr(RtEditing) editing = rt_editing_new();
            rt_editing_set_mirror(editing, mirror);
            drag(editing, &rt_tool_rectangle, (RtCell){2, 3}, (RtCell){12, 13});
            const guint before = rt_document_get_count(editing->document);
            drag(editing, *tool, (RtCell){0, 0}, (RtCell){7, 9});
            rt_editing_drive(editing, RT_MOVE_UP);
            g_assert_cmpuint(ABS((int)rt_document_get_count(editing->document) - (int)before), >=,
                             *tool == &rt_tool_eraser ? 0 : 8);
            const RtGrid *grid = rt_document_get_grid(editing->document);
            for (int i = 0; i < 48 * 32; i++) {
                const RtCell at = {i % 48, i / 48};
                const RtCell image = {mirror & RT_MIRROR_ACROSS ? 47 - at.x : at.x,
                                      mirror == RT_MIRROR_DOWN ? 31 - at.y : at.y};
                g_assert_true(rt_grid_get(grid, at) == rt_grid_get(grid, image));
            }
        }
    }
}

static void text_is_not_mirrored_and_a_new_sheet_has_no_mirror(void)
{
    g_autoptr(RtEditing) editing = rt_editing_new();
    rt_editing_set_mirror(editing, RT_MIRROR_BOTH);
    rt_editing_set_text(editing, "F", RT_LETTERS_SMALL);
    drag(editing, &rt_tool_text, (RtCell){1, 1}, (RtCell){1, 1});
    const RtRect bounds = rt_grid_bounds(rt_document_get_grid(editing->document));
    g_assert_true(bounds.width == editing->word->rect.width &&
                  bounds.height == editing->word->rect.height);
    rt_editing_set_document(editing, rt_document_new(NULL));
    g_assert_cmpint(editing->mirror, ==, RT_MIRROR_NONE);
}

static void undoing_a_large_paste_gives_the_sheet_its_size_back(void)
{
    g_autoptr(RtEditing) editing = rt_editing_new();
    g_autofree RtGrid *wide = rt_grid_new((RtRect){0, 0, 200, 90});
    rt_grid_set(wide, (RtCell){150, 3}, 1);
    rt_editing_paste(editing, wide, (RtCell){0, 0});
    rt_editing_move(editing, (RtCell){199, 89});
    rt_editing_undo(editing);
    RtRect sheet = rt_document_get_sheet(editing->document);
    g_assert_true(sheet.width == 48 && sheet.height == 32 &&
                  rt_rect_contains(sheet, editing->cursor));
    rt_editing_redo(editing);
    sheet = rt_document_get_sheet(editing->document);
    g_assert_true(sheet.width == 200 && sheet.height == 90);
    rt_editing_resize(editing, 300, 90);
    rt_editing_undo(editing);
    g_assert_cmpint(rt_document_get_sheet(editing->document).width, ==, 300);
}

static void an_imported_picture_moves_with_its_cells_until_they_are_put_down(void)
{
    g_autoptr(RtEditing) editing = rt_editing_new();
    g_autoptr(RtPattern) pattern = pattern_from("####/#..#/");
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 6, 4);
    gdk_pixbuf_fill(picture, 0);
    rt_editing_import(editing, pattern, picture, (RtPicturePlace){-1, -1, 6, 4});
    rt_editing_nudge(editing, (RtCell){3, 0});
    rt_editing_set_tool(editing, &rt_tool_pencil);
    rt_editing_select_all(editing);
    rt_editing_nudge(editing, (RtCell){0, 5});
    const RtPicturePlace place = rt_editing_get_picture_place(editing);
    g_assert_true(editing->picture && (int)place.x == 22 - 1 + 3 && (int)place.y == 15 - 1);
    rt_editing_set_document(editing, rt_document_new_centred(pattern));
    g_assert_null(editing->picture);
    g_assert_true(rt_cell_equal(editing->cursor, (RtCell){22, 15}));
}

static void an_even_drag_is_straight_or_square_and_tells_its_size(void)
{
    static const struct {
        const RtTool *tool;
        RtCell to;
        RtRect drawn;
    } cases[] = {
        {&rt_tool_line, {15, 7}, {5, 5, 11, 1}},       {&rt_tool_line, {4, 12}, {5, 5, 1, 8}},
        {&rt_tool_line, {9, 8}, {5, 5, 5, 5}},         {&rt_tool_pencil, {15, 7}, {5, 5, 11, 1}},
        {&rt_tool_rectangle, {15, 7}, {5, 5, 11, 11}}, {&rt_tool_ellipse, {20, 1}, {5, 0, 6, 6}}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtEditing) editing = rt_editing_new();
        rt_editing_set_tool(editing, cases[i].tool);
        rt_editing_move(editing, (RtCell){5, 5});
        rt_editing_press(editing, FALSE);
        rt_editing_move_evenly(editing, (RtCell){2, 9});
        rt_editing_move_evenly(editing, cases[i].to);
        const RtRect drawn = rt_grid_bounds(rt_document_get_grid(editing->document));
        const RtRect span = cases[i].tool == &rt_tool_pencil ? drawn : rt_editing_get_span(editing);
        g_assert_cmpmem(&drawn, sizeof drawn, &cases[i].drawn, sizeof drawn);
        g_assert_cmpmem(&span, sizeof span, &drawn, sizeof drawn);
    }
}

static void waypoints_show_each_choice_and_the_end(void)
{
    g_autoptr(RtPattern) fork = pattern_from("###########/.....#...../.....#...../.....#...../");
    g_autoptr(GArray) found = rt_waypoints_new(fork->grid, fork->start, "RRRRRDDDUUURRRRR", 6);
    static const RtCell expected[] = {{2, 0}, {5, 2}, {7, 0}, {10, 0}};
    g_assert_cmpmem(found->data, found->len * sizeof(RtCell), expected, sizeof expected);
}

static void fill_stops_at_cells(void)
{
    g_autoptr(RtEditing) editing = editing_of("####/#..#/####");
    drag(editing, &rt_tool_fill, (RtCell){1, 1}, (RtCell){1, 1});
    assert_cells(editing, "####/####/####");
}

static void saving_keeps_what_it_replaces(void)
{
    g_autoptr(RtPattern) pattern = pattern_from("##");
    const char *kept = NULL;
    for (int i = 0; i < 2; i++) {
        put("map", "5 5\n");
        g_bytes_unref(rt_map_save(in_scratch("map"), pattern, scratch(), NULL, NULL));
        g_assert_cmpuint(count_files(".txt", &kept), ==, 1);
        assert_file(kept, "5 5\n");
    }
    put("map", "5 5 # mine\n");
    g_bytes_unref(rt_map_save(in_scratch("map"), pattern, NULL, NULL, NULL));
    g_assert_cmpuint(count_files(".bak", &kept), ==, 1);
    assert_file(kept, "5 5 # mine\n");
    assert_file("map", "0 0\n1 0\n");
}

static void only_a_dead_editors_draft_is_offered(void)
{
    RtQueue *queue = rt_queue_new();
    g_autoptr(RtEditing) editing = editing_of("S");
    rt_editing_drive(editing, RT_MOVE_RIGHT);
    RtRecovery *alive = rt_recovery_new(queue, scratch());
    rt_recovery_keep(alive, editing->document, "/maps/a.txt", NULL);
    rt_queue_drain(queue);
    g_assert_null(adopt_draft(queue));
    rt_recovery_free(alive);

    RtRecovery *found = adopt_draft(queue);
    g_assert_cmpuint(rt_recovery_get_draft(found)->pattern->count, ==, 2);
    g_assert_cmpstr(rt_recovery_get_draft(found)->path, ==, "/maps/a.txt");
    rt_recovery_discard(found);
    rt_recovery_free(found);
    rt_queue_drain(queue);
    g_assert_null(adopt_draft(queue));
    rt_queue_free(queue);
}

static void toggle(gpointer grid, guint32 index)
{
    ((RtGrid *)grid)->cells[index] ^= 1;
}

static void no_undo_step_is_larger_than_a_bitmap(void)
{
    static const guint counts[] = {0, 1, 8191, 8192, 8193, 262144};
    for (gsize c = 0; c < G_N_ELEMENTS(counts); c++) {
        g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, RT_MAP_SIDE});
        g_autofree guint32 *indices = g_new(guint32, counts[c] + 1);
        for (guint i = 0; i < counts[c]; i++)
            toggle(grid, indices[i] = i * 37 % 262144);
        g_autofree RtFlips *flips = rt_flips_new(indices, counts[c]);
        g_assert_cmpuint(rt_flips_size(flips), <=, MIN(4 * counts[c], 32768) + 4);
        rt_flips_each(flips, toggle, grid);
        g_assert_cmpuint(rt_rect_area(rt_grid_bounds(grid)), ==, 0);
    }
}

static void the_check_waits_for_the_end_of_a_stroke(void)
{
    g_autoptr(RtEditing) editing = rt_editing_new();
    g_autoptr(RtCheck) check = rt_check_new(still_clock);
    rt_check_set_document(check, editing->document);
    g_assert_cmpint(check->state, ==, RT_CHECK_EMPTY);
    rt_editing_set_tool(editing, rt_tool_find("pencil"));
    for (guint pieces = 1; pieces <= 2; pieces++) {
        rt_editing_move(editing, (RtCell){2, 2 * (int)pieces});
        rt_editing_press(editing, FALSE);
        rt_editing_move(editing, (RtCell){5, 2 * (int)pieces});
        let_pass(1000);
        g_assert_true(check->state == RT_CHECK_WAITING && !check->pattern && !check->par);
        rt_editing_release(editing);
        let_pass(119);
        g_assert_true(check->state == RT_CHECK_WORKING && !check->pattern);
        let_pass(1);
        WAIT_FOR(check->state == RT_CHECK_DONE);
        g_assert_cmpuint(check->par->pieces, ==, pieces);
        g_assert_cmpstr(check->par->route, ==, pieces == 1 ? "RRR" : NULL);
        g_assert_cmpint(check->strays != NULL, ==, pieces == 2);
    }
    rt_document_mark_saved(editing->document, rt_document_get_revision(editing->document));
    g_assert_cmpint(check->state, ==, RT_CHECK_DONE);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(any_edits_undo_and_redo);
    ADD_TEST(every_shape_is_one_piece_and_fills_its_box);
    ADD_TEST(a_word_makes_room_for_itself);
    ADD_TEST(joining_gives_one_piece_with_few_cells);
    ADD_TEST(a_drive_is_one_step_from_the_middle);
    ADD_TEST(the_nearest_cell_takes_over_the_start);
    ADD_TEST(undo_in_mid_stroke_ends_the_stroke);
    ADD_TEST(a_selection_floats_turns_and_carries_the_start);
    ADD_TEST(undo_takes_a_selection_back_one_move_at_a_time);
    ADD_TEST(the_cursor_goes_back_and_on_with_a_drive);
    ADD_TEST(a_cut_takes_the_start_along_and_a_copy_does_not);
    ADD_TEST(every_tool_that_draws_lines_is_mirrored_over_the_whole_sheet);
    ADD_TEST(text_is_not_mirrored_and_a_new_sheet_has_no_mirror);
    ADD_TEST(undoing_a_large_paste_gives_the_sheet_its_size_back);
    ADD_TEST(an_imported_picture_moves_with_its_cells_until_they_are_put_down);
    ADD_TEST(an_even_drag_is_straight_or_square_and_tells_its_size);
    ADD_TEST(waypoints_show_each_choice_and_the_end);
    ADD_TEST(fill_stops_at_cells);
    ADD_TEST(saving_keeps_what_it_replaces);
    ADD_TEST(only_a_dead_editors_draft_is_offered);
    ADD_TEST(no_undo_step_is_larger_than_a_bitmap);
    ADD_TEST(the_check_waits_for_the_end_of_a_stroke);
    return g_test_run();
}
