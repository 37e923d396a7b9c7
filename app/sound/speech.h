/* Gives text to screen readers. Orca ignores ATK's announcements but speaks any change to the
 * focused object's name, so text is spoken by changing that name. */
#pragma once

#include <gtk/gtk.h>

/* Sets the widget's permanent accessible name. */
void rt_speech_name(gpointer widget, const char *name);

/* Returns that name, even while the widget bears a spoken text instead. The widget owns it. */
const char *rt_speech_get_name(gpointer widget);

/* Sets the accessible description. That of the focused widget waits until the focus leaves, because
 * Orca would read it all out before the news that changed it. */
void rt_speech_describe(gpointer widget, const char *description);

/* Speaks the text: the focused widget in `widget`'s window has it as its name until focus moves.
 * The texts of one event are joined, and take the place of any new name that it gives. */
void rt_speech_say(gpointer widget, const char *text);

/* Speaks the text and then the widget's name, if the event leaves the focus on that widget. */
void rt_speech_introduce(gpointer widget, const char *text);

/* Turns phrases with dots between them into sentences. The caller frees the result. */
char *rt_speech_from_legend(const char *legend);
