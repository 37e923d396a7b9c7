/* Resets and removes players, and remembers how to undo that. */
#include "model/players/undo-list.h"

#include "model/io/signals.h"
#include "model/players/samples.h"

typedef struct {
    RtUndo undo;
    guint done;   /* the number of the command */
    guint undone; /* the number of the command that undoes it, or 0 */
} Entry;

struct _RtUndoList {
    GObject parent;
    RtStore *store;
    GArray *entries; /* of Entry, oldest first */
};

G_DEFINE_FINAL_TYPE(RtUndoList, rt_undo_list, G_TYPE_OBJECT)

static guint latest_command(const RtUndoList *self)
{
    return rt_file_group_get_latest(
        rt_synced_file_get_group(rt_store_file(self->store, RT_FILE_ROSTER)));
}

static Entry *next_to_undo(const RtUndoList *self)
{
    for (guint i = self->entries->len; i-- > 0;) {
        Entry *entry = &g_array_index(self->entries, Entry, i);
        if (!entry->undone)
            return entry;
    }
    return NULL;
}

gboolean rt_undo_list_do(RtUndoList *self, RtUndoKind kind, const char *name, GError **error)
{
    RT_HOLD_SIGNALS;
    Entry entry = {.undo.kind = kind};
    if (!(kind == RT_UNDO_RESET ? rt_accounts_reset
                                : rt_accounts_remove)(self->store, name, &entry.undo.before, error))
        return FALSE;
    entry.done = latest_command(self);
    g_array_append_val(self->entries, entry);
    return TRUE;
}

void rt_undo_list_remove_samples(RtUndoList *self)
{
    RT_HOLD_SIGNALS;
    for (guint i = rt_accounts_roster(self->store)->count; i-- > 0;) {
        const RtPlayer player = rt_accounts_roster(self->store)->players[i];
        if (rt_samples_is_unused(rt_store_get_values(self->store), &player))
            rt_undo_list_do(self, RT_UNDO_REMOVE_SAMPLE, player.name, NULL);
    }
}

const RtUndo *rt_undo_list_peek(const RtUndoList *self)
{
    const Entry *entry = next_to_undo(self);
    return entry ? &entry->undo : NULL;
}

/* A sample whose name a real player has taken since is left out. */
static void put_back_samples(RtUndoList *self, guint command)
{
    for (Entry *entry; (entry = next_to_undo(self)) && entry->done == command;) {
        if (rt_accounts_undo_remove(self->store, &entry->undo.before, NULL))
            entry->undone = latest_command(self);
        else
            g_array_remove_index(self->entries, (guint)(entry - (Entry *)self->entries->data));
    }
}

gboolean rt_undo_list_undo(RtUndoList *self, GError **error)
{
    RT_HOLD_SIGNALS;
    Entry *entry = next_to_undo(self);
    g_return_val_if_fail(entry, FALSE);
    if (entry->undo.kind == RT_UNDO_REMOVE_SAMPLE) {
        put_back_samples(self, entry->done);
        return TRUE;
    }
    if (!(entry->undo.kind == RT_UNDO_RESET ? rt_accounts_undo_reset : rt_accounts_undo_remove)(
            self->store, &entry->undo.before, error))
        return FALSE;
    entry->undone = latest_command(self);
    return TRUE;
}

static void follow_rename(RtUndoList *self, const char *name, const char *new_name)
{
    for (guint i = self->entries->len; i-- > 0;) {
        Entry *entry = &g_array_index(self->entries, Entry, i);
        if (!g_str_equal(entry->undo.before.player.name, name))
            continue;
        /* A player who was removed under this name is not the one on the roster. */
        if (entry->undo.kind != RT_UNDO_RESET && !entry->undone &&
            rt_roster_find(rt_store_get_roster(self->store), new_name))
            return;
        g_strlcpy(entry->undo.before.player.name, new_name, RT_NAME_SIZE);
    }
}

void rt_undo_list_forget(RtUndoList *self, const char *name)
{
    for (guint i = self->entries->len; i-- > 0;)
        if (g_str_equal(g_array_index(self->entries, Entry, i).undo.before.player.name, name))
            g_array_remove_index(self->entries, i);
}

static void follow_drop(RtUndoList *self, G_GNUC_UNUSED const char *why, guint command)
{
    for (guint i = self->entries->len; i-- > 0;) {
        Entry *entry = &g_array_index(self->entries, Entry, i);
        if (entry->undone == command)
            entry->undone = 0;
        if (entry->done == command)
            g_array_remove_index(self->entries, i);
    }
}

RtUndoList *rt_undo_list_new(RtCurrentPlayer *current)
{
    RtUndoList *self = g_object_new(RT_TYPE_UNDO_LIST, NULL);
    self->store = rt_current_player_get_store(current);
    rt_signal_follow(current, "renamed", G_CALLBACK(follow_rename), self);
    rt_signal_follow(rt_store_file(self->store, RT_FILE_ROSTER), "dropped", G_CALLBACK(follow_drop),
                     self);
    return self;
}

static void rt_undo_list_finalize(GObject *object)
{
    g_array_unref(RT_UNDO_LIST(object)->entries);
    G_OBJECT_CLASS(rt_undo_list_parent_class)->finalize(object);
}

static void rt_undo_list_class_init(RtUndoListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_undo_list_finalize;
}

static void rt_undo_list_init(RtUndoList *self)
{
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
}
