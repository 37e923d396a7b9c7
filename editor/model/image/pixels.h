/* An RtPixels gives fast access to a pixbuf's pixels. It borrows them from the pixbuf. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    const guint8 *bytes;
    int width;
    int height;
    int stride;
    int channels; /* red, green, blue, and perhaps alpha */
} RtPixels;

/* Where a picture lies among cells. The middle of the cell (0, 0) is at (0.5, 0.5). */
typedef struct {
    double x;
    double y;
    double width;
    double height;
} RtPicturePlace;

static inline RtPixels rt_pixels_of(const GdkPixbuf *image)
{
    return (RtPixels){gdk_pixbuf_read_pixels(image), gdk_pixbuf_get_width(image),
                      gdk_pixbuf_get_height(image), gdk_pixbuf_get_rowstride(image),
                      gdk_pixbuf_get_n_channels(image)};
}

static inline const guint8 *rt_pixels_at(const RtPixels *pixels, int x, int y)
{
    return pixels->bytes + (gssize)y * pixels->stride + (gssize)x * pixels->channels;
}

static inline int rt_pixel_lightness(const guint8 *pixel)
{
    return (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]) / 1000;
}

/* Returns a new copy of the image that is at most `side` pixels each way. */
static inline GdkPixbuf *rt_pixels_new_shrunk(const GdkPixbuf *image, int side)
{
    const int width = gdk_pixbuf_get_width(image);
    const int height = gdk_pixbuf_get_height(image);
    const int longer = MAX(MAX(width, height), side);
    return gdk_pixbuf_scale_simple(image, MAX(width * side / longer, 1),
                                   MAX(height * side / longer, 1), GDK_INTERP_TILES);
}
