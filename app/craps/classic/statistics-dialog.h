/* A dialog that compares a player's results with what fair dice would give. */
#pragma once

#include "model/store/store.h"

#include <gtk/gtk.h>

#define RT_TYPE_STATISTICS_DIALOG (rt_statistics_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtStatisticsDialog, rt_statistics_dialog, RT, STATISTICS_DIALOG, GtkDialog)

/* The dialog destroys itself when it is closed. `store` must outlive it. */
RtStatisticsDialog *rt_statistics_dialog_new(RtStore *store, const char *player);
