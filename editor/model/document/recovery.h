/* Copies of unsaved work in the data folder's recovery/, which outlive a crash.
 * A copy whose lock nobody holds belongs to an editor that has died. */
#pragma once

#include "editor/model/document/document.h"
#include "editor/model/document/draft.h"
#include "model/io/queue.h"

typedef struct RtRecovery RtRecovery;

/* Touches no file until there is something to keep. */
RtRecovery *rt_recovery_new(RtQueue *queue, const char *data_folder);

/* A new array that takes over every copy left by a dead editor, those that can be read first. */
GPtrArray *rt_recovery_adopt_all(RtQueue *queue, const char *data_folder);

/* Leaves the copy on disk, if there is one. */
void rt_recovery_free(RtRecovery *recovery);

/* A copy that was adopted has one of these: its draft, or why that cannot be read. */
const RtDraft *rt_recovery_get_draft(const RtRecovery *recovery);
const GError *rt_recovery_get_fault(const RtRecovery *recovery);

/* Renames a copy that cannot be read, so that it is kept but no longer found. */
gboolean rt_recovery_set_aside(RtRecovery *recovery, GError **error);

/* `kept` hears how each later job went; `error` is NULL if it went well. */
typedef void (*RtKeptFunc)(gpointer data, const GError *error);
void rt_recovery_listen(RtRecovery *recovery, RtKeptFunc kept, gpointer data);

/* Both go through the queue. Keeping a document that is empty or unmodified discards the copy. */
void rt_recovery_keep(RtRecovery *recovery, RtDocument *document, const char *path,
                      const char *base);
void rt_recovery_discard(RtRecovery *recovery);
