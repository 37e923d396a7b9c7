/* A dialog that adds money to a player's balance. */
#pragma once

#include "model/store/store.h"

#include <gtk/gtk.h>

#define RT_TYPE_TOP_UP_DIALOG (rt_top_up_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtTopUpDialog, rt_top_up_dialog, RT, TOP_UP_DIALOG, GtkDialog)

/* The dialog destroys itself after a top-up or a cancel. `store` must outlive it. */
RtTopUpDialog *rt_top_up_dialog_new(RtStore *store, const char *player);
