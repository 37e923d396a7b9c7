/* A dialog that asks for a map's title and collection. */
#include "editor/view/files/title-dialog.h"

#include "look/widget-updates.h"
#include "model/catalogue/map-index.h"
#include "model/io/file.h"
#include "model/store/preferences.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

static guint named_signal;

struct _RtTitleDialog {
    GtkDialog parent;
    GtkEntry *title;
    GtkComboBoxText *collection;
    GtkLabel *fault;
    RtOpenFile *file;
    RtSyncedFile *preferences;
    RtMapIndex *maps;
};

G_DEFINE_FINAL_TYPE(RtTitleDialog, rt_title_dialog, GTK_TYPE_DIALOG)

static void list_collections(RtTitleDialog *self)
{
    const GPtrArray *sections = rt_map_index_get_sections(self->maps);
    for (guint i = 0; i < sections->len; i++) {
        const RtSection *section = sections->pdata[i];
        if (section->kind != RT_SECTION_COLLECTION)
            continue;
        g_autofree char *title = g_filename_display_basename(section->folder);
        gtk_combo_box_text_append_text(self->collection, title);
    }
    g_clear_object(&self->maps);
}

/* A map's own collection is offered at once, and for a new map the one that was used last. The
 * others follow when they have been listed. */
static void offer_collections(RtTitleDialog *self)
{
    const char *maps = rt_open_file_get_maps_folder(self->file);
    g_autofree char *data_folder = g_path_get_dirname(maps);
    g_autoptr(RtMapEntry) entry =
        rt_map_entry_new_for_path(data_folder, rt_open_file_get_path(self->file));
    g_autofree char *folder = g_path_get_dirname(entry->name);
    const gboolean listed = entry->kind == RT_MAP_OWN &&
                            g_file_test(rt_open_file_get_path(self->file), G_FILE_TEST_EXISTS);
    g_autofree char *own = !listed ? rt_preferences_get(self->preferences, "collection", "")
                           : strchr(folder, '/') ? g_filename_display_basename(folder)
                                                 : g_strdup("");
    gtk_combo_box_text_append_text(self->collection, _("My Maps"));
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->collection), 0);
    if (*own)
        gtk_entry_set_text(GTK_ENTRY(gtk_bin_get_child(GTK_BIN(self->collection))), own);
    self->maps = rt_map_index_new(data_folder);
    g_signal_connect_swapped(self->maps, "changed", G_CALLBACK(list_collections), self);
    rt_map_index_start(self->maps);
}

RtTitleDialog *rt_title_dialog_new(RtOpenFile *file, RtSyncedFile *preferences)
{
    RtTitleDialog *self = g_object_new(RT_TYPE_TITLE_DIALOG, NULL);
    const char *path = rt_open_file_get_path(file);
    g_autofree char *unused = rt_open_file_suggest_path(file);
    g_autofree char *title = rt_file_title(rt_open_file_is_trace(file) ? unused : path);
    self->file = file;
    self->preferences = preferences;
    offer_collections(self);
    gtk_entry_set_text(self->title, title);
    gtk_widget_grab_focus(GTK_WIDGET(self->title));
    return self;
}

static void rt_title_dialog_response(GtkDialog *dialog, int response)
{
    RtTitleDialog *self = RT_TITLE_DIALOG(dialog);
    if (response == GTK_RESPONSE_OK) {
        g_autofree char *title = g_strstrip(g_strdup(gtk_entry_get_text(self->title)));
        g_autofree char *collection =
            g_strstrip(gtk_combo_box_text_get_active_text(self->collection));
        const gboolean in_my_maps = !*collection || g_str_equal(collection, _("My Maps"));
        g_autoptr(GError) error = NULL;
        g_autofree char *path = rt_open_file_find_library_path(
            self->file, title, in_my_maps ? NULL : collection, &error);
        if (!path) {
            rt_label_printf(self->fault, _("That will not do: %s."), error->message);
            gtk_widget_show(GTK_WIDGET(self->fault));
            gtk_widget_grab_focus(GTK_WIDGET(self->title));
            rt_speech_say(self, gtk_label_get_text(self->fault));
            return;
        }
        rt_preferences_set(self->preferences, "collection", in_my_maps ? "" : collection);
        g_signal_emit(self, named_signal, 0, path);
    }
    gtk_widget_destroy(GTK_WIDGET(self));
}

static void rt_title_dialog_destroy(GtkWidget *widget)
{
    g_clear_object(&RT_TITLE_DIALOG(widget)->maps);
    GTK_WIDGET_CLASS(rt_title_dialog_parent_class)->destroy(widget);
}

static void rt_title_dialog_class_init(RtTitleDialogClass *klass)
{
    GTK_WIDGET_CLASS(klass)->destroy = rt_title_dialog_destroy;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GTK_DIALOG_CLASS(klass)->response = rt_title_dialog_response;
    named_signal = g_signal_new("named", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/title-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtTitleDialog, title);
    gtk_widget_class_bind_template_child(widget_class, RtTitleDialog, collection);
    gtk_widget_class_bind_template_child(widget_class, RtTitleDialog, fault);
}

static void rt_title_dialog_init(RtTitleDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_combo_box_prepare(GTK_COMBO_BOX(self->collection));
    GtkWidget *field = gtk_bin_get_child(GTK_BIN(self->collection));
    gtk_entry_set_activates_default(GTK_ENTRY(field), TRUE);
    rt_speech_name(field, _("Collection"));
}
