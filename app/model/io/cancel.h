/* Calls off work that is under way on a thread. */
#pragma once

#include <gio/gio.h>

/* Cancels and drops it, unless it is NULL. */
void rt_cancel(GCancellable **cancellable);
