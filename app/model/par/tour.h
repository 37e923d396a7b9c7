/* Local search over the order in which cells are visited: for maps too wide for the frontier
 * search. */
#pragma once

#include "model/par/field.h"

#include <gio/gio.h>

typedef struct RtTour RtTour;

/* A greedy tour. The field must outlive it. */
RtTour *rt_tour_new(const RtField *field);
void rt_tour_free(RtTour *tour);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTour, rt_tour_free)

/* Shortens the tour until it is down to `goal` moves or about `work` cells have been looked at. */
void rt_tour_improve(RtTour *tour, int goal, gint64 work, GCancellable *cancellable);

/* The new crossings of the best tour so far. */
guint8 *rt_tour_crossings(RtTour *tour);
