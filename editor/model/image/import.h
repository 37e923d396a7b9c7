/* An image on its way to a map. It is read and traced off the main thread, and while one tracing
 * runs only the latest wish for another is kept.
 *
 * Signals:
 *   "loaded"  the image is there, and `tracing` has its defaults
 *   "traced"  `pattern` or else `error` is new. Without a tracer, that is why it cannot be read */
#pragma once

#include "editor/model/image/tracer.h"

#define RT_TYPE_IMPORT (rt_import_get_type())
G_DECLARE_FINAL_TYPE(RtImport, rt_import, RT, IMPORT, GObject)

/* Read the fields freely; of the tracer, only its image and its defaults. */
struct _RtImport {
    GObject parent;
    RtTracer *tracer; /* NULL until it is loaded */
    RtTracing tracing;
    RtPattern *pattern;
    GError *error;
    gboolean busy;  /* `pattern` and `error` are not yet those of `tracing` */
    gboolean stale; /* `tracing` has changed since the work under way began */
};

RtImport *rt_import_new(const char *path);
RtImport *rt_import_new_pasted(GBytes *contents);

/* For one that is loaded. */
void rt_import_trace(RtImport *import, RtTracing tracing);
