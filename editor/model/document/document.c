/* The map being edited. An undo step stores the cells that it toggled, so undo and redo are the
 * same operation. */
#include "editor/model/document/document.h"

#include "editor/model/document/flips.h"
#include "model/io/signals.h"

static const RtRect largest_sheet = {0, 0, RT_MAP_SIDE, RT_MAP_SIDE};
static RtSignal changed_signal;

typedef struct {
    RtFlips *flips;
    RtCell start_before;
    RtCell start_after;
    RtRect sheet_before; /* these differ if the step made the sheet larger */
    RtRect sheet_after;
    guint64 revision;
} Step;

struct _RtDocument {
    GObject parent;
    RtGrid *grid;
    RtRect sheet;
    guint count;
    RtCell start;
    RtRect dirty;
    RtMirror mirror;

    GArray *flips; /* indices of the cells toggled in the open step */
    RtCell committed_start;
    RtRect committed_sheet;
    GArray *steps;
    guint done; /* the steps from here on have been undone */
    guint64 revisions;
    guint64 saved;
};

G_DEFINE_FINAL_TYPE(RtDocument, rt_document, G_TYPE_OBJECT)

static void mark_dirty(RtDocument *self, RtCell cell)
{
    self->dirty = rt_rect_union(self->dirty, (RtRect){cell.x, cell.y, 1, 1});
}

static void move_start(RtDocument *self, RtCell cell)
{
    if (rt_cell_equal(self->start, cell))
        return;
    mark_dirty(self, self->start);
    mark_dirty(self, self->start = cell);
}

static void flip(RtDocument *self, guint32 index)
{
    const RtCell cell = rt_rect_cell(largest_sheet, index);
    self->grid->cells[index] ^= 1;
    self->count = self->grid->cells[index] ? self->count + 1 : self->count - 1;
    self->sheet = rt_rect_union(self->sheet, (RtRect){cell.x, cell.y, 1, 1});
    mark_dirty(self, cell);
}

static int by_index(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint32 *)a - (int)*(const guint32 *)b;
}

/* Drops the cells that were toggled twice, since they have not changed. */
static void cancel_pairs(GArray *flips)
{
    g_array_sort(flips, by_index);
    guint kept = 0;
    for (guint i = 0; i < flips->len; i++) {
        const guint32 index = g_array_index(flips, guint32, i);
        if (kept && g_array_index(flips, guint32, kept - 1) == index)
            kept--;
        else
            g_array_index(flips, guint32, kept++) = index;
    }
    g_array_set_size(flips, kept);
}

static void set_one(RtDocument *self, RtCell cell, gboolean laid)
{
    if (!rt_rect_contains(self->sheet, cell) || rt_grid_get(self->grid, cell) == (laid != FALSE))
        return;
    if (self->count == 0)
        move_start(self, cell);
    const guint32 index = (guint32)rt_rect_index(largest_sheet, cell);
    flip(self, index);
    g_array_append_val(self->flips, index);
    if (self->flips->len > 4 * rt_rect_area(largest_sheet))
        cancel_pairs(self->flips);
}

RtCell rt_document_get_middle(RtDocument *self)
{
    return (RtCell){self->sheet.width / 2, self->sheet.height / 2};
}

static RtCell reflect(const RtDocument *self, RtCell cell, RtMirror mirror)
{
    return (RtCell){mirror & RT_MIRROR_ACROSS ? self->sheet.width - 1 - cell.x : cell.x,
                    mirror & RT_MIRROR_DOWN ? self->sheet.height - 1 - cell.y : cell.y};
}

void rt_document_set_mirror(RtDocument *self, RtMirror mirror)
{
    self->mirror = mirror;
}

void rt_document_set(RtDocument *self, RtCell cell, gboolean laid)
{
    for (RtMirror image = RT_MIRROR_NONE; image <= self->mirror; image++)
        if ((image & self->mirror) == image)
            set_one(self, reflect(self, cell, image), laid);
}

