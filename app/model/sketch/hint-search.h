/* Looks for a hint off the main thread, and hands it to a driver. */
#pragma once

#include "model/run/driver.h"

#include <gio/gio.h>

/* It must not move in memory while it searches. */
typedef struct {
    RtDriver *driver;
    GCancellable *search;
    gsize asked_at; /* in moves */
} RtHintSearch;

/* Stops the cursor, and seeks the way on from there. */
void rt_hint_search_seek(RtHintSearch *hint_search, RtDriver *driver);
void rt_hint_search_cancel(RtHintSearch *hint_search);
