/* Tells what the library has done. */
#pragma once

#include "model/sketch/library.h"
#include "shell/notices.h"

#define RT_LIBRARY_TOPIC "library"

/* `offers` may be NULL. */
void rt_library_notices_show(RtNotices *notices, const RtLibraryReport *report,
                             const RtOffer *offers, gpointer data);