void rt_document_set_start(RtDocument *self, RtCell cell)
{
    rt_document_set(self, cell, TRUE);
    if (rt_grid_get(self->grid, cell))
        move_start(self, cell);
}

RtCell rt_document_find_nearest(RtDocument *self, RtCell place)
{
    RtCell nearest = place;
    int least = G_MAXINT;
    for (gsize i = 0;
         self->count && !rt_grid_get(self->grid, place) && i < rt_rect_area(self->sheet); i++) {
        const RtCell cell = rt_rect_cell(self->sheet, i);
        const RtCell off = {cell.x - place.x, cell.y - place.y};
        if (rt_grid_get(self->grid, cell) && off.x * off.x + off.y * off.y < least) {
            least = off.x * off.x + off.y * off.y;
            nearest = cell;
        }
    }
    return nearest;
}

void rt_document_emit_changed(RtDocument *self)
{
    const RtRect dirty = self->dirty;
    self->dirty = (RtRect){0};
    rt_signal_emit(self, &changed_signal, &dirty);
}

gboolean rt_document_has_pending_edits(RtDocument *self)
{
    return self->flips->len || !rt_cell_equal(self->start, self->committed_start);
}

void rt_document_commit(RtDocument *self)
{
    if (!rt_document_has_pending_edits(self) && !rt_rect_area(self->dirty))
        return;
    cancel_pairs(self->flips);
    move_start(self,
               self->count ? rt_document_find_nearest(self, self->start) : self->committed_start);
    if (rt_document_has_pending_edits(self)) {
        const Step step = {rt_flips_new((const guint32 *)self->flips->data, self->flips->len),
                           self->committed_start,
                           self->start,
                           self->committed_sheet,
                           self->sheet,
                           ++self->revisions};
        g_array_set_size(self->steps, self->done++);
        g_array_append_val(self->steps, step);
        g_array_set_size(self->flips, 0);
        self->committed_start = self->start;
    }
    self->committed_sheet = self->sheet;
    rt_document_emit_changed(self);
}

void rt_document_roll_back(RtDocument *self)
{
    for (guint i = 0; i < self->flips->len; i++)
        flip(self, g_array_index(self->flips, guint32, i));
    g_array_set_size(self->flips, 0);
    move_start(self, self->committed_start);
}

static RtRect sheet_for(const RtDocument *self, RtRect wanted)
{
    return rt_rect_union(wanted, self->count ? rt_grid_bounds(self->grid) : (RtRect){0});
}

/* A sheet that the step made larger shrinks back, unless it has been given another size since. */
static void replay(RtDocument *self, const Step *step, gboolean back)
{
    const gboolean grew = memcmp(&step->sheet_before, &step->sheet_after, sizeof(RtRect)) != 0;
    const gboolean as_left = memcmp(&self->sheet, &step->sheet_after, sizeof(RtRect)) == 0;
    rt_flips_each(step->flips, (RtFlipFunc)flip, self);
    if (grew && (as_left || !back))
        self->sheet = back ? sheet_for(self, step->sheet_before)
                           : rt_rect_union(self->sheet, step->sheet_after);
    self->committed_sheet = self->sheet;
    move_start(self, self->committed_start = back ? step->start_before : step->start_after);
    rt_document_emit_changed(self);
}

void rt_document_undo(RtDocument *self)
{
    RT_HOLD_SIGNALS;
    rt_document_commit(self);
    if (self->done == 0)
        return;
    const Step *step = &g_array_index(self->steps, Step, --self->done);
    replay(self, step, TRUE);
}

void rt_document_redo(RtDocument *self)
{
    RT_HOLD_SIGNALS;
    rt_document_commit(self);
    if (self->done == self->steps->len)
        return;
    const Step *step = &g_array_index(self->steps, Step, self->done++);
    replay(self, step, FALSE);
}

gboolean rt_document_can_undo(RtDocument *self)
{
    return self->done > 0 || rt_document_has_pending_edits(self);
}

