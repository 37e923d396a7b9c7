/* All the tools. */
#pragma once

#include "editor/model/tools/tool.h"

/* In the order of the tool bar; NULL-terminated. */
extern const RtTool *const rt_tools[];

/* NULL if there is no such tool. */
const RtTool *rt_tool_find(const char *id);
