/* The actions that save a window's map, and the questions that they ask first. */
#include "editor/view/files/save-actions.h"

#include "editor/view/files/save-words.h"
#include "editor/view/files/title-dialog.h"
#include "model/io/file.h"
#include "model/map/code.h"
#include "model/run/challenge.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

/* The answers to the questions on saving over a file. */
enum {
    CANCEL,
    SAVE_OVER,
    SAVE_COPY
};

typedef struct {
    GtkWindow *window;
    RtOpenFile *file;
    RtSteering *steering;
    RtNotices *notices;
    RtToast *toast;
    RtLeaveQuestion *leaving;
    RtSyncedFile *preferences;
} RtSaveActions;

static void refuse_empty(RtSaveActions *self)
{
    rt_leave_question_cancel(self->leaving);
    rt_notices_show(self->notices, RT_EMPTY_TOPIC,
                    _("An empty map cannot be saved. Draw something first."), RT_NOTICE_PLAIN, NULL,
                    NULL);
}

static void continue_save(RtSaveActions *self, RtSaveStart start);

static gboolean require_map(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    if (rt_document_get_count(rt_open_file_get_document(self->file)) > 0)
        return TRUE;
    refuse_empty(self);
    return FALSE;
}

static void save_at(RtSaveActions *self, const char *path)
{
    continue_save(self, rt_open_file_save_as(self->file, path));
}

static void name_chosen(GtkDialog *chooser, int response, RtSaveActions *self)
{
    g_autofree char *chosen = rt_dialog_get_chosen(chooser, response);
    if (chosen)
        save_at(self, chosen);
    else
        rt_leave_question_cancel(self->leaving);
}

static void save_as(RtSaveActions *self)
{
    if (!require_map(self))
        return;
    g_autofree char *suggested = rt_open_file_suggest_path(self->file);
    g_autofree char *folder = g_path_get_dirname(suggested);
    g_autofree char *name = g_filename_display_basename(suggested);
    /* A failure is ignored here, because the save will then fail too and report why. */
    (void)rt_file_make_folder_for(suggested);
    const RtFileQuestion question = {_("Save As"), folder, name, rt_dialog_map_filter(),
                                     RT_CHOOSE_ONE};
    g_signal_connect(rt_dialog_choose_file(self->window, question), "response",
                     G_CALLBACK(name_chosen), self);
}

static void save_to_my_maps(RtSaveActions *self)
{
    if (!require_map(self))
        return;
    RtTitleDialog *dialog = rt_title_dialog_new(self->file, self->preferences);
    g_signal_connect_swapped(dialog, "named", G_CALLBACK(save_at), self);
    rt_dialog_present(dialog, self->window);
}

static void overwrite_answered(RtSaveActions *self, int answer)
{
    if (answer != SAVE_OVER || rt_open_file_save_over(self->file) != RT_SAVE_BEGUN)
        rt_leave_question_cancel(self->leaving);
}

static void ask_overwrite(RtSaveActions *self)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [SAVE_OVER] = _("_Save"), NULL};
    g_autofree char *name = g_filename_display_basename(rt_open_file_get_path(self->file));
    g_autofree char *question = g_strdup_printf(_("%s has changed on disk."), name);
    g_signal_connect_swapped(
        rt_dialog_ask(self->window, question,
                      _("If you save, the map it holds now is kept in My Maps."), answers),
        "response", G_CALLBACK(overwrite_answered), self);
}

static void replace_or_copy_answered(RtSaveActions *self, int answer)
{
    if (answer <= CANCEL ||
        rt_open_file_save_as_chosen(self->file, answer == SAVE_COPY) != RT_SAVE_BEGUN)
        rt_leave_question_cancel(self->leaving);
}

static void ask_replace_or_copy(RtSaveActions *self)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"),
                             [SAVE_OVER] = _("_Replace"),
                             [SAVE_COPY] = _("_Save a Copy"),
                             NULL};
    g_signal_connect_swapped(
        rt_dialog_ask(self->window, _("This map has records."),
                      _("Stars and records belong to the old shape, and will not show on the new "
                        "one. Save a copy, and you keep both."),
                      answers),
        "response", G_CALLBACK(replace_or_copy_answered), self);
}

static void continue_save(RtSaveActions *self, RtSaveStart start)
{
    switch (start) {
    case RT_SAVE_BEGUN:
        break;
    case RT_SAVE_EMPTY:
        refuse_empty(self);
        break;
    case RT_SAVE_ASK_NAME:
        save_as(self);
        break;
    case RT_SAVE_ASK_OVERWRITE:
        ask_overwrite(self);
        break;
    case RT_SAVE_ASK_COPY:
        ask_replace_or_copy(self);
        break;
    }
}

static void save(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    continue_save(self, rt_open_file_save(self->file));
}

static void use_as_trace(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    continue_save(self, rt_open_file_use_as_trace(self->file));
}

static void copy_code(RtSaveActions *self)
{
    rt_steering_stop(self->steering);
    const char *path = rt_open_file_get_path(self->file);
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(rt_open_file_get_document(self->file));
    if (!pattern) {
        rt_notices_show(self->notices, RT_EMPTY_TOPIC, _("The sheet is empty."), RT_NOTICE_PLAIN,
                        NULL, NULL);
        return;
    }
    g_autofree char *title = rt_open_file_is_trace(self->file) ? NULL : rt_file_title(path);
    g_autofree char *code = rt_challenge_print(&(RtChallenge){.pattern = pattern, .title = title});
    g_autofree char *message = rt_code_set_for_message(code);
    gtk_clipboard_set_text(
        gtk_widget_get_clipboard(GTK_WIDGET(self->window), GDK_SELECTION_CLIPBOARD), message, -1);
    rt_toast_show(self->toast, _("Copied. Paste it into a message to a friend."));
}

static void saved(RtSaveActions *self, const RtSaveReport *report)
{
    const RtNoticeButton retry[] = {{_("_Retry"), G_CALLBACK(save)}, {NULL, NULL}};
    const gboolean own_file =
        report->error && g_str_equal(report->path, rt_open_file_get_path(self->file));
    g_autofree char *text = rt_save_words_warning(report);
    rt_notices_hide(self->notices, "save");
    rt_notices_hide(self->notices, RT_PIECES_TOPIC);
    if (text)
        rt_notices_show(self->notices, report->error ? "save" : RT_PIECES_TOPIC, text,
                        report->error ? RT_NOTICE_ABOUT_FILE : RT_NOTICE_PLAIN,
                        own_file ? retry : NULL, self);
    g_autofree char *news = report->error ? NULL : rt_save_words_success(self->file, report);
    if (news)
        rt_toast_show(self->toast, news);
}

void rt_save_actions_add(GtkWindow *window, RtOpenFile *file, RtSteering *steering,
                         RtNotices *notices, RtToast *toast, RtLeaveQuestion *leaving,
                         RtSyncedFile *preferences)
{
    static const RtAction actions[] = {
        {"save", G_CALLBACK(save)},
        {"save-as", G_CALLBACK(save_as)},
        {"save-to-my-maps", G_CALLBACK(save_to_my_maps)},
        {"use-as-trace", G_CALLBACK(use_as_trace)},
        {"copy-code", G_CALLBACK(copy_code)},
    };
    RtSaveActions *self = g_new(RtSaveActions, 1);
    *self = (RtSaveActions){window, file, steering, notices, toast, leaving, preferences};
    g_object_set_data_full(G_OBJECT(window), "rt-save-actions", self, g_free);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(file, "saved", G_CALLBACK(saved), self);
}
