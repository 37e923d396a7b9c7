/* Runs a race: the countdown, both runs, and deciding the winner. */
#include "model/sketch/race.h"

#include "model/io/signals.h"
#include "model/sketch/simulated-player.h"
#include "model/store/preferences.h"

#define PENALTY G_TIME_SPAN_SECOND
#define TENTH (G_TIME_SPAN_SECOND / 10)
#define LONGEST_STOP (RT_LONGEST_STOP_MS * G_TIME_SPAN_MILLISECOND)

enum {
    COUNTDOWN_SECONDS = 3
};

static RtSignal changed_signal;
static RtSignal ticked_signal;

typedef struct {
    RtMove move;
    gboolean has_goal;
    RtCell goal;
} FirstMove;

struct _RtRace {
    GObject parent;
    RtSketchGame *game;
    RtStore *store;
    RtClock clock;
    RtClock calendar;
    RtAlarm *alarm; /* for the next count, or for when the unfinished racer has lost */

    RtAlarm *ticker;
    gint64 last_move;

    RtRaceState state;
    gboolean called_off;
    gboolean from_splash;
    RtOpenMap *map;
    RtSpeed speed;
    RtRacer racers[RT_N_SIDES];
    guint seats[RT_N_SIDES]; /* the racers' places on the roster, as it was last seen */
    guint seat_count;
    RtSimulatedPlayer *computer; /* NULL unless one has set off */
    guint32 seed;
    FirstMove first_moves[RT_N_SIDES];
    int count;
    gint64 start;
    RtSide winner;
};

G_DEFINE_FINAL_TYPE(RtRace, rt_race, G_TYPE_OBJECT)

static void enter(RtRace *self, RtRaceState state)
{
    self->state = state;
    rt_signal_emit(self, &changed_signal);
}

gboolean rt_race_is_undecided(RtRace *self)
{
    return self->state == RT_RACE_COUNTING || self->state == RT_RACE_RUNNING;
}

gboolean rt_race_is_between_races(RtRace *self)
{
    return self->state == RT_RACE_READY || self->state == RT_RACE_DECIDED;
}

static gboolean is_computer(const RtRace *self, RtSide side)
{
    return self->racers[side].computer != RT_N_LEVELS;
}

gboolean rt_race_is_being_run(RtRace *self)
{
    gboolean tracing = FALSE;
    for (RtSide side = 0; self->state == RT_RACE_DECIDED && side < RT_N_SIDES; side++)
        tracing |=
            !is_computer(self, side) && !self->racers[side].finished &&
            self->clock() - rt_driver_get_last_move_time(self->racers[side].driver) < LONGEST_STOP;
    return tracing || rt_race_is_undecided(self);
}

static gboolean has_started(const RtRace *self)
{
    return self->state == RT_RACE_RUNNING || self->state == RT_RACE_DECIDED;
}

/* Enters `state` with a fresh run on each board, or with empty boards for RT_RACE_OFF. */
static void reset_boards(RtRace *self, RtRaceState state)
{
    rt_alarm_cancel(self->alarm);
    rt_alarm_cancel(self->ticker);
    g_clear_object(&self->computer);
    self->winner = RT_N_SIDES;
    self->called_off = rt_race_is_undecided(self);
    self->state = state;
    self->speed = rt_sketch_game_get_speed(self->game);
    RtOpenMap *map = state == RT_RACE_OFF ? NULL : rt_sketch_game_get_map(self->game);
    g_set_object(&self->map, map);
    if (self->map)
        rt_open_map_review_records(self->map);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        RtRacer *racer = &self->racers[side];
        g_clear_pointer(&racer->result, rt_result_free);
        racer->finished = FALSE;
        self->first_moves[side].move = RT_MOVE_NONE;
        if (self->map)
            rt_driver_start(racer->driver, rt_open_map_get_pattern(self->map), self->speed);
        else
            rt_driver_clear(racer->driver);
    }
    enter(self, state);
}

static RtSide opposite(RtSide side)
{
    return side == RT_SIDE_LEFT ? RT_SIDE_RIGHT : RT_SIDE_LEFT;
}

gint64 rt_race_get_penalty(RtRace *self, RtSide side)
{
    const RtRun *run = rt_driver_get_run(self->racers[side].driver);
    return run ? run->missed * PENALTY : 0;
}

gint64 rt_race_get_time(RtRace *self, RtSide side)
{
    const RtRacer *racer = &self->racers[side];
    if (!has_started(self))
        return 0;
    const gboolean finished = rt_run_finished(rt_driver_get_run(racer->driver));
    return (finished ? rt_driver_get_last_move_time(racer->driver) : self->clock()) - self->start +
           rt_race_get_penalty(self, side);
}

