/* Builds the plan for the frontier search, with its table of lower bounds. */
#include "model/par/plan.h"

enum {
    IMPOSSIBLE = G_MAXINT / 8,
    MOST_PARITY_ENTRIES = 1 << 21
};

static void set_costs(RtLayer *layer, const RtCorridor *corridor)
{
    const int inner = corridor->required ? corridor->length - 1 : 0;
    layer->n_uses = corridor->required ? RT_N_USES : RT_USE_END_FROM_0;
    layer->cost[RT_USE_ONCE] = corridor->length - inner;
    layer->cost[RT_USE_TWICE] = 2 * corridor->length - inner;
    layer->cost[RT_USE_NOT_THROUGH] = inner;
}

/* Returns the cost of a use, plus the lower bound for all the layers after it. */
static int parity_cost(const RtPlan *plan, int index, RtCorridorUse use, guint32 odd,
                       gboolean ended)
{
    const RtLayer *layer = &plan->layers[index];
    int cost = layer->cost[use];
    int endings = ended + (use >= RT_USE_END_FROM_0);
    for (int e = 0; e < 2; e++)
        odd ^= (guint32)((rt_use_crossings(use, e) + layer->ends[e].start_enters) % 2)
               << layer->ends[e].slot;
    for (int e = 0; e < 2; e++) {
        const guint32 bit = 1U << layer->ends[e].slot;
        if (layer->ends[e].leaves && odd & bit) {
            odd ^= bit;
            endings++;
            cost -= layer->ends[e].depth;
        }
    }
    return endings > 1 ? IMPOSSIBLE : cost + rt_plan_parity_bound(plan, index + 1, odd, endings);
}

static void tabulate_parity(RtPlan *plan)
{
    const gsize row = (gsize)2 << plan->slots;
    if ((gsize)plan->count + 1 > MOST_PARITY_ENTRIES / row)
        return;
    plan->parity = g_new0(int, ((gsize)plan->count + 1) * row);
    for (int index = plan->count; index-- > 0;) {
        for (guint32 state = 0; state < row; state++) {
            int least = IMPOSSIBLE;
            for (RtCorridorUse use = 0; use < plan->layers[index].n_uses; use++) {
                const int cost = parity_cost(plan, index, use, state >> 1, (state & 1) != 0);
                least = MIN(least, cost);
            }
            plan->parity[(gsize)index * row + state] = least;
        }
    }
}

/* Returns how many crossings a junction needs: one in and one out, but only one at the start. */
static int crossings_needed(const RtField *field, int cell)
{
    return cell == field->start ? 1 : field->kind[cell] == RT_FIELD_REQUIRED ? 2 : 0;
}

RtPlan rt_plan_new(const RtGraph *graph, const RtField *field, const RtDeadEnds *dead_ends)
{
    RtPlan plan = {.layers = g_new0(RtLayer, graph->corridors->len),
                   .count = (int)graph->corridors->len};
    g_autofree int *slot_of = g_new(int, graph->junctions->len);
    g_autofree int *corridors_left = g_new(int, graph->junctions->len);
    int unseen_need = 0;
    for (guint j = 0; j < graph->junctions->len; j++) {
        const int cell = g_array_index(graph->junctions, int, j);
        slot_of[j] = -1;
        corridors_left[j] = rt_field_degree(field, cell);
        unseen_need += crossings_needed(field, cell);
    }

    guint32 taken = 0;
    guint32 required = 0;
    for (int index = 0; index < plan.count; index++) {
        const RtCorridor *corridor = &g_array_index(graph->corridors, RtCorridor, index);
        RtLayer *layer = &plan.layers[index];
        set_costs(layer, corridor);
        plan.base += layer->cost[RT_USE_NOT_THROUGH];
        for (int e = 0; e < 2; e++) {
            const int j = corridor->ends[e];
            const int cell = g_array_index(graph->junctions, int, j);
            layer->ends[e].required = field->kind[cell] == RT_FIELD_REQUIRED;
            layer->ends[e].depth = dead_ends->depth[cell];
            layer->ends[e].leaves = --corridors_left[j] == 0;
            if (slot_of[j] < 0) {
                slot_of[j] = g_bit_nth_lsf(~taken, -1);
                taken |= 1U << slot_of[j];
                required |= (guint32)layer->ends[e].required << slot_of[j];
                plan.slots = MAX(plan.slots, slot_of[j] + 1);
                unseen_need -= crossings_needed(field, cell);
                layer->ends[e].start_enters = cell == field->start;
            }
            layer->ends[e].slot = slot_of[j];
        }
        for (int e = 0; e < 2; e++)
            if (layer->ends[e].leaves)
                taken &= ~(1U << layer->ends[e].slot);
        required &= taken;
        layer->required_slots = required;
        layer->unseen_need = unseen_need;
    }
    for (int index = plan.count - 1; index > 0; index--) {
        const RtLayer *layer = &plan.layers[index];
        plan.layers[index - 1].deepest_left =
            MAX(layer->deepest_left, MAX(layer->ends[0].depth, layer->ends[1].depth));
    }
    tabulate_parity(&plan);
    return plan;
}

void rt_plan_clear(RtPlan *plan)
{
    g_clear_pointer(&plan->layers, g_free);
    g_clear_pointer(&plan->parity, g_free);
}
