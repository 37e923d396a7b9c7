/* The program's own colours, for both Cairo and CSS. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    RT_PALETTE_LIGHT,
    RT_PALETTE_DARK,
    RT_PALETTE_CONTRAST,
    RT_N_PALETTES
} RtPalette;

typedef enum {
    /* On the window's own background. */
    RT_COLOR_QUIET,
    RT_COLOR_GAIN,
    RT_COLOR_LOSS,
    RT_COLOR_ACCENT,
    RT_COLOR_ON_ACCENT,
    RT_COLOR_GRAPH,
    RT_COLOR_HIGHLIGHT,
    RT_COLOR_NOTICE,
    RT_COLOR_STAR,
    /* The craps table. */
    RT_COLOR_FELT_MIDDLE,
    RT_COLOR_FELT_RIM,
    RT_COLOR_ON_FELT,
    RT_COLOR_DIE,
    RT_COLOR_PIP,
    RT_COLOR_GOLD,
    RT_COLOR_RED_CHIP,
    RT_COLOR_GREEN_CHIP,
    RT_COLOR_BLUE_CHIP,
    RT_COLOR_PURPLE_CHIP,
    RT_COLOR_SEAT_1,
    RT_COLOR_SEAT_2,
    RT_COLOR_SEAT_3,
    RT_COLOR_SEAT_4,
    RT_COLOR_SEAT_5,
    RT_COLOR_SEAT_6,
    /* The frame around the board, and the result card. */
    RT_COLOR_FRAME,
    RT_COLOR_FRAME_EDGE,
    RT_COLOR_ON_FRAME,
    RT_COLOR_CARD,
    /* The board. The Classic look replaces every colour from here on. */
    RT_COLOR_SCREEN,
    RT_COLOR_INK,
    RT_COLOR_FAINT_INK,
    RT_COLOR_DOTS,
    RT_COLOR_PATTERN,
    RT_COLOR_TRAIL,
    RT_COLOR_MISS,
    RT_COLOR_CURSOR,
    RT_COLOR_ON_CURSOR,
    RT_COLOR_GHOST,
    RT_COLOR_HINT,
    RT_N_COLORS,
} RtColor;

typedef struct {
    RtPalette palette;
    gboolean classic; /* the board is drawn as on a terminal */
} RtLook;

GdkRGBA rt_look_color(RtLook look, RtColor color);
void rt_look_use(RtLook look, cairo_t *cr, RtColor color);
void rt_look_use_faded(RtLook look, cairo_t *cr, RtColor color, double alpha);

/* Returns CSS that defines each colour as @rt_NAME. The caller frees it. */
char *rt_look_css(RtLook look);
