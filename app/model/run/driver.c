/* Drives one run: takes its steps, keeps its time, and emits the signals listed in driver.h. */
#include "model/run/driver.h"

#include "model/io/signals.h"
#include "model/run/ghost.h"
#include "model/run/grace.h"
#include "model/run/stepper.h"

#define TICK (G_TIME_SPAN_SECOND / 10)
#define LONGEST_STOP (RT_LONGEST_STOP_MS * G_TIME_SPAN_MILLISECOND)

enum {
    ENTERED,
    STEPPED,
    MARKED,
    TICKED,
    FINISHED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtDriver {
    GObject parent;
    RtClock clock;
    RtStepper *stepper;
    RtAlarm *ticker;

    RtDriverState state;
    RtRun *run;
    RtSpeed speed;
    RtMove heading;
    RtMove first_move; /* only shown, until the run starts */
    RtPlayback *playback;
    RtGhost *ghost;
    GString *hint;   /* the hint's remaining moves */
    char *other_way; /* in a comparison, the moves made instead from move `fork` on; or NULL */
    gsize fork;
    gboolean practice;
    gboolean has_goal; /* whether the cursor is to stop on `goal` */
    RtCell goal;
    gboolean has_grace;

    GArray *stops;
    gboolean started;
    gint64 last_move_at; /* when the last move was due, by `clock` */
    gint64 time;         /* the run's time at the last move */
    gint64 traced_at;    /* the run's time at the last move that traced a cell */
};

G_DEFINE_FINAL_TYPE(RtDriver, rt_driver, G_TYPE_OBJECT)

static gboolean is_moving(const RtDriver *self)
{
    return self->heading != RT_MOVE_NONE && self->speed != RT_SPEED_STEP;
}

/* Returns the furthest that the run's time can advance before the next step, however late it is. */
static gint64 time_limit(const RtDriver *self)
{
    return self->time + rt_speed_period(self->speed) + (is_moving(self) ? 0 : LONGEST_STOP);
}

static gint64 time_now(const RtDriver *self)
{
    return CLAMP(self->time + self->clock() - self->last_move_at, self->time, time_limit(self));
}

/* Brings the ghost up to date, and sets the ticker for whatever changes before the next step. */
static void update_ticker(RtDriver *self)
{
    rt_alarm_cancel(self->ticker);
    if (!self->started || self->state != RT_DRIVER_STEERED)
        return;
    const gint64 now = time_now(self);
    gint64 next = is_moving(self) ? G_MAXINT64 : MIN((now / TICK + 1) * TICK, time_limit(self));
    if (self->ghost) {
        rt_ghost_catch_up(self->ghost, now);
        next = MIN(next, rt_ghost_get_next_time(self->ghost));
    }
    if (is_moving(self) ? next < time_limit(self) : next > now)
        rt_alarm_set(self->ticker, self->last_move_at + next - self->time);
}

static void tick(gpointer self)
{
    update_ticker(self);
    rt_signal_emit(self, &signals[TICKED]);
}

static void halt(RtDriver *self)
{
    rt_stepper_stop(self->stepper);
    rt_alarm_cancel(self->ticker);
    if (self->playback)
        rt_playback_pause(self->playback);
    self->heading = RT_MOVE_NONE;
    g_clear_pointer(&self->ghost, rt_ghost_free);
    g_string_truncate(self->hint, 0);
}

void rt_driver_end(RtDriver *self)
{
    if (self->state != RT_DRIVER_STEERED && self->state != RT_DRIVER_REPLAYING)
        return;
    halt(self);
    self->state = RT_DRIVER_ENDED;
    rt_signal_emit(self, &signals[ENTERED]);
}

static void finish(RtDriver *self)
{
    rt_driver_end(self);
    rt_signal_emit(self, &signals[FINISHED]);
}

static RtStep make_move(RtDriver *self, RtMove move)
{
    RtRun *run = self->run;
    const gboolean visited = rt_grid_get(run->marks, rt_cell_step(run->cursor, move)) != 0;
    self->heading = rt_run_move(run, move) ? move : RT_MOVE_NONE;
    if (self->heading == RT_MOVE_NONE)
        return RT_STEP_BLOCKED;
    if (visited)
        return RT_STEP_RETRACED;
    return rt_pattern_has(run->pattern, run->cursor) ? RT_STEP_TRACED : RT_STEP_MISSED;
}

static void emit_step(RtDriver *self, RtStep step)
{
    rt_signal_emit(self, &signals[STEPPED], step);
    if (step == RT_STEP_TRACED && rt_run_finished(self->run))
        finish(self);
}

static void add_step_time(RtDriver *self, RtStepTiming timing)
{
    const RtStop stop = {(guint)self->run->moves->len - 1,
                         (guint)(MIN(timing.delay, LONGEST_STOP) / G_TIME_SPAN_MILLISECOND)};
    if (self->started) {
        self->time += rt_speed_period(self->speed) + stop.milliseconds * G_TIME_SPAN_MILLISECOND;
        if (timing.after_stop && stop.move > 0)
            g_array_append_val(self->stops, stop);
    }
    self->started = TRUE;
    self->last_move_at = timing.at;
}

static gboolean take_step(RtMove move, gpointer data)
{
    RtDriver *self = data;
    const RtStep step = make_move(self, move);
    if (step != RT_STEP_BLOCKED) {
        add_step_time(self, rt_stepper_get_timing(self->stepper));
        g_string_erase(self->hint, 0, *self->hint->str == rt_move_letter(move) ? 1 : -1);
    }
    if (step == RT_STEP_TRACED)
        self->traced_at = self->time;
    if (self->has_goal && rt_cell_equal(self->run->cursor, self->goal)) {
        rt_stepper_stop(self->stepper);
        self->heading = RT_MOVE_NONE;
    }
    update_ticker(self);
    emit_step(self, step);
    return step != RT_STEP_BLOCKED;
}

/* A turn towards a goal in line with the cell ahead is meant for that cell, whenever it came. */
static gboolean turn_waits(RtMove ahead, RtMove turn, gboolean in_grace, gpointer data)
{
    const RtDriver *self = data;
    if (self->has_goal)
        return rt_grace_turn_to(self->run, ahead, self->goal) == turn;
    return in_grace && self->has_grace && rt_grace_holds_turn(self->run, ahead, turn);
}

static void rewind_to(RtDriver *self, gsize moves, RtDriverState state)
{
    rt_run_rewind(self->run, moves);
    self->heading = RT_MOVE_NONE;
    self->state = state;
    rt_signal_emit(self, &signals[ENTERED]);
}

static void seek(gpointer data, gsize moves)
{
    RtDriver *self = data;
    const RtTimeline *timeline = rt_playback_get_timeline(self->playback);
    const RtMoment *last = moves ? rt_timeline_at(timeline, moves - 1) : NULL;
    if (moves && !last) {
        finish(self);
        return;
    }
    if (self->time != RT_NO_TIME)
        self->time = last ? last->time : 0;
    if (self->other_way) {
        g_string_truncate(self->hint, 0);
        for (gsize i = moves; moves == self->fork && rt_timeline_at(timeline, i); i++)
            g_string_append_c(self->hint, rt_move_letter(rt_timeline_at(timeline, i)->move));
    }
    /* The run catches up with a jump ahead, so that at most one step is left to show. */
    while (self->run->moves->len + 1 < moves)
        rt_run_move(self->run, rt_timeline_at(timeline, self->run->moves->len)->move);
    if (last && moves > self->run->moves->len)
        emit_step(self, make_move(self, last->move));
    else
        rewind_to(self, moves, RT_DRIVER_REPLAYING);
}

static void enter(RtDriver *self, RtDriverState state, const RtPattern *pattern,
                  const RtTrack *replayed)
{
    g_autoptr(RtRun) old = self->run;
    RtTimeline *timeline = replayed ? rt_timeline_new(replayed, pattern, self->speed) : NULL;
    halt(self);
    g_clear_pointer(&self->other_way, g_free);
    g_clear_pointer(&self->playback, rt_playback_free);
    self->playback = timeline ? rt_playback_new(timeline, self->clock, seek, self) : NULL;
    self->run = pattern ? rt_run_new(pattern) : NULL;
    self->practice = self->started = FALSE;
    self->first_move = RT_MOVE_NONE;
    self->time = self->traced_at = replayed && !replayed->stops ? RT_NO_TIME : 0;
    g_array_set_size(self->stops, 0);
    self->state = state;
    rt_signal_emit(self, &signals[ENTERED]);
}

void rt_driver_start(RtDriver *self, const RtPattern *pattern, RtSpeed speed)
{
    self->speed = speed;
    rt_stepper_set_period(self->stepper, rt_speed_period(speed));
    enter(self, RT_DRIVER_STEERED, pattern, NULL);
}

void rt_driver_replay(RtDriver *self, const RtPattern *pattern, RtSpeed speed, const RtTrack *track)
{
    self->speed = speed;
    enter(self, RT_DRIVER_REPLAYING, pattern, track);
}

void rt_driver_compare(RtDriver *self, const RtPattern *pattern, RtSpeed speed, const char *route,
                       gsize fork, const char *other_way)
{
    RT_HOLD_SIGNALS;
    rt_driver_replay(self, pattern, speed, &(RtTrack){(char *)route, NULL});
    self->other_way = g_strdup(other_way);
    self->fork = fork;
    rt_playback_pause_at(self->playback, fork);
}

void rt_driver_show_ended(RtDriver *self, const RtPattern *pattern, const char *route, gint64 time)
{
    RT_HOLD_SIGNALS;
    enter(self, RT_DRIVER_ENDED, pattern, NULL);
    for (; *route; route++)
        rt_run_move(self->run, rt_move_from_letter(*route));
    self->time = time;
}

void rt_driver_show_first_move(RtDriver *self, RtMove move)
{
    self->first_move = move;
    rt_signal_emit(self, &signals[MARKED]);
}

void rt_driver_clear(RtDriver *self)
{
    enter(self, RT_DRIVER_EMPTY, NULL, NULL);
}

void rt_driver_steer_to(RtDriver *self, RtMove move, const RtCell *goal)
{
    g_return_if_fail(move < RT_MOVE_NONE);
    self->has_goal = goal != NULL;
    self->goal = goal ? *goal : (RtCell){0};
    if (self->state != RT_DRIVER_STEERED)
        return;
    RT_HOLD_SIGNALS;
    self->first_move = RT_MOVE_NONE;
    const RtMove waiting = rt_stepper_get_turn(self->stepper);
    rt_stepper_steer(self->stepper, move);
    if (rt_stepper_get_turn(self->stepper) != waiting)
        rt_signal_emit(self, &signals[MARKED]);
}

void rt_driver_set_grace(RtDriver *self, gboolean has_grace)
{
    self->has_grace = has_grace;
}

void rt_driver_steer(RtDriver *self, RtMove move)
{
    rt_driver_steer_to(self, move, NULL);
}

void rt_driver_hold(RtDriver *self, RtMove move, gboolean held)
{
    g_return_if_fail(move < RT_MOVE_NONE);
    if (self->state == RT_DRIVER_STEERED)
        rt_stepper_hold(self->stepper, move, held);
}

void rt_driver_stop(RtDriver *self)
{
    if (self->state != RT_DRIVER_STEERED)
        return;
    const gboolean turning = rt_stepper_get_turn(self->stepper) != RT_MOVE_NONE;
    rt_stepper_stop(self->stepper);
    if (self->heading != RT_MOVE_NONE || turning) {
        self->heading = RT_MOVE_NONE;
        update_ticker(self);
        rt_signal_emit(self, &signals[MARKED]);
    }
}

void rt_driver_take_back(RtDriver *self)
{
    RT_HOLD_SIGNALS;
    if (self->state != RT_DRIVER_STEERED || self->run->moves->len == 0)
        return;
    const gsize moves = self->run->moves->len - 1;
    rt_driver_stop(self);
    if (self->stops->len && g_array_index(self->stops, RtStop, self->stops->len - 1).move == moves)
        g_array_set_size(self->stops, self->stops->len - 1);
    g_string_truncate(self->hint, 0);
    self->practice = TRUE;
    rewind_to(self, moves, RT_DRIVER_STEERED);
}

void rt_driver_set_ghost(RtDriver *self, const RtTrack *track)
{
    if (self->state != RT_DRIVER_STEERED)
        return;
    g_clear_pointer(&self->ghost, rt_ghost_free);
    self->ghost = track ? rt_ghost_new(track, self->run->pattern, self->speed) : NULL;
    update_ticker(self);
    rt_signal_emit(self, &signals[MARKED]);
}

void rt_driver_offer_hint(RtDriver *self, const char *route, gsize moves)
{
    if (self->state != RT_DRIVER_STEERED || self->run->moves->len != moves)
        return;
    g_string_assign(self->hint, route);
    self->practice = TRUE;
    rt_signal_emit(self, &signals[MARKED]);
}

RtDriverState rt_driver_get_state(RtDriver *self)
{
    return self->state;
}

RtMarkers rt_driver_get_markers(RtDriver *self)
{
    return (RtMarkers){.heading = self->heading,
                       .turn = self->first_move != RT_MOVE_NONE
                                   ? self->first_move
                                   : rt_stepper_get_turn(self->stepper),
                       .has_ghost = self->ghost != NULL,
                       .ghost = self->ghost ? rt_ghost_get_cell(self->ghost) : (RtCell){0},
                       .hint = self->hint->len ? self->hint->str : NULL,
                       .other_way = self->hint->len ? self->other_way : NULL,
                       .moving = is_moving(self)};
}

const RtRun *rt_driver_get_run(RtDriver *self)
{
    return self->run;
}

gboolean rt_driver_is_practice(RtDriver *self)
{
    return self->practice;
}

gint64 rt_driver_get_time(RtDriver *self)
{
    const gboolean stopped = self->state == RT_DRIVER_STEERED && self->started && !is_moving(self);
    return stopped ? time_now(self) : self->time;
}

gint64 rt_driver_get_last_move_time(RtDriver *self)
{
    return self->last_move_at;
}

gint64 rt_driver_get_lead(RtDriver *self)
{
    g_return_val_if_fail(self->ghost, 0);
    return rt_ghost_get_lead(self->ghost, self->run->traced, self->traced_at,
                             rt_driver_get_time(self));
}

RtTrack rt_driver_copy_track(RtDriver *self)
{
    return rt_track_copy(&(RtTrack){self->run->moves->str, self->stops});
}

RtPlayback *rt_driver_get_playback(RtDriver *self)
{
    return self->playback;
}

RtDriver *rt_driver_new(RtClock clock)
{
    RtDriver *self = g_object_new(RT_TYPE_DRIVER, NULL);
    self->clock = clock;
    self->stepper = rt_stepper_new(clock, take_step, turn_waits, self);
    self->ticker = rt_alarm_new(clock, tick, self);
    return self;
}

static void rt_driver_finalize(GObject *object)
{
    RtDriver *self = RT_DRIVER(object);
    halt(self);
    rt_stepper_free(self->stepper);
    rt_alarm_free(self->ticker);
    g_clear_pointer(&self->playback, rt_playback_free);
    g_clear_pointer(&self->run, rt_run_unref);
    g_string_free(self->hint, TRUE);
    g_free(self->other_way);
    g_array_unref(self->stops);
    G_OBJECT_CLASS(rt_driver_parent_class)->finalize(object);
}

static void rt_driver_class_init(RtDriverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_driver_finalize;
    signals[ENTERED] = rt_signal_new(klass, "entered", 0);
    signals[STEPPED] = rt_signal_new(klass, "stepped", 1, G_TYPE_UINT);
    signals[MARKED] = rt_signal_new(klass, "marked", 0);
    signals[TICKED] = rt_signal_new(klass, "ticked", 0);
    signals[FINISHED] = rt_signal_new(klass, "finished", 0);
}

static void rt_driver_init(RtDriver *self)
{
    self->heading = self->first_move = RT_MOVE_NONE;
    self->has_grace = TRUE;
    self->hint = g_string_new(NULL);
    self->stops = g_array_new(FALSE, FALSE, sizeof(RtStop));
}