/* Penalties count, so the first to finish wins only once the other cannot equal their time. */
static void decide_winner(RtRace *self)
{
    const RtSide leader = self->racers[RT_SIDE_LEFT].finished ? RT_SIDE_LEFT : RT_SIDE_RIGHT;
    const RtSide other = opposite(leader);
    if (self->state != RT_RACE_RUNNING || !self->racers[leader].finished)
        return;
    const int leader_time = rt_time_tenths(rt_race_get_time(self, leader));
    const int other_time = rt_time_tenths(rt_race_get_time(self, other));
    if (!self->racers[other].finished && other_time <= leader_time) {
        rt_alarm_set(self->alarm, self->start + leader_time * TENTH + TENTH / 2 -
                                      rt_race_get_penalty(self, other));
        return;
    }
    rt_alarm_cancel(self->alarm);
    self->winner = leader_time == other_time  ? RT_N_SIDES
                   : leader_time < other_time ? leader
                                              : other;
    if (self->winner != RT_N_SIDES)
        self->racers[self->winner].wins++;
    enter(self, RT_RACE_DECIDED);
}

static void set_ticker(RtRace *self)
{
    const gint64 now = self->clock();
    if (now - self->last_move < LONGEST_STOP)
        rt_alarm_set(self->ticker, now + TENTH - (now - self->start) % TENTH);
}

static void tick(gpointer self)
{
    set_ticker(self);
    rt_signal_emit(self, &ticked_signal);
}

static void stepped(RtRace *self, RtStep step)
{
    self->last_move = self->clock();
    set_ticker(self);
    if (step == RT_STEP_MISSED)
        decide_winner(self);
}

static void finished(RtRace *self, RtDriver *driver)
{
    RtRacer *racer =
        &self->racers[driver == self->racers[RT_SIDE_LEFT].driver ? RT_SIDE_LEFT : RT_SIDE_RIGHT];
    racer->finished = TRUE;
    const gint64 now = self->calendar();
    if (racer->computer == RT_N_LEVELS)
        racer->result = rt_result_enter(self->store, self->map, driver, self->speed, racer->name,
                                        (RtRunDates){now - (self->clock() - self->start), now});
    decide_winner(self);
    enter(self, self->state);
}

static void await_next_count(RtRace *self)
{
    rt_alarm_set(self->alarm, self->start - (self->count - 1) * G_TIME_SPAN_SECOND);
}

static void alarm_fired(gpointer data)
{
    RtRace *self = data;
    if (self->state != RT_RACE_COUNTING) {
        decide_winner(self);
    } else if (--self->count > 0) {
        await_next_count(self);
        enter(self, RT_RACE_COUNTING);
    } else {
        self->start = self->last_move = self->clock();
        set_ticker(self);
        if (is_computer(self, RT_SIDE_LEFT))
            self->computer = rt_simulated_player_new(
                self->racers[RT_SIDE_LEFT].driver, self->clock,
                rt_skill_of_rival(self->racers[RT_SIDE_LEFT].computer, self->speed),
                rt_open_map_get_route(self->map), self->seed++);
        enter(self, RT_RACE_RUNNING);
        for (RtSide side = 0; side < RT_N_SIDES; side++) {
            const FirstMove *first = &self->first_moves[side];
            if (first->move != RT_MOVE_NONE)
                rt_race_steer(self, side, first->move, first->has_goal ? &first->goal : NULL);
        }
    }
}

void rt_race_start(RtRace *self)
{
    RT_HOLD_SIGNALS;
    if (!rt_race_is_between_races(self))
        return;
    self->count = COUNTDOWN_SECONDS;
    self->start = self->clock() + COUNTDOWN_SECONDS * G_TIME_SPAN_SECOND;
    reset_boards(self, RT_RACE_COUNTING);
    await_next_count(self);
}

void rt_race_next_map(RtRace *self)
{
    RT_HOLD_SIGNALS;
    if (!rt_race_is_between_races(self))
        return;
    rt_sketch_game_apply(self->game, RT_COMMAND_NEXT_MAP);
    rt_race_start(self);
}

void rt_race_end(RtRace *self)
{
    RT_HOLD_SIGNALS;
    if (rt_race_is_undecided(self))
        reset_boards(self, RT_RACE_READY);
    else
        rt_race_close(self);
}

RtSide rt_race_get_steered_side(RtRace *self, RtSide side)
{
    return is_computer(self, side) ? opposite(side) : side;
}

