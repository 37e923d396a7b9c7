/* Gives text to screen readers. Orca ignores ATK's announcements but speaks any change to the
 * focused object's name, so text is spoken by changing that name. */
#pragma once

#include <gtk/gtk.h>

/* Sets the widget's permanent accessible name. */
void rt_speech_name(gpointer widget, const char *name);

/* Returns that name, even while the widget bears a spoken text instead. The widget owns it. */
const char *rt_speech_get_name(gpointer widget);

/* Speaks the text: the focused widget in `widget`'s window has it as its name until focus moves. */
void rt_speech_say(gpointer widget, const char *text);
