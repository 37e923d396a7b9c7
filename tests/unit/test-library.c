/* The user's own maps, on a real data folder. */
#include "tests/harness/support.h"

#include "model/catalogue/catalogue.h"
#include "model/io/file.h"
#include "model/players/profiles.h"
#include "model/players/star-table.h"

#include <dirent.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

static int listings;
static int listings_on_main_thread;

/* Stands in for the C library's, for GLib too, and counts how often the maps are listed. */
DIR *opendir(const char *name)
{
    if (strstr(name, "/maps")) {
        g_atomic_int_inc(&listings);
        g_atomic_int_add(&listings_on_main_thread, syscall(SYS_gettid) == getpid());
    }
    const int fd = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return fd < 0 ? NULL : fdopendir(fd);
}

typedef struct {
    RtStore *store;
    RtSketchGame *game;
    RtLibrary *library;
    GString *told;
} Rig;

static void close_rig(Rig *rig)
{
    g_object_unref(rig->game);
    rt_store_free(rig->store);
    g_string_free(rig->told, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

static gboolean note_report(GString *told, const RtLibraryReport *report)
{
    if (report->error)
        g_string_assign(told, report->error->message);
    else
        g_string_printf(told, "%u+%u %s|%s", report->added_maps.added, report->added_maps.known,
                        report->added_maps.first ? report->added_maps.first : "",
                        report->reading.notes ? report->reading.notes : "");
    return TRUE;
}

static Rig open_rig(void)
{
    Rig rig = {.store = rt_store_new(scratch()), .told = g_string_new(NULL)};
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(rig.store);
    rig.game = rt_sketch_game_new(current, still_clock, still_clock);
    rig.library = rt_sketch_game_get_library(rig.game);
    g_signal_connect_swapped(rig.library, "reported", G_CALLBACK(note_report), rig.told);
    return rig;
}

static const char *told(const Rig *rig)
{
    drain(rig->store);
    return rig->told->str;
}

static void put_deep(const char *name, const char *text)
{
    g_assert_true(rt_file_write_text(in_scratch(name), text, NULL));
}

static const char *add(const Rig *rig, const char *name, const char *other)
{
    rt_library_add(rig->library,
                   (const char *[]){in_scratch(name), other ? in_scratch(other) : NULL, NULL},
                   RT_ADD_MISSING);
    return told(rig);
}

static void assert_found(const char *words, const char *expected)
{
    g_autoptr(GPtrArray) sections = rt_catalogue_list(scratch(), RT_NO_DAY);
    g_autoptr(GPtrArray) found = rt_catalogue_search(sections, words);
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(found);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const RtMapEntry *entry = entries->pdata[i];
        if (*words || entry->kind == RT_MAP_OWN)
            g_string_append_printf(text, "%s;", entry->name);
    }
    g_string_replace(text, "maps/", "", 0);
    g_string_replace(text, ".txt", "", 0);
    g_assert_cmpstr(text->str, ==, expected);
}

static void the_catalogue_lists_collections_in_order_and_is_searched(void)
{
    static const char *const files[] = {
        "10.txt",        "2.txt",          "Zoë.TXT",           "c.bak",     ".hidden.txt",
        "Year 10/a.txt", "Year 9/Cat.txt", "Year 9/deep/b.txt", ".git/a.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *name = g_strconcat("maps/", files[i], NULL);
        put_deep(name, "##\n");
    }
    assert_found("", "2;10;Zoë.TXT;Year 9/Cat;Year 10/a;");
    assert_found("ZOE", "Zoë.TXT;");
    assert_found("cat", "bundled:cat;Year 9/Cat;");
    assert_found(" 9  year", "Year 9/Cat;");
}

static void a_collection_goes_out_as_a_pack_and_comes_in_once(void)
{
    put_deep("Class/10 c.txt", "####\n");
    put_deep("Class/2 b.txt", "7 7\n6 7\n");
    put_deep("Class/readme.txt", "Dear class\n");
    g_auto(Rig) rig = open_rig();
    g_assert_true(
        g_str_has_prefix(add(&rig, "Class", NULL), "2+0 maps/Class/2 b.txt|Left out readme.txt: "));
    rt_library_export(rig.library, "maps/Class", in_scratch("sent"));
    g_assert_cmpstr(told(&rig), ==, "2+0 |");
    g_assert_cmpstr(add(&rig, "sent.rtpack", NULL), ==, "0+2 maps/Class/2 b.txt|");

    put_deep("maps/Class/2 b.txt", "#####\n");
    g_assert_cmpint(g_rename(in_scratch("sent.rtpack"), in_scratch("mailed.txt")), ==, 0);
    g_assert_cmpstr(add(&rig, "mailed.txt", NULL), ==, "1+1 maps/Class/2 b (2).txt|");
    g_assert_cmpstr(add(&rig, "mailed.txt", NULL), ==, "0+2 maps/Class/2 b (2).txt|");
    assert_file("maps/Class/2 b.txt", "#####\n");
    assert_file("maps/Class/2 b (2).txt", "7 7\n6 7\n");
}

static void put_pack(const char *name, const char *title, const char *const *titles)
{
    g_autoptr(RtPack) pack = rt_pack_new(title);
    g_autoptr(RtPattern) pattern = pattern_from("###/");
    for (; *titles; titles++)
        rt_pack_add(pack, *titles, pattern);
    g_autofree char *text = rt_pack_format.print(pack);
    put(name, text);
}

static const char *open_map_name(const Rig *rig)
{
    return rt_open_map_get_entry(rt_sketch_game_get_map(rig->game))->name;
}

static void a_pack_keeps_its_order_for_next_map(void)
{
    put_pack("zoo.rtpack", "Zoo", (const char *[]){"Zebra", "Ant", "Ant", NULL});
    g_auto(Rig) rig = open_rig();
    g_assert_cmpstr(add(&rig, "zoo.rtpack", NULL), ==, "3+0 maps/Zoo/Zebra.txt|");
    assert_found("", "Zoo/Zebra;Zoo/Ant;Zoo/Ant (2);");
    g_autoptr(RtMapEntry) first =
        rt_map_entry_new_for_path(scratch(), in_scratch("maps/Zoo/Zebra.txt"));
    /* The second Next Map finds the index ready, and the first has to wait for it. */
    listings_on_main_thread = 0;
    rt_sketch_game_play(rig.game, first);
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    WAIT_FOR(g_str_equal(open_map_name(&rig), "maps/Zoo/Ant.txt"));
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    g_assert_cmpstr(open_map_name(&rig), ==, "maps/Zoo/Ant (2).txt");
    g_assert_cmpint(listings_on_main_thread, ==, 0);
}

static void a_map_is_not_added_or_kept_again_under_another_title(void)
{
    put_deep("maps/Zoo/Zebra.txt", "###\n");
    put_pack("zoo.rtpack", "Zoo", (const char *[]){"3 Zebra", NULL});
    g_auto(Rig) rig = open_rig();
    g_assert_cmpstr(add(&rig, "zoo.rtpack", NULL), ==, "0+1 maps/Zoo/Zebra.txt|");
    g_autoptr(RtMapEntry) entry = rt_map_entry_new("/elsewhere/a.txt", NULL);
    g_autoptr(RtPattern) pattern = pattern_from(".###/");
    rt_library_keep(rig.library, entry, pattern);
    g_assert_cmpstr(told(&rig), ==, "0+1 maps/Zoo/Zebra.txt|");
}

static void a_refusal_or_a_failed_write_adds_nothing(void)
{
    put_pack("a.rtpack", "A", (const char *[]){"1", "2", NULL});
    put_pack("b.rtpack", "B", (const char *[]){"1", NULL});
    put("far.txt", "0 512\n1 512\n");
    put_deep("maps/B", "a file where the collection would go");
    put_deep("empty/x.png", "");
    g_auto(Rig) rig = open_rig();
    g_assert_true(g_str_has_prefix(add(&rig, "a.rtpack", "far.txt"), "far.txt: line 1"));
    g_assert_cmpstr(add(&rig, "a.rtpack", "empty"), ==, "empty: there are no maps in this folder");
    g_assert_cmpstr(add(&rig, "a.rtpack", "b.rtpack"), ==, "1.txt: Not a directory");
    const char *left = NULL;
    g_assert_cmpuint(count_files_in("maps", "", &left), ==, 1);
    g_assert_cmpstr(left, ==, "maps/B");
}

static void records_and_continue_follow_a_rename_and_a_move(void)
{
    put_deep("maps/a.txt", "###\n");
    put_deep("maps/b.txt", "####\n");
    g_auto(Rig) rig = open_rig();
    g_autoptr(RtMapEntry) entry = rt_map_entry_new("maps/a.txt", NULL);
    rt_sketch_game_play(rig.game, entry);
    drive_steadily(rt_sketch_game_get_driver(rig.game), RT_SPEED_CLASSIC, "RR");
    static const char *const refused[] = {"b", "../x", ".a", ""};
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(rt_library_rename(rig.library, "maps/a.txt", refused[i], NULL));
    g_assert_false(rt_library_move(rig.library, "maps/a.txt", "..", NULL));
    g_assert_true(rt_library_rename(rig.library, "maps/a.txt", "5 Mr. Cat", NULL));
    g_assert_cmpstr(told(&rig), ==, "0+0 maps/5 Mr. Cat.txt|");
    g_assert_true(rt_library_move(rig.library, "maps/5 Mr. Cat.txt", "Pets", NULL));
    told(&rig);
    g_assert_true(rt_library_rename(rig.library, "maps/Pets", "Zoo", NULL));
    told(&rig);
    RtOpenMap *map = rt_sketch_game_get_map(rig.game);
    g_assert_cmpstr(rt_open_map_get_entry(map)->title, ==, "5 Mr. Cat");
    g_assert_cmpstr(rt_open_map_get_entry(map)->name, ==, "maps/Zoo/5 Mr. Cat.txt");
    g_assert_cmpstr(rt_profiles_get(rig.store, "Peter")->last_map, ==, "maps/Zoo/5 Mr. Cat.txt");
    g_assert_cmpuint(rt_open_map_get_awards(map, "Peter").stars, >=, 2);
    g_assert_true(rt_library_move(rig.library, "maps/Zoo/5 Mr. Cat.txt", NULL, NULL));
    told(&rig);
    g_assert_false(rt_file_is_taken(in_scratch("maps/Zoo")));
}

static void deleting_loses_nothing_and_is_undone_in_turn(void)
{
    put_deep("maps/a.txt", "# mine\n0 0\n1 0\n");
    put_deep("maps/Zoo/a.txt", "###\n");
    put_deep("maps/Farm/b.txt", "####\n");
    g_auto(Rig) rig = open_rig();
    rt_library_delete(rig.library, "maps/a.txt");
    rt_library_delete(rig.library, "maps/Zoo/a.txt");
    rt_library_delete(rig.library, "maps/Farm");
    told(&rig);
    assert_found("", "");
    assert_file("deleted/a (2).txt", "###\n");
    put_deep("maps/a.txt", "#####\n");
    while (rt_library_can_undo(rig.library))
        rt_library_undo(rig.library);
    told(&rig);
    assert_found("", "a;a (2);Farm/b;Zoo/a;");
    assert_file("maps/a (2).txt", "# mine\n0 0\n1 0\n");
}

static void any_map_is_kept_once_and_duplicated_at_will(void)
{
    g_auto(Rig) rig = open_rig();
    g_autoptr(RtMapEntry) random = rt_map_entry_new_random(RT_LEVEL_EASY, 7);
    g_autoptr(RtPattern) pattern = rt_map_entry_load(random, NULL, NULL, NULL);
    g_assert_false(rt_library_has(rig.library, random));
    rt_library_keep(rig.library, random, pattern);
    rt_library_keep(rig.library, random, pattern);
    g_assert_cmpstr(told(&rig), ==, "0+1 maps/Easy Map 7.txt|");
    g_assert_true(rt_library_has(rig.library, random));
    put_deep("maps/Zoo/a.txt", "###\n");
    static const char *const names[] = {"bundled:cat", "bundled:cat", "maps/Zoo/a.txt",
                                        "trace.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(RtMapEntry) entry = rt_map_entry_new(names[i], NULL);
        rt_library_duplicate(rig.library, entry);
    }
    told(&rig);
    assert_found("", "Cat;Cat (2);Easy Map 7;Home Map;Zoo/a;Zoo/a (2);");
}

static gboolean index_is_right(RtMapIndex *index)
{
    g_autoptr(GPtrArray) listed = rt_catalogue_list(scratch(), RT_NO_DAY);
    return rt_catalogue_equal(rt_map_index_get_sections(index), listed);
}

static void the_index_follows_what_other_programs_do(void)
{
    static const char *const names[] = {"a.txt", "B.txt", "b.TXT", "10.txt", "9.txt", "c.bak"};
    static const char *const folders[] = {"maps", "maps/Zoo", "maps/ant", "maps/9", "maps/.git"};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_autoptr(RtMapIndex) index = rt_map_index_new(scratch());
    rt_map_index_start(index);
    for (int step = 1; step <= 80; step++) {
        const char *folder = folders[g_rand_int_range(chance, 0, G_N_ELEMENTS(folders))];
        const char *other = folders[g_rand_int_range(chance, 1, G_N_ELEMENTS(folders))];
        g_autofree char *name =
            g_build_filename(folder, names[g_rand_int_range(chance, 0, G_N_ELEMENTS(names))], NULL);
        const int kind = g_rand_int_range(chance, 0, 6);
        if (kind < 3)
            put_deep(name, "##\n");
        else if (kind < 5)
            (void)g_unlink(in_scratch(name));
        else
            (void)g_rename(in_scratch(folder), in_scratch(other));
        if (step == 60)
            g_assert_cmpint(g_rename(in_scratch("maps"), in_scratch("old")), ==, 0);
        if (step % 8 == 0)
            WAIT_FOR(index_is_right(index));
    }
}

static guint count_stars(const Rig *rig, RtStarTable *stars)
{
    RtMapIndex *index = rt_library_get_index(rig->library);
    WAIT_FOR(rt_map_index_is_current(index));
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(rt_map_index_get_sections(index));
    WAIT_FOR(rt_star_table_is_current(stars));
    return rt_star_table_count(stars, entries, "Peter");
}

static const RtSection *last_section(RtMapIndex *index)
{
    const GPtrArray *sections = rt_map_index_get_sections(index);
    return sections->pdata[sections->len - 1];
}

static void renaming_and_deleting_look_at_no_other_map(void)
{
    put("trace.txt", "###\n");
    put_deep("maps/a.txt", "###\n");
    put_deep("maps/b.txt", "####\n");
    put_deep("maps/Zoo/c.txt", "###\n");
    g_auto(Rig) rig = open_rig();
    RtMapIndex *index = rt_library_get_index(rig.library);
    rt_result_free(enter_run(rig.store, "Peter", RT_SPEED_CLASSIC, "RR"));
    g_autoptr(RtStarTable) stars = rt_star_table_new(rig.store, index);
    rt_star_table_start(stars);
    g_assert_cmpuint(count_stars(&rig, stars), ==, 6);

    /* A section that is not read again stays the same object. */
    const RtSection *zoo = last_section(index);
    g_atomic_int_set(&listings, 0);
    g_assert_true(rt_library_rename(rig.library, "maps/a.txt", "z", NULL));
    told(&rig);
    g_assert_cmpuint(count_stars(&rig, stars), ==, 6);
    rt_library_delete(rig.library, "maps/z.txt");
    told(&rig);
    g_assert_cmpuint(count_stars(&rig, stars), ==, 3);
    g_assert_true(last_section(index) == zoo);
    g_assert_cmpint(g_atomic_int_get(&listings), ==, 0);
    g_assert_true(index_is_right(index));
}

static void titles_are_shown_without_direction_marks(void)
{
    put_deep("maps/\u200fZoo\u2067/\u202eCat\u05d0.txt", "##\n");
    g_autoptr(GPtrArray) sections = rt_catalogue_list(scratch(), RT_NO_DAY);
    const RtSection *zoo = sections->pdata[sections->len - 1];
    const RtMapEntry *cat = zoo->entries->pdata[0];
    g_assert_cmpstr(zoo->title, ==, "Zoo");
    g_assert_cmpstr(cat->label, ==, "Cat\u05d0");
    g_assert_cmpstr(cat->plain_title, ==, "\u202eCat\u05d0");
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(the_catalogue_lists_collections_in_order_and_is_searched);
    ADD_TEST(a_collection_goes_out_as_a_pack_and_comes_in_once);
    ADD_TEST(a_pack_keeps_its_order_for_next_map);
    ADD_TEST(a_map_is_not_added_or_kept_again_under_another_title);
    ADD_TEST(a_refusal_or_a_failed_write_adds_nothing);
    ADD_TEST(records_and_continue_follow_a_rename_and_a_move);
    ADD_TEST(deleting_loses_nothing_and_is_undone_in_turn);
    ADD_TEST(any_map_is_kept_once_and_duplicated_at_will);
    ADD_TEST(the_index_follows_what_other_programs_do);
    ADD_TEST(renaming_and_deleting_look_at_no_other_map);
    ADD_TEST(titles_are_shown_without_direction_marks);
    return g_test_run();
}
