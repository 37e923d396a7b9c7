/* The resets and removals of players since the game started. They can be undone, latest first. */
#pragma once

#include "model/players/current-player.h"

#define RT_TYPE_UNDO_LIST (rt_undo_list_get_type())
G_DECLARE_FINAL_TYPE(RtUndoList, rt_undo_list, RT, UNDO_LIST, GObject)

typedef enum {
    RT_UNDO_RESET,
    RT_UNDO_REMOVE,
    RT_UNDO_REMOVE_SAMPLE, /* those that were removed together come back together */
} RtUndoKind;

typedef struct {
    RtUndoKind kind;
    RtAccount before;
} RtUndo;

/* The list follows players' renames. The current player's store must outlive the list. */
RtUndoList *rt_undo_list_new(RtCurrentPlayer *current);

gboolean rt_undo_list_do(RtUndoList *list, RtUndoKind kind, const char *name, GError **error);

/* Removes all the sample players whom nobody has used. */
void rt_undo_list_remove_samples(RtUndoList *list);

/* Returns what the next undo would restore, or NULL. It is valid until the list next changes. */
const RtUndo *rt_undo_list_peek(const RtUndoList *list);

/* If the undo is refused, now or when it is saved, the entry stays in the list. */
gboolean rt_undo_list_undo(RtUndoList *list, GError **error);

/* Drops all that could be undone for the name, as when its player is combined with another. */
void rt_undo_list_forget(RtUndoList *list, const char *name);
