/* The button for one bet on the casino felt. */
#include "craps/casino/bet-spot.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/layout-plan.h"
#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "look/paint.h"
#include "look/theme.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

/* The opacity of a closed spot's text and dice. */
#define FADED 0.4

struct _RtBetSpot {
    GtkButton parent;
    RtBet bet;
    gboolean closed;
    gboolean staked;
};

G_DEFINE_FINAL_TYPE(RtBetSpot, rt_bet_spot, GTK_TYPE_BUTTON)

/* The state for one drawing of a spot. The functions below take positions and text widths as
 * fractions of the spot, and text sizes as fractions of its height. */
typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    RtBet bet;
    double width;
    double height;
} Drawing;

static void draw_text(const Drawing *p, const char *text, RtCentredBox at, double width)
{
    rt_paint_text(p->cr, p->widget, text, p->width * at.x, p->height * at.y,
                  (RtTextStyle){fmax(9, p->height * at.size), at.size >= 0.3, p->width * width});
}

static void draw_title(const Drawing *p, RtCentredBox at, double width)
{
    g_autofree char *title = g_utf8_strup(rt_bet_words_kind(rt_bet_kind(p->bet)), -1);
    draw_text(p, title, at, width);
}

static void draw_ratio(const Drawing *p, int number, RtCentredBox at)
{
    const RtRatio ratio = rt_bet_ratio(p->bet, number);
    g_autofree char *text = g_strdup_printf("%d:%d", ratio.pays, ratio.to);
    draw_text(p, text, at, 0.5);
}

static void draw_dice(const Drawing *p, RtDice dice, RtCentredBox at)
{
    const double side = fmin(p->height * at.size, p->width * at.x * 0.68);
    for (int i = 0; i < 2; i++)
        rt_table_paint_die(
            p->cr,
            (RtCentredBox){p->width * at.x + (i - 0.5) * side * 1.16, p->height * at.y, side}, 0,
            i ? dice.second : dice.first);
}

static void draw_field(const Drawing *p)
{
    const RtSums sums = rt_bet_words_sums(p->bet, RT_BET_WINS);
    draw_title(p, (RtCentredBox){0.12, 0.5, 0.5}, 0.2);
    double x = 0.28;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        if (!(sums & RT_SUM(sum)))
            continue;
        const gboolean more = rt_bet_ratio(p->bet, sum).pays > 1;
        g_autofree char *text = g_strdup_printf("%d", sum);
        rt_look_use(rt_theme_look(), p->cr, more ? RT_COLOR_GOLD : RT_COLOR_ON_FELT);
        draw_text(p, text, (RtCentredBox){x, more ? 0.37 : 0.5, 0.46}, 0.07);
        if (more)
            draw_ratio(p, sum, (RtCentredBox){x, 0.76, 0.25});
        x += 0.08;
    }
}

static void draw_label(const Drawing *p)
{
    const RtBetKind kind = rt_bet_kind(p->bet);
    const int number = rt_bet_own_number(p->bet);
    const char *title = rt_bet_words_kind(kind);
    if (rt_bet_in_front(p->bet) >= 0) {
        draw_text(p, _("Odds"), (RtCentredBox){0.5, 0.5, number ? 0.29 : 0.4}, 0.85);
    } else if (rt_bet_has_travelled(p->bet)) {
        /* Translators: short for "Don’t Come", in a very small box. */
        draw_text(p, kind == RT_BET_COME ? title : _("Don’t"), (RtCentredBox){0.5, 0.5, 0.29},
                  0.85);
    } else if (kind == RT_BET_PLACE) {
        g_autofree char *text = g_strdup_printf("%d", number);
        draw_text(p, text, (RtCentredBox){0.48, 0.4, 0.56}, 0.38);
        const RtRatio ratio = rt_bet_ratio(p->bet, number);
        /* Translators: short for "Place Bet", and what it pays. */
        g_autofree char *pays = g_strdup_printf(_("Place %d:%d"), ratio.pays, ratio.to);
        draw_text(p, pays, (RtCentredBox){0.48, 0.84, 0.19}, 0.62);
    } else if (kind == RT_BET_FIELD) {
        draw_field(p);
    } else if (kind == RT_BET_HARD) {
        draw_dice(p, (RtDice){number / 2, number / 2}, (RtCentredBox){0.24, 0.48, 0.52});
        draw_text(p, title, (RtCentredBox){0.62, 0.32, 0.22}, 0.34);
        draw_ratio(p, number, (RtCentredBox){0.6, 0.66, 0.28});
    } else if (rt_plan_shows_one_sum(p->bet)) {
        const int sum = g_bit_nth_lsf(rt_bet_words_sums(p->bet, RT_BET_WINS), -1);
        draw_dice(p, (RtDice){sum / 2, sum - sum / 2}, (RtCentredBox){0.5, 0.28, 0.34});
        draw_ratio(p, sum, (RtCentredBox){0.5, 0.72, 0.22});
    } else if (kind == RT_BET_ANY_SEVEN || kind == RT_BET_ANY_CRAPS) {
        draw_title(p, (RtCentredBox){0.38, 0.36, 0.3}, 0.66);
        draw_ratio(p, 0, (RtCentredBox){0.38, 0.72, 0.27});
    } else if (kind == RT_BET_DONT_COME) {
        draw_title(p, (RtCentredBox){0.5, 0.2, 0.3}, 0.86);
    } else {
        if (kind != RT_BET_DONT_PASS)
            rt_look_use(rt_theme_look(), p->cr, RT_COLOR_GOLD);
        draw_title(p, (RtCentredBox){0.5, 0.5, 0.56}, 0.5);
    }
}

