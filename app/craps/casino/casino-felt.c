/* Lays out the casino table's spots, and draws the chips, results and dice over them. */
#include "craps/casino/casino-felt.h"

#include "craps/casino/bet-spot.h"
#include "craps/casino/match-words.h"
#include "craps/casino/outlook.h"
#include "craps/casino/recent-strip.h"
#include "craps/casino/stake-paint.h"
#include "craps/common/words.h"
#include "look/theme.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    MARGIN = 8,
    TRAVEL_US = 450000,
};

enum {
    CHOSEN,
    CHOSEN_EXACTLY,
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
    RtRecentStrip *recent;
    RtBet current;
    RtBet pointed;
    RtCell anchor;
    RtCasinoSnapshot snapshot;
    RtSpotStates states;
    RtAnimation dice;
    RtAnimation travel;
};

G_DEFINE_FINAL_TYPE(RtCasinoFelt, rt_casino_felt, GTK_TYPE_FIXED)

/* Converts cells of the layout plan to pixels from the felt's corner. */
static GdkRectangle pixels_of(RtCasinoFelt *self, GdkRectangle cells)
{
    const double width =
        (gtk_widget_get_allocated_width(GTK_WIDGET(self)) - 2.0 * MARGIN) / RT_PLAN_COLUMNS;
    const double height =
        (gtk_widget_get_allocated_height(GTK_WIDGET(self)) - 2.0 * MARGIN) / RT_PLAN_ROWS;
    const int left = (int)round(width * cells.x);
    const int top = (int)round(height * cells.y);
    return (GdkRectangle){MARGIN + left, MARGIN + top,
                          MAX((int)round(width * (cells.x + cells.width)) - left, 1),
                          MAX((int)round(height * (cells.y + cells.height)) - top, 1)};
}

/* Returns the largest square in the middle of the cells, made smaller by `scale`. */
static RtCentredBox square_in(RtCasinoFelt *self, GdkRectangle cells, double scale)
{
    const GdkRectangle box = pixels_of(self, cells);
    return (RtCentredBox){box.x + box.width / 2.0, box.y + box.height / 2.0,
                          MIN(box.width, box.height) * scale};
}

static void allocate(RtCasinoFelt *self, gpointer child, const GtkAllocation *own,
                     GdkRectangle cells)
{
    const GdkRectangle box = pixels_of(self, cells);
    gtk_widget_size_allocate(
        child, &(GtkAllocation){own->x + box.x, own->y + box.y, box.width, box.height});
}

/* The felt places the spots itself: a GtkGrid would give all spare pixels to its first columns. */
static void rt_casino_felt_size_allocate(GtkWidget *widget, GtkAllocation *own)
{
    RtCasinoFelt *self = RT_CASINO_FELT(widget);
    gtk_widget_set_allocation(widget, own);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        if (self->states.of[bet] == RT_SPOT_HIDDEN)
            continue;
        const GdkRectangle extent = rt_plan_extent(&self->states, bet);
        const GdkRectangle box = pixels_of(self, extent);
        const GdkRectangle label = pixels_of(self, rt_plan_spot(bet).label);
        allocate(self, self->spots[bet], own, extent);
        rt_bet_spot_place_label(self->spots[bet], (GdkRectangle){label.x - box.x, label.y - box.y,
                                                                 label.width, label.height});
    }
    allocate(self, self->outlook, own, rt_plan_outlook);
    allocate(self, self->recent, own, rt_plan_recent);
}

static const RtSettlement *own_results(RtCasinoFelt *self)
{
    return &self->snapshot.results[self->snapshot.seat];
}

