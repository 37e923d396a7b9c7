/* Turns one gamepad's buttons, D-pad and stick into key presses and releases. */
#include "input/pad.h"

#include "model/map/grid.h"

#include <linux/input-event-codes.h>

/* A stick counts as pushed only well off centre, so that a slightly diagonal push does not zigzag.
 * It is released at a lower value, so that a stick held near the threshold does not flicker. */
#define PUSHED 0.62
#define RELEASED 0.45

typedef enum {
    DPAD = 1 << 0,
    STICK = 1 << 1
} Part;

static void send_key(const RtPad *pad, guint keyval, gboolean down)
{
    pad->tell(pad->data, &(RtKey){.keyval = keyval, .plain = TRUE, .released = !down});
}

static void set_direction(RtPad *pad, Part part, RtMove move, gboolean down)
{
    static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    const gboolean was_down = pad->held[move] != 0;
    pad->held[move] = down ? pad->held[move] | part : pad->held[move] & ~(guint)part;
    if (was_down != (pad->held[move] != 0))
        send_key(pad, arrows[move], down);
}

void rt_pad_button(RtPad *pad, guint code, gboolean down)
{
    static const guint dpad[] = {BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT};
    static const guint buttons[][2] = {
        {BTN_SOUTH, RT_PAD_A},          {BTN_EAST, RT_PAD_B},
        {BTN_WEST, RT_PAD_X},           {BTN_NORTH, RT_PAD_Y},
        {BTN_TL, RT_PAD_LEFT_SHOULDER}, {BTN_TR, RT_PAD_RIGHT_SHOULDER},
        {BTN_SELECT, RT_PAD_SELECT},    {BTN_START, RT_PAD_START},
    };
    for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
        if (dpad[move] != code)
            continue;
        /* libmanette before 0.2.11 sends no release if a D-pad goes straight to the other side. */
        if (down)
            set_direction(pad, DPAD, rt_move_opposite(move), FALSE);
        set_direction(pad, DPAD, move, down);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        if (buttons[i][0] == code)
            send_key(pad, buttons[i][1], down);
}

void rt_pad_axis(RtPad *pad, guint code, double value)
{
    if (code != ABS_X && code != ABS_Y && code != ABS_HAT0X && code != ABS_HAT0Y)
        return;
    const Part part = code == ABS_X || code == ABS_Y ? STICK : DPAD;
    const RtMove positive = code == ABS_X || code == ABS_HAT0X ? RT_MOVE_RIGHT : RT_MOVE_DOWN;
    const RtMove move = value > 0 ? positive : rt_move_opposite(positive);
    set_direction(pad, part, rt_move_opposite(move), FALSE);
    set_direction(pad, part, move, ABS(value) >= (pad->held[move] & part ? RELEASED : PUSHED));
}

void rt_pad_release_all(RtPad *pad)
{
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        set_direction(pad, DPAD | STICK, move, FALSE);
}
