/* A dialog that shows an image beside the map made from it. */
#include "editor/view/files/import-dialog.h"

#include "board/thumbnail.h"
#include "look/widget-updates.h"
#include "model/io/cancel.h"
#include "model/par/difficulty.h"
#include "model/par/par.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    MAX_IMAGE_SIDE = 512,
    PERCENT = 100
};

static guint imported_signal;

struct _RtImportDialog {
    GtkDialog parent;
    GtkWidget *original;
    RtThumbnail *preview;
    GtkLabel *summary;
    GtkToggleButton *lines;
    GtkToggleButton *outlines;
    GtkToggleButton *pixels;
    GtkAdjustment *side;
    GtkWidget *for_lines;
    GtkAdjustment *detail;
    GtkWidget *for_pixels;
    GtkAdjustment *threshold;
    GtkToggleButton *invert;
    GtkToggleButton *outline;
    GtkToggleButton *join;
    GtkToggleButton *alone;

    RtImport *import;
    GdkPixbuf *scaled_image;
    GCancellable *solving;
    gboolean accepted; /* OK was pressed while the last change was still being traced */
};

G_DEFINE_FINAL_TYPE(RtImportDialog, rt_import_dialog, GTK_TYPE_DIALOG)

static void show_summary(RtImportDialog *self, const char *findings)
{
    const RtRect rect = self->import->pattern->grid->rect;
    rt_label_printf(self->summary, "%d × %d · %s", rect.width, rect.height, findings);
}

static void solved(RtPar *found, gpointer data)
{
    RtImportDialog *self = data;
    g_autoptr(RtPar) par = found;
    g_autofree char *moves =
        !par->route ? g_strdup_printf(ngettext("%u piece", "%u pieces", par->pieces), par->pieces)
                    : g_strdup_printf(par->proven ? _("Par %d") : _("Best known %d"),
                                      (int)strlen(par->route));
    g_autofree char *findings = g_strjoin(
        " · ", moves,
        par->route ? rt_rating_title(rt_difficulty_of(self->import->pattern, par->route).rating)
                   : NULL,
        NULL);
    show_summary(self, findings);
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)),
                               gtk_label_get_text(self->summary));
}

static void traced(RtImportDialog *self)
{
    const RtPattern *pattern = self->import->pattern;
    rt_cancel(&self->solving);
    rt_thumbnail_show(self->preview, pattern);
    rt_widget_set_class(GTK_WIDGET(self->summary), "loss", !pattern);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_OK, pattern != NULL);
    if (!pattern) {
        self->accepted &= self->import->busy;
        rt_label_printf(self->summary,
                        self->import->tracing.mode == RT_TRACE_PIXELS
                            ? _("No map: %s. Try another threshold, or Lines.")
                            : _("No map: %s. Try more detail, or another image."),
                        self->import->error->message);
        rt_speech_say(self, gtk_label_get_text(self->summary));
    } else if (self->accepted) {
        gtk_dialog_response(GTK_DIALOG(self), GTK_RESPONSE_OK);
    } else {
        show_summary(self, "…");
        self->solving = g_cancellable_new();
        rt_par_solve_async(pattern, self->solving, solved, self);
    }
}

static RtTraceMode chosen_mode(const RtImportDialog *self)
{
    return gtk_toggle_button_get_active(self->pixels)     ? RT_TRACE_PIXELS
           : gtk_toggle_button_get_active(self->outlines) ? RT_TRACE_OUTLINE
                                                          : RT_TRACE_LINES;
}

static void trace(RtImportDialog *self)
{
    const RtBitmapOptions options = {
        (int)(gtk_adjustment_get_value(self->threshold) * 2 * RT_HALF_INK / PERCENT),
        gtk_toggle_button_get_active(self->invert), gtk_toggle_button_get_active(self->outline),
        gtk_toggle_button_get_active(self->join)};
    rt_import_trace(self->import,
                    (RtTracing){chosen_mode(self), (int)gtk_adjustment_get_value(self->side),
                                (int)gtk_adjustment_get_value(self->detail), options});
}

/* Changing the mode also sets that mode's default size, unless the user has changed the size. */
static void mode_toggled(RtImportDialog *self, GtkToggleButton *button)
{
    const RtImport *import = self->import;
    if (!gtk_toggle_button_get_active(button))
        return;
    gtk_widget_set_visible(self->for_lines, chosen_mode(self) != RT_TRACE_PIXELS);
    gtk_widget_set_visible(self->for_pixels, chosen_mode(self) == RT_TRACE_PIXELS);
    if (import->tracing.side == rt_tracer_get_defaults(import->tracer, import->tracing.mode).side)
        gtk_adjustment_set_value(self->side,
                                 rt_tracer_get_defaults(import->tracer, chosen_mode(self)).side);
    trace(self);
}

