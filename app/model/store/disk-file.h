/* The disk's side of a synced file. A visit reads it, applies the changes and writes it back. */
#pragma once

#include "model/io/format.h"
#include "model/io/queue.h"
#include "model/store/change.h"

typedef struct RtDiskFile RtDiskFile;

typedef struct {
    /* What is asked. */
    GPtrArray *changes; /* of RtReceipt, oldest first */
    gboolean afresh;    /* an unreadable file is to be set aside */
    const char *bulk;   /* or NULL; see rt_synced_file_new_hasty() */
    gint64 asked_at;

    /* What came of it. The caller frees these. */
    gpointer value;   /* the file's, with the first `taken` changes; NULL if it is unreadable */
    guint taken;      /* the rest wait for another file */
    gboolean foreign; /* that value differs from the one in memory */
    gboolean partial; /* it lacks the bulk */
    gboolean missing;
    gboolean vanished; /* it was there before; unless it is still missing, it has been put back */
    RtReading reading;
    GError *error;
    GError *dropped;
    GError *not_afresh;
} RtVisit;

RtDiskFile *rt_disk_file_new(RtQueue *queue, const char *path, const RtFormat *format);
void rt_disk_file_free(RtDiskFile *file);

/* It blocks, so every visit but the first belongs on the queue. */
void rt_disk_file_visit(RtDiskFile *file, RtVisit *visit);
