/* Shows dialogs, asks questions and chooses files. */
#include "shell/dialogs.h"

#include "look/zoom.h"
#include "model/io/shown-text.h"
#include "shell/window-size.h"

#include <glib/gi18n.h>

#define CLOSING_KEY "rt-closing"

static gboolean allow_next_close(gpointer window)
{
    g_object_set_data(window, CLOSING_KEY, NULL);
    return G_SOURCE_REMOVE;
}

void rt_close_window(gpointer window)
{
    if (g_object_get_data(window, CLOSING_KEY))
        return;
    g_object_set_data(window, CLOSING_KEY, window);
    gtk_window_close(window);
    g_idle_add_full(G_PRIORITY_DEFAULT, allow_next_close, g_object_ref(window), g_object_unref);
}

/* Escape makes a GtkDialog emit "close", whose own handler calls gtk_window_close(). */
static void close_dialog(gpointer dialog)
{
    g_signal_stop_emission_by_name(dialog, "close");
    rt_close_window(dialog);
}

void rt_dialog_present(gpointer dialog, gpointer over)
{
    if (GTK_IS_DIALOG(dialog))
        g_signal_connect(dialog, "close", G_CALLBACK(close_dialog), NULL);
    g_object_set(dialog, "transient-for", gtk_widget_get_toplevel(over), "modal", TRUE,
                 "destroy-with-parent", TRUE, "window-position", GTK_WIN_POS_CENTER_ON_PARENT,
                 NULL);
    rt_zoom_inherit(dialog, gtk_window_get_transient_for(dialog));
    gtk_window_present(dialog);
    rt_window_size_fit_screen(dialog);
}

void rt_dialog_present_once(gpointer dialog, gpointer over)
{
    /* Hide the dialog before other handlers run, because they may open another dialog. */
    g_signal_connect(dialog, "response", G_CALLBACK(gtk_widget_hide), NULL);
    g_signal_connect_after(dialog, "response", G_CALLBACK(gtk_widget_destroy), NULL);
    rt_dialog_present(dialog, over);
}

GtkDialog *rt_dialog_ask(gpointer over, const char *question, const char *detail,
                         const char *const *answers)
{
    g_autofree char *shown_question = rt_shown_text(question);
    g_autofree char *shown_detail = rt_shown_text(detail);
    GtkDialog *dialog = GTK_DIALOG(gtk_message_dialog_new(NULL, 0, GTK_MESSAGE_QUESTION,
                                                          GTK_BUTTONS_NONE, "%s", shown_question));
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", shown_detail);
    int last = 0;
    for (int i = 0; answers[i]; last = i++)
        gtk_dialog_add_button(dialog, answers[i], i);
    gtk_dialog_set_default_response(dialog, last);
    rt_dialog_present_once(dialog, over);
    return dialog;
}

GtkFileFilter *rt_dialog_map_filter(void)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Maps"));
    gtk_file_filter_add_mime_type(filter, "text/plain");
    gtk_file_filter_add_pattern(filter, "*.txt");
    return filter;
}

/* A chooser starts where one with its title was last used. The application keeps those folders. */
static void remember_folder(GtkFileChooser *chooser, int response)
{
    g_autofree char *path = rt_dialog_get_chosen(GTK_DIALOG(chooser), response);
    if (path)
        g_object_set_data_full(G_OBJECT(g_application_get_default()),
                               gtk_window_get_title(GTK_WINDOW(chooser)), g_path_get_dirname(path),
                               g_free);
}

/* This is GTK's dialog and not the desktop's, so that it can be sized, and worked by a gamepad. */
GtkDialog *rt_dialog_choose_file(gpointer over, RtFileQuestion question)
{
    GtkDialog *dialog = GTK_DIALOG(gtk_file_chooser_dialog_new(
        question.title, NULL,
        question.new_name                     ? GTK_FILE_CHOOSER_ACTION_SAVE
        : question.choice == RT_CHOOSE_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                              : GTK_FILE_CHOOSER_ACTION_OPEN,
        _("_Cancel"), GTK_RESPONSE_CANCEL, question.new_name ? _("_Save") : _("_Open"),
        GTK_RESPONSE_ACCEPT, NULL));
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, TRUE);
    gtk_file_chooser_set_select_multiple(chooser, question.choice == RT_CHOOSE_SEVERAL);
    if (question.filter)
        gtk_file_chooser_add_filter(chooser, question.filter);
    if (question.filter && !question.new_name) {
        GtkFileFilter *all = gtk_file_filter_new();
        gtk_file_filter_set_name(all, _("All files"));
        gtk_file_filter_add_pattern(all, "*");
        gtk_file_chooser_add_filter(chooser, all);
    }
    const char *last = g_object_get_data(G_OBJECT(g_application_get_default()), question.title);
    gtk_file_chooser_set_current_folder(chooser, question.folder ? question.folder
                                                 : last          ? last
                                                                 : g_get_home_dir());
    if (question.new_name)
        gtk_file_chooser_set_current_name(chooser, question.new_name);
    g_signal_connect(dialog, "response", G_CALLBACK(remember_folder), NULL);
    rt_dialog_present_once(dialog, over);
    return dialog;
}

char *rt_dialog_get_chosen(GtkDialog *chooser, int response)
{
    return response == GTK_RESPONSE_ACCEPT
               ? gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(chooser))
               : NULL;
}

GStrv rt_dialog_get_all_chosen(GtkDialog *chooser, int response)
{
    g_autoptr(GSList) paths = response == GTK_RESPONSE_ACCEPT
                                  ? gtk_file_chooser_get_filenames(GTK_FILE_CHOOSER(chooser))
                                  : NULL;
    GStrv all = paths ? g_new0(char *, g_slist_length(paths) + 1) : NULL;
    gsize count = 0;
    for (const GSList *path = paths; path; path = path->next)
        all[count++] = path->data;
    return all;
}
