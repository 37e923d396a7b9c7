/* Reads and writes score.txt. */
#include "model/io/number.h"
#include "model/io/row.h"
#include "model/run/run.h"
#include "model/run/scores.h"

#include <glib/gi18n.h>

/* One attempt to read the file, with either the handle or the score in the first column. */
typedef struct {
    RtScores scores;
    guint rows;
    guint stopped_at;
    RtReadReport reading;
    GError *error;
} Attempt;

static gboolean read_row(const char *const *fields, G_GNUC_UNUSED guint line, gpointer into,
                         GError **error)
{
    int tenths = 0;
    if (!rt_number_read_tenths(fields[1], RT_PERFECT_TENTHS / 10, &tenths, error) ||
        !rt_table_check_name(fields[0], error))
        return FALSE;
    Attempt *attempt = into;
    if (attempt) {
        rt_scores_enter(&attempt->scores, *fields[0] ? fields[0] : RT_NO_HANDLE, tenths);
        attempt->rows++;
    }
    return TRUE;
}

static void try_order(const char *text, guint handle_at, Attempt *attempt)
{
    static const RtTableFormat table = {
        .columns = {.count = 2, .names = {{"name", "player", "handle"}, {"score"}}},
        .expected = N_("a handle and a score"),
        .read_row = read_row,
    };
    const RtLayout layout = {.at = {handle_at, 1 - handle_at}, .width = 2};
    rt_table_read(text, &table, layout, attempt, &attempt->reading, &attempt->stopped_at,
                  &attempt->error);
}

static void clear_attempt(Attempt *attempt)
{
    rt_read_report_clear(&attempt->reading);
    g_clear_error(&attempt->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, clear_attempt)

/* If both attempts failed, the one that read further is taken to have found the real error. */
static gboolean fits_better(const Attempt *a, const Attempt *b)
{
    if (a->error && b->error)
        return a->stopped_at > b->stopped_at;
    return !a->error && (b->error || a->rows > b->rows);
}

static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    g_auto(Attempt) handle_first = {0};
    g_auto(Attempt) score_first = {0};
    try_order(text, 0, &handle_first);
    if (handle_first.error || handle_first.reading.n_notes)
        try_order(text, 1, &score_first);
    Attempt *best = score_first.stopped_at && fits_better(&score_first, &handle_first)
                        ? &score_first
                        : &handle_first;
    if (best->error) {
        g_propagate_error(error, g_steal_pointer(&best->error));
        return NULL;
    }
    *reading = best->reading;
    best->reading = (RtReadReport){0};
    if (best->rows > RT_TOP_TEN) {
        reading->lossy = TRUE;
        rt_read_report_note(reading, 0, _("there are more than ten scores; the best ten count"));
    }
    return g_memdup2(&best->scores, sizeof best->scores);
}

/* Whether the handle, if written without quotes, would be split or mistaken for a number. */
static gboolean needs_quotes(const char *handle)
{
    g_auto(GStrv) words = g_strsplit(handle, " ", -1);
    for (char **word = words; words[1] && *word; word++)
        if (!**word || **word == '"' || rt_number_like(*word))
            return TRUE;
    for (const char *at = handle; *at; at = g_utf8_next_char(at))
        if (*at == ',' || rt_text_space(at) > 1)
            return TRUE;
    return FALSE;
}

static char *print(gconstpointer value)
{
    const RtScores *scores = value;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < scores->count; i++) {
        g_autofree char *score = rt_score_print(scores->rows[i].tenths);
        rt_row_append_field(text, scores->rows[i].handle, needs_quotes(scores->rows[i].handle));
        g_string_append_printf(text, " %s\n", score);
    }
    return g_string_free(text, FALSE);
}

static gpointer fresh(void)
{
    return g_new0(RtScores, 1);
}

const RtFormat rt_scores_format = {parse, print, fresh, g_free, FALSE};