/* Whether the spot is so small that a chip covers its label. */
static gboolean is_small(RtBet bet)
{
    return rt_bet_has_travelled(bet) || rt_bet_in_front(bet) >= 0;
}

static gboolean rt_bet_spot_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtBetSpot *self = RT_BET_SPOT(widget);
    const RtLook look = rt_theme_look();
    const Drawing p = {widget, cr, self->bet, gtk_widget_get_allocated_width(widget),
                       gtk_widget_get_allocated_height(widget)};
    const gboolean faded = self->closed && !self->staked;
    const gboolean pointed_at = (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
    const double corner = fmin(8, p.height / 6);

    rt_paint_rounded(cr, 1.5, 1.5, p.width - 3, p.height - 3, corner);
    rt_look_use_faded(look, cr, faded ? RT_COLOR_PIP : RT_COLOR_ON_FELT,
                      faded        ? 0.22
                      : pointed_at ? 0.16
                                   : 0.03);
    cairo_fill_preserve(cr);
    const gboolean focused = gtk_widget_has_focus(widget);
    rt_look_use_faded(look, cr, focused ? RT_COLOR_GOLD : RT_COLOR_ON_FELT,
                      focused ? 1
                      : faded ? 0.18
                              : 0.75);
    cairo_set_line_width(cr, focused ? 3 : 1);
    cairo_stroke(cr);

    if (self->staked && is_small(self->bet))
        return GDK_EVENT_PROPAGATE;
    cairo_push_group(cr);
    rt_look_use(look, cr, RT_COLOR_ON_FELT);
    draw_label(&p);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, faded ? FADED : 1);
    return GDK_EVENT_PROPAGATE;
}

double rt_bet_spot_get_chip_place(RtBetSpot *self)
{
    const RtBetKind kind = rt_bet_kind(self->bet);
    if (is_small(self->bet) || kind == RT_BET_DONT_COME || rt_plan_shows_one_sum(self->bet))
        return 0.5;
    return kind == RT_BET_PLACE ? 0.83 : 0.86;
}

void rt_bet_spot_show(RtBetSpot *self, int stake, int point, const char *closed)
{
    self->closed = closed != NULL;
    self->staked = stake > 0;
    g_autofree char *title = rt_bet_words_title(self->bet);
    g_autofree char *dollars = rt_words_dollars(stake, FALSE);
    g_autofree char *name = stake    ? g_strdup_printf(_("%s, %s staked"), title, dollars)
                            : closed ? g_strdup_printf(_("%s, closed"), title)
                                     : g_strdup(title);
    g_autofree char *terms = rt_bet_words_terms(self->bet, point);
    g_autofree char *description = closed ? g_strjoin(" ", closed, terms, NULL) : g_strdup(terms);
    AtkObject *accessible = gtk_widget_get_accessible(GTK_WIDGET(self));
    rt_speech_name(self, name);
    if (g_strcmp0(accessible->description, description) != 0)
        atk_object_set_description(accessible, description);
}

RtBet rt_bet_spot_get_bet(RtBetSpot *self)
{
    return self->bet;
}

RtBetSpot *rt_bet_spot_new(RtBet bet)
{
    RtBetSpot *self = g_object_new(RT_TYPE_BET_SPOT, "visible", TRUE, "can-focus", FALSE, NULL);
    self->bet = bet;
    return self;
}

static void rt_bet_spot_class_init(RtBetSpotClass *klass)
{
    GTK_WIDGET_CLASS(klass)->draw = rt_bet_spot_draw;
    /* No theme styles this name, so no theme can give the spot a minimum size. */
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "rt-spot");
}

static void rt_bet_spot_init(RtBetSpot *self)
{
    /* GTK would redraw on hover or focus only if the CSS style changed, and here it does not. */
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
