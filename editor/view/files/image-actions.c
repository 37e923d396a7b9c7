/* The actions that import an image as cells, and export the map as an image. */
#include "editor/view/files/image-actions.h"

#include "editor/view/files/image-export.h"
#include "editor/view/files/import-dialog.h"
#include "editor/view/files/save-words.h"
#include "model/io/file.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

#define ACTIONS_KEY "rt-image-actions"

struct RtImageActions {
    GtkWindow *window;
    RtOpenFile *file;
    RtEditing *editing;
    RtNotices *notices;
    RtToast *toast;
    RtLeaveQuestion *leaving;
    RtImport *accepted; /* waits for the answer about unsaved work; else NULL */
    gboolean keep_picture;
    const char *ending; /* the file extension for the export in progress */
};

/* Returns NULL if the window was closed while the image was being read. */
static RtImageActions *actions_of(GtkWindow *window)
{
    return gtk_window_get_application(window) ? g_object_get_data(G_OBJECT(window), ACTIONS_KEY)
                                              : NULL;
}

static void put_on_sheet(RtImageActions *self)
{
    g_autoptr(RtImport) import = g_steal_pointer(&self->accepted);
    g_autoptr(GdkPixbuf) picture =
        self->keep_picture ? rt_tracer_new_cropped(import->tracer, &import->tracing) : NULL;
    if (picture)
        g_action_group_change_action_state(G_ACTION_GROUP(self->window), "picture",
                                           g_variant_new_boolean(TRUE));
    rt_editing_import(self->editing, import->trace->pattern, picture, import->trace->place);
}

/* A new sheet has no file, so that saving it cannot replace the map that was open. */
static void put_on_new_sheet(RtImageActions *self)
{
    rt_open_file_load(self->file, NULL);
    put_on_sheet(self);
}

static void imported(RtImageActions *self, RtImport *import, gboolean as_new_map,
                     gboolean keep_picture)
{
    g_set_object(&self->accepted, import);
    self->keep_picture = keep_picture;
    if (as_new_map)
        rt_leave_question_ask(self->leaving, G_CALLBACK(put_on_new_sheet), self);
    else
        put_on_sheet(self);
}

static void loaded(GtkWindow *window, RtImport *import)
{
    RtImageActions *self = actions_of(window);
    if (!self)
        return;
    rt_notices_hide(self->notices, "open");
    RtImportDialog *dialog =
        rt_import_dialog_new(import, rt_document_get_count(self->editing->document) > 0);
    g_signal_connect_swapped(dialog, "imported", G_CALLBACK(imported), self);
    rt_dialog_present(dialog, window);
}

static void failed(GtkWindow *window, const RtImport *import)
{
    const RtImageActions *self = actions_of(window);
    if (self)
        rt_notices_show(self->notices, "open", import->error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

/* The import stays alive while it is working or a dialog shows it. */
void rt_image_actions_import(RtImageActions *self, RtImport *import)
{
    g_signal_connect_object(import, "loaded", G_CALLBACK(loaded), self->window, G_CONNECT_SWAPPED);
    g_signal_connect_object(import, "failed", G_CALLBACK(failed), self->window, G_CONNECT_SWAPPED);
    g_object_unref(import);
}

static void image_chosen(GtkDialog *chooser, int response, RtImageActions *self)
{
    g_autofree char *path = rt_dialog_get_chosen(chooser, response);
    if (path)
        rt_image_actions_import(self, rt_import_new(path));
}

static void choose_image(RtImageActions *self)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    gtk_file_filter_add_pixbuf_formats(filter);
    const RtFileQuestion question = {_("Import Image"), NULL, NULL, filter, RT_CHOOSE_ONE};
    g_signal_connect(rt_dialog_choose_file(self->window, question), "response",
                     G_CALLBACK(image_chosen), self);
}

static void export_named(GtkDialog *chooser, int response, RtImageActions *self)
{
    g_autofree char *chosen = rt_dialog_get_chosen(chooser, response);
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(self->editing->document);
    if (!chosen || !pattern)
        return;
    g_autofree char *path =
        rt_image_can_export(chosen) ? g_strdup(chosen) : rt_file_add_ending(chosen, self->ending);
    g_autoptr(GError) error = NULL;
    if (rt_image_export(pattern, path, &error)) {
        rt_toast_show(self->toast, _("Saved."));
        return;
    }
    g_autofree char *text =
        g_strdup_printf(_("Could not save %s. The map is still here."), error->message);
    rt_notices_show(self->notices, "save", text, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void export_image(RtImageActions *self, const char *ending)
{
    if (rt_document_get_count(self->editing->document) == 0) {
        rt_notices_show(self->notices, RT_EMPTY_TOPIC,
                        _("An empty map cannot be saved. Draw something first."), RT_NOTICE_PLAIN,
                        NULL, NULL);
        return;
    }
    g_autofree char *stem = rt_file_title(rt_open_file_get_path(self->file));
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    g_autofree char *glob = g_strconcat("*", ending, NULL);
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    gtk_file_filter_add_pattern(filter, glob);
    self->ending = ending;
    const RtFileQuestion question = {_("Export Image"), NULL, name, filter, RT_CHOOSE_ONE};
    g_signal_connect(rt_dialog_choose_file(self->window, question), "response",
                     G_CALLBACK(export_named), self);
}

static void export_png(RtImageActions *self)
{
    export_image(self, ".png");
}

static void export_svg(RtImageActions *self)
{
    export_image(self, ".svg");
}

static void free_actions(gpointer self)
{
    g_clear_object(&((RtImageActions *)self)->accepted);
    g_free(self);
}

RtImageActions *rt_image_actions_add(GtkWindow *window, RtOpenFile *file, RtEditing *editing,
                                     RtNotices *notices, RtToast *toast, RtLeaveQuestion *leaving)
{
    static const RtAction actions[] = {
        {"import", G_CALLBACK(choose_image)},
        {"export-png", G_CALLBACK(export_png)},
        {"export-svg", G_CALLBACK(export_svg)},
    };
    RtImageActions *self = g_new(RtImageActions, 1);
    *self = (RtImageActions){window, file, editing, notices, toast, leaving, NULL, FALSE, NULL};
    g_object_set_data_full(G_OBJECT(window), ACTIONS_KEY, self, free_actions);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), self);
    return self;
}
