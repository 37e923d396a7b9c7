/* Searches for a hint on another thread, and passes it to the run's driver. */
#pragma once

#include "model/run/driver.h"

#include <gio/gio.h>

/* The search points to this struct, so it must not move in memory. The driver is borrowed. */
typedef struct {
    RtDriver *driver;
    GCancellable *search;
    gsize asked_at; /* the number of moves made when the hint was requested */
} RtHintSearch;

/* Stops the cursor, cancels any earlier search, and searches for a route from the cursor. */
void rt_hint_search_seek(RtHintSearch *hint_search, RtDriver *driver);
void rt_hint_search_cancel(RtHintSearch *hint_search);
