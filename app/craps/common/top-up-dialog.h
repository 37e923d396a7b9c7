/* Asks for a player and an amount, and tops up. */
#pragma once

#include "model/store/store.h"

#include <gtk/gtk.h>

#define RT_TYPE_TOP_UP_DIALOG (rt_top_up_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtTopUpDialog, rt_top_up_dialog, RT, TOP_UP_DIALOG, GtkDialog)

/* It destroys itself when it is done. */
RtTopUpDialog *rt_top_up_dialog_new(RtStore *store, const char *player);
