/* The panel beside the sheet that shows the map's cells, pieces, par and rating. */
#include "editor/view/sheet/check-panel.h"

#include "look/widget-updates.h"
#include "model/par/difficulty.h"

#include <glib/gi18n.h>

struct _RtCheckPanel {
    GtkBox parent;
    GtkLabel *cells;
    GtkLabel *pieces;
    GtkLabel *par;
    GtkLabel *rating;
    GtkLabel *verdict;

    RtCheckState shown;
};

G_DEFINE_FINAL_TYPE(RtCheckPanel, rt_check_panel, GTK_TYPE_BOX)

static void show_findings(RtCheckPanel *self, const RtCheck *check, const char *pieces,
                          const char *verdict)
{
    const char *route = check->par ? check->par->route : NULL;
    const RtDifficulty difficulty =
        route ? rt_difficulty_of(check->pattern, route) : (RtDifficulty){0};
    g_autofree char *reasons = route ? rt_difficulty_explain(&difficulty) : NULL;
    g_autofree char *moves = route ? g_strdup_printf("%" G_GSIZE_FORMAT, strlen(route)) : NULL;
    rt_label_printf(self->pieces, "%s", pieces);
    rt_widget_set_class(GTK_WIDGET(self->pieces), "loss", check->strays != NULL);
    rt_label_printf(self->par, "%s", route ? moves : "–");
    rt_label_printf(self->rating, "%s", route ? rt_rating_title(difficulty.rating) : "–");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->rating), reasons);
    rt_label_printf(self->verdict, "%s", verdict);
}

static const char *describe(const RtPar *par)
{
    if (!par->route)
        return _(
            "The crossed cells are cut off from the rest, so a perfect score is out of reach.");
    return par->proven ? _("A perfect score of 200 is possible. No route is shorter than par.")
                       : _("A perfect score of 200 is possible. Par is the shortest route known.");
}

void rt_check_panel_show(RtCheckPanel *self, const RtCheck *check)
{
    rt_label_printf(self->cells, "%u", rt_document_get_count(check->document));
    if (check->state == RT_CHECK_EMPTY) {
        show_findings(self, check, "0",
                      _("The sheet is empty. Draw, or import an image from the File menu."));
    } else if (check->state == RT_CHECK_DONE) {
        g_autofree char *pieces = g_strdup_printf("%u", check->par->pieces);
        show_findings(self, check, pieces, describe(check->par));
    } else {
        /* Keep the other values meanwhile, since blanking them at every stroke would flicker. */
        if (self->shown == RT_CHECK_EMPTY)
            show_findings(self, check, "…", "");
        rt_label_printf(self->par, "…");
    }
    self->shown = check->state;
}

static void rt_check_panel_class_init(RtCheckPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/check-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCheckPanel, cells);
    gtk_widget_class_bind_template_child(widget_class, RtCheckPanel, pieces);
    gtk_widget_class_bind_template_child(widget_class, RtCheckPanel, par);
    gtk_widget_class_bind_template_child(widget_class, RtCheckPanel, rating);
    gtk_widget_class_bind_template_child(widget_class, RtCheckPanel, verdict);
}

static void rt_check_panel_init(RtCheckPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
