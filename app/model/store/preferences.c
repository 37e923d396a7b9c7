/* Reads and writes preferences.ini. */
#include "model/store/preferences.h"

#include "model/io/key-file.h"

enum {
    VERSION = 1
};
static const char group[] = "Preferences";

static gpointer parse(const char *text, G_GNUC_UNUSED RtReadReport *reading, GError **error)
{
    return rt_key_file_parse(text, VERSION, error);
}
static gpointer fresh(void)
{
    return rt_key_file_new(VERSION);
}

const RtFormat rt_preferences_format = {parse, rt_key_file_print, fresh,
                                        (GDestroyNotify)g_key_file_unref, TRUE};

RtFileGroup *rt_preferences_open(RtQueue *queue, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    return rt_file_group_new(queue, folder, &(RtFileSpec){name, .format = &rt_preferences_format},
                             1);
}

char *rt_preferences_get(RtSyncedFile *preferences, const char *key, const char *fallback)
{
    char *value = rt_key_file_read_text((GKeyFile *)rt_synced_file_get(preferences), group, key);
    return value ? value : g_strdup(fallback);
}

gboolean rt_preferences_is(RtSyncedFile *preferences, const char *key, const char *value)
{
    g_autofree char *found = rt_preferences_get(preferences, key, NULL);
    return g_strcmp0(found, value) == 0;
}

int rt_preferences_get_int(RtSyncedFile *preferences, const char *key, int least, int most,
                           int fallback)
{
    gint64 value = 0;
    return rt_key_file_read((GKeyFile *)rt_synced_file_get(preferences), group, key, least, most,
                            &value, NULL)
               ? (int)value
               : fallback;
}

RtSpeed rt_preferences_get_speed(RtSyncedFile *preferences)
{
    g_autofree char *id = rt_preferences_get(preferences, "speed", NULL);
    const RtSpeed speed = rt_speed_from_id(id);
    return speed == RT_N_SPEEDS ? RT_SPEED_CLASSIC : speed;
}

static gboolean set_key(RtValues *values, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const char *const *pair = data;
    g_key_file_set_string(rt_values_change(values, 0), group, pair[0], pair[1]);
    return TRUE;
}

void rt_preferences_set(RtSyncedFile *preferences, const char *key, const char *value)
{
    const char *pair[] = {key, value, NULL};
    if (!rt_preferences_is(preferences, key, value))
        rt_file_group_change(
            rt_synced_file_get_group(preferences),
            (RtChange){set_key, g_strdupv((char **)pair), (GDestroyNotify)g_strfreev}, NULL);
}

void rt_preferences_set_int(RtSyncedFile *preferences, const char *key, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    rt_preferences_set(preferences, key, text);
}
