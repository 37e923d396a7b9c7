/* Searches for a hint on another thread. */
#include "model/sketch/hint-search.h"

#include "model/io/cancel.h"
#include "model/par/par.h"

static void found(RtPar *solution, gpointer data)
{
    const RtHintSearch *self = data;
    rt_driver_offer_hint(self->driver, solution->route, self->asked_at);
    rt_par_free(solution);
}

void rt_hint_search_seek(RtHintSearch *self, RtDriver *driver)
{
    const RtRun *run = rt_driver_get_run(driver);
    rt_driver_stop(driver);
    rt_hint_search_cancel(self);
    *self = (RtHintSearch){driver, g_cancellable_new(), run->moves->len};
    rt_par_hint_async(run->pattern, run->marks, run->cursor, self->search, found, self);
}

void rt_hint_search_cancel(RtHintSearch *self)
{
    rt_cancel(&self->search);
}