static void draw_stakes(RtCasinoFelt *self, cairo_t *cr, RtBet bet)
{
    const RtSpotPlan plan = rt_plan_spot(bet);
    const RtBet start = rt_bet_of(rt_bet_kind(bet), 0);
    GdkRectangle box = pixels_of(self, plan.chip);
    if (self->travel.tick && rt_bet_has_travelled(bet) &&
        own_results(self)->results[start].outcome == RT_BET_TAKES_NUMBER &&
        rt_bet_own_number(bet) == rt_dice_sum(own_results(self)->dice)) {
        const GdkRectangle from = pixels_of(self, rt_plan_spot(start).chip);
        const double left = (1 + cos(fmin(self->travel.progress, 1) * G_PI)) / 2;
        box.x += (int)((from.x - box.x) * left);
        box.y += (int)((from.y - box.y) * left);
    }
    /* On the smallest spots the others' marks also get the chip's room, unless that is needed. */
    const gboolean spare =
        plan.chip.width * plan.chip.height > 2 * plan.others.width * plan.others.height &&
        !self->snapshot.turn.account.bets.stakes[bet] &&
        own_results(self)->results[bet].outcome == RT_BET_STANDS;
    rt_stake_paint_others(cr, GTK_WIDGET(self), pixels_of(self, spare ? plan.chip : plan.others),
                          &self->snapshot, bet);
    rt_stake_paint_own(cr, GTK_WIDGET(self), box, &self->snapshot, bet);
}

/* A result takes the place of the chips, or lies beside them if the spot has some again. */
static void draw_result(RtCasinoFelt *self, cairo_t *cr, RtBet bet)
{
    const RtBetResult result = own_results(self)->results[bet];
    if (result.outcome == RT_BET_STANDS || result.outcome == RT_BET_TAKES_NUMBER)
        return;
    const RtSpotPlan plan = rt_plan_spot(bet);
    const gboolean alone = self->states.of[bet] == RT_SPOT_HIDDEN && rt_bet_own_number(bet);
    g_autofree char *dollars = rt_words_dollars(result.dollars, TRUE);
    rt_stake_paint_tag(cr, GTK_WIDGET(self),
                       pixels_of(self, alone ? plan.whole
                                       : self->snapshot.turn.account.bets.stakes[bet]
                                           ? rt_plan_beside_chip(bet)
                                           : plan.chip),
                       dollars,
                       result.outcome == RT_BET_WINS    ? RT_COLOR_GOLD
                       : result.outcome == RT_BET_LOSES ? RT_COLOR_FRAME
                                                        : RT_COLOR_DIE);
}

/* Whether the bets are being placed by a person who has never had one here. */
static gboolean is_beginner(const RtCasinoSnapshot *snapshot)
{
    const RtTurn *turn = &snapshot->turn;
    return !rt_bets_total(&snapshot->last) && !rt_bets_total(&turn->account.bets) &&
           turn->account.bets.point == RT_NO_POINT &&
           (turn->blocker == RT_BLOCKER_NO_BET ||
            (turn->blocker == RT_BLOCKER_NONE && !snapshot->match.seats[snapshot->seat].out_after));
}

static void draw_notices(RtCasinoFelt *self, cairo_t *cr)
{
    const RtCasinoSnapshot *snapshot = &self->snapshot;
    if (snapshot->turn.blocker == RT_BLOCKER_MATCH_OVER) {
        g_autofree char *news = snapshot->match.count ? rt_match_words_progress(&snapshot->match)
                                                      : rt_words_turn(&snapshot->turn.match);
        rt_stake_paint_tag(cr, GTK_WIDGET(self), pixels_of(self, rt_plan_outlook), news,
                           RT_COLOR_GOLD);
    } else if (is_beginner(snapshot)) {
        /* The tag lies where the pass line's chips and odds will be. */
        const RtSpotPlan line = rt_plan_spot(rt_bet_of(RT_BET_PASS, 0));
        rt_stake_paint_tag(cr, GTK_WIDGET(self),
                           pixels_of(self, (GdkRectangle){line.chip.x + 1, line.chip.y + 1, 16, 7}),
                           _("◂ Start here"), RT_COLOR_GOLD);
    }
}

