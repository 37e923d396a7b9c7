/* The text below the casino felt. The left half explains a bet, and the right half the game. */
#pragma once

#include "input/bindings.h"
#include "model/tables/casino-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_CASINO_NOTES (rt_casino_notes_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoNotes, rt_casino_notes, RT, CASINO_NOTES, GtkBox)

void rt_casino_notes_explain_bet(RtCasinoNotes *notes, const RtCasinoSnapshot *snapshot, RtBet bet);

/* Replaces the last line of that explanation, until the next. */
void rt_casino_notes_remark(RtCasinoNotes *notes, const char *text, gboolean refusal);

/* Says what has been rolled, and what happens next. `device` is RT_SCOPE_PAD, or 0 for keys. */
void rt_casino_notes_show_game(RtCasinoNotes *notes, RtCasinoTable *table,
                               const RtCasinoSnapshot *snapshot, RtScope device);

/* Returns what the right half says should happen next. The notes own the text. */
const char *rt_casino_notes_get_prompt(RtCasinoNotes *notes);

/* Returns all that a screen reader should say of a roll that has just been shown. The caller frees
 * it. */
char *rt_casino_notes_describe_roll(RtCasinoNotes *notes, const RtCasinoRoll *roll);
