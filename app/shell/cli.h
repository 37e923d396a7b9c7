/* What both programs do before they have a window: locale, options, and printing. */
#pragma once

#include "model/catalogue/map-entry.h"

typedef enum {
    RT_EXIT_OK,
    RT_EXIT_BAD_FILE,
    RT_EXIT_BAD_USAGE,
    RT_EXIT_NOT_YET = -1
} RtExit;

typedef struct {
    char *data_dir;
    char *map; /* the one argument that is no option; a file's URI becomes its path */
} RtArguments;

void rt_arguments_clear(RtArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtArguments, rt_arguments_clear)

/* Sets up the locale and parses the command line, with --data-dir, --version and --help added to
 * `entries`. `summary` is untranslated. RT_EXIT_NOT_YET means go on. */
RtExit rt_cli_parse(const char *name, const char *summary, const GOptionEntry *entries, char **argv,
                    RtArguments *arguments);

/* Writes a line to standard error, after the program's name. */
void rt_cli_complain(const char *message);

/* Each of these writes to standard error, and returns its exit status. */
RtExit rt_cli_bad_usage(const char *message);
RtExit rt_cli_bad_file(const GError *error);

/* Writes the bytes to standard output, whatever the locale's encoding. */
RtExit rt_cli_print(const char *text);

/* As rt_format_load(), with the reader's notes written to standard error. */
gpointer rt_cli_load(const RtFormat *format, const char *path, GError **error);

/* The map named, or else trace.txt. */
RtMapEntry *rt_cli_find_map(const RtArguments *arguments, GError **error);

/* Its pattern. A new data folder's trace.txt is the square that the game would write. */
RtPattern *rt_cli_load_map(const RtArguments *arguments, GError **error);

/* The same, for one who has the entry from rt_cli_find_map(). */
RtPattern *rt_cli_load_entry(const RtArguments *arguments, const RtMapEntry *entry, GError **error);
