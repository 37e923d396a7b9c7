/* Decides when a window may give up its map, for closing or for another one, without losing work.
 */
#pragma once

#include "editor/model/document/open-file.h"

typedef enum {
    RT_LEAVING_NO,
    RT_LEAVING_AFTER_EARLIER_SAVE, /* a save was under way already, and must end first */
    RT_LEAVING_ASKING,             /* the user is to say whether to save the changes */
    RT_LEAVING_AFTER_SAVE,         /* they have chosen to save */
    RT_LEAVING_NOW,
} RtLeaving;

/* Each of these gives the next state. */
RtLeaving rt_leaving_begin(RtOpenFile *file);
RtLeaving rt_leaving_after_save(RtLeaving leaving, RtOpenFile *file);
