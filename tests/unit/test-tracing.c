/* Pictures, drawn here in many styles from known lines, and the maps that they are traced to. */
#include "tests/harness/support.h"

#include "editor/model/cells/mask.h"
#include "editor/model/image/import.h"
#include "model/map/picture.h"
#include "model/par/difficulty.h"
#include "model/par/par.h"

#include <cairo.h>
#include <math.h>

/* On a square of 100. A negative x lifts the pen, and two in a row end the drawing. */
static const RtCell house[] = {{20, 45}, {80, 45}, {80, 90}, {20, 90}, {20, 45}, {50, 12}, {80, 45},
                               {-1, 0},  {42, 90}, {42, 64}, {58, 64}, {58, 90}, {-1, 0},  {-1, 0}};
static const RtCell star[] = {{50, 10}, {60, 38}, {90, 39}, {66, 57}, {75, 86}, {50, 69}, {25, 86},
                              {34, 57}, {10, 39}, {40, 38}, {50, 10}, {-1, 0},  {-1, 0}};
static const RtCell arrow[] = {{10, 50}, {90, 50}, {-1, 0}, {65, 28},
                               {90, 50}, {65, 72}, {-1, 0}, {-1, 0}};

typedef struct {
    int side;
    float width; /* of the lines, in pixels; 0 fills them */
    guint32 ink; /* with alpha first */
    guint32 paper;
    gboolean photographed; /* unevenly lit, grainy, and on a table */
} Style;

/* What a page has besides the drawing. */
typedef struct {
    guint32 printed; /* the colour of its lines, or 0 for none */
    gboolean squared;
    double turn;  /* of the lines, in radians */
    double bend;  /* how far the middle of a line sags, in pixels */
    RtCell thumb; /* its middle, on a square of 100; or (0, 0) for none */
} Page;

static void use(cairo_t *cr, guint32 colour)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                          (colour & 255) / 255.0, (colour >> 24) / 255.0);
}

static GdkPixbuf *develop(cairo_surface_t *surface, const Style *style)
{
    GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, style->side, style->side);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    const guint32 *from = (const guint32 *)cairo_image_surface_get_data(surface);
    guint8 *to = gdk_pixbuf_get_pixels(image);
    for (int i = 0; i < style->side * style->side; i++) {
        const guint32 alpha = from[i] >> 24;
        for (int shift = 16; shift >= 0; shift -= 8) {
            double value = (from[i] >> shift & 255) * 255.0 / MAX(alpha, 1);
            if (style->photographed)
                value = value * (0.5 + 0.5 * (i % style->side) / style->side) +
                        g_rand_int_range(chance, -10, 11);
            *to++ = (guint8)CLAMP(value, 0, 255);
        }
        *to++ = (guint8)alpha;
    }
    return image;
}

