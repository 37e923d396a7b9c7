/* The gamepads that are plugged in. A build without libmanette never finds one.
 *
 * Signals:
 *   "key" (RtSide, const RtKey *)  a button or a direction has gone down or up
 *   "unplugged" (RtSide)           after "changed"
 *   "changed"                      which pads there are, or whether one is in use */
#pragma once

#include "input/bindings.h"
#include "model/sketch/race.h"

#define RT_TYPE_GAMEPADS (rt_gamepads_get_type())
G_DECLARE_FINAL_TYPE(RtGamepads, rt_gamepads, RT, GAMEPADS, GObject)

/* The name of a pad that races on that side, or NULL. A new pad takes the side that has fewer, or
 * else the right, and keeps it. */
const char *rt_gamepads_get_name(RtGamepads *pads, RtSide side);

/* For legends: RT_SCOPE_PAD from when a pad is pressed until it is put down, and otherwise none. */
RtScope rt_gamepads_get_scope(RtGamepads *pads);
void rt_gamepads_put_down(RtGamepads *pads);
