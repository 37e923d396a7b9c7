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

/* Returns the borrowed name of a pad on that side, or NULL. A new pad joins the side that has fewer
 * pads, or the right if they are equal, and stays there. */
const char *rt_gamepads_get_name(RtGamepads *pads, RtSide side);

/* The scope tells legends whether to name buttons or keys. It is RT_SCOPE_PAD from a press on a pad
 * until rt_gamepads_put_down(), which is called for a key press, and otherwise 0. */
RtScope rt_gamepads_get_scope(RtGamepads *pads);
void rt_gamepads_put_down(RtGamepads *pads);