static void draw_page(cairo_t *cr, int side, const Page *page)
{
    cairo_save(cr);
    cairo_translate(cr, side / 2.0, side / 2.0);
    cairo_rotate(cr, page->turn);
    for (int way = 0; page->printed && way <= page->squared; way++, cairo_rotate(cr, G_PI_2)) {
        for (int y = -side; y < side; y += side / 32) {
            cairo_move_to(cr, -side, y);
            cairo_curve_to(cr, -side / 3.0, y + page->bend, side / 3.0, y + page->bend, side, y);
        }
        use(cr, page->printed);
        cairo_stroke(cr);
    }
    if (page->printed && !page->squared) {
        cairo_move_to(cr, -side, side * 0.38);
        cairo_line_to(cr, side, side * 0.38);
        use(cr, 0xffe07880);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
    cairo_arc(cr, side * page->thumb.x / 100.0, side * page->thumb.y / 100.0,
              page->thumb.x ? side / 11.0 : 0, 0, 2 * G_PI);
    use(cr, 0xffb87a5c);
    cairo_fill(cr);
}

static GdkPixbuf *draw_on(const Page *page, const RtCell *points, const Style *style)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, style->side, style->side);
    cairo_t *cr = cairo_create(surface);
    use(cr, style->paper);
    cairo_paint(cr);
    draw_page(cr, style->side, page);
    use(cr, 0xff4a3020);
    cairo_rectangle(cr, 0, 0, style->side, style->photographed ? style->side / 7.0 : 0);
    cairo_fill(cr);
    const double scale = style->side / (style->photographed ? 160.0 : 100.0);
    const double margin = (style->side - 100 * scale) / 2;
    for (; points && (points[0].x >= 0 || points[1].x >= 0); points++) {
        if (points->x < 0)
            cairo_new_sub_path(cr);
        else
            cairo_line_to(cr, margin + points->x * scale, margin + points->y * scale);
    }
    use(cr, style->ink);
    cairo_set_line_width(cr, style->width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    (style->width > 0 ? cairo_stroke : cairo_fill)(cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    GdkPixbuf *image = develop(surface, style);
    cairo_surface_destroy(surface);
    return image;
}

static GdkPixbuf *draw(const RtCell *points, const Style *style)
{
    return draw_on(&(Page){.printed = 0}, points, style);
}

/* Takes the pixels. */
static RtTracer *tracer_of(GdkPixbuf *pixels)
{
    return rt_tracer_new(
        (RtImage){pixels, MAX(gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)), NULL});
}

static RtPattern *trace_with(RtTracer *tracer, const RtTracing *tracing, GError **error)
{
    g_autoptr(RtTrace) result = rt_tracer_trace(tracer, tracing);
    if (result->error)
        g_propagate_error(error, g_steal_pointer(&result->error));
    return g_steal_pointer(&result->pattern);
}

static RtPattern *trace(RtTracer *tracer, RtTraceMode mode, GError **error)
{
    const RtTracing tracing = rt_tracer_get_defaults(tracer, mode);
    return trace_with(tracer, &tracing, error);
}

static void assert_thin_and_proven(const RtPattern *pattern)
{
    const RtGrid *grid = pattern->grid;
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell at = rt_rect_cell(grid->rect, i);
        g_assert_false(grid->cells[i] && rt_grid_get(grid, (RtCell){at.x + 1, at.y}) &&
                       rt_grid_get(grid, (RtCell){at.x, at.y + 1}) &&
                       rt_grid_get(grid, (RtCell){at.x + 1, at.y + 1}));
    }
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    g_assert_true(par->pieces == 1 && par->proven);
}

/* Every part of the lines has a cell near it, and every cell is near a line. */
static void assert_follows_within(double reach, const RtPattern *pattern, const RtCell *points)
{
    RtRect box = {0};
    for (const RtCell *at = points; at[0].x >= 0 || at[1].x >= 0; at++)
        box = at->x < 0 ? box : rt_rect_union(box, rt_rect_spanning(*at, *at));
    const RtRect rect = pattern->grid->rect;
    g_autofree RtGrid *explained = rt_grid_new(rect);
    for (; points[0].x >= 0 || points[1].x >= 0; points++) {
        for (int step = 0; points[0].x >= 0 && points[1].x >= 0 && step <= 100; step++) {
            const double x = (points[0].x + (points[1].x - points[0].x) * step / 100.0 - box.x) *
                             (rect.width - 1) / (box.width - 1);
            const double y = (points[0].y + (points[1].y - points[0].y) * step / 100.0 - box.y) *
                             (rect.height - 1) / (box.height - 1);
            gboolean found = FALSE;
            for (gsize i = 0; i < rt_rect_area(rect); i++) {
                const RtCell at = rt_rect_cell(rect, i);
                const gboolean near = pattern->grid->cells[i] && hypot(at.x - x, at.y - y) < reach;
                explained->cells[i] |= near;
                found |= near;
            }
            g_assert_true(found);
        }
    }
    g_assert_cmpmem(explained->cells, rt_rect_area(rect), pattern->grid->cells, rt_rect_area(rect));
}

