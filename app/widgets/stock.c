/* Short ways to set up and update GTK's own widgets. */
#include "widgets/stock.h"

void rt_widget_set_class(GtkWidget *widget, const char *name, gboolean on)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    if (on)
        gtk_style_context_add_class(style, name);
    else
        gtk_style_context_remove_class(style, name);
}

void rt_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}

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
