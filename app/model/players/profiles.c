/* Changes players' Speed-Sketch profiles, and suggests and checks their handles. */
#include "model/players/profiles.h"

#include "model/catalogue/map-entry.h"
#include "model/io/error.h"
#include "model/store/preferences.h"
#include "model/store/stored.h"

#include <glib/gi18n.h>

enum {
    MAX_HANDLE_NUMBER = 999
};

typedef enum {
    TRY_HANDLE,
    CHANGE_HANDLE,
    LAST_MAP,
    ADD_DAY,
    REMOVE_DAY,
    ADD_TRY,
    REMOVE_TRY,
    DROP_IF_EMPTY,
    INHERIT,
} Kind;

typedef struct {
    Kind kind;
    char *name;
    char *text; /* the handle, the map or the date */
} Entry;

static gboolean change_records(RtValues *values, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    RtRecords *records = rt_change_records(values);
    const Entry *entry = data;
    switch (entry->kind) {
    case CHANGE_HANDLE:
        rt_records_claim(records, entry->name);
        G_GNUC_FALLTHROUGH;
    case TRY_HANDLE:
        rt_records_set_handle(records, entry->name, entry->text);
        break;
    case LAST_MAP: {
        RtProfile *profile = rt_records_ensure_profile(records, entry->name);
        g_free(profile->last_map);
        profile->last_map = g_strdup(entry->text);
        break;
    }
    case ADD_DAY:
    case REMOVE_DAY:
        rt_profile_set_day(rt_records_ensure_profile(records, entry->name),
                           rt_day_parse(entry->text), entry->kind == ADD_DAY);
        break;
    case ADD_TRY:
    case REMOVE_TRY:
        rt_profile_add_tries(rt_records_ensure_profile(records, entry->name),
                             rt_day_parse(entry->text), entry->kind == ADD_TRY ? 1 : -1);
        break;
    case DROP_IF_EMPTY:
        rt_records_drop_empty_profile(records, entry->name);
        break;
    case INHERIT:
        /* Another running copy of the game may have done this already. */
        if (records->inherited || g_hash_table_size(records->profiles) == 0)
            rt_records_assign_unowned(records, entry->name, entry->text);
        break;
    }
    return TRUE;
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->name);
    g_free(entry->text);
    g_free(entry);
}

static void submit(RtStore *store, Kind kind, const char *name, const char *text)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){kind, g_strdup(name), g_strdup(text)};
    rt_store_change(store, (RtChange){change_records, entry, free_entry}, NULL);
}

const RtProfile *rt_profiles_get(const RtStore *store, const char *name)
{
    return rt_records_get_profile(rt_store_get_records(store), name);
}

const char *rt_profiles_title(const char *name)
{
    return g_str_equal(name, RT_GUEST) ? _("Guest") : name;
}

/* Returns a new handle: the name's first letters, zeros to fill up, and `number` unless it is 0. */
static char *numbered_handle(const char *name, int number)
{
    g_autofree char *composed = g_utf8_normalize(rt_profiles_title(name), -1, G_NORMALIZE_NFC);
    g_autofree char *letters = rt_handle_filter(composed);
    g_autofree char *digits = number ? g_strdup_printf("%d", number) : g_strdup("");
    const glong kept =
        MIN(g_utf8_strlen(letters, -1), RT_HANDLE_CHARACTERS - (glong)strlen(digits));
    g_autofree char *head = g_utf8_substring(letters, 0, kept);
    g_autofree char *padding = g_strnfill(RT_HANDLE_CHARACTERS - (gsize)kept - strlen(digits), '0');
    return g_strconcat(head, padding, digits, NULL);
}

/* Counts the players earlier in the roster who have no handle and would get the same suggestion.
 * This keeps Emma and Emmett apart if they race before either has chosen a handle. */
static int count_earlier_namesakes(const RtStore *store, const char *name)
{
    const RtRoster *roster = rt_store_get_roster(store);
    const RtPlayer *player = rt_roster_find(roster, name);
    g_autofree char *own = numbered_handle(name, 0);
    int count = 0;
    for (const RtPlayer *other = roster->players; player && other < player; other++) {
        g_autofree char *theirs = numbered_handle(other->name, 0);
        count += g_str_equal(own, theirs) && !rt_profiles_get(store, other->name)->handle;
    }
    return count;
}

char *rt_profiles_suggest_handle(const RtStore *store, const char *name)
{
    const char *own = rt_profiles_get(store, name)->handle;
    if (own)
        return g_strdup(own);
    for (int number = count_earlier_namesakes(store, name);; number++) {
        g_autofree char *handle = numbered_handle(name, MIN(number, MAX_HANDLE_NUMBER));
        if (number >= MAX_HANDLE_NUMBER || !rt_records_holder(rt_store_get_records(store), handle))
            return g_steal_pointer(&handle);
    }
}

gboolean rt_profiles_check_handle(const RtStore *store, const char *name, const char *handle,
                                  GError **error)
{
    if (!rt_handle_complete(handle))
        return rt_refuse(error, _("A handle is three letters or digits."));
    const char *holder = rt_records_holder(rt_store_get_records(store), handle);
    return !holder || g_str_equal(holder, name) ||
           !rt_roster_find(rt_store_get_roster(store), holder) ||
           rt_refuse(error, _("The handle %s is taken: it belongs to %s."), handle, holder);
}

void rt_profiles_try_handle(RtStore *store, const char *name, const char *handle)
{
    submit(store, TRY_HANDLE, name, handle);
}

gboolean rt_profiles_change_handle(RtStore *store, const char *name, const char *handle,
                                   GError **error)
{
    if (!rt_profiles_check_handle(store, name, handle, error))
        return FALSE;
    submit(store, CHANGE_HANDLE, name, handle);
    return TRUE;
}

void rt_profiles_set_last_map(RtStore *store, const char *name, const char *map)
{
    if (g_strcmp0(rt_profiles_get(store, name)->last_map, map) != 0)
        submit(store, LAST_MAP, name, map);
}

void rt_profiles_set_day(RtStore *store, const char *name, RtDay day, gboolean had)
{
    g_autofree char *date = rt_day_print(day);
    submit(store, had ? ADD_DAY : REMOVE_DAY, name, date);
}

void rt_profiles_count_try(RtStore *store, const char *name, RtDay day, gboolean made)
{
    if (day == RT_NO_DAY)
        return;
    g_autofree char *date = rt_day_print(day);
    submit(store, made ? ADD_TRY : REMOVE_TRY, name, date);
}

void rt_profiles_drop_if_empty(RtStore *store, const char *name)
{
    submit(store, DROP_IF_EMPTY, name, NULL);
}

void rt_profiles_follow_move(RtStore *store, const char *map, const char *new_map)
{
    g_autoptr(GList) names = g_hash_table_get_keys(rt_store_get_records(store)->profiles);
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *moved =
            rt_map_name_after_move(rt_profiles_get(store, name->data)->last_map, map, new_map);
        if (moved)
            submit(store, LAST_MAP, name->data, moved);
    }
}

void rt_profiles_inherit(RtStore *store, const char *name)
{
    g_autofree char *last = rt_preferences_get(rt_store_preferences_file(store), "handle", "");
    const char *handle = rt_handle_complete(last) ? last : NULL;
    if (rt_store_get_records(store)->inherited ||
        (handle &&
         rt_synced_file_get_state(rt_store_file(store, RT_FILE_RECORDS)) == RT_SYNC_MISSING))
        submit(store, INHERIT, name, handle);
}
