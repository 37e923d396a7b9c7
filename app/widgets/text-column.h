/* A column of text in a tree view. */
#pragma once

#include <gtk/gtk.h>

/* Adds a column that shows a model column as plain text. The column owns the returned renderer. */
GtkCellRenderer *rt_tree_add_column(GtkTreeView *tree, const char *title, int model_column,
                                    float xalign, gboolean expand);
