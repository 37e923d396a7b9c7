/* Loads the first screen's fonts on a thread. A font map is for one thread at a time, so GTK gets
 * this one only when the thread has ended. */
#include "shell/fonts.h"

#include <math.h>

#define BODY_TEXT "abcdefghiklmnopqrstuvwy ABCEGHKLMNPQRSTUVW 0123456789$+.,…"

enum {
    SCRAP_WIDTH = 1024,
    SCRAP_HEIGHT = 48
};

struct RtFonts {
    PangoFontMap *map;
    PangoContext *context;
    cairo_font_options_t *of_windows;
    GThread *thread;
};

/* As in ui/style.css. What is missing here is only loaded later. */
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

void rt_fonts_load(RtFonts *fonts)
{
    GdkScreen *screen = gdk_screen_get_default();
    g_autofree char *name = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, NULL);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name ? name : "");
    fonts->context = pango_font_map_create_context(fonts->map);
    pango_context_set_font_description(fonts->context, font);
    pango_context_set_language(fonts->context, gtk_get_default_language());
    pango_cairo_context_set_resolution(fonts->context, gdk_screen_get_resolution(screen));
    pango_cairo_context_set_font_options(fonts->context, gdk_screen_get_font_options(screen));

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
    return fonts;
}

void rt_fonts_finish(RtFonts *fonts)
{
    if (fonts->thread)
        g_thread_join(fonts->thread);
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(fonts->map));
    cairo_font_options_destroy(fonts->of_windows);
    g_clear_object(&fonts->context);
    g_object_unref(fonts->map);
    g_free(fonts);
}
