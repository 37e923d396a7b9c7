/* Reads images as ink, and writes maps as images. */
#include "editor/view/image.h"

#include "board/board-painter.h"
#include "model/io/error.h"
#include "model/io/file.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

enum {
    MOST_PIXELS = 64 * 1000 * 1000,
    LONGEST_SIDE = 16384,
    EXPORT_PIXELS = 2048,
    EXPORT_CELL = 24
};

static gboolean ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, ending) == 0;
}

gboolean rt_image_is_meant(const char *path)
{
    if (ends_in(path, "txt"))
        return FALSE;
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (const GSList *format = formats; format; format = format->next) {
        g_auto(GStrv) endings = gdk_pixbuf_format_get_extensions(format->data);
        for (char **ending = endings; *ending; ending++)
            if (ends_in(path, *ending))
                return TRUE;
    }
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && gdk_pixbuf_get_file_info(path, NULL, NULL);
}

static GdkPixbuf *decode(const char *path, int largest, gboolean shrink, GError **error)
{
    int width = 0;
    int height = 0;
    if (!gdk_pixbuf_get_file_info(path, &width, &height) || width < 1 || height < 1) {
        rt_refuse(error, _("this is not an image in a known format"));
        return NULL;
    }
    const int side = MAX(width, height);
    if (side > (shrink ? LONGEST_SIDE : largest) || (gint64)width * height > MOST_PIXELS) {
        rt_refuse(error, _("at %d × %d pixels the image is too large"), width, height);
        return NULL;
    }
    g_autoptr(GdkPixbuf) image =
        side > largest
            ? gdk_pixbuf_new_from_file_at_scale(path, MAX(width * largest / side, 1),
                                                MAX(height * largest / side, 1), FALSE, error)
            : gdk_pixbuf_new_from_file(path, error);
    return image ? gdk_pixbuf_apply_embedded_orientation(image) : NULL;
}

GdkPixbuf *rt_image_load(const char *path, int largest, gboolean shrink, GError **error)
{
    /* GdkPixbuf gets the name, by which alone it knows some formats; this vets what is behind it.
     */
    g_autoptr(GBytes) vetted = rt_file_read(path, error);
    GdkPixbuf *image = vetted ? decode(path, largest, shrink, error) : NULL;
    if (vetted && !image)
        rt_blame_file(error, path);
    return image;
}

RtGrid *rt_image_ink(const GdkPixbuf *image, int side, gboolean invert)
{
    const int width = gdk_pixbuf_get_width(image);
    const int height = gdk_pixbuf_get_height(image);
    const int longer = MAX(width, height);
    const RtRect rect = {0, 0, MAX((width * side + longer / 2) / longer, 1),
                         MAX((height * side + longer / 2) / longer, 1)};
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(image, rect.width, rect.height, GDK_INTERP_BILINEAR);
    g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_add_alpha(scaled, FALSE, 0, 0, 0);
    RtGrid *ink = rt_grid_new(rect);
    for (gsize i = 0; i < rt_rect_area(rect); i++) {
        const RtCell at = rt_rect_cell(rect, i);
        const guint8 *pixel = gdk_pixbuf_read_pixels(rgba) +
                              (gssize)at.y * gdk_pixbuf_get_rowstride(rgba) + (gssize)at.x * 4;
        const int lightness = (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]) / 1000;
        ink->cells[i] = (guint8)((invert ? lightness : 255 - lightness) * pixel[3] / 255);
    }
    return ink;
}

gboolean rt_image_can_export(const char *path)
{
    return ends_in(path, "png") || ends_in(path, "svg");
}

static cairo_status_t gather(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean rt_image_export(const RtPattern *pattern, const char *path, GError **error)
{
    const gboolean svg = ends_in(path, "svg");
    const RtRect cells = rt_rect_grow(pattern->grid->rect, 1);
    const int cell =
        svg ? EXPORT_CELL : MIN(EXPORT_PIXELS / MAX(cells.width, cells.height), EXPORT_CELL);
    const int width = cells.width * cell;
    const int height = cells.height * cell;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface =
        svg ? cairo_svg_surface_create_for_stream(gather, bytes, width, height)
            : cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (svg)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);

    const RtPainter painter =
        rt_painter_fit((RtLook){RT_PALETTE_LIGHT, FALSE}, cells, width, height, cell);
    cairo_t *cr = cairo_create(surface);
    rt_look_use(painter.look, cr, RT_COLOR_SCREEN);
    cairo_paint(cr);
    rt_painter_pattern(&painter, cr, pattern->grid);
    rt_painter_start(&painter, cr, pattern->start);
    cairo_destroy(cr);
    if (!svg)
        cairo_surface_write_to_png_stream(surface, gather, bytes);
    cairo_surface_destroy(surface);
    return rt_file_write(path, bytes->data, bytes->len, error);
}