/* The default detail has lines only on every second row and column. */
static void assert_follows(const RtPattern *pattern, const RtCell *points)
{
    assert_follows_within(3, pattern, points);
}

static const Style marker = {600, 26, 0xff000000, 0xffffffff, FALSE};

static void lines_are_found_in_every_style(void)
{
    const Style styles[] = {marker,
                            {1400, 1, 0xff000000, 0xffffffff, FALSE},
                            {800, 11, 0xfff0f0ea, 0xff1e2b24, FALSE},
                            {700, 8, 0xffe8d820, 0xffffffff, FALSE},
                            {256, 7, 0xffffffff, 0, FALSE},
                            {48, 1.5F, 0xff000000, 0, FALSE},
                            {900, 6, 0xff303030, 0xffe8e0cc, TRUE},
                            {500, 0, 0xff203060, 0xffffffff, FALSE},
                            {500, 0, 0xffffffff, 0xff000000, FALSE}};
    const RtCell *const drawings[] = {star, house, arrow};
    for (gsize s = 0; s < G_N_ELEMENTS(styles); s++) {
        for (gsize d = 0; d < (styles[s].width > 0 ? G_N_ELEMENTS(drawings) : 1); d++) {
            g_test_message("style %zu, drawing %zu", s, d);
            g_autoptr(RtTracer) tracer = tracer_of(draw(drawings[d], &styles[s]));
            g_autoptr(RtPattern) pattern = trace(tracer, RT_TRACE_LINES, NULL);
            const int side = MAX(pattern->grid->rect.width, pattern->grid->rect.height);
            g_assert_true(side >= 37 && side <= 40);
            assert_thin_and_proven(pattern);
            assert_follows(pattern, drawings[d]);
            g_autoptr(RtPattern) fine = trace_with(
                tracer, &(RtTracing){.side = 40, .detail = RT_TRACE_USUAL_DETAIL + 1}, NULL);
            assert_thin_and_proven(fine);
            assert_follows_within(2.3, fine, drawings[d]);
        }
    }
}

static void a_shaky_box_comes_out_straight_at_any_size(void)
{
    static const RtCell box[] = {{10, 30}, {50, 31}, {90, 30}, {91, 70}, {40, 69},
                                 {10, 70}, {10, 30}, {-1, 0},  {-1, 0}};
    g_autoptr(RtTracer) tracer =
        tracer_of(draw(box, &(Style){600, 6, 0xff000000, 0xffffffff, FALSE}));
    for (int side = 9; side <= 40; side++) {
        g_autoptr(RtPattern) pattern =
            trace_with(tracer, &(RtTracing){.side = side, .detail = RT_TRACE_USUAL_DETAIL}, NULL);
        g_assert_cmpint(pattern->grid->rect.width, ==, side);
        g_assert_cmpuint(pattern->count, ==, 2 * (guint)(side + pattern->grid->rect.height) - 4);
    }
}

static const Style photographed_pen = {1000, 5, 0xff202860, 0xfff2f0e6, TRUE};

static void printed_lines_and_thumbs_are_not_ink(void)
{
    static const Page pages[] = {
        {.printed = 0xffa0bee6},
        {.printed = 0xffa0bee6, .turn = 0.3},
        {.printed = 0xffa0bee6, .turn = 1.5, .bend = 25},
        {.printed = 0xffb0b0b0, .squared = TRUE, .turn = -0.06},
        {.printed = 0xffa8d0b0, .squared = TRUE, .turn = 0.7, .thumb = {97, 60}},
        {.thumb = {3, 80}},
        {.thumb = {97, 97}},
    };
    const Style pencil = {1000, 4, 0xff707070, 0xfff2f0e6, TRUE};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(pages); i++) {
        g_test_message("page %zu", i / 2);
        g_autoptr(RtTracer) tracer = tracer_of(
            draw_on(&pages[i / 2], i % 2 ? star : house, i % 2 ? &pencil : &photographed_pen));
        g_autoptr(RtPattern) pattern = trace(tracer, RT_TRACE_LINES, NULL);
        assert_follows(pattern, i % 2 ? star : house);
    }
}

