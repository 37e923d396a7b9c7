/* Offers the unsaved work that dead editors left behind, one draft at a time, and tells when this
 * window's own cannot be written. */
#include "editor/view/files/draft-notices.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

typedef struct {
    RtNotices *notices;
    RtOpenFile *file;
    RtLeaveQuestion *leaving;
    GPtrArray *found; /* of RtRecovery; the first is on offer */
    gboolean failing; /* so that a notice once dismissed does not come back at every stroke */
} Drafts;

static void offer_first(Drafts *self);

static void pass_over(Drafts *self)
{
    g_ptr_array_remove_index(self->found, 0);
    offer_first(self);
}

static void discard(Drafts *self)
{
    rt_recovery_discard(self->found->pdata[0]);
    pass_over(self);
}

static void set_aside(Drafts *self)
{
    g_autoptr(GError) error = NULL;
    if (rt_recovery_set_aside(self->found->pdata[0], &error))
        pass_over(self);
    else
        rt_notices_show(self->notices, "aside", error->message, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void take_over(Drafts *self)
{
    if (!self->found->len || !rt_recovery_get_draft(self->found->pdata[0]))
        return;
    rt_open_file_recover(self->file, g_ptr_array_steal_index(self->found, 0));
    offer_first(self);
}

static void recover(Drafts *self)
{
    rt_leave_question_ask(self->leaving, G_CALLBACK(take_over), self);
}

static void tell_fault(Drafts *self, const GError *fault)
{
    const gboolean damaged = fault->code == RT_ERROR_INVALID;
    const RtOffer offers[] = {{damaged ? _("Set _Aside") : _("_Skip"),
                               damaged ? G_CALLBACK(set_aside) : G_CALLBACK(pass_over)},
                              {NULL, NULL}};
    g_autofree char *text = g_strdup_printf(_("The editor ended with unsaved work that cannot be "
                                              "read. It is still in the folder “recovery”, as %s"),
                                            fault->message);
    rt_notices_show(self->notices, "recovery", text, RT_NOTICE_ABOUT_FILE, offers, self);
}

static void offer_first(Drafts *self)
{
    rt_notices_hide(self->notices, "recovery");
    if (!self->found->len)
        return;
    const RtDraft *draft = rt_recovery_get_draft(self->found->pdata[0]);
    if (!draft) {
        tell_fault(self, rt_recovery_get_fault(self->found->pdata[0]));
        return;
    }
    g_autofree char *name = g_filename_display_basename(draft->path);
    g_autofree char *text = g_strdup_printf(_("The editor ended with unsaved work on %s."), name);
    const RtOffer offers[] = {
        {_("Re_cover"), G_CALLBACK(recover)}, {_("D_iscard"), G_CALLBACK(discard)}, {NULL, NULL}};
    rt_notices_show(self->notices, "recovery", text, RT_NOTICE_ABOUT_FILE, offers, self);
}

static void drafted(Drafts *self, const GError *error)
{
    if (error && !self->failing) {
        /* The draft's name means nothing to anyone. */
        g_autofree char *text = g_strdup_printf(
            _("No recovery copy can be written, so a crash would lose your changes: %s"),
            strstr(error->message, ": ") + 2);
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
    g_signal_connect_swapped(file, "drafted", G_CALLBACK(drafted), self);
    offer_first(self);
}
