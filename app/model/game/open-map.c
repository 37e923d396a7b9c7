/* A map of the catalogue, read, with its par and its records. */
#include "model/game/open-map.h"

static guint solved_signal;

struct _RtOpenMap {
    GObject parent;
    const RtStore *store;
    RtMapEntry *entry;
    RtPattern *pattern;
    char *identity;
    GCancellable *solving;
    RtPar *par;
    int shortest_record;
};

G_DEFINE_FINAL_TYPE(RtOpenMap, rt_open_map, G_TYPE_OBJECT)

RtOpenMap *rt_open_map_new(const RtStore *store, const RtMapEntry *entry, RtReading *reading,
                           GError **error)
{
    RtPattern *pattern = rt_catalogue_load(store, entry, reading, error);
    if (!pattern)
        return NULL;
    RtOpenMap *self = g_object_new(RT_TYPE_OPEN_MAP, NULL);
    self->store = store;
    self->entry = rt_map_entry_copy(entry);
    self->pattern = pattern;
    self->identity = rt_pattern_identity(pattern);
    rt_open_map_review_records(self);
    return self;
}

const RtMapEntry *rt_open_map_get_entry(RtOpenMap *self)
{
    return self->entry;
}

const RtPattern *rt_open_map_get_pattern(RtOpenMap *self)
{
    return self->pattern;
}

const char *rt_open_map_get_identity(RtOpenMap *self)
{
    return self->identity;
}

gboolean rt_open_map_equal(RtOpenMap *a, RtOpenMap *b)
{
    return g_str_equal(a->entry->name, b->entry->name) && g_str_equal(a->identity, b->identity) &&
           rt_cell_equal(a->pattern->start, b->pattern->start);
}

static void solved(RtPar *par, gpointer data)
{
    RT_OPEN_MAP(data)->par = par;
    g_signal_emit(data, solved_signal, 0);
}

void rt_open_map_solve(RtOpenMap *self)
{
    if (self->solving)
        return;
    self->solving = g_cancellable_new();
    rt_par_solve_async(self->pattern, self->solving, solved, self);
}

void rt_open_map_review_records(RtOpenMap *self)
{
    self->shortest_record = G_MAXINT;
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        g_autoptr(GArray) ranking = rt_open_map_new_ranking(self, speed);
        const RtPlacing *best = rt_ranking_best(ranking, NULL);
        if (best && best->figures.tenths == RT_PERFECT_TENTHS)
            self->shortest_record = MIN(self->shortest_record, (int)best->figures.moves);
    }
}

RtParFigure rt_open_map_get_par(RtOpenMap *self)
{
    RtParFigure figure = rt_par_figure(self->par);
    figure.moves = MIN(figure.moves, self->shortest_record);
    return figure;
}

const char *rt_open_map_get_route(RtOpenMap *self)
{
    return self->par ? self->par->route : NULL;
}

RtHonours rt_open_map_get_honours(RtOpenMap *self, const char *player)
{
    RtHonours honours = {0};
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        g_autoptr(GArray) ranking = rt_open_map_new_ranking(self, speed);
        honours = rt_ranking_honours(ranking, player, rt_open_map_get_par(self).moves, honours);
    }
    return honours;
}

GArray *rt_open_map_new_ranking(RtOpenMap *self, RtSpeed speed)
{
    return rt_ranking_new(rt_store_get_records(self->store), self->pattern, speed);
}

static void rt_open_map_finalize(GObject *object)
{
    RtOpenMap *self = RT_OPEN_MAP(object);
    rt_par_cancel(&self->solving);
    g_clear_pointer(&self->par, rt_par_free);
    rt_map_entry_free(self->entry);
    rt_pattern_unref(self->pattern);
    g_free(self->identity);
    G_OBJECT_CLASS(rt_open_map_parent_class)->finalize(object);
}

static void rt_open_map_class_init(RtOpenMapClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_open_map_finalize;
    solved_signal = g_signal_new("solved", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_open_map_init(G_GNUC_UNUSED RtOpenMap *self)
{
}
