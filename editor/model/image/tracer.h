/* An RtTracer turns one image into maps. It caches the lines it finds, so that tracing at another
 * size is fast. Only one thread may use it at a time. */
#pragma once

#include "editor/model/image/bitmap.h"
#include "editor/model/image/image-file.h"
#include "editor/model/image/parts.h"

typedef enum {
    RT_TRACE_LINES,   /* a stroke's centre line, and a filled shape's outline */
    RT_TRACE_OUTLINE, /* the figure's silhouette, as one loop */
    RT_TRACE_PIXELS,
} RtTraceMode;

enum {
    RT_TRACE_LEAST_SIDE = 2,
    RT_TRACE_USUAL_DETAIL = 3,
    RT_TRACE_MOST_DETAIL = 5
};

typedef struct {
    RtTraceMode mode;
    int side;               /* the map's longer side, in cells */
    int detail;             /* from 0, the simplest, to RT_TRACE_MOST_DETAIL */
    RtBitmapOptions bitmap; /* used only by RT_TRACE_PIXELS, which uses no detail or choices */
    RtRect crop;            /* in the image's pixels; empty for the whole image */
    RtPartChoices choices;
} RtTracing;

/* The result of tracing. It owns its fields, any of which may be NULL. */
typedef struct {
    RtPattern *pattern;
    RtGrid *joins; /* the pattern's cells that are there only to join its parts */
    RtParts *parts;
    RtPicturePlace place; /* of the cropped image, among the pattern's cells */
    GError *error;        /* why there is no pattern */
} RtTrace;

void rt_trace_free(RtTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTrace, rt_trace_free)

typedef struct RtTracer RtTracer;

/* Takes ownership of the image's pixbuf and map. */
RtTracer *rt_tracer_new(RtImage image);
void rt_tracer_free(RtTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTracer, rt_tracer_free)

/* The tracer owns the image. It never changes, so any thread may read it. */
const RtImage *rt_tracer_get_image(const RtTracer *tracer);

/* Returns default settings. Those of RT_TRACE_LINES give back an exported map exactly. */
RtTracing rt_tracer_get_defaults(const RtTracer *tracer, RtTraceMode mode);

/* Returns a new pixbuf of what the tracing's crop leaves of the image. Any thread may call it. */
GdkPixbuf *rt_tracer_new_cropped(const RtTracer *tracer, const RtTracing *tracing);

/* The caller frees the result. */
RtTrace *rt_tracer_trace(RtTracer *tracer, const RtTracing *tracing);
