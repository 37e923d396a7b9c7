/* The journal lets several files of one folder be replaced as one. It is written once they are all
 * staged, and deleted once they are all in place. Except to read, hold the folder's lock. */
#pragma once

#include "model/io/format.h"

/* This format's value is a GKeyFile, with a group for each file. */
extern const RtFormat rt_journal_format;

/* Adds a staged file. `before` is NULL if the file is missing. */
void rt_journal_add(GKeyFile *journal, const char *path, GBytes *before, GBytes *after);

/* Puts the staged files in place. If this fails, no file has changed. Once the journal is written
 * it cannot fail, because rt_journal_finish() does whatever is left. */
gboolean rt_journal_commit(GKeyFile *journal, const char *folder, GError **error);

/* Finishes an interrupted commit. If a file has been changed since, the staged files of `paths`
 * become backups instead, and `set_aside` is set. Without a journal they are deleted. */
gboolean rt_journal_finish(const char *folder, const char *const *paths, gboolean *set_aside,
                           GError **error);
gboolean rt_journal_exists(const char *folder);

/* Reads the file as it will be once any journal beside it is finished. This writes nothing. */
GBytes *rt_journal_read_file(const char *path, GError **error);
