/* Turns an image into cells, with a live preview. */
#include "editor/view/import-dialog.h"

#include "board/board-painter.h"
#include "editor/model/bitmap.h"
#include "editor/view/image.h"
#include "shell/theme.h"
#include "shell/widget-updates.h"

#include <glib/gi18n.h>

enum {
    USUAL_SIDE = 32,
    ONE_TO_ONE_UP_TO = 64,
    LARGEST_CELL = 24
};

static guint imported_signal;

struct _RtImportDialog {
    GtkDialog parent;
    GtkWidget *preview;
    GtkLabel *summary;
    GtkAdjustment *side;
    GtkAdjustment *threshold;
    GtkToggleButton *invert;
    GtkToggleButton *outline;
    GtkToggleButton *join;

    GdkPixbuf *image;
    RtGrid *cells;
    guint pending;
};

G_DEFINE_FINAL_TYPE(RtImportDialog, rt_import_dialog, GTK_TYPE_DIALOG)

static gboolean trace(gpointer data)
{
    RtImportDialog *self = data;
    self->pending = 0;
    g_autofree RtGrid *ink = rt_image_ink(self->image, (int)gtk_adjustment_get_value(self->side),
                                          gtk_toggle_button_get_active(self->invert));
    const int threshold = (int)(gtk_adjustment_get_value(self->threshold) * 2 * RT_HALF_INK / 100);
    g_free(self->cells);
    self->cells =
        rt_bitmap_trace(ink, (RtTracing){threshold, gtk_toggle_button_get_active(self->outline),
                                         gtk_toggle_button_get_active(self->join)});

    const guint pieces = rt_grid_count_pieces(self->cells);
    g_autofree char *in_pieces = g_strdup_printf(ngettext("%u piece", "%u pieces", pieces), pieces);
    rt_label_printf(self->summary, "%d × %d, %s", ink->rect.width, ink->rect.height, in_pieces);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_OK, pieces > 0);
    gtk_widget_queue_draw(self->preview);
    return G_SOURCE_REMOVE;
}

/* A slider sends changes faster than a large image can be traced. */
static void trace_soon(RtImportDialog *self)
{
    if (!self->pending)
        self->pending = g_idle_add(trace, self);
}

static gboolean draw_preview(GtkWidget *area, cairo_t *cr, RtImportDialog *self)
{
    const RtPainter painter = rt_painter_fit(rt_theme_look(), rt_rect_grow(self->cells->rect, 1),
                                             gtk_widget_get_allocated_width(area),
                                             gtk_widget_get_allocated_height(area), LARGEST_CELL);
    rt_look_use(painter.look, cr, RT_COLOR_SCREEN);
    cairo_paint(cr);
    rt_painter_pattern(&painter, cr, self->cells);
    return GDK_EVENT_PROPAGATE;
}

RtImportDialog *rt_import_dialog_new(GdkPixbuf *image)
{
    RtImportDialog *self = g_object_new(RT_TYPE_IMPORT_DIALOG, NULL);
    const int longer = MAX(gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image));
    self->image = g_object_ref(image);
    gtk_adjustment_set_value(self->side, longer <= ONE_TO_ONE_UP_TO ? longer : USUAL_SIDE);
    trace(self);
    g_signal_connect_swapped(self->side, "value-changed", G_CALLBACK(trace_soon), self);
    g_signal_connect_swapped(self->threshold, "value-changed", G_CALLBACK(trace_soon), self);
    g_signal_connect_swapped(self->invert, "toggled", G_CALLBACK(trace_soon), self);
    g_signal_connect_swapped(self->outline, "toggled", G_CALLBACK(trace_soon), self);
    g_signal_connect_swapped(self->join, "toggled", G_CALLBACK(trace_soon), self);
    g_signal_connect(self->preview, "draw", G_CALLBACK(draw_preview), self);
    return self;
}

static void rt_import_dialog_response(GtkDialog *dialog, int response)
{
    RtImportDialog *self = RT_IMPORT_DIALOG(dialog);
    if (response != GTK_RESPONSE_OK)
        return;
    if (self->pending) {
        g_source_remove(self->pending);
        trace(self);
    }
    g_autofree RtGrid *cells = rt_grid_crop(self->cells, rt_grid_bounds(self->cells));
    g_signal_emit(self, imported_signal, 0, cells);
}

static void rt_import_dialog_destroy(GtkWidget *widget)
{
    RtImportDialog *self = RT_IMPORT_DIALOG(widget);
    GTK_WIDGET_CLASS(rt_import_dialog_parent_class)->destroy(widget);
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->cells, g_free);
    g_clear_object(&self->image);
}

static void rt_import_dialog_class_init(RtImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_import_dialog_destroy;
    GTK_DIALOG_CLASS(klass)->response = rt_import_dialog_response;
    imported_signal = g_signal_new("imported", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, side);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, threshold);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, invert);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, outline);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, join);
}

static void rt_import_dialog_init(RtImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
