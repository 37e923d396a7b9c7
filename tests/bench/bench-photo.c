/* Writes a JPEG of 4,000 by 3,000 pixels: rings and spokes on grainy, unevenly lit paper. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

enum {
    WIDTH = 4000,
    HEIGHT = 3000
};

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    guint8 *byte = gdk_pixbuf_get_pixels(image);
    for (int y = -HEIGHT / 2; y < HEIGHT / 2; y++) {
        for (int x = -WIDTH / 2; x < WIDTH / 2; x++) {
            const double radius = hypot(x, y);
            const gboolean ink =
                radius < 1220 && (fmod(radius, 400) < 14 || MIN(ABS(x), ABS(y)) < 7);
            for (int channel = 0; channel < 3; channel++)
                *byte++ = (guint8)((ink ? 50 : 220 - 10 * channel) * (0.75 + 0.5 * x / WIDTH) +
                                   g_rand_int_range(chance, -12, 13));
        }
    }
    return !gdk_pixbuf_save(image, argv[1], "jpeg", NULL, "quality", "92", NULL);
}
