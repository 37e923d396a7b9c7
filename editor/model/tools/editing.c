/* Turns presses, moves and releases into edits. A shape is previewed by drawing it in the open step
 * and rolling it back at the next move, so the preview cannot differ from the result. */
#include "editor/model/tools/editing.h"

#include "editor/model/cells/join.h"
#include "editor/model/cells/line.h"
#include "editor/model/tools/toolbox.h"
#include "model/io/signals.h"

enum {
    PICTURE_SIDE = 1024
};

typedef struct {
    guint64 revision;
    RtCell from;
    RtCell to;
} Drive;

static RtSignal changed_signal;

G_DEFINE_FINAL_TYPE(RtEditing, rt_editing, G_TYPE_OBJECT)

RtPicturePlace rt_editing_get_picture_place(const RtEditing *self)
{
    const RtRect from =
        self->picture_carried ? rt_selection_get_cells(self->selection)->rect : (RtRect){0};
    const RtPicturePlace place = self->picture_place;
    return (RtPicturePlace){from.x + place.x, from.y + place.y, place.width, place.height};
}

static void set_picture_down(RtEditing *self)
{
    self->picture_place = rt_editing_get_picture_place(self);
    self->picture_carried = FALSE;
}

static void deselect(RtEditing *self)
{
    set_picture_down(self);
    g_clear_pointer(&self->selection, rt_selection_free);
}

