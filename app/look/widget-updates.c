/* Updates the text and the style of GTK's own widgets. */
#include "look/widget-updates.h"

#include "model/io/shown-text.h"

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
    g_autofree char *printed = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = rt_shown_text(printed);
    if (!g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}

void rt_label_show_message(GtkLabel *label, const char *text, gboolean refusal)
{
    rt_label_printf(label, "%s", text);
    rt_widget_set_class(GTK_WIDGET(label), "loss", refusal);
}

void rt_combo_box_prepare(GtkComboBox *combo)
{
    for (const GList *menu = gtk_menu_get_for_attach_widget(GTK_WIDGET(combo)); menu;
         menu = menu->next)
        gtk_widget_realize(menu->data);
}
