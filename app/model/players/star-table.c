/* Counts the players' stars, and ranks the players by them. */
#include "model/players/star-table.h"

#include "model/io/cancel.h"
#include "model/io/signals.h"
#include "model/players/accounts.h"
#include "model/players/played-maps.h"

static RtSignal counted_signal;

typedef enum {
    NOT_STARTED,
    COUNTING,
    CURRENT,
} State;

/* A pattern that has records. */
typedef struct {
    RtOpenMap *map;
    GHashTable *awards; /* from a player's name to RtAwards */
    guint records_hash; /* of the records that the awards come from */
    gboolean listed;    /* a map that counts has the pattern now */
} Tally;

struct _RtStarTable {
    GObject parent;
    const RtStore *store;
    RtMapIndex *index;
    State state;
    guint idle;
    GCancellable *searching;
    gboolean guessed_days;
    GHashTable *days;    /* from an RtDay to its RtMapEntry, which keeps its identity */
    GHashTable *tallies; /* from an identity to its Tally */
    GPtrArray *due;      /* the tallies that this count has still to update */
};

G_DEFINE_FINAL_TYPE(RtStarTable, rt_star_table, G_TYPE_OBJECT)

static void free_tally(gpointer data)
{
    Tally *tally = data;
    g_object_unref(tally->map);
    g_hash_table_unref(tally->awards);
    g_free(tally);
}

/* Replays the map's records only if they have changed. */
static void update_tally(const RtStarTable *self, Tally *tally)
{
    const RtRecords *records = rt_store_get_records(self->store);
    g_autoptr(GPtrArray) owners = g_ptr_array_new();
    guint hash = 0;
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        const GPtrArray *list =
            rt_records_get(records, rt_open_map_get_identity(tally->map), speed);
        for (guint i = 0; list && i < list->len; i++) {
            const RtRecord *record = list->pdata[i];
            const char *owner = rt_records_owner(records, record);
            hash = hash * 31 + g_str_hash(record->track.route) + (guint)record->date + speed;
            hash = hash * 31 + (record->track.stops ? record->track.stops->len : 0);
            hash = hash * 31 + (owner ? g_str_hash(owner) : 0);
            if (owner)
                g_ptr_array_add(owners, (char *)owner);
        }
    }
    if (hash == tally->records_hash)
        return;
    tally->records_hash = hash;
    rt_open_map_review_records(tally->map);
    g_hash_table_remove_all(tally->awards);
    for (guint i = 0; i < owners->len; i++) {
        const RtAwards awards = rt_open_map_get_awards(tally->map, owners->pdata[i]);
        g_hash_table_insert(tally->awards, g_strdup(owners->pdata[i]),
                            g_memdup2(&awards, sizeof awards));
    }
}

/* Returns at a map that is not solved yet, and is called again when it is. */
static void update_due(RtStarTable *self)
{
    if (self->state != COUNTING || self->idle || self->searching)
        return;
    for (; self->due->len; g_ptr_array_set_size(self->due, (int)self->due->len - 1)) {
        Tally *tally = self->due->pdata[self->due->len - 1];
        if (!rt_open_map_get_solution(tally->map)) {
            rt_open_map_solve(tally->map);
            return;
        }
        update_tally(self, tally);
    }
    self->state = CURRENT;
    rt_signal_emit(self, &counted_signal);
}

static void list_map(RtStarTable *self, const RtMapEntry *entry, const char *identity,
                     const RtPattern *pattern)
{
    Tally *tally = g_hash_table_lookup(self->tallies, identity);
    if (!tally && pattern) {
        tally = g_new0(Tally, 1);
        tally->map = rt_open_map_new_from(self->store, entry, pattern);
        tally->awards = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        rt_signal_follow(tally->map, "solved", G_CALLBACK(update_due), self);
        g_hash_table_insert(self->tallies, g_strdup(identity), tally);
    }
    if (tally && !tally->listed) {
        tally->listed = TRUE;
        g_ptr_array_add(self->due, tally);
    }
}