gboolean rt_document_can_redo(RtDocument *self)
{
    return self->done < self->steps->len && !rt_document_has_pending_edits(self);
}

guint64 rt_document_get_revision(RtDocument *self)
{
    return self->done ? g_array_index(self->steps, Step, self->done - 1).revision : 0;
}

void rt_document_mark_saved(RtDocument *self, guint64 revision)
{
    self->saved = revision;
    rt_document_emit_changed(self);
}

gboolean rt_document_is_modified(RtDocument *self)
{
    return rt_document_has_pending_edits(self) || rt_document_get_revision(self) != self->saved;
}

const RtGrid *rt_document_get_grid(RtDocument *self)
{
    return self->grid;
}
guint rt_document_get_count(RtDocument *self)
{
    return self->count;
}
RtRect rt_document_get_sheet(RtDocument *self)
{
    return self->sheet;
}

gboolean rt_document_get_start(RtDocument *self, RtCell *start)
{
    *start = self->start;
    return rt_grid_get(self->grid, self->start);
}

RtPattern *rt_document_new_pattern(RtDocument *self)
{
    return self->count ? rt_pattern_new(self->grid, rt_document_find_nearest(self, self->start))
                       : NULL;
}

void rt_document_resize(RtDocument *self, int width, int height)
{
    self->sheet = self->committed_sheet = sheet_for(
        self, (RtRect){0, 0, CLAMP(width, 1, RT_MAP_SIDE), CLAMP(height, 1, RT_MAP_SIDE)});
    rt_document_emit_changed(self);
}

void rt_document_make_room(RtDocument *self, int width, int height)
{
    self->sheet =
        rt_rect_intersect(rt_rect_union(self->sheet, (RtRect){0, 0, width, height}), largest_sheet);
}

RtDocument *rt_document_new(const RtPattern *pattern)
{
    RtDocument *self = g_object_new(RT_TYPE_DOCUMENT, NULL);
    self->grid = pattern ? rt_grid_crop(pattern->grid, largest_sheet) : rt_grid_new(largest_sheet);
    if (pattern) {
        self->count = pattern->count;
        self->start = self->committed_start = pattern->start;
        self->sheet = self->committed_sheet = rt_rect_union(self->sheet, pattern->grid->rect);
    }
    return self;
}

RtDocument *rt_document_new_centred(const RtPattern *pattern)
{
    const RtRect rect = pattern->grid->rect;
    g_autofree RtGrid *cells = rt_grid_crop(pattern->grid, rect);
    cells->rect.x = MAX(RT_SHEET_WIDTH - rect.width, 0) / 2;
    cells->rect.y = MAX(RT_SHEET_HEIGHT - rect.height, 0) / 2;
    g_autoptr(RtPattern) moved =
        rt_pattern_new(cells, (RtCell){pattern->start.x - rect.x + cells->rect.x,
                                       pattern->start.y - rect.y + cells->rect.y});
    return rt_document_new(moved);
}

static void clear_step(gpointer step)
{
    g_free(((Step *)step)->flips);
}

static void rt_document_finalize(GObject *object)
{
    RtDocument *self = RT_DOCUMENT(object);
    g_free(self->grid);
    g_array_unref(self->flips);
    g_array_unref(self->steps);
    G_OBJECT_CLASS(rt_document_parent_class)->finalize(object);
}

static gpointer copy_rect(gpointer rect)
{
    return g_memdup2(rect, sizeof(RtRect));
}

static void rt_document_class_init(RtDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_document_finalize;
    changed_signal = rt_signal_new(klass, "changed", 1,
                                   g_boxed_type_register_static("RtRect", copy_rect, g_free));
}

static void rt_document_init(RtDocument *self)
{
    self->sheet = self->committed_sheet = (RtRect){0, 0, RT_SHEET_WIDTH, RT_SHEET_HEIGHT};
    self->flips = g_array_new(FALSE, FALSE, sizeof(guint32));
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(self->steps, clear_step);
}
