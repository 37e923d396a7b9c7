/* Lays out the casino table's spots, and draws the chips, results and dice over them. */
#include "craps/casino/casino-felt.h"

#include "craps/casino/bet-spot.h"
#include "craps/casino/layout-plan.h"
#include "craps/casino/outlook.h"
#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "look/paint.h"
#include "look/theme.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    MARGIN = 8,
    TRAVEL_US = 450000,
};

enum {
    CHOSEN,
    DISMISSED,
    POINTED,
    LANDED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtCasinoFelt {
    GtkFixed parent;
    RtBetSpot *spots[RT_N_BETS]; /* NULL where there is no such bet */
    RtOutlookStrip *outlook;
    RtBet current;
    RtBet pointed;
    RtCell anchor;
    RtBets bets;
    RtSettlement settlement;
    gboolean start_hint;
    char banner[RT_REASON_SIZE]; /* who has won the match */
    RtAnimation dice;
    RtAnimation travel;
};

G_DEFINE_FINAL_TYPE(RtCasinoFelt, rt_casino_felt, GTK_TYPE_FIXED)

/* The width and the height of one cell of the layout plan, in pixels. */
static double cell_width(RtCasinoFelt *self)
{
    return (gtk_widget_get_allocated_width(GTK_WIDGET(self)) - 2.0 * MARGIN) / RT_PLAN_COLUMNS;
}

static double cell_height(RtCasinoFelt *self)
{
    return (gtk_widget_get_allocated_height(GTK_WIDGET(self)) - 2.0 * MARGIN) / RT_PLAN_ROWS;
}

static void allocate(RtCasinoFelt *self, gpointer child, const GtkAllocation *own,
                     GdkRectangle cells)
{
    const int left = (int)round(cell_width(self) * cells.x);
    const int top = (int)round(cell_height(self) * cells.y);
    gtk_widget_size_allocate(
        child,
        &(GtkAllocation){own->x + MARGIN + left, own->y + MARGIN + top,
                         MAX((int)round(cell_width(self) * (cells.x + cells.width)) - left, 1),
                         MAX((int)round(cell_height(self) * (cells.y + cells.height)) - top, 1)});
}

/* The felt places the spots itself: a GtkGrid would give all spare pixels to its first columns. */
static void rt_casino_felt_size_allocate(GtkWidget *widget, GtkAllocation *own)
{
    RtCasinoFelt *self = RT_CASINO_FELT(widget);
    gtk_widget_set_allocation(widget, own);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        if (self->spots[bet])
            allocate(self, self->spots[bet], own, rt_plan_spot(bet));
    allocate(self, self->outlook, own, rt_plan_outlook);
}

static RtCentredBox middle_of(RtCasinoFelt *self, const GdkRectangle *cells, double size)
{
    return (RtCentredBox){MARGIN + cell_width(self) * (cells->x + cells->width / 2.0),
                          MARGIN + cell_height(self) * (cells->y + cells->height / 2.0), size};
}

/* Returns a chip-sized box on a spot, at the fraction `share` of the spot's width. */
static RtCentredBox place_on(RtCasinoFelt *self, RtBet bet, double share)
{
    GtkAllocation own;
    GtkAllocation spot;
    gtk_widget_get_allocation(GTK_WIDGET(self), &own);
    gtk_widget_get_allocation(GTK_WIDGET(self->spots[bet]), &spot);
    return (RtCentredBox){spot.x - own.x + round(spot.width * share),
                          spot.y - own.y + round(spot.height / 2.0) - 1,
                          round(fmin(cell_height(self) * 2.9, cell_width(self) * 2))};
}

static RtCentredBox chip_place(RtCasinoFelt *self, RtBet bet)
{
    RtCentredBox at = place_on(self, bet, rt_bet_spot_get_chip_place(self->spots[bet]));
    /* Keep the chips below the printed dice, which say which bet this is. */
    if (rt_plan_shows_one_sum(bet))
        at.y += cell_height(self) * 1.2;
    return at;
}

static void draw_chips(RtCasinoFelt *self, cairo_t *cr, RtBet bet)
{
    RtCentredBox at = chip_place(self, bet);
    const RtBet box = rt_bet_of(rt_bet_kind(bet), 0);
    if (self->travel.tick && rt_bet_has_travelled(bet) &&
        self->settlement.results[box].outcome == RT_BET_TAKES_NUMBER &&
        rt_bet_own_number(bet) == rt_dice_sum(self->settlement.dice)) {
        const RtCentredBox from = chip_place(self, box);
        const double left = (1 + cos(fmin(self->travel.progress, 1) * G_PI)) / 2;
        at.x += (from.x - at.x) * left;
        at.y += (from.y - at.y) * left;
    }
    rt_table_paint_chip(cr, GTK_WIDGET(self), at, self->bets.stakes[bet]);
}

static void draw_tag(RtCasinoFelt *self, cairo_t *cr, RtCentredBox at, const char *text,
                     RtColor color)
{
    const double height = round(at.size * 0.74);
    const double width = height * (0.5 + 0.48 * (double)MIN(g_utf8_strlen(text, -1), 12));
    const double x = CLAMP(at.x, width / 2 + 2,
                           gtk_widget_get_allocated_width(GTK_WIDGET(self)) - width / 2 - 2);
    rt_paint_rounded(cr, x - width / 2, at.y - height / 2, width, height, height / 2);
    rt_look_use(rt_theme_look(), cr, color);
    cairo_fill_preserve(cr);
    rt_look_use(rt_theme_look(), cr, color == RT_COLOR_FRAME ? RT_COLOR_ON_FELT : RT_COLOR_PIP);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    rt_paint_text(cr, GTK_WIDGET(self), text, x, at.y + 0.5,
                  (RtTextStyle){height * 0.66, TRUE, width - height / 2});
}

static void draw_result(RtCasinoFelt *self, cairo_t *cr, RtBet bet)
{
    const RtBetResult result = self->settlement.results[bet];
    if (result.outcome == RT_BET_STANDS || result.outcome == RT_BET_TAKES_NUMBER)
        return;
    RtCentredBox at = chip_place(self, bet);
    /* If the spot has chips on it, move the tag aside so that both show. */
    if (self->bets.stakes[bet])
        at = (RtCentredBox){at.x - at.size * 0.3, at.y - at.size * 0.7, at.size};
    g_autofree char *dollars = rt_words_dollars(result.dollars, TRUE);
    draw_tag(self, cr, at, dollars,
             result.outcome == RT_BET_WINS    ? RT_COLOR_GOLD
             : result.outcome == RT_BET_LOSES ? RT_COLOR_FRAME
                                              : RT_COLOR_DIE);
}

static void draw_marker(RtCasinoFelt *self, cairo_t *cr)
{
    const int point = self->bets.point;
    RtCentredBox at = place_on(self, rt_bet_of(RT_BET_PLACE, point ? point : 4), 0.16);
    at.y -= cell_height(self) * 0.7;
    at.size = fmin(at.size * 0.9, cell_width(self) * 1.6);
    if (!point)
        at = middle_of(self, &rt_plan_marker, at.size);
    rt_table_paint_marker(cr, GTK_WIDGET(self), at, point != RT_NO_POINT);
}

static gboolean rt_casino_felt_draw(GtkWidget *widget, cairo_t *cr)
{
    RtCasinoFelt *self = RT_CASINO_FELT(widget);
    rt_table_paint_cloth(cr, widget, gtk_widget_get_allocated_height(widget) / 2.0);
    GTK_WIDGET_CLASS(rt_casino_felt_parent_class)->draw(widget, cr);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        if (self->bets.stakes[bet])
            draw_chips(self, cr, bet);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        draw_result(self, cr, bet);
    draw_marker(self, cr);
    if (*self->banner) {
        const GdkRectangle come = rt_plan_spot(rt_bet_of(RT_BET_COME, 0));
        draw_tag(self, cr, middle_of(self, &come, cell_height(self) * 6.5), self->banner,
                 RT_COLOR_GOLD);
    }
    if (self->start_hint)
        draw_tag(self, cr, place_on(self, rt_bet_of(RT_BET_PASS, 0), 0.16), _("Start here ▸"),
                 RT_COLOR_GOLD);
    rt_table_paint_dice(
        cr, middle_of(self, &rt_plan_dice, fmin(cell_height(self) * 6, cell_width(self) * 5.5)),
        self->settlement.dice, &self->dice, cell_width(self) * 20);
    return GDK_EVENT_PROPAGATE;
}

void rt_casino_felt_show(RtCasinoFelt *self, const RtTurn *turn, gboolean start_hint)
{
    self->bets = turn->account.bets;
    self->start_hint = start_hint;
    g_autofree char *news = rt_words_turn(&turn->match);
    g_strlcpy(self->banner, rt_match_winner(&turn->match) ? news : "", sizeof self->banner);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        g_autoptr(GError) closed = NULL;
        if (!self->spots[bet])
            continue;
        rt_bets_max_stake(&self->bets, bet, turn->account.player.balance, &closed);
        rt_bet_spot_show(self->spots[bet], self->bets.stakes[bet], self->bets.point,
                         closed ? closed->message : NULL);
    }
    rt_outlook_strip_show(self->outlook, &self->bets);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void rt_casino_felt_clear_results(RtCasinoFelt *self)
{
    self->settlement = (RtSettlement){.dice = self->settlement.dice};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void emit_landed(GtkWidget *self)
{
    g_signal_emit(self, signals[LANDED], 0);
}

void rt_casino_felt_throw(RtCasinoFelt *self, RtClock clock)
{
    rt_casino_felt_clear_results(self);
    rt_animation_start(&self->dice, self, clock, RT_THROW_US, emit_landed);
}

void rt_casino_felt_settle(RtCasinoFelt *self, const RtSettlement *settlement, RtClock clock)
{
    self->settlement = *settlement;
    rt_animation_stop(&self->dice, self);
    if (rt_theme_animates())
        rt_animation_start(&self->travel, self, clock, TRAVEL_US, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

RtBet rt_casino_felt_get_current(RtCasinoFelt *self)
{
    return self->current;
}

RtBet rt_casino_felt_get_pointed(RtCasinoFelt *self)
{
    return self->pointed;
}

GtkWidget *rt_casino_felt_get_default_focus(RtCasinoFelt *self)
{
    return GTK_WIDGET(self->spots[self->current]);
}

static void point_at(RtCasinoFelt *self, RtBet bet)
{
    self->pointed = bet;
    g_signal_emit(self, signals[POINTED], 0);
}

/* Only the current spot can take the focus, so that Tab skips the whole table in one step. */
void rt_casino_felt_go_to(RtCasinoFelt *self, RtBet bet)
{
    GtkWidget *old = rt_casino_felt_get_default_focus(self);
    self->current = bet;
    gtk_widget_set_can_focus(rt_casino_felt_get_default_focus(self), TRUE);
    gtk_widget_grab_focus(rt_casino_felt_get_default_focus(self));
    gtk_widget_set_can_focus(old, old == rt_casino_felt_get_default_focus(self));
    point_at(self, bet);
}

void rt_casino_felt_move(RtCasinoFelt *self, RtMove move)
{
    rt_casino_felt_go_to(self, rt_plan_move(self->current, move, &self->anchor));
}

static void clicked(RtBetSpot *spot, RtCasinoFelt *self)
{
    rt_casino_felt_go_to(self, rt_bet_spot_get_bet(spot));
    g_signal_emit(self, signals[CHOSEN], 0);
}

static gboolean pressed(RtBetSpot *spot, const GdkEventButton *event, RtCasinoFelt *self)
{
    if (event->type != GDK_BUTTON_PRESS || event->button != GDK_BUTTON_SECONDARY)
        return GDK_EVENT_PROPAGATE;
    rt_casino_felt_go_to(self, rt_bet_spot_get_bet(spot));
    g_signal_emit(self, signals[DISMISSED], 0);
    return GDK_EVENT_STOP;
}

static gboolean hovered(RtBetSpot *spot, G_GNUC_UNUSED const GdkEvent *event, RtCasinoFelt *self)
{
    if (self->pointed != rt_bet_spot_get_bet(spot))
        point_at(self, rt_bet_spot_get_bet(spot));
    return GDK_EVENT_PROPAGATE;
}

static void rt_casino_felt_class_init(RtCasinoFeltClass *klass)
{
    static const char *const names[N_SIGNALS] = {"chosen", "dismissed", "pointed", "landed"};
    GTK_WIDGET_CLASS(klass)->size_allocate = rt_casino_felt_size_allocate;
    GTK_WIDGET_CLASS(klass)->draw = rt_casino_felt_draw;
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_casino_felt_init(RtCasinoFelt *self)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        if (!rt_bet_exists(bet))
            continue;
        self->spots[bet] = rt_bet_spot_new(bet);
        gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->spots[bet]));
        g_signal_connect(self->spots[bet], "clicked", G_CALLBACK(clicked), self);
        g_signal_connect(self->spots[bet], "button-press-event", G_CALLBACK(pressed), self);
        gtk_widget_add_events(GTK_WIDGET(self->spots[bet]), GDK_POINTER_MOTION_MASK);
        g_signal_connect(self->spots[bet], "motion-notify-event", G_CALLBACK(hovered), self);
    }
    self->outlook = g_object_new(RT_TYPE_OUTLOOK_STRIP, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->outlook));
    self->current = self->pointed = rt_bet_of(RT_BET_PASS, 0);
    gtk_widget_set_can_focus(rt_casino_felt_get_default_focus(self), TRUE);
}