static gboolean rt_casino_felt_draw(GtkWidget *widget, cairo_t *cr)
{
    RtCasinoFelt *self = RT_CASINO_FELT(widget);
    const RtRecentRolls *recent = &self->snapshot.recent;
    const int point = self->snapshot.turn.account.bets.point;
    rt_table_paint_cloth(cr, widget, gtk_widget_get_allocated_height(widget) / 2.0);
    GTK_WIDGET_CLASS(rt_casino_felt_parent_class)->draw(widget, cr);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        if (self->states.of[bet] != RT_SPOT_HIDDEN)
            draw_stakes(self, cr, bet);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        draw_result(self, cr, bet);
    rt_table_paint_marker(cr, widget, square_in(self, rt_plan_marker(point), 0.8),
                          point != RT_NO_POINT);
    draw_notices(self, cr);
    rt_table_paint_dice(cr, square_in(self, rt_plan_dice, 0.76),
                        recent->count ? recent->rolls[recent->count - 1].dice : (RtDice){0, 0},
                        &self->dice, gtk_widget_get_allocated_width(widget) / 3.0);
    return GDK_EVENT_PROPAGATE;
}

/* Only the current spot can take the focus, so that Tab skips the whole table in one step. */
static void set_current(RtCasinoFelt *self, RtBet bet, gboolean with_focus)
{
    GtkWidget *old = rt_casino_felt_get_default_focus(self);
    self->current = self->pointed = bet;
    gtk_widget_set_can_focus(rt_casino_felt_get_default_focus(self), TRUE);
    if (with_focus)
        gtk_widget_grab_focus(rt_casino_felt_get_default_focus(self));
    gtk_widget_set_can_focus(old, old == rt_casino_felt_get_default_focus(self));
}

void rt_casino_felt_show(RtCasinoFelt *self, const RtCasinoSnapshot *snapshot)
{
    self->snapshot = *snapshot;
    self->states = rt_plan_states(snapshot);
    if (self->states.of[self->current] == RT_SPOT_HIDDEN)
        set_current(self, rt_plan_shown_for(&self->states, self->current),
                    gtk_widget_is_focus(rt_casino_felt_get_default_focus(self)));
    self->pointed = rt_plan_shown_for(&self->states, self->pointed);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        if (self->spots[bet])
            rt_bet_spot_show(self->spots[bet], snapshot, self->states.of[bet]);
    gtk_widget_set_visible(GTK_WIDGET(self->outlook),
                           snapshot->turn.blocker != RT_BLOCKER_MATCH_OVER);
    rt_outlook_strip_show(self->outlook, &snapshot->turn.account.bets);
    rt_recent_strip_show(self->recent, &snapshot->recent);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void emit_landed(GtkWidget *self)
{
    g_signal_emit(self, signals[LANDED], 0);
}

void rt_casino_felt_throw(RtCasinoFelt *self, RtClock clock)
{
    rt_animation_start(&self->dice, self, clock, RT_THROW_US, emit_landed);
}

void rt_casino_felt_land(RtCasinoFelt *self, RtClock clock)
{
    rt_animation_stop(&self->dice, self);
    if (rt_theme_animates())
        rt_animation_start(&self->travel, self, clock, TRAVEL_US, NULL);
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

void rt_casino_felt_go_to(RtCasinoFelt *self, RtBet wanted)
{
    const RtBet bet = rt_plan_shown_for(&self->states, wanted);
    set_current(self, bet, TRUE);
    point_at(self, bet);
}

void rt_casino_felt_move(RtCasinoFelt *self, RtMove move)
{
    rt_casino_felt_go_to(self, rt_plan_move(&self->states, self->current, move, &self->anchor));
}

static void clicked(RtBetSpot *spot, RtCasinoFelt *self)
{
    rt_casino_felt_go_to(self, rt_bet_spot_get_bet(spot));
    GdkModifierType modifiers = 0;
    gtk_get_current_event_state(&modifiers);
    g_signal_emit(self, signals[modifiers & GDK_SHIFT_MASK ? CHOSEN_EXACTLY : CHOSEN], 0);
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
    static const char *const names[N_SIGNALS] = {"chosen", "chosen-exactly", "dismissed", "pointed",
                                                 "landed"};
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
    self->recent = g_object_new(RT_TYPE_RECENT_STRIP, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->recent));
    self->current = self->pointed = rt_bet_of(RT_BET_PASS, 0);
    self->anchor = (RtCell){-1, -1};
    gtk_widget_set_can_focus(rt_casino_felt_get_default_focus(self), TRUE);
}
