/* Replaces several files as one, and finishes that after a crash. */
#include "model/store/journal.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/key-file.h"

#include <glib/gstdio.h>

#define JOURNAL_FILE ".journal"

enum {
    VERSION = 1,
    MOST_FILES = 16
};

/* The group with the version comes first, so the files' names start at index 1. */
static gpointer parse(const char *text, G_GNUC_UNUSED RtReadReport *reading, GError **error)
{
    g_autoptr(GKeyFile) found = rt_key_file_parse(text, VERSION, error);
    g_autoptr(GKeyFile) journal = rt_key_file_new(VERSION);
    g_auto(GStrv) names = found ? g_key_file_get_groups(found, NULL) : NULL;
    for (guint i = 1; found && names[i]; i++) {
        static const char *const keys[] = {"old", "new", NULL};
        for (const char *const *key = keys; *key; key++) {
            g_autofree char *hash = rt_key_file_read_text(found, names[i], *key);
            if (!hash || i > MOST_FILES || strchr(names[i], '/')) {
                rt_key_file_refuse(names[i], *key, error);
                return NULL;
            }
            g_key_file_set_string(journal, names[i], *key, hash);
        }
    }
    return found ? g_steal_pointer(&journal) : NULL;
}

static gpointer fresh(void)
{
    return rt_key_file_new(VERSION);
}

const RtFormat rt_journal_format = {parse, rt_key_file_print, fresh,
                                    (GDestroyNotify)g_key_file_unref, FALSE};

static char *hash_of(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : g_strdup("");
}

void rt_journal_add(GKeyFile *journal, const char *path, GBytes *before, GBytes *after)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *old_hash = hash_of(before);
    g_autofree char *new_hash = hash_of(after);
    g_key_file_set_string(journal, name, "old", old_hash);
    g_key_file_set_string(journal, name, "new", new_hash);
}

static gboolean has_hash(GKeyFile *journal, const char *name, const char *key, GBytes *bytes)
{
    g_autofree char *wanted = rt_key_file_read_text(journal, name, key);
    g_autofree char *hash = hash_of(bytes);
    return g_strcmp0(wanted, hash) == 0;
}

/* Returns a new table from path to contents, of the files that are still to be replaced. Returns
 * NULL if a file has neither its old nor its new contents, or if its staged file is damaged. */
static GHashTable *find_remaining(GKeyFile *journal, const char *folder)
{
    g_autoptr(GHashTable) remaining =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_auto(GStrv) names = g_key_file_get_groups(journal, NULL);
    for (char **name = names + 1; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        g_autoptr(GBytes) present = rt_file_read(path, NULL);
        if (has_hash(journal, *name, "new", present))
            continue;
        g_autofree char *staged_path = rt_file_staged_path(path);
        g_autoptr(GBytes) staged = rt_file_read(staged_path, NULL);
        if (!staged || !has_hash(journal, *name, "old", present) ||
            !has_hash(journal, *name, "new", staged))
            return NULL;
        g_hash_table_insert(remaining, g_steal_pointer(&path), g_steal_pointer(&staged));
    }
    return g_steal_pointer(&remaining);
}

gboolean rt_journal_commit(GKeyFile *journal, const char *folder, GError **error)
{
    gsize n_groups = 0;
    g_auto(GStrv) names = g_key_file_get_groups(journal, &n_groups);
    const gboolean several = n_groups > 2;
    g_autofree char *journal_path = g_build_filename(folder, JOURNAL_FILE, NULL);
    g_autofree char *text = rt_key_file_print(journal);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    if (several && !(rt_file_stage(journal_path, bytes, error) &&
                     rt_file_replace_by_staged(journal_path, error)))
        return FALSE;
    for (char **name = names + 1; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (!rt_file_replace_by_staged(path, several ? NULL : error))
            return several;
    }
    if (several)
        (void)g_unlink(journal_path);
    return TRUE;
}

gboolean rt_journal_finish(const char *folder, const char *const *paths, gboolean *set_aside,
                           GError **error)
{
    g_autofree char *journal_path = g_build_filename(folder, JOURNAL_FILE, NULL);
    g_autoptr(GError) fault = NULL;
    g_autoptr(GKeyFile) journal = rt_format_load(&rt_journal_format, journal_path, NULL, &fault);
    const gboolean none = fault && fault->code == RT_ERROR_MISSING;
    if (fault && !none && fault->code != RT_ERROR_INVALID)
        return rt_refuse(error, "%s", fault->message);

    g_autoptr(GHashTable) remaining = journal ? find_remaining(journal, folder) : NULL;
    g_autoptr(GList) unplaced = remaining ? g_hash_table_get_keys(remaining) : NULL;
    for (const GList *path = unplaced; path; path = path->next)
        if (!rt_file_replace_by_staged(path->data, error))
            return FALSE;
    for (; *paths; paths++) {
        g_autofree char *staged = rt_file_staged_path(*paths);
        if (none || remaining) {
            (void)g_unlink(staged);
        } else if (rt_file_is_taken(staged)) {
            if (!rt_file_set_aside(staged, NULL, error))
                return FALSE;
            *set_aside = TRUE;
        }
    }
    g_autofree char *staged_journal = rt_file_staged_path(journal_path);
    (void)g_unlink(none ? staged_journal : journal_path);
    return TRUE;
}

gboolean rt_journal_exists(const char *folder)
{
    g_autofree char *journal_path = g_build_filename(folder, JOURNAL_FILE, NULL);
    return rt_file_is_taken(journal_path);
}

GBytes *rt_journal_read_file(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *journal_path = g_build_filename(folder, JOURNAL_FILE, NULL);
    g_autoptr(GKeyFile) journal = rt_format_load(&rt_journal_format, journal_path, NULL, NULL);
    g_autoptr(GHashTable) remaining = journal ? find_remaining(journal, folder) : NULL;
    GBytes *staged = remaining ? g_hash_table_lookup(remaining, path) : NULL;
    return staged ? g_bytes_ref(staged) : rt_file_read(path, error);
}
