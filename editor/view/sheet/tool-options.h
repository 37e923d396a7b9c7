/* The options of the current tool: the Drive tool's pen, or the Text tool's word and size. */
#pragma once

#include "editor/model/tools/editing.h"

#include <gtk/gtk.h>

#define RT_TYPE_TOOL_OPTIONS (rt_tool_options_get_type())
G_DECLARE_FINAL_TYPE(RtToolOptions, rt_tool_options, RT, TOOL_OPTIONS, GtkBox)

/* The widget borrows `editing`, and adds the action "letters" to `actions`. */
void rt_tool_options_attach(RtToolOptions *options, RtEditing *editing, GActionMap *actions);

/* Focuses the text field. The Text tool must be the current tool. */
void rt_tool_options_focus_word(RtToolOptions *options);
