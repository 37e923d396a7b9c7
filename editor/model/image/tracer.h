/* An RtTracer turns one image into maps. It caches the lines it finds, so that tracing at another
 * size is fast. Only one thread may use it at a time. */
#pragma once

#include "editor/model/image/bitmap.h"
#include "editor/model/image/image-file.h"

typedef enum {
    RT_TRACE_LINES,   /* a stroke's centre line, and a filled shape's outline */
    RT_TRACE_OUTLINE, /* the outlines of both strokes and filled shapes */
    RT_TRACE_PIXELS,
} RtTraceMode;

enum {
    RT_TRACE_LEAST_SIDE = 2,
    RT_TRACE_USUAL_DETAIL = 5,
    RT_TRACE_MOST_DETAIL = 10
};

typedef struct {
    RtTraceMode mode;
    int side;               /* the map's longer side, in cells */
    int detail;             /* 0 to RT_TRACE_MOST_DETAIL; not used by RT_TRACE_PIXELS */
    RtBitmapOptions bitmap; /* used only by RT_TRACE_PIXELS */
} RtTracing;

typedef struct RtTracer RtTracer;

/* Takes ownership of the image's pixbuf and map. */
RtTracer *rt_tracer_new(RtImage image);
void rt_tracer_free(RtTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTracer, rt_tracer_free)

/* The tracer owns the image. It never changes, so any thread may read it. */
const RtImage *rt_tracer_get_image(const RtTracer *tracer);

/* Returns default settings. Those of RT_TRACE_LINES give back an exported map exactly. */
RtTracing rt_tracer_get_defaults(const RtTracer *tracer, RtTraceMode mode);

/* Returns a new pattern, or NULL with an error if the image yields no cells. */
RtPattern *rt_tracer_trace(RtTracer *tracer, const RtTracing *tracing, GError **error);
