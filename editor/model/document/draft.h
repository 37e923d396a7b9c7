/* An RtDraft is a map with unsaved changes, as stored in recovery/. It owns its fields. */
#pragma once

#include "model/io/format.h"
#include "model/map/pattern.h"

typedef struct {
    RtPattern *pattern;
    int width; /* of the sheet */
    int height;
    char *path; /* where it was to be saved */
    char *base; /* that file's checksum when last opened or saved; NULL if it never was */
} RtDraft;

void rt_draft_free(RtDraft *draft);

/* Parses and prints RtDraft. It has no default value for a missing file. */
extern const RtFormat rt_draft_format;
