/* Helpers for the game's own formats, which are key files whose first group holds a version. */
#pragma once

#include "model/io/format.h"

#define RT_KEY_FILE_GROUP "Roll & Trace"
GKeyFile *rt_key_file_new(int version);

/* Returns a new key file. A file whose version is above `version` gives RT_ERROR_NEWER. */
GKeyFile *rt_key_file_parse(const char *text, int version, GError **error);

/* Returns a GKeyFile as new text. It serves as the `print` of an RtFormat. */
char *rt_key_file_print(gconstpointer file);

/* Adds one group to `into`. If the group is invalid, it sets `error` and changes nothing. */
typedef gboolean (*RtGroupFunc)(GKeyFile *file, const char *group, gpointer into, GError **error);

/* Calls `read` for each group except the version's. A damaged group is skipped and noted in
 * `reading`. Returns the file's version, or 0 with `error` set if that is missing or too new. */
int rt_key_file_read_groups(const char *text, int version, RtGroupFunc read, gpointer into,
                            RtReadReport *reading, GError **error);

/* Returns a new string, or NULL for a missing key. Trailing spaces from an editor are removed. */
char *rt_key_file_read_text(GKeyFile *file, const char *group, const char *key);

/* Returns a new list of the value's items, trimmed. The list is empty if the key is missing. */
GStrv rt_key_file_read_list(GKeyFile *file, const char *group, const char *key);

/* Reads a number that must be present and within bounds. */
gboolean rt_key_file_read(GKeyFile *file, const char *group, const char *key, gint64 least,
                          gint64 most, gint64 *value, GError **error);

/* Sets an error that says the key is missing or wrong. Always returns FALSE. */
gboolean rt_key_file_refuse(const char *group, const char *key, GError **error);