void rt_race_steer(RtRace *self, RtSide side, RtMove move, const RtCell *goal)
{
    side = rt_race_get_steered_side(self, side);
    if (self->state == RT_RACE_COUNTING) {
        self->first_moves[side] = (FirstMove){move, goal != NULL, goal ? *goal : (RtCell){0}};
        rt_driver_show_first_move(self->racers[side].driver, move);
    } else if (has_started(self)) {
        rt_driver_steer_to(self->racers[side].driver, move, goal);
    }
}

void rt_race_stop(RtRace *self, RtSide side)
{
    side = rt_race_get_steered_side(self, side);
    self->first_moves[side].move = RT_MOVE_NONE;
    if (self->state == RT_RACE_COUNTING)
        rt_driver_show_first_move(self->racers[side].driver, RT_MOVE_NONE);
    rt_driver_stop(self->racers[side].driver);
}

static RtSyncedFile *preferences_of(const RtRace *self)
{
    return rt_store_preferences_file(self->store);
}

static void note_seats(RtRace *self)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    self->seat_count = roster->count;
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        const RtPlayer *player = rt_roster_find(roster, self->racers[side].name);
        self->seats[side] = player ? (guint)(player - roster->players) : 0;
    }
}

/* `left` is ignored unless `computer` is RT_N_LEVELS. */
static void set_racers(RtRace *self, RtLevel computer, const char *left, const char *right)
{
    RtRacer updated[RT_N_SIDES] = {self->racers[RT_SIDE_LEFT], self->racers[RT_SIDE_RIGHT]};
    left = computer == RT_N_LEVELS ? left : "";
    const gboolean same = computer == updated[RT_SIDE_LEFT].computer &&
                          g_str_equal(left, updated[RT_SIDE_LEFT].name) &&
                          g_str_equal(right, updated[RT_SIDE_RIGHT].name);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        g_strlcpy(updated[side].name, side == RT_SIDE_LEFT ? left : right, RT_NAME_SIZE);
        updated[side].wins = same ? updated[side].wins : 0;
    }
    updated[RT_SIDE_LEFT].computer = computer;
    memcpy(self->racers, updated, sizeof updated);
    note_seats(self);
    reset_boards(self, RT_RACE_READY);
}

/* Returns a player on the roster other than `name`, or NULL. */
static const char *find_another(const RtRace *self, const char *name)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    return roster->count < RT_N_SIDES
               ? NULL
               : roster->players[g_str_equal(roster->players[0].name, name)].name;
}

void rt_race_choose(RtRace *self, RtSide side, const char *name)
{
    RT_HOLD_SIGNALS;
    const char *own = self->racers[side].name;
    const char *other = self->racers[opposite(side)].name;
    if (!rt_race_is_between_races(self) || g_str_equal(name, own))
        return;
    if (g_str_equal(name, other))
        other = is_computer(self, side) ? find_another(self, name) : own;
    if (!other) {
        enter(self, self->state);
        return;
    }
    if (side == RT_SIDE_LEFT)
        set_racers(self, RT_N_LEVELS, name, other);
    else
        set_racers(self, self->racers[RT_SIDE_LEFT].computer, other, name);
    rt_preferences_set(preferences_of(self), "rival", self->racers[RT_SIDE_LEFT].name);
}

void rt_race_choose_computer(RtRace *self, RtLevel level)
{
    RT_HOLD_SIGNALS;
    if (!rt_race_is_between_races(self) || level == self->racers[RT_SIDE_LEFT].computer)
        return;
    set_racers(self, level, NULL, self->racers[RT_SIDE_RIGHT].name);
    rt_preferences_set(preferences_of(self), "rival", "");
    rt_preferences_set(preferences_of(self), "computer", rt_level_id(level));
}

void rt_race_open(RtRace *self)
{
    RT_HOLD_SIGNALS;
    if (self->state != RT_RACE_OFF)
        return;
    self->from_splash = rt_sketch_game_get_state(self->game) == RT_SKETCH_SPLASH;
    self->state = RT_RACE_OPENING;
    rt_sketch_game_apply(self->game,
                         self->from_splash ? RT_COMMAND_TRACE : RT_COMMAND_SETTLE_HANDLE);
    self->state = RT_RACE_OFF;
    if (rt_sketch_game_get_state(self->game) == RT_SKETCH_SPLASH)
        return;
    rt_sketch_game_apply(self->game, RT_COMMAND_STOP);

    const char *player = rt_current_player_get_name(rt_sketch_game_get_current_player(self->game));
    g_autofree char *rival = rt_preferences_get(preferences_of(self), "rival", NULL);
    g_autofree char *computer = rt_preferences_get(preferences_of(self), "computer", NULL);
    const RtLevel level = rt_level_from_id(computer);
    if (rt_roster_find(rt_accounts_roster(self->store), rival) && !g_str_equal(rival, player))
        set_racers(self, RT_N_LEVELS, rival, player);
    else
        set_racers(self, level == RT_N_LEVELS ? RT_LEVEL_EASY : level, NULL, player);
}

