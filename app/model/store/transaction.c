/* Saves the pending commands of a group of files. */
#include "model/store/transaction.h"

#include "model/io/error.h"
#include "model/io/lock.h"
#include "model/store/journal.h"

/* Returns values that start as the disk has them. */
static RtValues disk_values(RtTransaction *self)
{
    RtValues values = {.disk = self->files};
    for (guint i = 0; i < self->n_files; i++)
        if (rt_sync_state_is_unreadable(self->files[i].state))
            values.unreadable[i] = self->files[i].error;
    return values;
}

/* Returns the files that could not be read. */
static RtFileSet read_files(RtTransaction *self, RtFileSet saving, const GError *lock_error)
{
    RtFileSet failed = 0;
    for (guint i = 0; i < self->n_files; i++) {
        RtDiskFile *file = &self->files[i];
        gboolean differs =
            rt_disk_file_read(file, self->queue, self->asked_at, (saving >> i & 1) != 0);
        if (self->afresh >> i & 1 && file->state == RT_SYNC_UNREADABLE && !self->afresh_error) {
            if (lock_error)
                self->afresh_error = g_error_copy(lock_error);
            else if (rt_disk_file_start_afresh(file, &self->afresh_error))
                differs = rt_disk_file_read(file, self->queue, self->asked_at, FALSE);
        }
        self->stale |= differs ? 1U << i : 0;
        self->vanished |= file->vanished ? 1U << i : 0;
        failed |= file->error ? 1U << i : 0;
    }
    return failed;
}

/* Applies every command to `self->values`, and drops those that no longer fit. Without the lock the
 * files may disagree with each other, so then such a command waits instead. */
static void apply_all(RtTransaction *self, gboolean locked)
{
    for (guint next = 0; next < self->commands->len;) {
        RtCommand *command = self->commands->pdata[next++];
        g_autoptr(GError) error = NULL;
        if (command->state != RT_COMMAND_READY)
            continue;
        if (rt_command_apply(command, &self->values, &error)) {
            command->disk_files = self->values.changed;
            continue;
        }
        const gboolean dropped = locked && error->code != RT_ERROR_UNREADABLE;
        command->state = dropped ? RT_COMMAND_DROPPED : RT_COMMAND_WAITING;
        command->refusal = dropped ? g_steal_pointer(&error) : NULL;
        self->stale |= dropped ? command->files : 0;
        /* A part of the command may have been applied, so start again without it. */
        if (self->values.changed) {
            rt_values_clear(&self->values);
            next = 0;
        }
    }
}

/* Applies the commands that change none of the `held` files, and none that a waiting command
 * changes. Returns FALSE if one turns out to need a waiting command, and so has to wait too. */
static gboolean apply_ready(RtTransaction *self, RtValues *values, RtFileSet held,
                            RtFileSet left_out, RtFileSet *changed)
{
    for (guint i = 0; i < self->commands->len; i++) {
        RtCommand *command = self->commands->pdata[i];
        if (command->state == RT_COMMAND_DROPPED)
            continue;
        if (command->state == RT_COMMAND_WAITING || command->disk_files & ~left_out & held) {
            command->state = RT_COMMAND_WAITING;
            held |= command->disk_files;
        } else if (rt_command_apply(command, values, NULL) &&
                   !(values->changed & ~left_out & held)) {
            *changed |= values->changed & ~left_out;
        } else {
            command->state = RT_COMMAND_WAITING;
            return FALSE;
        }
    }
    return TRUE;
}

/* Writes the changed files, and any that have vanished. If one cannot be written, none is, and that
 * one joins the `blocked` files. */
static gboolean write_files(RtTransaction *self, const RtValues *values, RtFileSet changed,
                            RtFileSet *blocked)
{
    g_autoptr(GKeyFile) journal = rt_journal_format.fresh();
    RtDiskFile *last_staged = NULL;
    gboolean ok = TRUE;
    for (guint i = 0; ok && i < self->n_files; i++) {
        RtDiskFile *file = &self->files[i];
        if ((changed | (self->vanished & ~*blocked)) >> i & 1)
            ok = rt_disk_file_stage(file, changed >> i & 1 ? values->of[i] : NULL,
                                    (values->to_copy >> i & 1) != 0);
        if (file->staged) {
            rt_journal_add(journal, file->path, file->vanished ? NULL : file->known, file->staged);
            last_staged = file;
        }
    }
    if (ok && last_staged && !rt_journal_commit(journal, self->folder, &last_staged->error)) {
        last_staged->state = RT_SYNC_UNWRITABLE;
        ok = FALSE;
    }
    for (guint i = 0; i < self->n_files; i++) {
        rt_disk_file_unstage(&self->files[i], ok);
        *blocked |= self->files[i].error ? 1U << i : 0;
    }
    return ok;
}

