/* All the tools. */
#include "editor/model/tools/toolbox.h"

const RtTool *const rt_tools[] = {
#define RT_TOOL(name) &rt_tool_##name,
#include "editor/model/tools/tool-list.h"
#undef RT_TOOL
    NULL,
};

const RtTool *rt_tool_find(const char *id)
{
    const RtTool *const *tool = rt_tools;
    while (*tool && !g_str_equal((*tool)->id, id))
        tool++;
    return *tool;
}
