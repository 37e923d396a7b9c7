/* Turns an image into cells by the shades of its pixels. */
#include "editor/model/image/bitmap.h"

#include "editor/model/image/pixels.h"

static RtGrid *new_ink(const GdkPixbuf *image, int side, gboolean invert)
{
    const int width = gdk_pixbuf_get_width(image);
    const int height = gdk_pixbuf_get_height(image);
    const int longer = MAX(width, height);
    const RtRect rect = {0, 0, MAX((width * side + longer / 2) / longer, 1),
                         MAX((height * side + longer / 2) / longer, 1)};
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(image, rect.width, rect.height, GDK_INTERP_BILINEAR);
    const RtPixels pixels = rt_pixels_of(scaled);
    RtGrid *ink = rt_grid_new(rect);
    for (gsize i = 0; i < rt_rect_area(rect); i++) {
        const RtCell at = rt_rect_cell(rect, i);
        const guint8 *pixel = rt_pixels_at(&pixels, at.x, at.y);
        const int lightness = rt_pixel_lightness(pixel);
        ink->cells[i] = (guint8)((invert ? lightness : 255 - lightness) *
                                 (pixels.channels > 3 ? pixel[3] : 255) / 255);
    }
    return ink;
}

/* Diagonal neighbours must have ink too, so that the outline's cells connect across edges. */
static gboolean is_inside(const RtGrid *ink, RtCell cell, int threshold)
{
    const RtRect around = rt_rect_grow((RtRect){cell.x, cell.y, 1, 1}, 1);
    for (gsize i = 0; i < rt_rect_area(around); i++)
        if (rt_grid_get(ink, rt_rect_cell(around, i)) < threshold)
            return FALSE;
    return TRUE;
}

RtGrid *rt_bitmap_trace(const GdkPixbuf *image, int side, RtBitmapOptions options)
{
    g_autofree RtGrid *ink = new_ink(image, side, options.invert);
    RtGrid *cells = rt_grid_new(ink->rect);
    for (gsize i = 0; i < rt_rect_area(ink->rect); i++)
        cells->cells[i] =
            ink->cells[i] >= options.threshold &&
            !(options.outline && is_inside(ink, rt_rect_cell(ink->rect, i), options.threshold));
    return cells;
}
