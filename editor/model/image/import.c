/* Loads and traces an image on a worker thread. */
#include "editor/model/image/import.h"

#include "model/io/signals.h"

enum {
    LOADED,
    FAILED,
    TRACED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(RtImport, rt_import, G_TYPE_OBJECT)

static void run_tracer(GTask *task, gpointer self, gpointer tracing,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    g_task_return_pointer(task, rt_tracer_trace(RT_IMPORT(self)->tracer, tracing),
                          (GDestroyNotify)rt_trace_free);
}

static void traced(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer nothing)
{
    RtImport *self = RT_IMPORT(source);
    g_clear_pointer(&self->trace, rt_trace_free);
    self->trace = g_task_propagate_pointer(G_TASK(result), NULL);
    self->busy = FALSE;
    if (self->stale)
        rt_import_trace(self, self->tracing);
    rt_signal_emit(self, &signals[TRACED]);
}

void rt_import_trace(RtImport *self, RtTracing tracing)
{
    g_return_if_fail(self->tracer);
    self->tracing = tracing;
    self->stale = self->busy;
    if (self->busy)
        return;
    self->busy = TRUE;
    g_autoptr(GTask) task = g_task_new(self, NULL, traced, NULL);
    g_task_set_task_data(task, g_memdup2(&tracing, sizeof tracing), g_free);
    g_task_run_in_thread(task, run_tracer);
}

static void return_tracer(GTask *task, RtImage image, GError *error)
{
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, rt_tracer_new(image), (GDestroyNotify)rt_tracer_free);
}

static void read_file(GTask *task, G_GNUC_UNUSED gpointer self, gpointer path,
                      G_GNUC_UNUSED GCancellable *cancellable)
{
    RtImage image = {0};
    GError *error = NULL;
    rt_image_file_load(path, &image, &error);
    return_tracer(task, image, error);
}

static void read_pasted(GTask *task, G_GNUC_UNUSED gpointer self, gpointer contents,
                        G_GNUC_UNUSED GCancellable *cancellable)
{
    RtImage image = {0};
    GError *error = NULL;
    rt_image_load_pasted(contents, &image, &error);
    return_tracer(task, image, error);
}

static void loaded(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer nothing)
{
    RtImport *self = RT_IMPORT(source);
    self->tracer = g_task_propagate_pointer(G_TASK(result), &self->error);
    self->busy = FALSE;
    if (self->tracer)
        rt_import_trace(self, rt_tracer_get_defaults(self->tracer, RT_TRACE_LINES));
    rt_signal_emit(self, &signals[self->tracer ? LOADED : FAILED]);
}

static RtImport *begin(GTaskThreadFunc load, gpointer source, GDestroyNotify free_source)
{
    RtImport *self = g_object_new(RT_TYPE_IMPORT, NULL);
    g_autoptr(GTask) task = g_task_new(self, NULL, loaded, NULL);
    self->busy = TRUE;
    g_task_set_task_data(task, source, free_source);
    g_task_run_in_thread(task, load);
    return self;
}

RtImport *rt_import_new(const char *path)
{
    return begin(read_file, g_strdup(path), g_free);
}

RtImport *rt_import_new_pasted(GBytes *contents)
{
    return begin(read_pasted, g_bytes_ref(contents), (GDestroyNotify)g_bytes_unref);
}

static void rt_import_finalize(GObject *object)
{
    RtImport *self = RT_IMPORT(object);
    g_clear_pointer(&self->tracer, rt_tracer_free);
    g_clear_pointer(&self->trace, rt_trace_free);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(rt_import_parent_class)->finalize(object);
}

static void rt_import_class_init(RtImportClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_import_finalize;
    signals[LOADED] = rt_signal_new(klass, "loaded", 0);
    signals[FAILED] = rt_signal_new(klass, "failed", 0);
    signals[TRACED] = rt_signal_new(klass, "traced", 0);
}

static void rt_import_init(G_GNUC_UNUSED RtImport *self)
{
}
