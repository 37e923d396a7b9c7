/* The actions that work on the sheet. */
#include "editor/view/sheet/edit-actions.h"

#include "editor/model/tools/toolbox.h"
#include "editor/view/sheet/size-dialog.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct RtEditActions {
    GtkWindow *window;
    RtEditing *editing;
    RtSteering *steering;
    RtSheet *sheet;
    RtToolOptions *options;
};

static void stop_and_edit(RtEditActions *self, void (*change)(RtEditing *editing))
{
    rt_steering_stop(self->steering);
    change(self->editing);
}

static void undo(RtEditActions *self)
{
    stop_and_edit(self, rt_editing_undo);
}
static void redo(RtEditActions *self)
{
    stop_and_edit(self, rt_editing_redo);
}
static void erase(RtEditActions *self)
{
    stop_and_edit(self, rt_editing_delete);
}
static void select_all(RtEditActions *self)
{
    stop_and_edit(self, rt_editing_select_all);
}
static void join(RtEditActions *self)
{
    stop_and_edit(self, rt_editing_join);
}

static void flip_across(RtEditActions *self)
{
    rt_editing_transform(self->editing, RT_TRANSFORM_FLIP_ACROSS);
}
static void flip_down(RtEditActions *self)
{
    rt_editing_transform(self->editing, RT_TRANSFORM_FLIP_DOWN);
}
static void rotate(RtEditActions *self)
{
    rt_editing_transform(self->editing, RT_TRANSFORM_CLOCKWISE);
}

static void put_on_clipboard(RtEditActions *self, gboolean cutting)
{
    g_autofree char *picture = rt_editing_copy(self->editing, cutting);
    gtk_clipboard_set_text(
        gtk_widget_get_clipboard(GTK_WIDGET(self->window), GDK_SELECTION_CLIPBOARD), picture, -1);
}

static void copy(RtEditActions *self)
{
    put_on_clipboard(self, FALSE);
}

static void cut(RtEditActions *self)
{
    put_on_clipboard(self, TRUE);
}

static void resize(RtEditActions *self)
{
    rt_dialog_present_once(rt_size_dialog_new(self->editing), self->window);
}

static void choose_tool(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer data)
{
    RtEditActions *self = data;
    const RtTool *tool = rt_tool_find(g_variant_get_string(id, NULL));
    if (!tool)
        return;
    rt_steering_stop(self->steering);
    rt_editing_set_tool(self->editing, tool);
    if (tool->uses_text)
        rt_tool_options_focus_word(self->options);
    else
        rt_speech_say(self->window, _(tool->title));
}

static void set_pen(GSimpleAction *action, GVariant *down, gpointer data)
{
    RtEditActions *self = data;
    g_simple_action_set_state(action, down);
    rt_editing_set_pen(self->editing, g_variant_get_boolean(down));
    rt_speech_say(self->window, self->editing->pen_down ? _("Pen down") : _("Pen up"));
}

static void set_mirror(GSimpleAction *action, GVariant *on, gpointer data)
{
    RtEditActions *self = data;
    const gboolean across = g_str_equal(g_action_get_name(G_ACTION(action)), "mirror-across");
    const RtMirror mirror = across ? RT_MIRROR_ACROSS : RT_MIRROR_DOWN;
    rt_editing_set_mirror(self->editing, (self->editing->mirror & ~mirror) |
                                             (g_variant_get_boolean(on) ? mirror : RT_MIRROR_NONE));
    const char *const words[] = {_("No mirror"), _("Mirror Left to Right"),
                                 _("Mirror Top to Bottom"), _("Both mirrors")};
    rt_speech_say(self->window, words[self->editing->mirror]);
}

static void set_route(GSimpleAction *action, GVariant *shown, gpointer data)
{
    g_simple_action_set_state(action, shown);
    rt_sheet_set_show_route(((RtEditActions *)data)->sheet, g_variant_get_boolean(shown));
}

static void set_picture(GSimpleAction *action, GVariant *shown, gpointer data)
{
    g_simple_action_set_state(action, shown);
    rt_sheet_set_show_picture(((RtEditActions *)data)->sheet, g_variant_get_boolean(shown));
}

