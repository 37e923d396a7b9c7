/* The players by their stars. */
#include "model/game/star-table.h"

#include "model/game/accounts.h"

static guint counted_signal;

struct _RtStarTable {
    GObject parent;
    const RtStore *store;
    GPtrArray *entries; /* still to be read */
    GHashTable *seen;   /* identities: a map that is there twice counts once */
    RtOpenMap *map;     /* being solved; NULL when all are counted */
    GArray *rows;
};

G_DEFINE_FINAL_TYPE(RtStarTable, rt_star_table, G_TYPE_OBJECT)

static int by_stars(gconstpointer first, gconstpointer second)
{
    const RtStarRow *a = first;
    const RtStarRow *b = second;
    return a->stars != b->stars ? (int)b->stars - (int)a->stars
                                : (int)b->non_stop - (int)a->non_stop;
}

static void rank_rows(GArray *rows)
{
    g_array_sort(rows, by_stars);
    for (guint i = 0; i < rows->len; i++) {
        RtStarRow *row = &g_array_index(rows, RtStarRow, i);
        row->rank = i > 0 && by_stars(row - 1, row) == 0 ? row[-1].rank : i + 1;
    }
}

static void solve_next(RtStarTable *self);

static void solved(RtStarTable *self)
{
    for (guint i = 0; i < self->rows->len; i++) {
        RtStarRow *row = &g_array_index(self->rows, RtStarRow, i);
        if (!g_hash_table_contains(rt_store_get_records(self->store)->profiles, row->name))
            continue;
        const RtHonours honours = rt_open_map_get_honours(self->map, row->name);
        row->stars += honours.stars;
        row->non_stop += honours.non_stop != FALSE;
    }
    g_clear_object(&self->map);
    solve_next(self);
    if (!self->map)
        g_signal_emit(self, counted_signal, 0);
}

static void solve_next(RtStarTable *self)
{
    while (self->entries->len) {
        g_autoptr(RtMapEntry) entry =
            g_ptr_array_steal_index(self->entries, self->entries->len - 1);
        g_autoptr(RtOpenMap) map = rt_open_map_new(self->store, entry, NULL, NULL);
        if (map &&
            g_hash_table_contains(rt_store_get_records(self->store)->maps,
                                  rt_open_map_get_identity(map)) &&
            g_hash_table_add(self->seen, g_strdup(rt_open_map_get_identity(map)))) {
            self->map = g_steal_pointer(&map);
            g_signal_connect_swapped(self->map, "solved", G_CALLBACK(solved), self);
            rt_open_map_solve(self->map);
            return;
        }
    }
    rank_rows(self->rows);
}

const GArray *rt_star_table_get_rows(RtStarTable *self)
{
    return self->map ? NULL : self->rows;
}

RtStarTable *rt_star_table_new(const RtStore *store)
{
    RtStarTable *self = g_object_new(RT_TYPE_STAR_TABLE, NULL);
    self->store = store;
    self->entries = rt_catalogue_list(store);
    const RtRoster *roster = rt_accounts_roster(store);
    g_array_set_size(self->rows, MAX(roster->count, 1)); /* the guest's name is empty */
    for (guint i = 0; i < roster->count; i++)
        g_strlcpy(g_array_index(self->rows, RtStarRow, i).name, roster->players[i].name,
                  RT_NAME_SIZE);
    solve_next(self);
    return self;
}

static void rt_star_table_finalize(GObject *object)
{
    RtStarTable *self = RT_STAR_TABLE(object);
    g_clear_object(&self->map);
    g_ptr_array_unref(self->entries);
    g_hash_table_unref(self->seen);
    g_array_unref(self->rows);
    G_OBJECT_CLASS(rt_star_table_parent_class)->finalize(object);
}

static void rt_star_table_class_init(RtStarTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_star_table_finalize;
    counted_signal = g_signal_new("counted", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_star_table_init(RtStarTable *self)
{
    self->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->rows = g_array_new(FALSE, TRUE, sizeof(RtStarRow));
}
