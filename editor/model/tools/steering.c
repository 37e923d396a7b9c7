/* Turns key presses into cursor moves and gestures. */
#include "editor/model/tools/steering.h"

#include "model/io/signals.h"
#include "model/run/stepper.h"
#include "model/store/preferences.h"

enum {
    LEAP = 5
};

static RtSignal moved_signal;

struct _RtSteering {
    GObject parent;
    RtEditing *editing;
    RtSyncedFile *preferences;
    RtStepper *stepper;
    RtSpeed speed; /* of the drive under way */
    RtMove heading;
};

G_DEFINE_FINAL_TYPE(RtSteering, rt_steering, G_TYPE_OBJECT)

static gboolean drive_step(RtMove move, gpointer data)
{
    RtSteering *self = data;
    const gboolean moved = rt_editing_drive(self->editing, move);
    self->heading = moved && self->speed != RT_SPEED_STEP ? move : RT_MOVE_NONE;
    if (self->heading == RT_MOVE_NONE)
        rt_editing_release(self->editing);
    rt_signal_emit(self, &moved_signal);
    return moved;
}

static void drive(RtSteering *self, RtMove move)
{
    if (!rt_stepper_moving(self->stepper)) {
        self->speed = rt_preferences_get_speed(self->preferences);
        rt_stepper_set_period(self->stepper, rt_speed_period(self->speed));
    }
    rt_stepper_steer(self->stepper, move);
}

static void move_by(RtSteering *self, RtMove move, int cells)
{
    RT_HOLD_SIGNALS;
    RtEditing *editing = self->editing;
    if (editing->tool->kind == RT_TOOL_DRIVEN) {
        if (!editing->active)
            drive(self, move);
        return;
    }
    const RtCell unit = rt_cell_step((RtCell){0, 0}, move);
    const RtCell by = {unit.x * cells, unit.y * cells};
    if (editing->selection && !editing->active)
        rt_editing_nudge(editing, by);
    else
        rt_editing_move(editing, (RtCell){editing->cursor.x + by.x, editing->cursor.y + by.y});
    rt_signal_emit(self, &moved_signal);
}

void rt_steering_move(RtSteering *self, RtMove move)
{
    move_by(self, move, 1);
}

void rt_steering_leap(RtSteering *self, RtMove move)
{
    move_by(self, move, LEAP);
}

void rt_steering_press_evenly(RtSteering *self)
{
    RT_HOLD_SIGNALS;
    const RtTool *tool = self->editing->active;
    if (tool && tool->kind != RT_TOOL_DRIVEN && tool->kind != RT_TOOL_FREEHAND)
        rt_editing_move_evenly(self->editing, self->editing->cursor);
    rt_steering_press(self);
}

void rt_steering_press(RtSteering *self)
{
    RT_HOLD_SIGNALS;
    RtEditing *editing = self->editing;
    if (editing->active || editing->tool->kind == RT_TOOL_DRIVEN) {
        rt_steering_stop(self);
    } else if (editing->selection) {
        rt_editing_cancel(editing);
    } else {
        rt_editing_press(editing, FALSE);
        if (editing->tool->kind == RT_TOOL_STAMP)
            rt_editing_release(editing);
    }
    rt_signal_emit(self, &moved_signal);
}

void rt_steering_stop(RtSteering *self)
{
    rt_stepper_stop(self->stepper);
    self->heading = RT_MOVE_NONE;
    rt_editing_release(self->editing);
}

void rt_steering_cancel(RtSteering *self)
{
    RT_HOLD_SIGNALS;
    rt_editing_cancel(self->editing);
    rt_steering_stop(self);
}

RtMove rt_steering_get_heading(RtSteering *self)
{
    return self->heading;
}

RtSteering *rt_steering_new(RtEditing *editing, RtSyncedFile *preferences, RtClock clock)
{
    RtSteering *self = g_object_new(RT_TYPE_STEERING, NULL);
    self->editing = editing;
    self->preferences = preferences;
    self->stepper = rt_stepper_new(clock, drive_step, NULL, self);
    return self;
}

static void rt_steering_finalize(GObject *object)
{
    rt_stepper_free(RT_STEERING(object)->stepper);
    G_OBJECT_CLASS(rt_steering_parent_class)->finalize(object);
}

static void rt_steering_class_init(RtSteeringClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_steering_finalize;
    moved_signal = rt_signal_new(klass, "moved", 0);
}

static void rt_steering_init(RtSteering *self)
{
    self->heading = RT_MOVE_NONE;
}
