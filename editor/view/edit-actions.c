/* The actions that work on the sheet. */
#include "editor/view/edit-actions.h"

#include "editor/view/size-dialog.h"
#include "model/io/error.h"
#include "model/map/code.h"
#include "model/map/picture.h"
#include "model/run/challenge.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/speech.h"

#include <glib/gi18n.h>

#define ACTIONS_KEY "rt-edit-actions"

struct RtEditActions {
    GtkWindow *window;
    RtEditing *editing;
    RtSteering *steering;
    RtSheet *sheet;
    GtkWidget *text;
    RtNotices *notices;
};

static void edit(RtEditActions *self, void (*change)(RtEditing *editing))
{
    rt_steering_stop(self->steering);
    change(self->editing);
}

static void undo(RtEditActions *self)
{
    edit(self, rt_editing_undo);
}
static void redo(RtEditActions *self)
{
    edit(self, rt_editing_redo);
}
static void erase(RtEditActions *self)
{
    edit(self, rt_editing_delete);
}
static void select_all(RtEditActions *self)
{
    edit(self, rt_editing_select_all);
}
static void join(RtEditActions *self)
{
    edit(self, rt_editing_join);
}

static void flip_across(RtEditActions *self)
{
    rt_editing_turn(self->editing, RT_TURN_FLIP_ACROSS);
}
static void flip_down(RtEditActions *self)
{
    rt_editing_turn(self->editing, RT_TURN_FLIP_DOWN);
}
static void rotate(RtEditActions *self)
{
    rt_editing_turn(self->editing, RT_TURN_CLOCKWISE);
}

static GtkClipboard *clipboard_of(RtEditActions *self)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(self->window), GDK_SELECTION_CLIPBOARD);
}

static void copy(RtEditActions *self)
{
    g_autofree char *picture = rt_selection_print(self->editing->selection);
    gtk_clipboard_set_text(clipboard_of(self), picture, -1);
}

static void cut(RtEditActions *self)
{
    copy(self);
    erase(self);
}

static gboolean paste_picture(RtEditActions *self, const char *text, RtCell corner, GError **error)
{
    g_auto(RtReading) reading = {0};
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *decoded = rt_text_decode(bytes, error);
    g_autofree RtGrid *cells = decoded ? rt_picture_parse(decoded, &reading, error) : NULL;
    if (cells)
        rt_editing_paste(self->editing, cells, corner);
    return cells != NULL;
}

void rt_edit_actions_paste_text(RtEditActions *self, const char *text)
{
    /* While the text was on its way, the window may have begun a Test Play. */
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(self->window), "paste"))
        return;
    rt_notices_hide(self->notices, "paste");
    rt_steering_stop(self->steering);
    RtCell corner;
    if (!rt_sheet_get_pointer(self->sheet, &corner))
        corner = self->editing->cursor;
    g_autoptr(GError) error = NULL;
    g_autofree char *code = strlen(text) > RT_MESSAGE_MAX_BYTES ? NULL : rt_code_find(text, &error);
    g_autoptr(RtChallenge) challenge = code ? rt_challenge_parse(code, &error) : NULL;
    g_autoptr(GError) no_picture = NULL;
    if (challenge) {
        rt_editing_paste_map(self->editing, challenge->pattern, corner);
    } else if (error && error->code != RT_ERROR_MISSING) {
        rt_notices_show(self->notices, "paste", error->message, RT_NOTICE_PLAIN, NULL, NULL);
    } else if (!paste_picture(self, text, corner, &no_picture)) {
        g_autofree char *message =
            g_strdup_printf(_("The clipboard holds no picture: %s"), no_picture->message);
        rt_notices_show(self->notices, "paste", message, RT_NOTICE_PLAIN, NULL, NULL);
    }
}

static void pasted(G_GNUC_UNUSED GtkClipboard *clipboard, const char *text, gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    if (gtk_window_get_application(window))
        rt_edit_actions_paste_text(g_object_get_data(G_OBJECT(window), ACTIONS_KEY),
                                   text ? text : "");
}

static void paste(RtEditActions *self)
{
    gtk_clipboard_request_text(clipboard_of(self), pasted, g_object_ref(self->window));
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
    if (tool->writes)
        gtk_widget_grab_focus(self->text);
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

static void set_route(GSimpleAction *action, GVariant *shown, gpointer data)
{
    g_simple_action_set_state(action, shown);
    rt_sheet_set_show_route(((RtEditActions *)data)->sheet, g_variant_get_boolean(shown));
}

static void add_sheet_group(GtkWindow *window, RtSteering *steering)
{
    static const RtAction actions[] = {{"press", G_CALLBACK(rt_steering_press)},
                                       {"cancel", G_CALLBACK(rt_steering_cancel)}};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    rt_actions_add(group, actions, G_N_ELEMENTS(actions), steering);
    rt_actions_add_directed(group, "move", G_CALLBACK(rt_steering_move), steering);
    rt_actions_add_directed(group, "leap", G_CALLBACK(rt_steering_leap), steering);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "sheet", G_ACTION_GROUP(group));
}

RtEditActions *rt_edit_actions_add(GtkWindow *window, RtEditing *editing, RtSteering *steering,
                                   RtSheet *sheet, GtkWidget *text, RtNotices *notices)
{
    static const RtAction actions[] = {
        {"undo", G_CALLBACK(undo)},
        {"redo", G_CALLBACK(redo)},
        {"cut", G_CALLBACK(cut)},
        {"copy", G_CALLBACK(copy)},
        {"paste", G_CALLBACK(paste)},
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
        {.name = "route", .state = "false", .change_state = set_route},
    };
    RtEditActions *self = g_new(RtEditActions, 1);
    *self = (RtEditActions){window, editing, steering, sheet, text, notices};
    g_object_set_data_full(G_OBJECT(window), ACTIONS_KEY, self, g_free);
    rt_actions_add(window, actions, G_N_ELEMENTS(actions), self);
    rt_actions_add(window, zooms, G_N_ELEMENTS(zooms), sheet);
    g_action_map_add_action_entries(G_ACTION_MAP(window), choices, G_N_ELEMENTS(choices), self);
    add_sheet_group(window, steering);
    return self;
}

void rt_edit_actions_update(RtEditActions *self, gboolean at_work, const RtCheck *check)
{
    static const char *const on_selection[] = {"cut", "copy", "flip-across", "flip-down", "rotate"};
    static const char *const on_sheet[] = {"paste", "delete", "select-all", "size",     "tool",
                                           "pen",   "import", "zoom-in",    "zoom-out", "zoom-fit"};
    const RtEditing *editing = self->editing;
    for (gsize i = 0; i < G_N_ELEMENTS(on_selection); i++)
        rt_actions_enable(self->window, on_selection[i], at_work && editing->selection);
    for (gsize i = 0; i < G_N_ELEMENTS(on_sheet); i++)
        rt_actions_enable(self->window, on_sheet[i], at_work);
    rt_actions_enable(self->window, "undo", at_work && rt_document_can_undo(editing->document));
    rt_actions_enable(self->window, "redo", at_work && rt_document_can_redo(editing->document));
    const RtPar *par = check->par;
    rt_actions_enable(self->window, "join",
                      at_work && rt_document_get_count(editing->document) > 1 &&
                          (!par || par->pieces > 1));
    rt_actions_set_state(self->window, "tool", g_variant_new_string(editing->tool->id));
}
