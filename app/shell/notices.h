/* A stack of notices that stay in the window, in place of dialogs that would interrupt. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_NOTICES (rt_notices_get_type())
G_DECLARE_FINAL_TYPE(RtNotices, rt_notices, RT, NOTICES, GtkBox)

typedef enum {
    RT_NOTICE_PLAIN = 0,
    RT_NOTICE_ABOUT_FILE = 1 << 0, /* offers the window's action "win.open-data-folder" */
    RT_NOTICE_LASTING = 1 << 1,    /* cannot be dismissed */
    RT_NOTICE_NEWS = 1 << 2,       /* reports a success, and is styled as one */
} RtNoticeFlags;

typedef struct {
    const char *label; /* the text of a button on the notice, with a mnemonic; NULL ends a list */
    GCallback clicked; /* called with rt_notices_show()'s `data` as its only argument */
} RtNoticeButton;

/* Shows plain text, replacing any notice with the same `topic` id. `buttons` may be NULL. */
void rt_notices_show(RtNotices *notices, const char *topic, const char *text, RtNoticeFlags flags,
                     const RtNoticeButton *buttons, gpointer data);
void rt_notices_hide(RtNotices *notices, const char *topic);
gboolean rt_notices_has(RtNotices *notices, const char *topic);

/* Moves the notices into `host`, for use while their own part of the window is hidden. A NULL
 * `host` moves them back. Their original parent must be a GtkBox. */
void rt_notices_move_to(RtNotices *notices, GtkBox *host);
