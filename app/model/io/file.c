/* Reads whole files up to a size limit, and writes them safely. */
#include "model/io/file.h"

#include "model/io/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    NO_MODE = -1
};

static gboolean fail(GError **error, RtErrorCode code, const char *path, const char *cause)
{
    g_set_error_literal(error, RT_ERROR, (int)code, cause);
    return rt_error_name_file(error, path);
}

static const char *too_large(void)
{
    return _("the file is larger than 16 MiB");
}

static const char *why_not_regular(const GStatBuf *status)
{
    if (S_ISDIR(status->st_mode))
        return _("this is a folder, not a file");
    return S_ISREG(status->st_mode) ? NULL : _("this is a device or a pipe, not a file");
}

/* Returns the cause of a failure, or NULL. The file may grow while it is read. */
static const char *read_all(int fd, GByteArray *bytes)
{
    guint8 chunk[16384];
    for (;;) {
        const gssize got = read(fd, chunk, sizeof chunk);
        if (got == 0)
            return NULL;
        if (got < 0 && errno != EINTR)
            return g_strerror(errno);
        if (got > 0 && bytes->len + (gsize)got > RT_FILE_MAX_BYTES)
            return too_large();
        if (got > 0)
            g_byte_array_append(bytes, chunk, (guint)got);
    }
}

GBytes *rt_file_read(const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        const int cause = errno;
        fail(error, cause == ENOENT ? RT_ERROR_MISSING : RT_ERROR_UNREADABLE, path,
             g_strerror(cause));
        return NULL;
    }
    const char *cause = why_not_regular(&status);
    if (!cause && status.st_size > RT_FILE_MAX_BYTES)
        cause = too_large();

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    if (!cause) {
        const int fd = g_open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
        cause = fd < 0 ? g_strerror(errno) : read_all(fd, bytes);
        if (fd >= 0)
            close(fd);
    }
    if (cause) {
        fail(error, RT_ERROR_UNREADABLE, path, cause);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

/* Unlike realpath(), this also follows a link whose target does not exist yet. */
static char *follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int hops = 0; hops < MAX_LINKS; hops++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return current;
}

gboolean rt_file_make_folder_for(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    /* The XDG base folders hold every program's files, so the specification wants them private. */
    const char *const bases[] = {g_get_user_data_dir(), g_get_user_config_dir()};
    for (gsize i = 0; i < G_N_ELEMENTS(bases); i++) {
        g_autofree char *base = g_canonicalize_filename(bases[i], NULL);
        if (g_str_has_prefix(path, base) && path[strlen(base)] == '/' &&
            g_mkdir_with_parents(base, 0700) != 0)
            return FALSE;
    }
    return g_mkdir_with_parents(folder, 0777) == 0;
}

/* The mode is checked here because neither a rename nor the root user would be stopped by it. */
static gboolean is_read_only(const char *path, int mode)
{
    return !(mode & 0222) || g_access(path, W_OK) != 0;
}

char *rt_file_staged_path(const char *path)
{
    g_autofree char *target = follow_links(path);
    return g_strconcat(target, ".staged", NULL);
}

/* Writes the file at `path`, or its staged file if that is given. */
static gboolean write_with_mode(const char *path, const char *staged, const void *data, gsize size,
                                int mode, GError **error)
{
    g_autofree char *target = follow_links(path);
    GStatBuf status;
    const char *cause = NULL;

    if (size > RT_FILE_MAX_BYTES) {
        cause = too_large();
    } else if (g_stat(target, &status) == 0) {
        mode = (int)(status.st_mode & 0777);
        cause = why_not_regular(&status);
        if (!cause && is_read_only(target, mode))
            cause = _("the file is read-only");
    } else if (errno != ENOENT || !rt_file_make_folder_for(target)) {
        cause = g_strerror(errno);
    }
    if (cause)
        return fail(error, RT_ERROR_UNWRITABLE, path, cause);

    g_autoptr(GError) failure = NULL;
    const char *written = staged ? staged : target;
    if (!g_file_set_contents_full(written, size ? data : "", (gssize)size,
                                  G_FILE_SET_CONTENTS_DURABLE |
                                      (staged ? 0 : G_FILE_SET_CONTENTS_CONSISTENT),
                                  mode == NO_MODE ? 0666 : mode, &failure)) {
        /* GLib's message names the file that it wrote, and ends with the cause. */
        const char *colon = g_strrstr(failure->message, ": ");
        return fail(error, RT_ERROR_UNWRITABLE, path, colon ? colon + 2 : failure->message);
    }
    /* Undo the umask. Failure is ignored because some file systems have no modes. */
    if (mode != NO_MODE)
        (void)g_chmod(written, (mode_t)mode);
    return TRUE;
}

