/* Shows dialogs, asks questions and chooses files. */
#pragma once

#include <gtk/gtk.h>

/* Shows a dialog modally over the widget's window. */
void rt_dialog_present(gpointer dialog, gpointer over);

/* Asks, and waits. `answers` are labels, the last of them the default. Returns the index of the
 * one chosen, and 0 if the dialog is closed, so the first should be the harmless one. */
int rt_dialog_ask(GtkWindow *parent, const char *question, const char *detail,
                  const char *const *answers);

typedef struct {
    const char *title;
    const char *folder;   /* or NULL */
    const char *new_name; /* to propose when saving; NULL when opening */
    GtkFileFilter *filter;
} RtFileQuestion;

/* Asks, and waits. Returns a new path, or NULL. */
char *rt_dialog_choose_file(GtkWindow *parent, RtFileQuestion question);
GtkFileFilter *rt_dialog_map_filter(void);
