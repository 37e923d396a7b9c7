/* Actions whose handlers take the object they act on, and at most a direction. */
#pragma once

#include "model/map/grid.h"

#include <gio/gio.h>

typedef struct {
    const char *name;
    GCallback activate; /* called with `object` as its only argument */
} RtAction;

void rt_actions_add(gpointer map, const RtAction *actions, gsize count, gpointer object);

/* Adds an action with the target "up", "right", "down" or "left", which calls `activate(object,
 * RtMove move)`. */
void rt_actions_add_directed(gpointer map, const char *name, GCallback activate, gpointer object);

/* Adds two such actions for a held key: NAME for the press and NAME-ends for the release. They call
 * `activate(object, RtMove, gboolean pressed)`. */
void rt_actions_add_held(gpointer map, const char *name, GCallback activate, gpointer object);

void rt_actions_set_state(gpointer map, const char *name, GVariant *state);
void rt_actions_enable(gpointer map, const char *name, gboolean enabled);
