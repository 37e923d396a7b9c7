/* The states of a window that is about to close or open another map, and must lose no work. */
#pragma once

#include "editor/model/document/open-file.h"

typedef enum {
    RT_LEAVING_NO,
    RT_LEAVING_AFTER_EARLIER_SAVE, /* a save was under way already, and must end first */
    RT_LEAVING_ASKING,             /* the user is being asked whether to save */
    RT_LEAVING_AFTER_SAVE,         /* the user chose to save, and that must end first */
    RT_LEAVING_NOW,
} RtLeaving;

/* Both return the next state: when the user asks to leave, and when a save has ended. */
RtLeaving rt_leaving_begin(RtOpenFile *file);
RtLeaving rt_leaving_after_save(RtLeaving leaving, RtOpenFile *file);
