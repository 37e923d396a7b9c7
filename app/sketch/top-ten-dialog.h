/* A map's records at each speed, beside score.txt.
 *
 * Signal: "watch" (RtOpenMap *map, RtSpeed speed, const RtRecord *record). */
#pragma once

#include "model/game/open-map.h"

#include <gtk/gtk.h>

#define RT_TYPE_TOP_TEN_DIALOG (rt_top_ten_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtTopTenDialog, rt_top_ten_dialog, RT, TOP_TEN_DIALOG, GtkDialog)

/* It destroys itself when it is closed. `map` is NULL if trace.txt cannot be had. */
RtTopTenDialog *rt_top_ten_dialog_new(RtStore *store, RtOpenMap *map, RtSpeed speed);