static void a_drawn_grid_or_ladder_survives_on_any_paper(void)
{
    static const Page pages[] = {
        {.printed = 0}, {.printed = 0xffa0bee6}, {.printed = 0xffb0b0b0, .squared = TRUE}};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(pages); i++) {
        const int width = i % 2 ? 30 : 90;
        g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(RtCell));
        for (int at = 5; at <= 95; at += 15)
            g_array_append_vals(lines, (RtCell[]){{5, at}, {5 + width, at}, {-1, 0}}, 3);
        for (int at = 5; at <= 5 + width; at += i % 2 ? width : 15)
            g_array_append_vals(lines, (RtCell[]){{at, 5}, {at, 95}, {-1, 0}}, 3);
        g_array_append_vals(lines, &(RtCell){-1, 0}, 1);
        for (const Style *const *style =
                 (const Style *[]){&photographed_pen,
                                   &(Style){600, 3, 0xff000000, 0xffffffff, FALSE}, NULL};
             *style; style++) {
            g_autoptr(RtTracer) tracer =
                tracer_of(draw_on(&pages[i / 2], (RtCell *)lines->data, *style));
            g_autoptr(RtPattern) pattern = trace(tracer, RT_TRACE_LINES, NULL);
            assert_follows(pattern, (RtCell *)lines->data);
        }
    }
}

static const RtCell box_alone[] = {{5, 20}, {55, 20}, {55, 80}, {5, 80}, {5, 20}, {-1, 0}, {-1, 0}};
static const RtCell box_and_post[] = {{5, 20}, {55, 20}, {55, 80}, {5, 80}, {5, 20},
                                      {-1, 0}, {90, 30}, {90, 70}, {-1, 0}, {-1, 0}};

static void a_part_is_dropped_by_a_click_or_a_crop_and_joins_are_told(void)
{
    g_autoptr(RtTracer) tracer =
        tracer_of(draw(box_and_post, &(Style){600, 5, 0xff000000, 0xffffffff, FALSE}));
    RtTracing tracing = rt_tracer_get_defaults(tracer, RT_TRACE_LINES);
    g_autoptr(RtTrace) both = rt_tracer_trace(tracer, &tracing);
    const RtRect joins = rt_grid_bounds(both->joins);
    g_assert_true(both->parts->all->len == 2 && joins.height == 1 && joins.x + joins.width == 39 &&
                  ABS(joins.width - 15) <= 1);
    /* The box's left side, at 5 of 100 across the picture, lies on the first column. */
    g_assert_cmpfloat_with_epsilon(both->place.x + both->place.width * 0.05, 0.5, 0.3);
    g_assert_cmpfloat_with_epsilon(both->place.y + both->place.height * 0.8,
                                   both->pattern->grid->rect.height - 0.5, 0.3);

    rt_part_choices_switch(&tracing.choices, rt_parts_find(both->parts, (RtCell){530, 300}, 30));
    g_autoptr(RtTrace) dropped = rt_tracer_trace(tracer, &tracing);
    assert_follows(dropped->pattern, box_alone);
    g_assert_cmpuint(rt_rect_area(rt_grid_bounds(dropped->joins)), ==, 0);
    rt_part_choices_switch(&tracing.choices, rt_parts_find(dropped->parts, (RtCell){530, 300}, 30));
    g_autoptr(RtPattern) back = trace_with(tracer, &tracing, NULL);
    g_assert_cmpuint(back->count, ==, both->pattern->count);
    tracing.crop = (RtRect){10, 100, 400, 450};
    g_autoptr(RtPattern) cropped = trace_with(tracer, &tracing, NULL);
    assert_follows(cropped, box_alone);
}

