/* An RtImport loads an image and traces it into a map, off the main thread. If the settings change
 * several times during a trace, only the latest are traced next.
 *
 * Signals:
 *   "loaded"  the image has been read, and `tracing` holds its default settings
 *   "failed"  it could not be read, and `error` says why
 *   "traced"  `trace` has changed */
#pragma once

#include "editor/model/image/tracer.h"

#define RT_TYPE_IMPORT (rt_import_get_type())
G_DECLARE_FINAL_TYPE(RtImport, rt_import, RT, IMPORT, GObject)

/* The import owns its fields. Anyone may read them, but only the tracer's image and defaults. */
struct _RtImport {
    GObject parent;
    RtTracer *tracer; /* NULL until the image is loaded */
    RtTracing tracing;
    RtTrace *trace; /* NULL until the first has ended */
    GError *error;
    gboolean busy;  /* `trace` does not match `tracing` yet */
    gboolean stale; /* `tracing` has changed since the running trace began */
};

RtImport *rt_import_new(const char *path);
RtImport *rt_import_new_pasted(GBytes *contents);

/* Traces the image again with these settings. It must have been loaded. */
void rt_import_trace(RtImport *import, RtTracing tracing);
