/* An amount of money in a label. */
#include "craps/common/money-label.h"

#include "craps/common/words.h"
#include "look/widget-updates.h"

void rt_money_label_show(GtkLabel *label, gint64 dollars, gboolean plus)
{
    g_autofree char *text = rt_words_dollars(dollars, plus);
    rt_label_printf(label, "%s", text);
    rt_widget_set_class(GTK_WIDGET(label), "gain", plus && dollars > 0);
    rt_widget_set_class(GTK_WIDGET(label), "loss", plus && dollars < 0);
}
