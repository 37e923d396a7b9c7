/* Asks about unsaved work before a window gives up its map. */
#pragma once

#include "editor/model/document/open-file.h"
#include "editor/model/tools/steering.h"

#include <gtk/gtk.h>

typedef struct RtLeaveQuestion RtLeaveQuestion;

/* The window owns the result, and must have the action "save". */
RtLeaveQuestion *rt_leave_question_new(GtkWindow *window, RtOpenFile *file, RtSteering *steering);

/* Calls `then`, with `data` alone, once the map may go. If the user stays, or the save fails, it is
 * never called. */
void rt_leave_question_ask(RtLeaveQuestion *question, GCallback then, gpointer data);

/* Tells it that a save was called off, so that a later one does not close the window. */
void rt_leave_question_cancel(RtLeaveQuestion *question);
