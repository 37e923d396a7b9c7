/* One map's window. */
#pragma once

#include "model/map/pattern.h"
#include "model/run/alarm.h"
#include "model/store/synced-file.h"

#include <gtk/gtk.h>

#define RT_TYPE_EDITOR_WINDOW (rt_editor_window_get_type())
G_DECLARE_FINAL_TYPE(RtEditorWindow, rt_editor_window, RT, EDITOR_WINDOW, GtkApplicationWindow)

/* What all windows share. It must outlive them. */
typedef struct {
    RtQueue *queue;
    RtSyncedFile *preferences;
    RtClock clock;
} RtEditorShared;

/* Opens `path`, which is absolute; or, if it is NULL, an empty sheet that saves to trace.txt. */
RtEditorWindow *rt_editor_window_new(GtkApplication *application, const RtEditorShared *shared,
                                     const char *data_folder, const char *path);

/* The window that has the file open, or NULL. With `as_new`, the one whose new sheet is to replace
 * that file. */
RtEditorWindow *rt_editor_window_find(GtkApplication *application, const char *path,
                                      gboolean as_new);

/* As rt_open_file_load_copy(), for a window that is new. */
void rt_editor_window_load_copy(RtEditorWindow *window, const RtPattern *pattern,
                                const char *title);

/* Queues a recovery copy of unsaved work now. */
void rt_editor_window_keep_draft(RtEditorWindow *window);
