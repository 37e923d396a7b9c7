/* The Text tool's words. */
#include "tests/harness/support.h"

#include "editor/model/cells/lettering.h"
#include "model/map/picture.h"

static RtGrid *written(const char *text, RtLetterSize size)
{
    RtGrid *word = rt_lettering_write(text, size, NULL);
    g_assert_cmpuint(rt_grid_count_pieces(word), ==, 1);
    return word;
}

static void hello_reads_hello(void)
{
    g_autofree RtGrid *word = written(" Hello ", RT_LETTERS_SMALL);
    g_autofree char *picture = rt_picture_print(word);
    g_assert_cmpstr(picture, ==,
                    "#...#..#####..#......#......#####\n"
                    "#...#..#......#......#......#...#\n"
                    "#...#..#......#......#......#...#\n"
                    "#...#..#......#......#......#...#\n"
                    "#####..####...#......#......#...#\n"
                    "#...#..#......#......#......#...#\n"
                    "#...#..#......#......#......#...#\n"
                    "#...#..#......#......#......#...#\n"
                    "#...#..#####..#####..#####..#####\n"
                    "#........#......#......#......#..\n"
                    "#################################\n");
}

static void a_letter_keeps_its_shape_beside_any_other_and_no_two_are_alike(void)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,:;-+=&#@()/_";
    for (RtLetterSize size = 0; size < RT_N_LETTER_SIZES; size++) {
        g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (const char *a = letters; *a; a++) {
            g_autofree RtGrid *alone = written((char[]){*a, '\0'}, size);
            g_assert_true(g_hash_table_add(shapes, rt_picture_print(alone)));
            for (const char *b = letters; *b; b++) {
                g_autofree RtGrid *pair = written((char[]){*b, *a, '\0'}, size);
                const RtRect place = {pair->rect.width - alone->rect.width,
                                      pair->rect.height - alone->rect.height, alone->rect.width,
                                      alone->rect.height};
                g_autofree RtGrid *second = rt_grid_crop(pair, place);
                g_assert_cmpmem(second->cells, rt_rect_area(place), alone->cells,
                                rt_rect_area(place));
            }
        }
    }
}

static void accents_show_and_other_scripts_are_traced(void)
{
    static const char *const words[] = {
        "E", "é", "è",   "ê",  "ë",          "ě",  "ē",   "ė",     "ę",   "C",
        "ç", "N", "ñ",   "U",  "ü",          "ů",  "O",   "ö",     "ő",   "ø",
        "G", "ğ", "O’N", "ON", "Zoë & Léa!", "Да", "Нет", "Σοφία", "שרה", "مريم"};
    g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        int height = 0;
        for (RtLetterSize size = 0; size < RT_N_LETTER_SIZES; size++) {
            g_autofree RtGrid *word = written(words[i], size);
            g_assert_true(g_hash_table_add(shapes, rt_picture_print(word)));
            g_assert_cmpint(word->rect.height, >, height);
            height = word->rect.height;
        }
    }
}

static void what_cannot_be_written_is_refused_whole(void)
{
    g_autofree char *wide = g_strnfill(70, 'W');
    g_autofree char *foreign = g_strconcat(wide, "Д", NULL);
    const char *const cases[][2] = {{wide, "wider than any map"},
                                    {foreign, "wider than any map"},
                                    {"A\xf4\x8f\xbf\xbd", "No font"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(rt_lettering_write(cases[i][0], RT_LETTERS_SMALL, &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
    g_assert_null(rt_lettering_write("  ", RT_LETTERS_SMALL, NULL));
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(hello_reads_hello);
    ADD_TEST(a_letter_keeps_its_shape_beside_any_other_and_no_two_are_alike);
    ADD_TEST(accents_show_and_other_scripts_are_traced);
    ADD_TEST(what_cannot_be_written_is_refused_whole);
    return g_test_run();
}
