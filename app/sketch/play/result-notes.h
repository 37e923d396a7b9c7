/* What goes under the board while the card shows: who won a challenge, the streak, the end of a
 * chapter, and the offer of a slower speed. It hides itself when it has nothing to say. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RESULT_NOTES (rt_result_notes_get_type())
G_DECLARE_FINAL_TYPE(RtResultNotes, rt_result_notes, RT, RESULT_NOTES, GtkBox)

/* The game must outlive it. */
RtResultNotes *rt_result_notes_new(RtSketchGame *game);

/* To be called for each state that the game enters. */
void rt_result_notes_show(RtResultNotes *result_notes);

/* For a screen reader; it may be empty. */
const char *rt_result_notes_get_words(RtResultNotes *result_notes);