static void add_sheet_group(GtkWindow *window, RtSteering *steering)
{
    static const RtAction actions[] = {{"press", G_CALLBACK(rt_steering_press)},
                                       {"press-evenly", G_CALLBACK(rt_steering_press_evenly)},
                                       {"cancel", G_CALLBACK(rt_steering_cancel)}};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    rt_actions_add(group, actions, G_N_ELEMENTS(actions), steering);
    rt_actions_add_directed(group, "move", G_CALLBACK(rt_steering_move), steering);
    rt_actions_add_directed(group, "leap", G_CALLBACK(rt_steering_leap), steering);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "sheet", G_ACTION_GROUP(group));
}

RtEditActions *rt_edit_actions_add(GtkWindow *window, RtEditing *editing, RtSteering *steering,
                                   RtSheet *sheet, RtToolOptions *options)
{
    static const RtAction actions[] = {
        {"undo", G_CALLBACK(undo)},
        {"redo", G_CALLBACK(redo)},
        {"cut", G_CALLBACK(cut)},
        {"copy", G_CALLBACK(copy)},
        {"delete", G_CALLBACK(erase)},
        {"select-all", G_CALLBACK(select_all)},
        {"flip-across", G_CALLBACK(flip_across)},
        {"flip-down", G_CALLBACK(flip_down)},
        {"rotate", G_CALLBACK(rotate)},
        {"join", G_CALLBACK(join)},
        {"size", G_CALLBACK(resize)},
    };
    static const RtAction zooms[] = {{"zoom-in", G_CALLBACK(rt_sheet_zoom_in)},
                                     {"zoom-out", G_CALLBACK(rt_sheet_zoom_out)},
                                     {"zoom-fit", G_CALLBACK(rt_sheet_zoom_to_fit)}};
    static const GActionEntry choices[] = {
        {.name = "tool", .parameter_type = "s", .state = "''", .change_state = choose_tool},
        {.name = "pen", .state = "true", .change_state = set_pen},
        {.name = "mirror-across", .state = "false", .change_state = set_mirror},
        {.name = "mirror-down", .state = "false", .change_state = set_mirror},
        {.name = "picture", .state = "true", .change_state = set_picture},
        {.name = "route", .state = "false", .change_state = set_route},
    };
    RtEditActions *self = g_new(RtEditActions, 1);
    *self = (RtEditActions){window, editing, steering, sheet, options};
    g_object_set_data_full(G_OBJECT(window), "rt-edit-actions", self, g_free);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), self);
    rt_actions_add(window, zooms, G_N_ELEMENTS(zooms), sheet);
    g_action_map_add_action_entries(G_ACTION_MAP(window), choices, G_N_ELEMENTS(choices), self);
    add_sheet_group(window, steering);
    return self;
}

void rt_edit_actions_update(RtEditActions *self, gboolean editable, const RtCheck *check)
{
    static const char *const on_selection[] = {"cut", "copy", "flip-across", "flip-down", "rotate"};
    static const char *const on_sheet[] = {"paste",    "delete",   "select-all",    "size",
                                           "tool",     "pen",      "import",        "zoom-in",
                                           "zoom-out", "zoom-fit", "mirror-across", "mirror-down"};
    const RtEditing *editing = self->editing;
    for (gsize i = 0; i < G_N_ELEMENTS(on_selection); i++)
        rt_actions_enable(self->window, on_selection[i], editable && editing->selection);
    for (gsize i = 0; i < G_N_ELEMENTS(on_sheet); i++)
        rt_actions_enable(self->window, on_sheet[i], editable);
    rt_actions_enable(self->window, "undo", editable && rt_document_can_undo(editing->document));
    rt_actions_enable(self->window, "redo", editable && rt_document_can_redo(editing->document));
    const RtPar *par = check->par;
    rt_actions_enable(self->window, "watch", par && par->route && *par->route);
    rt_actions_enable(self->window, "join",
                      editable && rt_document_get_count(editing->document) > 1 &&
                          (!par || par->pieces > 1));
    rt_actions_enable(self->window, "picture", editable && editing->picture);
    rt_actions_set_state(self->window, "mirror-across",
                         g_variant_new_boolean((editing->mirror & RT_MIRROR_ACROSS) != 0));
    rt_actions_set_state(self->window, "mirror-down",
                         g_variant_new_boolean((editing->mirror & RT_MIRROR_DOWN) != 0));
    rt_actions_set_state(self->window, "tool", g_variant_new_string(editing->tool->id));
}
