/* Offers to recover the drafts left by editors that crashed, one at a time, and warns when this
 * window's own draft cannot be written. */
#include "editor/view/files/draft-notices.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

typedef struct {
    RtNotices *notices;
    RtOpenFile *file;
    RtLeaveQuestion *leaving;
    GPtrArray *found; /* of RtRecovery; the notice is about the first */
    gboolean failing; /* the last write failed, so do not show a dismissed notice again */
} Drafts;

static void offer_first(Drafts *self);

static void skip(Drafts *self)
{
    g_ptr_array_remove_index(self->found, 0);
    offer_first(self);
}

static void discard(Drafts *self)
{
    rt_recovery_discard(self->found->pdata[0]);
    skip(self);
}

static void set_aside(Drafts *self)
{
    g_autoptr(GError) error = NULL;
    if (rt_recovery_set_aside(self->found->pdata[0], &error))
        skip(self);
    else
        rt_notices_show(self->notices, "aside", error->message, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void load_draft(Drafts *self)
{
    if (!self->found->len || !rt_recovery_get_draft(self->found->pdata[0]))
        return;
    rt_open_file_recover(self->file, g_ptr_array_steal_index(self->found, 0));
    offer_first(self);
}

static void recover(Drafts *self)
{
    rt_leave_question_ask(self->leaving, G_CALLBACK(load_draft), self);
}

static void show_unreadable_draft(Drafts *self, const GError *fault)
{
    const gboolean damaged = fault->code == RT_ERROR_INVALID;
    const RtNoticeButton buttons[] = {{damaged ? _("Set _Aside") : _("_Skip"),
                                       damaged ? G_CALLBACK(set_aside) : G_CALLBACK(skip)},
                                      {NULL, NULL}};
    g_autofree char *text = g_strdup_printf(_("The editor ended with unsaved work that cannot be "
                                              "read. It is still in the folder “recovery”, as %s"),
                                            fault->message);
    rt_notices_show(self->notices, "recovery", text, RT_NOTICE_ABOUT_FILE, buttons, self);
}

static void offer_first(Drafts *self)
{
    rt_notices_hide(self->notices, "recovery");
    if (!self->found->len)
        return;
    const RtDraft *draft = rt_recovery_get_draft(self->found->pdata[0]);
    if (!draft) {
        show_unreadable_draft(self, rt_recovery_get_error(self->found->pdata[0]));
        return;
    }
    g_autofree char *name = g_filename_display_basename(draft->path);
    g_autofree char *text = g_strdup_printf(_("The editor ended with unsaved work on %s."), name);
    const RtNoticeButton buttons[] = {
        {_("Re_cover"), G_CALLBACK(recover)}, {_("D_iscard"), G_CALLBACK(discard)}, {NULL, NULL}};
    rt_notices_show(self->notices, "recovery", text, RT_NOTICE_ABOUT_FILE, buttons, self);
}

static void draft_written(Drafts *self, const GError *error)
{
    if (error && !self->failing) {
        /* Leave out the draft's file name, which means nothing to the user. */
        const char *colon = strstr(error->message, ": ");
        g_autofree char *text = g_strdup_printf(
            _("No recovery copy can be written, so a crash would lose your changes: %s"),
            colon ? colon + 2 : error->message);
        rt_notices_show(self->notices, "draft", text, RT_NOTICE_ABOUT_FILE, NULL, NULL);
    } else if (!error) {
        rt_notices_hide(self->notices, "draft");
    }
    self->failing = error != NULL;
}

static void free_drafts(gpointer self)
{
    g_ptr_array_unref(((Drafts *)self)->found);
    g_free(self);
}

void rt_draft_notices_add(RtNotices *notices, RtQueue *queue, RtOpenFile *file,
                          RtLeaveQuestion *leaving)
{
    Drafts *self = g_new(Drafts, 1);
    *self = (Drafts){notices, file, leaving,
                     rt_recovery_adopt_all(queue, rt_open_file_get_data_folder(file)), FALSE};
    g_object_set_data_full(G_OBJECT(notices), "rt-drafts", self, free_drafts);
    g_signal_connect_swapped(file, "drafted", G_CALLBACK(draft_written), self);
    offer_first(self);
}
