/* Offers the unsaved work that a dead editor left behind, one draft at a time. */
#include "editor/view/draft-notices.h"

#include <glib/gi18n.h>

typedef struct {
    RtNotices *notices;
    RtQueue *queue;
    RtOpenFile *file;
    RtSaveActions *saving;
    RtRecovery *found; /* on offer, or NULL */
} Drafts;

static void offer_next(Drafts *self);

static void discard(Drafts *self)
{
    rt_recovery_discard(self->found);
    g_clear_pointer(&self->found, rt_recovery_free);
    offer_next(self);
}

static void take_over(Drafts *self)
{
    if (!self->found)
        return;
    rt_open_file_recover(self->file, g_steal_pointer(&self->found));
    offer_next(self);
}

static void recover(Drafts *self)
{
    rt_save_actions_leave(self->saving, G_CALLBACK(take_over), self);
}

static void offer_next(Drafts *self)
{
    rt_notices_hide(self->notices, "recovery");
    self->found = rt_recovery_adopt(self->queue, rt_open_file_get_data_folder(self->file));
    if (!self->found)
        return;
    g_autofree char *name = g_filename_display_basename(rt_recovery_get_draft(self->found)->path);
    g_autofree char *text = g_strdup_printf(_("The editor ended with unsaved work on %s."), name);
    const RtOffer offers[] = {
        {_("Re_cover"), G_CALLBACK(recover)}, {_("D_iscard"), G_CALLBACK(discard)}, {NULL, NULL}};
    rt_notices_show(self->notices, "recovery", text, RT_NOTICE_ABOUT_FILE, offers, self);
}

static void free_drafts(gpointer data)
{
    Drafts *self = data;
    g_clear_pointer(&self->found, rt_recovery_free);
    g_free(self);
}

void rt_draft_notices_add(RtNotices *notices, RtQueue *queue, RtOpenFile *file,
                          RtSaveActions *saving)
{
    Drafts *self = g_new(Drafts, 1);
    *self = (Drafts){notices, queue, file, saving, NULL};
    g_object_set_data_full(G_OBJECT(notices), "rt-drafts", self, free_drafts);
    offer_next(self);
}
