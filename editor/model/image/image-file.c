/* Reads image files. */
#include "editor/model/image/image-file.h"

#include "editor/model/image/pixels.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/image-kind.h"

#include <glib/gi18n.h>
#if RT_HAS_GLYCIN
#include <glycin.h>
#endif

enum {
    MOST_PIXELS = 64 * 1000 * 1000,
    LONGEST_SIDE = 16384,
    SCALABLE_SIDE = 1024,
    LEAST_EXPORT_CELL = 4,
    LEAST_SCAN_BYTES =
        2048 /* junk appended to a JPEG is unlikely to go this far without a marker */
};

static gboolean check_size(RtCell size, int longest, GError **error)
{
    return (MAX(size.x, size.y) <= longest && (gint64)size.x * size.y <= MOST_PIXELS) ||
           rt_refuse(error, _("at %d × %d pixels the image is too large"), size.x, size.y);
}

/* A complete JPEG has an end marker after its data, so start-of-scan is never its last marker. */
static gboolean jpeg_ends_in_data(const guint8 *bytes, gsize size)
{
    for (gsize i = size - 1; i > 0; i--)
        if (bytes[i - 1] == 0xff && bytes[i] && bytes[i] != 0xff && (bytes[i] & 0xf8) != 0xd0)
            return bytes[i] == 0xda && size - i > LEAST_SCAN_BYTES;
    return FALSE;
}

static gboolean png_has_end(const guint8 *bytes, gsize size)
{
    for (gsize end = size; end >= 4; end--)
        if (memcmp(bytes + end - 4, "IEND", 4) == 0)
            return TRUE;
    return FALSE;
}

/* GdkPixbuf pads a truncated PNG or JPEG, and the padding's edge would be traced as a line. */
static gboolean is_truncated(GdkPixbufFormat *format, GBytes *contents)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(contents, &size);
    g_autofree char *name = gdk_pixbuf_format_get_name(format);
    return g_str_equal(name, "png") ? !png_has_end(bytes, size)
                                    : g_str_equal(name, "jpeg") && jpeg_ends_in_data(bytes, size);
}

/* Where GdkPixbuf loads through glycin, it decodes the whole image even to tell its size. glycin
 * itself can tell the size first. An image that it does not know is left to GdkPixbuf. */
static gboolean check_size_with_glycin(G_GNUC_UNUSED const char *path, G_GNUC_UNUSED GError **error)
{
#if RT_HAS_GLYCIN
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GlyLoader) loader = gly_loader_new(file);
    g_autoptr(GlyImage) image = gly_loader_load(loader, NULL);
    return !image || check_size((RtCell){(int)MIN(gly_image_get_width(image), G_MAXINT),
                                         (int)MIN(gly_image_get_height(image), G_MAXINT)},
                                LONGEST_SIDE, error);
#else
    return TRUE;
#endif
}

/* Finds the format and size. GdkPixbuf gets the path, since it knows some formats only by name. */
static GdkPixbufFormat *inspect(const char *path, GBytes *contents, RtCell *size, GError **error)
{
    if (!check_size_with_glycin(path, error))
        return NULL;
    GdkPixbufFormat *format = gdk_pixbuf_get_file_info(path, &size->x, &size->y);
    const gboolean known = format && size->x > 0 && size->y > 0;
    if (known && !is_truncated(format, contents))
        return format;
    g_autofree char *kind = format ? NULL : rt_image_kind_of(contents);
    if (known)
        rt_refuse(error, _("the end of this image is missing; copy it again"));
    else if (kind)
        rt_refuse(
            error,
            _("this computer has no loader for this format (%s); save the image as PNG or JPEG"),
            kind);
    else
        rt_refuse(error, _("this is not an image in a known format"));
    return NULL;
}

static GdkPixbuf *decode(const char *path, RtCell size, GError **error)
{
    g_autoptr(GdkPixbuf) image =
        gdk_pixbuf_new_from_file_at_scale(path, size.x, size.y, FALSE, error);
    return image ? gdk_pixbuf_apply_embedded_orientation(image) : NULL;
}

GdkPixbuf *rt_image_file_load_exact(const char *path, GError **error)
{
    RtCell size = {0};
    g_autoptr(GBytes) contents = rt_file_read(path, error);
    if (!contents)
        return NULL;
    GdkPixbuf *image = inspect(path, contents, &size, error) && check_size(size, RT_MAP_SIDE, error)
                           ? decode(path, size, error)
                           : NULL;
    if (!image)
        rt_error_name_file(error, path);
    return image;
}

typedef enum {
    EXPORT_BACKGROUND,
    EXPORT_LINE,
    EXPORT_START,
    N_EXPORT_COLOURS
} ExportColour;

