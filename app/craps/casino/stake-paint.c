/* Draws stakes, their results, and the marks of a match's seats. */
#include "craps/casino/stake-paint.h"

#include "look/paint.h"
#include "look/theme.h"

#include <math.h>

/* The width of a mark with its amount, in multiples of its height. */
#define LABELLED_WIDTH 2.5

enum {
    LEAST_LABELLED_HEIGHT = 14
};

static RtColor color_of(guint seat)
{
    return RT_COLOR_SEAT_1 + seat;
}

/* The marks are a disc, a triangle, a square, a diamond, a star and a triangle on its tip. */
static void trace_mark(cairo_t *cr, RtCentredBox at, guint seat)
{
    static const struct {
        int corners;
        double turn;     /* of the first corner from straight up, in corners */
        double radii[2]; /* of every other corner */
        double lower;    /* how far the centre is moved down, so that the shape looks centred */
    } shapes[RT_MOST_SEATS] = {
        {24, 0, {0.85, 0.85}, 0}, {3, 0, {1.1, 1.1}, 0.12},    {4, 0.5, {1.05, 1.05}, 0},
        {4, 0, {1, 1}, 0},        {10, 0, {1.05, 0.48}, 0.04}, {3, 1.5, {1.1, 1.1}, -0.12},
    };
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < shapes[seat].corners; corner++) {
        const double angle = (corner + shapes[seat].turn) * 2 * G_PI / shapes[seat].corners;
        const double radius = shapes[seat].radii[corner % 2] * at.size / 2;
        cairo_line_to(cr, at.x + radius * sin(angle),
                      at.y + at.size * shapes[seat].lower - radius * cos(angle));
    }
    cairo_close_path(cr);
}

static void fill_with_outline(cairo_t *cr, RtColor fill, RtColor outline)
{
    rt_look_use(rt_theme_look(), cr, fill);
    cairo_fill_preserve(cr);
    rt_look_use(rt_theme_look(), cr, outline);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

void rt_stake_paint_mark(cairo_t *cr, RtCentredBox at, guint seat)
{
    trace_mark(cr, (RtCentredBox){at.x, at.y, at.size - 1}, seat);
    fill_with_outline(cr, color_of(seat), RT_COLOR_PIP);
}

void rt_stake_paint_own(cairo_t *cr, GtkWidget *widget, GdkRectangle box,
                        const RtCasinoSnapshot *snapshot, RtBet bet)
{
    const int dollars = snapshot->turn.account.bets.stakes[bet];
    const double size = floor(fmin(box.width - 2, (box.height - 3) * 0.86));
    const RtCentredBox at = {box.x + box.width / 2.0, box.y + (box.height - size / 7) / 2, size};
    if (!dollars)
        return;
    /* A place bet is faded while it can neither win nor lose. */
    const gboolean off = (rt_bet_rule(bet)->traits & RT_TRAIT_OFF_WITHOUT_POINT) &&
                         !snapshot->turn.account.bets.point;
    cairo_push_group(cr);
    rt_table_paint_chip(cr, widget, at, dollars,
                        snapshot->match.count ? color_of(snapshot->seat)
                                              : rt_table_chip_color(dollars));
    if (snapshot->match.count)
        rt_stake_paint_mark(cr, (RtCentredBox){at.x + size * 0.3, at.y + size * 0.42, size * 0.42},
                            snapshot->seat);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, off ? 0.65 : 1);
}

typedef struct {
    int columns;
    double height;
} Grid;

/* Returns the grid in which `count` things, each `aspect` times as wide as high, are largest. */
static Grid fit_grid(GdkRectangle box, int count, double aspect, double most)
{
    Grid best = {1, 0};
    for (int columns = count; columns > 0; columns--) {
        const int rows = (count + columns - 1) / columns;
        const double height =
            fmin(most, fmin((double)box.height / rows, box.width / aspect / columns));
        if (height > best.height)
            best = (Grid){columns, height};
    }
    return best;
}

static void paint_labelled_mark(cairo_t *cr, GtkWidget *widget, RtCentredBox at, guint seat,
                                int dollars)
{
    const double width = at.size * LABELLED_WIDTH - 2;
    g_autofree char *text = rt_table_chip_text(dollars);
    rt_paint_rounded(cr, at.x - width / 2, at.y - at.size / 2 + 1, width, at.size - 2,
                     at.size / 2 - 1);
    fill_with_outline(cr, color_of(seat), RT_COLOR_PIP);
    trace_mark(cr, (RtCentredBox){at.x - width / 2 + at.size * 0.48, at.y, at.size * 0.56}, seat);
    cairo_fill(cr);
    rt_paint_text(cr, widget, text, at.x + at.size * 0.34, at.y + 0.5,
                  (RtTextStyle){at.size * 0.62, TRUE, width - at.size});
}

void rt_stake_paint_others(cairo_t *cr, GtkWidget *widget, GdkRectangle box,
                           const RtCasinoSnapshot *snapshot, RtBet bet)
{
    guint seats[RT_MOST_SEATS];
    int count = 0;
    for (guint seat = 0; seat < snapshot->match.count; seat++)
        if (seat != snapshot->seat && snapshot->match.seats[seat].bets.stakes[bet])
            seats[count++] = seat;
    const double most = rt_paint_em(widget) * 1.5;
    const GdkRectangle inner = {box.x + 2, box.y + 1, box.width - 4, box.height - 3};
    Grid grid = fit_grid(inner, count, LABELLED_WIDTH, most);
    const gboolean labelled = grid.height >= LEAST_LABELLED_HEIGHT;
    if (!labelled)
        grid = fit_grid(inner, count, 1, most);
    const double width = grid.height * (labelled ? LABELLED_WIDTH : 1);
    const int rows = (count + grid.columns - 1) / grid.columns;
    for (int i = 0; i < count; i++) {
        const int row = i / grid.columns;
        const RtCentredBox at = {
            inner.x + inner.width / 2.0 + (i % grid.columns - (grid.columns - 1) / 2.0) * width,
            inner.y + inner.height / 2.0 + (row - (rows - 1) / 2.0) * grid.height, grid.height};
        if (labelled)
            paint_labelled_mark(cr, widget, at, seats[i],
                                snapshot->match.seats[seats[i]].bets.stakes[bet]);
        else
            rt_stake_paint_mark(cr, at, seats[i]);
    }
}

void rt_stake_paint_tag(cairo_t *cr, GtkWidget *widget, GdkRectangle box, const char *text,
                        RtColor color)
{
    const double characters = (double)g_utf8_strlen(text, -1);
    const double height = round(fmin(box.height * 0.7, box.width * 0.56));
    const double width = fmin(box.width - 1, height * (0.6 + 0.42 * characters));
    const double x = box.x + box.width / 2.0;
    const double y = box.y + box.height / 2.0;
    rt_paint_rounded(cr, x - width / 2, y - height / 2, width, height, height / 3);
    fill_with_outline(cr, color, color == RT_COLOR_FRAME ? RT_COLOR_ON_FELT : RT_COLOR_PIP);
    rt_paint_text(cr, widget, text, x, y + 0.5,
                  (RtTextStyle){height * 0.62, TRUE, width - height / 4});
}
