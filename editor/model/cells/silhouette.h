/* Draws the silhouette of a figure as one loop, which neither forks nor touches itself. */
#pragma once

#include "editor/model/cells/ruling.h"

/* Returns a new mask of the figure, with all that its lines enclose. Gaps in them are bridged if
 * they are up to twice `reach` pixels wide. The mask must have an empty margin wider than `reach`.
 */
RtGrid *rt_silhouette_fill(const RtGrid *mask, float reach);

/* `centre_lines` are those of the filled figure. The rest is as for rt_ruling_draw(), but the side
 * must be more than the pitch, and that at least 2. */
RtGrid *rt_silhouette_draw(const RtGrid *figure, const GPtrArray *centre_lines, RtRulingStyle style,
                           RtSpacing *spacing);
