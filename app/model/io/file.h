/* Reads whole files up to a size limit, and writes them safely. Error messages name the file. */
#pragma once

#include <glib.h>

enum {
    RT_FILE_MAX_BYTES = 16 * 1024 * 1024
};

/* Returns the contents of a regular file. It never blocks on a pipe or reads a device. */
GBytes *rt_file_read(const char *path, GError **error);

/* Replaces the file atomically and durably, following symbolic links and keeping its mode. Missing
 * folders are created. On failure the old file is unchanged. */
gboolean rt_file_write(const char *path, const void *data, gsize size, GError **error);
gboolean rt_file_write_text(const char *path, const char *text, GError **error);

/* These do the same in two steps, so that several files can be written before any is replaced. The
 * staged file lies beside the real target. Its name is fixed, so hold the folder's lock. */
gboolean rt_file_stage(const char *path, GBytes *bytes, GError **error);
gboolean rt_file_replace_by_staged(const char *path, GError **error);
char *rt_file_staged_path(const char *path);

/* Makes the folders above `path`. On failure errno says why. */
gboolean rt_file_make_folder_for(const char *path);

/* Writes `original` as a backup beside `path`, under a dated name and with the mode of `path`. */
gboolean rt_file_keep_copy(const char *path, GBytes *original, GError **error);

/* Renames whatever is at `path` to a dated name beside it, and writes `new_text`, if given, in its
 * place. It does both or neither. */
gboolean rt_file_set_aside(const char *path, const char *new_text, GError **error);

/* Returns a new path made of `folder`, `stem` and `ending`, with a number added if it is taken. */
char *rt_file_unused_path(const char *folder, const char *stem, const char *ending);

/* Returns `path` plus `ending` as a new path, numbered if taken: nobody agreed to replace that. */
char *rt_file_add_ending(const char *path, const char *ending);

/* Returns the file's name without its folder or extension, as a new UTF-8 string. */
char *rt_file_title(const char *path);

/* Returns whether `name` ends with `ending`, ignoring ASCII case. */
gboolean rt_file_has_ending(const char *name, const char *ending);

/* Returns whether anything exists at `path`, even a broken symbolic link. */
gboolean rt_file_is_taken(const char *path);

/* Returns whether two paths lead to the same file, which need not exist yet. */
gboolean rt_file_same(const char *a, const char *b);

/* Compares the contents of two files. NULL stands for a missing file. */
gboolean rt_file_contents_equal(GBytes *a, GBytes *b);
