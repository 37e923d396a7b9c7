/* The separate parts of a drawing, such as two figures and a signature, and which of them are
 * traced. */
#pragma once

#include "editor/model/image/ink.h"

enum {
    RT_MOST_PART_CHOICES = 100
};

/* What the user has said about the part at a pixel. A later choice overrides an earlier one. */
typedef struct {
    guint count;
    struct {
        RtCell pixel;
        gboolean kept;
    } of[RT_MOST_PART_CHOICES];
} RtPartChoices;

typedef struct {
    RtRect box;   /* in the picture's pixels */
    RtCell pixel; /* one that has ink */
    gboolean kept;
} RtPart;

typedef enum {
    RT_MARK_NONE,
    RT_MARK_KEPT,
    RT_MARK_DROPPED,
} RtMark;

/* It never changes once it is made, so threads can share it. */
typedef struct {
    GArray *all;    /* of RtPart */
    RtRect drawing; /* around what is kept, in the picture's pixels; empty if nothing is */
    RtGrid *marks;  /* a small copy of the ink, as RtMark values */
    guint *part_of; /* for each of its cells with a mark, an index in `all` */
    int factor;     /* the picture's pixels along one side of such a cell */
} RtParts;

/* Ink counts from `threshold` up. Unless the user has chosen otherwise, a part is dropped if it is
 * an object at the picture's edge, or is smaller than `least_share` of the drawing. */
RtParts *rt_parts_new(const RtInk *ink, int threshold, double least_share,
                      const RtPartChoices *choices);
RtParts *rt_parts_ref(RtParts *parts);
void rt_parts_unref(RtParts *parts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtParts, rt_parts_unref)

/* Returns the part with ink nearest to the pixel, or NULL if none is within `reach` pixels. */
const RtPart *rt_parts_find(const RtParts *parts, RtCell pixel, int reach);

/* Records that the part is to be dropped if it is kept now, and kept if not. */
void rt_part_choices_switch(RtPartChoices *choices, const RtPart *part);
