/* Asks whether to save unsaved work before a window closes or opens another map. */
#include "editor/view/files/leave-question.h"

#include "editor/model/document/leaving.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

enum {
    CANCEL,
    DISCARD,
    SAVE
};

struct RtLeaveQuestion {
    GtkWindow *window;
    RtOpenFile *file;
    RtSteering *steering;
    RtLeaving leaving;
    void (*then)(gpointer data);
    gpointer then_data;
};

static void answered(RtLeaveQuestion *self, int answer)
{
    self->leaving = answer == SAVE ? RT_LEAVING_AFTER_SAVE : RT_LEAVING_NO;
    if (answer == SAVE)
        g_action_group_activate_action(G_ACTION_GROUP(self->window), "save", NULL);
    else if (answer == DISCARD)
        self->then(self->then_data);
}

/* This may destroy the window, and free `self` with it. */
static void enter_state(RtLeaveQuestion *self, RtLeaving leaving)
{
    self->leaving = leaving;
    if (leaving == RT_LEAVING_NOW)
        answered(self, DISCARD);
    if (leaving != RT_LEAVING_ASKING)
        return;
    const char *answers[] = {
        [CANCEL] = _("_Cancel"), [DISCARD] = _("_Discard"), [SAVE] = _("_Save"), NULL};
    g_autofree char *name = g_filename_display_basename(rt_open_file_get_path(self->file));
    g_autofree char *question = rt_open_file_is_trace(self->file)
                                    ? g_strdup(_("Save the changes to the Home Map?"))
                                    : g_strdup_printf(_("Save the changes to %s?"), name);
    g_signal_connect_swapped(rt_dialog_ask(self->window, question,
                                           _("Discarded changes cannot be brought back."), answers),
                             "response", G_CALLBACK(answered), self);
}

void rt_leave_question_ask(RtLeaveQuestion *self, GCallback then, gpointer data)
{
    if (self->leaving == RT_LEAVING_ASKING)
        return;
    self->then = (void (*)(gpointer))then;
    self->then_data = data;
    rt_steering_stop(self->steering);
    enter_state(self, rt_leaving_begin(self->file));
}

void rt_leave_question_cancel(RtLeaveQuestion *self)
{
    self->leaving = RT_LEAVING_NO;
}

static void saved(RtLeaveQuestion *self)
{
    if (self->leaving == RT_LEAVING_NO || self->leaving == RT_LEAVING_ASKING)
        return;
    rt_steering_stop(self->steering);
    enter_state(self, rt_leaving_after_save(self->leaving, self->file));
}

RtLeaveQuestion *rt_leave_question_new(GtkWindow *window, RtOpenFile *file, RtSteering *steering)
{
    RtLeaveQuestion *self = g_new(RtLeaveQuestion, 1);
    *self = (RtLeaveQuestion){.window = window, .file = file, .steering = steering};
    g_object_set_data_full(G_OBJECT(window), "rt-leave-question", self, g_free);
    /* This handler runs after the others, because it may close the window. */
    g_signal_connect_data(file, "saved", G_CALLBACK(saved), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}
