/* The resets and removals of this sitting, which can be taken back, the latest first. */
#pragma once

#include "model/game/accounts.h"

typedef struct RtUndoList RtUndoList;

typedef enum {
    RT_DEED_RESET,
    RT_DEED_REMOVE,
} RtDeed;

typedef struct {
    RtDeed deed;
    RtAccount before;
} RtUndo;

/* The store must outlive the list. */
RtUndoList *rt_undo_list_new(RtStore *store);
void rt_undo_list_free(RtUndoList *list);

gboolean rt_undo_list_do(RtUndoList *list, RtDeed deed, const char *name, GError **error);

/* What the next undo would bring back, or NULL. It is good until the list is next changed. */
const RtUndo *rt_undo_list_peek(const RtUndoList *list);

/* An entry stays if its undo is refused, now or when it comes to be saved. */
gboolean rt_undo_list_undo(RtUndoList *list, GError **error);

void rt_undo_list_follow_rename(RtUndoList *list, const char *name, const char *new_name);