/* Returns NULL if the Home Map cannot be read, or has no records. */
static RtOpenMap *open_played_home_map(const RtStarTable *self)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_trace();
    g_autoptr(RtOpenMap) map = rt_open_map_new(self->store, entry, NULL, NULL);
    return map && g_hash_table_contains(rt_store_get_records(self->store)->maps,
                                        rt_open_map_get_identity(map))
               ? g_steal_pointer(&map)
               : NULL;
}

static void list_played(RtStarTable *self, const RtPlayedMap *played, guint count)
{
    g_autoptr(GList) tallies = g_hash_table_get_values(self->tallies);
    for (const GList *tally = tallies; tally; tally = tally->next)
        ((Tally *)tally->data)->listed = FALSE;
    for (guint i = 0; i < count; i++) {
        RtMapEntry *entry = played[i].entry;
        if (entry->kind == RT_MAP_DAILY)
            g_hash_table_insert(self->days, GUINT_TO_POINTER(entry->day), rt_map_entry_ref(entry));
        list_map(self, entry, entry->identity, played[i].pattern);
    }
    g_autoptr(RtOpenMap) home = open_played_home_map(self);
    if (home)
        list_map(self, rt_open_map_get_entry(home), rt_open_map_get_identity(home),
                 rt_open_map_get_pattern(home));
    update_due(self);
}

static void found(gpointer data, const GArray *played)
{
    RtStarTable *self = data;
    g_clear_object(&self->searching);
    self->guessed_days = TRUE;
    list_played(self, (const RtPlayedMap *)played->data, played->len);
}

static gboolean add_day(RtStarTable *self, RtDay day)
{
    return !g_hash_table_contains(self->days, GUINT_TO_POINTER(day)) &&
           g_hash_table_insert(self->days, GUINT_TO_POINTER(day), rt_map_entry_new_daily(day));
}

static void add_played_days(RtStarTable *self, GHashTable *by_day)
{
    g_autoptr(GList) days = by_day ? g_hash_table_get_keys(by_day) : NULL;
    for (const GList *day = days; day; day = day->next)
        add_day(self, GPOINTER_TO_UINT(day->data));
}

static gboolean search(gpointer data)
{
    RtStarTable *self = data;
    const RtRecords *records = rt_store_get_records(self->store);
    self->idle = 0;
    if (g_hash_table_size(records->maps) == 0) {
        list_played(self, NULL, 0);
        return G_SOURCE_REMOVE;
    }
    self->searching = g_cancellable_new();
    rt_map_index_start(self->index);
    /* The count starts again when the index has changed. */
    if (!rt_map_index_is_current(self->index))
        return G_SOURCE_REMOVE;
    g_autoptr(GList) profiles = g_hash_table_get_values(records->profiles);
    for (const GList *profile = profiles; profile; profile = profile->next) {
        add_played_days(self, ((RtProfile *)profile->data)->days);
        add_played_days(self, ((RtProfile *)profile->data)->tries);
    }
    g_autoptr(RtOpenMap) home = open_played_home_map(self);
    rt_played_maps_find((RtPlayedSearch){rt_store_get_folder(self->store), records,
                                         rt_map_index_get_sections(self->index),
                                         home ? rt_open_map_get_identity(home) : "", self->days,
                                         self->tallies, !self->guessed_days},
                        self->searching, found, self);
    return G_SOURCE_REMOVE;
}

static void count_again(RtStarTable *self)
{
    if (self->state == NOT_STARTED)
        return;
    self->state = COUNTING;
    rt_cancel(&self->searching);
    g_ptr_array_set_size(self->due, 0);
    if (!self->idle)
        self->idle = g_idle_add(search, self);
}

void rt_star_table_start(RtStarTable *self)
{
    if (self->state != NOT_STARTED)
        return;
    self->state = COUNTING;
    count_again(self);
}

