/* Loads the first screen's fonts on a thread, while the main thread reads the theme and builds
 * the widgets. */
#pragma once

#include <gtk/gtk.h>

typedef struct RtFonts RtFonts;

/* Call it before GTK starts: Pango reads its list of fonts meanwhile. */
RtFonts *rt_fonts_new(void);

/* Call it once GTK has started, for the sizes depend on its settings. */
void rt_fonts_load(RtFonts *fonts);

/* Waits for the thread, and hands what it has loaded to GTK. Call it before a window shows. */
void rt_fonts_finish(RtFonts *fonts);
