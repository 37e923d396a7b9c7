/* A small dialog that asks for a word, and stays open while the answer is refused. */
#pragma once

#include <gtk/gtk.h>

/* Gets the typed text without spaces around it. The dialog ends unless this sets an error. */
typedef gboolean (*RtTextFunc)(gpointer data, const char *text, GError **error);

typedef struct {
    const char *question;
    const char *detail;  /* or NULL */
    const char *text;    /* in the field at first, and selected */
    const char *confirm; /* the button's label */
} RtTextQuestion;

/* `data` must last as long as the window of `over`. */
void rt_text_dialog_ask(gpointer over, RtTextQuestion question, RtTextFunc answer, gpointer data);
