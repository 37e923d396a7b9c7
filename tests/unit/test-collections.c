/* The order of a collection, updating one from a pack, and folders and packs as people send them.
 */
#include "tests/harness/support.h"

#include "model/io/file.h"
#include "model/map/map-listing.h"
#include "model/map/map-order.h"
#include "model/map/packing.h"
#include "model/sketch/library.h"

/* Each word is a title, a colon, and the length of a map that is one row. */
static GPtrArray *trip(const char *maps)
{
    g_auto(GStrv) words = g_strsplit(maps, " ", -1);
    GPtrArray *packs = g_ptr_array_new_with_free_func((GDestroyNotify)rt_pack_free);
    g_ptr_array_add(packs, rt_pack_new("Trip"));
    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, ":", 2);
        g_autofree char *row = g_strnfill((gsize)(*parts[1] - '0'), '#');
        g_autofree char *picture = g_strconcat(row, "/", NULL);
        g_autoptr(RtPattern) pattern = pattern_from(picture);
        rt_pack_add(packs->pdata[0], parts[0], pattern);
    }
    return packs;
}

static void assert_holds(const char *folder, const char *expected)
{
    g_autoptr(GPtrArray) packs =
        rt_packing_gather((const char *[]){in_scratch(folder), NULL}, &(RtReadReport){0}, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    const GArray *maps = packs ? ((RtPack *)packs->pdata[0])->maps : NULL;
    for (guint i = 0; maps && i < maps->len; i++)
        g_string_append_printf(text, "%s%s:%u", i ? " " : "",
                               g_array_index(maps, RtPackedMap, i).title,
                               g_array_index(maps, RtPackedMap, i).pattern->count);
    g_assert_cmpstr(text->str, ==, expected);
}

static void add(const char *maps, RtAddMode mode, const char *added_known_deleted)
{
    g_autoptr(GPtrArray) packs = trip(maps);
    g_auto(RtAddedMaps) added = {0};
    g_assert_true(rt_collection_add(scratch(), packs, mode, &added, NULL));
    g_autofree char *counts = g_strdup_printf("%u %u %u", added.added, added.known, added.deleted);
    g_assert_cmpstr(counts, ==, added_known_deleted);
}

/* Returns how many maps an update would delete, or -1 if there is nothing to ask. */
static int compare(const char *maps)
{
    g_autoptr(GPtrArray) packs = trip(maps);
    RtAddedMaps outlook = {0};
    return rt_collection_find_differing(scratch(), packs, &outlook) ? (int)outlook.deleted : -1;
}

static void put_deep(const char *name, const char *text)
{
    g_assert_true(rt_file_write_text(in_scratch(name), text, NULL));
}

#define FIRST "Start:3 Middle:4 End:5"
#define SECOND "Start:3 Bridge:7 Middle:4 End:6"

static void a_corrected_pack_updates_its_collection(void)
{
    g_assert_cmpint(compare(FIRST), ==, -1);
    add(FIRST, RT_ADD_ASK, "3 0 0");
    assert_holds("maps/Trip", FIRST);
    g_assert_cmpint(compare(FIRST), ==, -1);
    g_assert_cmpint(compare("Middle:4 Start:3 End:5"), ==, 0);
    g_assert_cmpint(compare(SECOND), ==, 1);
    add(SECOND, RT_ADD_UPDATE, "2 2 1");
    assert_holds("maps/Trip", SECOND);
    assert_holds("deleted", "End:5");
    add(SECOND, RT_ADD_UPDATE, "0 4 0");
    add("End:3 Twin:4 Twin:4 Start:6", RT_ADD_UPDATE, "2 2 2");
    assert_holds("maps/Trip", "End:3 Twin:4 Twin (2):4 Start:6");
    g_assert_cmpint(compare("Twin:4"), ==, 3);
    add("Other:2", RT_ADD_UPDATE, "1 0 4");
    assert_holds("maps/Trip", "Other:2");
}

static void otherwise_nothing_is_replaced(void)
{
    add(FIRST, RT_ADD_MISSING, "3 0 0");
    add(SECOND, RT_ADD_BESIDE, "4 0 0");
    assert_holds("maps/Trip (2)", SECOND);
    g_assert_cmpint(compare(SECOND), ==, -1);
    add(SECOND, RT_ADD_ASK, "0 4 0");
    add(SECOND, RT_ADD_MISSING, "2 2 0");
    assert_holds("maps/Trip", FIRST " Bridge:7 End (2):6");
    assert_holds("deleted", "");
}

static void a_pack_that_an_earlier_release_numbered_is_still_there(void)
{
    put_deep("maps/Trip/1 Start.txt", "###\n");
    put_deep("maps/Trip/2 Middle.txt", "####\n");
    put_deep("maps/Trip/3 End.txt", "#####\n");
    g_assert_cmpint(compare(FIRST), ==, -1);
    add(FIRST, RT_ADD_MISSING, "0 3 0");
    assert_holds("maps/Trip", "1 Start:3 2 Middle:4 3 End:5");
    add(SECOND, RT_ADD_UPDATE, "2 2 1");
    assert_holds("maps/Trip", SECOND);
    assert_file("maps/Trip/Start.txt", "###\n");
}

static void assert_listed(RtStore *store, RtLibrary *library, const char *expected)
{
    RtMapIndex *index = rt_library_get_index(library);
    drain(store);
    WAIT_FOR(rt_map_index_is_current(index));
    const GPtrArray *sections = rt_map_index_get_sections(index);
    const GPtrArray *entries = ((RtSection *)sections->pdata[sections->len - 1])->entries;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(text, "%s;", ((RtMapEntry *)entries->pdata[i])->title);
    g_assert_cmpstr(text->str, ==, expected);
}

static void a_map_keeps_its_place_until_it_is_moved(void)
{
    add("A:2 B:3 C:4", RT_ADD_MISSING, "3 0 0");
    g_assert_false(rt_map_order_exists(in_scratch("maps/Trip")));
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtLibrary) library = rt_library_new(store);
    rt_library_reorder(library, "maps/Trip/C.txt", "maps/Trip/A.txt", 0);
    assert_listed(store, library, "C;A;B;");
    for (int press = 0; press < 3; press++)
        rt_library_reorder(library, "maps/Trip/A.txt", "maps/Trip/A.txt", 1);
    assert_listed(store, library, "C;B;A;");
    g_assert_true(rt_library_rename(library, "maps/Trip/C.txt", "Z; z", NULL));
    assert_listed(store, library, "Z; z;B;A;");
    rt_library_delete(library, "maps/Trip/B.txt");
    assert_listed(store, library, "Z; z;A;");
    rt_library_undo(library);
    put_deep("maps/1.txt", "#####\n");
    g_assert_true(rt_library_move(library, "maps/1.txt", "Trip", NULL));
    assert_listed(store, library, "Z; z;B;A;1;");
    assert_holds("maps/Trip", "Z; z:4 B:3 A:2 1:5");
    for (const char *const *name = (const char *[]){"Z; z.txt", "A.txt", "B.txt", "1.txt", NULL};
         *name; name++) {
        g_autofree char *map = g_strconcat("maps/Trip/", *name, NULL);
        rt_library_delete(library, map);
    }
    drain(store);
    g_assert_false(rt_file_is_taken(in_scratch("maps/Trip")));
}

