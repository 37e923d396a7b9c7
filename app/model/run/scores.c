/* The top ten of runs on trace.txt. */
#include "model/run/scores.h"

guint rt_scores_place(const RtScores *scores, int tenths)
{
    guint place = 0;
    while (place < scores->count && scores->rows[place].tenths >= tenths)
        place++;
    return place;
}

void rt_scores_enter(RtScores *scores, const char *handle, int tenths)
{
    const guint place = rt_scores_place(scores, tenths);
    if (place == RT_TOP_TEN)
        return;
    scores->count = MIN(scores->count + 1, RT_TOP_TEN);
    for (guint row = scores->count - 1; row > place; row--)
        scores->rows[row] = scores->rows[row - 1];
    scores->rows[place].tenths = tenths;
    g_strlcpy(scores->rows[place].handle, handle, RT_NAME_SIZE);
}

guint rt_scores_find(const RtScores *scores, const char *handle, int tenths)
{
    for (guint row = scores->count; row-- > 0;)
        if (scores->rows[row].tenths == tenths && g_str_equal(scores->rows[row].handle, handle))
            return row;
    return RT_TOP_TEN;
}

void rt_scores_remove(RtScores *scores, guint row)
{
    g_return_if_fail(row < scores->count);
    memmove(&scores->rows[row], &scores->rows[row + 1],
            (--scores->count - row) * sizeof *scores->rows);
}

guint rt_scores_rank(const RtScores *scores, guint row)
{
    while (row > 0 && scores->rows[row - 1].tenths == scores->rows[row].tenths)
        row--;
    return row + 1;
}

char *rt_handle_filter(const char *typed)
{
    GString *handle = g_string_new(NULL);
    for (const char *at = typed; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(handle, g_unichar_toupper(g_utf8_get_char(at)));
    return g_string_free(handle, FALSE);
}

gboolean rt_handle_complete(const char *handle)
{
    g_autofree char *filtered = rt_handle_filter(handle);
    return g_str_equal(filtered, handle) && g_utf8_strlen(handle, -1) == RT_HANDLE_CHARACTERS;
}
