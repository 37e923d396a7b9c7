/* The records, and the players they belong to. */
#include "model/run/records.h"

RtRecord *rt_record_copy(const RtRecord *record)
{
    RtRecord *copy = g_new(RtRecord, 1);
    *copy = (RtRecord){g_strdup(record->player),      g_strdup(record->handle), record->date,
                       rt_track_copy(&record->track), record->tenths,           record->tries};
    return copy;
}

void rt_record_free(RtRecord *record)
{
    g_free(record->player);
    g_free(record->handle);
    rt_track_clear(&record->track);
    g_free(record);
}

static void free_map(gpointer map)
{
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++)
        g_ptr_array_unref(((RtMapRecords *)map)->at[speed]);
    g_free(map);
}

static void free_profile(gpointer data)
{
    RtProfile *profile = data;
    g_free(profile->handle);
    g_free(profile->last_map);
    g_free(profile->new_name);
    g_clear_pointer(&profile->days, g_hash_table_unref);
    g_clear_pointer(&profile->tries, g_hash_table_unref);
    g_free(profile);
}

RtRecords *rt_records_new(void)
{
    RtRecords *records = g_new0(RtRecords, 1);
    records->maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_map);
    records->profiles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_profile);
    return records;
}

void rt_records_free(RtRecords *records)
{
    g_hash_table_unref(records->maps);
    g_hash_table_unref(records->profiles);
    g_free(records);
}

const GPtrArray *rt_records_get(const RtRecords *records, const char *identity, RtSpeed speed)
{
    const RtMapRecords *map = g_hash_table_lookup(records->maps, identity);
    return map ? map->at[speed] : NULL;
}

void rt_records_add(RtRecords *records, const char *identity, RtSpeed speed, const RtRecord *record)
{
    RtMapRecords *map = g_hash_table_lookup(records->maps, identity);
    if (!map) {
        map = g_new(RtMapRecords, 1);
        for (RtSpeed each = 0; each < RT_N_SPEEDS; each++)
            map->at[each] = g_ptr_array_new_with_free_func((GDestroyNotify)rt_record_free);
        g_hash_table_insert(records->maps, g_strdup(identity), map);
    }
    GPtrArray *list = map->at[speed];
    guint place = list->len;
    while (place > 0 && ((RtRecord *)list->pdata[place - 1])->date > record->date)
        place--;
    g_ptr_array_insert(list, (int)place, rt_record_copy(record));
    if (record->player)
        rt_records_ensure_profile(records, record->player);
}

static gboolean is_same_run(gconstpointer first, gconstpointer second)
{
    const RtRecord *a = first;
    const RtRecord *b = second;
    return a->date == b->date && g_strcmp0(a->player, b->player) == 0 &&
           g_str_equal(a->track.route, b->track.route);
}

gboolean rt_records_remove(RtRecords *records, const char *identity, RtSpeed speed,
                           const RtRecord *record)
{
    const RtMapRecords *map = g_hash_table_lookup(records->maps, identity);
    guint index = 0;
    if (!map || !g_ptr_array_find_with_equal_func(map->at[speed], record, is_same_run, &index))
        return FALSE;
    g_ptr_array_remove_index(map->at[speed], index);
    return TRUE;
}

void rt_records_clear_list(RtRecords *records, const char *identity, RtSpeed speed)
{
    const RtMapRecords *map = g_hash_table_lookup(records->maps, identity);
    if (map)
        g_ptr_array_set_size(map->at[speed], 0);
}

gboolean rt_records_has_profile(const RtRecords *records, const char *name)
{
    return g_hash_table_contains(records->profiles, name);
}

const RtProfile *rt_records_get_profile(const RtRecords *records, const char *name)
{
    static const RtProfile empty = {0};
    const RtProfile *profile = g_hash_table_lookup(records->profiles, name);
    return profile ? profile : &empty;
}

RtProfile *rt_records_ensure_profile(RtRecords *records, const char *name)
{
    if (!rt_records_has_profile(records, name))
        g_hash_table_insert(records->profiles, g_strdup(name), g_new0(RtProfile, 1));
    return g_hash_table_lookup(records->profiles, name);
}

gboolean rt_profile_has_day(const RtProfile *profile, RtDay day)
{
    return profile->days && g_hash_table_contains(profile->days, GUINT_TO_POINTER(day));
}

void rt_profile_set_day(RtProfile *profile, RtDay day, gboolean had)
{
    if (!profile->days)
        profile->days = g_hash_table_new(NULL, NULL);
    if (had)
        g_hash_table_add(profile->days, GUINT_TO_POINTER(day));
    else
        g_hash_table_remove(profile->days, GUINT_TO_POINTER(day));
}

guint rt_profile_get_tries(const RtProfile *profile, RtDay day)
{
    return profile->tries
               ? GPOINTER_TO_UINT(g_hash_table_lookup(profile->tries, GUINT_TO_POINTER(day)))
               : 0;
}

void rt_profile_add_tries(RtProfile *profile, RtDay day, int count)
{
    const int tries = (int)rt_profile_get_tries(profile, day) + count;
    if (!profile->tries)
        profile->tries = g_hash_table_new(NULL, NULL);
    if (tries > 0)
        g_hash_table_insert(profile->tries, GUINT_TO_POINTER(day),
                            GINT_TO_POINTER(MIN(tries, RT_MOST_TRIES)));
    else
        g_hash_table_remove(profile->tries, GUINT_TO_POINTER(day));
}

