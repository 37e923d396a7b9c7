/* The maps that come with the game. Their pictures are in data/maps/. */
#pragma once

#include "model/par/difficulty.h"

typedef struct {
    const char *stem;  /* the file's name without ".txt" */
    const char *title; /* untranslated */
    RtRating chapter;  /* the map's difficulty rating; a test checks that they agree */
} RtBundled;

/* The maps in playing order. The last element has a NULL stem. */
extern const RtBundled rt_bundled[];

const char *rt_chapter_title(RtRating chapter);
