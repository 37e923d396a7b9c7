/* Shows the result of a library task, such as adding or deleting a map, as a notice. */
#pragma once

#include "model/sketch/library.h"
#include "shell/notices.h"

#define RT_LIBRARY_TOPIC "library"

/* `buttons` lists the notice's buttons, whose callbacks get `data`. It may be NULL. For
 * RT_TASK_ASK, a dialog asks whether to update the collection, and passes the answer to the
 * library. */
void rt_library_notices_show(RtNotices *notices, RtLibrary *library, const RtLibraryReport *report,
                             const RtNoticeButton *buttons, gpointer data);
