/* How hard a map is, judged by its par route. */
#include "model/par/difficulty.h"

#include <glib/gi18n.h>

static const struct {
    guint most_points;
    const char *title;
} ratings[RT_N_RATINGS] = {
    {15, N_("Very easy")},        {35, N_("Easy")}, {65, N_("Medium")}, {99, N_("Hard")},
    {G_MAXUINT, N_("Very hard")},
};

RtDifficulty rt_difficulty_of(const RtPattern *pattern, const char *route)
{
    RtDifficulty found = {.backtracking = (guint)strlen(route) + 1 - pattern->count};
    guint short_legs = 0;
    for (gsize i = 0; route[i]; i++) {
        const gboolean turned = i > 0 && route[i] != route[i - 1];
        const gboolean one_cell = (i == 0 || turned) && route[i + 1] != route[i];
        short_legs = one_cell ? short_legs + 1 : 0;
        found.turns += turned ? 1 : 0;
        found.quick_turns += turned && one_cell && route[i + 1];
        found.longest_zigzag = MAX(found.longest_zigzag, short_legs);
    }
    found.points =
        found.turns + found.quick_turns / 2 + found.longest_zigzag + found.backtracking / 3;
    while (found.points > ratings[found.rating].most_points)
        found.rating++;
    return found;
}

const char *rt_rating_title(RtRating rating)
{
    return _(ratings[rating].title);
}

char *rt_difficulty_explain(const RtDifficulty *difficulty)
{
    return g_strdup_printf(_("Turns: %u\nQuick turns: %u\nMoves over traced cells: %u"),
                           difficulty->turns, difficulty->quick_turns, difficulty->backtracking);
}