guint rt_profile_count_streak(const RtProfile *profile, RtDay today)
{
    const RtDay last = rt_profile_has_day(profile, today) ? today : today - 1;
    guint streak = 0;
    while (rt_profile_has_day(profile, last - streak))
        streak++;
    return streak;
}

const char *rt_records_holder(const RtRecords *records, const char *handle)
{
    GHashTableIter iter;
    gpointer name = NULL;
    gpointer profile = NULL;
    for (g_hash_table_iter_init(&iter, records->profiles);
         g_hash_table_iter_next(&iter, &name, &profile);)
        if (g_strcmp0(((RtProfile *)profile)->handle, handle) == 0)
            return name;
    return NULL;
}

const char *rt_records_owner(const RtRecords *records, const RtRecord *record)
{
    const char *holder = record->track.stops ? NULL : rt_records_holder(records, record->handle);
    return holder ? holder : record->player;
}

/* A new array that borrows every record. */
static GPtrArray *list_all(const RtRecords *records)
{
    GPtrArray *all = g_ptr_array_new();
    GHashTableIter iter;
    gpointer map = NULL;
    for (g_hash_table_iter_init(&iter, records->maps); g_hash_table_iter_next(&iter, NULL, &map);)
        for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++)
            g_ptr_array_extend(all, ((RtMapRecords *)map)->at[speed], NULL, NULL);
    return all;
}

gboolean rt_records_has_owner(const RtRecords *records, const char *name)
{
    if (!rt_records_has_profile(records, name))
        return FALSE;
    g_autoptr(GPtrArray) all = list_all(records);
    for (guint i = 0; i < all->len; i++)
        if (g_strcmp0(rt_records_owner(records, all->pdata[i]), name) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_empty(GHashTable *table)
{
    return !table || g_hash_table_size(table) == 0;
}

void rt_records_drop_empty_profile(RtRecords *records, const char *name)
{
    const RtProfile *profile = rt_records_get_profile(records, name);
    if (!profile->handle && !profile->last_map && !profile->new_name && is_empty(profile->days) &&
        is_empty(profile->tries) && !rt_records_has_owner(records, name))
        g_hash_table_remove(records->profiles, name);
}

static void set_text(char **field, const char *text)
{
    g_autofree char *old = *field;
    *field = g_strdup(text);
}

void rt_records_set_handle(RtRecords *records, const char *name, const char *handle)
{
    const char *holder = handle ? rt_records_holder(records, handle) : NULL;
    if (holder)
        set_text(&rt_records_ensure_profile(records, holder)->handle, NULL);
    set_text(&rt_records_ensure_profile(records, name)->handle, handle);
    g_autoptr(GPtrArray) all = list_all(records);
    for (guint i = 0; handle && i < all->len; i++) {
        RtRecord *record = all->pdata[i];
        if (record->track.stops && g_strcmp0(record->player, name) == 0)
            set_text(&record->handle, handle);
    }
}

static void give_untimed(RtRecords *records, const char *handle, const char *name)
{
    g_autoptr(GPtrArray) all = list_all(records);
    for (guint i = 0; i < all->len; i++) {
        RtRecord *record = all->pdata[i];
        if (!record->track.stops && g_strcmp0(record->handle, handle) == 0)
            set_text(&record->player, name);
    }
}

void rt_records_claim(RtRecords *records, const char *name)
{
    give_untimed(records, rt_records_get_profile(records, name)->handle, name);
}

/* Adds what a former player has left to the profile. Its own handle and last map come first. */
static void take_over(RtProfile *profile, RtProfile *former)
{
    if (!profile->handle)
        profile->handle = g_steal_pointer(&former->handle);
    if (!profile->last_map)
        profile->last_map = g_steal_pointer(&former->last_map);
    g_autoptr(GList) days = former->days ? g_hash_table_get_keys(former->days) : NULL;
    for (const GList *day = days; day; day = day->next)
        rt_profile_set_day(profile, GPOINTER_TO_UINT(day->data), TRUE);
    g_autoptr(GList) tried = former->tries ? g_hash_table_get_keys(former->tries) : NULL;
    for (const GList *day = tried; day; day = day->next)
        rt_profile_add_tries(profile, GPOINTER_TO_UINT(day->data),
                             (int)rt_profile_get_tries(former, GPOINTER_TO_UINT(day->data)));
}

void rt_records_rename(RtRecords *records, const char *name, const char *new_name)
{
    g_autofree gpointer old_name = NULL;
    gpointer profile = NULL;
    if (!g_hash_table_steal_extended(records->profiles, name, &old_name, &profile))
        return;
    RtProfile *former = g_hash_table_lookup(records->profiles, new_name);
    if (former && former->handle)
        rt_records_claim(records, new_name);
    if (former)
        take_over(profile, former);
    g_hash_table_insert(records->profiles, g_strdup(new_name), profile);
    g_autoptr(GPtrArray) all = list_all(records);
    for (guint i = 0; i < all->len; i++) {
        RtRecord *record = all->pdata[i];
        if (g_strcmp0(record->player, name) == 0)
            set_text(&record->player, new_name);
    }
}

void rt_records_assign_unowned(RtRecords *records, const char *name, const char *handle)
{
    rt_records_set_handle(records, name, handle);
    give_untimed(records, RT_NO_HANDLE, name);
    records->inherited = FALSE;
}
