/* Writes maps as images. */
#include "editor/view/files/image-export.h"

#include "board/board-painter.h"
#include "editor/model/image/image-file.h"
#include "model/io/file.h"

#include <cairo-svg.h>

gboolean rt_image_can_export(const char *path)
{
    return rt_file_has_ending(path, ".png") || rt_file_has_ending(path, ".svg");
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean rt_image_export(const RtPattern *pattern, const char *path, GError **error)
{
    const gboolean svg = rt_file_has_ending(path, ".svg");
    const RtRect cells = rt_rect_grow(pattern->grid->rect, 1);
    const int cell = svg ? RT_EXPORT_CELL : rt_export_png_cell(MAX(cells.width, cells.height));
    const int width = cells.width * cell;
    const int height = cells.height * cell;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface =
        svg ? cairo_svg_surface_create_for_stream(append_bytes, bytes, width, height)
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
        cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_destroy(surface);
    return rt_file_write(path, bytes->data, bytes->len, error);
}
