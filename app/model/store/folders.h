/* The paths of the data folder, the files in it, and the preferences. */
#pragma once

#include <glib.h>

#define RT_PLAYERS_FILE "players.txt"
#define RT_SCORES_FILE "score.txt"
#define RT_RECORDS_FILE "records.ini"
#define RT_TRACE_FILE "trace.txt"
#define RT_MAPS_FOLDER "maps"
#define RT_DELETED_FOLDER "deleted"

/* Each takes the value of --data-dir, or NULL, and returns a new absolute path. */
char *rt_folders_data(const char *data_dir);
char *rt_folders_file(const char *data_dir, const char *name);
char *rt_folders_preferences(const char *data_dir);
