/* Draws the things that both craps tables have. */
#include "craps/common/table-paint.h"

#include "look/paint.h"
#include "look/theme.h"
#include "look/zoom.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    TUMBLES = 7,
    EDGE_MARKS = 6,
};

const int rt_chips[RT_N_CHIPS] = {1, 5, 25, 100, 1000, 25000};

void rt_table_paint_cloth(cairo_t *cr, GtkWidget *widget, double light_y)
{
    const double width = gtk_widget_get_allocated_width(widget);
    const double height = gtk_widget_get_allocated_height(widget);
    const GdkRGBA middle = rt_look_color(rt_theme_look(), RT_COLOR_FELT_MIDDLE);
    const GdkRGBA rim = rt_look_color(rt_theme_look(), RT_COLOR_FELT_RIM);
    cairo_pattern_t *light = cairo_pattern_create_radial(width / 2, light_y, 0, width / 2, light_y,
                                                         fmax(width, height) * 0.5);
    cairo_pattern_add_color_stop_rgb(light, 0, middle.red, middle.green, middle.blue);
    cairo_pattern_add_color_stop_rgb(light, 1, rim.red, rim.green, rim.blue);
    cairo_set_source(cr, light);
    rt_paint_fill_rounded(cr, (int)width, (int)height, (int)(RT_CLOTH_CORNER * rt_zoom_of(widget)));
    cairo_pattern_destroy(light);
}

void rt_table_paint_die(cairo_t *cr, RtCentredBox at, double angle, int face)
{
    /* For each face, one bit for each position in a 3 by 3 grid of pips, in reading order. */
    static const guint pips[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};
    const RtLook look = rt_theme_look();
    for (int shadow = face > 0; shadow >= 0; shadow--) {
        cairo_save(cr);
        cairo_translate(cr, at.x + shadow * at.size * 0.03, at.y + shadow * at.size * 0.07);
        cairo_rotate(cr, angle);
        cairo_scale(cr, at.size, at.size);
        rt_paint_rounded(cr, -0.5, -0.5, 1, 1, 0.19);
        rt_look_use_faded(look, cr, shadow ? RT_COLOR_PIP : RT_COLOR_DIE,
                          shadow ? 0.35
                          : face ? 1
                                 : 0.14);
        cairo_fill(cr);
        for (int row = 0; !shadow && row < 3; row++)
            for (int column = 0; column < 3; column++)
                if (pips[face ? face : 5] >> (3 * row + column) & 1)
                    rt_paint_disc(cr, (column - 1) * 0.26, (row - 1) * 0.26, 0.092);
        rt_look_use_faded(look, cr, face ? RT_COLOR_PIP : RT_COLOR_DIE, face ? 1 : 0.3);
        cairo_fill(cr);
        cairo_restore(cr);
    }
}

void rt_table_paint_dice(cairo_t *cr, RtCentredBox at, RtDice dice, const RtAnimation *animation,
                         double distance)
{
    const double left = animation->tick ? (1 - animation->progress) * (1 - animation->progress) : 0;
    for (int side = -1; side <= 1; side += 2) {
        const int tumble = (int)(animation->progress * TUMBLES) * (side < 0 ? 5 : 1) + side + 3;
        const int face = animation->tick ? tumble % 6 + 1 : side < 0 ? dice.first : dice.second;
        const double hop =
            fabs(sin(animation->progress * G_PI * (2.5 + side * 0.5))) * left * at.size * 0.35;
        rt_table_paint_die(
            cr, (RtCentredBox){at.x + side * at.size * 0.66 - left * distance, at.y - hop, at.size},
            side * 0.11 - left * (7 + side * 2), face);
    }
}

void rt_table_paint_marker(cairo_t *cr, GtkWidget *widget, RtCentredBox at, gboolean on)
{
    rt_paint_disc(cr, at.x, at.y, at.size / 2);
    rt_look_use(rt_theme_look(), cr, on ? RT_COLOR_DIE : RT_COLOR_PIP);
    cairo_fill_preserve(cr);
    rt_look_use(rt_theme_look(), cr, on ? RT_COLOR_PIP : RT_COLOR_DIE);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
    /* Translators: on the marker of the point. It has room for two or three letters. */
    rt_paint_text(cr, widget, on ? _("ON") : _("OFF"), at.x, at.y,
                  (RtTextStyle){fmax(10, at.size * 0.38), TRUE, 0.8 * at.size});
}

static void paint_one_chip(cairo_t *cr, RtCentredBox at, RtColor color)
{
    const RtLook look = rt_theme_look();
    const double radius = at.size / 2;
    rt_look_use_faded(look, cr, RT_COLOR_PIP, 0.5);
    rt_paint_disc(cr, at.x, at.y + at.size * 0.05, radius);
    cairo_fill(cr);
    rt_look_use(look, cr, color);
    rt_paint_disc(cr, at.x, at.y, radius);
    cairo_fill(cr);
    rt_look_use(look, cr, RT_COLOR_DIE);
    for (int mark = 0; mark < EDGE_MARKS; mark++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, at.x, at.y, radius * 0.89, (mark - 0.14) * 2 * G_PI / EDGE_MARKS,
                  (mark + 0.14) * 2 * G_PI / EDGE_MARKS);
    }
    cairo_set_line_width(cr, radius * 0.16);
    cairo_stroke(cr);
    rt_paint_disc(cr, at.x, at.y, radius * 0.7);
    cairo_fill(cr);
}

/* Returns the index of the largest chip that is not worth more. */
static int chip_for(int dollars)
{
    int chip = RT_N_CHIPS - 1;
    while (chip > 0 && rt_chips[chip] > dollars)
        chip--;
    return chip;
}

RtColor rt_table_chip_color(int dollars)
{
    static const RtColor colors[RT_N_CHIPS] = {RT_COLOR_BLUE_CHIP,   RT_COLOR_RED_CHIP,
                                               RT_COLOR_GREEN_CHIP,  RT_COLOR_PIP,
                                               RT_COLOR_PURPLE_CHIP, RT_COLOR_STAR};
    return colors[chip_for(dollars)];
}

char *rt_table_chip_text(int dollars)
{
    const gboolean thousands = dollars >= 10000 || dollars % 1000 == 0;
    /* Translators: thousands of dollars, on a chip. */
    return thousands ? g_strdup_printf(_("%dk"), dollars / 1000) : g_strdup_printf("%d", dollars);
}

void rt_table_paint_chip(cairo_t *cr, GtkWidget *widget, RtCentredBox at, int dollars,
                         RtColor color)
{
    if (dollars > rt_chips[chip_for(dollars)])
        paint_one_chip(cr, (RtCentredBox){at.x, at.y + at.size * 0.09, at.size}, color);
    paint_one_chip(cr, at, color);
    g_autofree char *text = rt_table_chip_text(dollars);
    rt_look_use(rt_theme_look(), cr, RT_COLOR_PIP);
    rt_paint_text(cr, widget, text, at.x + 0.5, at.y + 0.5,
                  (RtTextStyle){at.size * 0.45, TRUE, at.size * 0.66});
}