static RtCell *new_scribble(GRand *chance)
{
    RtCell *points = g_new(RtCell, 42);
    for (int i = 0; i < 42; i++)
        points[i] = i % 5 == 4 || i >= 40 ? (RtCell){-1, 0}
                                          : (RtCell){g_rand_int_range(chance, 5, 95),
                                                     g_rand_int_range(chance, 5, 95)};
    return points;
}

static void any_scribble_is_medium_at_its_simplest_and_one_loop_in_outline(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int round = 0; round < 24; round++) {
        g_autofree RtCell *points = new_scribble(chance);
        g_autoptr(RtTracer) tracer = tracer_of(
            draw(points, &(Style){400, (float)(1 + round % 4 * 5), 0xff000000, 0xffffffff, FALSE}));
        g_autoptr(RtPattern) simple = trace_with(tracer, &(RtTracing){.side = 40}, NULL);
        g_autoptr(RtPar) par = rt_par_solve(simple, NULL);
        g_assert_cmpint(rt_difficulty_of(simple, par->route).rating, <=, RT_RATING_MEDIUM);
        g_autoptr(RtPattern) loop =
            trace_with(tracer,
                       &(RtTracing){RT_TRACE_OUTLINE, 3 + round * 4,
                                    .detail = round % (RT_TRACE_MOST_DETAIL + 1)},
                       NULL);
        g_assert_cmpuint(rt_grid_count_pieces(loop->grid), ==, 1);
        for (gsize i = 0; i < rt_rect_area(loop->grid->rect); i++)
            g_assert_true(!loop->grid->cells[i] ||
                          rt_mask_count_neighbours(loop->grid, rt_rect_cell(loop->grid->rect, i)) ==
                              2);
    }
}

static void outline_leaves_out_inner_lines_and_detail_keeps_specks(void)
{
    static const RtCell walls_and_roof[] = {{20, 45}, {20, 90}, {80, 90}, {80, 45},
                                            {50, 12}, {20, 45}, {-1, 0},  {-1, 0}};
    static const RtCell dotted[] = {{10, 10}, {90, 10}, {90, 90}, {10, 90}, {10, 10},
                                    {-1, 0},  {50, 50}, {51, 50}, {-1, 0},  {-1, 0}};
    g_autoptr(RtTracer) thick = tracer_of(draw(house, &marker));
    g_autoptr(RtPattern) outline = trace(thick, RT_TRACE_OUTLINE, NULL);
    assert_follows(outline, walls_and_roof);
    g_autoptr(RtTracer) thin =
        tracer_of(draw(dotted, &(Style){600, 4, 0xff000000, 0xffffffff, FALSE}));
    g_autoptr(RtPattern) usual = trace(thin, RT_TRACE_LINES, NULL);
    g_autoptr(RtPattern) fine =
        trace_with(thin, &(RtTracing){.side = 40, .detail = RT_TRACE_MOST_DETAIL}, NULL);
    g_assert_true(usual->count == 4 * 39 && fine->count > usual->count);
}

static void pixels_are_taken_by_their_shades(void)
{
    GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 5, 3);
    g_autoptr(GdkPixbuf) dark = gdk_pixbuf_new_subpixbuf(image, 0, 0, 4, 3);
    gdk_pixbuf_fill(image, 0x9c9c9cff);
    gdk_pixbuf_fill(dark, 0x9b9b9bff);
    g_autoptr(RtTracer) tracer = tracer_of(image);
    RtTracing tracing = rt_tracer_get_defaults(tracer, RT_TRACE_PIXELS);
    tracing.bitmap = (RtBitmapOptions){.threshold = 100, .outline = TRUE};
    g_autoptr(RtPattern) pattern = trace_with(tracer, &tracing, NULL);
    g_autofree char *picture = rt_picture_print(pattern->grid);
    g_assert_cmpstr(picture, ==, "####\n#..#\n####\n");
}

