/* Cancels work that is running on another thread. */
#include "model/io/cancel.h"

void rt_cancel(GCancellable **cancellable)
{
    g_cancellable_cancel(*cancellable);
    g_clear_object(cancellable);
}
