/* The maps that the game brings: generated and bundled ones, their names and their ratings. */
#include "tests/harness/support.h"

#include "model/catalogue/bundled.h"
#include "model/catalogue/catalogue.h"

enum {
    TWO_YEARS = 731,
    SAMPLE = 500
};

static RtPattern *load(const char *name)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new(name, NULL);
    g_assert_cmpstr(entry->name, ==, name);
    return rt_map_entry_load(entry, NULL, NULL, NULL);
}

typedef struct {
    GHashTable *seen;
    GChecksum *sum;
    guint puzzles; /* maps whose par route goes over a cell again */
} Survey;

static Survey begin_survey(void)
{
    return (Survey){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    g_checksum_new(G_CHECKSUM_SHA256), 0};
}

static void assert_thin_and_mirrored(const RtGrid *grid)
{
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell at = rt_rect_cell(grid->rect, i);
        g_assert_false(grid->cells[i] && rt_grid_get(grid, (RtCell){at.x + 1, at.y}) &&
                       rt_grid_get(grid, (RtCell){at.x, at.y + 1}) &&
                       rt_grid_get(grid, (RtCell){at.x + 1, at.y + 1}));
        g_assert_true(grid->cells[i] ==
                      rt_grid_get(grid, (RtCell){grid->rect.width - 1 - at.x, at.y}));
    }
}

/* Takes the pattern, and returns its points. */
static guint survey_map(Survey *survey, RtPattern *taken)
{
    g_autoptr(RtPattern) pattern = taken;
    char *identity = rt_pattern_identity(pattern);
    g_checksum_update(survey->sum, (const guchar *)identity, -1);
    g_assert_true(g_hash_table_add(survey->seen, identity));
    assert_thin_and_mirrored(pattern->grid);
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    g_assert_true(par->pieces == 1 && par->proven);
    const RtDifficulty difficulty = rt_difficulty_of(pattern, par->route);
    survey->puzzles += difficulty.backtracking > 0;
    return difficulty.points;
}

/* These sums are released. If one fails, mend the generator, never the sum. */
static void end_survey(Survey *survey, const char *sum)
{
    g_assert_cmpfloat(survey->puzzles, >=, g_hash_table_size(survey->seen) * 0.9);
    g_autofree char *found = g_strndup(g_checksum_get_string(survey->sum), 16);
    g_assert_cmpstr(found, ==, sum);
    g_hash_table_unref(survey->seen);
    g_checksum_free(survey->sum);
}

static void two_years_of_days_are_pinned_distinct_proven_and_climb_each_week(void)
{
    Survey survey = begin_survey();
    guint points[G_DATE_SUNDAY + 1] = {0};
    const RtDay first = rt_day_parse("2026-12-21");
    for (RtDay day = first; day < first + TWO_YEARS / 7 * 7 + 7; day++) {
        const GDate date = rt_day_get_date(day);
        points[g_date_get_weekday(&date)] += survey_map(&survey, rt_generate_daily(day));
    }
    for (int weekday = G_DATE_MONDAY; weekday < G_DATE_SUNDAY; weekday++)
        g_assert_cmpuint(points[weekday], <, points[weekday + 1]);
    g_assert_true(rt_level_of_day(first) == RT_LEVEL_EASY &&
                  rt_level_of_day(first + 6) == RT_LEVEL_HARD);
    end_survey(&survey, "4aa8346e97025362");
}

static int by_number(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint *)a - (int)*(const guint *)b;
}

static void the_levels_are_pinned_distinct_proven_and_apart(void)
{
    Survey survey = begin_survey();
    guint points[RT_N_LEVELS][SAMPLE];
    for (RtLevel level = 0; level < RT_N_LEVELS; level++) {
        for (guint32 i = 0; i < SAMPLE; i++)
            points[level][i] =
                survey_map(&survey, rt_generate_random(level, i % 2 ? i / 2 : G_MAXUINT32 - i / 2));
        qsort(points[level], SAMPLE, sizeof(guint), by_number);
    }
    for (RtLevel level = 1; level < RT_N_LEVELS; level++)
        g_assert_cmpuint(points[level - 1][SAMPLE * 9 / 10], <, points[level][SAMPLE / 10]);
    end_survey(&survey, "6f07979b98b12760");
}

