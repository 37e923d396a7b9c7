/* Printed lines are long and parallel, and they are many or run out of the picture. A drawn grid
 * can be like that too. But then either nothing else is on the page, or the rest is in the same
 * pen. */
#include "editor/model/image/printed-lines.h"

#include "editor/model/image/long-lines.h"

#include <math.h>

enum {
    LEAST_LINES = 5,
    MANY_LINES = 15, /* more than people draw by hand */
    DARK = 128,      /* lines with this much ink look drawn, unless the rest is darker still */
    LEAST_SIDE = 200,
};

/* The long lines that run one way across the paper. */
typedef struct {
    RtLongLines found;
    guint count;   /* of those that cross most of the picture */
    guint leaving; /* how many of them run out of it */
    int strength;  /* their usual amount of ink */
    int first;     /* the strips in which they usually begin and end */
    int last;
    double spread; /* the share of the picture between the first and the last */
} Ruling;

static int compare_ints(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

static int quantile_of(GArray *numbers, double share)
{
    g_array_sort(numbers, compare_ints);
    return numbers->len ? g_array_index(numbers, int, (guint)(share * (numbers->len - 1))) : 0;
}

/* Graph paper has some stronger lines. A drawn one is strong too, but does not cross the whole
 * page. */
static int find_strongest(const Ruling *ruling)
{
    g_autoptr(GArray) strengths = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < ruling->found.all->len; i++) {
        const RtLongLine *line = &g_array_index(ruling->found.all, RtLongLine, i);
        if (line->first <= ruling->first + 1 && line->last >= ruling->last - 1)
            g_array_append_val(strengths, line->strength);
    }
    return MAX(quantile_of(strengths, 0.9), ruling->strength);
}

static Ruling measure(RtLongLines found)
{
    g_autoptr(GArray) strengths = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) lasts = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(int));
    guint leaving = 0;
    for (guint i = 0; i < found.all->len; i++) {
        const RtLongLine *line = &g_array_index(found.all, RtLongLine, i);
        if (line->last - line->first + 1 < RT_STRIPS / 2 || line->sightings < RT_STRIPS / 3)
            continue;
        g_array_append_val(strengths, line->strength);
        g_array_append_val(firsts, line->first);
        g_array_append_val(lasts, line->last);
        leaving += line->open_ends > 0;
        g_array_append_vals(places, &(int){(int)line->places[RT_STRIPS / 2]}, 1);
    }
    return (Ruling){found,
                    strengths->len,
                    leaving,
                    quantile_of(strengths, 0.5),
                    quantile_of(firsts, 0.5),
                    quantile_of(lasts, 0.5),
                    (double)(quantile_of(places, 1) - quantile_of(places, 0)) / found.breadth};
}

static gboolean looks_printed(const Ruling *ruling)
{
    return ruling->count >= MANY_LINES ||
           (ruling->count >= LEAST_LINES && 3 * ruling->leaving > 2 * ruling->count);
}

/* A corner of the picture can cut a printed line short, and the drawing can break it in two. So a
 * line counts if it reaches either end of the ruling. */
static void erase_ruling(RtGrid *amounts, const Ruling *ruling)
{
    const int strongest = find_strongest(ruling);
    for (guint i = 0; i < ruling->found.all->len; i++) {
        const RtLongLine *line = &g_array_index(ruling->found.all, RtLongLine, i);
        if (line->open_ends || line->first <= ruling->first + 1 || line->last >= ruling->last - 1)
            rt_long_line_erase(amounts, &ruling->found, line,
                               MIN(MAX(line->strength, ruling->strength), strongest) * 7 / 4);
    }
}

/* A margin line crosses all the ruled lines, near one end of them. */
static void erase_margins(RtGrid *amounts, const Ruling *ruling)
{
    const RtLongLines across = rt_long_lines_find_across(amounts, &ruling->found);
    for (guint i = 0; i < across.all->len; i++) {
        const RtLongLine *line = &g_array_index(across.all, RtLongLine, i);
        const double from_middle = fabs(line->places[RT_STRIPS / 2] / across.breadth - 0.5);
        if ((line->open_ends || line->last - line->first + 1 >= 0.9 * ruling->spread * RT_STRIPS) &&
            line->sightings >= RT_STRIPS / 4 && from_middle > 0.2)
            rt_long_line_erase(amounts, &across, line, line->strength * 2);
    }
    g_array_unref(across.all);
}

/* Returns the amount of ink that enough pixels have for a line along the picture's longer side. */
static int strength_of_drawing(const RtGrid *amounts)
{
    gsize counts[G_MAXUINT8 + 1] = {0};
    for (gsize i = 0; i < rt_rect_area(amounts->rect); i++)
        counts[amounts->cells[i]]++;
    int level = G_MAXUINT8;
    for (gsize above = counts[level];
         level > 0 && above < (gsize)MAX(amounts->rect.width, amounts->rect.height);)
        above += counts[--level];
    return level;
}

int rt_printed_lines_erase(RtGrid *amounts)
{
    if (MIN(amounts->rect.width, amounts->rect.height) < LEAST_SIDE)
        return 0;
    const Ruling rulings[] = {measure(rt_long_lines_find(amounts, FALSE)),
                              measure(rt_long_lines_find(amounts, TRUE))};
    const Ruling *main = &rulings[rulings[1].count > rulings[0].count];
    const Ruling *other = &rulings[main == rulings];
    int printed = 0;
    if (looks_printed(main)) {
        g_autofree RtGrid *rest = rt_grid_crop(amounts, amounts->rect);
        erase_ruling(rest, main);
        if (looks_printed(other) && other->strength < 2 * main->strength)
            erase_ruling(rest, other);
        erase_margins(rest, main);
        const int drawing = strength_of_drawing(rest);
        if (10 * drawing > 14 * main->strength ||
            (10 * drawing > 7 * main->strength && main->strength < DARK)) {
            memcpy(amounts->cells, rest->cells, rt_rect_area(rest->rect));
            printed = MIN(main->strength, drawing / 2);
        }
    }
    g_array_unref(main->found.all);
    g_array_unref(other->found.all);
    return printed;
}
