/* Bounded reading and safe writing of whole files. Errors name the file. */
#pragma once

#include <glib.h>

enum {
    RT_FILE_MAX_BYTES = 16 * 1024 * 1024
};

/* The bytes of a regular file. Never blocks on a pipe or reads a device. */
GBytes *rt_file_read(const char *path, GError **error);

/* Replaces the file atomically and durably, through symbolic links, keeping its mode.
 * Missing folders are made. On failure the old file is whole. */
gboolean rt_file_write(const char *path, const void *data, gsize size, GError **error);
gboolean rt_file_write_text(const char *path, const char *text, GError **error);

/* Makes the folders above `path`. On failure errno says why. */
gboolean rt_file_make_folder_for(const char *path);

/* Writes `original` beside `path`, under a dated name and with the mode of `path`. */
gboolean rt_file_keep_copy(const char *path, GBytes *original, GError **error);

/* Renames whatever is at `path` to a dated name beside it, and writes `new_text`, if given, in its
 * place. It does both or neither. */
gboolean rt_file_set_aside(const char *path, const char *new_text, GError **error);

/* A new path "FOLDER/STEM.txt", numbered if that one is taken. */
char *rt_file_unused_path(const char *folder, const char *stem, const char *ending);

/* A new path with the ending added. No chooser has asked about replacing that, so it is unused. */
char *rt_file_add_ending(const char *path, const char *ending);

/* The file's name without folder or ending, as new UTF-8 text. */
char *rt_file_title(const char *path);

/* Whether the name ends so, in any letter case. */
gboolean rt_file_has_ending(const char *name, const char *ending);

/* Whether anything has the name, even a link that leads nowhere. */
gboolean rt_file_is_taken(const char *path);

/* Whether two paths lead to the same place, be there a file yet or not. */
gboolean rt_file_same(const char *a, const char *b);

/* Whether two contents are the same; NULL stands for a missing file. */
gboolean rt_file_contents_equal(GBytes *a, GBytes *b);
