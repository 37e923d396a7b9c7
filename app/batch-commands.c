/* The rolltrace commands that need no display. */
#include "batch-commands.h"

#include "model/catalogue/catalogue.h"
#include "model/craps/roll-script.h"
#include "model/craps/roster-file.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/text.h"
#include "model/map/packing.h"
#include "model/run/ranking.h"
#include "model/run/records-file.h"
#include "model/sketch/review.h"
#include "model/store/collection-update.h"
#include "model/store/folders.h"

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

static RtExit list_file(const char *what, const char *data_dir)
{
    const gboolean scores = g_str_equal(what, "scores");
    const gboolean balances = g_str_equal(what, "balances");
    const gboolean top_five = balances || g_str_equal(what, "winners");
    if (!scores && !top_five && !g_str_equal(what, "players"))
        return rt_cli_bad_usage(
            _("--list takes players, balances, winners, scores, records or maps"));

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
            const RtRankedRecord *ranked = &g_array_index(ranking, RtRankedRecord, i);
            const RtFigures *figures = &ranked->figures;
            g_autofree char *score = rt_score_print(figures->tenths);
            g_autofree char *time = figures->time == RT_NO_TIME
                                        ? g_strdup("-")
                                        : rt_score_print(rt_time_tenths(figures->time));
            g_string_append_printf(text, "%s\t%s\t%s\t%u\t%s\n", rt_speed_id(speed),
                                   ranked->record->handle, score, figures->moves, time);
        }
    }
    return rt_cli_print(text->str);
}

static RtExit list_maps(const char *data_dir)
{
    g_autofree char *folder = rt_folders_data(data_dir);
    g_autoptr(GPtrArray) sections = rt_catalogue_list(folder, rt_day_at(g_get_real_time()));
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(sections);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const RtMapEntry *entry = entries->pdata[i];
        g_autofree char *path = rt_map_entry_get_path(entry, folder);
        g_string_append_printf(text, "%s\t%s\n", path ? path : entry->name, entry->plain_title);
    }
    return rt_cli_print(text->str);
}

RtExit rt_batch_commands_list(const char *what, const RtArguments *arguments)
{
    if (g_str_equal(what, "maps"))
        return list_maps(arguments->data_dir);
    return g_str_equal(what, "records") ? list_records(arguments)
                                        : list_file(what, arguments->data_dir);
}

RtExit rt_batch_commands_code(const RtArguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RtMapEntry) entry = rt_cli_find_map(arguments, &error);
    g_autoptr(RtPattern) pattern = entry ? rt_cli_load_entry(arguments, entry, &error) : NULL;
    if (!pattern)
        return rt_cli_bad_file(error);
    g_autofree char *code = rt_challenge_print(
        &(RtChallenge){.pattern = pattern,
                       .title = entry->challenge ? entry->challenge->title : entry->plain_title});
    g_autofree char *line = g_strconcat(code, "\n", NULL);
    return rt_cli_print(line);
}

/* Returns a new array of RtPack with the maps that the command line names. */
static GPtrArray *load_packs(const RtArguments *arguments, GError **error)
{
    if (!rt_map_argument_is_name(arguments->map)) {
        g_auto(RtReadReport) reading = {0};
        GPtrArray *packs =
            rt_packing_gather((const char *[]){arguments->map, NULL}, &reading, error);
        if (packs && reading.notes)
            rt_cli_print_error(reading.notes);
        return packs;
    }
    g_autoptr(RtMapEntry) entry = rt_cli_find_map(arguments, error);
    g_autoptr(RtPattern) pattern = entry ? rt_cli_load_entry(arguments, entry, error) : NULL;
    if (!pattern)
        return NULL;
    GPtrArray *packs = g_ptr_array_new_with_free_func((GDestroyNotify)rt_pack_free);
    g_ptr_array_add(packs, rt_pack_new(NULL));
    rt_pack_add(packs->pdata[0], entry->plain_title, pattern);
    return packs;
}

