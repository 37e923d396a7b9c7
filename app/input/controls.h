/* The keys that steer and stop, which players may change. The table of bindings has only the
 * default keys, so a chosen key is translated to the default key that it replaces. */
#pragma once

#include "input/bindings.h"
#include "model/sketch/race.h"

typedef enum {
    RT_CONTROL_UP = RT_MOVE_UP,
    RT_CONTROL_RIGHT = RT_MOVE_RIGHT,
    RT_CONTROL_DOWN = RT_MOVE_DOWN,
    RT_CONTROL_LEFT = RT_MOVE_LEFT,
    RT_CONTROL_STOP,
    RT_N_CONTROLS
} RtControl;

/* Each key is stored as rt_keys_place_of() gives it. */
typedef struct {
    guint keys[RT_N_SIDES][RT_N_CONTROLS];
} RtControls;

/* The keys in the table of bindings: W, A, S, D and E on the left; arrows and Space on the
 * right. */
extern const RtControls rt_controls_in_table;

/* Overwrites `controls` with the saved keys, if any. If they are invalid, fails and changes
 * none. */
gboolean rt_controls_load(RtControls *controls, RtSyncedFile *preferences, GError **error);

/* Returns the saved keys, or the defaults if there are none or they are invalid. */
RtControls rt_controls_get(RtSyncedFile *preferences);

/* Saving NULL restores the default keys. */
void rt_controls_save(const RtControls *controls, RtSyncedFile *preferences);

/* Fails if the key cannot steer, or has another use in a run or a race, which the error names. */
gboolean rt_controls_assign(RtControls *controls, RtSide side, RtControl control, guint place,
                            GError **error);

/* Whether the key steers or stops either racer, whatever modifiers are held. */
gboolean rt_controls_has_key(const RtControls *controls, const RtKey *key);

/* Returns the key to look up in the bindings. Outside a race, the keys of both sides work. */
RtKey rt_controls_translate(const RtControls *controls, RtScope scopes, RtKey key);

const char *rt_control_title(RtControl control);
const char *rt_side_title(RtSide side);

/* Returns the names of a side's steering keys, such as "W A S D". The caller frees the text. */
char *rt_controls_name_steering(const RtControls *controls, RtSide side);
