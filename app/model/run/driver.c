/* Drives one run. */
#include "model/run/driver.h"

#include "model/run/stepper.h"

enum {
    ENTERED,
    STEPPED,
    MARKED,
    FINISHED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

/* A route, and how far along it something has come. */
typedef struct {
    char *route;
    gsize done;
} Track;

struct _RtDriver {
    GObject parent;
    RtClock clock;
    RtStepper *stepper;
    RtAlarm *replay_alarm;

    RtDriverState state;
    RtRun *run;
    RtMove heading;
    Track replay;
    gint64 replay_period;
    Track ghost;
    RtCell ghost_cell;
    Track hint;
    gboolean hinted;
};

G_DEFINE_FINAL_TYPE(RtDriver, rt_driver, G_TYPE_OBJECT)

static void lay_track(Track *track, const char *route)
{
    g_autofree char *old = track->route;
    *track = (Track){g_strdup(route), 0};
}

/* The moves still to come, or NULL if there are none. */
static const char *ahead(const Track *track)
{
    return track->route && track->route[track->done] ? track->route + track->done : NULL;
}

static RtMove advance(Track *track)
{
    return ahead(track) ? rt_move_from_letter(track->route[track->done++]) : RT_MOVE_NONE;
}

static void move_ghost(RtDriver *self)
{
    while (ahead(&self->ghost) && self->ghost.done < self->run->moves->len)
        self->ghost_cell = rt_cell_step(self->ghost_cell, advance(&self->ghost));
}

static void halt(RtDriver *self)
{
    rt_stepper_stop(self->stepper);
    rt_alarm_cancel(self->replay_alarm);
    self->heading = RT_MOVE_NONE;
    lay_track(&self->ghost, NULL);
    lay_track(&self->hint, NULL);
}

void rt_driver_end(RtDriver *self)
{
    if (self->state != RT_DRIVER_STEERED && self->state != RT_DRIVER_REPLAYING)
        return;
    halt(self);
    self->state = RT_DRIVER_ENDED;
    g_signal_emit(self, signals[ENTERED], 0);
}

static void finish(RtDriver *self)
{
    rt_driver_end(self);
    g_signal_emit(self, signals[FINISHED], 0);
}

static RtStep make_move(RtRun *run, RtMove move)
{
    const gboolean visited = rt_grid_get(run->marks, rt_cell_step(run->cursor, move)) != 0;
    if (!rt_run_move(run, move))
        return RT_STEP_BLOCKED;
    if (visited)
        return RT_STEP_RETRACED;
    return rt_pattern_has(run->pattern, run->cursor) ? RT_STEP_TRACED : RT_STEP_MISSED;
}

static gboolean take_step(RtMove move, gpointer data)
{
    RtDriver *self = data;
    const RtStep step = make_move(self->run, move);
    const gboolean moved = step != RT_STEP_BLOCKED;
    self->heading = moved ? move : RT_MOVE_NONE;
    if (moved && advance(&self->hint) != move)
        lay_track(&self->hint, NULL);
    move_ghost(self);
    g_signal_emit(self, signals[STEPPED], 0, step);
    if (moved && self->run && rt_run_finished(self->run))
        finish(self);
    return moved;
}

static void replay_step(gpointer data)
{
    RtDriver *self = data;
    if (ahead(&self->replay)) {
        rt_alarm_set(self->replay_alarm, self->clock() + self->replay_period);
        take_step(advance(&self->replay), self);
    } else {
        finish(self);
    }
}

/* Listeners may borrow the old run until they have heard of the new one. */
static void enter(RtDriver *self, RtDriverState state, const RtPattern *pattern)
{
    g_autoptr(RtRun) old = self->run;
    halt(self);
    self->run = pattern ? rt_run_new(pattern) : NULL;
    self->hinted = FALSE;
    self->state = state;
    g_signal_emit(self, signals[ENTERED], 0);
}

void rt_driver_start(RtDriver *self, const RtPattern *pattern, RtSpeed speed)
{
    rt_stepper_set_period(self->stepper, rt_speed_period(speed));
    enter(self, RT_DRIVER_STEERED, pattern);
}

void rt_driver_replay(RtDriver *self, const RtPattern *pattern, RtSpeed speed, const char *route)
{
    lay_track(&self->replay, route);
    self->replay_period = rt_speed_period(speed == RT_SPEED_STEP ? RT_SPEED_RELAXED : speed);
    enter(self, RT_DRIVER_REPLAYING, pattern);
    rt_alarm_set(self->replay_alarm, self->clock() + 2 * self->replay_period);
}

void rt_driver_clear(RtDriver *self)
{
    enter(self, RT_DRIVER_EMPTY, NULL);
}

void rt_driver_steer(RtDriver *self, RtMove move)
{
    g_return_if_fail(move < RT_MOVE_NONE);
    if (self->state == RT_DRIVER_STEERED)
        rt_stepper_steer(self->stepper, move);
}

void rt_driver_stop(RtDriver *self)
{
    if (self->state != RT_DRIVER_STEERED)
        return;
    rt_stepper_stop(self->stepper);
    if (self->heading != RT_MOVE_NONE) {
        self->heading = RT_MOVE_NONE;
        g_signal_emit(self, signals[MARKED], 0);
    }
}

void rt_driver_set_ghost(RtDriver *self, const char *route)
{
    if (self->state != RT_DRIVER_STEERED)
        return;
    lay_track(&self->ghost, route);
    self->ghost_cell = self->run->pattern->start;
    move_ghost(self);
    g_signal_emit(self, signals[MARKED], 0);
}

void rt_driver_offer_hint(RtDriver *self, const char *route, gsize moves)
{
    if (self->state != RT_DRIVER_STEERED || self->run->moves->len != moves)
        return;
    lay_track(&self->hint, route);
    self->hinted = TRUE;
    g_signal_emit(self, signals[MARKED], 0);
}

RtDriverState rt_driver_get_state(RtDriver *self)
{
    return self->state;
}

RtMarkers rt_driver_get_markers(RtDriver *self)
{
    return (RtMarkers){self->heading, self->ghost.route != NULL, self->ghost_cell,
                       ahead(&self->hint)};
}

const RtRun *rt_driver_get_run(RtDriver *self)
{
    return self->run;
}

gboolean rt_driver_was_hinted(RtDriver *self)
{
    return self->hinted;
}

RtDriver *rt_driver_new(RtClock clock)
{
    RtDriver *self = g_object_new(RT_TYPE_DRIVER, NULL);
    self->clock = clock;
    self->stepper = rt_stepper_new(clock, take_step, self);
    self->replay_alarm = rt_alarm_new(clock, replay_step, self);
    return self;
}

static void rt_driver_finalize(GObject *object)
{
    RtDriver *self = RT_DRIVER(object);
    halt(self);
    rt_stepper_free(self->stepper);
    rt_alarm_free(self->replay_alarm);
    g_clear_pointer(&self->run, rt_run_free);
    g_free(self->replay.route);
    G_OBJECT_CLASS(rt_driver_parent_class)->finalize(object);
}

static void rt_driver_class_init(RtDriverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_driver_finalize;
    signals[ENTERED] = g_signal_new("entered", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[STEPPED] = g_signal_new("stepped", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[MARKED] = g_signal_new("marked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    signals[FINISHED] = g_signal_new("finished", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_driver_init(RtDriver *self)
{
    self->heading = RT_MOVE_NONE;
}