static void a_rating_counts_turns_flurries_and_backtracking(void)
{
    g_autoptr(RtPattern) stairs = pattern_from("###../..##./...##/");
    const RtDifficulty quick = rt_difficulty_of(stairs, "RRDRDR");
    g_assert_true(quick.turns == 4 && quick.quick_turns == 3 && quick.longest_zigzag == 4);
    g_assert_true(quick.backtracking == 0 && quick.points == 4 + 1 + 4);
    g_autoptr(RtPattern) fork = pattern_from("#######/...#.../...#.../...#.../");
    const RtDifficulty back = rt_difficulty_of(fork, "RRRDDDUUURRR");
    g_assert_true(back.turns == 3 && back.backtracking == 3 && back.points == 3 + 1);
}

static void bundled_maps_are_pinned_proven_and_in_chapters_by_rating(void)
{
    guint count = 0;
    guint32 sum = 0;
    for (const RtBundled *map = rt_bundled; map->stem; map++, count++) {
        g_autofree char *name = g_strconcat("bundled:", map->stem, NULL);
        g_autoptr(RtPattern) pattern = load(name);
        g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
        g_assert_true(par->pieces == 1 && par->proven);
        const RtDifficulty difficulty = rt_difficulty_of(pattern, par->route);
        g_assert_cmpint(difficulty.rating, ==, map->chapter);
        g_assert_true(count == 0 || map[-1].chapter <= map->chapter);
        g_assert_true(count >= 10 || (difficulty.turns <= 25 && difficulty.longest_zigzag <= 3));
        g_autofree char *identity = rt_pattern_identity(pattern);
        sum += g_str_hash(identity) * g_str_hash(name);
    }
    g_assert_cmpuint(count, ==, 47);
    g_assert_cmpuint(sum, ==, 3656110235U);
}

static void a_name_is_understood_or_refused_with_advice(void)
{
    static const char *const wrong[] = {"bundled:",         "bundled:../game",
                                        "daily:2027-02-29", "daily:2027-1-31",
                                        "daily:0000-01-01", "daily:2027-01-31x",
                                        "random:",          "random:easy",
                                        "random:easy:",     "random:silly:1",
                                        "random:easy:-1",   "random:easy:4294967296",
                                        "random:easy:1:2",  "cat"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(rt_map_entry_new(wrong[i], &error));
        g_assert_true(g_str_has_prefix(error->message, wrong[i]));
    }
    g_autoptr(RtMapEntry) today =
        rt_map_entry_new_for_argument(scratch(), "daily:", rt_day_new(2028, 2, 29), NULL);
    g_assert_cmpstr(today->name, ==, "daily:2028-02-29");
    g_assert_cmpstr(today->title, ==, "Tuesday, 29 February 2028");
    g_autoptr(GPtrArray) sections = rt_catalogue_list(scratch(), today->day);
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(sections);
    for (guint i = 0; i < entries->len; i++) {
        const RtMapEntry *entry = entries->pdata[i];
        g_autoptr(RtMapEntry) found = rt_map_entry_new(entry->name, NULL);
        g_assert_true(found->kind == entry->kind && g_str_equal(found->title, entry->title));
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(two_years_of_days_are_pinned_distinct_proven_and_climb_each_week);
    ADD_TEST(the_levels_are_pinned_distinct_proven_and_apart);
    ADD_TEST(a_rating_counts_turns_flurries_and_backtracking);
    ADD_TEST(bundled_maps_are_pinned_proven_and_in_chapters_by_rating);
    ADD_TEST(a_name_is_understood_or_refused_with_advice);
    return g_test_run();
}
