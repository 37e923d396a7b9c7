/* Getting the map out of the window: saving and exporting. */
#include "editor/view/editor-window-private.h"

#include "editor/model/map-saver.h"
#include "editor/view/image.h"
#include "model/store/folders.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    RtEditorWindow *window; /* it drains the queue before it goes, or changes its document */
    RtPattern *pattern;
    guint64 revision;
    char *path;
    char *keep_in;
    gboolean locks;
    gboolean binds; /* the window goes on with this file */
    GBytes *written;
    gboolean kept_old;
    GError *error;
} Save;

char *rt_editor_trace_path(const RtEditorWindow *self)
{
    return g_build_filename(self->data_folder, RT_TRACE_FILE, NULL);
}

static char *maps_folder(const RtEditorWindow *self)
{
    return g_build_filename(self->data_folder, RT_MAPS_FOLDER, NULL);
}

static void write_map(gpointer data)
{
    Save *save = data;
    g_autoptr(RtLock) lock = save->locks ? rt_lock_folder_of(save->path, &save->error) : NULL;
    if (!save->error)
        save->written =
            rt_map_save(save->path, save->pattern, save->keep_in, &save->kept_old, &save->error);
}

static void save(RtEditorWindow *self);

static void report(RtEditorWindow *self, const Save *saved)
{
    const guint pieces = rt_grid_count_pieces(saved->pattern->grid);
    g_autofree char *text = NULL;
    if (saved->error)
        text =
            g_strdup_printf(_("Could not save %s. The map is still here."), saved->error->message);
    else if (pieces > 1)
        text = g_strdup_printf(ngettext("Saved, but the map is in %u piece, so 200 is out of "
                                        "reach. Join Pieces mends that.",
                                        "Saved, but the map is in %u pieces, so 200 is out of "
                                        "reach. Join Pieces mends that.",
                                        pieces),
                               pieces);
    else if (!saved->binds)
        text = g_strdup(saved->kept_old
                            ? _("This map is now trace.txt. The one it replaced is in My Maps.")
                            : _("This map is now trace.txt."));

    const RtOffer retry[] = {{_("_Retry"), G_CALLBACK(save)}, {NULL, NULL}};
    const gboolean own_file = saved->error && g_str_equal(saved->path, self->path);
    if (text)
        rt_notices_show(self->notices, "save", text, RT_NOTICE_ABOUT_FILE, own_file ? retry : NULL,
                        self);
    else
        rt_notices_hide(self->notices, "save");
}

static void map_written(gpointer data)
{
    Save *saved = data;
    RtEditorWindow *self = saved->window;
    self->saves_under_way--;
    if (saved->written && saved->binds) {
        rt_editor_bind(self, saved->path, RT_BINDING_OPENED, saved->written);
        rt_document_mark_saved(self->editing->document, saved->revision);
        rt_editor_window_keep_draft(self);
        rt_editor_note_recent(saved->path);
    }
    report(self, saved);
    rt_pattern_unref(saved->pattern);
    g_clear_pointer(&saved->written, g_bytes_unref);
    g_clear_error(&saved->error);
    g_free(saved->keep_in);
    g_free(saved->path);
    g_free(saved);
}

static gboolean has_cells(RtEditorWindow *self)
{
    rt_editor_stop(self);
    if (rt_document_get_count(self->editing->document))
        return TRUE;
    rt_notices_show(self->notices, "save", _("An empty map cannot be saved. Draw something first."),
                    RT_NOTICE_PLAIN, NULL, NULL);
    return FALSE;
}

static void save_to(RtEditorWindow *self, const char *path, gboolean binds)
{
    g_autofree char *trace = rt_editor_trace_path(self);
    const gboolean to_trace = rt_file_same(path, trace);
    const gboolean own_file = rt_file_same(path, self->path);
    /* Another map is about to be replaced, and no chooser has asked about that. */
    const gboolean keeps = own_file ? self->binding != RT_BINDING_OPENED : to_trace;
    Save *job = g_new(Save, 1);
    *job = (Save){
        .window = self,
        .pattern = rt_document_new_pattern(self->editing->document),
        .revision = rt_document_get_revision(self->editing->document),
        .path = g_strdup(path),
        .keep_in = keeps ? maps_folder(self) : NULL,
        .locks = to_trace,
        .binds = binds,
    };
    self->saves_under_way++;
    rt_queue_push(self->commons->queue, write_map, map_written, job);
}

/* The chooser has not asked about replacing the longer name, so it must be an unused one. */
static char *add_ending(const char *chosen, const char *ending)
{
    g_autofree char *folder = g_path_get_dirname(chosen);
    g_autofree char *name = g_path_get_basename(chosen);
    return rt_file_unused_path(folder, name, ending);
}

