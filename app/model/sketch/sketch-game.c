/* Speed-Sketch's state machine, and the commands that drive it. */
#include "model/sketch/sketch-game.h"

#include "model/io/cancel.h"
#include "model/io/signals.h"
#include "model/players/profiles.h"
#include "model/run/key-guard.h"
#include "model/sketch/card.h"
#include "model/sketch/day-watch.h"
#include "model/sketch/hint-search.h"
#include "model/sketch/speed-choice.h"
#include "model/store/preferences.h"

enum {
    ENTERED,
    CHANGED,
    OPENED,
    REFUSED,
    HANDLE_REFUSED,
    NEW_DAY,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtSketchGame {
    GObject parent;
    RtCurrentPlayer *current;
    RtStore *store;
    RtClock clock;
    RtClock calendar;
    RtDriver *driver;
    RtSketchState state;
    RtKeyGuard guard;
    RtMapPicker *picker;
    RtLibrary *library;
    RtStarTable *stars;
    RtDayWatch *day_watch;
    RtSpeedChoice speeds;
    RtGhostChoice ghost;
    char player[RT_NAME_SIZE]; /* the player for whom the ghost was chosen */
    RtOpenMap *map;

    /* These belong to one state. The card lasts from RT_SKETCH_ASKING through RT_SKETCH_CARD. */
    gint64 began; /* the date of the run's first move, or 0 before it */
    RtHintSearch hint_search;
    RtCard *card;
    gboolean next_map_due; /* Next Map is waiting for the index of maps */
    char *replayed_name;
    GCancellable *reviewing;
    RtReview *review;
    RtCard *reviewed_card; /* the card that a review goes back to */
};

G_DEFINE_FINAL_TYPE(RtSketchGame, rt_sketch_game, G_TYPE_OBJECT)

static void enter(RtSketchGame *self, RtSketchState state)
{
    self->state = state;
    rt_signal_emit(self, &signals[ENTERED]);
}

static void emit_changed(RtSketchGame *self)
{
    rt_signal_emit(self, &signals[CHANGED]);
}

static void leave_state(RtSketchGame *self)
{
    self->began = 0;
    rt_hint_search_cancel(&self->hint_search);
    rt_cancel(&self->reviewing);
    g_clear_pointer(&self->review, rt_review_free);
    g_clear_pointer(&self->card, rt_card_free);
    g_clear_pointer(&self->reviewed_card, rt_card_free);
    self->guard = (RtKeyGuard){0};
    self->next_map_due = FALSE;
}

/* A run that is left without a result counts as a try too. */
static void abandon_run(RtSketchGame *self)
{
    if (self->began)
        rt_profiles_count_try(self->store, rt_current_player_get_name(self->current),
                              rt_open_map_get_day(self->map), TRUE);
    self->began = 0;
}

/* The ghost depends on the par, the player and the ghost choice, so a change to any calls this. */
static void update_ghost(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_RUN) {
        g_auto(RtTrack) track = rt_ghost_choice_find(self->ghost, self->map, self->speeds.speed,
                                                     rt_current_player_get_name(self->current));
        rt_driver_set_ghost(self->driver, track.route ? &track : NULL);
    }
    emit_changed(self);
}

static void set_map(RtSketchGame *self, RtOpenMap *map)
{
    abandon_run(self);
    /* Reopening the same map keeps its par, or the running search for it. */
    if (self->map && rt_open_map_equal(self->map, map))
        return;
    if (self->map)
        g_signal_handlers_disconnect_by_data(self->map, self);
    g_set_object(&self->map, map);
    rt_signal_follow(map, "solved", G_CALLBACK(update_ghost), self);
    rt_open_map_solve(map);
    /* The card and Next Map will need to know what follows this map. */
    if (rt_open_map_get_entry(map)->kind == RT_MAP_BUNDLED ||
        rt_open_map_get_entry(map)->kind == RT_MAP_OWN)
        rt_map_index_start(rt_library_get_index(self->library));
}

static gboolean open_map(RtSketchGame *self, const RtMapEntry *entry)
{
    g_auto(RtReadReport) reading = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(RtOpenMap) map = rt_open_map_new(self->store, entry, &reading, &error);
    if (!map || !rt_run_check_playable(rt_open_map_get_pattern(map), &error)) {
        rt_signal_emit(self, &signals[REFUSED], entry, error);
        return FALSE;
    }
    set_map(self, map);
    rt_map_picker_recognize_day(self->picker, self->map);
    rt_signal_emit(self, &signals[OPENED], reading.notes);
    return TRUE;
}

