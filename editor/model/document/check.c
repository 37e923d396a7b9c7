/* Solves the map in the background, shortly after each edit. */
#include "editor/model/document/check.h"

#include "editor/model/cells/join.h"
#include "model/io/cancel.h"
#include "model/io/signals.h"

#define DELAY (120 * G_TIME_SPAN_MILLISECOND)

static RtSignal changed_signal;

G_DEFINE_FINAL_TYPE(RtCheck, rt_check, G_TYPE_OBJECT)

static void solved(RtPar *par, gpointer data)
{
    RtCheck *self = data;
    self->state = RT_CHECK_DONE;
    self->par = par;
    self->strays = par->route ? NULL : rt_join_find_strays(self->pattern->grid);
    rt_signal_emit(self, &changed_signal);
}

static void begin_search(gpointer data)
{
    RtCheck *self = data;
    self->pattern = rt_document_new_pattern(self->document);
    self->solving = g_cancellable_new();
    rt_par_solve_async(self->pattern, self->solving, solved, self);
}

static void clear_results(RtCheck *self)
{
    rt_alarm_cancel(self->alarm);
    rt_cancel(&self->solving);
    g_clear_pointer(&self->pattern, rt_pattern_unref);
    g_clear_pointer(&self->par, rt_par_free);
    g_clear_pointer(&self->strays, g_free);
}

static void restart(RtCheck *self)
{
    clear_results(self);
    self->state = rt_document_get_count(self->document) == 0      ? RT_CHECK_EMPTY
                  : rt_document_has_pending_edits(self->document) ? RT_CHECK_WAITING
                                                                  : RT_CHECK_WORKING;
    if (self->state == RT_CHECK_WORKING)
        rt_alarm_set(self->alarm, self->clock() + DELAY);
    rt_signal_emit(self, &changed_signal);
}

static void document_changed(RtCheck *self, const RtRect *cells)
{
    if (rt_rect_area(*cells) || self->state == RT_CHECK_WAITING)
        restart(self);
}

void rt_check_set_document(RtCheck *self, RtDocument *document)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    rt_signal_follow(document, "changed", G_CALLBACK(document_changed), self);
    restart(self);
}

RtCheck *rt_check_new(RtClock clock)
{
    RtCheck *self = g_object_new(RT_TYPE_CHECK, NULL);
    self->clock = clock;
    self->alarm = rt_alarm_new(clock, begin_search, self);
    return self;
}

static void rt_check_finalize(GObject *object)
{
    RtCheck *self = RT_CHECK(object);
    clear_results(self);
    rt_alarm_free(self->alarm);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(rt_check_parent_class)->finalize(object);
}

static void rt_check_class_init(RtCheckClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_check_finalize;
    changed_signal = rt_signal_new(klass, "changed", 0);
}

static void rt_check_init(G_GNUC_UNUSED RtCheck *self)
{
}
