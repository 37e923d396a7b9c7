/* Unsaved work as it is kept in recovery/: a map, its sheet and its file. */
#pragma once

#include "model/io/format.h"
#include "model/map/pattern.h"

typedef struct {
    RtPattern *pattern;
    int width; /* of the sheet */
    int height;
    char *path; /* where it was to be saved */
    char *base; /* the checksum of that file as it was opened or saved; NULL if it was not */
} RtDraft;

void rt_draft_free(RtDraft *draft);

/* Its values are RtDraft. It has no fresh one. */
extern const RtFormat rt_draft_format;