static void begin_run(RtSketchGame *self)
{
    abandon_run(self);
    leave_state(self);
    rt_open_map_review_records(self->map);
    rt_driver_start(self->driver, rt_open_map_get_pattern(self->map), self->speeds.speed);
    enter(self, RT_SKETCH_RUN);
    update_ghost(self);
}

void rt_sketch_game_play(RtSketchGame *self, const RtMapEntry *entry)
{
    RT_HOLD_SIGNALS;
    if (!open_map(self, entry))
        return;
    const RtChallenge *challenge = rt_map_entry_get_challenge(rt_open_map_get_entry(self->map));
    rt_speed_choice_override(&self->speeds, challenge ? challenge->speed : RT_N_SPEEDS);
    begin_run(self);
}

static void play_trace(RtSketchGame *self)
{
    g_autoptr(RtMapEntry) trace = rt_map_entry_new_trace();
    rt_sketch_game_play(self, trace);
}

static void play_next(RtSketchGame *self)
{
    g_autoptr(RtMapEntry) next = rt_map_picker_find_next(
        self->picker, rt_library_get_index(self->library), rt_open_map_get_entry(self->map));
    self->next_map_due = !next;
    if (next)
        rt_sketch_game_play(self, next);
}

static void index_changed(RtSketchGame *self)
{
    if (self->next_map_due)
        play_next(self);
    else if (self->state == RT_SKETCH_SPLASH)
        emit_changed(self);
}

/* The map is read again, because the editor may have saved it meanwhile. */
static void restart(RtSketchGame *self)
{
    open_map(self, rt_open_map_get_entry(self->map));
    begin_run(self);
}

RtMapEntry *rt_sketch_game_find_unfinished(RtSketchGame *self)
{
    return rt_map_picker_find_unfinished(self->picker, rt_library_get_index(self->library),
                                         rt_current_player_get_name(self->current));
}

static void play_unfinished(RtSketchGame *self)
{
    g_autoptr(RtMapEntry) entry = rt_sketch_game_find_unfinished(self);
    rt_sketch_game_play(self, entry);
}

/* `name` is copied first. It may belong to a record that leave_state() frees by saving a handle. */
static void begin_replay(RtSketchGame *self, RtSpeed speed, const RtTrack *track, const char *name)
{
    g_free(self->replayed_name);
    self->replayed_name = g_strdup(name);
    abandon_run(self);
    leave_state(self);
    rt_open_map_review_records(self->map);
    rt_driver_replay(self->driver, rt_open_map_get_pattern(self->map), speed, track);
    enter(self, RT_SKETCH_REPLAY);
}

void rt_sketch_game_replay(RtSketchGame *self, RtOpenMap *map, RtSpeed speed,
                           const RtRankedRecord *ranked)
{
    RT_HOLD_SIGNALS;
    set_map(self, map);
    begin_replay(self, speed, &ranked->record->track,
                 ranked->owner ? rt_profiles_title(ranked->owner) : ranked->record->handle);
}

static void enter_card(RtSketchGame *self)
{
    enter(self, rt_card_is_asking(self->card) ? RT_SKETCH_ASKING : RT_SKETCH_CARD);
}

static void show_card(RtSketchGame *self)
{
    const gint64 now = self->calendar();
    const RtRunDates dates = {self->began ? self->began : now, now};
    leave_state(self);
    rt_driver_end(self->driver);
    self->card = rt_card_new(
        self->store, rt_result_enter(self->store, self->map, self->driver, self->speeds.speed,
                                     rt_current_player_get_name(self->current), dates));
    rt_speed_choice_note_run(&self->speeds, &rt_card_get_result(self->card)->figures);
    enter_card(self);
}

void rt_sketch_game_credit(RtSketchGame *self, const char *player)
{
    RT_HOLD_SIGNALS;
    if (!self->card || g_str_equal(player, rt_card_get_result(self->card)->record->player))
        return;
    /* Leave RT_SKETCH_ASKING first, or choosing the player would answer their question for them. */
    self->state = RT_SKETCH_CARD;
    rt_card_credit(self->card, player);
    rt_current_player_choose(self->current, player);
    enter_card(self);
}