static void commit(RtEditing *self)
{
    const guint64 before = rt_document_get_revision(self->document);
    rt_document_commit(self->document);
    const Drive drive = {rt_document_get_revision(self->document), self->anchor, self->cursor};
    if (self->driving && drive.revision != before)
        g_array_append_val(self->drives, drive);
    self->driving = FALSE;
    if (self->selection)
        rt_selection_note(self->selection);
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_set_document(RtEditing *self, RtDocument *document)
{
    deselect(self);
    self->active = NULL;
    g_clear_object(&self->document);
    self->document = document;
    self->driving = FALSE;
    self->mirror = RT_MIRROR_NONE;
    g_clear_object(&self->picture);
    g_array_set_size(self->drives, 0);
    if (!rt_document_get_start(document, &self->cursor))
        self->cursor = rt_document_get_middle(document);
    rt_signal_emit(self, &changed_signal);
}

/* Call this before any edit that does not go through the selection. */
static void finish_and_deselect(RtEditing *self)
{
    rt_editing_release(self);
    deselect(self);
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_set_tool(RtEditing *self, const RtTool *tool)
{
    RT_HOLD_SIGNALS;
    if (tool != self->tool)
        finish_and_deselect(self);
    self->tool = tool;
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_set_text(RtEditing *self, const char *text, RtLetterSize size)
{
    g_free(self->word);
    g_clear_error(&self->word_error);
    self->word = rt_lettering_write(text, size, &self->word_error);
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_set_mirror(RtEditing *self, RtMirror mirror)
{
    self->mirror = mirror;
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_set_pen(RtEditing *self, gboolean down)
{
    self->pen_down = down;
    rt_signal_emit(self, &changed_signal);
}

static void draw(RtEditing *self, const RtTool *tool, RtCell from)
{
    rt_document_set_mirror(self->document, tool->uses_text ? RT_MIRROR_NONE : self->mirror);
    tool->draw(self->document, &(RtGesture){from, self->cursor, self->word});
    rt_document_set_mirror(self->document, RT_MIRROR_NONE);
    rt_document_emit_changed(self->document);
}

void rt_editing_press(RtEditing *self, gboolean erase)
{
    RT_HOLD_SIGNALS;
    rt_editing_release(self);
    const RtRect box = rt_editing_get_marquee(self);
    self->active = erase ? &rt_tool_eraser : self->tool;
    self->carrying = self->active->kind == RT_TOOL_SELECT && rt_rect_contains(box, self->cursor);
    self->anchor =
        self->carrying ? (RtCell){self->cursor.x - box.x, self->cursor.y - box.y} : self->cursor;
    if (!self->carrying)
        deselect(self);
    if (self->active->kind != RT_TOOL_SELECT && self->active->kind != RT_TOOL_DRIVEN)
        draw(self, self->active, self->cursor);
    rt_signal_emit(self, &changed_signal);
}

static void drag(RtEditing *self, RtCell from)
{
    switch (self->active->kind) {
    case RT_TOOL_FREEHAND:
    case RT_TOOL_DRIVEN:
        draw(self, self->active, from);
        break;
    case RT_TOOL_SHAPE:
    case RT_TOOL_STAMP:
        rt_document_roll_back(self->document);
        draw(self, self->active, self->anchor);
        break;
    case RT_TOOL_SELECT:
        if (self->carrying) {
            rt_selection_move_to(self->selection, (RtCell){self->cursor.x - self->anchor.x,
                                                           self->cursor.y - self->anchor.y});
            rt_document_emit_changed(self->document);
        }
        break;
    }
}

void rt_editing_move(RtEditing *self, RtCell cell)
{
    RT_HOLD_SIGNALS;
    const RtCell from = self->cursor;
    self->cursor = rt_rect_clamp(rt_document_get_sheet(self->document), cell);
    if (self->active && !rt_cell_equal(from, self->cursor))
        drag(self, from);
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_move_evenly(RtEditing *self, RtCell cell)
{
    RT_HOLD_SIGNALS;
    const RtRect sheet = rt_document_get_sheet(self->document);
    const RtTool *tool = self->active;
    if (!tool || tool->kind == RT_TOOL_STAMP || self->carrying) {
        rt_editing_move(self, cell);
        return;
    }
    if (tool->kind == RT_TOOL_FREEHAND || tool->kind == RT_TOOL_DRIVEN) {
        rt_document_roll_back(self->document);
        self->cursor = self->anchor;
    }
    rt_editing_move(self, rt_line_even_out(self->anchor, cell, tool->makes_squares, sheet));
    if (tool->draw && rt_cell_equal(self->cursor, self->anchor))
        draw(self, tool, self->anchor);
}

static gboolean is_selecting(const RtEditing *self)
{
    return self->active && self->active->kind == RT_TOOL_SELECT && !self->carrying;
}

void rt_editing_release(RtEditing *self)
{
    RT_HOLD_SIGNALS;
    /* A click with no drag only drops the old selection. */
    if (is_selecting(self) && !rt_cell_equal(self->anchor, self->cursor))
        self->selection = rt_selection_new(self->document, rt_editing_get_marquee(self));
    self->active = NULL;
    commit(self);
}

void rt_editing_cancel(RtEditing *self)
{
    RT_HOLD_SIGNALS;
    if (self->active)
        rt_document_roll_back(self->document);
    self->active = NULL;
    finish_and_deselect(self);
}

gboolean rt_editing_drive(RtEditing *self, RtMove move)
{
    RT_HOLD_SIGNALS;
    const RtCell next = rt_cell_step(self->cursor, move);
    if (!rt_rect_contains(rt_document_get_sheet(self->document), next))
        return FALSE;
    deselect(self);
    const RtCell from = self->cursor;
    if (!self->driving)
        self->anchor = from;
    self->driving = TRUE;
    self->cursor = next;
    if (self->pen_down)
        draw(self, &rt_tool_drive, from);
    rt_signal_emit(self, &changed_signal);
    return TRUE;
}

RtRect rt_editing_get_marquee(const RtEditing *self)
{
    if (is_selecting(self))
        return rt_rect_spanning(self->anchor, self->cursor);
    return self->selection ? rt_selection_get_cells(self->selection)->rect : (RtRect){0};
}

RtRect rt_editing_get_span(const RtEditing *self)
{
    return self->active && self->active->kind == RT_TOOL_SHAPE
               ? rt_rect_spanning(self->anchor, self->cursor)
               : rt_editing_get_marquee(self);
}

char *rt_editing_copy(RtEditing *self, gboolean cut)
{
    RT_HOLD_SIGNALS;
    char *picture = rt_clip_take(&self->clip, self->selection, cut);
    if (cut)
        rt_editing_delete(self);
    return picture;
}

void rt_editing_select_all(RtEditing *self)
{
    RT_HOLD_SIGNALS;
    finish_and_deselect(self);
    self->tool = &rt_tool_select;
    if (rt_document_get_count(self->document))
        self->selection =
            rt_selection_new(self->document, rt_grid_bounds(rt_document_get_grid(self->document)));
    commit(self);
}

void rt_editing_nudge(RtEditing *self, RtCell by)
{
    RT_HOLD_SIGNALS;
    rt_editing_release(self);
    if (!self->selection)
        return;
    const RtRect before = rt_selection_get_cells(self->selection)->rect;
    rt_selection_move_to(self->selection, (RtCell){before.x + by.x, before.y + by.y});
    const RtRect after = rt_selection_get_cells(self->selection)->rect;
    rt_editing_move(
        self, (RtCell){self->cursor.x + after.x - before.x, self->cursor.y + after.y - before.y});
    commit(self);
}

void rt_editing_transform(RtEditing *self, RtTransform transform)
{
    RT_HOLD_SIGNALS;
    rt_editing_release(self);
    set_picture_down(self);
    if (self->selection)
        rt_selection_transform(self->selection, transform);
    commit(self);
}

void rt_editing_delete(RtEditing *self)
{
    RT_HOLD_SIGNALS;
    rt_editing_release(self);
    if (self->selection)
        rt_selection_erase(self->selection);
    else
        rt_document_set(self->document, self->cursor, FALSE);
    finish_and_deselect(self);
}

void rt_editing_paste(RtEditing *self, const RtGrid *cells, RtCell corner)
{
    RT_HOLD_SIGNALS;
    finish_and_deselect(self);
    self->tool = &rt_tool_select;
    g_autofree RtGrid *own =
        rt_clip_restore(&self->clip, cells, rt_document_get_count(self->document) == 0);
    self->selection = rt_selection_new_pasted(self->document, own, corner);
    commit(self);
}

void rt_editing_import(RtEditing *self, const RtPattern *pattern, const GdkPixbuf *picture,
                       RtPicturePlace place)
{
    RT_HOLD_SIGNALS;
    const RtRect rect = pattern->grid->rect;
    const RtRect sheet = rt_document_get_sheet(self->document);
    g_autofree RtGrid *cells = rt_grid_crop(pattern->grid, rect);
    if (rt_document_get_count(self->document) == 0)
        rt_grid_set(cells, pattern->start, RT_SELECTION_START);
    rt_editing_paste(self, cells,
                     (RtCell){(sheet.width - rect.width) / 2, (sheet.height - rect.height) / 2});
    g_clear_object(&self->picture);
    self->picture = picture ? rt_pixels_new_shrunk(picture, PICTURE_SIDE) : NULL;
    self->picture_place =
        (RtPicturePlace){place.x - rect.x, place.y - rect.y, place.width, place.height};
    self->picture_carried = TRUE;
}

void rt_editing_paste_map(RtEditing *self, const RtPattern *pattern, RtCell corner)
{
    RT_HOLD_SIGNALS;
    const RtRect rect = pattern->grid->rect;
    finish_and_deselect(self);
    if (rt_document_get_count(self->document) > 0) {
        rt_editing_paste(self, pattern->grid, corner);
        return;
    }
    rt_document_make_room(self->document, rect.x + rect.width, rect.y + rect.height);
    for (gsize i = 0; i < rt_rect_area(rect); i++)
        rt_document_set(self->document, rt_rect_cell(rect, i), pattern->grid->cells[i]);
    rt_document_set_start(self->document, pattern->start);
    rt_document_commit(self->document);
    self->cursor = pattern->start;
    rt_signal_emit(self, &changed_signal);
}

void rt_editing_join(RtEditing *self)
{
    RT_HOLD_SIGNALS;
    finish_and_deselect(self);
    const RtGrid *grid = rt_document_get_grid(self->document);
    g_autofree RtGrid *joined = rt_grid_crop(grid, rt_grid_bounds(grid));
    rt_join_pieces(joined);
    for (gsize i = 0; i < rt_rect_area(joined->rect); i++)
        rt_document_set(self->document, rt_rect_cell(joined->rect, i), joined->cells[i]);
    rt_document_commit(self->document);
}

void rt_editing_resize(RtEditing *self, int width, int height)
{
    RT_HOLD_SIGNALS;
    finish_and_deselect(self);
    rt_document_resize(self->document, width, height);
    rt_editing_move(self, self->cursor);
}

/* The selection follows the steps that it made. Undoing or redoing a drive moves the cursor. */
static void undo_or_redo(RtEditing *self, gboolean back)
{
    RT_HOLD_SIGNALS;
    rt_editing_release(self);
    const guint64 left = rt_document_get_revision(self->document);
    (back ? rt_document_undo : rt_document_redo)(self->document);
    const guint64 reached = rt_document_get_revision(self->document);
    const RtRect before = rt_editing_get_marquee(self);
    if (self->selection && !rt_selection_follow(self->selection))
        deselect(self);
    const RtRect after = self->selection ? rt_editing_get_marquee(self) : before;
    RtCell cursor = {self->cursor.x + after.x - before.x, self->cursor.y + after.y - before.y};
    for (guint i = 0; left != reached && i < self->drives->len; i++) {
        const Drive *drive = &g_array_index(self->drives, Drive, i);
        if (drive->revision == (back ? left : reached))
            cursor = back ? drive->from : drive->to;
    }
    rt_editing_move(self, cursor);
}

void rt_editing_undo(RtEditing *self)
{
    undo_or_redo(self, TRUE);
}

void rt_editing_redo(RtEditing *self)
{
    undo_or_redo(self, FALSE);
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
    g_clear_object(&self->picture);
    g_free(self->word);
    g_clear_error(&self->word_error);
    g_free(self->clip.cells);
    g_array_unref(self->drives);
    G_OBJECT_CLASS(rt_editing_parent_class)->finalize(object);
}

static void rt_editing_class_init(RtEditingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_editing_finalize;
    changed_signal = rt_signal_new(klass, "changed", 0);
}

static void rt_editing_init(RtEditing *self)
{
    self->tool = rt_tools[0];
    self->drives = g_array_new(FALSE, FALSE, sizeof(Drive));
    self->pen_down = TRUE;
    rt_editing_set_document(self, rt_document_new(NULL));
}
