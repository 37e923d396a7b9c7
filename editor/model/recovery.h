/* Copies of unsaved work in the data folder's recovery/, which outlive a crash.
 * A copy whose lock nobody holds belongs to an editor that has died. */
#pragma once

#include "editor/model/document.h"
#include "model/io/format.h"
#include "model/io/queue.h"

typedef struct {
    RtPattern *pattern;
    int width; /* of the sheet */
    int height;
    char *path; /* where it was to be saved */
} RtDraft;

/* Its values are RtDraft. It has no fresh one. */
extern const RtFormat rt_draft_format;

typedef struct RtRecovery RtRecovery;

/* Touches no file until there is something to keep. */
RtRecovery *rt_recovery_new(RtQueue *queue, const char *data_folder);

/* Takes over one copy left by a dead editor; NULL if there is none that can be read. */
RtRecovery *rt_recovery_adopt(RtQueue *queue, const char *data_folder);

/* Leaves the copy on disk, if there is one. */
void rt_recovery_free(RtRecovery *recovery);

/* Owned by the recovery; NULL unless it was adopted. */
const RtDraft *rt_recovery_get_draft(const RtRecovery *recovery);

/* Both go through the queue. */
void rt_recovery_keep(RtRecovery *recovery, RtDocument *document, const char *path);
void rt_recovery_discard(RtRecovery *recovery);
