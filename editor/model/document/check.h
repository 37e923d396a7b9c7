/* Checks the map as it is drawn: whether it is in one piece, and what its par is.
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
    RT_CHECK_WAITING, /* for a stroke to end, since nothing is checked in the middle of one */
    RT_CHECK_WORKING,
    RT_CHECK_DONE,
} RtCheckState;

/* Views may read the fields of the first group. */
struct _RtCheck {
    GObject parent;
    RtCheckState state;
    RtDocument *document;
    RtPattern *pattern; /* these three are NULL until they are known for the map as it stands */
    RtPar *par;
    RtGrid *strays; /* the cells that are cut off from the rest; NULL also if there are none */

    RtClock clock;
    RtAlarm *alarm;
    GCancellable *solving;
};

RtCheck *rt_check_new(RtClock clock);

/* Checks this document from now on, whenever it has been left alone for a moment. */
void rt_check_set_document(RtCheck *check, RtDocument *document);
