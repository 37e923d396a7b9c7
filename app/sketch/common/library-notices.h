/* Shows the result of a library task, such as adding or deleting a map, as a notice. */
#pragma once

#include "model/sketch/library.h"
#include "shell/notices.h"

#define RT_LIBRARY_TOPIC "library"

/* `buttons` lists the notice's buttons, whose callbacks get `data`. It may be NULL. */
void rt_library_notices_show(RtNotices *notices, const RtLibraryReport *report,
                             const RtNoticeButton *buttons, gpointer data);
