/* Finds thin, nearly parallel lines that run far across a picture, even if the page is turned,
 * tilted or bent. The picture is cut into strips, and each line is followed from strip to strip. */
#pragma once

#include "model/map/grid.h"

enum {
    RT_STRIPS = 28
};

typedef struct {
    int first; /* the first and the last strip in which it was seen */
    int last;
    int sightings;
    int strength;  /* its ink in a faint stretch, where nothing is drawn over it */
    int open_ends; /* at how many of its ends it runs out of the picture */
    double
        places[RT_STRIPS]; /* where it crosses the middle of each strip, or would if it went on */
} RtLongLine;

typedef struct {
    gboolean upright; /* the lines run from top to bottom, and not from left to right */
    double slope;     /* how far they go across for each pixel along */
    int breadth;      /* of the picture, measured across the lines */
    GArray *all;      /* of RtLongLine; the caller frees it */
} RtLongLines;

/* The first looks for lines at the slope that most have, and the second for lines at right angles
 * to others. The grid of ink must begin at (0, 0). */
RtLongLines rt_long_lines_find(const RtGrid *amounts, gboolean upright);
RtLongLines rt_long_lines_find_across(const RtGrid *amounts, const RtLongLines *others);

/* Erases the line's ink, but keeps whatever crosses it or has more ink than `most`. */
void rt_long_line_erase(RtGrid *amounts, const RtLongLines *lines, const RtLongLine *line,
                        int most);