static void show_splash(RtSketchGame *self)
{
    leave_state(self);
    rt_driver_clear(self->driver);
    rt_speed_choice_override(&self->speeds, RT_N_SPEEDS);
    enter(self, RT_SKETCH_SPLASH);
}

static gsize moves_made(RtSketchGame *self)
{
    return rt_driver_get_run(self->driver)->moves->len;
}

static void return_to_card(RtSketchGame *self)
{
    RtCard *card = g_steal_pointer(&self->reviewed_card);
    const RtResult *result = rt_card_get_result(card);
    leave_state(self);
    self->card = card;
    rt_driver_show_ended(self->driver, rt_open_map_get_pattern(self->map),
                         result->record->track.route, result->figures.time);
    enter_card(self);
}

static void end(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_RUN && moves_made(self) > 0)
        show_card(self);
    else if (self->reviewed_card)
        return_to_card(self);
    else
        show_splash(self);
    rt_key_guard_begin(&self->guard, self->clock());
}

static void driver_stepped(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_RUN && !self->began && moves_made(self) > 0)
        self->began = self->calendar();
}

static void driver_finished(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_RUN)
        end(self);
    else
        emit_changed(self);
}

static void answer_handle_question(RtSketchGame *self, RtSketchCommand command)
{
    g_autoptr(GError) error = NULL;
    if (command == RT_COMMAND_KEEP_HANDLE) {
        rt_card_keep(self->card);
    } else if (command == RT_COMMAND_SETTLE_HANDLE) {
        rt_card_accept_handle(self->card);
    } else if (!rt_card_accept(self->card, &error)) {
        rt_signal_emit(self, &signals[HANDLE_REFUSED], error->message);
        return;
    }
    enter_card(self);
    rt_key_guard_begin(&self->guard, self->clock());
}

static void ask_for_handle(RtSketchGame *self)
{
    rt_card_ask(self->card);
    enter_card(self);
}

static void seek_hint(RtSketchGame *self)
{
    rt_hint_search_seek(&self->hint_search, self->driver);
}

static void stop(RtSketchGame *self)
{
    rt_driver_stop(self->driver);
}

static void take_back(RtSketchGame *self)
{
    rt_hint_search_cancel(&self->hint_search);
    rt_driver_take_back(self->driver);
}

static void replay_par_route(RtSketchGame *self)
{
    g_auto(RtTrack) track =
        rt_track_new_non_stop(rt_open_map_get_route(self->map), self->speeds.speed);
    begin_replay(self, self->speeds.speed, &track, NULL);
}

static void show_review(gpointer data, RtReview *review)
{
    RT_HOLD_SIGNALS;
    RtSketchGame *self = data;
    g_autofree char *taken = g_strdup(rt_driver_get_run(self->driver)->moves->str + review->kept);
    rt_card_accept_handle(self->card);
    RtCard *card = g_steal_pointer(&self->card);
    leave_state(self);
    self->reviewed_card = card;
    self->review = review;
    rt_driver_compare(self->driver, rt_open_map_get_pattern(self->map), self->speeds.speed,
                      review->route, review->kept, taken);
    enter(self, RT_SKETCH_REPLAY);
}

/* The card stays until the review is ready. */
static void seek_review(RtSketchGame *self)
{
    if (self->reviewing)
        return;
    self->reviewing = g_cancellable_new();
    rt_review_new_async(rt_open_map_get_pattern(self->map), rt_open_map_get_solution(self->map),
                        rt_driver_get_run(self->driver)->moves->str, self->reviewing, show_review,
                        self);
}

static gboolean missed_par(RtSketchGame *self)
{
    const char *route = rt_open_map_get_route(self->map);
    return route && rt_figures_stars(&rt_card_get_result(self->card)->figures, (int)strlen(route)) <
                        RT_MOST_STARS;
}

static void control_replay(RtSketchGame *self, RtSketchCommand command)
{
    RtPlayback *playback = rt_driver_get_playback(self->driver);
    if (command == RT_COMMAND_PAUSE)
        (rt_playback_is_playing(playback) ? rt_playback_pause : rt_playback_play)(playback);
    else if (command == RT_COMMAND_STEP_BACK || command == RT_COMMAND_STEP_ON)
        rt_playback_step(playback, command == RT_COMMAND_STEP_ON);
    else
        rt_playback_change_rate(playback, command == RT_COMMAND_FASTER);
    emit_changed(self);
}

