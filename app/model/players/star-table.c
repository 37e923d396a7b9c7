/* Ranks the players by the stars that they have earned. */
#include "model/players/star-table.h"

#include "model/catalogue/catalogue.h"
#include "model/io/cancel.h"
#include "model/io/signals.h"
#include "model/players/accounts.h"

static RtSignal counted_signal;

struct _RtStarTable {
    GObject parent;
    const RtStore *store;
    GCancellable *reading;
    GPtrArray *played; /* of PlayedMap, still to be solved; NULL until the maps are read */
    RtOpenMap *map;    /* being solved */
    GHashTable *stars; /* identity of a pattern -> (player name -> number of stars) */
    GArray *rows;
};

G_DEFINE_FINAL_TYPE(RtStarTable, rt_star_table, G_TYPE_OBJECT)

/* A pattern that has records, with one entry that has this pattern. */
typedef struct {
    RtPattern *pattern;
    RtMapEntry *entry;
} PlayedMap;

static void free_played(gpointer data)
{
    PlayedMap *played = data;
    rt_pattern_unref(played->pattern);
    rt_map_entry_unref(played->entry);
    g_free(played);
}

static int by_stars(gconstpointer first, gconstpointer second)
{
    const RtStarRow *a = first;
    const RtStarRow *b = second;
    return a->stars != b->stars ? (int)b->stars - (int)a->stars
                                : (int)b->non_stop - (int)a->non_stop;
}

static void solve_next(RtStarTable *self);

static void solved(RtStarTable *self)
{
    GHashTable *stars = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->rows->len; i++) {
        RtStarRow *row = &g_array_index(self->rows, RtStarRow, i);
        if (!g_hash_table_contains(rt_store_get_records(self->store)->profiles, row->name))
            continue;
        const RtAwards awards = rt_open_map_get_awards(self->map, row->name);
        row->stars += awards.stars;
        row->non_stop += awards.non_stop != FALSE;
        g_hash_table_insert(stars, g_strdup(row->name), GUINT_TO_POINTER(awards.stars));
    }
    const PlayedMap *played = self->played->pdata[self->played->len - 1];
    g_hash_table_insert(self->stars, g_strdup(played->entry->identity), stars);
    g_ptr_array_remove_index(self->played, self->played->len - 1);
    g_clear_object(&self->map);
    solve_next(self);
}

static void solve_next(RtStarTable *self)
{
    if (self->played->len == 0) {
        g_array_sort(self->rows, by_stars);
        for (guint i = 0; i < self->rows->len; i++) {
            RtStarRow *row = &g_array_index(self->rows, RtStarRow, i);
            row->rank = i > 0 && by_stars(row - 1, row) == 0 ? row[-1].rank : i + 1;
        }
        rt_signal_emit(self, &counted_signal);
        return;
    }
    const PlayedMap *played = self->played->pdata[self->played->len - 1];
    self->map = rt_open_map_new_from(self->store, played->entry, played->pattern);
    rt_signal_follow(self->map, "solved", G_CALLBACK(solved), self);
    rt_open_map_solve(self->map);
}

/* The data of the thread that reads the maps. No other thread touches it meanwhile. */
typedef struct {
    char *data_folder;
    GPtrArray *entries;
    gboolean any_records;
    GHashTable *recorded; /* the identities that have records, and are neither counted nor found */
} Search;

static void free_search(gpointer data)
{
    Search *search = data;
    g_free(search->data_folder);
    g_clear_pointer(&search->entries, g_ptr_array_unref);
    g_hash_table_unref(search->recorded);
    g_free(search);
}

