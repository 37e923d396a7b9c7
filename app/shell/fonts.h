/* Loads the first screen's fonts on a thread, while GTK is busy reading its theme. */
#pragma once

#include <gtk/gtk.h>

typedef struct RtFonts RtFonts;

/* Call it before GTK starts. */
RtFonts *rt_fonts_new(void);

/* Waits for the thread, and hands what it has loaded to GTK. Call it before a window shows. */
void rt_fonts_finish(RtFonts *fonts);
