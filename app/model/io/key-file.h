/* Our own formats: key files that open with a group holding their version. */
#pragma once

#include "model/io/format.h"

#define RT_KEY_FILE_GROUP "Roll & Trace"
GKeyFile *rt_key_file_new(int version);

/* `version` is the newest that can be read. */
GKeyFile *rt_key_file_parse(const char *text, int version, GError **error);

/* Takes one group whole, or refuses it and changes nothing. */
typedef gboolean (*RtGroupFunc)(GKeyFile *file, const char *group, gpointer into, GError **error);

/* For a file that is a list of groups. One that is damaged is skipped and reported, and the others
 * are read. Returns the file's version, or 0 if it is refused. */
int rt_key_file_read_groups(const char *text, int version, RtGroupFunc read, gpointer into,
                            RtReading *reading, GError **error);

/* New text, without the spaces that an editor may leave after it; NULL if the key is missing. */
char *rt_key_file_read_text(GKeyFile *file, const char *group, const char *key);

/* A new list of the value's items, trimmed; empty if the key is missing. */
GStrv rt_key_file_read_list(GKeyFile *file, const char *group, const char *key);

/* Reads a number that must be present and within bounds. */
gboolean rt_key_file_read(GKeyFile *file, const char *group, const char *key, gint64 least,
                          gint64 most, gint64 *value, GError **error);

/* Refuses the value of a key. Always returns FALSE. */
gboolean rt_key_file_refuse(const char *group, const char *key, GError **error);
