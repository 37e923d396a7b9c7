/* Speed-Sketch's states, and the ways between them. */
#include "model/game/sketch-game.h"

#include "model/run/key-guard.h"
#include "model/store/preferences.h"

enum {
    ENTERED,
    CHANGED,
    OPENED,
    REFUSED,
    HANDLE_REFUSED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtSketchGame {
    GObject parent;
    RtStore *store;
    RtClock clock;
    RtClock calendar;
    RtDriver *driver;
    RtSketchState state;
    RtKeyGuard guard;
    RtSpeed speed;
    gboolean ghost;
    RtOpenMap *map;

    /* These last for one state, or from the question to its card. */
    GCancellable *hinting;
    gsize hint_asked_at; /* in moves */
    RtResult *result;
    char *typed;
    char *replayed_handle;
};

G_DEFINE_FINAL_TYPE(RtSketchGame, rt_sketch_game, G_TYPE_OBJECT)

static void enter(RtSketchGame *self, RtSketchState state)
{
    self->state = state;
    g_signal_emit(self, signals[ENTERED], 0);
}

static void tell_changed(RtSketchGame *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static void take_typed_handle(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_ASKING && rt_handle_complete(self->typed))
        rt_result_rename(self->result, self->store, self->typed);
}

static void leave(RtSketchGame *self)
{
    take_typed_handle(self);
    rt_par_cancel(&self->hinting);
    g_clear_pointer(&self->result, rt_result_free);
    self->guard = (RtKeyGuard){0};
}

static void set_map(RtSketchGame *self, RtOpenMap *map)
{
    /* The same map again keeps its par, or the search for it. */
    if (self->map && rt_open_map_equal(self->map, map))
        return;
    if (self->map)
        g_signal_handlers_disconnect_by_data(self->map, self);
    g_set_object(&self->map, map);
    g_signal_connect_object(map, "solved", G_CALLBACK(tell_changed), self, G_CONNECT_SWAPPED);
    rt_open_map_solve(map);
}

static gboolean open_map(RtSketchGame *self, const RtMapEntry *entry)
{
    g_auto(RtReading) reading = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(RtOpenMap) map = rt_open_map_new(self->store, entry, &reading, &error);
    if (!map || !rt_run_check_playable(rt_open_map_get_pattern(map), &error)) {
        g_signal_emit(self, signals[REFUSED], 0, entry, error);
        return FALSE;
    }
    set_map(self, map);
    g_signal_emit(self, signals[OPENED], 0, reading.notes);
    return TRUE;
}

static const RtRecord *best_record(RtSketchGame *self)
{
    const RtTopTen *top = rt_open_map_get_top_ten(self->map, self->speed);
    return top->count ? &top->rows[0] : NULL;
}

static void place_ghost(RtSketchGame *self)
{
    const RtRecord *best = self->ghost && self->map ? best_record(self) : NULL;
    rt_driver_set_ghost(self->driver, best ? best->route : NULL);
}

static void begin_run(RtSketchGame *self)
{
    leave(self);
    rt_open_map_review_records(self->map);
    rt_driver_start(self->driver, rt_open_map_get_pattern(self->map), self->speed);
    place_ghost(self);
    enter(self, RT_SKETCH_RUN);
}

void rt_sketch_game_play(RtSketchGame *self, const RtMapEntry *entry)
{
    if (open_map(self, entry))
        begin_run(self);
}

void rt_sketch_game_play_file(RtSketchGame *self, const char *path)
{
    g_autoptr(RtMapEntry) entry = rt_catalogue_entry_for(self->store, path);
    rt_sketch_game_play(self, entry);
}

static void play_trace(RtSketchGame *self)
{
    g_autoptr(RtMapEntry) trace = rt_catalogue_trace();
    rt_sketch_game_play(self, trace);
}

static void play_next(RtSketchGame *self)
{
    g_autoptr(RtMapEntry) next = rt_catalogue_next(self->store, rt_open_map_get_entry(self->map));
    rt_sketch_game_play(self, next);
}

/* The map is read again, for the editor may have saved it meanwhile. */
static void restart(RtSketchGame *self)
{
    open_map(self, rt_open_map_get_entry(self->map));
    begin_run(self);
}

/* Both texts are copied first: they may be a record's, which taking the typed handle can move. */
static void begin_replay(RtSketchGame *self, RtSpeed speed, const char *route, const char *handle)
{
    g_autofree char *moves = g_strdup(route);
    g_free(self->replayed_handle);
    self->replayed_handle = g_strdup(handle);
    leave(self);
    rt_open_map_review_records(self->map);
    rt_driver_replay(self->driver, rt_open_map_get_pattern(self->map), speed, moves);
    enter(self, RT_SKETCH_REPLAY);
}

void rt_sketch_game_replay(RtSketchGame *self, RtOpenMap *map, RtSpeed speed,
                           const RtRecord *record)
{
    set_map(self, map);
    begin_replay(self, speed, record->route, record->handle);
}

static gboolean on_trace(RtSketchGame *self)
{
    return rt_open_map_get_entry(self->map)->kind == RT_MAP_TRACE;
}

static void show_card(RtSketchGame *self)
{
    leave(self);
    rt_driver_end(self->driver);
    if (!rt_driver_was_hinted(self->driver))
        self->result = rt_result_enter(self->store, rt_driver_get_run(self->driver), self->speed,
                                       on_trace(self), self->calendar() / G_USEC_PER_SEC);
    const gboolean listed = self->result && rt_result_rank(self->result);
    rt_sketch_game_type_handle(self, listed ? self->result->record.handle : "");
    enter(self, listed ? RT_SKETCH_ASKING : RT_SKETCH_CARD);
}

static void show_splash(RtSketchGame *self)
{
    leave(self);
    rt_driver_clear(self->driver);
    enter(self, RT_SKETCH_SPLASH);
}

static gsize moves_made(RtSketchGame *self)
{
    return rt_driver_get_run(self->driver)->moves->len;
}

static void end(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_RUN && moves_made(self) > 0)
        show_card(self);
    else
        show_splash(self);
    rt_key_guard_begin(&self->guard, self->clock());
}

