/* The table of the program's own colours. */
#include "look/palette.h"

static const struct {
    const char *name;
    guint32 rgb[RT_N_PALETTES]; /* light, dark, high contrast */
    guint32 classic;
} colors[RT_N_COLORS] = {
    [RT_COLOR_QUIET] = {"quiet", {0x63666a, 0xb4b6b9, 0x000000}, 0},
    [RT_COLOR_GAIN] = {"gain", {0x177541, 0x6fdc9c, 0x005425}, 0},
    [RT_COLOR_LOSS] = {"loss", {0xb91c26, 0xff958c, 0x960000}, 0},
    [RT_COLOR_ACCENT] = {"accent", {0x1c6fd4, 0x1c6fd4, 0x003a99}, 0},
    [RT_COLOR_ON_ACCENT] = {"on_accent", {0xffffff, 0xffffff, 0xffffff}, 0},
    [RT_COLOR_GRAPH] = {"graph", {0x3584e4, 0x78aeed, 0x003a99}, 0},
    [RT_COLOR_HIGHLIGHT] = {"highlight", {0xe4eefb, 0x27405f, 0xcfe0ff}, 0},
    [RT_COLOR_NOTICE] = {"notice", {0xfdf3d3, 0x4a3f1e, 0xffffcc}, 0},
    [RT_COLOR_STAR] = {"star", {0xdd9500, 0xf6c344, 0x7a4a00}, 0},
    [RT_COLOR_FELT_MIDDLE] = {"felt_middle", {0x1d7f4d, 0x186a41, 0x004420}, 0},
    [RT_COLOR_FELT_RIM] = {"felt_rim", {0x115a36, 0x0c4328, 0x003318}, 0},
    [RT_COLOR_ON_FELT] = {"on_felt", {0xffffff, 0xffffff, 0xffffff}, 0},
    [RT_COLOR_DIE] = {"die", {0xfcfbf7, 0xf1efe9, 0xffffff}, 0},
    [RT_COLOR_PIP] = {"pip", {0x241f31, 0x241f31, 0x000000}, 0},
    [RT_COLOR_GOLD] = {"gold", {0xffd54f, 0xffd54f, 0xffe600}, 0},
    [RT_COLOR_RED_CHIP] = {"red_chip", {0xd8322e, 0xd8322e, 0xe00000}, 0},
    [RT_COLOR_GREEN_CHIP] = {"green_chip", {0x36b86c, 0x36b86c, 0x00b050}, 0},
    [RT_COLOR_BLUE_CHIP] = {"blue_chip", {0x3584e4, 0x3584e4, 0x0060ff}, 0},
    [RT_COLOR_PURPLE_CHIP] = {"purple_chip", {0x9141ac, 0x9141ac, 0xa000d0}, 0},
    [RT_COLOR_SEAT_1] = {"seat_1", {0xffa348, 0xffa348, 0xffa348}, 0},
    [RT_COLOR_SEAT_2] = {"seat_2", {0x78c8ff, 0x78c8ff, 0x78c8ff}, 0},
    [RT_COLOR_SEAT_3] = {"seat_3", {0xff9ad5, 0xff9ad5, 0xff9ad5}, 0},
    [RT_COLOR_SEAT_4] = {"seat_4", {0xc6f06b, 0xc6f06b, 0xc6f06b}, 0},
    [RT_COLOR_SEAT_5] = {"seat_5", {0xc9a7ff, 0xc9a7ff, 0xc9a7ff}, 0},
    [RT_COLOR_SEAT_6] = {"seat_6", {0xe8e4dc, 0xe8e4dc, 0xe8e4dc}, 0},
    [RT_COLOR_FRAME] = {"frame", {0xc92f2b, 0x962623, 0x800000}, 0},
    [RT_COLOR_FRAME_EDGE] = {"frame_edge", {0x9c2320, 0x661816, 0xb34040}, 0},
    [RT_COLOR_ON_FRAME] = {"on_frame", {0xffffff, 0xffffff, 0xffffff}, 0},
    [RT_COLOR_CARD] = {"card", {0xffffff, 0x353535, 0xffffff}, 0},
    [RT_COLOR_SCREEN] = {"screen", {0xf0efe9, 0x1f2125, 0xffffff}, 0x0a0a0a},
    [RT_COLOR_INK] = {"ink", {0x2e3436, 0xf0f0ee, 0x000000}, 0xf0f0f0},
    [RT_COLOR_FAINT_INK] = {"faint_ink", {0x616468, 0xaaadb2, 0x000000}, 0xb4b4b4},
    [RT_COLOR_DOTS] = {"dots", {0xcfcdc4, 0x44474e, 0x8c8c8c}, 0x383838},
    [RT_COLOR_PATTERN] = {"pattern", {0x5598ee, 0x3474cc, 0x2f7bff}, 0x5c8dff},
    [RT_COLOR_TRAIL] = {"trail", {0x35303f, 0xf4f2ec, 0x000000}, 0xf0f0f0},
    [RT_COLOR_MISS] = {"miss", {0xd95700, 0xffa348, 0xb33c00}, 0xff7a5c},
    [RT_COLOR_CURSOR] = {"cursor", {0x1f9a5f, 0x33d17a, 0x006b2d}, 0x22dd55},
    [RT_COLOR_ON_CURSOR] = {"on_cursor", {0xffffff, 0x10251a, 0xffffff}, 0x0a0a0a},
    [RT_COLOR_GHOST] = {"ghost", {0x813d9c, 0xdc8add, 0x5e0080}, 0xdc8add},
    [RT_COLOR_HINT] = {"hint", {0xffe066, 0xffe066, 0xffe600}, 0xffe066},
};

GdkRGBA rt_look_color(RtLook look, RtColor color)
{
    const guint32 rgb = look.classic && color >= RT_COLOR_SCREEN ? colors[color].classic
                                                                 : colors[color].rgb[look.palette];
    return (GdkRGBA){(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

void rt_look_use_faded(RtLook look, cairo_t *cr, RtColor color, double alpha)
{
    const GdkRGBA rgba = rt_look_color(look, color);
    cairo_set_source_rgba(cr, rgba.red, rgba.green, rgba.blue, alpha);
}

void rt_look_use(RtLook look, cairo_t *cr, RtColor color)
{
    rt_look_use_faded(look, cr, color, 1);
}

char *rt_look_css(RtLook look)
{
    GString *css = g_string_new(NULL);
    for (RtColor color = 0; color < RT_N_COLORS; color++) {
        const GdkRGBA rgba = rt_look_color(look, color);
        g_autofree char *value = gdk_rgba_to_string(&rgba);
        g_string_append_printf(css, "@define-color rt_%s %s;\n", colors[color].name, value);
    }
    return g_string_free(css, FALSE);
}
