/* A small dialog that asks for a word. */
#include "shell/text-dialog.h"

#include "look/widget-updates.h"
#include "model/io/shown-text.h"
#include "shell/dialogs.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    LONGEST_TEXT = 200,
    WIDTH_IN_CHARACTERS = 34
};

typedef struct {
    GtkEntry *field;
    GtkLabel *detail;
    RtTextFunc answer;
    gpointer data;
} Asking;

static void answered(GtkWidget *dialog, int response, const Asking *asking)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_entry_get_text(asking->field)));
    g_autoptr(GError) error = NULL;
    if (response != GTK_RESPONSE_OK || asking->answer(asking->data, text, &error)) {
        gtk_widget_destroy(dialog);
        return;
    }
    rt_label_show_message(asking->detail, error->message, TRUE);
    gtk_widget_show(GTK_WIDGET(asking->detail));
    gtk_widget_grab_focus(GTK_WIDGET(asking->field));
    rt_speech_say(dialog, error->message);
}

void rt_text_dialog_ask(gpointer over, RtTextQuestion question, RtTextFunc answer, gpointer data)
{
    g_autofree char *heading = rt_shown_text(question.question);
    GtkDialog *dialog = GTK_DIALOG(
        gtk_message_dialog_new(NULL, 0, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", heading));
    gtk_dialog_add_buttons(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL, question.confirm,
                           GTK_RESPONSE_OK, NULL);
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_OK);

    Asking *asking = g_new(Asking, 1);
    *asking = (Asking){g_object_new(GTK_TYPE_ENTRY, "visible", TRUE, "max-length", LONGEST_TEXT,
                                    "text", question.text, "activates-default", TRUE, NULL),
                       g_object_new(GTK_TYPE_LABEL, "visible", question.detail != NULL, "label",
                                    question.detail, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "width-chars", WIDTH_IN_CHARACTERS,
                                    "max-width-chars", WIDTH_IN_CHARACTERS, "xalign", 0.0, NULL),
                       answer, data};
    rt_speech_name(asking->field, heading);
    GtkContainer *area =
        GTK_CONTAINER(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(dialog)));
    gtk_container_add(area, GTK_WIDGET(asking->field));
    gtk_container_add(area, GTK_WIDGET(asking->detail));
    g_object_set_data_full(G_OBJECT(dialog), "rt-asking", asking, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(answered), asking);
    rt_dialog_present(dialog, over);
    gtk_widget_grab_focus(GTK_WIDGET(asking->field));
}
