/* Cairo helpers that draw shapes and text. */
#include "look/paint.h"

#include <math.h>

void rt_paint_rounded(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void rt_paint_fill_rounded(cairo_t *cr, int width, int height, int radius)
{
    cairo_rectangle(cr, radius, 0, width - 2 * radius, height);
    cairo_rectangle(cr, 0, radius, radius, height - 2 * radius);
    cairo_rectangle(cr, width - radius, radius, radius, height - 2 * radius);
    cairo_fill(cr);
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner == 0 || corner == 3 ? width - radius : radius;
        const int y = corner < 2 ? height - radius : radius;
        cairo_move_to(cr, x, y);
        cairo_arc(cr, x, y, radius, corner * G_PI_2, (corner + 1) * G_PI_2);
        cairo_fill(cr);
    }
}

void rt_paint_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

double rt_paint_em(GtkWidget *widget)
{
    PangoContext *context = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    const double dpi = pango_cairo_context_get_resolution(context);
    return (double)pango_font_description_get_size(font) / PANGO_SCALE *
           (pango_font_description_get_size_is_absolute(font) ? 1 : (dpi > 0 ? dpi : 96) / 72);
}

void rt_paint_text(cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                   RtTextStyle style)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    if (style.size > 0)
        pango_font_description_set_absolute_size(font, round(style.size * PANGO_SCALE));
    pango_layout_set_font_description(layout, font);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);

    cairo_save(cr);
    cairo_translate(cr, (int)x, (int)y);
    if (style.max_width > 0 && width > style.max_width)
        cairo_scale(cr, style.max_width / width, style.max_width / width);
    cairo_move_to(cr, -(width >> 1), -(height >> 1));
    pango_cairo_show_layout(cr, layout);
    cairo_restore(cr);
    cairo_new_path(cr);
}

void rt_paint_use_foreground(cairo_t *cr, GtkWidget *widget, double alpha)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    GdkRGBA color;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &color);
    color.alpha *= alpha;
    gdk_cairo_set_source_rgba(cr, &color);
}
