/* Plays a run as a person would, for computer rivals and for the benchmark. */
#include "model/sketch/simulated-player.h"

#include "model/io/cancel.h"
#include "model/io/signals.h"
#include "model/par/par.h"
#include "model/run/grace.h"

#include <math.h>

#define MS G_TIME_SPAN_MILLISECOND
#define REACTION (250 * MS)

/* At Step speed, a turn that is later than this becomes one tap too many on the old key. */
#define OVERRUN (130 * MS)

enum {
    CAREFUL_CORNERS = 2 /* after a mistake, the player stops at this many corners */
};

/* What the player does when the alarm rings. */
typedef enum {
    SET_OFF,
    TURN,
    STOP,    /* on a corner */
    RECOVER, /* stop, having seen a mistake */
} Plan;

struct _RtSimulatedPlayer {
    GObject parent;
    RtDriver *driver;
    RtClock clock;
    RtSkill skill;
    GRand *randomness;
    RtAlarm *alarm;
    gint64 alarm_at;
    GCancellable *search;

    GString *route; /* the moves that are still to make */
    Plan plan;
    gsize corner; /* the index in `route` of the next move that needs a tap */
    gint64 delay; /* from the step onto that corner to the tap */
    int careful_corners;
    guint mistakes;
};

G_DEFINE_FINAL_TYPE(RtSimulatedPlayer, rt_simulated_player, G_TYPE_OBJECT)

RtSkill rt_skill_of_rival(RtLevel level, RtSpeed speed)
{
    const gint64 period = rt_speed_period(speed);
    /* A tap between the step and the start of the grace is never taken for the wrong corner. */
    const gint64 safe = MAX(period - rt_grace_of(period), 0);
    if (level == RT_LEVEL_EASY)
        return (RtSkill){period, 80 * MS, 0, 2000 * MS, 1, 1500 * MS, 700 * MS};
    if (level == RT_LEVEL_MEDIUM)
        return (RtSkill){period, 70 * MS, 0, 900 * MS, 0.25, 600 * MS, 350 * MS};
    /* A tenth of a second behind par loses to nothing but a run at par that sets off at once. */
    return (RtSkill){period, safe / 6, safe / 2, 100 * MS, 0, 300 * MS, 200 * MS};
}

/* This is the Box-Muller transform. */
static gint64 draw_error(RtSimulatedPlayer *self)
{
    const double radius = sqrt(-2 * log(1 - g_rand_double(self->randomness)));
    const double angle = 2 * G_PI * g_rand_double(self->randomness);
    return (gint64)(radius * cos(angle) * (double)self->skill.error);
}

static void set_alarm(RtSimulatedPlayer *self, gint64 at)
{
    self->alarm_at = at;
    rt_alarm_set(self->alarm, at);
}

static void plan_in(RtSimulatedPlayer *self, Plan plan, gint64 wait)
{
    self->plan = plan;
    set_alarm(self, self->clock() + wait);
}

static gboolean is_cautious(RtSimulatedPlayer *self)
{
    const gboolean careful = self->careful_corners > 0;
    self->careful_corners -= careful;
    return g_rand_double(self->randomness) < self->skill.caution || careful;
}

/* Finds the first corner after the move at `index`, and decides how to take it. A stop is aimed at
 * the middle of the time that the cursor spends on the corner. */
static void plan_corner_after(RtSimulatedPlayer *self, gsize index)
{
    const char *route = self->route->str;
    for (self->corner = index + 1; route[self->corner] == route[index];)
        self->corner++;
    self->plan = is_cautious(self) ? STOP : TURN;
    self->delay =
        (self->plan == STOP ? self->skill.period / 2 : self->skill.aim) + draw_error(self);
}

static void await_corner(RtSimulatedPlayer *self)
{
    set_alarm(self, self->corner == self->route->len
                        ? G_MAXINT64
                        : rt_driver_get_last_move_time(self->driver) +
                              (gint64)self->corner * self->skill.period + self->delay);
}

static void found_route(RtPar *found, gpointer data)
{
    RtSimulatedPlayer *self = data;
    g_string_assign(self->route, found->route);
    rt_par_free(found);
    plan_in(self, SET_OFF, 0);
}