/* The background is grey, so that both black and white lines show against it. */
static gboolean draw_original(GtkWidget *area, cairo_t *cr, const RtImportDialog *self)
{
    const double width = gdk_pixbuf_get_width(self->scaled_image);
    const double height = gdk_pixbuf_get_height(self->scaled_image);
    const double scale = fmin(gtk_widget_get_allocated_width(area) / width,
                              gtk_widget_get_allocated_height(area) / height);
    cairo_translate(cr, (gtk_widget_get_allocated_width(area) - width * scale) / 2,
                    (gtk_widget_get_allocated_height(area) - height * scale) / 2);
    cairo_scale(cr, scale, scale);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_set_source_rgb(cr, 0.68, 0.68, 0.68);
    cairo_fill_preserve(cr);
    gdk_cairo_set_source_pixbuf(cr, self->scaled_image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale > 3 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_fill(cr);
    return GDK_EVENT_PROPAGATE;
}

static GdkPixbuf *shrink(const GdkPixbuf *image)
{
    const int width = gdk_pixbuf_get_width(image);
    const int height = gdk_pixbuf_get_height(image);
    const int longer = MAX(MAX(width, height), MAX_IMAGE_SIDE);
    return gdk_pixbuf_scale_simple(image, MAX(width * MAX_IMAGE_SIDE / longer, 1),
                                   MAX(height * MAX_IMAGE_SIDE / longer, 1), GDK_INTERP_TILES);
}

RtImportDialog *rt_import_dialog_new(RtImport *import, gboolean has_cells)
{
    RtImportDialog *self = g_object_new(RT_TYPE_IMPORT_DIALOG, NULL);
    self->import = g_object_ref(import);
    gtk_widget_set_visible(GTK_WIDGET(self->alone), has_cells);
    self->scaled_image = shrink(rt_tracer_get_image(import->tracer)->pixels);
    gtk_adjustment_set_value(self->side, import->tracing.side);
    gtk_adjustment_set_value(self->detail, import->tracing.detail);
    gtk_adjustment_set_value(self->threshold,
                             import->tracing.bitmap.threshold * PERCENT / (2.0 * RT_HALF_INK));
    gtk_toggle_button_set_active(self->join, import->tracing.bitmap.join);
    gpointer const adjustments[] = {self->side, self->detail, self->threshold};
    gpointer const switches[] = {self->invert, self->outline, self->join};
    gpointer const modes[] = {self->lines, self->outlines, self->pixels};
    for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_signal_connect_object(adjustments[i], "value-changed", G_CALLBACK(trace), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_swapped(switches[i], "toggled", G_CALLBACK(trace), self);
        g_signal_connect_swapped(modes[i], "toggled", G_CALLBACK(mode_toggled), self);
    }
    g_signal_connect_swapped(import, "traced", G_CALLBACK(traced), self);
    g_signal_connect(self->original, "draw", G_CALLBACK(draw_original), self);
    return self;
}

static void rt_import_dialog_response(GtkDialog *dialog, int response)
{
    RtImportDialog *self = RT_IMPORT_DIALOG(dialog);
    self->accepted = response == GTK_RESPONSE_OK;
    if (self->accepted && self->import->busy)
        return;
    if (self->accepted && self->import->pattern)
        g_signal_emit(self, imported_signal, 0, self->import->pattern,
                      gtk_toggle_button_get_active(self->alone));
    gtk_widget_destroy(GTK_WIDGET(self));
}

static void rt_import_dialog_destroy(GtkWidget *widget)
{
    RtImportDialog *self = RT_IMPORT_DIALOG(widget);
    GTK_WIDGET_CLASS(rt_import_dialog_parent_class)->destroy(widget);
    if (self->import)
        g_signal_handlers_disconnect_by_data(self->import, self);
    rt_cancel(&self->solving);
    g_clear_object(&self->import);
    g_clear_object(&self->scaled_image);
}

static void rt_import_dialog_class_init(RtImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_import_dialog_destroy;
    GTK_DIALOG_CLASS(klass)->response = rt_import_dialog_response;
    imported_signal = g_signal_new("imported", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, original);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, lines);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, outlines);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, pixels);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, side);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, for_lines);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, detail);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, for_pixels);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, threshold);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, invert);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, outline);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, join);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, alone);
}

static void rt_import_dialog_init(RtImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
