/* The entry point of rolltrace-editor. */
#include "editor/command-line.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    return rt_editor_main(argv, g_get_monotonic_time);
}
