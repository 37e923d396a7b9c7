/* Shows dialogs, asks questions and chooses files. Nothing here waits: each returns at once, and
 * the answer comes in the dialog's "response" signal. */
#pragma once

#include <gtk/gtk.h>

/* Shows a dialog modally over the widget's window. */
void rt_dialog_present(gpointer dialog, gpointer over);

/* The same, for a dialog that ends with its first response, as those below do. */
void rt_dialog_present_once(gpointer dialog, gpointer over);

/* `answers` are labels, the last of them the default. The response is the index of the one chosen,
 * or negative if the dialog is closed. */
GtkDialog *rt_dialog_ask(gpointer over, const char *question, const char *detail,
                         const char *const *answers);

typedef enum {
    RT_CHOOSE_ONE,
    RT_CHOOSE_SEVERAL,
    RT_CHOOSE_FOLDER, /* without a filter */
} RtFileChoice;

typedef struct {
    const char *title;
    const char *folder;   /* or NULL */
    const char *new_name; /* to propose when saving; NULL when opening */
    GtkFileFilter *filter;
    RtFileChoice choice;
} RtFileQuestion;

GtkNativeDialog *rt_dialog_choose_file(gpointer over, RtFileQuestion question);

/* The new path that a chooser's response stands for, or NULL. */
char *rt_dialog_get_chosen(GtkNativeDialog *chooser, int response);

/* The same for any number of paths. */
GStrv rt_dialog_get_all_chosen(GtkNativeDialog *chooser, int response);

GtkFileFilter *rt_dialog_map_filter(void);
