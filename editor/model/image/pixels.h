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