static void an_empty_result_says_why(void)
{
    static const struct {
        Style style;
        RtTraceMode mode;
        const char *why;
    } cases[] = {{{64, 1, 0, 0xffffffff, FALSE}, RT_TRACE_LINES, "the image is blank"},
                 {{64, 1, 0, 0, FALSE}, RT_TRACE_OUTLINE, "the image is blank"},
                 {{64, 1, 0, 0xffffffff, FALSE}, RT_TRACE_PIXELS, "the image has no dark pixels"},
                 {{600, 5, 0xfffafafa, 0xffffffff, FALSE},
                  RT_TRACE_LINES,
                  "no lines stand out from the background"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtTracer) tracer = tracer_of(draw(house, &cases[i].style));
        g_autoptr(GError) error = NULL;
        g_assert_null(trace(tracer, cases[i].mode, &error));
        g_assert_cmpstr(error ? error->message : NULL, ==, cases[i].why);
    }
}

static void any_pixels_give_one_piece_within_the_size_or_a_reason(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    static const int sides[] = {1, 2, 3, 17, 49, 130, 700};
    for (int round = 0; round < 49; round++) {
        GdkPixbuf *image =
            gdk_pixbuf_new(GDK_COLORSPACE_RGB, round % 2, 8, sides[round % 7], sides[round / 7]);
        for (gsize i = 0; i < gdk_pixbuf_get_byte_length(image); i++)
            gdk_pixbuf_get_pixels(image)[i] =
                g_rand_int_range(chance, 0, 2 + round % 40) ? 255 : (guint8)g_rand_int(chance);
        g_autoptr(RtTracer) tracer = tracer_of(image);
        const RtTracing tracing = {.mode = round % 3 ? RT_TRACE_LINES : RT_TRACE_OUTLINE,
                                   .side = round % 5 ? 2 + round : RT_MAP_SIDE,
                                   .detail = round % (RT_TRACE_MOST_DETAIL + 1)};
        g_autoptr(GError) error = NULL;
        g_autoptr(RtPattern) pattern = trace_with(tracer, &tracing, &error);
        g_assert_true(error ||
                      (rt_grid_count_pieces(pattern->grid) == 1 &&
                       MAX(pattern->grid->rect.width, pattern->grid->rect.height) <= tracing.side));
    }
}

static void an_import_ends_on_the_latest_wish(void)
{
    g_autoptr(GdkPixbuf) image = draw(house, &marker);
    char *png = NULL;
    gsize size = 0;
    g_assert_true(gdk_pixbuf_save_to_buffer(image, &png, &size, "png", NULL, NULL));
    g_autoptr(GBytes) contents = g_bytes_new_take(png, size);
    g_autoptr(RtImport) import = rt_import_new_pasted(contents);
    WAIT_FOR(import->tracer);
    for (int side = 10; side <= 20; side++)
        rt_import_trace(import, (RtTracing){.side = side, .detail = RT_TRACE_USUAL_DETAIL});
    WAIT_FOR(!import->busy);
    g_assert_cmpint(import->trace->pattern->grid->rect.height, ==, 20);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(lines_are_found_in_every_style);
    ADD_TEST(a_shaky_box_comes_out_straight_at_any_size);
    ADD_TEST(printed_lines_and_thumbs_are_not_ink);
    ADD_TEST(a_drawn_grid_or_ladder_survives_on_any_paper);
    ADD_TEST(a_part_is_dropped_by_a_click_or_a_crop_and_joins_are_told);
    ADD_TEST(any_scribble_is_medium_at_its_simplest_and_one_loop_in_outline);
    ADD_TEST(outline_leaves_out_inner_lines_and_detail_keeps_specks);
    ADD_TEST(pixels_are_taken_by_their_shades);
    ADD_TEST(an_empty_result_says_why);
    ADD_TEST(any_pixels_give_one_piece_within_the_size_or_a_reason);
    ADD_TEST(an_import_ends_on_the_latest_wish);
    return g_test_run();
}
