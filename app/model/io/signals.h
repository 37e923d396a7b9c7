/* The models' signals. A view receives one only after the command that caused it is complete, so a
 * handler finds every model in a consistent state, and may send any command back.
 *
 * Views connect with g_signal_connect() as usual. Signals reach them in the order of emission and
 * never inside another handler. By then a later command may have changed the model again, so a
 * handler shows what the model holds now. All of this happens on the main thread. */
#pragma once

#include <glib-object.h>

typedef struct {
    guint for_models;
    guint for_views;
} RtSignal;

enum {
    RT_SIGNAL_MAX_ARGUMENTS = 2
};

/* The GTypes of the arguments follow. Arguments are copied to be delivered later, so a pointer
 * needs a boxed type. */
RtSignal rt_signal_new(gpointer klass, const char *name, guint n_arguments, ...);

void rt_signal_emit(gpointer model, const RtSignal *signal, ...);

/* Connects a model to another that it depends on. The handler runs at once, within the same
 * command. It gets `follower` as its first argument, and is disconnected when that is destroyed. */
void rt_signal_follow(gpointer model, const char *name, GCallback handler, gpointer follower);

/* Put this first in a command that does more work after a step that can emit a signal. Views then
 * receive no signals until the function returns. */
#define RT_HOLD_SIGNALS G_GNUC_UNUSED g_autoptr(RtSignalQueue) held_signals = rt_signals_hold()

typedef struct RtSignalQueue RtSignalQueue;
RtSignalQueue *rt_signals_hold(void);
void rt_signals_release(RtSignalQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtSignalQueue, rt_signals_release)
