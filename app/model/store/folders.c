/* Where the files live. */
#include "model/store/folders.h"

char *rt_folders_data(const char *data_dir)
{
    return data_dir ? g_canonicalize_filename(data_dir, NULL)
                    : g_build_filename(g_get_user_data_dir(), "rolltrace", NULL);
}

char *rt_folders_file(const char *data_dir, const char *name)
{
    g_autofree char *folder = rt_folders_data(data_dir);
    return g_build_filename(folder, name, NULL);
}

char *rt_folders_preferences(const char *data_dir)
{
    static const char name[] = "preferences.ini";
    return data_dir ? rt_folders_file(data_dir, name)
                    : g_build_filename(g_get_user_config_dir(), "rolltrace", name, NULL);
}