RtExit rt_batch_commands_add(const RtArguments *arguments, gboolean update)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) packs = load_packs(arguments, &error);
    g_autofree char *folder = rt_folders_data(arguments->data_dir);
    g_auto(RtAddedMaps) added_maps = {0};
    if (!packs || !rt_collection_add(folder, packs, update ? RT_ADD_UPDATE : RT_ADD_MISSING,
                                     &added_maps, &error))
        return rt_cli_bad_file(error);
    g_autofree char *text =
        g_strdup_printf("added: %u\nalready there: %u\n", added_maps.added, added_maps.known);
    return rt_cli_print(text);
}

/* Reads one byte past the size limit, which is enough to tell that the input is too large. */
static GBytes *read_standard_input(GError **error)
{
    g_autofree char *data = g_malloc(RT_FILE_MAX_BYTES + 1);
    const gsize size = fread(data, 1, RT_FILE_MAX_BYTES + 1, stdin);
    if (size <= RT_FILE_MAX_BYTES && !ferror(stdin))
        return g_bytes_new(data, size);
    rt_refuse(error, _("standard input is not text of at most 16 MiB"));
    return NULL;
}

RtExit rt_batch_commands_settle(const char *path)
{
    g_autoptr(GError) error = NULL;
    const gboolean piped = g_str_equal(path, "-");
    g_autoptr(GBytes) bytes = piped ? read_standard_input(&error) : rt_file_read(path, &error);
    g_autofree char *text = bytes ? rt_text_decode(bytes, &error) : NULL;
    g_autoptr(GString) rows = g_string_new(NULL);
    if (bytes && !(text && rt_roll_script_play(text, rows, &error)) && !piped)
        rt_error_name_file(&error, path);
    const RtExit status = rt_cli_print(rows->str);
    return error ? rt_cli_bad_file(error) : status;
}

static gboolean play_standard_input(RtRun *run, GError **error)
{
    g_autoptr(GBytes) bytes = read_standard_input(error);
    if (!bytes)
        return FALSE;
    const gsize size = g_bytes_get_size(bytes);
    g_autofree char *moves = g_strndup(size ? g_bytes_get_data(bytes, NULL) : "", size);
    return strlen(moves) == size
               ? rt_run_play(run, moves, error)
               : rt_refuse(error, _("standard input is not text of at most 16 MiB"));
}

/* Returns a new run of the moves on the map. Otherwise it reports the error, and sets `status`. */
static RtRun *play_moves(const char *moves, const RtArguments *arguments, RtExit *status)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_cli_load_map(arguments, &error);
    if (!pattern) {
        *status = rt_cli_bad_file(error);
        return NULL;
    }
    g_autoptr(RtRun) run = rt_run_new(pattern);
    if (g_str_equal(moves, "-") ? play_standard_input(run, &error)
                                : rt_run_play(run, moves, &error))
        return g_steal_pointer(&run);
    *status = rt_cli_bad_usage(error->message);
    return NULL;
}

RtExit rt_batch_commands_review(const char *moves, const RtArguments *arguments)
{
    RtExit status = RT_EXIT_CONTINUE;
    g_autoptr(RtRun) run = play_moves(moves, arguments, &status);
    if (!run)
        return status;
    g_autoptr(RtPar) par = rt_par_solve(run->pattern, NULL);
    if (!par->route) {
        rt_cli_print_error(_("the map is in several pieces, so it has no par"));
        return RT_EXIT_BAD_FILE;
    }
    g_autoptr(RtReview) review = rt_review_new(run->pattern, par, run->moves->str, NULL);
    g_autofree char *text =
        g_strdup_printf("lost: %u\n%s", review->lost, review->proven ? "" : "proven: no\n");
    return rt_cli_print(text);
}

RtExit rt_batch_commands_replay(const char *moves, const RtArguments *arguments)
{
    RtExit status = RT_EXIT_CONTINUE;
    g_autoptr(RtRun) run = play_moves(moves, arguments, &status);
    if (!run)
        return status;
    g_autofree char *score = rt_score_print(rt_run_tenths(run));
    g_autofree char *text =
        g_strdup_printf("score: %s\ntraced: %u\nmissed: %u\nmoves: %" G_GSIZE_FORMAT "\n", score,
                        run->traced, run->missed, run->moves->len);
    return rt_cli_print(text);
}
