/* A window's ways to save its map, and the questions that they raise. */
#include "editor/view/save-actions.h"

#include "model/io/file.h"
#include "model/run/challenge.h"
#include "model/store/folders.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

typedef enum {
    STAYING,
    AWAITING_EARLIER_SAVE,
    ASKING,
    SAVING_TO_LEAVE,
} Leaving;

/* The answers to the question on leaving, and to the one on a file that has changed. */
enum {
    CANCEL,
    DISCARD,
    SAVE
};
enum {
    SAVE_OVER = 1
};

struct RtSaveActions {
    GtkWindow *window;
    RtOpenFile *file;
    RtSteering *steering;
    RtNotices *notices;
    Leaving leaving;
    void (*then)(gpointer data);
    gpointer then_data;
};

static gboolean is_modified(const RtSaveActions *self)
{
    return rt_document_is_modified(rt_open_file_get_document(self->file));
}

/* It may be the end of the window, and of `self`. */
static void go(RtSaveActions *self)
{
    self->leaving = STAYING;
    self->then(self->then_data);
}

static void refuse_empty(RtSaveActions *self)
{
    self->leaving = STAYING;
    rt_notices_show(self->notices, "save", _("An empty map cannot be saved. Draw something first."),
                    RT_NOTICE_PLAIN, NULL, NULL);
}

static void name_chosen(GtkNativeDialog *chooser, int response, RtSaveActions *self)
{
    g_autofree char *chosen = rt_dialog_get_chosen(chooser, response);
    if (!chosen || rt_open_file_save_as(self->file, chosen) != RT_SAVE_BEGUN)
        self->leaving = STAYING;
}

static void ask_name(RtSaveActions *self, const char *title, const char *folder, const char *stem)
{
    rt_steering_stop(self->steering);
    if (rt_document_get_count(rt_open_file_get_document(self->file)) == 0) {
        refuse_empty(self);
        return;
    }
    g_autofree char *unused = rt_file_unused_path(folder, stem, ".txt");
    g_autofree char *name = g_filename_display_basename(unused);
    /* If this fails, so does the save, which says why. */
    (void)rt_file_make_folder_for(unused);
    g_signal_connect(rt_dialog_choose_file(self->window,
                                           (RtFileQuestion){title, folder, name,
                                                            rt_dialog_map_filter(), RT_CHOOSE_ONE}),
                     "response", G_CALLBACK(name_chosen), self);
}

static void save_as(RtSaveActions *self)
{
    g_autofree char *folder = g_path_get_dirname(rt_open_file_get_path(self->file));
    g_autofree char *stem = rt_file_title(rt_open_file_get_path(self->file));
    ask_name(self, _("Save As"), folder, stem);
}

static void save_to_my_maps(RtSaveActions *self)
{
    g_autofree char *folder =
        g_build_filename(rt_open_file_get_data_folder(self->file), RT_MAPS_FOLDER, NULL);
    ask_name(self, _("Save to My Maps"), folder, _("My map"));
}

static void consent_answered(RtSaveActions *self, int answer)
{
    if (answer != SAVE_OVER || rt_open_file_save_over(self->file) != RT_SAVE_BEGUN)
        self->leaving = STAYING;
}

static void ask_consent(RtSaveActions *self)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [SAVE_OVER] = _("_Save"), NULL};
    g_autofree char *name = g_filename_display_basename(rt_open_file_get_path(self->file));
    g_autofree char *question = g_strdup_printf(_("%s has changed on disk."), name);
    g_signal_connect_swapped(
        rt_dialog_ask(self->window, question,
                      _("If you save, the map it holds now is kept in My Maps."), answers),
        "response", G_CALLBACK(consent_answered), self);
}

static void save(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    switch (rt_open_file_save(self->file)) {
    case RT_SAVE_BEGUN:
        break;
    case RT_SAVE_EMPTY:
        refuse_empty(self);
        break;
    case RT_SAVE_NEEDS_NAME:
        save_as(self);
        break;
    case RT_SAVE_NEEDS_CONSENT:
        ask_consent(self);
        break;
    }
}

static void use_as_trace(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    if (rt_open_file_use_as_trace(self->file) == RT_SAVE_EMPTY)
        refuse_empty(self);
}

