/* Getting a map into the window: from a file, an image or a recovery copy. */
#include "editor/view/editor-window-private.h"

#include "editor/view/image.h"
#include "editor/view/import-dialog.h"
#include "model/io/error.h"
#include "model/map/map-file.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

/* Twice the largest map, so that scaling down from it is still smooth. */
enum {
    LARGEST_IMPORT = 2 * RT_MAP_SIDE
};

gboolean rt_editor_changed_on_disk(const RtEditorWindow *self)
{
    if (self->binding != RT_BINDING_OPENED || self->saves_under_way)
        return FALSE;
    g_autoptr(GBytes) now = rt_file_read(self->path, NULL);
    return !rt_file_contents_equal(now, self->on_disk);
}

static void reload(RtEditorWindow *self)
{
    const char *answers[] = {_("_Cancel"), _("_Reload"), NULL};
    g_autofree char *path = g_strdup(self->path);
    if (!rt_document_is_modified(self->editing->document) ||
        rt_dialog_ask(GTK_WINDOW(self), _("Reload the map?"),
                      _("Discarded changes cannot be brought back."), answers))
        rt_editor_load(self, path);
}

static void touched(gpointer data)
{
    RtEditorWindow *self = data;
    if (!rt_editor_changed_on_disk(self))
        return;
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *text = g_strdup_printf(_("%s has changed on disk."), name);
    rt_notices_show(self->notices, "file", text, RT_NOTICE_ABOUT_FILE,
                    (RtOffer[]){{_("_Reload"), G_CALLBACK(reload)}, {NULL, NULL}}, self);
}

void rt_editor_bind(RtEditorWindow *self, const char *path, RtBinding binding, GBytes *on_disk)
{
    g_autofree char *old_path = self->path;
    g_autoptr(GBytes) old_bytes = self->on_disk;
    self->path = g_strdup(path);
    self->binding = binding;
    self->on_disk = on_disk ? g_bytes_ref(on_disk) : NULL;
    g_clear_pointer(&self->watch, rt_watch_free);
    self->watch = rt_watch_new(self->path, touched, self);
    rt_notices_hide(self->notices, "file");
}

static void start_afresh(RtEditorWindow *self)
{
    g_autoptr(GError) error = NULL;
    if (rt_file_set_aside(self->path, NULL, &error))
        rt_editor_bind(self, self->path, RT_BINDING_OPENED, NULL);
    else
        rt_notices_show(self->notices, "save", error->message, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void complain(RtEditorWindow *self, const char *topic, const GError *error,
                     const RtOffer *offers)
{
    g_autofree char *text =
        g_strdup_printf(_("Could not read %s. The file is left as it is."), error->message);
    rt_notices_show(self->notices, topic, text, RT_NOTICE_ABOUT_FILE, offers, self);
}

void rt_editor_load(RtEditorWindow *self, const char *path)
{
    rt_queue_drain(self->commons->queue);
    g_autofree char *trace = rt_editor_trace_path(self);
    g_autoptr(GError) error = NULL;
    g_auto(RtReading) reading = {0};
    g_autoptr(GBytes) bytes = path ? rt_file_read(path, &error) : NULL;
    g_autoptr(RtPattern) pattern =
        bytes ? rt_format_decode(&rt_map_format, bytes, path, &reading, &error) : NULL;
    const gboolean unreadable = error && error->code != RT_ERROR_MISSING;

    rt_editor_bind(self, path ? path : trace,
                   !path        ? RT_BINDING_REPLACES
                   : unreadable ? RT_BINDING_UNREADABLE
                                : RT_BINDING_OPENED,
                   bytes);
    rt_editor_set_document(self, rt_document_new(pattern));
    rt_notices_hide(self->notices, "open");
    rt_notices_hide(self->notices, "save");
    if (unreadable)
        complain(self, "file", error,
                 (RtOffer[]){{_("_Retry"), G_CALLBACK(reload)},
                             {bytes ? _("Start _Afresh") : NULL, G_CALLBACK(start_afresh)},
                             {NULL, NULL}});
    else if (reading.notes)
        rt_notices_show(self->notices, "file", reading.notes, RT_NOTICE_ABOUT_FILE, NULL, NULL);
    if (pattern && !g_str_equal(path, trace))
        rt_editor_note_recent(path);
}

/* The image arrives as a selection, so that it can be put in its place. */
static void import_image(RtEditorWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) image = rt_image_load(path, LARGEST_IMPORT, TRUE, &error);
    if (!image) {
        complain(self, "open", error, NULL);
        return;
    }
    rt_notices_hide(self->notices, "open");
    g_autofree RtGrid *cells = rt_import_dialog_run(GTK_WINDOW(self), image);
    if (!cells)
        return;
    if (self->testing)
        rt_editor_toggle_test(self);
    const RtRect sheet = rt_document_get_sheet(self->editing->document);
    rt_editing_paste(
        self->editing, cells,
        (RtCell){(sheet.width - cells->rect.width) / 2, (sheet.height - cells->rect.height) / 2});
    rt_editor_refresh(self);
}

void rt_editor_open_any(GtkWindow *window, const char *path)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(window);
    RtEditorWindow *open = rt_editor_window_find(gtk_window_get_application(window), path, FALSE);
    if (open) {
        gtk_window_present(GTK_WINDOW(open));
        return;
    }
    if (rt_image_is_meant(path)) {
        import_image(self, path);
        return;
    }
    /* A file that turns out to be no map must not cost the sheet that is open. */
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_format_load(&rt_map_format, path, NULL, &error);
    if (!pattern)
        complain(self, "open", error, NULL);
    else if (rt_editor_may_leave(self))
        rt_editor_load(self, path);
}

