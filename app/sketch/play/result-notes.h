/* Notes below the board after a run: who won a challenge, the streak, the end of a chapter, and the
 * offer of a slower speed. The widget hides itself when there are none. */
#pragma once

#include "input/gamepads.h"
#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RESULT_NOTES (rt_result_notes_get_type())
G_DECLARE_FINAL_TYPE(RtResultNotes, rt_result_notes, RT, RESULT_NOTES, GtkBox)

/* The game and the pads must outlive the widget. */
RtResultNotes *rt_result_notes_new(RtSketchGame *game, RtGamepads *pads);

/* Updates the notes. Call it each time the game enters a state. */
void rt_result_notes_show(RtResultNotes *result_notes);

/* Returns the text for a screen reader. The widget owns it, and it may be empty. */
const char *rt_result_notes_get_words(RtResultNotes *result_notes);
