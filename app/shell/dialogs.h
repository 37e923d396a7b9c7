/* Shows dialogs, asks questions and chooses files. Nothing here waits: each returns at once, and
 * the answer comes in the dialog's "response" signal. */
#pragma once

#include <gtk/gtk.h>

/* Use this in place of gtk_window_close(). That function closes the window on the next turn of the
 * main loop, and uses freed memory if it is called twice before then, as two quick keys can do. */
void rt_close_window(gpointer window);

/* Shows a dialog modally over the widget's window. */
void rt_dialog_present(gpointer dialog, gpointer over);

/* Also destroys the dialog after its first response. The dialogs below end in the same way. */
void rt_dialog_present_once(gpointer dialog, gpointer over);

/* `answers` is a NULL-terminated list of button labels, and the last is the default. The response
 * is the index of the chosen button, or negative if the dialog is closed. */
GtkDialog *rt_dialog_ask(gpointer over, const char *question, const char *detail,
                         const char *const *answers);

typedef enum {
    RT_CHOOSE_ONE,
    RT_CHOOSE_SEVERAL,
    RT_CHOOSE_FOLDER, /* `filter` must be NULL */
} RtFileChoice;

typedef struct {
    const char *title;
    const char *folder;   /* to start in; NULL for the last one, or else the home folder */
    const char *new_name; /* the name to propose when saving; NULL when opening */
    GtkFileFilter *filter;
    RtFileChoice choice;
} RtFileQuestion;

GtkDialog *rt_dialog_choose_file(gpointer over, RtFileQuestion question);

/* Returns the chosen path, or NULL if the user cancelled. The caller frees it. */
char *rt_dialog_get_chosen(GtkDialog *chooser, int response);

/* Returns all the chosen paths, or NULL if there are none. Free them with g_strfreev(). */
GStrv rt_dialog_get_all_chosen(GtkDialog *chooser, int response);

GtkFileFilter *rt_dialog_map_filter(void);