gboolean rt_file_write(const char *path, const void *data, gsize size, GError **error)
{
    return write_with_mode(path, NULL, data, size, NO_MODE, error);
}

/* Makes the file's name durable. Failure is ignored, because not every file system can do this. */
static void sync_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const int fd = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (fd < 0)
        return;
    (void)fsync(fd);
    close(fd);
}

gboolean rt_file_stage(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *staged = rt_file_staged_path(path);
    (void)g_unlink(staged);
    if (!write_with_mode(path, staged, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                         NO_MODE, error)) {
        (void)g_unlink(staged);
        return FALSE;
    }
    /* A link's target may be in a folder that nothing else syncs before the renaming begins. */
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        sync_folder_of(staged);
    return TRUE;
}

gboolean rt_file_replace_by_staged(const char *path, GError **error)
{
    g_autofree char *staged = rt_file_staged_path(path);
    g_autofree char *target = follow_links(path);
    if (g_rename(staged, target) != 0)
        return fail(error, RT_ERROR_UNWRITABLE, path, g_strerror(errno));
    sync_folder_of(target);
    return TRUE;
}

gboolean rt_file_write_text(const char *path, const char *text, GError **error)
{
    return rt_file_write(path, text, strlen(text), error);
}

gboolean rt_file_has_ending(const char *name, const char *ending)
{
    return strlen(name) >= strlen(ending) &&
           g_ascii_strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

gboolean rt_file_is_taken(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

char *rt_file_unused_path(const char *folder, const char *stem, const char *ending)
{
    char *path = g_strdup_printf("%s/%s%s", folder, stem, ending);
    for (int n = 2; rt_file_is_taken(path); n++) {
        g_free(path);
        path = g_strdup_printf("%s/%s-%d%s", folder, stem, n, ending);
    }
    return path;
}

char *rt_file_add_ending(const char *path, const char *ending)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    return rt_file_unused_path(folder, name, ending);
}

/* "players.txt" gives "players.txt.2026-01-31-184500.bak", which is never listed as a map. */
static char *dated_path(const char *path)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F-%H%M%S");
    g_autofree char *stem = g_strconcat(path, ".", date, NULL);
    return rt_file_add_ending(stem, ".bak");
}

gboolean rt_file_keep_copy(const char *path, GBytes *original, GError **error)
{
    g_autofree char *copy = dated_path(path);
    GStatBuf status;
    const int mode = g_stat(path, &status) == 0 ? (int)(status.st_mode & 0777) : NO_MODE;
    /* Saving a read-only file will fail, and each retry would leave another copy. */
    if (mode != NO_MODE && is_read_only(path, mode))
        return fail(error, RT_ERROR_UNWRITABLE, path, _("the file is read-only"));
    return write_with_mode(copy, NULL, g_bytes_get_data(original, NULL), g_bytes_get_size(original),
                           mode, error);
}

gboolean rt_file_set_aside(const char *path, const char *new_text, GError **error)
{
    g_autofree char *aside = dated_path(path);
    if (g_rename(path, aside) != 0 && errno != ENOENT)
        return fail(error, RT_ERROR_UNWRITABLE, path, g_strerror(errno));
    if (!new_text || rt_file_write_text(path, new_text, error))
        return TRUE;
    /* Should this fail too, the file is still safe under its new name. */
    (void)g_rename(aside, path);
    return FALSE;
}

char *rt_file_title(const char *path)
{
    char *title = g_filename_display_basename(path);
    char *dot = strrchr(title, '.');
    if (dot && dot != title)
        *dot = '\0';
    return title;
}

static char *resolve_path(const char *path)
{
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    char *real_folder = realpath(folder, NULL);
    char *result = real_folder ? g_build_filename(real_folder, name, NULL)
                               : g_canonicalize_filename(target, NULL);
    free(real_folder);
    return result;
}

gboolean rt_file_same(const char *a, const char *b)
{
    g_autofree char *resolved_a = resolve_path(a);
    g_autofree char *resolved_b = resolve_path(b);
    return g_str_equal(resolved_a, resolved_b);
}

gboolean rt_file_contents_equal(GBytes *a, GBytes *b)
{
    return a && b ? g_bytes_equal(a, b) : a == b;
}
