/* What both programs' windows need from the desktop: icons, sizes, dialogs and drops. */
#pragma once

#include "widgets/notices.h"

/* To be called before GTK starts, so that the windows' class matches the desktop entry. */
void rt_desktop_identify(const char *id, const char *name);

typedef struct {
    const char *action;
    const char *keys[4];
} RtAccelerator;

/* Sets the application's icon and accelerators. */
void rt_desktop_furnish(GtkApplication *application, const RtAccelerator *accelerators,
                        gsize count);

/* Calls `save`, with `data` alone, and exits when the process is told to end. */
void rt_desktop_on_termination(GCallback save, gpointer data);

/* The preferences PREFIX-width, PREFIX-height and PREFIX-maximized. */
void rt_desktop_restore_size(GtkWindow *window, RtLedger *preferences, const char *prefix,
                             int width, int height);
void rt_desktop_save_size(GtkWindow *window, RtLedger *preferences, const char *prefix);

/* Adds the actions open-data-folder, fullscreen, help, shortcuts and about. The help and the
 * shortcuts are the windows in the resources PREFIX-help.ui and PREFIX-shortcuts.ui. */
void rt_desktop_add_actions(GtkApplicationWindow *window, const char *prefix,
                            const char *data_folder, RtNotices *notices);

/* Asks, and waits. `answers` are labels, the last of them the default. Returns the index of the
 * one chosen, and 0 if the dialog is closed, so the first should be the harmless one. */
int rt_desktop_ask(GtkWindow *parent, const char *question, const char *detail,
                   const char *const *answers);

typedef struct {
    const char *title;
    const char *folder;   /* or NULL */
    const char *new_name; /* to propose when saving; NULL when opening */
    GtkFileFilter *filter;
} RtFileQuestion;

/* Asks, and waits. Returns a new path, or NULL. */
char *rt_desktop_choose_file(GtkWindow *parent, RtFileQuestion question);
GtkFileFilter *rt_desktop_map_filter(void);

typedef void (*RtDropFunc)(GtkWindow *window, const char *path);
void rt_desktop_accept_drops(GtkWindow *window, RtDropFunc dropped);

/* Shows a dialog modally over the widget's window. */
void rt_desktop_present(gpointer dialog, gpointer over);
