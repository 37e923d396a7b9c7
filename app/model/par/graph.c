/* Finds the junctions of a field, and the corridors between them. */
#include "model/par/graph.h"

enum {
    NOT_A_JUNCTION = -1
};

RtMove rt_graph_follow(const RtField *field, int cell, RtMove move)
{
    RtMove on = 0;
    while (on == rt_move_opposite(move) || !field->kind[cell + field->step[on]])
        on++;
    return on;
}

/* A required cell beside an optional one is a junction too, so no corridor mixes the two kinds. */
static gboolean is_junction(const RtField *field, const RtDeadEnds *dead_ends, int cell)
{
    if (cell == field->start || dead_ends->depth[cell] || rt_field_degree(field, cell) != 2)
        return TRUE;
    for (RtMove move = 0; field->kind[cell] == RT_FIELD_REQUIRED && move < RT_MOVE_NONE; move++)
        if (field->kind[cell + field->step[move]] == RT_FIELD_OPTIONAL)
            return TRUE;
    return FALSE;
}

RtGraph rt_graph_new(const RtField *field, const RtDeadEnds *dead_ends)
{
    RtGraph graph = {.junctions = g_array_new(FALSE, FALSE, sizeof(int)),
                     .corridors = g_array_new(FALSE, FALSE, sizeof(RtCorridor))};
    g_autofree int *junction_at = g_new(int, (gsize)field->size);
    for (int cell = 0; cell < field->size; cell++) {
        const gboolean junction = field->kind[cell] && is_junction(field, dead_ends, cell);
        junction_at[cell] = junction ? (int)graph.junctions->len : NOT_A_JUNCTION;
        if (junction)
            g_array_append_val(graph.junctions, cell);
    }
    for (guint j = 0; j < graph.junctions->len; j++) {
        const int from = g_array_index(graph.junctions, int, j);
        for (RtMove first = 0; first < RT_MOVE_NONE; first++) {
            int cell = from + field->step[first];
            if (!field->kind[cell])
                continue;
            RtCorridor corridor = {.ends = {(int)j}, .first_move = first, .length = 1};
            RtMove move = first;
            for (; junction_at[cell] == NOT_A_JUNCTION;
                 cell += field->step[move], corridor.length++) {
                corridor.required = field->kind[cell] == RT_FIELD_REQUIRED;
                move = rt_graph_follow(field, cell, move);
            }
            corridor.ends[1] = junction_at[cell];
            /* Each corridor is found from both of its ends, and must be added only once. */
            if (from < cell || (from == cell && first < rt_move_opposite(move)))
                g_array_append_val(graph.corridors, corridor);
        }
    }
    return graph;
}

void rt_graph_clear(RtGraph *graph)
{
    g_clear_pointer(&graph->junctions, g_array_unref);
    g_clear_pointer(&graph->corridors, g_array_unref);
}