void rt_star_table_add_days(RtStarTable *self, RtDay first, RtDay last)
{
    rt_star_table_start(self);
    for (RtDay day = first; day <= last; day++)
        if (add_day(self, day))
            count_again(self);
}

gboolean rt_star_table_is_current(RtStarTable *self)
{
    return self->state == CURRENT;
}

static RtAwards awards_in(const Tally *tally, const char *player)
{
    const RtAwards *awards =
        tally && tally->listed ? g_hash_table_lookup(tally->awards, player) : NULL;
    return awards ? *awards : (RtAwards){0};
}

RtStarRow rt_star_table_get_total(RtStarTable *self, const char *player)
{
    RtStarRow row = {0};
    g_strlcpy(row.name, player, sizeof row.name);
    if (!rt_records_has_profile(rt_store_get_records(self->store), player))
        return row;
    g_autoptr(GList) tallies = g_hash_table_get_values(self->tallies);
    for (const GList *tally = tallies; tally; tally = tally->next) {
        const RtAwards awards = awards_in(tally->data, player);
        row.stars += awards.stars;
        row.non_stop += awards.non_stop != FALSE;
    }
    return row;
}

static int by_stars(gconstpointer first, gconstpointer second)
{
    const RtStarRow *a = first;
    const RtStarRow *b = second;
    return a->stars != b->stars ? (int)b->stars - (int)a->stars
                                : (int)b->non_stop - (int)a->non_stop;
}

GArray *rt_star_table_new_ranking(RtStarTable *self)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(RtStarRow));
    for (guint i = 0; i < MAX(roster->count, 1); i++) {
        const RtStarRow row =
            rt_star_table_get_total(self, roster->count ? roster->players[i].name : RT_GUEST);
        g_array_append_val(rows, row);
    }
    g_array_sort(rows, by_stars);
    for (guint i = 0; i < rows->len; i++) {
        RtStarRow *row = &g_array_index(rows, RtStarRow, i);
        row->rank = i > 0 && by_stars(row - 1, row) == 0 ? row[-1].rank : i + 1;
    }
    return rows;
}

static guint count_entry(const RtStarTable *self, const RtMapEntry *entry, const char *player)
{
    const char *identity = entry ? entry->identity : NULL;
    return identity ? awards_in(g_hash_table_lookup(self->tallies, identity), player).stars : 0;
}

guint rt_star_table_count(RtStarTable *self, const GPtrArray *entries, const char *player)
{
    guint count = 0;
    for (guint i = 0; i < entries->len; i++)
        count += count_entry(self, entries->pdata[i], player);
    return count;
}

guint rt_star_table_count_day(RtStarTable *self, RtDay day, const char *player)
{
    return count_entry(self, g_hash_table_lookup(self->days, GUINT_TO_POINTER(day)), player);
}

RtStarTable *rt_star_table_new(const RtStore *store, RtMapIndex *index)
{
    RtStarTable *self = g_object_new(RT_TYPE_STAR_TABLE, NULL);
    self->store = store;
    self->index = index;
    rt_signal_follow(rt_store_file(store, RT_FILE_RECORDS), "changed", G_CALLBACK(count_again),
                     self);
    rt_signal_follow(rt_store_trace_file(store), "changed", G_CALLBACK(count_again), self);
    rt_signal_follow(index, "changed", G_CALLBACK(count_again), self);
    return self;
}

static void rt_star_table_finalize(GObject *object)
{
    RtStarTable *self = RT_STAR_TABLE(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    rt_cancel(&self->searching);
    g_ptr_array_unref(self->due);
    g_hash_table_unref(self->tallies);
    g_hash_table_unref(self->days);
    G_OBJECT_CLASS(rt_star_table_parent_class)->finalize(object);
}

static void rt_star_table_class_init(RtStarTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_star_table_finalize;
    counted_signal = rt_signal_new(klass, "counted", 0);
}

static void rt_star_table_init(RtStarTable *self)
{
    self->days = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rt_map_entry_unref);
    self->tallies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_tally);
    self->due = g_ptr_array_new();
}
