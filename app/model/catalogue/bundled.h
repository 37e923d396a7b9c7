/* The maps that come with the game. Their pictures are in data/maps/. */
#pragma once

#include "model/par/difficulty.h"

typedef struct {
    const char *stem;
    const char *title; /* untranslated */
    RtRating chapter;  /* its rating, as a test makes sure */
} RtBundled;

/* In the order of play. Ends with one that has no stem. */
extern const RtBundled rt_bundled[];

const char *rt_chapter_title(RtRating chapter);
