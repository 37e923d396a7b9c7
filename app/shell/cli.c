/* Command-line support for the game and the editor. */
#include "shell/cli.h"

#include "model/io/file.h"
#include "model/io/installation.h"
#include "model/map/map-file.h"
#include "model/store/folders.h"
#include "model/store/journal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

void rt_arguments_clear(RtArguments *arguments)
{
    g_clear_pointer(&arguments->data_dir, g_free);
    g_clear_pointer(&arguments->map, g_free);
}

/* Translations are found relative to the program, so that it runs from any prefix. */
static void set_up_locale(void)
{
    g_autofree char *built = rt_installation_path("po");
    g_autofree char *installed = rt_installation_path(RT_LOCALEDIR_FROM_BINDIR);
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : installed);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

/* In the C locale g_printerr() would turn every quotation mark and accent into "?". */
void rt_cli_print_error(const char *message)
{
    const char *charset = NULL;
    if (!g_get_charset(&charset) && g_str_equal(charset, "ANSI_X3.4-1968"))
        (void)fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    else
        g_printerr("%s: %s\n", g_get_prgname(), message);
}

/* With this handler for SIGXFSZ, a write past the file size limit fails instead of killing the
 * process. SIG_IGN would do the same, but programs that we start would inherit it. */
static void on_sigxfsz(G_GNUC_UNUSED int number)
{
}

/* Our desktop entry accepts URIs, so the desktop may pass a file as a file:// URI. */
static char *uri_to_path(const char *argument)
{
    char *path = rt_file_is_taken(argument) ? NULL : g_filename_from_uri(argument, NULL, NULL);
    return path ? path : g_strdup(argument);
}

RtExit rt_cli_parse(const char *name, const char *summary, const GOptionEntry *entries, char **argv,
                    RtArguments *arguments)
{
    set_up_locale();
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = on_sigxfsz, .sa_flags = SA_RESTART}, NULL);
    g_set_prgname(name);

    gboolean version = FALSE;
    g_auto(GStrv) maps = NULL;
    const GOptionEntry common[] = {
        {"data-dir", 0, 0, G_OPTION_ARG_FILENAME, &arguments->data_dir,
         N_("Keep all files in this folder"), N_("DIR")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &maps, NULL, N_("[MAP]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(summary));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);

    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &words, &error))
        return rt_cli_bad_usage(error->message);
    if (maps && maps[0] && maps[1])
        return rt_cli_bad_usage(_("give one map at most"));
    if (arguments->data_dir && !*arguments->data_dir)
        return rt_cli_bad_usage(_("--data-dir needs a folder"));
    arguments->map = maps ? uri_to_path(maps[0]) : NULL;
    if (!version)
        return RT_EXIT_CONTINUE;
    g_autofree char *line = g_strdup_printf("%s %s\n", name, RT_VERSION);
    return rt_cli_print(line);
}

RtExit rt_cli_bad_usage(const char *message)
{
    g_autofree char *text = g_strdup_printf(_("%s (see --help)"), message);
    rt_cli_print_error(text);
    return RT_EXIT_BAD_USAGE;
}

RtExit rt_cli_bad_file(const GError *error)
{
    rt_cli_print_error(error->message);
    return RT_EXIT_BAD_FILE;
}

RtExit rt_cli_print(const char *text)
{
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0)
        return RT_EXIT_OK;
    rt_cli_print_error(g_strerror(errno));
    return RT_EXIT_BAD_FILE;
}

gpointer rt_cli_load(const RtFormat *format, const char *path, GError **error)
{
    g_auto(RtReadReport) reading = {0};
    g_autoptr(GBytes) bytes = rt_journal_read_file(path, error);
    gpointer value = bytes ? rt_format_decode(format, bytes, path, &reading, error) : NULL;
    if (reading.notes)
        rt_cli_print_error(reading.notes);
    return value;
}

RtMapEntry *rt_cli_find_map(const RtArguments *arguments, GError **error)
{
    g_autofree char *folder = rt_folders_data(arguments->data_dir);
    return arguments->map ? rt_map_entry_new_for_argument(folder, arguments->map,
                                                          rt_day_at(g_get_real_time()), error)
                          : rt_map_entry_new_trace();
}

RtPattern *rt_cli_load_entry(const RtArguments *arguments, const RtMapEntry *entry, GError **error)
{
    if (entry->kind == RT_MAP_OWN || entry->kind == RT_MAP_FILE)
        return rt_cli_load(&rt_map_format, arguments->map, error);
    if (entry->kind != RT_MAP_TRACE)
        return rt_map_entry_load(entry, NULL, NULL, error);
    g_autofree char *trace = rt_folders_file(arguments->data_dir, RT_TRACE_FILE);
    g_autofree char *players = rt_folders_file(arguments->data_dir, RT_PLAYERS_FILE);
    g_autofree char *scores = rt_folders_file(arguments->data_dir, RT_SCORES_FILE);
    const gboolean new_folder = !g_file_test(trace, G_FILE_TEST_EXISTS) &&
                                !g_file_test(players, G_FILE_TEST_EXISTS) &&
                                !g_file_test(scores, G_FILE_TEST_EXISTS);
    if (new_folder)
        return rt_pattern_new_square();
    return rt_cli_load(&rt_map_format, trace, error);
}

RtPattern *rt_cli_load_map(const RtArguments *arguments, GError **error)
{
    g_autoptr(RtMapEntry) entry = rt_cli_find_map(arguments, error);
    return entry ? rt_cli_load_entry(arguments, entry, error) : NULL;
}
