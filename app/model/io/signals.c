/* Delays the models' signals to the views until a command is complete. */
#include "model/io/signals.h"

#include <gobject/gvaluecollector.h>

#define FOR_MODELS "-for-models"

struct RtSignalQueue {
    guint holds;
    GQueue emissions;
};

typedef struct {
    guint signal;
    guint n_values;
    GValue values[1 + RT_SIGNAL_MAX_ARGUMENTS]; /* the model, and then the arguments */
} Emission;

RtSignalQueue *rt_signals_hold(void)
{
    /* A command can pass through any number of models, so they all share one queue. */
    static RtSignalQueue queue;
    queue.holds++;
    return &queue;
}

void rt_signals_release(RtSignalQueue *queue)
{
    /* The last hold is kept while handlers run, so that any signals they cause are queued too. */
    while (queue->holds == 1 && !g_queue_is_empty(&queue->emissions)) {
        g_autofree Emission *emission = g_queue_pop_head(&queue->emissions);
        g_signal_emitv(emission->values, emission->signal, 0, NULL);
        for (guint i = 0; i < emission->n_values; i++)
            g_value_unset(&emission->values[i]);
    }
    queue->holds--;
}

RtSignal rt_signal_new(gpointer klass, const char *name, guint n_arguments, ...)
{
    g_return_val_if_fail(n_arguments <= RT_SIGNAL_MAX_ARGUMENTS, (RtSignal){0});
    GType types[RT_SIGNAL_MAX_ARGUMENTS] = {0};
    va_list arguments;
    va_start(arguments, n_arguments);
    for (guint i = 0; i < n_arguments; i++)
        types[i] = va_arg(arguments, GType);
    va_end(arguments);
    g_autofree char *for_models = g_strconcat(name, FOR_MODELS, NULL);
    return (RtSignal){g_signal_newv(for_models, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, NULL,
                                    NULL, NULL, NULL, G_TYPE_NONE, n_arguments, types),
                      g_signal_newv(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, NULL, NULL,
                                    NULL, NULL, G_TYPE_NONE, n_arguments, types)};
}

void rt_signal_emit(gpointer model, const RtSignal *signal, ...)
{
    g_autoptr(RtSignalQueue) queue = rt_signals_hold();
    GSignalQuery query;
    g_signal_query(signal->for_views, &query);
    Emission *emission = g_new(Emission, 1);
    *emission = (Emission){.signal = signal->for_views, .n_values = 1 + query.n_params};
    g_value_init_from_instance(&emission->values[0], model);
    va_list arguments;
    va_start(arguments, signal);
    for (guint i = 0; i < query.n_params; i++) {
        g_autofree char *error = NULL;
        G_VALUE_COLLECT_INIT(&emission->values[1 + i], query.param_types[i], arguments, 0, &error);
        g_warn_if_fail(!error);
    }
    va_end(arguments);
    g_queue_push_tail(&queue->emissions, emission);
    g_signal_emitv(emission->values, signal->for_models, 0, NULL);
}

void rt_signal_follow(gpointer model, const char *name, GCallback handler, gpointer follower)
{
    g_autofree char *for_models = g_strconcat(name, FOR_MODELS, NULL);
    g_signal_connect_object(model, for_models, handler, follower, G_CONNECT_SWAPPED);
}
