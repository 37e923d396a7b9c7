/* Parses rolltrace's command line, then runs a batch command or opens the window. */
#include "command-line.h"

#include "application.h"
#include "batch-commands.h"
#include "model/io/file.h"
#include "model/map/packing.h"
#include "shell/images.h"

#include <glib/gi18n.h>

/* The map is loaded here only to report a bad one in the terminal. A user who clicked a link has no
 * terminal, so with `from_desktop` the window opens anyway and reports the error itself. */
static int open_window(RtLaunch launch, const RtArguments *arguments, gboolean from_desktop)
{
    g_autoptr(GError) error = NULL;
    const char *map = arguments->map;
    const gboolean named = map && rt_map_argument_is_name(map);
    const gboolean image = map && !named && rt_file_is_taken(map) && rt_path_is_image(map);
    const gboolean many = map && !named && !image && rt_packing_holds_many(map);
    g_auto(RtReadReport) ignored_notes = {0};
    g_autoptr(GPtrArray) packs =
        many ? rt_packing_gather((const char *[]){map, NULL}, &ignored_notes, &error) : NULL;
    g_autoptr(RtPattern) pattern =
        map && !many && !image ? rt_cli_load_map(arguments, &error) : NULL;
    if (error && !from_desktop)
        return rt_cli_bad_file(error);
    g_autofree char *name_or_path =
        !map || named ? g_strdup(map) : g_canonicalize_filename(map, NULL);
    launch.data_dir = arguments->data_dir;
    launch.map = name_or_path;
    return rt_application_run(&launch);
}

int rt_game_main(char **argv, RtClock clock)
{
    RtLaunch launch = {.clock = clock};
    g_autofree char *seed = NULL;
    g_autofree char *what = NULL;
    g_autofree char *moves = NULL;
    g_autofree char *reviewed = NULL;
    g_autofree char *roll_script = NULL;
    gboolean code = FALSE;
    gboolean add = FALSE;
    gboolean update = FALSE;
    gboolean from_desktop = FALSE;
    const GOptionEntry entries[] = {
        {"play", 0, 0, G_OPTION_ARG_NONE, &launch.play, N_("Skip the splash and play trace.txt"),
         NULL},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed,
         N_("Make the dice and the computer rivals repeatable"), "N"},
        {"list", 0, 0, G_OPTION_ARG_STRING, &what,
         N_("Print players, balances, winners, scores, maps or a map’s records"), N_("WHAT")},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &moves,
         N_("Print the result of moves (U, D, L, R; - reads standard input)"), N_("MOVES")},
        {"review", 0, 0, G_OPTION_ARG_FILENAME, &reviewed, N_("Print which of the moves lost par"),
         N_("MOVES")},
        {"code", 0, 0, G_OPTION_ARG_NONE, &code, N_("Print the map’s code"), NULL},
        {"add", 0, 0, G_OPTION_ARG_NONE, &add,
         N_("Add a map, a folder of maps or a pack to your maps"), NULL},
        {"update", 0, 0, G_OPTION_ARG_NONE, &update,
         N_("With --add, make the collection of that title equal to the pack"), NULL},
        {"settle", 0, 0, G_OPTION_ARG_FILENAME, &roll_script,
         N_("Play a list of casino bets and rolls (- reads standard input)"), N_("FILE")},
        {"from-desktop", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &from_desktop, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(RtArguments) arguments = {0};
    const RtExit status =
        rt_cli_parse("rolltrace", N_("Play craps, and trace maps with the arrow keys."), entries,
                     argv, &arguments);
    if (status != RT_EXIT_CONTINUE)
        return status;

    guint64 number = 0;
    if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT32, &number, NULL))
        return rt_cli_bad_usage(_("--seed takes a whole number from 0 to 4294967295"));
    const gboolean records = g_strcmp0(what, "records") == 0;
    if ((what != NULL) + (moves != NULL) + (reviewed != NULL) + launch.play + code + add +
                (roll_script != NULL) >
            1 ||
        ((what || roll_script) && arguments.map && !records) || (update && !add))
        return rt_cli_bad_usage(_("these arguments do not go together"));
    if ((code || add) && !arguments.map)
        return rt_cli_bad_usage(_("name a map"));
    if (code || add)
        return code ? rt_batch_commands_code(&arguments)
                    : rt_batch_commands_add(&arguments, update);
    if (what)
        return rt_batch_commands_list(what, &arguments);
    if (roll_script)
        return rt_batch_commands_settle(roll_script);
    if (moves)
        return rt_batch_commands_replay(moves, &arguments);
    if (reviewed)
        return rt_batch_commands_review(reviewed, &arguments);

    launch.seeded = seed != NULL;
    launch.seed = (guint32)number;
    return open_window(launch, &arguments, from_desktop);
}
