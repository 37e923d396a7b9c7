/* Runs the map editor, which is a separate program, on behalf of the game. */
#pragma once

#include <glib.h>

/* Starts the editor on a map's path or name, or on a new sheet if NULL. `data_dir` may be NULL. */
gboolean rt_editor_launch(const char *map, const char *data_dir, GError **error);

/* Runs the editor without a window to turn an image into a map. `traced` is called with the map's
 * code or with an error, and must not free either. */
typedef void (*RtCodeFunc)(gpointer data, const char *code, const GError *error);
void rt_editor_trace(const char *path, RtCodeFunc traced, gpointer data);