void rt_race_close(RtRace *self)
{
    RT_HOLD_SIGNALS;
    if (self->state == RT_RACE_OFF)
        return;
    reset_boards(self, RT_RACE_OFF);
    if (self->from_splash)
        rt_sketch_game_apply(self->game, RT_COMMAND_END);
}

static void game_entered(RtRace *self)
{
    if (self->state != RT_RACE_OFF && self->state != RT_RACE_OPENING)
        reset_boards(self, rt_sketch_game_get_state(self->game) == RT_SKETCH_RUN ? RT_RACE_READY
                                                                                 : RT_RACE_OFF);
}

static void player_renamed(RtRace *self, const char *name, const char *new_name)
{
    for (RtSide side = 0; side < RT_N_SIDES; side++)
        if (g_str_equal(self->racers[side].name, name))
            g_strlcpy(self->racers[side].name, new_name, RT_NAME_SIZE);
}

/* The guest races only while there is no roster. */
static gboolean has_left(const RtRace *self, RtSide side)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    const char *name = self->racers[side].name;
    return !is_computer(self, side) &&
           (roster->count ? !rt_roster_find(roster, name) : !g_str_equal(name, RT_GUEST));
}

/* A newcomer who takes the seat of a sample player also takes their place in the race. */
static void seat_newcomer(RtRace *self, RtSide side)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    if (!has_left(self, side) || !rt_race_is_between_races(self) || !roster->count ||
        roster->count != self->seat_count)
        return;
    const char *name = roster->players[self->seats[side]].name;
    if (!g_str_equal(name, self->racers[opposite(side)].name))
        rt_race_choose(self, side, name);
}

static void roster_changed(RtRace *self)
{
    seat_newcomer(self, RT_SIDE_LEFT);
    seat_newcomer(self, RT_SIDE_RIGHT);
    note_seats(self);
    if (has_left(self, RT_SIDE_LEFT) || has_left(self, RT_SIDE_RIGHT))
        rt_race_close(self);
    else if (self->state != RT_RACE_OFF)
        enter(self, self->state);
}

RtRaceState rt_race_get_state(RtRace *self)
{
    return self->state;
}

gboolean rt_race_was_called_off(RtRace *self)
{
    return self->called_off;
}

const RtRacer *rt_race_get_racer(RtRace *self, RtSide side)
{
    return &self->racers[side];
}

int rt_race_get_count(RtRace *self)
{
    return self->count;
}

RtSide rt_race_get_winner(RtRace *self)
{
    return self->winner;
}

RtSketchGame *rt_race_get_game(RtRace *self)
{
    return self->game;
}

RtRace *rt_race_new(RtSketchGame *game, RtClock clock, RtClock calendar, guint32 seed)
{
    RtRace *self = g_object_new(RT_TYPE_RACE, NULL);
    self->game = g_object_ref(game);
    self->store = rt_sketch_game_get_store(game);
    self->clock = clock;
    self->calendar = calendar;
    self->seed = seed;
    self->alarm = rt_alarm_new(clock, alarm_fired, self);
    self->ticker = rt_alarm_new(clock, tick, self);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        RtDriver *driver = self->racers[side].driver = rt_driver_new(clock);
        self->racers[side].computer = RT_N_LEVELS;
        rt_signal_follow(driver, "stepped", G_CALLBACK(stepped), self);
        rt_signal_follow(driver, "finished", G_CALLBACK(finished), self);
    }
    RtCurrentPlayer *current = rt_sketch_game_get_current_player(game);
    rt_signal_follow(game, "entered", G_CALLBACK(game_entered), self);
    rt_signal_follow(current, "renamed", G_CALLBACK(player_renamed), self);
    rt_signal_follow(current, "changed", G_CALLBACK(roster_changed), self);
    return self;
}

static void rt_race_finalize(GObject *object)
{
    RtRace *self = RT_RACE(object);
    g_clear_object(&self->computer);
    rt_alarm_free(self->alarm);
    rt_alarm_free(self->ticker);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        g_clear_pointer(&self->racers[side].result, rt_result_free);
        g_object_unref(self->racers[side].driver);
    }
    g_clear_object(&self->map);
    g_object_unref(self->game);
    G_OBJECT_CLASS(rt_race_parent_class)->finalize(object);
}

static void rt_race_class_init(RtRaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_race_finalize;
    changed_signal = rt_signal_new(klass, "changed", 0);
    ticked_signal = rt_signal_new(klass, "ticked", 0);
}

static void rt_race_init(G_GNUC_UNUSED RtRace *self)
{
}
