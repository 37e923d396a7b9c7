/* Actions without a parameter, whose handlers take only the object they act on. */
#pragma once

#include <gio/gio.h>

typedef struct {
    const char *name;
    GCallback activate; /* gets `object` alone */
} RtAction;

void rt_actions_add(gpointer map, const RtAction *actions, gsize count, gpointer object);
void rt_actions_enable(gpointer map, const char *name, gboolean enabled);