/* Returns N_EXPORT_COLOURS for a colour that no export has. An SVG's colours may be rounded. */
static ExportColour colour_of_cell(const RtPixels *pixels, RtRect cells, gsize index)
{
    /* Every release has exported in these colours. If the palette changes, they must still be read.
     */
    static const guint8 colours[N_EXPORT_COLOURS][3] = {
        {0xf0, 0xef, 0xe9}, {0x55, 0x98, 0xee}, {0x1f, 0x9a, 0x5f}};
    const RtCell at = rt_rect_cell(cells, index);
    const guint8 *pixel = rt_pixels_at(pixels, (2 * at.x + 1) * pixels->width / (2 * cells.width),
                                       (2 * at.y + 1) * pixels->height / (2 * cells.height));
    ExportColour which = 0;
    while (which < N_EXPORT_COLOURS && ABS(pixel[0] - colours[which][0]) +
                                               ABS(pixel[1] - colours[which][1]) +
                                               ABS(pixel[2] - colours[which][2]) >
                                           3)
        which++;
    return which;
}

/* Returns the map if the editor exported this image, or NULL. In an export the middle of each cell
 * has one of three colours, exactly one has the start's, and the margin is one cell wide. */
static RtPattern *read_export(const GdkPixbuf *image, RtCell size, int cell)
{
    const RtPixels pixels = rt_pixels_of(image);
    const RtRect cells = {0, 0, size.x / cell, size.y / cell};
    if (size.x % cell || size.y % cell || MAX(cells.width, cells.height) > RT_MAP_SIDE + 2)
        return NULL;
    g_autofree RtGrid *grid = rt_grid_new((RtRect){-1, -1, cells.width, cells.height});
    RtCell start = {0};
    guint starts = 0;
    for (gsize i = 0; i < rt_rect_area(cells); i++) {
        const ExportColour colour = colour_of_cell(&pixels, cells, i);
        if (colour == N_EXPORT_COLOURS)
            return NULL;
        if (colour == EXPORT_START && starts++ == 0)
            start = rt_rect_cell(grid->rect, i);
        grid->cells[i] = colour != EXPORT_BACKGROUND;
    }
    const RtRect bounds = rt_grid_bounds(grid);
    const RtRect within = rt_rect_grow(grid->rect, -1);
    return starts == 1 && memcmp(&bounds, &within, sizeof bounds) == 0 ? rt_pattern_new(grid, start)
                                                                       : NULL;
}

static RtPattern *read_exported_png(const GdkPixbuf *image)
{
    const RtCell size = {gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)};
    const int side = MAX(size.x, size.y);
    RtPattern *map = NULL;
    for (int cell = RT_EXPORT_CELL; !map && cell >= LEAST_EXPORT_CELL; cell--)
        if (side >= cell && cell == rt_export_png_cell(side / cell))
            map = read_export(image, size, cell);
    return map;
}

/* Halves the size until it fits, because a JPEG decodes fastest at such sizes. */
static RtCell reduced_size(RtCell size)
{
    while (MAX(size.x, size.y) > RT_EXPORT_PIXELS)
        size = (RtCell){(size.x + 1) / 2, (size.y + 1) / 2};
    return size;
}

/* In case the image is an export, each cell gets an odd number of pixels, so one is its centre. */
static RtCell enlarged_size(RtCell size)
{
    const int side = MAX(size.x, size.y);
    const int cells = side % RT_EXPORT_CELL ? 1 : side / RT_EXPORT_CELL;
    const int wanted = cells * (MAX(SCALABLE_SIDE / cells, LEAST_EXPORT_CELL) | 1);
    return (RtCell){MAX(size.x * wanted / side, 1), MAX(size.y * wanted / side, 1)};
}

static gboolean load(const char *path, GBytes *contents, RtImage *image, GError **error)
{
    RtCell size = {0};
    GdkPixbufFormat *format = inspect(path, contents, &size, error);
    if (!format)
        return FALSE;
    const gboolean scalable =
        gdk_pixbuf_format_is_scalable(format) && MAX(size.x, size.y) <= LONGEST_SIDE;
    GdkPixbuf *pixels = scalable ? decode(path, enlarged_size(size), error)
                        : check_size(size, LONGEST_SIDE, error)
                            ? decode(path, reduced_size(size), error)
                            : NULL;
    if (!pixels)
        return FALSE;
    *image =
        (RtImage){pixels, MAX(size.x, size.y),
                  scalable ? read_export(pixels, size, RT_EXPORT_CELL) : read_exported_png(pixels)};
    return TRUE;
}

gboolean rt_image_file_load(const char *path, RtImage *image, GError **error)
{
    g_autoptr(GBytes) contents = rt_file_read(path, error);
    return contents && (load(path, contents, image, error) || rt_error_name_file(error, path));
}

gboolean rt_image_load_pasted(GBytes *contents, RtImage *image, GError **error)
{
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp("rolltrace-XXXXXX", &stream, error);
    const gboolean loaded =
        file &&
        g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(stream)),
                                  g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                                  NULL, NULL, error) &&
        load(g_file_peek_path(file), contents, image, error);
    if (file)
        g_file_delete(file, NULL, NULL);
    g_prefix_error(error, _("The clipboard holds no image: "));
    return loaded;
}

void rt_image_clear(RtImage *image)
{
    g_clear_object(&image->pixels);
    g_clear_pointer(&image->map, rt_pattern_unref);
}