static void driver_finished(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_RUN)
        end(self);
}

static void stop_asking(RtSketchGame *self)
{
    enter(self, RT_SKETCH_CARD);
    rt_key_guard_begin(&self->guard, self->clock());
}

static void settle_handle(RtSketchGame *self)
{
    take_typed_handle(self);
    stop_asking(self);
}

static void accept_handle(RtSketchGame *self)
{
    if (rt_handle_complete(self->typed) || g_str_equal(self->typed, self->result->record.handle))
        settle_handle(self);
    else
        g_signal_emit(self, signals[HANDLE_REFUSED], 0);
}

static void hint_found(RtPar *way, gpointer data)
{
    const RtSketchGame *self = data;
    rt_driver_offer_hint(self->driver, way->route, self->hint_asked_at);
    rt_par_free(way);
}

static void seek_hint(RtSketchGame *self)
{
    const RtRun *run = rt_driver_get_run(self->driver);
    rt_driver_stop(self->driver);
    rt_par_cancel(&self->hinting);
    self->hinting = g_cancellable_new();
    self->hint_asked_at = moves_made(self);
    rt_par_hint_async(run->pattern, run->marks, run->cursor, self->hinting, hint_found, self);
}

static void stop(RtSketchGame *self)
{
    rt_driver_stop(self->driver);
}

static void replay_par_route(RtSketchGame *self)
{
    begin_replay(self, self->speed, rt_open_map_get_route(self->map), NULL);
}

/* Sets of states. */
enum {
    IN_RUN = 1 << RT_SKETCH_RUN,
    IN_QUESTION = 1 << RT_SKETCH_ASKING,
    ON_MAP = IN_RUN | IN_QUESTION | 1 << RT_SKETCH_CARD | 1 << RT_SKETCH_REPLAY,
    ANYWHERE = ON_MAP | 1 << RT_SKETCH_SPLASH,
};

static const struct {
    int states;
    void (*apply)(RtSketchGame *self); /* NULL for the four that steer */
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
    [RT_COMMAND_ACCEPT_HANDLE] = {IN_QUESTION, accept_handle},
    [RT_COMMAND_KEEP_HANDLE] = {IN_QUESTION, stop_asking},
    [RT_COMMAND_SETTLE_HANDLE] = {IN_QUESTION, settle_handle},
};

gboolean rt_sketch_game_allows(RtSketchGame *self, RtSketchCommand command)
{
    g_return_val_if_fail(command < G_N_ELEMENTS(commands), FALSE);
    return (commands[command].states & 1 << self->state) &&
           (command != RT_COMMAND_PAR_ROUTE || rt_open_map_get_route(self->map));
}

