/* Every change to what Speed-Sketch keeps about a player besides records. */
#include "model/players/profiles.h"

#include "model/catalogue/map-entry.h"
#include "model/io/error.h"
#include "model/store/preferences.h"

#include <glib/gi18n.h>

enum {
    MOST_HANDLE_NUMBER = 999
};

typedef enum {
    TRY_HANDLE,
    CHANGE_HANDLE,
    LAST_MAP,
    GAIN_DAY,
    LOSE_DAY,
    NOTE_RENAME,
    RENAME,
    INHERIT,
} Kind;

typedef struct {
    Kind kind;
    char *name;
    char *text; /* the handle, the map, the date or the new name */
} Entry;

static gboolean change_records(RtRecords *records, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const Entry *entry = data;
    switch (entry->kind) {
    case CHANGE_HANDLE:
        rt_records_claim(records, entry->name);
        G_GNUC_FALLTHROUGH;
    case TRY_HANDLE:
        rt_records_set_handle(records, entry->name, entry->text);
        break;
    case LAST_MAP:
    case NOTE_RENAME: {
        RtProfile *profile = rt_records_ensure_profile(records, entry->name);
        char **field = entry->kind == LAST_MAP ? &profile->last_map : &profile->new_name;
        g_free(*field);
        *field = g_strdup(entry->text);
        break;
    }
    case GAIN_DAY:
    case LOSE_DAY:
        rt_profile_set_day(rt_records_ensure_profile(records, entry->name),
                           rt_day_parse(entry->text), entry->kind == GAIN_DAY);
        break;
    case RENAME:
        rt_records_rename(records, entry->name, entry->text);
        break;
    case INHERIT:
        /* Another copy of the game may have got there first. */
        if (records->inherited || g_hash_table_size(records->profiles) == 0)
            rt_records_bequeath(records, entry->name, entry->text);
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

static void book(RtStore *store, Kind kind, const char *name, const char *text, RtReceipt *after)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){kind, g_strdup(name), g_strdup(text)};
    rt_store_change_records(store, change_records,
                            (RtChange){.data = entry, .free_data = free_entry, .after = after});
}

const RtProfile *rt_profiles_get(const RtStore *store, const char *name)
{
    return rt_records_get_profile(rt_store_get_records(store), name);
}

const char *rt_profiles_title(const char *name)
{
    return g_str_equal(name, RT_GUEST) ? _("Guest") : name;
}

/* New text: as many of the name's letters as leave room for the number, which 0 goes without. */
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

/* So that Emma and Emmett are not offered the same, should they race before either is asked. */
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
        g_autofree char *handle = numbered_handle(name, MIN(number, MOST_HANDLE_NUMBER));
        if (number >= MOST_HANDLE_NUMBER || !rt_records_holder(rt_store_get_records(store), handle))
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
    book(store, TRY_HANDLE, name, handle, NULL);
}

gboolean rt_profiles_change_handle(RtStore *store, const char *name, const char *handle,
                                   GError **error)
{
    if (!rt_profiles_check_handle(store, name, handle, error))
        return FALSE;
    book(store, CHANGE_HANDLE, name, handle, NULL);
    return TRUE;
}

void rt_profiles_set_last_map(RtStore *store, const char *name, const char *map)
{
    if (g_strcmp0(rt_profiles_get(store, name)->last_map, map) != 0)
        book(store, LAST_MAP, name, map, NULL);
}

void rt_profiles_set_day(RtStore *store, const char *name, RtDay day, gboolean had)
{
    g_autofree char *date = rt_day_print(day);
    book(store, had ? GAIN_DAY : LOSE_DAY, name, date, NULL);
}

void rt_profiles_follow_move(RtStore *store, const char *map, const char *new_map)
{
    g_autoptr(GList) names = g_hash_table_get_keys(rt_store_get_records(store)->profiles);
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *moved =
            rt_map_name_after_move(rt_profiles_get(store, name->data)->last_map, map, new_map);
        if (moved)
            book(store, LAST_MAP, name->data, moved, NULL);
    }
}

static gboolean is_known(const RtStore *store, const char *name)
{
    return g_hash_table_contains(rt_store_get_records(store)->profiles, name);
}

RtReceipt *rt_profiles_note_rename(RtStore *store, const char *name, const char *new_name,
                                   RtReceipt *after)
{
    /* tables.ini is mended by the same note. */
    if (!is_known(store, name) && !rt_tables_know(rt_store_get_tables(store), name))
        return after;
    book(store, NOTE_RENAME, name, new_name, after);
    return rt_synced_file_get_latest(rt_store_records_file(store));
}

void rt_profiles_rename(RtStore *store, const char *name, const char *new_name, RtReceipt *after)
{
    if (is_known(store, name))
        book(store, RENAME, name, new_name, after);
}

const char *rt_profiles_find_renamed(const RtStore *store, const char *name)
{
    if (rt_synced_file_is_unreadable(rt_store_roster_file(store)))
        return NULL;
    const RtRoster *roster = rt_store_get_roster(store);
    const char *new_name = rt_profiles_get(store, name)->new_name;
    return rt_roster_find(roster, new_name) && !rt_roster_find(roster, name) ? new_name : NULL;
}

void rt_profiles_mend_renames(RtStore *store)
{
    if (rt_synced_file_is_unreadable(rt_store_roster_file(store)))
        return;
    g_autoptr(GList) names = g_hash_table_get_keys(rt_store_get_records(store)->profiles);
    for (const GList *name = names; name; name = name->next) {
        const char *new_name = rt_profiles_get(store, name->data)->new_name;
        if (new_name && rt_profiles_find_renamed(store, name->data))
            book(store, RENAME, name->data, new_name, NULL);
        else if (new_name)
            book(store, NOTE_RENAME, name->data, NULL, NULL);
    }
}

void rt_profiles_inherit(RtStore *store, const char *name)
{
    g_autofree char *last = rt_preferences_get(rt_store_preferences_file(store), "handle", "");
    const char *handle = rt_handle_complete(last) ? last : NULL;
    if (rt_store_get_records(store)->inherited ||
        (handle && rt_synced_file_get_state(rt_store_records_file(store)) == RT_SYNC_MISSING))
        book(store, INHERIT, name, handle, NULL);
}
