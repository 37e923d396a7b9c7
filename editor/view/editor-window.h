/* The editor's window. Each window edits one map. */
#pragma once

#include "editor/model/document/open-file.h"
#include "model/run/alarm.h"
#include "model/store/synced-file.h"

#include <gtk/gtk.h>

#define RT_TYPE_EDITOR_WINDOW (rt_editor_window_get_type())
G_DECLARE_FINAL_TYPE(RtEditorWindow, rt_editor_window, RT, EDITOR_WINDOW, GtkApplicationWindow)

/* The objects that all editor windows share. The struct must outlive the windows. */
typedef struct {
    RtQueue *queue;
    RtSyncedFile *preferences;
    RtClock clock;
} RtEditorShared;

/* Opens `path`, which is absolute. NULL opens an empty sheet that saves to trace.txt. */
RtEditorWindow *rt_editor_window_new(GtkApplication *application, const RtEditorShared *shared,
                                     const char *data_folder, const char *path);

/* Returns the window that has `path` open, or NULL. With `as_new`, it looks instead for a window
 * whose new sheet will replace that file when it is saved. */
RtEditorWindow *rt_editor_window_find(GtkApplication *application, const char *path,
                                      gboolean as_new);

/* The window owns the file. */
RtOpenFile *rt_editor_window_get_file(RtEditorWindow *window);
