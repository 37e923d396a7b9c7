/* A dialog that asks for the sheet's size. */
#include "editor/view/sheet/size-dialog.h"

static const RtCell presets[] = {
    {RT_SHEET_WIDTH, RT_SHEET_HEIGHT}, {80, 24}, {128, 96}, {RT_MAP_SIDE, RT_MAP_SIDE}};

struct _RtSizeDialog {
    GtkDialog parent;
    GtkContainer *presets;
    GtkSpinButton *width;
    GtkSpinButton *height;
    RtEditing *editing;
};

G_DEFINE_FINAL_TYPE(RtSizeDialog, rt_size_dialog, GTK_TYPE_DIALOG)

static void take_preset(GtkWidget *button, const RtCell *size)
{
    RtSizeDialog *self = RT_SIZE_DIALOG(gtk_widget_get_toplevel(button));
    gtk_spin_button_set_value(self->width, size->x);
    gtk_spin_button_set_value(self->height, size->y);
}

RtSizeDialog *rt_size_dialog_new(RtEditing *editing)
{
    RtSizeDialog *self = g_object_new(RT_TYPE_SIZE_DIALOG, NULL);
    self->editing = editing;
    const RtRect sheet = rt_document_get_sheet(editing->document);
    const RtRect least = rt_rect_union((RtRect){0, 0, 1, 1},
                                       rt_grid_bounds(rt_document_get_grid(editing->document)));
    gtk_spin_button_set_range(self->width, least.width, RT_MAP_SIDE);
    gtk_spin_button_set_range(self->height, least.height, RT_MAP_SIDE);
    gtk_spin_button_set_value(self->width, sheet.width);
    gtk_spin_button_set_value(self->height, sheet.height);
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
    return self;
}

static void rt_size_dialog_response(GtkDialog *dialog, int response)
{
    RtSizeDialog *self = RT_SIZE_DIALOG(dialog);
    if (response != GTK_RESPONSE_OK)
        return;
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    rt_editing_resize(self->editing, gtk_spin_button_get_value_as_int(self->width),
                      gtk_spin_button_get_value_as_int(self->height));
}

static void rt_size_dialog_class_init(RtSizeDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GTK_DIALOG_CLASS(klass)->response = rt_size_dialog_response;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/size-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSizeDialog, presets);
    gtk_widget_class_bind_template_child(widget_class, RtSizeDialog, width);
    gtk_widget_class_bind_template_child(widget_class, RtSizeDialog, height);
}

static void rt_size_dialog_init(RtSizeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(presets); i++) {
        g_autofree char *label = g_strdup_printf("%d × %d", presets[i].x, presets[i].y);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "visible", TRUE, NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(take_preset), (gpointer)&presets[i]);
        gtk_container_add(self->presets, button);
    }
}
