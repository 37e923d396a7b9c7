/* The keys that steer and stop, which players may change. The table of bindings knows only the
 * usual ones, so a chosen key is passed to it as the usual key that it stands for. */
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

/* Each is a key's `place`. */
typedef struct {
    guint keys[RT_N_SIDES][RT_N_CONTROLS];
} RtControls;

/* What the table has: W, A, S, D and E on the left, and the arrows and Space on the right. */
extern const RtControls rt_controls_in_table;

/* The same places on this keyboard; or, where its layout has one of the run's keys among them,
 * those of I, J, K, L and O. */
RtControls rt_controls_usual(GdkKeymap *keymap);

/* Puts the chosen keys in place of those in `controls`. If they are not sound it changes none. */
gboolean rt_controls_load(RtControls *controls, RtSyncedFile *preferences, GError **error);

/* The chosen keys, or else the usual ones. */
RtControls rt_controls_get(RtSyncedFile *preferences);

/* NULL goes back to the usual keys. */
void rt_controls_save(const RtControls *controls, RtSyncedFile *preferences);

/* Refuses a key that has another use in a run or a race, and names that use. */
gboolean rt_controls_assign(RtControls *controls, RtSide side, RtControl control, guint place,
                            GError **error);

/* The key as the table is to get it. A single player has the keys of both sides. */
RtKey rt_controls_translate(const RtControls *controls, RtScope scopes, RtKey key);

const char *rt_control_title(RtControl control);
const char *rt_side_title(RtSide side);

/* New text, such as "W A S D". */
char *rt_controls_name_steering(const RtControls *controls, RtSide side);
