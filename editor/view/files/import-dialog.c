/* A dialog that shows an image beside the map made from it. */
#include "editor/view/files/import-dialog.h"

#include "board/thumbnail.h"
#include "editor/view/files/picture-view.h"
#include "look/widget-updates.h"
#include "model/io/cancel.h"
#include "model/par/difficulty.h"
#include "model/par/par.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    PERCENT = 100
};

static guint imported_signal;

struct _RtImportDialog {
    GtkDialog parent;
    RtPictureView *original;
    GtkLabel *hint;
    GtkWidget *whole;
    GtkLabel *joins;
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
    GtkToggleButton *as_new_map;
    GtkToggleButton *underlay;

    RtImport *import;
    RtPartChoices choices;
    GCancellable *solving;
    gboolean accepted; /* OK was pressed while the last change was still being traced */
};

G_DEFINE_FINAL_TYPE(RtImportDialog, rt_import_dialog, GTK_TYPE_DIALOG)

static void show_summary(RtImportDialog *self, const char *findings)
{
    const RtRect rect = self->import->trace->pattern->grid->rect;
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
        par->route
            ? rt_rating_title(rt_difficulty_of(self->import->trace->pattern, par->route).rating)
            : NULL,
        NULL);
    show_summary(self, findings);
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)),
                               gtk_label_get_text(self->summary));
}

static void show_joins(RtImportDialog *self, const RtGrid *joins)
{
    guint count = 0;
    for (gsize i = 0; joins && i < rt_rect_area(joins->rect); i++)
        count += joins->cells[i];
    rt_thumbnail_mark(self->preview, joins);
    rt_label_printf(self->joins,
                    ngettext("%u orange cell was added to join the pieces.",
                             "%u orange cells were added to join the pieces.", count),
                    count);
    if (!count)
        gtk_label_set_text(self->joins, "");
}

static void traced(RtImportDialog *self)
{
    const RtPattern *pattern = self->import->trace->pattern;
    rt_cancel(&self->solving);
    rt_thumbnail_show(self->preview, pattern);
    show_joins(self, self->import->trace->joins);
    rt_picture_view_set_parts(self->original, self->import->trace->parts);
    rt_widget_set_class(GTK_WIDGET(self->summary), "loss", !pattern);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_OK, pattern != NULL);
    if (!pattern) {
        self->accepted &= self->import->busy;
        rt_label_printf(self->summary,
                        self->import->tracing.mode == RT_TRACE_PIXELS
                            ? _("No map: %s. Try another threshold, or Lines.")
                        : self->choices.count ? _("No map: %s. Click a part to bring it back.")
                                              : _("No map: %s. Try more detail, or another image."),
                        self->import->trace->error->message);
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
                                (int)gtk_adjustment_get_value(self->detail), options,
                                rt_picture_view_get_crop(self->original), self->choices});
    gtk_widget_set_sensitive(self->whole,
                             self->choices.count || rt_rect_area(self->import->tracing.crop));
}

static void part_picked(RtImportDialog *self, const RtPart *part)
{
    rt_part_choices_switch(&self->choices, part);
    trace(self);
}

static void use_whole_picture(RtImportDialog *self)
{
    self->choices = (RtPartChoices){0};
    if (gtk_widget_has_focus(self->whole))
        gtk_widget_grab_focus(GTK_WIDGET(self->original));
    rt_picture_view_clear_crop(self->original);
}

static void show_hint(RtImportDialog *self)
{
    const char *for_keys = _("The arrows move the cross, and with Shift they crop. Space drops a "
                             "part or brings it back.");
    gtk_label_set_text(
        self->hint,
        gtk_widget_has_focus(GTK_WIDGET(self->original)) ? for_keys
        : chosen_mode(self) == RT_TRACE_PIXELS
            ? _("Drag to crop.")
            : _("Drag to crop. Click a part to drop it, or a pink one to bring it back."));
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self->original)), for_keys);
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
    show_hint(self);
    trace(self);
}

RtImportDialog *rt_import_dialog_new(RtImport *import, gboolean has_cells)
{
    RtImportDialog *self = g_object_new(RT_TYPE_IMPORT_DIALOG, NULL);
    self->import = g_object_ref(import);
    gtk_widget_set_visible(GTK_WIDGET(self->as_new_map), has_cells);
    gtk_toggle_button_set_active(self->as_new_map, has_cells);
    rt_picture_view_set_image(self->original, rt_tracer_get_image(import->tracer)->pixels);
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
    g_signal_connect_swapped(self->original, "cropped", G_CALLBACK(trace), self);
    g_signal_connect_swapped(self->original, "picked", G_CALLBACK(part_picked), self);
    g_signal_connect_swapped(self->original, "notify::has-focus", G_CALLBACK(show_hint), self);
    g_signal_connect_swapped(self->whole, "clicked", G_CALLBACK(use_whole_picture), self);
    show_hint(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->lines));
    return self;
}

static void rt_import_dialog_response(GtkDialog *dialog, int response)
{
    RtImportDialog *self = RT_IMPORT_DIALOG(dialog);
    self->accepted = response == GTK_RESPONSE_OK;
    if (self->accepted && self->import->busy)
        return;
    if (self->accepted && self->import->trace->pattern)
        g_signal_emit(self, imported_signal, 0, self->import,
                      gtk_toggle_button_get_active(self->as_new_map),
                      gtk_toggle_button_get_active(self->underlay));
    gtk_widget_destroy(GTK_WIDGET(self));
}

static void rt_import_dialog_destroy(GtkWidget *widget)
{
    RtImportDialog *self = RT_IMPORT_DIALOG(widget);
    if (self->import)
        g_signal_handlers_disconnect_by_data(self->original, self);
    GTK_WIDGET_CLASS(rt_import_dialog_parent_class)->destroy(widget);
    if (self->import)
        g_signal_handlers_disconnect_by_data(self->import, self);
    rt_cancel(&self->solving);
    g_clear_object(&self->import);
}

static void rt_import_dialog_class_init(RtImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_import_dialog_destroy;
    GTK_DIALOG_CLASS(klass)->response = rt_import_dialog_response;
    imported_signal =
        g_signal_new("imported", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 3, RT_TYPE_IMPORT, G_TYPE_BOOLEAN, G_TYPE_BOOLEAN);
    g_type_ensure(RT_TYPE_PICTURE_VIEW);
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, original);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, hint);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, whole);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, joins);
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, underlay);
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
    gtk_widget_class_bind_template_child(widget_class, RtImportDialog, as_new_map);
}

static void rt_import_dialog_init(RtImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
