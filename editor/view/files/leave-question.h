/* Asks whether to save unsaved work before a window closes or opens another map. */
#pragma once

#include "editor/model/document/open-file.h"
#include "editor/model/tools/steering.h"

#include <gtk/gtk.h>

typedef struct RtLeaveQuestion RtLeaveQuestion;

/* The window owns the result, and must have the action "save". */
RtLeaveQuestion *rt_leave_question_new(GtkWindow *window, RtOpenFile *file, RtSteering *steering);

/* Calls `then(data)` once the map has been saved or may be discarded. If the user cancels, or the
 * save fails, `then` is never called. */
void rt_leave_question_ask(RtLeaveQuestion *question, GCallback then, gpointer data);

/* Call this when a save is cancelled, so that a later save does not close the window. */
void rt_leave_question_cancel(RtLeaveQuestion *question);
