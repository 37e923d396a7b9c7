/* The button for one bet on the casino felt. */
#include "craps/casino/bet-spot.h"

#include "craps/casino/bet-words.h"
#include "craps/casino/match-words.h"
#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "look/paint.h"
#include "look/theme.h"
#include "look/zoom.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

/* The opacity of a faint spot's text. */
#define FAINT 0.2
#define SMALLEST_TEXT 9.0 /* pixels */

struct _RtBetSpot {
    GtkButton parent;
    RtBet bet;
    RtSpotState state;
    gboolean shared; /* other players have chips on it */
    int point;
    GdkRectangle label; /* in pixels from the spot's corner */
};

G_DEFINE_FINAL_TYPE(RtBetSpot, rt_bet_spot, GTK_TYPE_BUTTON)

/* The state for one drawing of a spot. The functions below take positions and text widths as
 * fractions of the spot's label, and text sizes as fractions of its height. */
typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    RtBet bet;
    int point;
    double width;
    double height;
    double least_text; /* in pixels */
} Drawing;

static void draw_text(const Drawing *p, const char *text, RtCentredBox at, double width)
{
    rt_paint_text(
        p->cr, p->widget, text, p->width * at.x, p->height * at.y,
        (RtTextStyle){fmax(p->least_text, p->height * at.size), at.size >= 0.3, p->width * width});
}

static void draw_title(const Drawing *p, RtCentredBox at, double width)
{
    g_autofree char *title = g_utf8_strup(rt_bet_words_kind(rt_bet_kind(p->bet)), -1);
    draw_text(p, title, at, width);
}

static char *ratio_text(RtBet bet, int number)
{
    const RtRatio ratio = rt_bet_ratio(bet, number);
    return g_strdup_printf("%d:%d", ratio.pays, ratio.to);
}

static void draw_ratio(const Drawing *p, int number, RtCentredBox at)
{
    g_autofree char *text = ratio_text(p->bet, number);
    draw_text(p, text, at, 0.42);
}

static void draw_dice(const Drawing *p, RtDice dice, RtCentredBox at)
{
    const double side = fmin(p->height * at.size, p->width * at.x * 0.74);
    for (int i = 0; i < 2; i++)
        rt_table_paint_die(
            p->cr,
            (RtCentredBox){p->width * at.x + (i - 0.5) * side * 1.16, p->height * at.y, side}, 0,
            i ? dice.second : dice.first);
}

static void draw_field(const Drawing *p)
{
    const RtSums sums = rt_bet_words_sums(p->bet, RT_BET_WINS);
    draw_title(p, (RtCentredBox){0.14, 0.5, 0.5}, 0.26);
    double x = 0.35;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        if (!(sums & RT_SUM(sum)))
            continue;
        const gboolean more = rt_bet_ratio(p->bet, sum).pays > 1;
        g_autofree char *text = g_strdup_printf("%d", sum);
        rt_look_use(rt_theme_look(), p->cr, more ? RT_COLOR_GOLD : RT_COLOR_ON_FELT);
        draw_text(p, text, (RtCentredBox){x, more ? 0.35 : 0.5, 0.44}, 0.09);
        if (more)
            draw_ratio(p, sum, (RtCentredBox){x, 0.74, 0.25});
        x += 0.1;
    }
}

static void draw_place(const Drawing *p)
{
    const int number = rt_bet_own_number(p->bet);
    const RtRatio ratio = rt_bet_ratio(p->bet, number);
    g_autofree char *text = g_strdup_printf("%d", number);
    /* Translators: short for "Place Bet", and what it pays. */
    g_autofree char *pays = g_strdup_printf(_("Place %d:%d"), ratio.pays, ratio.to);
    draw_text(p, text, (RtCentredBox){0.5, 0.38, fmin(0.56, 0.66 * p->width / p->height)}, 0.96);
    draw_text(p, pays, (RtCentredBox){0.5, 0.8, 0.19}, 0.96);
}