/* Sets of states. */
enum {
    IN_RUN = 1 << RT_SKETCH_RUN,
    IN_QUESTION = 1 << RT_SKETCH_ASKING,
    IN_REPLAY = 1 << RT_SKETCH_REPLAY,
    ON_CARD = IN_QUESTION | 1 << RT_SKETCH_CARD,
    ON_MAP = IN_RUN | ON_CARD | IN_REPLAY,
    ANYWHERE = ON_MAP | 1 << RT_SKETCH_SPLASH,
};

static const struct {
    int states;
    void (*apply)(RtSketchGame *self); /* if NULL, rt_sketch_game_apply() goes by the state */
} commands[] = {
    [RT_COMMAND_UP] = {IN_RUN, NULL},
    [RT_COMMAND_RIGHT] = {IN_RUN, NULL},
    [RT_COMMAND_DOWN] = {IN_RUN, NULL},
    [RT_COMMAND_LEFT] = {IN_RUN, NULL},
    [RT_COMMAND_STOP] = {IN_RUN, stop},
    [RT_COMMAND_HINT] = {IN_RUN, seek_hint},
    [RT_COMMAND_TRACE] = {ANYWHERE, play_trace},
    [RT_COMMAND_RESTART] = {ON_MAP, restart},
    [RT_COMMAND_NEXT_MAP] = {ON_MAP, play_next},
    [RT_COMMAND_END] = {ON_MAP, end},
    [RT_COMMAND_PAR_ROUTE] = {ON_MAP, replay_par_route},
    [RT_COMMAND_ACCEPT_HANDLE] = {IN_QUESTION, NULL},
    [RT_COMMAND_KEEP_HANDLE] = {IN_QUESTION, NULL},
    [RT_COMMAND_SETTLE_HANDLE] = {IN_QUESTION, NULL},
    [RT_COMMAND_TAKE_BACK] = {IN_RUN, take_back},
    [RT_COMMAND_CONTINUE] = {ANYWHERE, play_unfinished},
    [RT_COMMAND_PAUSE] = {IN_REPLAY, NULL},
    [RT_COMMAND_STEP_BACK] = {IN_REPLAY, NULL},
    [RT_COMMAND_STEP_ON] = {IN_REPLAY, NULL},
    [RT_COMMAND_SLOWER] = {IN_REPLAY, NULL},
    [RT_COMMAND_FASTER] = {IN_REPLAY, NULL},
    [RT_COMMAND_REVIEW] = {ON_CARD, seek_review},
    [RT_COMMAND_CHANGE_HANDLE] = {1 << RT_SKETCH_CARD, ask_for_handle},
};

gboolean rt_sketch_game_allows(RtSketchGame *self, RtSketchCommand command)
{
    g_return_val_if_fail(command < G_N_ELEMENTS(commands), FALSE);
    if (!(commands[command].states & 1 << self->state))
        return FALSE;
    if (command == RT_COMMAND_PAR_ROUTE)
        return rt_open_map_get_route(self->map) != NULL;
    if (command == RT_COMMAND_REVIEW)
        return self->card && missed_par(self);
    if (command == RT_COMMAND_TAKE_BACK)
        return self->speeds.speed == RT_SPEED_STEP;
    if (command == RT_COMMAND_CHANGE_HANDLE)
        return self->card && rt_card_suggests_handle(self->card);
    return command != RT_COMMAND_CONTINUE ||
           rt_map_picker_can_continue(self->picker, rt_current_player_get_name(self->current));
}

void rt_sketch_game_apply(RtSketchGame *self, RtSketchCommand command)
{
    RT_HOLD_SIGNALS;
    if (!rt_sketch_game_allows(self, command))
        return;
    if (commands[command].apply)
        commands[command].apply(self);
    else if (self->state == RT_SKETCH_ASKING)
        answer_handle_question(self, command);
    else if (self->state == RT_SKETCH_REPLAY)
        control_replay(self, command);
    else
        rt_driver_steer(self->driver, (RtMove)command);
}

void rt_sketch_game_type_handle(RtSketchGame *self, const char *typed)
{
    if (self->card)
        rt_card_type(self->card, typed);
}

