/* Builds the solver's field, cuts off its dead ends, and turns crossings into a route. */
#include "model/par/field.h"

enum {
    REACHED = 2
};

RtField rt_field_new(const RtGrid *open, const RtGrid *visited, RtCell start)
{
    const RtRect rect = rt_rect_grow(open->rect, 1);
    RtField field = {
        .kind = g_new0(guint8, rt_rect_area(rect)),
        .size = (int)rt_rect_area(rect),
        .step = {-rect.width, 1, rect.width, -1},
        .start = (int)rt_rect_index(rect, start),
    };
    g_autofree RtGrid *scratch = rt_grid_crop(open, open->rect);
    g_autoptr(GArray) piece = rt_grid_flood(scratch, start, REACHED);
    for (guint i = 0; i < piece->len; i++) {
        const RtCell cell = g_array_index(piece, RtCell, i);
        field.kind[rt_rect_index(rect, cell)] =
            visited && rt_grid_get(visited, cell) ? RT_FIELD_OPTIONAL : RT_FIELD_REQUIRED;
    }
    field.kind[field.start] = RT_FIELD_REQUIRED;
    return field;
}

void rt_field_clear(RtField *field)
{
    g_clear_pointer(&field->kind, g_free);
}

int rt_field_degree(const RtField *field, int cell)
{
    int degree = 0;
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        degree += field->kind[cell + field->step[move]] != RT_FIELD_WALL;
    return degree;
}

static int colour(const RtField *field, int cell)
{
    const int width = field->step[RT_MOVE_DOWN];
    return (cell / width + cell % width) % 2;
}

int rt_field_chequer_bound(const RtField *field)
{
    int counts[2] = {0};
    for (int cell = 0; cell < field->size; cell++)
        if (field->kind[cell] == RT_FIELD_REQUIRED)
            counts[colour(field, cell) != colour(field, field->start)]++;
    return MAX(2 * (counts[0] - 1), 2 * counts[1] - 1);
}

guint8 *rt_field_new_crossings(const RtField *field)
{
    return g_new0(guint8, 2 * (gsize)field->size);
}

RtDeadEnds rt_field_cut_dead_ends(RtField *field)
{
    RtDeadEnds dead_ends = {.crossings = rt_field_new_crossings(field),
                            .depth = g_new0(int, (gsize)field->size)};
    for (int first = 0; first < field->size; first++) {
        for (int tip = first;
             field->kind[tip] && tip != field->start && rt_field_degree(field, tip) == 1;) {
            RtMove back = 0;
            while (!field->kind[tip + field->step[back]])
                back++;
            const int neighbour = tip + field->step[back];
            if (field->kind[tip] == RT_FIELD_REQUIRED) {
                field->kind[neighbour] = RT_FIELD_REQUIRED;
                dead_ends.crossings[rt_field_edge(field, tip, back)] = 2;
                dead_ends.moves += 2;
                dead_ends.depth[neighbour] =
                    MAX(dead_ends.depth[neighbour], dead_ends.depth[tip] + 1);
                dead_ends.deepest = MAX(dead_ends.deepest, dead_ends.depth[neighbour]);
            }
            field->kind[tip] = RT_FIELD_WALL;
            tip = neighbour;
        }
    }
    return dead_ends;
}

void rt_dead_ends_clear(RtDeadEnds *dead_ends)
{
    g_clear_pointer(&dead_ends->crossings, g_free);
    g_clear_pointer(&dead_ends->depth, g_free);
}

/* The walk ends at the other cell with an odd number of crossings, or else back at the start. */
static int find_end(const RtField *field, const guint8 *crossings)
{
    for (int cell = 0; cell < field->size; cell++) {
        int sum = 0;
        for (RtMove move = 0; field->kind[cell] && move < RT_MOVE_NONE; move++)
            sum += crossings[rt_field_edge(field, cell, move)];
        if (sum % 2 && cell != field->start)
            return cell;
    }
    return field->start;
}

/* Shortens the walk: a path from its end that is crossed twice need not be walked back. */
static void move_end_outwards(const RtField *field, guint8 *crossings, int end)
{
    g_autofree guint8 *came_by = g_new0(guint8, (gsize)field->size); /* the move, plus one */
    g_autofree int *queue = g_new(int, (gsize)field->size);
    int queued = 0;
    queue[queued++] = end;
    came_by[end] = RT_MOVE_NONE + 1;
    for (int i = 0; i < queued; i++) {
        for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
            const int next = queue[i] + field->step[move];
            if (crossings[rt_field_edge(field, queue[i], move)] == 2 && !came_by[next]) {
                came_by[next] = (guint8)(move + 1);
                queue[queued++] = next;
            }
        }
    }
    for (int cell = queue[queued - 1]; cell != end;) {
        const RtMove back = rt_move_opposite((RtMove)(came_by[cell] - 1));
        crossings[rt_field_edge(field, cell, back)] = 1;
        cell += field->step[back];
    }
}

/* Orders the crossings by Hierholzer's method, going straight where possible for easy steering. */
static char *walk(const RtField *field, guint8 *crossings)
{
    g_autoptr(GByteArray) trail = g_byte_array_new();
    GString *backwards = g_string_new(NULL);
    for (int cell = field->start;;) {
        const RtMove last = trail->len ? trail->data[trail->len - 1] : RT_MOVE_RIGHT;
        const RtMove choices[] = {last, (last + 1) % 4, (last + 3) % 4, rt_move_opposite(last),
                                  RT_MOVE_NONE};
        const RtMove *move = choices;
        while (*move != RT_MOVE_NONE && !crossings[rt_field_edge(field, cell, *move)])
            move++;
        if (*move != RT_MOVE_NONE) {
            crossings[rt_field_edge(field, cell, *move)]--;
            g_byte_array_append(trail, &(guint8){(guint8)*move}, 1);
            cell += field->step[*move];
        } else if (trail->len) {
            g_byte_array_set_size(trail, trail->len - 1);
            g_string_append_c(backwards, rt_move_letter(last));
            cell -= field->step[last];
        } else {
            return g_strreverse(g_string_free(backwards, FALSE));
        }
    }
}

char *rt_field_route(const RtField *field, const RtDeadEnds *dead_ends, guint8 *crossings)
{
    const int end = find_end(field, crossings);
    for (int edge = 0; edge < 2 * field->size; edge++)
        crossings[edge] |= dead_ends->crossings[edge];
    move_end_outwards(field, crossings, end);
    return walk(field, crossings);
}