void rt_sketch_game_apply(RtSketchGame *self, RtSketchCommand command)
{
    if (!rt_sketch_game_allows(self, command))
        return;
    if (commands[command].apply)
        commands[command].apply(self);
    else
        rt_driver_steer(self->driver, (RtMove)command);
}

void rt_sketch_game_type_handle(RtSketchGame *self, const char *typed)
{
    g_free(self->typed);
    self->typed = g_strdup(typed);
}

void rt_sketch_game_set_speed(RtSketchGame *self, RtSpeed speed)
{
    g_return_if_fail(speed < RT_N_SPEEDS);
    if (speed == self->speed)
        return;
    self->speed = speed;
    rt_preferences_set(rt_store_preferences_file(self->store), "speed", rt_speed_id(speed));
    if (self->state == RT_SKETCH_SPLASH)
        end(self);
    else
        restart(self);
    tell_changed(self);
}

void rt_sketch_game_set_ghost(RtSketchGame *self, gboolean ghost)
{
    self->ghost = ghost;
    rt_preferences_set(rt_store_preferences_file(self->store), "ghost", ghost ? "true" : "false");
    place_ghost(self);
    tell_changed(self);
}

gboolean rt_sketch_game_swallows_key(RtSketchGame *self)
{
    return rt_key_guard_swallows(&self->guard, self->clock());
}

/* A new trace.txt takes the place only of the splash, or of itself before the first move. */
static void trace_changed(RtSketchGame *self)
{
    if (self->state == RT_SKETCH_SPLASH ||
        (self->state == RT_SKETCH_RUN && on_trace(self) && moves_made(self) == 0))
        play_trace(self);
}

void rt_sketch_game_begin(RtSketchGame *self)
{
    show_splash(self);
    if (rt_synced_file_get_state(rt_store_trace_file(self->store)) == RT_SYNC_MISSING)
        play_trace(self);
}

RtOpenMap *rt_sketch_game_ref_shown_map(RtSketchGame *self)
{
    if (self->state != RT_SKETCH_SPLASH)
        return g_object_ref(self->map);
    g_autoptr(RtMapEntry) trace = rt_catalogue_trace();
    return rt_open_map_new(self->store, trace, NULL, NULL);
}

RtVerdict rt_sketch_game_get_verdict(RtSketchGame *self)
{
    const RtRun *run = rt_driver_get_run(self->driver);
    const RtParFigure par = rt_open_map_get_par(self->map);
    return (RtVerdict){run, par, rt_run_stars(run, par.moves), self->result, best_record(self)};
}

RtSketchState rt_sketch_game_get_state(RtSketchGame *self)
{
    return self->state;
}

RtSpeed rt_sketch_game_get_speed(RtSketchGame *self)
{
    return self->speed;
}

gboolean rt_sketch_game_get_ghost(RtSketchGame *self)
{
    return self->ghost;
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

const char *rt_sketch_game_get_replayed_handle(RtSketchGame *self)
{
    return self->replayed_handle;
}

RtSketchGame *rt_sketch_game_new(RtStore *store, RtClock clock, RtClock calendar)
{
    RtSketchGame *self = g_object_new(RT_TYPE_SKETCH_GAME, NULL);
    self->store = store;
    self->clock = clock;
    self->calendar = calendar;
    self->driver = rt_driver_new(clock);
    self->speed = rt_preferences_get_speed(rt_store_preferences_file(store));
    self->ghost = !rt_preferences_is(rt_store_preferences_file(store), "ghost", "false");
    g_signal_connect_object(self->driver, "finished", G_CALLBACK(driver_finished), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_trace_file(store), "changed", G_CALLBACK(trace_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void rt_sketch_game_finalize(GObject *object)
{
    RtSketchGame *self = RT_SKETCH_GAME(object);
    rt_par_cancel(&self->hinting);
    g_clear_pointer(&self->result, rt_result_free);
    g_clear_object(&self->map);
    g_object_unref(self->driver);
    g_free(self->typed);
    g_free(self->replayed_handle);
    G_OBJECT_CLASS(rt_sketch_game_parent_class)->finalize(object);
}

static void rt_sketch_game_class_init(RtSketchGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_sketch_game_finalize;
    signals[ENTERED] = g_signal_new("entered", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[OPENED] = g_signal_new("opened", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[REFUSED] = g_signal_new("refused", RT_TYPE_SKETCH_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_ERROR);
    signals[HANDLE_REFUSED] = g_signal_new("handle-refused", G_TYPE_FROM_CLASS(klass),
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_sketch_game_init(G_GNUC_UNUSED RtSketchGame *self)
{
}
