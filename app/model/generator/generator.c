/* Makes a map from a number or a date, by drawing designs until one fits the wanted difficulty. */
#include "model/generator/generator.h"

#include "model/generator/families.h"

enum {
    WIDEST = 41,
    TALLEST = 31
};

static const char *const level_ids[RT_N_LEVELS] = {"easy", "medium", "hard"};

typedef struct {
    RtLevel level;
    int reach;
    int least_gap; /* between lines, in cells */
    int most_gap;
    guint least_load; /* see rt_lattice_get_load() */
    guint most_load;
    guint most_cells;
} Grade; /* the limits that a map of one difficulty must meet */

/* There is a grade for each weekday. The load limits also keep maps small enough to prove par. */
static const Grade grades[] = {
    {RT_LEVEL_EASY, 3, 2, 5, 15, 23, 105},   {RT_LEVEL_EASY, 3, 2, 5, 20, 27, 120},
    {RT_LEVEL_MEDIUM, 4, 2, 5, 36, 46, 175}, {RT_LEVEL_MEDIUM, 5, 2, 4, 40, 50, 195},
    {RT_LEVEL_MEDIUM, 5, 2, 4, 46, 56, 215}, {RT_LEVEL_HARD, 6, 2, 3, 68, 82, 300},
    {RT_LEVEL_HARD, 6, 2, 3, 78, 96, 350},
};

const char *rt_level_id(RtLevel level)
{
    return level_ids[level];
}

RtLevel rt_level_from_id(const char *id)
{
    RtLevel level = 0;
    while (level < RT_N_LEVELS && g_strcmp0(level_ids[level], id) != 0)
        level++;
    return level;
}

/* A long narrow neck on a wide base is apt to look like something rude. */
static gboolean is_broad_above(const RtGrid *grid)
{
    g_autofree RtGrid *top =
        rt_grid_crop(grid, (RtRect){0, 0, grid->rect.width, grid->rect.height * 2 / 5});
    return 5 * rt_grid_bounds(top).width >= 2 * grid->rect.width;
}

static Grade adjust_for_family(RtFamily family, Grade grade)
{
    /* Streets need room between them. */
    if (family == RT_FAMILY_STREETS && grade.reach > 4) {
        grade.reach--;
        grade.least_gap++;
        grade.most_gap++;
    }
    /* Branches are dead ends, each walked twice, so a tree gets fewer and shorter lines. */
    if (family == RT_FAMILY_TREE) {
        const guint twelfths = grade.level == RT_LEVEL_EASY ? 11 : 8;
        grade.least_load = grade.least_load * twelfths / 12;
        grade.most_load = grade.most_load * twelfths / 12;
        grade.most_gap = grade.level == RT_LEVEL_EASY ? 4 : 3;
    }
    return grade;
}

static RtPattern *try_drawing(GRand *randomness, RtFamily family, Grade grade)
{
    g_auto(RtLattice) lattice = rt_lattice_new(randomness);
    rt_family_draw(family, &lattice, grade.reach);
    const guint load = rt_lattice_get_load(&lattice);
    if (load < grade.least_load || load > grade.most_load ||
        rt_grid_count_pieces(lattice.marks) != 1)
        return NULL;
    g_autoptr(RtPattern) pattern =
        rt_lattice_new_pattern(&lattice, grade.least_gap, grade.most_gap);
    const RtRect size = pattern->grid->rect;
    const gboolean fits = pattern->count <= grade.most_cells && size.width <= WIDEST &&
                          size.height <= TALLEST && 2 * size.height <= 3 * size.width &&
                          (family == RT_FAMILY_TREE || is_broad_above(pattern->grid));
    return fits ? g_steal_pointer(&pattern) : NULL;
}

/* `series` gives each level and the daily maps their own seeds. `number` also picks the family. */
static RtPattern *generate(guint32 series, guint32 number, const Grade *grade)
{
    const guint32 seed[] = {series, number};
    g_autoptr(GRand) randomness = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
    const RtFamily family = (RtFamily)(number % RT_N_FAMILIES);
    RtPattern *pattern = NULL;
    while (!pattern)
        pattern = try_drawing(randomness, family, adjust_for_family(family, *grade));
    return pattern;
}

RtPattern *rt_generate_random(RtLevel level, guint32 number)
{
    /* The level's grades take turns, changing after one map of each family. */
    guint32 turn = number / RT_N_FAMILIES % G_N_ELEMENTS(grades);
    while (grades[turn].level != level)
        turn = (turn + 3) % G_N_ELEMENTS(grades);
    return generate(level, number, &grades[turn]);
}

static const Grade *grade_of_day(RtDay day)
{
    return &grades[(day - 1) % G_N_ELEMENTS(grades)]; /* day 1 was a Monday */
}

RtPattern *rt_generate_daily(RtDay day)
{
    return generate(RT_N_LEVELS, day, grade_of_day(day));
}

RtLevel rt_level_of_day(RtDay day)
{
    return grade_of_day(day)->level;
}
