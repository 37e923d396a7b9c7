/* A dialog that renames a map or a collection, or moves a map to a collection. */
#include "sketch/maps/naming-dialog.h"

#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtNamingDialog {
    GtkDialog parent;
    GtkLabel *question;
    GtkWidget *choices;
    GtkTreeView *list;
    GtkLabel *caption;
    GtkEntry *field;
    GtkLabel *fault;
    GtkButton *confirm;

    RtLibrary *library;
    RtLibraryTask task;
    char *name;
};

G_DEFINE_FINAL_TYPE(RtNamingDialog, rt_naming_dialog, GTK_TYPE_DIALOG)

static gboolean rename_or_move(const RtNamingDialog *self, GError **error)
{
    g_autofree char *title = g_strstrip(g_strdup(gtk_entry_get_text(self->field)));
    if (self->task == RT_TASK_RENAME)
        return rt_library_rename(self->library, self->name, title, error);
    return rt_library_move(self->library, self->name,
                           g_str_equal(title, _("My Maps")) ? NULL : title, error);
}

static void answered(RtNamingDialog *self, int response)
{
    g_autoptr(GError) error = NULL;
    if (response != GTK_RESPONSE_OK || rename_or_move(self, &error)) {
        gtk_widget_destroy(GTK_WIDGET(self));
        return;
    }
    rt_label_printf(self->fault, _("That will not do: %s."), error->message);
    gtk_widget_show(GTK_WIDGET(self->fault));
    gtk_widget_grab_focus(GTK_WIDGET(self->field));
    rt_speech_say(self, gtk_label_get_text(self->fault));
}

static RtNamingDialog *new_dialog(RtLibrary *library, RtLibraryTask task, const char *name)
{
    RtNamingDialog *self = g_object_new(RT_TYPE_NAMING_DIALOG, NULL);
    self->library = library;
    self->task = task;
    self->name = g_strdup(name);
    return self;
}

RtNamingDialog *rt_naming_dialog_new_rename(RtLibrary *library, const char *name, const char *title)
{
    RtNamingDialog *self = new_dialog(library, RT_TASK_RENAME, name);
    gtk_window_set_title(GTK_WINDOW(self), _("Rename"));
    gtk_label_set_text(self->question, _("Stars and records stay with it."));
    gtk_label_set_text_with_mnemonic(self->caption, _("New _title"));
    gtk_button_set_label(self->confirm, _("_Rename"));
    gtk_entry_set_text(self->field, title);
    gtk_widget_grab_focus(GTK_WIDGET(self->field));
    return self;
}

static void collection_chosen(RtNamingDialog *self, GtkTreeSelection *selection)
{
    GtkTreeModel *rows = NULL;
    GtkTreeIter iter;
    if (!gtk_tree_selection_get_selected(selection, &rows, &iter))
        return;
    g_autofree char *title = NULL;
    gtk_tree_model_get(rows, &iter, 0, &title, -1);
    gtk_entry_set_text(self->field, title);
}

RtNamingDialog *rt_naming_dialog_new_move(RtLibrary *library, const RtMapEntry *entry)
{
    RtNamingDialog *self = new_dialog(library, RT_TASK_MOVE, entry->name);
    gtk_window_set_title(GTK_WINDOW(self), _("Move to a Collection"));
    rt_label_printf(self->question, _("Choose a collection for “%s”, or name a new one."),
                    entry->title);
    gtk_label_set_text_with_mnemonic(self->caption, _("C_ollection"));
    gtk_button_set_label(self->confirm, _("_Move"));

    const GPtrArray *sections = rt_map_index_get_sections(rt_library_get_index(library));
    g_autoptr(GtkListStore) rows = gtk_list_store_new(1, G_TYPE_STRING);
    gtk_list_store_insert_with_values(rows, NULL, -1, 0, _("My Maps"), -1);
    for (guint i = 0; i < sections->len; i++) {
        const RtSection *section = sections->pdata[i];
        if (section->kind != RT_SECTION_COLLECTION)
            continue;
        /* The choice names the folder, so this title keeps any direction marks. */
        g_autofree char *title = g_filename_display_basename(section->folder);
        gtk_list_store_insert_with_values(rows, NULL, -1, 0, title, -1);
    }
    gtk_tree_view_set_model(self->list, GTK_TREE_MODEL(rows));
    gtk_tree_view_insert_column_with_attributes(
        self->list, -1, _("Collections"),
        g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_END, NULL), "text",
        0, NULL);
    g_signal_connect_swapped(gtk_tree_view_get_selection(self->list), "changed",
                             G_CALLBACK(collection_chosen), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(gtk_widget_activate),
                             self->confirm);
    gtk_widget_show(self->choices);
    gtk_entry_set_text(self->field, rt_library_get_last_collection(library));
    gtk_widget_grab_focus(GTK_WIDGET(self->field));
    return self;
}

static void rt_naming_dialog_finalize(GObject *object)
{
    g_free(RT_NAMING_DIALOG(object)->name);
    G_OBJECT_CLASS(rt_naming_dialog_parent_class)->finalize(object);
}

static void rt_naming_dialog_class_init(RtNamingDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_naming_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/naming-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, question);
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, list);
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, caption);
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, field);
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, fault);
    gtk_widget_class_bind_template_child(widget_class, RtNamingDialog, confirm);
}

static void rt_naming_dialog_init(RtNamingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "response", G_CALLBACK(answered), NULL);
    g_signal_connect_swapped(self->field, "changed", G_CALLBACK(gtk_widget_hide), self->fault);
}
