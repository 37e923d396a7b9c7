/* Command-line support for the game and the editor: locale, options, printing and loading a map. */
#pragma once

#include "model/catalogue/map-entry.h"

typedef enum {
    RT_EXIT_OK,
    RT_EXIT_BAD_FILE,
    RT_EXIT_BAD_USAGE,
    RT_EXIT_CONTINUE = -1
} RtExit;

typedef struct {
    char *data_dir;
    char *map; /* the MAP argument, or NULL; a file:// URI is turned into a path */
} RtArguments;

void rt_arguments_clear(RtArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtArguments, rt_arguments_clear)

/* Sets up the locale and parses the command line, adding --data-dir, --version and --help to
 * `entries`. Pass `summary` untranslated. Any result but RT_EXIT_CONTINUE is an exit status. */
RtExit rt_cli_parse(const char *name, const char *summary, const GOptionEntry *entries, char **argv,
                    RtArguments *arguments);

/* Writes a line to standard error, after the program's name. */
void rt_cli_print_error(const char *message);

/* Each of these writes to standard error, and returns its exit status. */
RtExit rt_cli_bad_usage(const char *message);
RtExit rt_cli_bad_file(const GError *error);

/* Writes the bytes to standard output, whatever the locale's encoding. */
RtExit rt_cli_print(const char *text);

/* Like rt_format_load(), but also writes any notes about the file to standard error. */
gpointer rt_cli_load(const RtFormat *format, const char *path, GError **error);

/* Finds the map that the arguments name, or trace.txt if they name none. The caller owns it. */
RtMapEntry *rt_cli_find_map(const RtArguments *arguments, GError **error);

/* Loads that map; the caller unrefs it. In a new data folder, trace.txt is the default square. */
RtPattern *rt_cli_load_map(const RtArguments *arguments, GError **error);

/* Like rt_cli_load_map(), for a caller that already has the entry from rt_cli_find_map(). */
RtPattern *rt_cli_load_entry(const RtArguments *arguments, const RtMapEntry *entry, GError **error);