static void save_in(RtEditorWindow *self, const char *title, const char *folder, const char *stem)
{
    g_autofree char *unused = rt_file_unused_path(folder, stem, ".txt");
    g_autofree char *name = g_filename_display_basename(unused);
    g_autofree char *chosen = rt_dialog_choose_file(
        GTK_WINDOW(self), (RtFileQuestion){title, folder, name, rt_dialog_map_filter()});
    if (!chosen)
        return;
    /* The gallery lists only .txt files. */
    g_autofree char *chosen_name = g_path_get_basename(chosen);
    const gboolean bare = !strchr(chosen_name, '.') && !g_file_test(chosen, G_FILE_TEST_EXISTS);
    g_autofree char *path = bare ? add_ending(chosen, ".txt") : g_strdup(chosen);
    save_to(self, path, TRUE);
}

static void save_as(RtEditorWindow *self)
{
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autofree char *stem = rt_file_title(self->path);
    if (has_cells(self))
        save_in(self, _("Save As"), folder, stem);
}

static void save_to_my_maps(RtEditorWindow *self)
{
    if (!has_cells(self))
        return;
    g_autofree char *folder = maps_folder(self);
    /* If this fails, so does the save, which says why. */
    (void)g_mkdir_with_parents(folder, 0777);
    save_in(self, _("Save to My Maps"), folder, _("My map"));
}

static gboolean may_replace_changes(RtEditorWindow *self)
{
    if (!rt_editor_changed_on_disk(self) || !g_file_test(self->path, G_FILE_TEST_EXISTS))
        return TRUE;
    const char *answers[] = {_("_Cancel"), _("_Save"), NULL};
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *question = g_strdup_printf(_("%s has changed on disk."), name);
    if (!rt_dialog_ask(GTK_WINDOW(self), question,
                       _("If you save, the map it holds now is kept in My Maps."), answers))
        return FALSE;
    self->binding = RT_BINDING_REPLACES;
    return TRUE;
}

static void save(RtEditorWindow *self)
{
    if (self->binding == RT_BINDING_UNREADABLE)
        save_as(self);
    else if (has_cells(self) && may_replace_changes(self))
        save_to(self, self->path, TRUE);
}

static void use_as_trace(RtEditorWindow *self)
{
    g_autofree char *trace = rt_editor_trace_path(self);
    if (!has_cells(self))
        return;
    const gboolean own_file = rt_file_same(trace, self->path);
    if (own_file && self->binding == RT_BINDING_OPENED)
        self->binding = RT_BINDING_REPLACES;
    save_to(self, trace, own_file);
}

static void export_image(RtEditorWindow *self, const char *ending)
{
    if (!has_cells(self))
        return;
    g_autofree char *stem = rt_file_title(self->path);
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    g_autofree char *glob = g_strconcat("*", ending, NULL);
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    gtk_file_filter_add_pattern(filter, glob);
    g_autofree char *chosen = rt_dialog_choose_file(
        GTK_WINDOW(self), (RtFileQuestion){_("Export Image"), NULL, name, filter});
    if (!chosen)
        return;
    g_autofree char *path =
        rt_image_can_export(chosen) ? g_strdup(chosen) : add_ending(chosen, ending);
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(self->editing->document);
    g_autoptr(GError) error = NULL;
    if (!rt_image_export(pattern, path, &error))
        report(self, &(Save){.pattern = pattern, .path = path, .error = error});
}

static void export_png(RtEditorWindow *self)
{
    export_image(self, ".png");
}

static void export_svg(RtEditorWindow *self)
{
    export_image(self, ".svg");
}

gboolean rt_editor_may_leave(RtEditorWindow *self)
{
    enum {
        CANCEL,
        DISCARD,
        SAVE
    };
    const char *answers[] = {
        [CANCEL] = _("_Cancel"), [DISCARD] = _("_Discard"), [SAVE] = _("_Save"), NULL};
    rt_editor_stop(self);
    rt_queue_drain(self->commons->queue);
    if (!rt_document_is_modified(self->editing->document))
        return TRUE;

    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *question = g_strdup_printf(_("Save the changes to %s?"), name);
    const int answer = rt_dialog_ask(GTK_WINDOW(self), question,
                                     _("Discarded changes cannot be brought back."), answers);
    if (answer != SAVE)
        return answer == DISCARD;
    save(self);
    rt_queue_drain(self->commons->queue);
    return !rt_document_is_modified(self->editing->document);
}

void rt_editor_add_save_actions(RtEditorWindow *self)
{
    static const RtAction actions[] = {
        {"save", G_CALLBACK(save)},
        {"save-as", G_CALLBACK(save_as)},
        {"save-to-my-maps", G_CALLBACK(save_to_my_maps)},
        {"use-as-trace", G_CALLBACK(use_as_trace)},
        {"export-png", G_CALLBACK(export_png)},
        {"export-svg", G_CALLBACK(export_svg)},
    };
    rt_actions_add(self, actions, G_N_ELEMENTS(actions), self);
}