static void save(RtTransaction *self, RtFileSet blocked, RtFileSet left_out)
{
    /* Each attempt that fails adds a waiting command or a blocked file, so the attempts end. */
    for (gboolean done = FALSE; !done;) {
        g_auto(RtValues) values = disk_values(self);
        RtFileSet changed = 0;
        done = apply_ready(self, &values, blocked, left_out, &changed) &&
               write_files(self, &values, changed, &blocked);
    }
    RtFileSet waiting = 0;
    for (guint i = 0; i < self->commands->len; i++) {
        RtCommand *command = self->commands->pdata[i];
        waiting |= command->state == RT_COMMAND_WAITING ? command->files : 0;
        if (command->state != RT_COMMAND_READY)
            continue;
        command->state = RT_COMMAND_SAVED;
        /* A command that overtakes others may change what they do. */
        self->stale |= waiting;
    }
}

/* Reports a fault of the whole folder on one of the files that it keeps from being saved. */
static void blame(RtTransaction *self, RtFileSet unsaved, const GError *error)
{
    if (!unsaved)
        return;
    RtDiskFile *file = &self->files[g_bit_nth_lsf(unsaved, -1)];
    file->state = RT_SYNC_UNWRITABLE;
    file->error = g_error_copy(error);
    rt_error_name_file(&file->error, file->path);
}

/* A single file is never in a journal, so it leaves the journal to the group that wrote it. */
static gboolean finish_journal(RtTransaction *self, GError **error)
{
    const char *paths[RT_GROUP_MAX_FILES + 1] = {NULL};
    for (guint i = 0; i < self->n_files; i++)
        paths[i] = self->files[i].path;
    return self->n_files == 1 || rt_journal_finish(self->folder, paths, &self->set_aside, error);
}

void rt_transaction_run(RtTransaction *self)
{
    RtFileSet saving = 0;
    self->vanished = 0;
    self->set_aside = FALSE;
    for (guint i = 0; i < self->commands->len; i++) {
        RtCommand *command = self->commands->pdata[i];
        command->state = RT_COMMAND_READY;
        command->disk_files = command->files;
        saving |= command->files;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(RtLock) lock = rt_lock_folder_of(self->files[0].path, self->queue, &error);
    const gboolean locked = lock && finish_journal(self, &error);
    const RtFileSet failed = read_files(self, saving, error);
    self->values = disk_values(self);
    apply_all(self, locked);

    RtFileSet unreadable = 0;
    for (guint i = 0; i < self->n_files; i++)
        unreadable |= self->values.unreadable[i] ? 1U << i : 0;
    const RtFileSet left_out = unreadable & self->optional;
    self->stale |= left_out;
    /* Once one file is out of date, any command may have had another effect than in memory. */
    for (guint i = 0; self->stale & ~unreadable && i < self->commands->len; i++) {
        const RtCommand *command = self->commands->pdata[i];
        self->stale |= command->files | command->disk_files;
    }
    if (locked)
        save(self, failed, left_out);
    else
        blame(self, (saving | self->vanished) & ~failed, error);
    for (guint i = 0; i < self->n_files; i++)
        if (self->stale >> i & 1 && !self->values.unreadable[i])
            rt_values_read(&self->values, i);
}

gboolean rt_transaction_run_first(RtTransaction *self)
{
    gboolean whole = !rt_journal_exists(self->folder);
    read_files(self, 0, NULL);
    self->values = disk_values(self);
    for (guint i = 0; i < self->n_files; i++) {
        whole &= self->files[i].known || !self->files[i].value;
        rt_values_read(&self->values, i);
    }
    return whole;
}
