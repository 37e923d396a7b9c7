/* What the game asks of the editor, which is a program of its own. */
#pragma once

#include <glib.h>

/* Opens a map, by its path or name, or with NULL a new sheet. `data_dir` may be NULL. */
gboolean rt_editor_launch(const char *map, const char *data_dir, GError **error);

/* Has an image traced, without a window. `traced` gets the map's code, or else the error. */
typedef void (*RtCodeFunc)(gpointer data, const char *code, const GError *error);
void rt_editor_trace(const char *path, RtCodeFunc traced, gpointer data);
