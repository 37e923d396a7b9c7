/* Draws the things that both craps tables have: cloth, dice, the point marker and chips. */
#pragma once

#include "look/animation.h"
#include "look/palette.h"
#include "model/craps/roll.h"

enum {
    RT_THROW_US = 380000,
    RT_CLOTH_CORNER = 14,
    RT_N_CHIPS = 6,
};

/* The chips' values in dollars, smallest first. */
extern const int rt_chips[RT_N_CHIPS];

/* Fills the widget with cloth that is brightest at the height `light_y`. */
void rt_table_paint_cloth(cairo_t *cr, GtkWidget *widget, double light_y);

/* A square, given by its centre and its side in pixels. */
typedef struct {
    double x;
    double y;
    double size;
} RtCentredBox;

/* Face 0 draws a faint die that has not been thrown yet. */
void rt_table_paint_die(cairo_t *cr, RtCentredBox at, double angle, int face);

/* While the animation runs, the dice tumble in from `distance` pixels to the left. */
void rt_table_paint_dice(cairo_t *cr, RtCentredBox at, RtDice dice, const RtAnimation *animation,
                         double distance);

void rt_table_paint_marker(cairo_t *cr, GtkWidget *widget, RtCentredBox at, gboolean on);

/* Draws a stack worth `dollars`. It reaches up to a seventh of its size below the box. */
void rt_table_paint_chip(cairo_t *cr, GtkWidget *widget, RtCentredBox at, int dollars,
                         RtColor color);

/* Returns the colour of the largest chip that is not worth more. */
RtColor rt_table_chip_color(int dollars);

/* Returns the amount as it is printed on a chip. The caller frees it. */
char *rt_table_chip_text(int dollars);
