/* Describes the board for a screen reader. */
#include "board/narration.h"

#include <glib/gi18n.h>

static const char *direction(RtMove move)
{
    static const char *const names[] = {N_("up"), N_("right"), N_("down"), N_("left")};
    return _(names[move]);
}

static char *list_directions(const RtRun *run, gboolean traced)
{
    GString *list = g_string_new(NULL);
    for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
        const RtCell next = rt_cell_step(run->cursor, move);
        if (rt_pattern_has(run->pattern, next) && (rt_grid_get(run->marks, next) != 0) == traced)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", direction(move));
    }
    return g_string_free(list, list->len == 0);
}

/* The directions come first, because the player's next key press cuts the speech short. */
char *rt_narrate_run(const RtRun *run, const char *hint, gboolean practice)
{
    g_autofree char *untraced = list_directions(run, FALSE);
    g_autofree char *traced = list_directions(run, TRUE);
    GString *text = g_string_new(NULL);
    if (hint)
        g_string_append_printf(text, _("Hint: %s. "), direction(rt_move_from_letter(*hint)));
    if (!rt_pattern_has(run->pattern, run->cursor))
        g_string_append(text, _("Off the pattern. "));
    if (untraced)
        g_string_append_printf(text, _("Untraced: %s. "), untraced);
    if (traced)
        g_string_append_printf(text, _("Traced: %s. "), traced);
    g_string_append_printf(text, _("Column %d, row %d. Score %.1f."), run->cursor.x, run->cursor.y,
                           rt_run_tenths(run) / 10.0);
    if (practice)
        g_string_append_printf(text, " %s.", _("Practice: this run no longer counts"));
    return g_string_free(text, FALSE);
}
