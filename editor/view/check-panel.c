/* The live check beside the sheet. */
#include "editor/view/check-panel.h"

#include "editor/model/join.h"
#include "model/io/cancel.h"
#include "model/par/difficulty.h"
#include "shell/widget-updates.h"

#include <glib/gi18n.h>

enum {
    SETTLE_MS = 120
};

static guint checked_signal;

struct _RtCheckPanel {
    GtkBox parent;
    GtkLabel *cells;
    GtkLabel *pieces;
    GtkLabel *par;
    GtkLabel *rating;
    GtkLabel *verdict;

    RtDocument *document;
    RtPattern *pattern; /* being checked */
    RtCheck check;
    GCancellable *solving;
    guint settling;
    gboolean was_empty;
    gboolean waiting; /* for a stroke to end */
};

G_DEFINE_FINAL_TYPE(RtCheckPanel, rt_check_panel, GTK_TYPE_BOX)

static void show_rating(RtCheckPanel *self)
{
    const char *route = self->check.par ? self->check.par->route : NULL;
    const RtDifficulty difficulty =
        route ? rt_difficulty_of(self->pattern, route) : (RtDifficulty){0};
    g_autofree char *reasons = route ? rt_difficulty_explain(&difficulty) : NULL;
    rt_label_printf(self->rating, "%s", route ? rt_rating_title(difficulty.rating) : "–");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->rating), reasons);
}

static void show_findings(RtCheckPanel *self, const char *pieces, const char *par,
                          const char *verdict)
{
    rt_label_printf(self->pieces, "%s", pieces);
    rt_label_printf(self->par, "%s", par);
    show_rating(self);
    rt_label_printf(self->verdict, "%s", verdict);
    rt_widget_set_class(GTK_WIDGET(self->pieces), "loss", self->check.strays != NULL);
    g_signal_emit(self, checked_signal, 0);
}

static void solved(RtPar *par, gpointer data)
{
    RtCheckPanel *self = data;
    self->check.par = par;
    self->check.strays = par->route ? NULL : rt_join_find_strays(self->pattern->grid);
    g_autofree char *pieces = g_strdup_printf("%u", par->pieces);
    g_autofree char *moves =
        par->route ? g_strdup_printf("%" G_GSIZE_FORMAT, strlen(par->route)) : g_strdup("–");
    show_findings(
        self, pieces, moves,
        !par->route
            ? _("The crossed cells are cut off from the rest, so a perfect score is out of reach.")
        : par->proven ? _("A perfect score of 200 is possible. No route is shorter than par.")
                      : _("A perfect score of 200 is possible. Par is the shortest route known."));
}

static gboolean check(gpointer data)
{
    RtCheckPanel *self = data;
    self->settling = 0;
    self->pattern = rt_document_new_pattern(self->document);
    self->solving = g_cancellable_new();
    rt_par_solve_async(self->pattern, self->solving, solved, self);
    return G_SOURCE_REMOVE;
}

static void drop_findings(RtCheckPanel *self)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    rt_cancel(&self->solving);
    g_clear_pointer(&self->pattern, rt_pattern_unref);
    g_clear_pointer(&self->check.par, rt_par_free);
    g_clear_pointer(&self->check.strays, g_free);
}

void rt_check_panel_recheck(RtCheckPanel *self, RtDocument *document)
{
    drop_findings(self);
    g_set_object(&self->document, document);
    self->waiting = FALSE;
    rt_label_printf(self->cells, "%u", rt_document_get_count(document));
    if (rt_document_get_count(document) == 0) {
        self->was_empty = TRUE;
        show_findings(self, "0", "–", _("The sheet is empty."));
        return;
    }
    /* The old figures stay up meanwhile: blanking them at every stroke would flicker. */
    rt_label_printf(self->par, "…");
    if (self->was_empty) {
        rt_label_printf(self->pieces, "…");
        rt_label_printf(self->verdict, "%s", "");
    }
    self->was_empty = FALSE;
    self->waiting = TRUE;
    rt_check_panel_resume(self);
    g_signal_emit(self, checked_signal, 0);
}

void rt_check_panel_resume(RtCheckPanel *self)
{
    if (!self->waiting || rt_document_is_open(self->document))
        return;
    self->waiting = FALSE;
    self->settling = g_timeout_add(SETTLE_MS, check, self);
}

const RtCheck *rt_check_panel_get(RtCheckPanel *self)
{
    return &self->check;
}

static void rt_check_panel_destroy(GtkWidget *widget)
{
    drop_findings(RT_CHECK_PANEL(widget));
    g_clear_object(&RT_CHECK_PANEL(widget)->document);
    GTK_WIDGET_CLASS(rt_check_panel_parent_class)->destroy(widget);
}

static void rt_check_panel_class_init(RtCheckPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_check_panel_destroy;
    checked_signal = g_signal_new("checked", RT_TYPE_CHECK_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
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