static void draw_label(const Drawing *p)
{
    const RtBetKind kind = rt_bet_kind(p->bet);
    const int number = rt_bet_own_number(p->bet);
    const char *title = rt_bet_words_kind(kind);
    if (kind == RT_BET_PASS_ODDS || kind == RT_BET_DONT_PASS_ODDS) {
        g_autofree char *ratio = ratio_text(p->bet, p->point);
        draw_text(p, _("Odds"), (RtCentredBox){0.54, 0.38, 0.42}, 0.84);
        draw_text(p, ratio, (RtCentredBox){0.54, 0.78, 0.29}, 0.84);
    } else if (rt_bet_in_front(p->bet) >= 0 || rt_bet_has_travelled(p->bet)) {
        /* Translators: short for "Don’t Come", in a very small box. */
        const char *name = kind == RT_BET_COME        ? title
                           : kind == RT_BET_DONT_COME ? _("Don’t")
                                                      : _("Odds");
        draw_text(p, name, (RtCentredBox){0.55, 0.6, 0.29}, 0.86);
    } else if (kind == RT_BET_PLACE) {
        draw_place(p);
    } else if (kind == RT_BET_FIELD) {
        draw_field(p);
    } else if (kind == RT_BET_HARD) {
        draw_dice(p, (RtDice){number / 2, number / 2}, (RtCentredBox){0.26, 0.48, 0.56});
        draw_text(p, title, (RtCentredBox){0.75, 0.32, 0.24}, 0.49);
        draw_ratio(p, number, (RtCentredBox){0.75, 0.67, 0.29});
    } else if (kind == RT_BET_ANY_SEVEN || kind == RT_BET_ANY_CRAPS) {
        draw_title(p, (RtCentredBox){0.52, 0.33, 0.3}, 0.9);
        draw_ratio(p, 0, (RtCentredBox){0.52, 0.69, 0.29});
    } else if (rt_bet_rule(p->bet)->opens == RT_OPEN_ALWAYS) {
        /* The bets on 2, 3, 11 and 12 show the winning dice in place of a name. */
        const int sum = g_bit_nth_lsf(rt_bet_words_sums(p->bet, RT_BET_WINS), -1);
        draw_dice(p, (RtDice){sum / 2, sum - sum / 2}, (RtCentredBox){0.26, 0.48, 0.56});
        draw_ratio(p, sum, (RtCentredBox){0.75, 0.5, 0.29});
    } else {
        if (kind == RT_BET_PASS || kind == RT_BET_COME)
            rt_look_use(rt_theme_look(), p->cr, RT_COLOR_GOLD);
        draw_title(p, (RtCentredBox){0.5, 0.5, 0.52}, 0.96);
    }
}

static void draw_outline(GtkWidget *widget, cairo_t *cr)
{
    const RtLook look = rt_theme_look();
    const double width = gtk_widget_get_allocated_width(widget);
    const double height = gtk_widget_get_allocated_height(widget);
    const gboolean pointed_at = (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
    const gboolean focused = gtk_widget_has_focus(widget);
    rt_paint_rounded(cr, 1.5, 1.5, width - 3, height - 3, fmin(8, height / 6));
    rt_look_use_faded(look, cr, RT_COLOR_ON_FELT, pointed_at ? 0.16 : 0.03);
    cairo_fill_preserve(cr);
    rt_look_use_faded(look, cr, focused ? RT_COLOR_GOLD : RT_COLOR_ON_FELT, focused ? 1 : 0.6);
    cairo_set_line_width(cr, focused ? 3 : 1);
    cairo_stroke(cr);
}

static gboolean rt_bet_spot_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtBetSpot *self = RT_BET_SPOT(widget);
    if (self->state == RT_SPOT_USABLE || gtk_widget_has_focus(widget))
        draw_outline(widget, cr);
    cairo_push_group(cr);
    cairo_translate(cr, self->label.x, self->label.y);
    rt_look_use(rt_theme_look(), cr, RT_COLOR_ON_FELT);
    /* In large print the small lettering grows, as far as two lines of it still fit. */
    const double least_text = fmax(
        SMALLEST_TEXT, fmin(SMALLEST_TEXT * rt_zoom_text_scale(widget), self->label.height * 0.36));
    draw_label(&(Drawing){widget, cr, self->bet, self->point, self->label.width, self->label.height,
                          least_text});
    cairo_pop_group_to_source(cr);
    /* A faint spot with other players' chips must still say what they are staked on. */
    cairo_paint_with_alpha(cr, self->state == RT_SPOT_USABLE ? 1
                               : self->shared                ? 3 * FAINT
                                                             : FAINT);
    return GDK_EVENT_PROPAGATE;
}

void rt_bet_spot_place_label(RtBetSpot *self, GdkRectangle label)
{
    self->label = label;
}

void rt_bet_spot_show(RtBetSpot *self, const RtCasinoSnapshot *snapshot, RtSpotState state)
{
    const RtAccount *account = &snapshot->turn.account;
    const int stake = account->bets.stakes[self->bet];
    gtk_widget_set_visible(GTK_WIDGET(self), state != RT_SPOT_HIDDEN);
    if (state == RT_SPOT_HIDDEN)
        return;
    g_autofree char *others = rt_match_words_stakes(snapshot, self->bet);
    self->state = state;
    self->point = account->bets.point;
    self->shared = others != NULL;

    g_autoptr(GError) closed = NULL;
    rt_bets_max_stake(&account->bets, self->bet, account->player.balance, &closed);
    g_autofree char *title = rt_bet_words_title(self->bet);
    g_autofree char *dollars = rt_words_dollars(stake, FALSE);
    g_autofree char *name = stake    ? g_strdup_printf(_("%s, %s staked"), title, dollars)
                            : closed ? g_strdup_printf(_("%s, closed"), title)
                                     : g_strdup(title);
    g_autofree char *terms = rt_bet_words_terms(self->bet, self->point);
    g_autofree char *description =
        g_strjoin(" ", closed ? closed->message : "", terms, others, NULL);
    rt_speech_name(self, name);
    rt_speech_describe(self, g_strchug(description));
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
