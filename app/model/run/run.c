/* Applies moves to a run, and works out its score. */
#include "model/run/run.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

RtRun *rt_run_new(const RtPattern *pattern)
{
    RtRun *run = g_rc_box_new(RtRun);
    *run = (RtRun){
        .pattern = rt_pattern_ref(pattern),
        .marks = rt_grid_new(rt_rect_grow(pattern->grid->rect, RT_BOARD_MARGIN)),
        .cursor = pattern->start,
        .traced = 1,
        .moves = g_string_new(NULL),
    };
    rt_grid_set(run->marks, run->cursor, 1);
    return run;
}

const RtRun *rt_run_ref(const RtRun *run)
{
    return g_rc_box_acquire((RtRun *)run);
}

static void clear_run(gpointer data)
{
    const RtRun *run = data;
    rt_pattern_unref(run->pattern);
    g_free(run->marks);
    g_string_free(run->moves, TRUE);
}

void rt_run_unref(const RtRun *run)
{
    g_rc_box_release_full((RtRun *)run, clear_run);
}

gboolean rt_run_move(RtRun *run, RtMove move)
{
    g_return_val_if_fail(move < RT_MOVE_NONE, FALSE);
    const RtCell next = rt_cell_step(run->cursor, move);
    if (rt_run_finished(run) || !rt_rect_contains(run->marks->rect, next))
        return FALSE;

    const guint8 mark = rt_grid_get(run->marks, next);
    if (!mark && rt_pattern_has(run->pattern, next))
        run->traced++;
    else if (!mark)
        run->missed++;
    rt_grid_set(run->marks, next, 1);
    run->cursor = next;
    g_string_append_c(run->moves, rt_move_letter(move));
    return TRUE;
}

void rt_run_rewind(RtRun *run, gsize moves)
{
    g_autoptr(RtRun) shorter = rt_run_new(run->pattern);
    for (gsize i = 0; i < MIN(moves, run->moves->len); i++)
        rt_run_move(shorter, rt_move_from_letter(run->moves->str[i]));
    const RtRun longer = *run;
    *run = *shorter;
    *shorter = longer;
}

gboolean rt_run_play(RtRun *run, const char *moves, GError **error)
{
    for (const char *at = moves; *at; at++) {
        const RtMove move = rt_move_from_letter(*at);
        if (move != RT_MOVE_NONE) {
            rt_run_move(run, move);
        } else if (!g_ascii_isspace(*at)) {
            g_autofree char *rest = g_utf8_make_valid(at, -1);
            g_autofree char *shown = rt_excerpt(rest);
            return rt_refuse(error, _("moves are U, D, L and R, but these go on with “%s”"), shown);
        }
    }
    return TRUE;
}

gboolean rt_run_finished(const RtRun *run)
{
    return run->traced == run->pattern->count;
}

int rt_run_tenths(const RtRun *run)
{
    return rt_score_tenths(run->pattern->count, run->traced, run->missed);
}

int rt_score_tenths(guint cells, guint traced, guint missed)
{
    const gint64 t = cells;
    const gint64 thousandfold = (t + traced - missed) * 1000;
    const int size = (int)((2 * ABS(thousandfold) + t) / (2 * t));
    if (thousandfold < 0)
        return -size;
    return traced == cells && missed == 0 ? size : MIN(size, RT_PERFECT_TENTHS - 1);
}

char *rt_score_print(int tenths)
{
    return g_strdup_printf("%s%d.%d", tenths < 0 ? "-" : "", ABS(tenths) / 10, ABS(tenths) % 10);
}

gboolean rt_run_check_playable(const RtPattern *pattern, GError **error)
{
    return pattern->count > 1 ||
           rt_refuse(error, _("This map has only one cell, so there is nothing to trace."));
}
