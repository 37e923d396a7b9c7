/* The words of a review, below the board. */
#include "sketch/play/review-bar.h"

#include "look/widget-updates.h"

#include <glib/gi18n.h>

struct _RtReviewBar {
    GtkBox parent;
    GtkLabel *words;
    GtkLabel *key;
};

G_DEFINE_FINAL_TYPE(RtReviewBar, rt_review_bar, GTK_TYPE_BOX)

static char *describe(const RtReview *review)
{
    static const char *const reasons[] = {
        [RT_REASON_OFF_PATTERN] = N_("It left the pattern."),
        [RT_REASON_TURNED_BACK] = N_("It turned back before this dead end was traced."),
        [RT_REASON_DEAD_END_LEFT] = N_("This dead end was left for later."),
        [RT_REASON_DEAD_END_EARLY] = N_("It entered a dead end that is better kept for last."),
        [RT_REASON_PART_LEFT] = N_("It left a part that can be reached only from here."),
        [RT_REASON_RETRACED] = N_("It went over a traced cell, with a new one right there."),
    };
    if (!review->lost)
        return g_strdup(_("Par was still within reach when the run ended."));
    g_autofree char *loss = g_strdup_printf(
        review->proven ? _("Move %u lost par.") : _("Move %u may have lost par."), review->lost);
    return g_strjoin(" ", loss,
                     review->reason == RT_REASON_NONE ? NULL : _(reasons[review->reason]), NULL);
}

void rt_review_bar_show(RtReviewBar *self, const RtReview *review)
{
    gtk_widget_set_visible(GTK_WIDGET(self), review != NULL);
    if (!review)
        return;
    g_autofree char *words = describe(review);
    rt_label_printf(self->words, "%s", words);
    rt_label_printf(self->key, "%s",
                    review->lost ? _("From there, dashes show your way and arrows the way to par. "
                                     "Play follows the arrows.")
                                 : _("From there, arrows show the way to par. Play follows them."));
}

const char *rt_review_bar_get_words(RtReviewBar *self)
{
    return gtk_label_get_text(self->words);
}

static void rt_review_bar_class_init(RtReviewBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/review-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, RtReviewBar, words);
    gtk_widget_class_bind_template_child(widget_class, RtReviewBar, key);
}

static void rt_review_bar_init(RtReviewBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
