/* The controls of the tool that is chosen: the pen, or the text and its size. */
#pragma once

#include "editor/model/tools/editing.h"

#include <gtk/gtk.h>

#define RT_TYPE_TOOL_OPTIONS (rt_tool_options_get_type())
G_DECLARE_FINAL_TYPE(RtToolOptions, rt_tool_options, RT, TOOL_OPTIONS, GtkBox)

/* Borrows the editing, and adds the action "letters" to `actions`. */
void rt_tool_options_attach(RtToolOptions *options, RtEditing *editing, GActionMap *actions);

/* The Text tool must be chosen. */
void rt_tool_options_focus_word(RtToolOptions *options);
