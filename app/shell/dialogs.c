/* Shows dialogs, asks questions and chooses files. */
#include "shell/dialogs.h"

#include <glib/gi18n.h>

void rt_dialog_present(gpointer dialog, gpointer over)
{
    g_object_set(dialog, "transient-for", gtk_widget_get_toplevel(over), "modal", TRUE,
                 "destroy-with-parent", TRUE, "window-position", GTK_WIN_POS_CENTER_ON_PARENT,
                 NULL);
    gtk_window_present(dialog);
}

int rt_dialog_ask(GtkWindow *parent, const char *question, const char *detail,
                  const char *const *answers)
{
    GtkWidget *dialog = gtk_message_dialog_new(parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION,
                                               GTK_BUTTONS_NONE, "%s", question);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", detail);
    int last = 0;
    for (int i = 0; answers[i]; last = i++)
        gtk_dialog_add_button(GTK_DIALOG(dialog), answers[i], i);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), last);
    const int answer = gtk_dialog_run(GTK_DIALOG(dialog));
    gtk_widget_destroy(dialog);
    return MAX(answer, 0);
}

GtkFileFilter *rt_dialog_map_filter(void)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Maps"));
    gtk_file_filter_add_mime_type(filter, "text/plain");
    gtk_file_filter_add_pattern(filter, "*.txt");
    return filter;
}

char *rt_dialog_choose_file(GtkWindow *parent, RtFileQuestion question)
{
    g_autoptr(GtkFileChooserNative) dialog = gtk_file_chooser_native_new(
        question.title, parent,
        question.new_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, TRUE);
    gtk_file_chooser_add_filter(chooser, question.filter);
    if (question.folder)
        gtk_file_chooser_set_current_folder(chooser, question.folder);
    if (question.new_name)
        gtk_file_chooser_set_current_name(chooser, question.new_name);
    return gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) == GTK_RESPONSE_ACCEPT
               ? gtk_file_chooser_get_filename(chooser)
               : NULL;
}
