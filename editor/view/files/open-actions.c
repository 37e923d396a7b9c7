/* The actions that replace a window's map: start a new sheet, open a file, or reload the file. */
#include "editor/view/files/open-actions.h"

#include "editor/view/files/save-words.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/file-notices.h"

#include <glib/gi18n.h>

enum {
    CANCEL,
    RELOAD
};

struct RtOpenActions {
    GtkWindow *window;
    RtOpenFile *file;
    RtLeaveQuestion *leaving;
    RtNotices *notices;
    RtPathFunc chosen;
    char *pending_path; /* to open after asking about unsaved work; NULL for a new sheet */
};

static void load_pending(RtOpenActions *self)
{
    rt_open_file_load(self->file, self->pending_path);
}

static void ask_and_load(RtOpenActions *self, const char *path)
{
    g_free(self->pending_path);
    self->pending_path = g_strdup(path);
    rt_leave_question_ask(self->leaving, G_CALLBACK(load_pending), self);
}

void rt_open_actions_open(RtOpenActions *self, const char *path)
{
    /* Read the file first, so that the open sheet is not discarded for a file that is no map. */
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_format_load(&rt_map_format, path, NULL, &error);
    if (pattern)
        ask_and_load(self, path);
    else
        rt_file_notices_unreadable(self->notices, "open", error, NULL, NULL);
}

static void new_map(RtOpenActions *self)
{
    ask_and_load(self, NULL);
}

static void map_chosen(GtkDialog *chooser, int response, RtOpenActions *self)
{
    g_autofree char *path = rt_dialog_get_chosen(chooser, response);
    if (path)
        self->chosen(self->window, path);
}

static void choose_map(RtOpenActions *self)
{
    g_autofree char *folder = g_path_get_dirname(rt_open_file_get_path(self->file));
    const RtFileQuestion question = {_("Open a Map"), folder, NULL, rt_dialog_map_filter(),
                                     RT_CHOOSE_ONE};
    g_signal_connect(rt_dialog_choose_file(self->window, question), "response",
                     G_CALLBACK(map_chosen), self);
}

static void open_recent(G_GNUC_UNUSED GSimpleAction *action, GVariant *uri, gpointer data)
{
    const RtOpenActions *self = data;
    g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
    if (path)
        self->chosen(self->window, path);
}

static void reload_answered(RtOpenActions *self, int answer)
{
    g_autofree char *path = g_strdup(rt_open_file_get_path(self->file));
    if (answer == RELOAD)
        rt_open_file_load(self->file, path);
}

static void reload(RtOpenActions *self)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [RELOAD] = _("_Reload"), NULL};
    if (rt_document_is_modified(rt_open_file_get_document(self->file)))
        g_signal_connect_swapped(rt_dialog_ask(self->window, _("Reload the map?"),
                                               _("Discarded changes cannot be brought back."),
                                               answers),
                                 "response", G_CALLBACK(reload_answered), self);
    else
        reload_answered(self, RELOAD);
}

static void start_afresh(RtOpenActions *self)
{
    g_autoptr(GError) error = NULL;
    if (!rt_open_file_start_afresh(self->file, &error))
        rt_notices_show(self->notices, "save", error->message, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void changed_on_disk(RtOpenActions *self)
{
    const RtNoticeButton buttons[] = {{_("_Reload"), G_CALLBACK(reload)}, {NULL, NULL}};
    const char *path = rt_open_file_get_path(self->file);
    /* Reloading a file that has gone would only empty the sheet. */
    const gboolean gone = !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *name = gone ? rt_file_title(path) : g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(
        gone ? _("“%s” has been deleted. Saving brings it back.") : _("%s has changed on disk."),
        name);
    rt_notices_show(self->notices, "file", text, RT_NOTICE_ABOUT_FILE, gone ? NULL : buttons, self);
}

static void path_changed(RtOpenActions *self)
{
    rt_notices_hide(self->notices, "file");
}

static void loaded(RtOpenActions *self, const RtLoadReport *report)
{
    const gboolean damaged = g_error_matches(report->error, RT_ERROR, RT_ERROR_INVALID);
    const RtNoticeButton buttons[] = {
        {_("_Retry"), G_CALLBACK(reload)},
        {damaged ? _("Start _Afresh") : NULL, G_CALLBACK(start_afresh)},
        {NULL, NULL}};
    rt_notices_hide(self->notices, "open");
    rt_notices_hide(self->notices, "save");
    rt_notices_hide(self->notices, RT_EMPTY_TOPIC);
    rt_notices_hide(self->notices, RT_PIECES_TOPIC);
    if (report->error)
        rt_file_notices_unreadable(self->notices, "file", report->error, buttons, self);
    else if (report->notes)
        rt_notices_show(self->notices, "file", report->notes, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void free_actions(gpointer self)
{
    g_free(((RtOpenActions *)self)->pending_path);
    g_free(self);
}

RtOpenActions *rt_open_actions_add(GtkWindow *window, RtOpenFile *file, RtLeaveQuestion *leaving,
                                   RtNotices *notices, RtPathFunc chosen)
{
    static const RtAction actions[] = {{"new", G_CALLBACK(new_map)},
                                       {"open", G_CALLBACK(choose_map)}};
    static const GActionEntry recent = {
        .name = "open-recent", .parameter_type = "s", .activate = open_recent};
    RtOpenActions *self = g_new(RtOpenActions, 1);
    *self = (RtOpenActions){window, file, leaving, notices, chosen, NULL};
    g_object_set_data_full(G_OBJECT(window), "rt-open-actions", self, free_actions);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), self);
    g_action_map_add_action_entries(G_ACTION_MAP(window), &recent, 1, self);
    g_signal_connect_swapped(file, "path-changed", G_CALLBACK(path_changed), self);
    g_signal_connect_swapped(file, "loaded", G_CALLBACK(loaded), self);
    g_signal_connect_swapped(file, "changed-on-disk", G_CALLBACK(changed_on_disk), self);
    return self;
}
