/* What lies on both tables, for Cairo: cloth, dice, the point's marker and chips. */
#pragma once

#include "look/animation.h"
#include "model/craps/roll.h"

enum {
    RT_THROW_US = 380000,
    RT_CLOTH_CORNER = 14,
    RT_N_CHIPS = 6,
};

/* In dollars, rising. */
extern const int rt_chips[RT_N_CHIPS];

/* Fills the widget, lit from above `light_y`. */
void rt_table_paint_cloth(cairo_t *cr, GtkWidget *widget, double light_y);

/* Everything else is centred on a point. */
typedef struct {
    double x;
    double y;
    double size;
} RtCentredBox;

/* Face 0 is a die that waits to be thrown. */
void rt_table_paint_die(cairo_t *cr, RtCentredBox at, double angle, int face);

/* While the flight lasts they tumble in from `run_up` pixels to the left. */
void rt_table_paint_dice(cairo_t *cr, RtCentredBox at, RtDice dice, const RtAnimation *animation,
                         double run_up);

void rt_table_paint_marker(cairo_t *cr, GtkWidget *widget, RtCentredBox at, gboolean on);

/* A stack that is worth `dollars`, in the colour of its highest chip. */
void rt_table_paint_chip(cairo_t *cr, GtkWidget *widget, RtCentredBox at, int dollars);
