/* One gamepad's buttons, hat and stick, read as keys. */
#include "input/pad.h"

#include "model/map/grid.h"

#include <linux/input-event-codes.h>

/* A stick must be pushed well over to count, so that one held a little askew makes no staircase.
 * It may then come back some way, so that one held at the edge does not flutter. */
#define PUSHED 0.62
#define LET_GO 0.45

typedef enum {
    CROSS = 1 << 0,
    STICK = 1 << 1
} Part;

static void tell(const RtPad *pad, guint keyval, gboolean down)
{
    pad->tell(pad->data, &(RtKey){.keyval = keyval, .plain = TRUE, .released = !down});
}

static void point(RtPad *pad, Part part, RtMove move, gboolean down)
{
    static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    const gboolean was_down = pad->held[move] != 0;
    pad->held[move] = down ? pad->held[move] | part : pad->held[move] & ~(guint)part;
    if (was_down != (pad->held[move] != 0))
        tell(pad, arrows[move], down);
}

void rt_pad_button(RtPad *pad, guint code, gboolean down)
{
    static const guint cross[] = {BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT};
    static const guint buttons[][2] = {
        {BTN_SOUTH, RT_PAD_A},          {BTN_EAST, RT_PAD_B},
        {BTN_WEST, RT_PAD_X},           {BTN_NORTH, RT_PAD_Y},
        {BTN_TL, RT_PAD_LEFT_SHOULDER}, {BTN_TR, RT_PAD_RIGHT_SHOULDER},
        {BTN_SELECT, RT_PAD_SELECT},    {BTN_START, RT_PAD_START},
    };
    for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
        if (cross[move] != code)
            continue;
        /* libmanette before 0.2.11 sends no release when a D-pad goes straight to the other side.
         */
        if (down)
            point(pad, CROSS, rt_move_opposite(move), FALSE);
        point(pad, CROSS, move, down);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        if (buttons[i][0] == code)
            tell(pad, buttons[i][1], down);
}

void rt_pad_axis(RtPad *pad, guint code, double value)
{
    if (code != ABS_X && code != ABS_Y && code != ABS_HAT0X && code != ABS_HAT0Y)
        return;
    const Part part = code == ABS_X || code == ABS_Y ? STICK : CROSS;
    const RtMove forth = code == ABS_X || code == ABS_HAT0X ? RT_MOVE_RIGHT : RT_MOVE_DOWN;
    const RtMove move = value > 0 ? forth : rt_move_opposite(forth);
    point(pad, part, rt_move_opposite(move), FALSE);
    point(pad, part, move, ABS(value) >= (pad->held[move] & part ? LET_GO : PUSHED));
}

void rt_pad_release_all(RtPad *pad)
{
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        point(pad, CROSS | STICK, move, FALSE);
}

void rt_pad_type_into(GtkWidget *widget, const RtKey *key)
{
    const guint keyval = key->keyval == RT_PAD_A                                   ? GDK_KEY_Return
                         : key->keyval == RT_PAD_B || key->keyval == RT_PAD_SELECT ? GDK_KEY_Escape
                                                                                   : key->keyval;
    GdkDisplay *display = gtk_widget_get_display(widget);
    g_autofree GdkKeymapKey *places = NULL;
    int count = 0;
    if (key->released || keyval >= RT_PAD_A || !gtk_widget_get_realized(widget) ||
        !gdk_keymap_get_entries_for_keyval(gdk_keymap_get_for_display(display), keyval, &places,
                                           &count))
        return;
    for (GdkEventType type = GDK_KEY_PRESS; type <= GDK_KEY_RELEASE; type++) {
        g_autoptr(GdkEvent) event = gdk_event_new(type);
        event->key.window = g_object_ref(gtk_widget_get_window(widget));
        event->key.keyval = keyval;
        event->key.hardware_keycode = (guint16)places[0].keycode;
        gdk_event_set_device(event, gdk_seat_get_keyboard(gdk_display_get_default_seat(display)));
        gdk_event_put(event);
    }
}
