/* Cancels work that is running on another thread. */
#pragma once

#include <gio/gio.h>

/* Cancels and unrefs `*cancellable`, then sets it to NULL. Does nothing if it is NULL already. */
void rt_cancel(GCancellable **cancellable);
