/* The paths of the data folder, the files in it, and the preferences. */
#include "model/store/folders.h"

/* GLib returns a relative XDG_DATA_HOME unchanged, so the path may need to be made absolute. */
static char *own_folder_in(const char *base)
{
    g_autofree char *folder = g_build_filename(base, "rolltrace", NULL);
    return g_path_is_absolute(folder) ? g_steal_pointer(&folder)
                                      : g_canonicalize_filename(folder, NULL);
}

char *rt_folders_data(const char *data_dir)
{
    return data_dir ? g_canonicalize_filename(data_dir, NULL)
                    : own_folder_in(g_get_user_data_dir());
}

char *rt_folders_file(const char *data_dir, const char *name)
{
    g_autofree char *folder = rt_folders_data(data_dir);
    return g_build_filename(folder, name, NULL);
}

char *rt_folders_preferences(const char *data_dir)
{
    g_autofree char *folder =
        data_dir ? rt_folders_data(data_dir) : own_folder_in(g_get_user_config_dir());
    return g_build_filename(folder, "preferences.ini", NULL);
}
