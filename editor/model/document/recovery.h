/* An RtRecovery is one copy of unsaved work in the data folder's recovery/, kept in case of a
 * crash. A running editor locks its copy, so an unlocked one was left by an editor that died. */
#pragma once

#include "editor/model/document/document.h"
#include "editor/model/document/draft.h"
#include "model/io/queue.h"

typedef struct RtRecovery RtRecovery;

/* Writes no file until there is something to keep. `queue` is borrowed. */
RtRecovery *rt_recovery_new(RtQueue *queue, const char *data_folder);

/* Locks every copy left by a dead editor. The new array owns them; readable ones come first. */
GPtrArray *rt_recovery_adopt_all(RtQueue *queue, const char *data_folder);

/* Leaves the copy on disk, if there is one. */
void rt_recovery_free(RtRecovery *recovery);

/* An adopted copy has either a draft or the error from reading it, and owns that. */
const RtDraft *rt_recovery_get_draft(const RtRecovery *recovery);
const GError *rt_recovery_get_error(const RtRecovery *recovery);

/* Renames a copy that cannot be read, so that it is kept but no longer found. */
gboolean rt_recovery_set_aside(RtRecovery *recovery, GError **error);

/* `kept` is called after each later write or removal, with a NULL `error` if it succeeded. */
typedef void (*RtKeptFunc)(gpointer data, const GError *error);
void rt_recovery_listen(RtRecovery *recovery, RtKeptFunc kept, gpointer data);

/* Both work on the queue. Keeping an empty or unmodified document discards the copy. */
void rt_recovery_keep(RtRecovery *recovery, RtDocument *document, const char *path,
                      const char *base);
void rt_recovery_discard(RtRecovery *recovery);
