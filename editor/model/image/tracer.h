/* Turns one image into maps. It keeps what it has worked out, so that a new size costs little. One
 * thread may use it at a time. */
#pragma once

#include "editor/model/image/bitmap.h"
#include "editor/model/image/image-file.h"

typedef enum {
    RT_TRACE_LINES,   /* a stroke's centre line, and a filled shape's outline */
    RT_TRACE_OUTLINE, /* the outlines of both */
    RT_TRACE_PIXELS,
} RtTraceMode;

enum {
    RT_TRACE_LEAST_SIDE = 2,
    RT_TRACE_USUAL_DETAIL = 5,
    RT_TRACE_MOST_DETAIL = 10
};

typedef struct {
    RtTraceMode mode;
    int side;          /* the longer one, in cells */
    int detail;        /* from 0; not for pixels */
    RtShading shading; /* only for pixels */
} RtTracing;

typedef struct RtTracer RtTracer;

/* Takes what the image holds. */
RtTracer *rt_tracer_new(RtImage image);
void rt_tracer_free(RtTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTracer, rt_tracer_free)

/* It never changes, so any thread may read it. */
const RtImage *rt_tracer_get_image(const RtTracer *tracer);

/* With those of RT_TRACE_LINES, one of the editor's exports gives its map back, cell for cell. */
RtTracing rt_tracer_get_defaults(const RtTracer *tracer, RtTraceMode mode);

/* A new pattern; or NULL, and why nothing came of it. */
RtPattern *rt_tracer_trace(RtTracer *tracer, const RtTracing *tracing, GError **error);
