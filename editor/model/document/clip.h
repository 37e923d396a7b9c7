/* An RtClip remembers the last cut or copy, because the clipboard's text cannot mark the start. */
#pragma once

#include "editor/model/document/selection.h"

typedef struct {
    RtGrid *cells; /* or NULL; the clip's owner frees it */
    gboolean cut;
} RtClip;

/* Stores the selection in `clip`, and returns new clipboard text: rows of '#' and '.'. */
char *rt_clip_take(RtClip *clip, const RtSelection *selection, gboolean cut);

/* Returns a new copy of `cells` to paste. If they match the clip, and it was cut or the sheet is
 * `empty`, the copy has the clip's start marked. */
RtGrid *rt_clip_restore(RtClip *clip, const RtGrid *cells, gboolean empty);
