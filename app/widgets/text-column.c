/* A column of text in a tree view. */
#include "widgets/text-column.h"

GtkCellRenderer *rt_tree_add_column(GtkTreeView *tree, const char *title, int model_column,
                                    float xalign, gboolean expand)
{
    GtkCellRenderer *cell = gtk_cell_renderer_text_new();
    g_object_set(cell, "xalign", xalign, "xpad", 6, "ypad", 3, "ellipsize",
                 expand ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    GtkTreeViewColumn *column =
        gtk_tree_view_column_new_with_attributes(title, cell, "text", model_column, NULL);
    g_object_set(column, "expand", expand, "alignment", xalign, "sizing",
                 GTK_TREE_VIEW_COLUMN_AUTOSIZE, NULL);
    gtk_tree_view_append_column(tree, column);
    return cell;
}
