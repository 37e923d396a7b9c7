/* Speed-Sketch's model: its states, the commands that change them, and the map and result.
 *
 * Signals:
 *   "entered"                         a state was entered, perhaps the same one again
 *   "changed"                         the par, speed, ghost, player, map name or playback changed
 *   "new-day"                         the date has changed; "changed" follows
 *   "opened" (const char *notes)      a map was read; `notes` says what was ignored, or is NULL
 *   "refused" (const RtMapEntry *entry, const GError *why)   a map cannot be played
 *   "handle-refused" (const char *why)                       the card goes on asking */
#pragma once

#include "model/players/current-player.h"
#include "model/players/star-table.h"
#include "model/sketch/ghost-choice.h"
#include "model/sketch/library.h"
#include "model/sketch/map-picker.h"
#include "model/sketch/result.h"
#include "model/sketch/review.h"

#define RT_TYPE_SKETCH_GAME (rt_sketch_game_get_type())
G_DECLARE_FINAL_TYPE(RtSketchGame, rt_sketch_game, RT, SKETCH_GAME, GObject)

/* Opening a map leads to RUN from any state, and watching a record to REPLAY. A run that has had a
 * move ends on CARD, or on ASKING if it enters the all-time top ten and its player has no handle.
 * A review is a REPLAY that ends on CARD again. Ending anything else leads to SPLASH. */
typedef enum {
    RT_SKETCH_SPLASH,
    RT_SKETCH_RUN,
    RT_SKETCH_ASKING, /* the result card, while it asks a player for their first handle */
    RT_SKETCH_CARD,
    RT_SKETCH_REPLAY,
} RtSketchState;

typedef enum {
    RT_COMMAND_UP = RT_MOVE_UP,
    RT_COMMAND_RIGHT = RT_MOVE_RIGHT,
    RT_COMMAND_DOWN = RT_MOVE_DOWN,
    RT_COMMAND_LEFT = RT_MOVE_LEFT,
    RT_COMMAND_STOP,
    RT_COMMAND_HINT,
    RT_COMMAND_TRACE, /* plays trace.txt */
    RT_COMMAND_RESTART,
    RT_COMMAND_NEXT_MAP,
    RT_COMMAND_END, /* to the card after a move or a review, else to the splash */
    RT_COMMAND_PAR_ROUTE,
    RT_COMMAND_ACCEPT_HANDLE, /* saves the typed handle, or refuses it */
    RT_COMMAND_KEEP_HANDLE,   /* discards the typed handle, and keeps the suggested one */
    RT_COMMAND_SETTLE_HANDLE, /* saves it if it is valid, as leaving the card does */
    RT_COMMAND_TAKE_BACK,     /* undoes a move, at Step speed only */
    RT_COMMAND_CONTINUE,      /* plays what rt_sketch_game_find_unfinished() gives */
    RT_COMMAND_PAUSE,         /* pauses or resumes a replay; the rest are for replays too */
    RT_COMMAND_STEP_BACK,
    RT_COMMAND_STEP_ON,
    RT_COMMAND_SLOWER,
    RT_COMMAND_FASTER,
    RT_COMMAND_REVIEW, /* from the card of a run that missed par, to a replay of a better way */
    RT_COMMAND_CHANGE_HANDLE, /* asks for a handle, on a card that only suggests one */
} RtSketchCommand;

/* `clock` times the steps; `calendar`, which counts from 1970, dates the records. */
RtSketchGame *rt_sketch_game_new(RtCurrentPlayer *current, RtClock clock, RtClock calendar);

/* Enters the splash, and emits "refused" if trace.txt is missing. Connect the handlers first. */
void rt_sketch_game_begin(RtSketchGame *game);

/* A command that is not allowed now does nothing. */
gboolean rt_sketch_game_allows(RtSketchGame *game, RtSketchCommand command);
void rt_sketch_game_apply(RtSketchGame *game, RtSketchCommand command);

/* If the map is refused, nothing changes. A challenge is played at its sender's speed. */
void rt_sketch_game_play(RtSketchGame *game, const RtMapEntry *entry);
void rt_sketch_game_replay(RtSketchGame *game, RtOpenMap *map, RtSpeed speed,
                           const RtRankedRecord *ranked);

/* Tells the game the text in the handle field. */
void rt_sketch_game_type_handle(RtSketchGame *game, const char *typed);

/* While the card shows, credits the run to another player and makes them the current player. */
void rt_sketch_game_credit(RtSketchGame *game, const char *player);

/* Both are saved in the preferences. A new speed restarts the run. */
void rt_sketch_game_set_speed(RtSketchGame *game, RtSpeed speed);
void rt_sketch_game_set_ghost(RtSketchGame *game, RtGhostChoice ghost);

/* Call this for each key press. Returns TRUE to ignore one that comes just after a new screen. */
gboolean rt_sketch_game_ignores_key(RtSketchGame *game);

RtSketchState rt_sketch_game_get_state(RtSketchGame *game);
RtSpeed rt_sketch_game_get_speed(RtSketchGame *game);
RtGhostChoice rt_sketch_game_get_ghost(RtSketchGame *game);
RtCurrentPlayer *rt_sketch_game_get_current_player(RtSketchGame *game);
RtStore *rt_sketch_game_get_store(RtSketchGame *game);
RtMapPicker *rt_sketch_game_get_map_picker(RtSketchGame *game);
RtLibrary *rt_sketch_game_get_library(RtSketchGame *game);
RtDriver *rt_sketch_game_get_driver(RtSketchGame *game);

RtStarTable *rt_sketch_game_get_stars(RtSketchGame *game);

/* As rt_map_picker_find_unfinished(), for the current player. */
RtMapEntry *rt_sketch_game_find_unfinished(RtSketchGame *game);

/* The map that was played last, owned by the game; NULL before the first. */
RtOpenMap *rt_sketch_game_get_map(RtSketchGame *game);

/* A new reference to the map on screen. On the splash that is trace.txt, or NULL without one. */
RtOpenMap *rt_sketch_game_ref_shown_map(RtSketchGame *game);

/* Returns the slower speed that the card offers after poor runs, or RT_N_SPEEDS for none. */
RtSpeed rt_sketch_game_get_slower_speed(RtSketchGame *game);

/* The game owns the result, which is NULL unless the card shows. */
const RtResult *rt_sketch_game_get_result(RtSketchGame *game);

/* In a replay, returns the name of the record's player, or NULL for the par route. */
const char *rt_sketch_game_get_replayed_name(RtSketchGame *game);

/* Returns the review that the replay shows, which the game owns, or NULL. */
const RtReview *rt_sketch_game_get_review(RtSketchGame *game);
