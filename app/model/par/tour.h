/* A tour is an order in which to visit a field's required cells. Improving one gives a first route
 * quickly, and is the only search for maps too wide for the frontier search. */
#pragma once

#include "model/par/field.h"

#include <gio/gio.h>

typedef struct RtTour RtTour;

/* Builds a first tour greedily. The field must outlive it. */
RtTour *rt_tour_new(const RtField *field);
void rt_tour_free(RtTour *tour);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTour, rt_tour_free)

/* Shortens the tour until it is down to `goal` moves or about `work` cells have been looked at. */
void rt_tour_improve(RtTour *tour, int goal, gint64 work, GCancellable *cancellable);

/* Returns the crossings of the best tour so far. The caller frees them. */
guint8 *rt_tour_crossings(RtTour *tour);
