/* Picks the map to play: a random one, the next one, or the one played last. */
#include "model/sketch/map-picker.h"

#include "model/catalogue/bundled.h"
#include "model/store/preferences.h"

/* Random maps have numbers below this, so that a number is easy to read out to a friend. */
enum {
    RANDOM_MAPS = 1000000
};

struct RtMapPicker {
    RtStore *store;
    RtClock calendar;
    GRand *randomness;
};

RtMapPicker *rt_map_picker_new(RtStore *store, RtClock calendar)
{
    RtMapPicker *self = g_new(RtMapPicker, 1);
    *self = (RtMapPicker){store, calendar, g_rand_new_with_seed((guint32)calendar())};
    return self;
}

void rt_map_picker_free(RtMapPicker *self)
{
    g_rand_free(self->randomness);
    g_free(self);
}

RtDay rt_map_picker_get_today(const RtMapPicker *self)
{
    return rt_day_at(self->calendar());
}

static RtMapEntry *new_random_entry(RtMapPicker *self, RtLevel level)
{
    return rt_map_entry_new_random(level,
                                   (guint32)g_rand_int_range(self->randomness, 0, RANDOM_MAPS));
}

RtMapEntry *rt_map_picker_pick_random(RtMapPicker *self, RtLevel level)
{
    RtSyncedFile *preferences = rt_store_preferences_file(self->store);
    if (level != RT_N_LEVELS) {
        rt_preferences_set(preferences, "level", rt_level_id(level));
        return new_random_entry(self, level);
    }
    g_autofree char *id = rt_preferences_get(preferences, "level", NULL);
    level = rt_level_from_id(id);
    return new_random_entry(self, level == RT_N_LEVELS ? RT_LEVEL_EASY : level);
}

RtMapEntry *rt_map_picker_find_next(RtMapPicker *self, RtMapIndex *index, const RtMapEntry *entry)
{
    if (entry->kind == RT_MAP_DAILY && entry->day < rt_map_picker_get_today(self))
        return rt_map_entry_new_daily(entry->day + 1);
    if (entry->kind == RT_MAP_DAILY || entry->kind == RT_MAP_RANDOM)
        return new_random_entry(self, entry->level);

    const char *folder = rt_store_get_folder(self->store);
    const gboolean current = rt_map_index_is_current(index);
    if (!current && entry->kind == RT_MAP_OWN)
        return NULL;
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(rt_map_index_get_sections(index));
    guint at = 0;
    for (guint i = 0; i < entries->len; i++)
        if (g_str_equal(((RtMapEntry *)entries->pdata[i])->name, entry->name))
            at = i;
    while (++at < entries->len &&
           (current || ((RtMapEntry *)entries->pdata[at])->kind != RT_MAP_OWN)) {
        g_autoptr(RtPattern) pattern = rt_map_entry_load(entries->pdata[at], folder, NULL, NULL);
        if (pattern && rt_run_check_playable(pattern, NULL))
            return rt_map_entry_ref(entries->pdata[at]);
    }
    if (!current)
        return NULL;
    return entry->kind == RT_MAP_BUNDLED ? new_random_entry(self, RT_LEVEL_HARD)
                                         : rt_map_picker_pick_random(self, RT_N_LEVELS);
}

RtMapEntry *rt_map_picker_find_last(const RtMapPicker *self, const char *player)
{
    const RtProfile *profile = rt_records_get_profile(rt_store_get_records(self->store), player);
    g_autoptr(RtMapEntry) last =
        profile->last_map ? rt_map_entry_new(profile->last_map, NULL) : NULL;
    g_autofree char *path =
        last ? rt_map_entry_get_path(last, rt_store_get_folder(self->store)) : NULL;
    if (last && (!path || g_file_test(path, G_FILE_TEST_EXISTS)))
        return g_steal_pointer(&last);
    return profile->handle || profile->last_map ? rt_map_entry_new_bundled(&rt_bundled[0]) : NULL;
}