static void set_off(RtSimulatedPlayer *self)
{
    const RtRun *run = rt_driver_get_run(self->driver);
    if (self->route->len == 0) {
        rt_cancel(&self->search);
        self->search = g_cancellable_new();
        rt_par_hint_async(run->pattern, run->marks, run->cursor, self->search, found_route, self);
        return;
    }
    RtMove move = rt_move_from_letter(*self->route->str);
    if (self->skill.period)
        plan_corner_after(self, 0);
    else if (run->moves->len && draw_error(self) > OVERRUN)
        move = rt_move_from_letter(run->moves->str[run->moves->len - 1]);
    rt_driver_steer(self->driver, move);
}

static void tap(gpointer data)
{
    RtSimulatedPlayer *self = data;
    self->alarm_at = G_MAXINT64;
    if (rt_driver_get_state(self->driver) != RT_DRIVER_STEERED)
        return;
    if (self->plan == SET_OFF) {
        set_off(self);
    } else if (self->plan == TURN) {
        rt_driver_steer(self->driver, rt_move_from_letter(self->route->str[self->corner]));
        plan_corner_after(self, self->corner);
        await_corner(self);
    } else {
        rt_driver_stop(self->driver);
        plan_in(self, SET_OFF, self->skill.thought);
    }
}

/* Takes the move off the route. A wrong move adds its way back to the route instead. */
static gboolean follow_move(RtSimulatedPlayer *self, char letter)
{
    const gboolean right = *self->route->str == letter;
    if (right)
        g_string_erase(self->route, 0, 1);
    else
        g_string_prepend_c(self->route,
                           rt_move_letter(rt_move_opposite(rt_move_from_letter(letter))));
    return right;
}

static void stepped(RtSimulatedPlayer *self, RtStep step)
{
    const GString *moves = rt_driver_get_run(self->driver)->moves;
    const char letter = moves->str[moves->len - 1];
    const gboolean right = step != RT_STEP_BLOCKED && follow_move(self, letter);
    if (self->plan == RECOVER)
        return;
    if (!right) {
        self->mistakes++;
        self->careful_corners = CAREFUL_CORNERS;
        plan_in(self, RECOVER, REACTION);
    } else if (self->route->len == 0) {
        plan_in(self, STOP, 0);
    } else if (self->skill.period == 0) {
        const gboolean thinks = *self->route->str != letter && is_cautious(self);
        plan_in(self, SET_OFF, self->skill.pace + (thinks ? self->skill.thought : 0));
    } else {
        self->corner--;
        await_corner(self);
    }
}

guint rt_simulated_player_get_mistakes(RtSimulatedPlayer *self)
{
    return self->mistakes;
}

gint64 rt_simulated_player_get_next_time(RtSimulatedPlayer *self)
{
    const RtMarkers markers = rt_driver_get_markers(self->driver);
    if (!markers.moving && markers.turn == RT_MOVE_NONE)
        return self->alarm_at;
    return MIN(self->alarm_at, rt_driver_get_last_move_time(self->driver) + self->skill.period);
}

RtSimulatedPlayer *rt_simulated_player_new(RtDriver *driver, RtClock clock, RtSkill skill,
                                           const char *route, guint32 seed)
{
    RtSimulatedPlayer *self = g_object_new(RT_TYPE_SIMULATED_PLAYER, NULL);
    self->driver = g_object_ref(driver);
    self->clock = clock;
    self->skill = skill;
    self->randomness = g_rand_new_with_seed(seed);
    self->route = g_string_new(route);
    self->alarm = rt_alarm_new(clock, tap, self);
    rt_signal_follow(driver, "stepped", G_CALLBACK(stepped), self);
    plan_in(self, SET_OFF, skill.start);
    return self;
}

static void rt_simulated_player_finalize(GObject *object)
{
    RtSimulatedPlayer *self = RT_SIMULATED_PLAYER(object);
    rt_cancel(&self->search);
    rt_alarm_free(self->alarm);
    g_string_free(self->route, TRUE);
    g_rand_free(self->randomness);
    g_object_unref(self->driver);
    G_OBJECT_CLASS(rt_simulated_player_parent_class)->finalize(object);
}

static void rt_simulated_player_class_init(RtSimulatedPlayerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_simulated_player_finalize;
}

static void rt_simulated_player_init(G_GNUC_UNUSED RtSimulatedPlayer *self)
{
}
