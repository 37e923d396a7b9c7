/* Talks to screen readers. Orca ignores ATK's announcements, but it speaks a change of the focused
 * object's name, so that is the channel used. */
#pragma once

#include <gtk/gtk.h>

/* Gives the widget its lasting accessible name. */
void rt_speech_name(gpointer widget, const char *name);

/* Has the text spoken, by lending it as a name to whatever has the focus in the widget's window. */
void rt_speech_say(gpointer widget, const char *text);
