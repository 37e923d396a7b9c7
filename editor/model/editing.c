/* Turns presses, moves and releases into edits. A shape's preview is the shape itself, laid in the
 * open step and taken back at the next move, so it cannot differ from what is finally laid. */
#include "editor/model/editing.h"

#include "editor/model/join.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE(RtEditing, rt_editing, G_TYPE_OBJECT)

static void tell_changed(RtEditing *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void deselect(RtEditing *self)
{
    g_clear_pointer(&self->selection, rt_selection_free);
}

void rt_editing_set_document(RtEditing *self, RtDocument *document)
{
    deselect(self);
    self->active = NULL;
    g_clear_object(&self->document);
    self->document = document;
    const RtRect sheet = rt_document_get_sheet(document);
    if (!rt_document_get_start(document, &self->cursor))
        self->cursor = (RtCell){sheet.width / 2, sheet.height / 2};
    tell_changed(self);
}

/* Ends all that is under way, before an edit that the selection knows nothing of. */
static void settle(RtEditing *self)
{
    rt_editing_release(self);
    deselect(self);
    tell_changed(self);
}

void rt_editing_set_tool(RtEditing *self, const RtTool *tool)
{
    if (tool != self->tool)
        settle(self);
    self->tool = tool;
    tell_changed(self);
}

void rt_editing_set_text(RtEditing *self, const char *text)
{
    g_free(self->text);
    self->text = g_strdup(text);
    tell_changed(self);
}

void rt_editing_set_pen(RtEditing *self, gboolean down)
{
    self->pen_down = down;
    tell_changed(self);
}

static void draw(RtEditing *self, RtCell from)
{
    self->active->draw(self->document, &(RtGesture){from, self->cursor, self->text});
    rt_document_announce(self->document);
}

void rt_editing_press(RtEditing *self, gboolean erase)
{
    rt_editing_release(self);
    const RtRect held = rt_editing_get_marquee(self);
    self->active = erase ? &rt_tool_eraser : self->tool;
    self->carrying = self->active->kind == RT_TOOL_SELECT && rt_rect_contains(held, self->cursor);
    self->anchor =
        self->carrying ? (RtCell){self->cursor.x - held.x, self->cursor.y - held.y} : self->cursor;
    if (!self->carrying)
        deselect(self);
    if (self->active->kind != RT_TOOL_SELECT && self->active->kind != RT_TOOL_DRIVEN)
        draw(self, self->cursor);
    tell_changed(self);
}

static void drag(RtEditing *self, RtCell from)
{
    switch (self->active->kind) {
    case RT_TOOL_FREEHAND:
    case RT_TOOL_DRIVEN:
        draw(self, from);
        break;
    case RT_TOOL_SHAPE:
    case RT_TOOL_STAMP:
        rt_document_roll_back(self->document);
        draw(self, self->anchor);
        break;
    case RT_TOOL_SELECT:
        if (self->carrying) {
            rt_selection_move_to(self->selection, (RtCell){self->cursor.x - self->anchor.x,
                                                           self->cursor.y - self->anchor.y});
            rt_document_announce(self->document);
        }
        break;
    }
}

void rt_editing_move(RtEditing *self, RtCell cell)
{
    const RtCell from = self->cursor;
    self->cursor = rt_rect_clamp(rt_document_get_sheet(self->document), cell);
    if (self->active && !rt_cell_equal(from, self->cursor))
        drag(self, from);
    tell_changed(self);
}

static gboolean is_marking(const RtEditing *self)
{
    return self->active && self->active->kind == RT_TOOL_SELECT && !self->carrying;
}

void rt_editing_release(RtEditing *self)
{
    /* A click with no drag only drops the old selection. */
    if (is_marking(self) && !rt_cell_equal(self->anchor, self->cursor))
        self->selection = rt_selection_new(self->document, rt_editing_get_marquee(self));
    self->active = NULL;
    rt_document_commit(self->document);
    tell_changed(self);
}

void rt_editing_cancel(RtEditing *self)
{
    if (self->active)
        rt_document_roll_back(self->document);
    self->active = NULL;
    settle(self);
}

gboolean rt_editing_drive(RtEditing *self, RtMove move)
{
    const RtCell next = rt_cell_step(self->cursor, move);
    if (!rt_rect_contains(rt_document_get_sheet(self->document), next))
        return FALSE;
    deselect(self);
    if (self->pen_down)
        rt_tool_stroke(self->document, self->cursor, next, TRUE);
    self->cursor = next;
    rt_document_announce(self->document);
    tell_changed(self);
    return TRUE;
}

RtRect rt_editing_get_marquee(const RtEditing *self)
{
    if (is_marking(self))
        return rt_rect_spanning(self->anchor, self->cursor);
    return self->selection ? rt_selection_get_rect(self->selection) : (RtRect){0};
}

void rt_editing_select_all(RtEditing *self)
{
    settle(self);
    self->tool = &rt_tool_select;
    if (rt_document_get_count(self->document))
        self->selection =
            rt_selection_new(self->document, rt_grid_bounds(rt_document_get_grid(self->document)));
    tell_changed(self);
}

void rt_editing_nudge(RtEditing *self, RtCell by)
{
    rt_editing_release(self);
    if (!self->selection)
        return;
    const RtRect before = rt_selection_get_rect(self->selection);
    rt_selection_move_to(self->selection, (RtCell){before.x + by.x, before.y + by.y});
    const RtRect after = rt_selection_get_rect(self->selection);
    rt_editing_move(
        self, (RtCell){self->cursor.x + after.x - before.x, self->cursor.y + after.y - before.y});
    rt_document_commit(self->document);
}

void rt_editing_turn(RtEditing *self, RtTurn turn)
{
    rt_editing_release(self);
    if (self->selection)
        rt_selection_turn(self->selection, turn);
    rt_document_commit(self->document);
    tell_changed(self);
}

void rt_editing_delete(RtEditing *self)
{
    rt_editing_release(self);
    if (self->selection)
        rt_selection_erase(self->selection);
    else
        rt_document_set(self->document, self->cursor, FALSE);
    settle(self);
}

void rt_editing_paste(RtEditing *self, const RtGrid *cells, RtCell corner)
{
    settle(self);
    self->tool = &rt_tool_select;
    self->selection = rt_selection_new_pasted(self->document, cells, corner);
    rt_document_commit(self->document);
    tell_changed(self);
}

void rt_editing_paste_map(RtEditing *self, const RtPattern *pattern, RtCell corner)
{
    const RtRect rect = pattern->grid->rect;
    settle(self);
    if (rt_document_get_count(self->document) > 0) {
        g_autofree RtGrid *cells = rt_grid_crop(pattern->grid, rect);
        cells->rect.x = cells->rect.y = 0;
        rt_editing_paste(self, cells, corner);
        return;
    }
    rt_document_make_room(self->document, rect.x + rect.width, rect.y + rect.height);
    for (gsize i = 0; i < rt_rect_area(rect); i++)
        rt_document_set(self->document, rt_rect_cell(rect, i), pattern->grid->cells[i]);
    rt_document_set_start(self->document, pattern->start);
    rt_document_commit(self->document);
    self->cursor = pattern->start;
    tell_changed(self);
}

void rt_editing_join(RtEditing *self)
{
    settle(self);
    const RtGrid *grid = rt_document_get_grid(self->document);
    g_autofree RtGrid *joined = rt_grid_crop(grid, rt_grid_bounds(grid));
    rt_join_pieces(joined);
    for (gsize i = 0; i < rt_rect_area(joined->rect); i++)
        rt_document_set(self->document, rt_rect_cell(joined->rect, i), joined->cells[i]);
    rt_document_commit(self->document);
}

void rt_editing_resize(RtEditing *self, int width, int height)
{
    settle(self);
    rt_document_resize(self->document, width, height);
    rt_editing_move(self, self->cursor);
}

void rt_editing_undo(RtEditing *self)
{
    settle(self);
    rt_document_undo(self->document);
}

void rt_editing_redo(RtEditing *self)
{
    settle(self);
    rt_document_redo(self->document);
}

RtEditing *rt_editing_new(void)
{
    return g_object_new(RT_TYPE_EDITING, NULL);
}

static void rt_editing_finalize(GObject *object)
{
    RtEditing *self = RT_EDITING(object);
    deselect(self);
    g_object_unref(self->document);
    g_free(self->text);
    G_OBJECT_CLASS(rt_editing_parent_class)->finalize(object);
}

static void rt_editing_class_init(RtEditingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_editing_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_editing_init(RtEditing *self)
{
    self->tool = rt_tools[0];
    self->text = g_strdup("");
    self->pen_down = TRUE;
    rt_editing_set_document(self, rt_document_new(NULL));
}
