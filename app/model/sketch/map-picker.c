/* Picks the map to play: a random one, the next one, or the next that is unfinished. */
#include "model/sketch/map-picker.h"

#include "model/catalogue/bundled.h"
#include "model/store/preferences.h"

/* Random maps have numbers below this, so that a number is easy to read out to a friend. */
enum {
    RANDOM_MAPS = 1000000
};

/* Copies are recognized of the daily maps from tomorrow, for a friend in the east, back a week. */
enum {
    RECENT_DAYS = 8
};

struct RtMapPicker {
    RtStore *store;
    RtClock calendar;
    GRand *randomness;
    RtMapEntry *recent[RECENT_DAYS]; /* each is NULL until it is needed, and keeps its identity */
};

RtMapPicker *rt_map_picker_new(RtStore *store, RtClock calendar)
{
    RtMapPicker *self = g_new(RtMapPicker, 1);
    *self = (RtMapPicker){store, calendar, g_rand_new_with_seed((guint32)calendar()), {NULL}};
    return self;
}

void rt_map_picker_free(RtMapPicker *self)
{
    for (guint i = 0; i < RECENT_DAYS; i++)
        g_clear_pointer(&self->recent[i], rt_map_entry_unref);
    g_rand_free(self->randomness);
    g_free(self);
}

RtDay rt_map_picker_get_today(const RtMapPicker *self)
{
    return rt_day_at(self->calendar());
}

void rt_map_picker_recognize_day(RtMapPicker *self, RtOpenMap *map)
{
    const RtMapKind kind = rt_open_map_get_entry(map)->kind;
    if (kind == RT_MAP_BUNDLED || kind == RT_MAP_RANDOM)
        return;
    const RtDay tomorrow = rt_map_picker_get_today(self) + 1;
    for (guint back = 0; back < RECENT_DAYS && rt_open_map_get_day(map) == RT_NO_DAY; back++) {
        const RtDay day = tomorrow - back;
        RtMapEntry **entry = &self->recent[day % RECENT_DAYS];
        if (!*entry || (*entry)->day != day) {
            g_clear_pointer(entry, rt_map_entry_unref);
            *entry = rt_map_entry_new_daily(day);
        }
        if (g_str_equal(rt_map_entry_identify(*entry, NULL), rt_open_map_get_identity(map)))
            rt_open_map_set_day(map, day);
    }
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

/* Returns 0, which is the place of the Home Map, if no entry has the name. */
static guint find_place(const GPtrArray *entries, const char *name)
{
    for (guint i = 0; i < entries->len; i++)
        if (g_strcmp0(((RtMapEntry *)entries->pdata[i])->name, name) == 0)
            return i;
    return 0;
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
    guint at = find_place(entries, entry->name);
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

static gboolean is_unfinished(const RtMapPicker *self, const RtMapEntry *entry, const char *player)
{
    g_autoptr(RtOpenMap) map = rt_open_map_new(self->store, entry, NULL, NULL);
    return map && rt_run_check_playable(rt_open_map_get_pattern(map), NULL) &&
           rt_open_map_get_awards(map, player).stars == 0;
}

gboolean rt_map_picker_can_continue(const RtMapPicker *self, const char *player)
{
    const RtRecords *records = rt_store_get_records(self->store);
    const RtProfile *profile = rt_records_get_profile(records, player);
    return profile->handle || profile->last_map || rt_records_has_owner(records, player);
}

RtMapEntry *rt_map_picker_find_unfinished(const RtMapPicker *self, RtMapIndex *index,
                                          const char *player)
{
    if (!rt_map_picker_can_continue(self, player))
        return NULL;
    const char *name = rt_records_get_profile(rt_store_get_records(self->store), player)->last_map;
    g_autoptr(RtMapEntry) last = name ? rt_map_entry_new(name, NULL) : NULL;
    if (last && is_unfinished(self, last, player))
        return g_steal_pointer(&last);

    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(rt_map_index_get_sections(index));
    const guint from = find_place(entries, name);
    for (guint i = 1; i <= entries->len; i++) {
        const RtMapEntry *entry = entries->pdata[(from + i) % entries->len];
        if (entry->kind != RT_MAP_TRACE && is_unfinished(self, entry, player))
            return rt_map_entry_ref(entry);
    }
    /* These are numbered in order, so that the splash names the map that Continue then opens. */
    for (guint32 number = last ? last->number + 1 : 1;; number++) {
        g_autoptr(RtMapEntry) entry = rt_map_entry_new_random(RT_LEVEL_HARD, number);
        if (is_unfinished(self, entry, player))
            return g_steal_pointer(&entry);
    }
}