void rt_sketch_game_set_speed(RtSketchGame *self, RtSpeed speed)
{
    g_return_if_fail(speed < RT_N_SPEEDS);
    RT_HOLD_SIGNALS;
    if (speed == self->speeds.speed)
        return;
    rt_speed_choice_choose(&self->speeds, speed);
    rt_preferences_set(rt_store_preferences_file(self->store), "speed", rt_speed_id(speed));
    if (self->state == RT_SKETCH_SPLASH)
        show_splash(self);
    else
        restart(self);
    emit_changed(self);
}

void rt_sketch_game_set_ghost(RtSketchGame *self, RtGhostChoice ghost)
{
    RT_HOLD_SIGNALS;
    self->ghost = ghost;
    rt_preferences_set(rt_store_preferences_file(self->store), "ghost", rt_ghost_choice_id(ghost));
    update_ghost(self);
}

gboolean rt_sketch_game_ignores_key(RtSketchGame *self)
{
    return rt_key_guard_ignores(&self->guard, self->clock());
}

/* A changed trace.txt is played only on the splash, or if a run on it has had no move yet. */
static void trace_changed(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_SPLASH ||
        (self->state == RT_SKETCH_RUN && rt_open_map_get_entry(self->map)->kind == RT_MAP_TRACE &&
         moves_made(self) == 0))
        play_trace(self);
}

void rt_sketch_game_begin(RtSketchGame *self)
{
    RT_HOLD_SIGNALS;
    show_splash(self);
    if (rt_synced_file_get_state(rt_store_trace_file(self->store)) == RT_SYNC_MISSING)
        play_trace(self);
}

RtOpenMap *rt_sketch_game_ref_shown_map(RtSketchGame *self)
{
    if (self->state != RT_SKETCH_SPLASH)
        return g_object_ref(self->map);
    g_autoptr(RtMapEntry) trace = rt_map_entry_new_trace();
    return rt_open_map_new(self->store, trace, NULL, NULL);
}

const RtResult *rt_sketch_game_get_result(RtSketchGame *self)
{
    return self->card ? rt_card_get_result(self->card) : NULL;
}

RtSketchState rt_sketch_game_get_state(RtSketchGame *self)
{
    return self->state;
}

RtSpeed rt_sketch_game_get_speed(RtSketchGame *self)
{
    return self->speeds.speed;
}

RtSpeed rt_sketch_game_get_slower_speed(RtSketchGame *self)
{
    return self->card ? rt_speed_choice_get_offer(&self->speeds) : RT_N_SPEEDS;
}

RtMapPicker *rt_sketch_game_get_map_picker(RtSketchGame *self)
{
    return self->picker;
}

RtLibrary *rt_sketch_game_get_library(RtSketchGame *self)
{
    return self->library;
}

RtStarTable *rt_sketch_game_get_stars(RtSketchGame *self)
{
    return self->stars;
}

RtGhostChoice rt_sketch_game_get_ghost(RtSketchGame *self)
{
    return self->ghost;
}

RtCurrentPlayer *rt_sketch_game_get_current_player(RtSketchGame *self)
{
    return self->current;
}

RtStore *rt_sketch_game_get_store(RtSketchGame *self)
{
    return self->store;
}

RtDriver *rt_sketch_game_get_driver(RtSketchGame *self)
{
    return self->driver;
}

RtOpenMap *rt_sketch_game_get_map(RtSketchGame *self)
{
    return self->map;
}

const char *rt_sketch_game_get_replayed_name(RtSketchGame *self)
{
    return self->replayed_name;
}

const RtReview *rt_sketch_game_get_review(RtSketchGame *self)
{
    return self->review;
}

/* The question for a handle was for the previous player, so it ends. */
static void player_chosen(RtSketchGame *self)
{
    rt_sketch_game_apply(self, RT_COMMAND_SETTLE_HANDLE);
}

static void player_renamed(RtSketchGame *self, const char *name, const char *new_name)
{
    const RtCard *card = self->card ? self->card : self->reviewed_card;
    if (card)
        rt_result_follow_rename(rt_card_get_result(card), name, new_name);
}

/* Every craps roll changes the roster, so the ghost is updated only if the player is another. */
static void player_changed(RtSketchGame *self)
{
    const char *player = rt_current_player_get_name(self->current);
    if (g_str_equal(player, self->player)) {
        emit_changed(self);
        return;
    }
    g_strlcpy(self->player, player, sizeof self->player);
    self->speeds.poor_runs = 0;
    update_ghost(self);
}