static void copy_code(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    const char *path = rt_open_file_get_path(self->file);
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(rt_open_file_get_document(self->file));
    if (!pattern) {
        rt_notices_show(self->notices, "save", _("The sheet is empty."), RT_NOTICE_PLAIN, NULL,
                        NULL);
        return;
    }
    g_autofree char *title = rt_open_file_is_trace(self->file, path) ? NULL : rt_file_title(path);
    g_autofree char *code = rt_challenge_print(&(RtChallenge){.pattern = pattern, .title = title});
    gtk_clipboard_set_text(
        gtk_widget_get_clipboard(GTK_WIDGET(self->window), GDK_SELECTION_CLIPBOARD), code, -1);
    rt_notices_show(self->notices, "save", _("Copied. Paste it into a message to a friend."),
                    RT_NOTICE_NEWS, NULL, NULL);
}

static void leave_answered(RtSaveActions *self, int answer)
{
    self->leaving = answer == SAVE ? SAVING_TO_LEAVE : STAYING;
    if (answer == SAVE)
        save(self);
    else if (answer == DISCARD)
        go(self);
}

static void try_leaving(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    if (rt_open_file_is_saving(self->file)) {
        self->leaving = AWAITING_EARLIER_SAVE;
        rt_open_file_hurry(self->file);
        return;
    }
    if (!is_modified(self)) {
        go(self);
        return;
    }
    const char *answers[] = {
        [CANCEL] = _("_Cancel"), [DISCARD] = _("_Discard"), [SAVE] = _("_Save"), NULL};
    g_autofree char *name = g_filename_display_basename(rt_open_file_get_path(self->file));
    g_autofree char *question = g_strdup_printf(_("Save the changes to %s?"), name);
    self->leaving = ASKING;
    g_signal_connect_swapped(rt_dialog_ask(self->window, question,
                                           _("Discarded changes cannot be brought back."), answers),
                             "response", G_CALLBACK(leave_answered), self);
}

void rt_save_actions_leave(RtSaveActions *self, GCallback then, gpointer data)
{
    if (self->leaving == ASKING)
        return;
    self->then = (void (*)(gpointer))then;
    self->then_data = data;
    try_leaving(self);
}

static char *describe(const RtSaveReport *report)
{
    if (report->error)
        return g_strdup_printf(_("Could not save %s. The map is still here."),
                               report->error->message);
    if (report->pieces > 1)
        return g_strdup_printf(ngettext("Saved, but the map is in %u piece, so 200 is out of "
                                        "reach. Join Pieces mends that.",
                                        "Saved, but the map is in %u pieces, so 200 is out of "
                                        "reach. Join Pieces mends that.",
                                        report->pieces),
                               report->pieces);
    if (report->tied)
        return NULL;
    return g_strdup(report->kept_old
                        ? _("This map is now trace.txt. The one it replaced is in My Maps.")
                        : _("This map is now trace.txt."));
}

static void saved(RtSaveActions *self, const RtSaveReport *report)
{
    const RtOffer retry[] = {{_("_Retry"), G_CALLBACK(save)}, {NULL, NULL}};
    const gboolean own_file =
        report->error && g_str_equal(report->path, rt_open_file_get_path(self->file));
    g_autofree char *text = describe(report);
    if (text)
        rt_notices_show(self->notices, "save", text, RT_NOTICE_ABOUT_FILE, own_file ? retry : NULL,
                        self);
    else
        rt_notices_hide(self->notices, "save");

    if (self->leaving == SAVING_TO_LEAVE && is_modified(self))
        self->leaving = STAYING;
    else if (self->leaving == SAVING_TO_LEAVE || self->leaving == AWAITING_EARLIER_SAVE)
        try_leaving(self);
}

RtSaveActions *rt_save_actions_add(GtkWindow *window, RtOpenFile *file, RtSteering *steering,
                                   RtNotices *notices)
{
    static const RtAction actions[] = {
        {"save", G_CALLBACK(save)},
        {"save-as", G_CALLBACK(save_as)},
        {"save-to-my-maps", G_CALLBACK(save_to_my_maps)},
        {"use-as-trace", G_CALLBACK(use_as_trace)},
        {"copy-code", G_CALLBACK(copy_code)},
    };
    RtSaveActions *self = g_new(RtSaveActions, 1);
    *self =
        (RtSaveActions){.window = window, .file = file, .steering = steering, .notices = notices};
    g_object_set_data_full(G_OBJECT(window), "rt-save-actions", self, g_free);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(file, "saved", G_CALLBACK(saved), self);
    return self;
}