static void find_played(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                        GCancellable *cancellable)
{
    Search *search = data;
    if (!search->entries) {
        g_autoptr(GPtrArray) sections = rt_catalogue_list(search->data_folder, RT_NO_DAY);
        search->entries = rt_catalogue_flatten(sections);
    }
    GPtrArray *all = g_ptr_array_new_with_free_func(free_played);
    for (guint i = 0; i < search->entries->len && search->any_records &&
                      !g_cancellable_is_cancelled(cancellable);
         i++) {
        const RtMapEntry *entry = search->entries->pdata[i];
        if (!g_hash_table_remove(search->recorded,
                                 rt_map_entry_identify(entry, search->data_folder)))
            continue;
        RtPattern *pattern = rt_map_entry_load(entry, search->data_folder, NULL, NULL);
        if (pattern)
            g_ptr_array_add(
                all, g_memdup2(&(PlayedMap){pattern, rt_map_entry_ref(entry)}, sizeof(PlayedMap)));
    }
    g_task_return_pointer(task, all, (GDestroyNotify)g_ptr_array_unref);
}

static void found_played(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    GPtrArray *played = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!played)
        return;
    RtStarTable *self = data;
    self->played = played;
    solve_next(self);
}

const GArray *rt_star_table_get_rows(RtStarTable *self)
{
    return self->played && self->played->len == 0 ? self->rows : NULL;
}

guint rt_star_table_count(RtStarTable *self, const GPtrArray *entries, const char *player)
{
    guint count = 0;
    for (guint i = 0; i < entries->len; i++) {
        const char *identity = ((RtMapEntry *)entries->pdata[i])->identity;
        GHashTable *stars = identity ? g_hash_table_lookup(self->stars, identity) : NULL;
        count += stars ? GPOINTER_TO_UINT(g_hash_table_lookup(stars, player)) : 0;
    }
    return count;
}

void rt_star_table_add(RtStarTable *self, GPtrArray *entries)
{
    rt_cancel(&self->reading);
    g_clear_object(&self->map);
    g_clear_pointer(&self->played, g_ptr_array_unref);
    self->reading = g_cancellable_new();

    g_autoptr(GList) identities = g_hash_table_get_keys(rt_store_get_records(self->store)->maps);
    Search *search = g_new(Search, 1);
    *search = (Search){g_strdup(rt_store_get_folder(self->store)),
                       entries ? g_ptr_array_ref(entries) : NULL, identities != NULL,
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (const GList *identity = identities; identity; identity = identity->next)
        if (!g_hash_table_contains(self->stars, identity->data))
            g_hash_table_add(search->recorded, g_strdup(identity->data));
    g_autoptr(GTask) task = g_task_new(NULL, self->reading, found_played, self);
    g_task_set_task_data(task, search, free_search);
    g_task_run_in_thread(task, find_played);
}

RtStarTable *rt_star_table_new(const RtStore *store, GPtrArray *entries)
{
    RtStarTable *self = g_object_new(RT_TYPE_STAR_TABLE, NULL);
    self->store = store;
    const RtRoster *roster = rt_accounts_roster(store);
    g_array_set_size(self->rows, MAX(roster->count, 1)); /* the guest's name is empty */
    for (guint i = 0; i < roster->count; i++)
        g_strlcpy(g_array_index(self->rows, RtStarRow, i).name, roster->players[i].name,
                  RT_NAME_SIZE);
    rt_star_table_add(self, entries);
    return self;
}

static void rt_star_table_finalize(GObject *object)
{
    RtStarTable *self = RT_STAR_TABLE(object);
    rt_cancel(&self->reading);
    g_clear_object(&self->map);
    g_clear_pointer(&self->played, g_ptr_array_unref);
    g_hash_table_unref(self->stars);
    g_array_unref(self->rows);
    G_OBJECT_CLASS(rt_star_table_parent_class)->finalize(object);
}

static void rt_star_table_class_init(RtStarTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_star_table_finalize;
    counted_signal = rt_signal_new(klass, "counted", 0);
}

static void rt_star_table_init(RtStarTable *self)
{
    self->stars =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    self->rows = g_array_new(FALSE, TRUE, sizeof(RtStarRow));
}
