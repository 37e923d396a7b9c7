/* An RtCheck finds out, while the map is edited, whether it is in one piece and what its par is.
 *
 * Signal: "changed", when any of the public fields has changed. */
#pragma once

#include "editor/model/document/document.h"
#include "model/par/par.h"
#include "model/run/alarm.h"

#define RT_TYPE_CHECK (rt_check_get_type())
G_DECLARE_FINAL_TYPE(RtCheck, rt_check, RT, CHECK, GObject)

typedef enum {
    RT_CHECK_EMPTY,   /* the sheet has no cells */
    RT_CHECK_WAITING, /* nothing is checked until the current stroke ends */
    RT_CHECK_WORKING,
    RT_CHECK_DONE,
} RtCheckState;

/* The check owns its fields. Views may read those above the blank line. */
struct _RtCheck {
    GObject parent;
    RtCheckState state;
    RtDocument *document;
    RtPattern *pattern; /* this, `par` and `strays` are NULL until known for the current map */
    RtPar *par;
    RtGrid *strays; /* the cells outside the largest piece; also NULL if there are none */

    RtClock clock;
    RtAlarm *alarm;
    GCancellable *solving;
};

RtCheck *rt_check_new(RtClock clock);

/* Takes a reference to the document, and checks it whenever editing pauses. */
void rt_check_set_document(RtCheck *check, RtDocument *document);
