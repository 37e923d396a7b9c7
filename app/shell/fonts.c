/* Loads the first screen's fonts on a thread. A font map is for one thread at a time, so GTK gets
 * this one only when the thread has ended.
 *
 * GtkSettings cannot be had before the theme is read, so the desktop's settings are asked of GDK.
 * Whatever is guessed wrong here, or left out, is only loaded later. */
#include "shell/fonts.h"

#include <math.h>

#define BODY_TEXT "abcdefghiklmnopqrstuvwy ABCEGHKLMNPQRSTUVW 0123456789$+.,…"

enum {
    SCRAP_WIDTH = 1024,
    SCRAP_HEIGHT = 48,
    USUAL_DPI = 96
};

struct RtFonts {
    PangoFontMap *map;
    PangoContext *context;
    cairo_font_options_t *of_windows;
    GThread *thread;
};

/* As in ui/style.css. */
static const struct {
    double em;
    PangoWeight weight;
    const char *sample;
} styles[] = {
    {1, PANGO_WEIGHT_NORMAL, BODY_TEXT},
    {0.88, PANGO_WEIGHT_NORMAL, "abcdehilnorstuy BEGPRT."},
    {1, PANGO_WEIGHT_BOLD, "abcdefhiklmnoprstuvwy BDMRTVW5.,"},
    {1.25, PANGO_WEIGHT_BOLD, "CSacdehkprst- 0145689"},
    {1.6, PANGO_WEIGHT_BOLD, "$01+"},
    {2.8, PANGO_WEIGHT_BOLD, "Spedktch-"},
};

/* Cairo keeps the glyphs that it has drawn, for each font as a window's options modify it. */
static void draw_sample(const RtFonts *fonts, cairo_t *cr, const char *sample)
{
    g_autoptr(PangoFont) font =
        pango_context_load_font(fonts->context, pango_context_get_font_description(fonts->context));
    if (!font)
        return;
    cairo_font_options_t *own = cairo_font_options_create();
    cairo_font_options_t *merged = cairo_font_options_copy(fonts->of_windows);
    cairo_set_scaled_font(cr, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
    cairo_get_font_options(cr, own);
    cairo_font_options_merge(merged, own);
    cairo_set_font_options(cr, merged);
    cairo_move_to(cr, 0, SCRAP_HEIGHT);
    cairo_show_text(cr, sample);
    cairo_font_options_destroy(merged);
    cairo_font_options_destroy(own);
}

static gpointer load_styles(gpointer data)
{
    const RtFonts *fonts = data;
    g_autoptr(PangoFontDescription) font =
        pango_font_description_copy(pango_context_get_font_description(fonts->context));
    const double size = pango_font_description_get_size(font) *
                        pango_cairo_context_get_resolution(fonts->context) / 72;
    cairo_surface_t *scrap = cairo_image_surface_create(CAIRO_FORMAT_A8, SCRAP_WIDTH, SCRAP_HEIGHT);
    cairo_t *cr = cairo_create(scrap);
    for (gsize i = 0; size > 0 && i < G_N_ELEMENTS(styles); i++) {
        pango_font_description_set_absolute_size(font, round(size * styles[i].em));
        pango_font_description_set_weight(font, styles[i].weight);
        pango_context_set_font_description(fonts->context, font);
        g_autoptr(PangoLayout) layout = pango_layout_new(fonts->context);
        pango_layout_set_text(layout, styles[i].sample, -1);
        pango_layout_get_extents(layout, &(PangoRectangle){0}, NULL);
        pango_font_metrics_unref(pango_context_get_metrics(fonts->context, NULL, NULL));
        draw_sample(fonts, cr, styles[i].sample);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(scrap);
    return NULL;
}

static int read_number(GdkScreen *screen, const char *name, int fallback)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_INT);
    return gdk_screen_get_setting(screen, name, &value) ? g_value_get_int(&value) : fallback;
}

static char *read_text(GdkScreen *screen, const char *name, const char *fallback)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_STRING);
    return gdk_screen_get_setting(screen, name, &value) ? g_value_dup_string(&value)
                                                        : g_strdup(fallback);
}

/* Its place among the values, which are in the order of Cairo's enums, after the default. */
static guint read_choice(GdkScreen *screen, const char *name, const char *const *values)
{
    g_autofree char *value = read_text(screen, name, NULL);
    for (guint i = 0; values[i]; i++)
        if (g_strcmp0(values[i], value) == 0)
            return i + 1;
    return 0;
}

static void set_options(PangoContext *context, GdkScreen *screen)
{
    static const char *const hints[] = {"hintnone", "hintslight", "hintmedium", "hintfull", NULL};
    static const char *const orders[] = {"rgb", "bgr", "vrgb", "vbgr", NULL};
    const cairo_subpixel_order_t order = read_choice(screen, "gtk-xft-rgba", orders);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
    cairo_font_options_set_hint_style(options, read_number(screen, "gtk-xft-hinting", TRUE)
                                                   ? read_choice(screen, "gtk-xft-hintstyle", hints)
                                                   : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_subpixel_order(options, order);
    cairo_font_options_set_antialias(options, !read_number(screen, "gtk-xft-antialias", TRUE)
                                                  ? CAIRO_ANTIALIAS_NONE
                                              : order ? CAIRO_ANTIALIAS_SUBPIXEL
                                                      : CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
}

static void display_opened(RtFonts *fonts, GdkDisplay *display)
{
    g_signal_handlers_disconnect_by_data(gdk_display_manager_get(), fonts);
    GdkScreen *screen = gdk_display_get_default_screen(display);
    g_autofree char *name = read_text(screen, "gtk-font-name", "Sans 10");
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name);
    const double dpi = gdk_screen_get_resolution(screen);
    fonts->context = pango_font_map_create_context(fonts->map);
    pango_context_set_font_description(fonts->context, font);
    pango_context_set_language(fonts->context, gtk_get_default_language());
    pango_cairo_context_set_resolution(fonts->context, dpi > 0 ? dpi : USUAL_DPI);
    set_options(fonts->context, screen);

    cairo_surface_t *surface = gdk_window_create_similar_surface(gdk_screen_get_root_window(screen),
                                                                 CAIRO_CONTENT_COLOR, 1, 1);
    cairo_surface_get_font_options(surface, fonts->of_windows);
    cairo_surface_destroy(surface);
    fonts->thread = g_thread_new("fonts", load_styles, fonts);
}

RtFonts *rt_fonts_new(void)
{
    RtFonts *fonts = g_new(RtFonts, 1);
    *fonts =
        (RtFonts){.map = pango_cairo_font_map_new(), .of_windows = cairo_font_options_create()};
    g_signal_connect_swapped(gdk_display_manager_get(), "display-opened",
                             G_CALLBACK(display_opened), fonts);
    return fonts;
}

void rt_fonts_finish(RtFonts *fonts)
{
    g_signal_handlers_disconnect_by_data(gdk_display_manager_get(), fonts);
    if (fonts->thread)
        g_thread_join(fonts->thread);
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(fonts->map));
    cairo_font_options_destroy(fonts->of_windows);
    g_clear_object(&fonts->context);
    g_object_unref(fonts->map);
    g_free(fonts);
}
