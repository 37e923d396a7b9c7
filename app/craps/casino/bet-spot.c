/* One spot of the casino table's layout. */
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

/* How much of a closed spot's print is left. */
#define FADED 0.4

struct _RtBetSpot {
    GtkButton parent;
    RtBet bet;
    gboolean closed;
    gboolean staked;
};

G_DEFINE_FINAL_TYPE(RtBetSpot, rt_bet_spot, GTK_TYPE_BUTTON)

/* One drawing of a spot. Sizes of letters are shares of its height. */
typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    RtBet bet;
    double width;
    double height;
} Print;

static void letter(const Print *p, const char *text, RtCentredBox share, double room)
{
    rt_paint_text(
        p->cr, p->widget, text, p->width * share.x, p->height * share.y,
        (RtLettering){fmax(9, p->height * share.size), share.size >= 0.3, p->width * room});
}

static void letter_capitals(const Print *p, RtCentredBox share, double room)
{
    g_autofree char *title = g_utf8_strup(rt_bet_words_kind(rt_bet_kind(p->bet)), -1);
    letter(p, title, share, room);
}

static void letter_ratio(const Print *p, int number, RtCentredBox share)
{
    const RtRatio ratio = rt_bet_ratio(p->bet, number);
    g_autofree char *text = g_strdup_printf("%d:%d", ratio.pays, ratio.to);
    letter(p, text, share, 0.5);
}

static void print_pair(const Print *p, RtDice dice, RtCentredBox share)
{
    const double side = fmin(p->height * share.size, p->width * share.x * 0.68);
    for (int i = 0; i < 2; i++)
        rt_table_paint_die(
            p->cr,
            (RtCentredBox){p->width * share.x + (i - 0.5) * side * 1.16, p->height * share.y, side},
            0, i ? dice.second : dice.first);
}

static void print_field(const Print *p)
{
    const RtSums sums = rt_bet_words_sums(p->bet, RT_BET_WINS);
    letter_capitals(p, (RtCentredBox){0.12, 0.5, 0.5}, 0.2);
    double x = 0.28;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        if (!(sums & RT_SUM(sum)))
            continue;
        const gboolean more = rt_bet_ratio(p->bet, sum).pays > 1;
        g_autofree char *text = g_strdup_printf("%d", sum);
        rt_look_use(rt_theme_look(), p->cr, more ? RT_COLOR_GOLD : RT_COLOR_ON_FELT);
        letter(p, text, (RtCentredBox){x, more ? 0.37 : 0.5, 0.46}, 0.07);
        if (more)
            letter_ratio(p, sum, (RtCentredBox){x, 0.76, 0.25});
        x += 0.08;
    }
}

static void print_spot(const Print *p)
{
    const RtBetKind kind = rt_bet_kind(p->bet);
    const int number = rt_bet_own_number(p->bet);
    const char *title = rt_bet_words_kind(kind);
    if (rt_bet_in_front(p->bet) >= 0) {
        letter(p, _("Odds"), (RtCentredBox){0.5, 0.5, number ? 0.29 : 0.4}, 0.85);
    } else if (rt_bet_has_travelled(p->bet)) {
        /* Translators: short for "Don’t Come", in a very small box. */
        letter(p, kind == RT_BET_COME ? title : _("Don’t"), (RtCentredBox){0.5, 0.5, 0.29}, 0.85);
    } else if (kind == RT_BET_PLACE) {
        g_autofree char *text = g_strdup_printf("%d", number);
        letter(p, text, (RtCentredBox){0.48, 0.4, 0.56}, 0.38);
        const RtRatio ratio = rt_bet_ratio(p->bet, number);
        /* Translators: short for "Place Bet", and what it pays. */
        g_autofree char *pays = g_strdup_printf(_("Place %d:%d"), ratio.pays, ratio.to);
        letter(p, pays, (RtCentredBox){0.48, 0.84, 0.19}, 0.62);
    } else if (kind == RT_BET_FIELD) {
        print_field(p);
    } else if (kind == RT_BET_HARD) {
        print_pair(p, (RtDice){number / 2, number / 2}, (RtCentredBox){0.24, 0.48, 0.52});
        letter(p, title, (RtCentredBox){0.62, 0.32, 0.22}, 0.34);
        letter_ratio(p, number, (RtCentredBox){0.6, 0.66, 0.28});
    } else if (rt_plan_shows_one_sum(p->bet)) {
        const int sum = g_bit_nth_lsf(rt_bet_words_sums(p->bet, RT_BET_WINS), -1);
        print_pair(p, (RtDice){sum / 2, sum - sum / 2}, (RtCentredBox){0.5, 0.28, 0.34});
        letter_ratio(p, sum, (RtCentredBox){0.5, 0.72, 0.22});
    } else if (kind == RT_BET_ANY_SEVEN || kind == RT_BET_ANY_CRAPS) {
        letter_capitals(p, (RtCentredBox){0.38, 0.36, 0.3}, 0.66);
        letter_ratio(p, 0, (RtCentredBox){0.38, 0.72, 0.27});
    } else if (kind == RT_BET_DONT_COME) {
        letter_capitals(p, (RtCentredBox){0.5, 0.2, 0.3}, 0.86);
    } else {
        if (kind != RT_BET_DONT_PASS)
            rt_look_use(rt_theme_look(), p->cr, RT_COLOR_GOLD);
        letter_capitals(p, (RtCentredBox){0.5, 0.5, 0.56}, 0.5);
    }
}

/* Whether chips cover its print. */
static gboolean is_small(RtBet bet)
{
    return rt_bet_has_travelled(bet) || rt_bet_in_front(bet) >= 0;
}

static gboolean rt_bet_spot_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtBetSpot *self = RT_BET_SPOT(widget);
    const RtLook look = rt_theme_look();
    const Print p = {widget, cr, self->bet, gtk_widget_get_allocated_width(widget),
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
    print_spot(&p);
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
    /* No theme has a style for this name, so none gives it a least size. */
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "rt-spot");
}

static void rt_bet_spot_init(RtBetSpot *self)
{
    /* GTK redraws only where the style changes. */
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
