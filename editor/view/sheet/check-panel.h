/* The panel beside the sheet that shows the map's cells, pieces, par and rating. */
#pragma once

#include "editor/model/document/check.h"

#include <gtk/gtk.h>

#define RT_TYPE_CHECK_PANEL (rt_check_panel_get_type())
G_DECLARE_FINAL_TYPE(RtCheckPanel, rt_check_panel, RT, CHECK_PANEL, GtkBox)

void rt_check_panel_show(RtCheckPanel *panel, const RtCheck *check);
