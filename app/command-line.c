/* rolltrace's command line. The verbs that print need no display, and write no file. */
#include "command-line.h"

#include "application.h"
#include "model/craps/roster-file.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/run/ranking.h"
#include "model/run/records-file.h"
#include "model/store/folders.h"
#include "shell/cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *print_top_five(const RtRoster *roster, RtRankBy by)
{
    const RtTopFive top = rt_roster_top_five(roster, by);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < top.count; i++)
        g_string_append_printf(text, "%s\t%" G_GINT64_FORMAT "\n", top.rows[i].name,
                               top.rows[i].dollars);
    return g_string_free(text, FALSE);
}

static RtExit list(const char *what, const char *data_dir)
{
    const gboolean scores = g_str_equal(what, "scores");
    const gboolean balances = g_str_equal(what, "balances");
    const gboolean top_five = balances || g_str_equal(what, "winners");
    if (!scores && !top_five && !g_str_equal(what, "players"))
        return rt_cli_bad_usage(_("--list takes players, balances, winners, scores or records"));

    const RtFormat *format = scores ? &rt_scores_format : &rt_roster_format;
    g_autofree char *path = rt_folders_file(data_dir, scores ? RT_SCORES_FILE : RT_PLAYERS_FILE);
    g_autoptr(GError) error = NULL;
    gpointer value = rt_cli_load(format, path, &error);
    if (!value && error->code != RT_ERROR_MISSING)
        return rt_cli_bad_file(error);
    if (!value)
        value = format->fresh();
    g_autofree char *text =
        top_five ? print_top_five(value, balances ? RT_RANK_BY_BALANCE : RT_RANK_BY_GAIN)
                 : format->print(value);
    format->free(value);
    return rt_cli_print(text);
}

static RtExit list_records(const RtArguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_cli_load_map(arguments, &error);
    if (!pattern)
        return rt_cli_bad_file(error);
    g_autofree char *path = rt_folders_file(arguments->data_dir, RT_RECORDS_FILE);
    g_autoptr(RtRecords) records = rt_cli_load(&rt_records_format, path, &error);
    if (!records && error->code != RT_ERROR_MISSING)
        return rt_cli_bad_file(error);

    g_autoptr(GString) text = g_string_new(NULL);
    for (RtSpeed speed = 0; records && speed < RT_N_SPEEDS; speed++) {
        g_autoptr(GArray) ranking = rt_ranking_new(records, pattern, speed);
        for (guint i = 0; i < ranking->len; i++) {
            const RtPlacing *placing = &g_array_index(ranking, RtPlacing, i);
            const RtFigures *figures = &placing->figures;
            g_autofree char *score = rt_score_print(figures->tenths);
            g_autofree char *time = figures->time == RT_NO_TIME
                                        ? g_strdup("-")
                                        : rt_score_print(rt_time_tenths(figures->time));
            g_string_append_printf(text, "%s\t%s\t%s\t%u\t%s\n", rt_speed_id(speed),
                                   placing->record->handle, score, figures->moves, time);
        }
    }
    return rt_cli_print(text->str);
}

static gboolean play_standard_input(RtRun *run, GError **error)
{
    char chunk[4096];
    for (gsize total = 0, got; (got = fread(chunk, 1, sizeof chunk - 1, stdin)) > 0;) {
        total += got;
        chunk[got] = '\0';
        if (strlen(chunk) != got || total > RT_FILE_MAX_BYTES)
            return rt_refuse(error, _("standard input is not text of at most 16 MiB"));
        if (!rt_run_play(run, chunk, error))
            return FALSE;
    }
    return TRUE;
}

static RtExit replay(const char *moves, const RtArguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_cli_load_map(arguments, &error);
    if (!pattern)
        return rt_cli_bad_file(error);
    g_autoptr(RtRun) run = rt_run_new(pattern);
    if (!(g_str_equal(moves, "-") ? play_standard_input(run, &error)
                                  : rt_run_play(run, moves, &error)))
        return rt_cli_bad_usage(error->message);
    g_autofree char *score = rt_score_print(rt_run_tenths(run));
    g_autofree char *text =
        g_strdup_printf("score: %s\ntraced: %u\nmissed: %u\nmoves: %" G_GSIZE_FORMAT "\n", score,
                        run->traced, run->missed, run->moves->len);
    return rt_cli_print(text);
}

int rt_game_main(char **argv, RtClock clock)
{
    RtLaunch launch = {.clock = clock};
    g_autofree char *seed = NULL;
    g_autofree char *what = NULL;
    g_autofree char *moves = NULL;
    const GOptionEntry entries[] = {
        {"play", 0, 0, G_OPTION_ARG_NONE, &launch.play, N_("Skip the splash and play trace.txt"),
         NULL},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Make the dice repeatable"), "N"},
        {"list", 0, 0, G_OPTION_ARG_STRING, &what,
         N_("Print players, balances, winners, scores or a map’s records"), N_("WHAT")},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &moves,
         N_("Print the result of moves (U, D, L, R; - reads standard input)"), N_("MOVES")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(RtArguments) arguments = {0};
    const RtExit status =
        rt_cli_parse("rolltrace", N_("Play craps, and trace maps with the arrow keys."), entries,
                     argv, &arguments);
    if (status != RT_EXIT_NOT_YET)
        return status;

    guint64 number = 0;
    if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT32, &number, NULL))
        return rt_cli_bad_usage(_("--seed takes a whole number from 0 to 4294967295"));
    const gboolean records = g_strcmp0(what, "records") == 0;
    if ((what && (moves || launch.play || (arguments.map && !records))) || (moves && launch.play))
        return rt_cli_bad_usage(_("these arguments do not go together"));
    if (what)
        return records ? list_records(&arguments) : list(what, arguments.data_dir);
    if (moves)
        return replay(moves, &arguments);

    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = arguments.map ? rt_cli_load_map(&arguments, &error) : NULL;
    if (arguments.map && !pattern)
        return rt_cli_bad_file(error);
    launch.data_dir = arguments.data_dir;
    launch.map = arguments.map;
    launch.seeded = seed != NULL;
    launch.seed = (guint32)number;
    return rt_application_run(&launch);
}
