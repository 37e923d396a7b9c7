/* Keeps the values of a group of files in memory, with the commands that are not yet saved. */
#include "model/store/synced-file.h"

#include "model/io/file.h"
#include "model/io/signals.h"
#include "model/store/transaction.h"
#include "model/store/watch.h"

#include <glib/gi18n.h>

enum {
    FIRST_RETRY_SECONDS = 2,
    LAST_RETRY_SECONDS = 30
};
enum {
    CHANGED,
    STATUS,
    RESTORED,
    DROPPED,
    TROUBLE,
    COMMAND_ENDED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtSyncedFile {
    GObject parent;
    RtFileGroup *group;
    guint index;
    char *path;
    RtWatch *watch;
    RtSyncState state;
    GError *error;
    char *notes;
    gboolean vanished;
};

struct RtFileGroup {
    RtSyncedFile *files[RT_GROUP_MAX_FILES];
    RtValues values;
    GPtrArray *pending; /* of RtCommand, oldest first */
    RtCommand *open;    /* the pending command that the next change joins, or NULL */
    guint latest;
    RtFileSet afresh;
    guint retry;
    guint retry_seconds;

    /* One transaction at a time saves all that is pending, so a blocked queue stays short. While
     * `transaction.commands` is set, one is running, and only the queue's thread may change it. */
    RtTransaction transaction;
    gboolean another_due;
};

G_DEFINE_FINAL_TYPE(RtSyncedFile, rt_synced_file, G_TYPE_OBJECT)

static void emit_changed(const RtFileGroup *group, RtFileSet files)
{
    for (guint i = 0; i < RT_GROUP_MAX_FILES; i++)
        if (files >> i & 1)
            rt_signal_emit(group->files[i], &signals[CHANGED]);
}

static void watch(RtSyncedFile *self)
{
    g_clear_pointer(&self->watch, rt_watch_free);
    self->watch = rt_watch_new(self->path, (RtWatchFunc)rt_synced_file_retry, self);
}

/* Takes over the file's state, error and notes, and returns whether the error or notes changed. */
static gboolean adopt_status(RtSyncedFile *self, const RtDiskFile *disk)
{
    const gboolean unreadable = rt_sync_state_is_unreadable(disk->state);
    const gboolean same = g_strcmp0(self->notes, disk->reading.notes) == 0 &&
                          g_strcmp0(self->error ? self->error->message : NULL,
                                    disk->error ? disk->error->message : NULL) == 0;
    g_clear_error(&self->error);
    g_free(self->notes);
    self->error = disk->error ? g_error_copy(disk->error) : NULL;
    self->notes = g_strdup(disk->reading.notes);
    self->state = disk->state;
    self->vanished = disk->vanished;
    self->group->values.unreadable[self->index] = unreadable ? self->error : NULL;
    return !same;
}

/* Swaps the stale values for the transaction's, and returns their files. */
static RtFileSet adopt_values(RtFileGroup *group)
{
    RtTransaction *transaction = &group->transaction;
    RtFileSet adopted = 0;
    for (guint i = 0; i < transaction->n_files; i++) {
        gpointer old = group->values.of[i];
        if (old && (!(transaction->stale >> i & 1) || transaction->values.unreadable[i]))
            continue;
        group->values.of[i] = transaction->values.of[i];
        transaction->values.of[i] = old;
        adopted |= 1U << i;
    }
    transaction->stale &= ~adopted;
    return adopted;
}

static gboolean retry_now(gpointer group)
{
    ((RtFileGroup *)group)->retry = 0;
    rt_synced_file_retry(rt_file_group_get(group, 0));
    return G_SOURCE_REMOVE;
}

static void schedule_retry(RtFileGroup *group)
{
    gboolean due = FALSE;
    for (guint i = 0; i < group->transaction.n_files; i++)
        due |= group->files[i]->state == RT_SYNC_UNWRITABLE ||
               (group->files[i]->state == RT_SYNC_UNREADABLE && group->pending->len);
    g_clear_handle_id(&group->retry, g_source_remove);
    group->retry_seconds =
        due ? CLAMP(2 * group->retry_seconds, FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS) : 0;
    if (due)
        group->retry = g_timeout_add_seconds(group->retry_seconds, retry_now, group);
}

static void forget_settled(RtFileGroup *group, const GPtrArray *commands)
{
    for (guint i = commands->len; i-- > 0;) {
        const RtCommand *command = commands->pdata[i];
        if (command->state == RT_COMMAND_DROPPED)
            rt_signal_emit(group->files[g_bit_nth_lsf(command->files, -1)], &signals[DROPPED],
                           command->refusal->message, command->number);
        if (command->state == RT_COMMAND_DROPPED || command->state == RT_COMMAND_SAVED)
            g_ptr_array_remove_index(group->pending, i);
    }
}

static void report_trouble(RtFileGroup *group)
{
    RtTransaction *transaction = &group->transaction;
    g_autoptr(GError) error = g_steal_pointer(&transaction->afresh_error);
    g_autofree char *not_afresh =
        error ? g_strdup_printf(_("Could not start afresh: %s"), error->message) : NULL;
    if (not_afresh)
        rt_signal_emit(group->files[g_bit_nth_lsf(transaction->afresh, -1)], &signals[TROUBLE],
                       not_afresh);
    if (transaction->set_aside)
        rt_signal_emit(group->files[0], &signals[TROUBLE],
                       _("The last save was interrupted, and the files have been changed since. "
                         "What it had not yet saved is kept in .bak files in the data folder."));
}

static void finish_transaction(gpointer data)
{
    RT_HOLD_SIGNALS;
    RtFileGroup *group = data;
    RtTransaction *transaction = &group->transaction;
    /* Its values lack any command that was made while it ran. They then stay stale until the next
     * transaction, which is already due. */
    const RtFileSet changed =
        group->pending->len == transaction->commands->len ? adopt_values(group) : 0;
    rt_values_clear(&transaction->values);
    RtFileSet new_status = 0;
    for (guint i = 0; i < transaction->n_files; i++)
        new_status |= adopt_status(group->files[i], &transaction->files[i]) ? 1U << i : 0;
    forget_settled(group, transaction->commands);
    schedule_retry(group);

    emit_changed(group, changed);
    for (guint i = 0; i < transaction->n_files; i++) {
        if (new_status >> i & 1)
            rt_signal_emit(group->files[i], &signals[STATUS]);
        /* The folder may have been replaced, and the old watch would still follow the old one. */
        if (transaction->vanished >> i & 1)
            watch(group->files[i]);
        if (transaction->vanished >> i & 1 && !group->files[i]->vanished)
            rt_signal_emit(group->files[i], &signals[RESTORED]);
    }
    report_trouble(group);
    g_clear_pointer(&transaction->commands, g_ptr_array_unref);
    if (group->another_due)
        rt_synced_file_retry(group->files[0]);
}

static void run_transaction(gpointer group)
{
    rt_transaction_run(&((RtFileGroup *)group)->transaction);
}

void rt_synced_file_retry(RtSyncedFile *self)
{
    RtFileGroup *group = self->group;
    RtTransaction *transaction = &group->transaction;
    group->open = NULL;
    group->another_due = transaction->commands != NULL;
    if (group->another_due)
        return;
    transaction->commands = g_ptr_array_new();
    g_ptr_array_extend(transaction->commands, group->pending, NULL, NULL);
    transaction->afresh = group->afresh;
    transaction->asked_at = g_get_monotonic_time();
    group->afresh = 0;
    rt_queue_push(transaction->queue, run_transaction, finish_transaction, group);
}

void rt_synced_file_start_afresh(RtSyncedFile *self)
{
    self->group->afresh |= 1U << self->index;
    rt_synced_file_retry(self);
}

gboolean rt_file_group_change(RtFileGroup *group, RtChange change, GError **error)
{
    RT_HOLD_SIGNALS;
    group->values.changed = 0;
    const gboolean applied = change.apply(&group->values, change.data, error);
    const RtFileSet files = group->values.changed;
    if (!applied || !files) {
        change.free_data(change.data);
        return applied;
    }
    /* A change to nothing but unreadable files waits by itself, and the rest is saved without it.
     */
    gboolean alone = TRUE;
    for (guint i = 0; i < RT_GROUP_MAX_FILES; i++)
        alone &= !(files >> i & 1) || group->values.unreadable[i];
    RtCommand *command = alone ? NULL : group->open;
    if (!command) {
        command = rt_command_new(++group->latest);
        g_ptr_array_add(group->pending, command);
        group->open = alone ? group->open : command;
        /* Like any signal to a view, this arrives once the player's action is complete. */
        rt_signal_emit(group->files[0], &signals[COMMAND_ENDED]);
    }
    g_array_append_val(command->changes, change);
    command->files |= files;
    emit_changed(group, files);
    return TRUE;
}

static gboolean write_as_it_is(RtValues *values, gconstpointer file, G_GNUC_UNUSED GError **error)
{
    rt_values_change(values, *(const guint *)file);
    return TRUE;
}

void rt_synced_file_create(RtSyncedFile *self)
{
    if (rt_synced_file_get_state(self) == RT_SYNC_MISSING)
        rt_file_group_change(self->group, RT_CHANGE(write_as_it_is, self->index), NULL);
}

gboolean rt_synced_file_is_unsaved(RtSyncedFile *self)
{
    gboolean unsaved = self->vanished;
    for (guint i = 0; !unsaved && i < self->group->pending->len; i++)
        unsaved = (((RtCommand *)self->group->pending->pdata[i])->files >> self->index & 1) != 0;
    return unsaved;
}

RtSyncState rt_synced_file_get_state(RtSyncedFile *self)
{
    return self->state == RT_SYNC_MISSING && rt_synced_file_is_unsaved(self) ? RT_SYNC_CURRENT
                                                                             : self->state;
}
gboolean rt_synced_file_is_unreadable(RtSyncedFile *self)
{
    return rt_sync_state_is_unreadable(self->state);
}
gboolean rt_synced_file_has_vanished(RtSyncedFile *self)
{
    return self->vanished;
}
RtFileGroup *rt_synced_file_get_group(RtSyncedFile *self)
{
    return self->group;
}
gconstpointer rt_synced_file_get(RtSyncedFile *self)
{
    return self->group->values.of[self->index];
}
const char *rt_synced_file_get_path(RtSyncedFile *self)
{
    return self->path;
}
const GError *rt_synced_file_get_error(RtSyncedFile *self)
{
    return self->error;
}
const char *rt_synced_file_get_notes(RtSyncedFile *self)
{
    return self->notes;
}
RtSyncedFile *rt_file_group_get(RtFileGroup *group, guint file)
{
    return group->files[file];
}
RtValues *rt_file_group_get_values(RtFileGroup *group)
{
    return &group->values;
}
guint rt_file_group_get_latest(const RtFileGroup *group)
{
    return group->latest;
}

RtFileGroup *rt_file_group_new(RtQueue *queue, const char *folder, const RtFileSpec *specs,
                               guint n_files)
{
    RtFileGroup *group = g_new0(RtFileGroup, 1);
    RtTransaction *transaction = &group->transaction;
    *transaction = (RtTransaction){.queue = queue,
                                   .folder = g_strdup(folder),
                                   .n_files = n_files,
                                   .commands = g_ptr_array_new()};
    group->pending = g_ptr_array_new_with_free_func((GDestroyNotify)rt_command_free);
    group->values.disk = transaction->files;
    for (guint i = 0; i < n_files; i++) {
        RtSyncedFile *file = group->files[i] = g_object_new(RT_TYPE_SYNCED_FILE, NULL);
        file->group = group;
        file->index = i;
        file->path = g_build_filename(folder, specs[i].name, NULL);
        transaction->files[i] =
            (RtDiskFile){file->path, specs[i].format, .stop_at = specs[i].stop_at};
        transaction->optional |= specs[i].optional ? 1U << i : 0;
        /* Only a folder that exists can be watched. If this fails, the first save says why. */
        (void)rt_file_make_folder_for(file->path);
        watch(file);
    }
    g_signal_connect(group->files[0], "command-ended", G_CALLBACK(rt_synced_file_retry), NULL);
    const gboolean whole = rt_transaction_run_first(transaction);
    finish_transaction(group);
    if (!whole && !group->retry)
        group->retry = g_idle_add(retry_now, group);
    return group;
}

void rt_file_group_free(RtFileGroup *group)
{
    g_clear_handle_id(&group->retry, g_source_remove);
    rt_values_clear(&group->values);
    g_ptr_array_unref(group->pending);
    for (guint i = 0; i < group->transaction.n_files; i++) {
        RtSyncedFile *file = group->files[i];
        rt_disk_file_clear(&group->transaction.files[i]);
        rt_watch_free(file->watch);
        g_clear_error(&file->error);
        g_free(file->notes);
        g_free(file->path);
        g_object_unref(file);
    }
    g_free(group->transaction.folder);
    g_free(group);
}

static void rt_synced_file_class_init(RtSyncedFileClass *klass)
{
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
    signals[STATUS] = rt_signal_new(klass, "status", 0);
    signals[RESTORED] = rt_signal_new(klass, "restored", 0);
    signals[DROPPED] = rt_signal_new(klass, "dropped", 2, G_TYPE_STRING, G_TYPE_UINT);
    signals[TROUBLE] = rt_signal_new(klass, "trouble", 1, G_TYPE_STRING);
    signals[COMMAND_ENDED] = rt_signal_new(klass, "command-ended", 0);
}

static void rt_synced_file_init(G_GNUC_UNUSED RtSyncedFile *self)
{
}
