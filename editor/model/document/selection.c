/* Moves, flips and rotates a selected rectangle of cells. */
#include "editor/model/document/selection.h"

/* A selection's position and orientation: first flipped left to right or not, then rotated. */
typedef struct {
    guint64 revision;
    RtCell corner;
    gboolean flipped;
    int turns;
} Placement;

struct RtSelection {
    RtDocument *document;
    RtGrid *cells;
    RtGrid *under; /* the document's cells without the selected ones */
    Placement placement;
    GArray *placements; /* one for each revision recorded by rt_selection_note() */
};

RtSelection *rt_selection_new(RtDocument *document, RtRect rect)
{
    const RtGrid *grid = rt_document_get_grid(document);
    RtSelection *self = g_new(RtSelection, 1);
    *self = (RtSelection){document,
                          rt_grid_crop(grid, rect),
                          rt_grid_crop(grid, grid->rect),
                          {0},
                          g_array_new(FALSE, FALSE, sizeof(Placement))};
    for (gsize i = 0; i < rt_rect_area(rect); i++)
        rt_grid_set(self->under, rt_rect_cell(rect, i), 0);
    RtCell start;
    if (rt_document_get_start(document, &start))
        rt_grid_set(self->cells, start, RT_SELECTION_START);
    return self;
}

void rt_selection_free(RtSelection *self)
{
    g_free(self->cells);
    g_free(self->under);
    g_array_unref(self->placements);
    g_free(self);
}

/* Takes ownership of `cells` and draws them in place of the old ones, changing no other cell. */
static void replace(RtSelection *self, RtGrid *cells)
{
    RtDocument *document = self->document;
    rt_document_make_room(document, cells->rect.width, cells->rect.height);
    const RtRect sheet = rt_document_get_sheet(document);
    cells->rect.x = CLAMP(cells->rect.x, 0, sheet.width - cells->rect.width);
    cells->rect.y = CLAMP(cells->rect.y, 0, sheet.height - cells->rect.height);

    const RtRect old = self->cells->rect;
    for (gsize i = 0; i < rt_rect_area(old); i++) {
        const RtCell cell = rt_rect_cell(old, i);
        if (!rt_grid_get(cells, cell))
            rt_document_set(document, cell, rt_grid_get(self->under, cell));
    }
    for (gsize i = 0; i < rt_rect_area(cells->rect); i++) {
        if (cells->cells[i] == RT_SELECTION_START)
            rt_document_set_start(document, rt_rect_cell(cells->rect, i));
        else if (cells->cells[i])
            rt_document_set(document, rt_rect_cell(cells->rect, i), TRUE);
    }
    g_free(self->cells);
    self->cells = cells;
}

static RtGrid *copy_at(const RtGrid *cells, RtCell corner)
{
    RtGrid *copy = rt_grid_crop(cells, cells->rect);
    copy->rect.x = corner.x;
    copy->rect.y = corner.y;
    return copy;
}

RtSelection *rt_selection_new_pasted(RtDocument *document, const RtGrid *cells, RtCell corner)
{
    RtSelection *self = rt_selection_new(document, (RtRect){0});
    RtGrid *copy = copy_at(cells, corner);
    const gsize area = rt_rect_area(copy->rect);
    guint8 *first = rt_document_get_count(document) || memchr(copy->cells, RT_SELECTION_START, area)
                        ? NULL
                        : memchr(copy->cells, 1, area);
    if (first)
        *first = RT_SELECTION_START;
    replace(self, copy);
    return self;
}

const RtGrid *rt_selection_get_cells(const RtSelection *self)
{
    return self->cells;
}

void rt_selection_move_to(RtSelection *self, RtCell corner)
{
    replace(self, copy_at(self->cells, corner));
}

static RtGrid *new_transformed(const RtGrid *from, RtTransform transform, Placement *placement)
{
    const RtRect old = from->rect;
    const int shift = (old.width - old.height) / 2;
    const RtRect rect = transform == RT_TRANSFORM_CLOCKWISE
                            ? (RtRect){old.x + shift, old.y - shift, old.height, old.width}
                            : old;
    RtGrid *cells = rt_grid_new(rect);
    for (gsize i = 0; i < rt_rect_area(old); i++) {
        const RtCell at = rt_rect_cell((RtRect){0, 0, old.width, old.height}, i);
        const RtCell targets[] = {
            [RT_TRANSFORM_FLIP_ACROSS] = {old.width - 1 - at.x, at.y},
            [RT_TRANSFORM_FLIP_DOWN] = {at.x, old.height - 1 - at.y},
            [RT_TRANSFORM_CLOCKWISE] = {old.height - 1 - at.y, at.x},
        };
        rt_grid_set(cells, (RtCell){rect.x + targets[transform].x, rect.y + targets[transform].y},
                    from->cells[i]);
    }
    const int turns[] = {[RT_TRANSFORM_FLIP_ACROSS] = 4 - placement->turns,
                         [RT_TRANSFORM_FLIP_DOWN] = 6 - placement->turns,
                         [RT_TRANSFORM_CLOCKWISE] = placement->turns + 1};
    placement->turns = turns[transform] % 4;
    placement->flipped ^= transform != RT_TRANSFORM_CLOCKWISE;
    return cells;
}

void rt_selection_transform(RtSelection *self, RtTransform transform)
{
    replace(self, new_transformed(self->cells, transform, &self->placement));
}

void rt_selection_erase(RtSelection *self)
{
    replace(self, rt_grid_new(self->cells->rect));
}

static Placement *find_placement(const RtSelection *self)
{
    const guint64 revision = rt_document_get_revision(self->document);
    for (guint i = self->placements->len; i-- > 0;)
        if (g_array_index(self->placements, Placement, i).revision == revision)
            return &g_array_index(self->placements, Placement, i);
    return NULL;
}

void rt_selection_note(RtSelection *self)
{
    self->placement.revision = rt_document_get_revision(self->document);
    self->placement.corner = (RtCell){self->cells->rect.x, self->cells->rect.y};
    if (find_placement(self))
        *find_placement(self) = self->placement;
    else
        g_array_append_val(self->placements, self->placement);
}

gboolean rt_selection_follow(RtSelection *self)
{
    const Placement *wanted = find_placement(self);
    if (!wanted)
        return FALSE;
    while (self->placement.flipped != wanted->flipped || self->placement.turns != wanted->turns) {
        g_autofree RtGrid *old = self->cells;
        self->cells =
            new_transformed(old,
                            self->placement.flipped != wanted->flipped ? RT_TRANSFORM_FLIP_ACROSS
                                                                       : RT_TRANSFORM_CLOCKWISE,
                            &self->placement);
    }
    self->cells->rect.x = wanted->corner.x;
    self->cells->rect.y = wanted->corner.y;
    return TRUE;
}