static void map_moved(RtSketchGame *self, const char *name, const char *new_name)
{
    if (self->map && rt_open_map_follow_move(self->map, name, new_name))
        emit_changed(self);
}

/* The ghost may be out of date: a list may have been cleared, or a race may have set a new best. */
static void records_changed(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_SPLASH ||
        (self->state == RT_SKETCH_RUN && rt_driver_get_state(self->driver) == RT_DRIVER_STEERED))
        update_ghost(self);
}

static void day_changed(gpointer self)
{
    RT_HOLD_SIGNALS;
    rt_signal_emit(self, &signals[NEW_DAY]);
    emit_changed(self);
}

RtSketchGame *rt_sketch_game_new(RtCurrentPlayer *current, RtClock clock, RtClock calendar)
{
    RtSketchGame *self = g_object_new(RT_TYPE_SKETCH_GAME, NULL);
    RtStore *store = rt_current_player_get_store(current);
    g_autofree char *ghost = rt_preferences_get(rt_store_preferences_file(store), "ghost", NULL);
    self->current = g_object_ref(current);
    self->store = store;
    self->clock = clock;
    self->calendar = calendar;
    self->driver = rt_driver_new(clock);
    self->picker = rt_map_picker_new(store, calendar);
    self->library = rt_library_new(store);
    self->stars = rt_star_table_new(store, rt_library_get_index(self->library));
    self->day_watch = rt_day_watch_new(calendar, day_changed, self);
    rt_speed_choice_choose(&self->speeds,
                           rt_preferences_get_speed(rt_store_preferences_file(store)));
    self->ghost = rt_ghost_choice_from_id(ghost);
    g_strlcpy(self->player, rt_current_player_get_name(current), sizeof self->player);
    rt_signal_follow(self->driver, "stepped", G_CALLBACK(driver_stepped), self);
    rt_signal_follow(self->driver, "finished", G_CALLBACK(driver_finished), self);
    rt_signal_follow(rt_store_trace_file(store), "changed", G_CALLBACK(trace_changed), self);
    rt_signal_follow(rt_store_file(store, RT_FILE_RECORDS), "changed", G_CALLBACK(records_changed),
                     self);
    rt_signal_follow(self->library, "moved", G_CALLBACK(map_moved), self);
    rt_signal_follow(rt_library_get_index(self->library), "changed", G_CALLBACK(index_changed),
                     self);
    rt_signal_follow(current, "chosen", G_CALLBACK(player_chosen), self);
    rt_signal_follow(current, "renamed", G_CALLBACK(player_renamed), self);
    rt_signal_follow(current, "changed", G_CALLBACK(player_changed), self);
    return self;
}

static void rt_sketch_game_finalize(GObject *object)
{
    RtSketchGame *self = RT_SKETCH_GAME(object);
    leave_state(self);
    g_clear_object(&self->map);
    rt_day_watch_free(self->day_watch);
    g_object_unref(self->stars);
    g_object_unref(self->library);
    rt_map_picker_free(self->picker);
    g_object_unref(self->driver);
    g_object_unref(self->current);
    g_free(self->replayed_name);
    G_OBJECT_CLASS(rt_sketch_game_parent_class)->finalize(object);
}

static void rt_sketch_game_class_init(RtSketchGameClass *klass)
{
    const GType entry = g_boxed_type_register_static("RtMapEntry", (GBoxedCopyFunc)rt_map_entry_ref,
                                                     (GBoxedFreeFunc)rt_map_entry_unref);
    G_OBJECT_CLASS(klass)->finalize = rt_sketch_game_finalize;
    signals[ENTERED] = rt_signal_new(klass, "entered", 0);
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
    signals[NEW_DAY] = rt_signal_new(klass, "new-day", 0);
    signals[OPENED] = rt_signal_new(klass, "opened", 1, G_TYPE_STRING);
    signals[REFUSED] = rt_signal_new(klass, "refused", 2, entry, G_TYPE_ERROR);
    signals[HANDLE_REFUSED] = rt_signal_new(klass, "handle-refused", 1, G_TYPE_STRING);
}

static void rt_sketch_game_init(G_GNUC_UNUSED RtSketchGame *self)
{
}
