/* The reference-counted receipt that tracks a change to a synced file. */
#include "model/store/change.h"

RtReceipt *rt_receipt_new(RtChangeFunc apply, RtChange change)
{
    RtReceipt *receipt = g_atomic_rc_box_new0(RtReceipt);
    receipt->apply = apply;
    receipt->change = change;
    if (change.after)
        rt_receipt_ref(change.after);
    return receipt;
}

RtReceipt *rt_receipt_ref(RtReceipt *receipt)
{
    return g_atomic_rc_box_acquire(receipt);
}

static void clear(gpointer receipt)
{
    RtChange *change = &((RtReceipt *)receipt)->change;
    if (change->free_data)
        change->free_data(change->data);
    g_clear_pointer(&change->after, rt_receipt_unref);
}

void rt_receipt_unref(RtReceipt *receipt)
{
    g_atomic_rc_box_release_full(receipt, clear);
}
