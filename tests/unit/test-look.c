/* Contrast in every palette, and cell states without colour. */
#include "tests/harness/support.h"

#include "board/board-painter.h"

#include <math.h>

enum {
    CELL = 24
};

static double luminance(GdkRGBA color)
{
    double parts[] = {color.red, color.green, color.blue};
    for (int i = 0; i < 3; i++)
        parts[i] = parts[i] <= 0.04045 ? parts[i] / 12.92 : pow((parts[i] + 0.055) / 1.055, 2.4);
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2];
}

static double contrast(GdkRGBA a, GdkRGBA b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static void text_has_contrast(void)
{
    /* The window's background and text in Adwaita, its dark variant, and HighContrast. */
    static const char *const themes[RT_N_PALETTES][2] = {
        {"#f6f5f4", "#2e3436"}, {"#353535", "#eeeeec"}, {"#fdfdfc", "#272c2e"}};
    static const RtColor pairs[][2] = {
        {RT_COLOR_ON_ACCENT, RT_COLOR_ACCENT}, {RT_COLOR_ON_FELT, RT_COLOR_FELT_MIDDLE},
        {RT_COLOR_ON_FELT, RT_COLOR_FELT_RIM}, {RT_COLOR_ON_FELT, RT_COLOR_FRAME},
        {RT_COLOR_PIP, RT_COLOR_DIE},          {RT_COLOR_PIP, RT_COLOR_GOLD},
        {RT_COLOR_ON_FRAME, RT_COLOR_FRAME},   {RT_COLOR_INK, RT_COLOR_SCREEN},
        {RT_COLOR_FAINT_INK, RT_COLOR_SCREEN}, {RT_COLOR_QUIET, RT_COLOR_CARD},
        {RT_COLOR_GAIN, RT_COLOR_CARD},        {RT_COLOR_QUIET, RT_COLOR_HIGHLIGHT},
        {RT_COLOR_GHOST, RT_COLOR_SCREEN},     {RT_COLOR_PIP, RT_COLOR_HINT},
    };
    for (int i = 0; i < 2 * RT_N_PALETTES; i++) {
        const RtLook look = {(RtPalette)(i / 2), i % 2};
        GdkRGBA background;
        GdkRGBA text;
        g_assert_true(gdk_rgba_parse(&background, themes[look.palette][0]) &&
                      gdk_rgba_parse(&text, themes[look.palette][1]));
        for (gsize p = 0; p < G_N_ELEMENTS(pairs); p++)
            g_assert_cmpfloat(
                contrast(rt_look_color(look, pairs[p][0]), rt_look_color(look, pairs[p][1])), >=,
                4.5);
        for (RtColor color = RT_COLOR_QUIET; color <= RT_COLOR_LOSS; color++)
            g_assert_cmpfloat(contrast(rt_look_color(look, color), background), >=, 4.5);
        for (RtColor color = RT_COLOR_HIGHLIGHT; color <= RT_COLOR_NOTICE; color++)
            g_assert_cmpfloat(contrast(rt_look_color(look, color), text), >=, 4.5);
    }
}

static GdkRGBA pixel_at(cairo_surface_t *surface, RtCell cell, int offset)
{
    const guint8 *row =
        cairo_image_surface_get_data(surface) +
        (gssize)(cell.y * CELL + offset / CELL) * cairo_image_surface_get_stride(surface);
    const guint32 rgb = ((const guint32 *)(gconstpointer)row)[cell.x * CELL + offset % CELL];
    return (GdkRGBA){(rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                     1};
}

static void cell_states_differ_in_grey(void)
{
    /* Traced, untraced, missed, the cursor's, and empty. */
    static const RtCell states[] = {{1, 0}, {4, 0}, {2, 1}, {2, 3}, {5, 2}};
    g_autoptr(RtPattern) pattern = pattern_from("######");
    g_autoptr(RtRun) run = rt_run_new(pattern);
    rt_run_play(run, "RRDDD", NULL);
    for (int i = 0; i < 2 * RT_N_PALETTES; i++) {
        const RtPainter painter = {{(RtPalette)(i / 2), i % 2}, CELL, 0, 0};
        cairo_surface_t *surface =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, 6 * CELL, 4 * CELL);
        cairo_t *cr = cairo_create(surface);
        rt_look_use(painter.look, cr, RT_COLOR_SCREEN);
        cairo_paint(cr);
        rt_painter_run(&painter, cr, run);
        rt_painter_cursor(&painter, cr, rt_position_of(run->cursor), RT_MOVE_NONE);
        cairo_destroy(cr);
        for (gsize a = 0; a < G_N_ELEMENTS(states); a++) {
            for (gsize b = 0; b < a; b++) {
                int different = 0;
                for (int p = 0; p < CELL * CELL; p++)
                    different += contrast(pixel_at(surface, states[a], p),
                                          pixel_at(surface, states[b], p)) >= 2;
                g_assert_cmpint(different, >=, CELL * CELL / 12);
            }
        }
        cairo_surface_destroy(surface);
    }
}

static void only_what_is_unvisited_looks_untraced(void)
{
    /* The cursor never crosses from the lower left cell to the one above it. */
    g_autoptr(RtPattern) pattern = pattern_from("###/##.");
    g_autoptr(RtRun) run = rt_run_new(pattern);
    rt_run_play(run, "RDL", NULL);
    const RtPainter painter = {{RT_PALETTE_LIGHT, FALSE}, CELL, 0, 0};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 3 * CELL, 2 * CELL);
    cairo_t *cr = cairo_create(surface);
    rt_painter_run(&painter, cr, run);
    cairo_destroy(cr);
    const GdkRGBA between_visited = pixel_at(surface, (RtCell){0, 1}, CELL / 2);
    const GdkRGBA towards_unvisited = pixel_at(surface, (RtCell){2, 0}, CELL * CELL / 2);
    g_assert_cmpfloat(contrast(between_visited, rt_look_color(painter.look, RT_COLOR_TRAIL)), <,
                      1.01);
    g_assert_cmpfloat(contrast(towards_unvisited, rt_look_color(painter.look, RT_COLOR_PATTERN)), <,
                      1.01);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(text_has_contrast);
    ADD_TEST(cell_states_differ_in_grey);
    ADD_TEST(only_what_is_unvisited_looks_untraced);
    return g_test_run();
}
