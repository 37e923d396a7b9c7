/* The resets of this sitting, which can be taken back, the latest first. */
#pragma once

#include "model/game/accounts.h"

typedef struct RtUndoList RtUndoList;

/* The store must outlive the list. */
RtUndoList *rt_undo_list_new(RtStore *store);
void rt_undo_list_free(RtUndoList *list);

gboolean rt_undo_list_reset(RtUndoList *list, const char *name, GError **error);

/* What the next undo would bring back, or NULL. It is good until the list is next changed. */
const RtAccount *rt_undo_list_peek(const RtUndoList *list);

/* An entry stays if its undo is refused, now or when it comes to be saved. */
gboolean rt_undo_list_undo(RtUndoList *list, GError **error);

void rt_undo_list_follow_rename(RtUndoList *list, const char *name, const char *new_name);
