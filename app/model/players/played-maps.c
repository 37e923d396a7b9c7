/* Finds the maps that have records. */
#include "model/players/played-maps.h"

/* A daily map takes about 3 ms to generate, so the guesses are limited. */
enum {
    GUESSES_PER_RECORD = 62,
    MOST_GUESSES = 200
};

typedef struct {
    gint64 oldest; /* the date of the pattern's oldest record */
    gboolean known;
    gboolean found;
} Wanted;

/* Only the searching thread touches this while it runs. */
typedef struct {
    char *data_folder;
    char *home;
    GPtrArray *sections;
    GPtrArray *days;
    GHashTable *wanted; /* from an identity to Wanted */
    gboolean guess_days;
    RtPlayedFunc found;
    GArray *played;
} Job;

static void clear_played(gpointer data)
{
    RtPlayedMap *played = data;
    rt_map_entry_unref(played->entry);
    g_clear_pointer(&played->pattern, rt_pattern_unref);
}

static void free_job(gpointer data)
{
    Job *job = data;
    g_free(job->data_folder);
    g_free(job->home);
    g_ptr_array_unref(job->sections);
    g_ptr_array_unref(job->days);
    g_hash_table_unref(job->wanted);
    g_array_unref(job->played);
    g_free(job);
}

static void look_at(Job *job, const RtMapEntry *entry)
{
    Wanted *wanted =
        g_hash_table_lookup(job->wanted, rt_map_entry_identify(entry, job->data_folder));
    if (!wanted)
        return;
    RtPattern *pattern =
        wanted->known ? NULL : rt_map_entry_load(entry, job->data_folder, NULL, NULL);
    const RtPlayedMap played = {rt_map_entry_ref(entry), pattern};
    g_array_append_val(job->played, played);
    wanted->found = TRUE;
    wanted->known |= pattern != NULL;
}

static int oldest_first(gconstpointer first, gconstpointer second)
{
    const Wanted *a = first;
    const Wanted *b = second;
    return (a->oldest > b->oldest) - (a->oldest < b->oldest);
}

static void guess_days(Job *job, GCancellable *cancellable)
{
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_values(job->wanted), oldest_first);
    for (const GList *item = all; item; item = item->next) {
        const Wanted *wanted = item->data;
        const RtDay last = rt_day_at(wanted->oldest * G_USEC_PER_SEC);
        for (RtDay day = last; day + GUESSES_PER_RECORD > last && !wanted->found; day--) {
            if (g_hash_table_size(tried) == MOST_GUESSES || g_cancellable_is_cancelled(cancellable))
                return;
            if (!g_hash_table_add(tried, GUINT_TO_POINTER(day)))
                continue;
            g_autoptr(RtMapEntry) entry = rt_map_entry_new_daily(day);
            look_at(job, entry);
        }
    }
}

static void search(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                   GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(job->sections);
    for (guint i = 0; i < job->days->len; i++)
        g_ptr_array_add(entries, rt_map_entry_ref(job->days->pdata[i]));
    for (guint i = 0; i < entries->len && !g_cancellable_is_cancelled(cancellable); i++)
        if (((RtMapEntry *)entries->pdata[i])->kind != RT_MAP_TRACE)
            look_at(job, entries->pdata[i]);
    Wanted *home = g_hash_table_lookup(job->wanted, job->home);
    if (home)
        home->found = TRUE;
    if (job->guess_days)
        guess_days(job, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void searched(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    const Job *job = g_task_get_task_data(G_TASK(result));
    if (g_task_propagate_boolean(G_TASK(result), NULL))
        job->found(user_data, job->played);
}

static GHashTable *list_wanted(const RtPlayedSearch *request)
{
    GHashTable *all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GList) identities = g_hash_table_get_keys(request->records->maps);
    for (const GList *identity = identities; identity; identity = identity->next) {
        Wanted wanted = {G_MAXINT64, g_hash_table_contains(request->known, identity->data), FALSE};
        for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
            const GPtrArray *list = rt_records_get(request->records, identity->data, speed);
            if (list->len)
                wanted.oldest = MIN(wanted.oldest, ((RtRecord *)list->pdata[0])->date);
        }
        if (wanted.oldest != G_MAXINT64)
            g_hash_table_insert(all, g_strdup(identity->data), g_memdup2(&wanted, sizeof wanted));
    }
    return all;
}

void rt_played_maps_find(RtPlayedSearch request, GCancellable *cancellable, RtPlayedFunc found,
                         gpointer user_data)
{
    Job *job = g_new(Job, 1);
    *job = (Job){g_strdup(request.data_folder),
                 g_strdup(request.home),
                 g_ptr_array_ref(request.sections),
                 g_ptr_array_new_with_free_func((GDestroyNotify)rt_map_entry_unref),
                 list_wanted(&request),
                 request.guess_days,
                 found,
                 g_array_new(FALSE, FALSE, sizeof(RtPlayedMap))};
    g_array_set_clear_func(job->played, clear_played);
    g_autoptr(GList) days = g_hash_table_get_values(request.days);
    for (const GList *day = days; day; day = day->next)
        g_ptr_array_add(job->days, rt_map_entry_ref(day->data));
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, searched, user_data);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, search);
}
