/* The live check beside the sheet: cells, pieces and par.
 *
 * Signal: "checked", when what rt_check_panel_get() gives has changed. */
#pragma once

#include "editor/model/document.h"
#include "model/par/par.h"

#include <gtk/gtk.h>

#define RT_TYPE_CHECK_PANEL (rt_check_panel_get_type())
G_DECLARE_FINAL_TYPE(RtCheckPanel, rt_check_panel, RT, CHECK_PANEL, GtkBox)

/* Each is NULL until it has been worked out for the map as it stands. */
typedef struct {
    RtPar *par;
    RtGrid *strays;
} RtCheck;

/* Drops the findings, and checks again once the document has been left alone for a moment. */
void rt_check_panel_recheck(RtCheckPanel *panel, RtDocument *document);

/* Nothing is checked in the middle of a stroke. This goes on, if that is over. */
void rt_check_panel_resume(RtCheckPanel *panel);

/* Owned by the panel, for as long as it lives. */
const RtCheck *rt_check_panel_get(RtCheckPanel *panel);
