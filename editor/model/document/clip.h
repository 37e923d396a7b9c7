/* What was last cut or copied. The clipboard's picture has no start, so that is remembered here. */
#pragma once

#include "editor/model/document/selection.h"

typedef struct {
    RtGrid *cells; /* or NULL */
    gboolean cut;
} RtClip;

/* Returns new text for the clipboard: a picture of '#' and '.'. */
char *rt_clip_take(RtClip *clip, const RtSelection *selection, gboolean cut);

/* A new copy of cells that are to be pasted. If they are the clip's, it has their start, provided
 * that they were cut or the sheet is `empty`. */
RtGrid *rt_clip_restore(RtClip *clip, const RtGrid *cells, gboolean empty);
