/* What the files of the editor's window share. */
#pragma once

#include "board/play-view.h"
#include "editor/model/recovery.h"
#include "editor/view/editor-window.h"
#include "editor/view/sheet.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/run/key-guard.h"
#include "model/run/stepper.h"
#include "model/store/watch.h"
#include "shell/notices.h"

typedef enum {
    RT_BINDING_OPENED,
    RT_BINDING_REPLACES,   /* the sheet did not come from the file, whose map is to be kept */
    RT_BINDING_UNREADABLE, /* the file is never written */
} RtBinding;

struct _RtEditorWindow {
    GtkApplicationWindow parent;
    GtkContainer *tools;
    GtkWidget *pen;
    GtkEntry *text;
    RtNotices *notices;
    GtkBox *body;
    GtkWidget *bar;
    GtkWidget *workspace;
    GtkWidget *frame;
    RtSheet *sheet;
    RtCheckPanel *check;
    GtkLabel *hint;
    GtkLabel *place;
    GtkLabel *size;
    GMenu *recent;    /* owned by the menu bar */
    RtPlayView *play; /* made for the first Test Play */

    const RtEditorCommons *commons;
    RtEditing *editing;
    RtStepper *stepper;
    RtKeyGuard guard;
    gboolean testing;

    char *data_folder;
    char *path;
    RtBinding binding;
    GBytes *on_disk; /* as last read or saved; NULL if there was no file */
    RtWatch *watch;
    guint saves_under_way;
    RtRecovery *recovery;
    RtRecovery *found; /* another editor's, on offer */
    guint draft_due;
};

/* editor-window.c */
void rt_editor_set_document(RtEditorWindow *self, RtDocument *document);
void rt_editor_refresh(RtEditorWindow *self);
GtkWidget *rt_editor_home(GtkWindow *window);

/* editor-keys.c. Stopping ends the drive or the gesture under way. */
gboolean rt_editor_key_press(GtkWidget *widget, GdkEventKey *event);
gboolean rt_editor_drive(RtMove move, gpointer window);
void rt_editor_stop(RtEditorWindow *self);
RtSpeed rt_editor_speed(const RtEditorWindow *self);

/* editor-actions.c */
void rt_editor_add_actions(RtEditorWindow *self);
void rt_editor_update_actions(RtEditorWindow *self);

/* editor-test-play.c */
void rt_editor_toggle_test(RtEditorWindow *self);
gboolean rt_editor_test_key(RtEditorWindow *self, const RtKey *key);
void rt_editor_show_test_par(RtEditorWindow *self);

/* editor-open.c */
void rt_editor_add_open_actions(RtEditorWindow *self);
void rt_editor_load(RtEditorWindow *self, const char *path);
void rt_editor_open_any(GtkWindow *window, const char *path);
void rt_editor_bind(RtEditorWindow *self, const char *path, RtBinding binding, GBytes *on_disk);
gboolean rt_editor_changed_on_disk(const RtEditorWindow *self);
void rt_editor_offer_recovery(RtEditorWindow *self);

/* editor-save.c. Leaving asks about unsaved work, and is FALSE if the user stays. */
void rt_editor_add_save_actions(RtEditorWindow *self);
gboolean rt_editor_may_leave(RtEditorWindow *self);
char *rt_editor_trace_path(const RtEditorWindow *self);

/* editor-recent.c */
void rt_editor_add_recent_actions(RtEditorWindow *self);
void rt_editor_note_recent(const char *path);