static void new_map(RtEditorWindow *self)
{
    if (rt_editor_may_leave(self))
        rt_editor_load(self, NULL);
}

static void choose_map(RtEditorWindow *self)
{
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autofree char *path = rt_dialog_choose_file(
        GTK_WINDOW(self), (RtFileQuestion){_("Open a Map"), folder, NULL, rt_dialog_map_filter()});
    if (path)
        rt_editor_open_any(GTK_WINDOW(self), path);
}

static void choose_image(RtEditorWindow *self)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    gtk_file_filter_add_pixbuf_formats(filter);
    g_autofree char *path = rt_dialog_choose_file(
        GTK_WINDOW(self), (RtFileQuestion){_("Import Image"), NULL, NULL, filter});
    if (path)
        import_image(self, path);
}

static void discard_found(RtEditorWindow *self)
{
    rt_recovery_discard(self->found);
    g_clear_pointer(&self->found, rt_recovery_free);
    rt_editor_offer_recovery(self);
}

static void recover(RtEditorWindow *self)
{
    if (!rt_editor_may_leave(self))
        return;
    const RtDraft *draft = rt_recovery_get_draft(self->found);
    RtDocument *document = rt_document_new(draft->pattern);
    rt_document_resize(document, draft->width, draft->height);
    rt_document_mark_saved(document, RT_NO_REVISION);
    /* The file may have moved on since the crash, so whatever map it holds now is kept. */
    rt_editor_bind(self, draft->path, RT_BINDING_REPLACES, NULL);
    rt_editor_set_document(self, document);
    discard_found(self);
}

void rt_editor_offer_recovery(RtEditorWindow *self)
{
    rt_notices_hide(self->notices, "recovery");
    self->found = rt_recovery_adopt(self->commons->queue, self->data_folder);
    if (!self->found)
        return;
    g_autofree char *name = g_filename_display_basename(rt_recovery_get_draft(self->found)->path);
    g_autofree char *text = g_strdup_printf(_("The editor ended with unsaved work on %s."), name);
    const RtOffer offers[] = {{_("Re_cover"), G_CALLBACK(recover)},
                              {_("D_iscard"), G_CALLBACK(discard_found)},
                              {NULL, NULL}};
    rt_notices_show(self->notices, "recovery", text, RT_NOTICE_ABOUT_FILE, offers, self);
}

void rt_editor_add_open_actions(RtEditorWindow *self)
{
    static const RtAction actions[] = {{"new", G_CALLBACK(new_map)},
                                       {"open", G_CALLBACK(choose_map)},
                                       {"import", G_CALLBACK(choose_image)}};
    rt_actions_add(self, actions, G_N_ELEMENTS(actions), self);
}
