/* Updates the text and the style of GTK's own widgets. */
#pragma once

#include <gtk/gtk.h>

void rt_widget_set_class(GtkWidget *widget, const char *name, gboolean on);

/* Sets the label's text, as rt_shown_text() gives it. The same text again causes no layout. */
void rt_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows a message, in red if it is a refusal. */
void rt_label_show_message(GtkLabel *label, const char *text, gboolean refusal);

/* Call this before a dropdown first opens. X refuses to open one after a quick second click, or
 * while another program has the pointer. GTK then ignores all input unless the menu is realized. */
void rt_combo_box_prepare(GtkComboBox *combo);
