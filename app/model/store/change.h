/* A change to a synced file, from when it is made until it is on disk or has been dropped. */
#pragma once

#include <glib.h>

typedef enum {
    RT_CHANGE_PENDING,
    RT_CHANGE_SAVED,
    RT_CHANGE_DROPPED,
} RtChangeStatus;

typedef struct RtReceipt RtReceipt;

/* Changes `value` whole or not at all. It runs on either thread, so it only reads `data`. */
typedef gboolean (*RtChangeFunc)(gpointer value, gconstpointer data, GError **error);

typedef struct {
    gpointer data; /* the synced file takes it */
    GDestroyNotify free_data;
    gboolean keep_copy; /* of the file as it was */
    /* NULL, or a change to another file. This one is written only after that one, and is dropped
     * with it. Later changes to the same file wait their turn. */
    RtReceipt *after;
} RtChange;

/* A change that has been made. Both threads hold it, and only the queue's sets its fate. */
struct RtReceipt {
    RtChangeFunc apply;
    RtChange change;
    _Atomic RtChangeStatus status;
};

RtReceipt *rt_receipt_new(RtChangeFunc apply, RtChange change);
RtReceipt *rt_receipt_ref(RtReceipt *receipt);
void rt_receipt_unref(RtReceipt *receipt);
