/* Finds what was installed with the running program. */
#include "model/io/installation.h"

char *rt_installation_path(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program ? g_path_get_dirname(program) : g_strdup(RT_BINDIR);
    return g_canonicalize_filename(name, folder);
}
