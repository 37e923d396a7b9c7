/* GTK's own theme, Adwaita, without its rules for widgets that these programs never show. It looks
 * the same, and reading a theme is half of GTK's start-up. Any other theme is left to GTK. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    RT_LEAN_NONE,
    RT_LEAN_LIGHT,
    RT_LEAN_DARK
} RtLean;

/* Call it before GTK starts. Where GTK would read Adwaita, it then reads only a mark. */
void rt_lean_theme_prepare(void);

/* Which mark GTK has read last, if any. The caller must supply that theme. */
RtLean rt_lean_theme_wanted(void);

/* New CSS; empty for RT_LEAN_NONE. */
char *rt_lean_theme_css(RtLean lean);

/* New CSS without the selectors that name such widgets. Only rules of one line are touched. */
char *rt_lean_theme_filter(const char *css);