static void the_sample_order_is_read_and_a_damaged_one_gives_natural_order(void)
{
    g_autofree char *text = read_sample("sent", "1.order");
    g_autofree char *again = reread(&rt_order_format, text, -1);
    g_assert_cmpstr(again, ==, text);
    add(FIRST, RT_ADD_MISSING, "3 0 0");
    assert_file("maps/Trip/.order", text);
    put("maps/Trip/.order", "Start\nMiddle\n");
    assert_holds("maps/Trip", "End:5 Middle:4 Start:3");
    put("maps/Trip/.order", "[Roll & Trace]\nversion=2\n");
    g_assert_cmpuint(
        rt_maps_folder_reorder(scratch(), "maps/Trip/End.txt", "maps/Trip/End.txt", 1, NULL), ==,
        0);
    assert_file("maps/Trip/.order", "[Roll & Trace]\nversion=2\n");
}

static void a_readme_is_left_out_and_a_wrapping_folder_looked_into(void)
{
    put_deep("sent/README.txt", "My maps\n=======\n\nHave fun!\n\nThe rules\n=========\n");
    put_deep("sent/__MACOSX/Trip/._Hook.txt", "x");
    put_deep("sent/Trip/notes.txt", "Have fun!\n\n-----\n\nFrom me\n");
    put_deep("sent/Trip/Hook.txt", "A hook\n#..\n###\n");
    put_deep("sent/Trip/Line.txt", "###\n");
    g_auto(RtReadReport) reading = {0};
    g_autoptr(GPtrArray) packs =
        rt_packing_gather((const char *[]){in_scratch("sent"), NULL}, &reading, NULL);
    const RtPack *pack = packs->pdata[0];
    g_assert_true(g_str_equal(pack->title, "Trip") && pack->maps->len == 2);
    g_assert_nonnull(strstr(reading.notes, "Left out README.txt: this looks like a text"));
    g_assert_nonnull(strstr(reading.notes, "Left out notes.txt: this looks like a text"));
    g_autoptr(GPtrArray) alone = rt_packing_gather(
        (const char *[]){in_scratch("sent/Trip/notes.txt"), NULL}, &reading, NULL);
    g_assert_cmpuint(
        g_array_index(((RtPack *)alone->pdata[0])->maps, RtPackedMap, 0).pattern->count, ==, 5);
}

static void a_pack_in_a_mail_is_called_that(void)
{
    g_autofree char *pack = read_sample("sent", "1.rtpack");
    for (int around = 1; around <= 3; around++) {
        g_autofree char *mail = g_strconcat(around & 1 ? "Hi, here it is:\n\n" : "", pack,
                                            around & 2 ? "\n-- \nMe\n" : "", NULL);
        g_autofree char *told = reread(&rt_pack_format, mail, -1);
        g_assert_nonnull(strstr(told, "this is a pack inside other text"));
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(a_corrected_pack_updates_its_collection);
    ADD_TEST(otherwise_nothing_is_replaced);
    ADD_TEST(a_pack_that_an_earlier_release_numbered_is_still_there);
    ADD_TEST(a_map_keeps_its_place_until_it_is_moved);
    ADD_TEST(the_sample_order_is_read_and_a_damaged_one_gives_natural_order);
    ADD_TEST(a_readme_is_left_out_and_a_wrapping_folder_looked_into);
    ADD_TEST(a_pack_in_a_mail_is_called_that);
    return g_test_run();
}
