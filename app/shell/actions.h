/* Actions whose handlers take the object they act on, and at most a direction. */
#pragma once

#include "model/map/grid.h"

#include <gio/gio.h>

typedef struct {
    const char *name;
    GCallback activate; /* gets `object` alone */
} RtAction;

void rt_actions_add(gpointer map, const RtAction *actions, gsize count, gpointer object);

/* An action whose target is "up", "right", "down" or "left". `activate` gets `object` and an
 * RtMove. */
void rt_actions_add_directed(gpointer map, const char *name, GCallback activate, gpointer object);

/* The two actions of a key that steers: `name`, and `name` with "-ends". `activate` gets `object`,
 * an RtMove, and TRUE for the first or FALSE for the second. */
void rt_actions_add_held(gpointer map, const char *name, GCallback activate, gpointer object);

void rt_actions_set_state(gpointer map, const char *name, GVariant *state);
void rt_actions_enable(gpointer map, const char *name, gboolean enabled);
