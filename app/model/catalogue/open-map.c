/* A loaded map, with its par and its records. */
#include "model/catalogue/open-map.h"

#include "model/io/cancel.h"
#include "model/io/error.h"
#include "model/io/signals.h"

#include <glib/gi18n.h>

static RtSignal solved_signal;

struct _RtOpenMap {
    GObject parent;
    const RtStore *store;
    RtMapEntry *entry;
    RtPattern *pattern;
    char *identity;
    GCancellable *solving;
    RtPar *par;
    int shortest_record;
    RtDay day;
};

G_DEFINE_FINAL_TYPE(RtOpenMap, rt_open_map, G_TYPE_OBJECT)

RtOpenMap *rt_open_map_new_from(const RtStore *store, const RtMapEntry *entry,
                                const RtPattern *pattern)
{
    RtOpenMap *self = g_object_new(RT_TYPE_OPEN_MAP, NULL);
    self->store = store;
    self->entry = rt_map_entry_ref(entry);
    self->day = entry->day;
    self->pattern = rt_pattern_ref(pattern);
    self->identity = rt_pattern_identity(pattern);
    rt_open_map_review_records(self);
    return self;
}

/* trace.txt is taken from the store, whose copy in memory may be newer than the file. */
static RtPattern *ref_trace(const RtStore *store, GError **error)
{
    RtSyncedFile *trace = rt_store_trace_file(store);
    if (rt_synced_file_is_unreadable(trace))
        g_propagate_error(error, g_error_copy(rt_synced_file_get_error(trace)));
    else if (rt_synced_file_get_state(trace) == RT_SYNC_MISSING)
        g_set_error_literal(error, RT_ERROR, RT_ERROR_MISSING,
                            _("There is no trace.txt to trace."));
    else
        return rt_pattern_ref(rt_synced_file_get(trace));
    return NULL;
}

RtOpenMap *rt_open_map_new(const RtStore *store, const RtMapEntry *entry, RtReadReport *reading,
                           GError **error)
{
    g_autoptr(RtPattern) pattern =
        entry->kind == RT_MAP_TRACE
            ? ref_trace(store, error)
            : rt_map_entry_load(entry, rt_store_get_folder(store), reading, error);
    return pattern ? rt_open_map_new_from(store, entry, pattern) : NULL;
}

typedef struct {
    const RtStore *store; /* for the main thread only */
    char *data_folder;
    RtMapEntry *entry;
    RtOpenedFunc opened;
} LoadRequest;

static void free_request(gpointer data)
{
    LoadRequest *request = data;
    g_free(request->data_folder);
    rt_map_entry_unref(request->entry);
    g_free(request);
}

static void load(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    const LoadRequest *request = data;
    if (g_task_return_error_if_cancelled(task))
        return;
    GError *error = NULL;
    RtPattern *pattern = rt_map_entry_load(request->entry, request->data_folder, NULL, &error);
    if (pattern)
        g_task_return_pointer(task, pattern, (GDestroyNotify)rt_pattern_unref);
    else
        g_task_return_error(task, error);
}

static void loaded(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    const LoadRequest *request = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_autoptr(RtOpenMap) map =
        pattern ? rt_open_map_new_from(request->store, request->entry, pattern) : NULL;
    request->opened(user_data, map, error);
}

void rt_open_map_new_async(const RtStore *store, const RtMapEntry *entry, GCancellable *cancellable,
                           RtOpenedFunc opened, gpointer user_data)
{
    LoadRequest *request = g_new(LoadRequest, 1);
    *request =
        (LoadRequest){store, g_strdup(rt_store_get_folder(store)), rt_map_entry_ref(entry), opened};
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, loaded, user_data);
    g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE);
    g_task_set_task_data(task, request, free_request);
    g_task_run_in_thread(task, load);
}

gboolean rt_open_map_follow_move(RtOpenMap *self, const char *moved, const char *moved_to)
{
    g_autofree char *name = rt_map_name_after_move(self->entry->name, moved, moved_to);
    if (!name)
        return FALSE;
    rt_map_entry_unref(self->entry);
    self->entry = rt_map_entry_new(name, NULL);
    return TRUE;
}

RtDay rt_open_map_get_day(RtOpenMap *self)
{
    return self->day;
}

void rt_open_map_set_day(RtOpenMap *self, RtDay day)
{
    self->day = day;
}

const char *rt_open_map_get_identity(RtOpenMap *self)
{
    return self->identity;
}

const RtMapEntry *rt_open_map_get_entry(RtOpenMap *self)
{
    return self->entry;
}

const RtPattern *rt_open_map_get_pattern(RtOpenMap *self)
{
    return self->pattern;
}

gboolean rt_open_map_equal(RtOpenMap *a, RtOpenMap *b)
{
    return g_str_equal(a->entry->name, b->entry->name) && g_str_equal(a->identity, b->identity) &&
           rt_cell_equal(a->pattern->start, b->pattern->start);
}

static void solved(RtPar *par, gpointer data)
{
    RT_OPEN_MAP(data)->par = par;
    rt_signal_emit(data, &solved_signal);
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
        const RtRankedRecord *best = rt_ranking_best(ranking, NULL);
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

const RtPar *rt_open_map_get_solution(RtOpenMap *self)
{
    return self->par;
}

RtAwards rt_open_map_get_awards(RtOpenMap *self, const char *player)
{
    RtAwards awards = {0};
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        g_autoptr(GArray) ranking = rt_open_map_new_ranking(self, speed);
        awards = rt_ranking_awards(ranking, player, rt_open_map_get_par(self).moves, awards);
    }
    return awards;
}

GArray *rt_open_map_new_ranking(RtOpenMap *self, RtSpeed speed)
{
    return rt_ranking_new(rt_store_get_records(self->store), self->pattern, speed);
}

static void rt_open_map_finalize(GObject *object)
{
    RtOpenMap *self = RT_OPEN_MAP(object);
    rt_cancel(&self->solving);
    g_clear_pointer(&self->par, rt_par_free);
    rt_map_entry_unref(self->entry);
    rt_pattern_unref(self->pattern);
    g_free(self->identity);
    G_OBJECT_CLASS(rt_open_map_parent_class)->finalize(object);
}

static void rt_open_map_class_init(RtOpenMapClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_open_map_finalize;
    solved_signal = rt_signal_new(klass, "solved", 0);
}

static void rt_open_map_init(G_GNUC_UNUSED RtOpenMap *self)
{
}
