/* The resets and removals of this sitting, which can be taken back, the latest first. */
#pragma once

#include "model/players/current-player.h"

#define RT_TYPE_UNDO_LIST (rt_undo_list_get_type())
G_DECLARE_FINAL_TYPE(RtUndoList, rt_undo_list, RT, UNDO_LIST, GObject)

typedef enum {
    RT_UNDO_RESET,
    RT_UNDO_REMOVE,
} RtUndoKind;

typedef struct {
    RtUndoKind kind;
    RtAccount before;
} RtUndo;

/* It follows renames. The seat's store must outlive the list. */
RtUndoList *rt_undo_list_new(RtCurrentPlayer *current);

gboolean rt_undo_list_do(RtUndoList *list, RtUndoKind kind, const char *name, GError **error);

/* What the next undo would bring back, or NULL. It is good until the list is next changed. */
const RtUndo *rt_undo_list_peek(const RtUndoList *list);

/* An entry stays if its undo is refused, now or when it comes to be saved. */
gboolean rt_undo_list_undo(RtUndoList *list, GError **error);
