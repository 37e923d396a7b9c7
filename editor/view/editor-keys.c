/* The editor's keys: every tool works without a mouse. */
#include "editor/view/editor-window-private.h"

#include "model/store/preferences.h"
#include "shell/focus.h"
#include "shell/speech.h"

#include <glib/gi18n.h>

enum {
    STRIDE_WITH_SHIFT = 5
};

RtSpeed rt_editor_speed(const RtEditorWindow *self)
{
    return rt_preferences_get_speed(self->commons->preferences);
}

static void follow_cursor(RtEditorWindow *self)
{
    const RtCell at = self->editing->cursor;
    const gboolean laid = rt_grid_get(rt_document_get_grid(self->editing->document), at);
    g_autofree char *words = g_strdup_printf(
        laid ? _("Column %d, row %d: a cell") : _("Column %d, row %d: empty"), at.x, at.y);
    rt_speech_say(self, words);
    rt_sheet_reveal_cursor(self->sheet);
    rt_sheet_forget_pointer(self->sheet);
    rt_editor_refresh(self);
}

gboolean rt_editor_drive(RtMove move, gpointer window)
{
    RtEditorWindow *self = window;
    const gboolean moved = rt_editing_drive(self->editing, move);
    const gboolean going_on = moved && rt_editor_speed(self) != RT_SPEED_STEP;
    if (!going_on)
        rt_editing_release(self->editing);
    rt_sheet_set_heading(self->sheet, going_on ? move : RT_MOVE_NONE);
    follow_cursor(self);
    return moved;
}

void rt_editor_stop(RtEditorWindow *self)
{
    if (!self->stepper)
        return;
    rt_stepper_stop(self->stepper);
    rt_editing_release(self->editing);
    rt_sheet_set_heading(self->sheet, RT_MOVE_NONE);
    rt_editor_refresh(self);
}

static void take_arrow(RtEditorWindow *self, const RtKey *key)
{
    RtEditing *editing = self->editing;
    if (editing->tool->kind == RT_TOOL_DRIVEN) {
        if (key->repeat || editing->active)
            return;
        if (!rt_stepper_moving(self->stepper))
            rt_stepper_set_period(self->stepper, rt_speed_period(rt_editor_speed(self)));
        rt_stepper_steer(self->stepper, key->move);
        return;
    }
    const int stride = key->shift ? STRIDE_WITH_SHIFT : 1;
    const RtCell unit = rt_cell_step((RtCell){0, 0}, key->move);
    if (editing->selection && !editing->active)
        rt_editing_nudge(editing, (RtCell){unit.x * stride, unit.y * stride});
    else
        rt_editing_move(editing, (RtCell){editing->cursor.x + unit.x * stride,
                                          editing->cursor.y + unit.y * stride});
    follow_cursor(self);
}

/* Space is the mouse button: one press puts it down, and the next lifts it. */
static void take_space(RtEditorWindow *self)
{
    RtEditing *editing = self->editing;
    if (editing->active || editing->tool->kind == RT_TOOL_DRIVEN) {
        rt_editor_stop(self);
    } else if (editing->selection) {
        rt_editing_cancel(editing);
    } else {
        rt_editing_press(editing, FALSE);
        if (editing->tool->kind == RT_TOOL_STAMP)
            rt_editing_release(editing);
    }
    follow_cursor(self);
}

static gboolean take_letter(RtEditorWindow *self, const RtKey *key)
{
    static const char *const actions[128] = {
        ['u'] = "pen", ['h'] = "flip-across", ['v'] = "flip-down", ['q'] = "close"};
    const RtTool *tool = rt_tool_for_key(key->letter);
    const char *action = tool ? "tool" : actions[(guchar)key->letter];
    if (action && !key->repeat)
        g_action_group_activate_action(G_ACTION_GROUP(self), action,
                                       tool ? g_variant_new_string(tool->id) : NULL);
    return action != NULL;
}

static gboolean take_sheet_key(RtEditorWindow *self, const RtKey *key)
{
    switch (key->kind) {
    case RT_KEY_ARROW:
        take_arrow(self, key);
        return TRUE;
    case RT_KEY_SPACE:
    case RT_KEY_ENTER:
        if (!key->repeat)
            take_space(self);
        return TRUE;
    case RT_KEY_ESCAPE:
        rt_editing_cancel(self->editing);
        rt_editor_stop(self);
        return TRUE;
    case RT_KEY_ERASE:
        g_action_group_activate_action(G_ACTION_GROUP(self), "delete", NULL);
        return TRUE;
    default:
        return FALSE;
    }
}

gboolean rt_editor_key_press(GtkWidget *widget, GdkEventKey *event)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(widget);
    GtkWindow *window = GTK_WINDOW(widget);
    const RtKey key = rt_keys_read(window, event);
    GtkWidget *focus = rt_focus_ensure(window);
    GtkWidget *home = rt_editor_home(window);

    gboolean taken = FALSE;
    if (key.kind == RT_KEY_ESCAPE && focus != home) {
        gtk_widget_grab_focus(home);
        taken = TRUE;
    } else if (GTK_IS_EDITABLE(focus)) {
        /* Before the accelerators, or Ctrl+C would copy cells instead of text. */
        taken = gtk_window_propagate_key_event(window, event);
    } else if (key.plain && self->testing) {
        taken = focus == home && rt_editor_test_key(self, &key);
    } else if (key.plain) {
        taken = rt_key_guard_swallows(&self->guard, self->commons->clock()) ||
                (focus == home && take_sheet_key(self, &key)) || take_letter(self, &key);
    }
    return taken || GTK_WIDGET_CLASS(g_type_class_peek_parent(G_OBJECT_GET_CLASS(self)))
                        ->key_press_event(widget, event);
}
