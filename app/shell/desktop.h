/* How both programs present themselves to the desktop, and end when it asks. */
#pragma once

#include <gtk/gtk.h>

/* To be called before GTK starts. */
void rt_desktop_identify(const char *id, const char *name);

typedef struct {
    const char *action;
    const char *keys[4];
} RtAccelerator;

/* Sets the windows' class, which the desktop entry names, their icon and the accelerators. */
void rt_desktop_furnish(GtkApplication *application, const RtAccelerator *accelerators,
                        gsize count);

/* Calls `save`, with `data` alone, and exits when the process is told to end. */
void rt_desktop_on_termination(GCallback save, gpointer data);
