/* A change to a synced file, from when it is made until it is on disk or has been dropped. */
#pragma once

#include <glib.h>

typedef enum {
    RT_CHANGE_PENDING,
    RT_CHANGE_SAVED,
    RT_CHANGE_DROPPED,
} RtChangeStatus;

typedef struct RtReceipt RtReceipt;

/* Changes `value` completely or not at all. It runs on both threads, so it only reads `data`. */
typedef gboolean (*RtChangeFunc)(gpointer value, gconstpointer data, GError **error);

typedef struct {
    gpointer data; /* the synced file takes ownership */
    GDestroyNotify free_data;
    gboolean keep_copy; /* back up the file before writing it */
    /* NULL, or a change to another file that must be saved first. If that one is dropped, so is
     * this. Later changes to this file wait behind this one. */
    RtReceipt *after;
} RtChange;

/* Tracks a submitted change. Both threads reference it; only the queue's thread sets `status`. */
struct RtReceipt {
    RtChangeFunc apply;
    RtChange change;
    _Atomic RtChangeStatus status;
};

RtReceipt *rt_receipt_new(RtChangeFunc apply, RtChange change);
RtReceipt *rt_receipt_ref(RtReceipt *receipt);
void rt_receipt_unref(RtReceipt *receipt);
