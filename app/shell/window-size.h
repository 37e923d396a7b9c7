/* Remembers a window's size between runs. */
#pragma once

#include "model/store/synced-file.h"

#include <gtk/gtk.h>

/* The preferences PREFIX-width, PREFIX-height and PREFIX-maximized. */
void rt_window_size_restore(GtkWindow *window, RtSyncedFile *preferences, const char *prefix,
                            int width, int height);
void rt_window_size_save(GtkWindow *window, RtSyncedFile *preferences, const char *prefix);
