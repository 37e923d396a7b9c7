/* The actions of the Edit, Tools and View menus. */
#include "editor/view/editor-window-private.h"

#include "editor/view/size-dialog.h"
#include "model/map/picture.h"
#include "shell/actions.h"
#include "shell/speech.h"

#include <glib/gi18n.h>

static void edit(RtEditorWindow *self, void (*change)(RtEditing *editing))
{
    rt_editor_stop(self);
    change(self->editing);
    rt_editor_refresh(self);
}

static void undo(RtEditorWindow *self)
{
    edit(self, rt_editing_undo);
}
static void redo(RtEditorWindow *self)
{
    edit(self, rt_editing_redo);
}
static void erase(RtEditorWindow *self)
{
    edit(self, rt_editing_delete);
}
static void select_all(RtEditorWindow *self)
{
    edit(self, rt_editing_select_all);
}
static void join(RtEditorWindow *self)
{
    edit(self, rt_editing_join);
}

static void turn(RtEditorWindow *self, RtTurn how)
{
    rt_editing_turn(self->editing, how);
    rt_editor_refresh(self);
}

static void flip_across(RtEditorWindow *self)
{
    turn(self, RT_TURN_FLIP_ACROSS);
}
static void flip_down(RtEditorWindow *self)
{
    turn(self, RT_TURN_FLIP_DOWN);
}
static void rotate(RtEditorWindow *self)
{
    turn(self, RT_TURN_CLOCKWISE);
}

static GtkClipboard *clipboard_of(RtEditorWindow *self)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(self), GDK_SELECTION_CLIPBOARD);
}

static void copy(RtEditorWindow *self)
{
    g_autofree char *picture = rt_selection_print(self->editing->selection);
    gtk_clipboard_set_text(clipboard_of(self), picture, -1);
}

static void cut(RtEditorWindow *self)
{
    copy(self);
    erase(self);
}

static void pasted(G_GNUC_UNUSED GtkClipboard *clipboard, const char *text, gpointer data)
{
    g_autoptr(RtEditorWindow) self = data;
    if (!self->stepper || self->testing)
        return;
    g_autoptr(GError) error = NULL;
    g_auto(RtReading) reading = {0};
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, text ? strlen(text) : 0);
    g_autofree char *decoded = rt_text_decode(bytes, &error);
    g_autofree RtGrid *cells = decoded ? rt_picture_parse(decoded, &reading, &error) : NULL;
    if (!cells) {
        g_autofree char *message =
            g_strdup_printf(_("The clipboard holds no picture made of “#”: %s"), error->message);
        rt_notices_show(self->notices, "paste", message, RT_NOTICE_PLAIN, NULL, NULL);
        return;
    }
    rt_notices_hide(self->notices, "paste");
    rt_editor_stop(self);
    RtCell corner;
    if (!rt_sheet_get_pointer(self->sheet, &corner))
        corner = self->editing->cursor;
    rt_editing_paste(self->editing, cells, corner);
    rt_editor_refresh(self);
}

static void paste(RtEditorWindow *self)
{
    gtk_clipboard_request_text(clipboard_of(self), pasted, g_object_ref(self));
}

static void resize(RtEditorWindow *self)
{
    rt_size_dialog_run(GTK_WINDOW(self), self->editing);
    rt_editor_refresh(self);
}

static void choose_tool(G_GNUC_UNUSED GSimpleAction *action, GVariant *id, gpointer data)
{
    RtEditorWindow *self = data;
    const RtTool *tool = rt_tool_find(g_variant_get_string(id, NULL));
    if (!tool)
        return;
    rt_editor_stop(self);
    rt_editing_set_tool(self->editing, tool);
    rt_editor_refresh(self);
    if (tool->writes)
        gtk_widget_grab_focus(GTK_WIDGET(self->text));
    else
        rt_speech_say(self, _(tool->title));
}

static void set_pen(GSimpleAction *action, GVariant *down, gpointer data)
{
    RtEditorWindow *self = data;
    g_simple_action_set_state(action, down);
    self->editing->pen_down = g_variant_get_boolean(down);
    rt_speech_say(self, self->editing->pen_down ? _("Pen down") : _("Pen up"));
    rt_editor_refresh(self);
}

static void set_route(GSimpleAction *action, GVariant *shown, gpointer data)
{
    g_simple_action_set_state(action, shown);
    rt_sheet_set_show_route(RT_EDITOR_WINDOW(data)->sheet, g_variant_get_boolean(shown));
}

void rt_editor_add_actions(RtEditorWindow *self)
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
        {"test", G_CALLBACK(rt_editor_toggle_test)},
        {"close", G_CALLBACK(gtk_window_close)},
    };
    static const RtAction zooms[] = {{"zoom-in", G_CALLBACK(rt_sheet_zoom_in)},
                                     {"zoom-out", G_CALLBACK(rt_sheet_zoom_out)},
                                     {"zoom-fit", G_CALLBACK(rt_sheet_zoom_to_fit)}};
    static const GActionEntry choices[] = {
        {.name = "tool", .parameter_type = "s", .state = "''", .change_state = choose_tool},
        {.name = "pen", .state = "true", .change_state = set_pen},
        {.name = "route", .state = "false", .change_state = set_route},
    };
    rt_actions_add(self, actions, G_N_ELEMENTS(actions), self);
    rt_actions_add(self, zooms, G_N_ELEMENTS(zooms), self->sheet);
    g_action_map_add_action_entries(G_ACTION_MAP(self), choices, G_N_ELEMENTS(choices), self);
    rt_editor_add_open_actions(self);
    rt_editor_add_save_actions(self);
    rt_editor_add_recent_actions(self);
}

void rt_editor_update_actions(RtEditorWindow *self)
{
    static const char *const on_selection[] = {"cut", "copy", "flip-across", "flip-down", "rotate"};
    static const char *const on_sheet[] = {"paste", "delete", "select-all", "size",     "tool",
                                           "pen",   "import", "zoom-in",    "zoom-out", "zoom-fit"};
    const RtEditing *editing = self->editing;
    const gboolean at_work = !self->testing;
    for (gsize i = 0; i < G_N_ELEMENTS(on_selection); i++)
        rt_actions_enable(self, on_selection[i], at_work && editing->selection);
    for (gsize i = 0; i < G_N_ELEMENTS(on_sheet); i++)
        rt_actions_enable(self, on_sheet[i], at_work);
    rt_actions_enable(self, "undo", at_work && rt_document_can_undo(editing->document));
    rt_actions_enable(self, "redo", at_work && rt_document_can_redo(editing->document));
    const RtPar *par = rt_check_panel_get(self->check)->par;
    rt_actions_enable(self, "join",
                      at_work && rt_document_get_count(editing->document) > 1 &&
                          (!par || par->pieces > 1));
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "tool")),
        g_variant_new_string(editing->tool->id));
}
