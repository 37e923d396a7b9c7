/* A rectangle of cells that floats over the sheet. */
#include "editor/model/selection.h"

#include "model/map/picture.h"

enum {
    LAID = 1,
    START = 2
};

struct RtSelection {
    RtDocument *document;
    RtGrid *cells;
    RtGrid *under; /* what the sheet would have there without them */
};

RtSelection *rt_selection_new(RtDocument *document, RtRect rect)
{
    RtSelection *selection = g_new(RtSelection, 1);
    *selection = (RtSelection){document, rt_grid_crop(rt_document_get_grid(document), rect),
                               rt_grid_new(rect)};
    RtCell start;
    if (rt_document_get_start(document, &start))
        rt_grid_set(selection->cells, start, START);
    return selection;
}

void rt_selection_free(RtSelection *selection)
{
    g_free(selection->cells);
    g_free(selection->under);
    g_free(selection);
}

/* Takes `cells`, and shows them in place of the old ones. Only cells that differ are touched. */
static void replace(RtSelection *selection, RtGrid *cells)
{
    RtDocument *document = selection->document;
    rt_document_make_room(document, cells->rect.width, cells->rect.height);
    const RtRect sheet = rt_document_get_sheet(document);
    cells->rect.x = CLAMP(cells->rect.x, 0, sheet.width - cells->rect.width);
    cells->rect.y = CLAMP(cells->rect.y, 0, sheet.height - cells->rect.height);

    const RtRect old = selection->cells->rect;
    RtGrid *under = rt_grid_crop(rt_document_get_grid(document), cells->rect);
    for (gsize i = 0; i < rt_rect_area(old); i++) {
        const RtCell cell = rt_rect_cell(old, i);
        rt_grid_set(under, cell, selection->under->cells[i]);
        if (!rt_grid_get(cells, cell))
            rt_document_set(document, cell, selection->under->cells[i]);
    }
    for (gsize i = 0; i < rt_rect_area(cells->rect); i++) {
        if (cells->cells[i] == START)
            rt_document_set_start(document, rt_rect_cell(cells->rect, i));
        else if (cells->cells[i])
            rt_document_set(document, rt_rect_cell(cells->rect, i), TRUE);
    }
    g_free(selection->cells);
    g_free(selection->under);
    selection->cells = cells;
    selection->under = under;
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
    RtSelection *selection = rt_selection_new(document, (RtRect){0});
    RtGrid *copy = copy_at(cells, corner);
    guint8 *first = rt_document_get_count(document)
                        ? NULL
                        : memchr(copy->cells, LAID, rt_rect_area(copy->rect));
    if (first)
        *first = START;
    replace(selection, copy);
    return selection;
}

RtRect rt_selection_get_rect(const RtSelection *selection)
{
    return selection->cells->rect;
}

char *rt_selection_print(const RtSelection *selection)
{
    return rt_picture_print(selection->cells);
}

void rt_selection_move_to(RtSelection *selection, RtCell corner)
{
    replace(selection, copy_at(selection->cells, corner));
}

void rt_selection_turn(RtSelection *selection, RtTurn turn)
{
    const RtRect old = selection->cells->rect;
    const int shift = (old.width - old.height) / 2;
    const RtRect rect = turn == RT_TURN_CLOCKWISE
                            ? (RtRect){old.x + shift, old.y - shift, old.height, old.width}
                            : old;
    RtGrid *cells = rt_grid_new(rect);
    for (gsize i = 0; i < rt_rect_area(old); i++) {
        const RtCell at = rt_rect_cell((RtRect){0, 0, old.width, old.height}, i);
        const RtCell turned[] = {
            [RT_TURN_FLIP_ACROSS] = {old.width - 1 - at.x, at.y},
            [RT_TURN_FLIP_DOWN] = {at.x, old.height - 1 - at.y},
            [RT_TURN_CLOCKWISE] = {old.height - 1 - at.y, at.x},
        };
        rt_grid_set(cells, (RtCell){rect.x + turned[turn].x, rect.y + turned[turn].y},
                    selection->cells->cells[i]);
    }
    replace(selection, cells);
}

void rt_selection_erase(RtSelection *selection)
{
    replace(selection, rt_grid_new(selection->cells->rect));
}
