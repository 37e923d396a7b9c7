/* What a run came to, and the handle it is listed under.
 *
 * Signal: "accepted", when Enter has confirmed the handle. */
#pragma once

#include "model/game/result.h"
#include "model/par/par.h"

#include <gtk/gtk.h>

#define RT_TYPE_RESULT_CARD (rt_result_card_get_type())
G_DECLARE_FINAL_TYPE(RtResultCard, rt_result_card, RT, RESULT_CARD, GtkBox)

typedef struct {
    const RtRun *run;
    const RtPar *par;       /* NULL while it is being worked out */
    int par_moves;          /* as it stood before this run */
    const RtResult *result; /* NULL if the run used a hint */
    const RtRecord *best;   /* NULL if the map has no record at this speed */
} RtVerdict;

/* Copies what it needs. It may be called again, as par comes in, without harm to the handle. */
void rt_result_card_show(RtResultCard *card, const RtVerdict *verdict);

/* New text that sums the card up for a screen reader. */
char *rt_result_card_describe(RtResultCard *card);

/* Shows the handle: selected in its field if `asking`, else as plain text. */
void rt_result_card_set_handle(RtResultCard *card, const char *handle, gboolean asking);

/* The handle's field while the card is asking, else NULL. */
GtkEntry *rt_result_card_get_field(RtResultCard *card);
