/* A scrolling list of any length, which has widgets only for the rows in view. GTK's lists and flow
 * boxes make one for every row, which takes seconds for thousands. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_ROW_LIST (rt_row_list_get_type())
G_DECLARE_FINAL_TYPE(RtRowList, rt_row_list, RT, ROW_LIST, GtkLayout)

/* Makes a row's widget. The list owns the widget and gives it its minimum size. */
typedef GtkWidget *(*RtRowFunc)(gpointer data, guint row);

RtRowList *rt_row_list_new(RtRowFunc make, gpointer data);

/* Replaces all rows. `guesses` holds an int for each row: its height until its widget is made. */
void rt_row_list_reset(RtRowList *list, const GArray *guesses);

/* Returns a row's widget, and keeps it even when out of view, until another row is held. */
GtkWidget *rt_row_list_hold(RtRowList *list, guint row);

/* Scrolls just enough to show rows `first` to `last`. If they do not all fit, `last` is shown. */
void rt_row_list_reveal(RtRowList *list, guint first, guint last);
void rt_row_list_scroll_to(RtRowList *list, guint row);

/* How many rows are in view. */
guint rt_row_list_count_shown(RtRowList *list);
