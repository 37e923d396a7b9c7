/* The exact search, by dynamic programming over the frontier (see ordering.h).
 *
 * Crossings form a walk if they are connected, cover every required cell, and add up to an odd
 * number only at the start and the end. The search decides one corridor at a time. Later corridors
 * depend only on a small state: which frontier junctions are connected, which are odd, and whether
 * the end is placed. If there are too many states, the least promising are dropped. Their lowest
 * estimate is then a lower bound, and a result that does not exceed it is proven. */
#include "model/par/frontier.h"

#include "model/par/ordering.h"

enum {
    ENDED = RT_MAX_FRONTIER,
    ODD = 1,
    MAX_LABELS = RT_MAX_FRONTIER + 4,
    USE_BITS = 3,
    ESTIMATE_BUCKETS = 256,
    /* Few layers are wide, so a layer may use this many times its equal share of the work. */
    SHARE = 3,
};

typedef struct {
    /* Per slot: 2 × its connected piece's label (0 if unreached) + ODD. key[ENDED] is a flag. */
    guint8 key[RT_MAX_FRONTIER + 1];
    int cost;
    int estimate;   /* a lower bound on the whole walk's cost, in half moves */
    guint32 origin; /* the parent state's index << USE_BITS | the RtCorridorUse */
} State;

typedef enum {
    DEAD,
    ALIVE,
    COMPLETE
} Status;

typedef struct {
    const RtPlan *plan;
    RtFrontierBudget *budget;
    GArray *states;
    GArray *next;
    GArray *index;   /* a hash table of indexes into `next`, plus one; 0 is a free entry */
    GArray *origins; /* the `origin` of every state kept, layer after layer */
    guint *layer_start;
    int winning_layer;
    guint32 winning_origin;
    int lowest_dropped;
} Search;

static void apply_use(State *state, const RtPlan *plan, const RtLayer *layer, RtCorridorUse use)
{
    for (int e = 0; e < 2; e++) {
        guint8 *slot = &state->key[layer->ends[e].slot];
        const int crossings = rt_use_crossings(use, e) + layer->ends[e].start_enters;
        if (crossings && !*slot)
            *slot = (guint8)(2 * (MAX_LABELS - 1 - e));
        *slot ^= (guint8)(crossings % 2);
    }
    if (use > RT_USE_TWICE)
        return;
    const int kept = state->key[layer->ends[0].slot] & ~ODD;
    const int joined = state->key[layer->ends[1].slot] & ~ODD;
    for (int s = 0; s < plan->slots; s++)
        if ((state->key[s] & ~ODD) == joined)
            state->key[s] = (guint8)(kept | (state->key[s] & ODD));
}

static Status retire_junctions(State *state, const RtPlan *plan, const RtLayer *layer)
{
    gboolean closed = FALSE;
    for (int e = 0; e < 2; e++) {
        if (!layer->ends[e].leaves)
            continue;
        const int slot = state->key[layer->ends[e].slot];
        if (!slot && layer->ends[e].required)
            return DEAD;
        if (!slot)
            continue;
        if (closed || (slot & ODD && state->key[ENDED]++))
            return DEAD;
        if (slot & ODD)
            state->cost -= layer->ends[e].depth;
        state->key[layer->ends[e].slot] = 0;
        closed = TRUE;
        for (int s = 0; s < plan->slots; s++)
            closed &= state->key[s] / 2 != slot / 2;
    }
    if (!closed)
        return ALIVE;
    /* No later corridor can connect to this piece, so it must be the whole walk. */
    for (int s = 0; s < plan->slots; s++)
        if (state->key[s])
            return DEAD;
    return layer->required_slots || layer->unseen_need ? DEAD : COMPLETE;
}

/* Renumbers the pieces in order, so that equal states have equal keys, and sets the estimate. The
 * estimate relies on every crossing at a junction costing at least half a move. */
static void normalize_and_estimate(State *state, const RtPlan *plan, int index)
{
    const RtLayer *layer = &plan->layers[index];
    guint8 renamed[MAX_LABELS] = {0};
    int pieces = 0;
    int need = layer->unseen_need;
    guint32 odd = 0;
    guint32 odd_pieces = 0;
    int even_pieces = 0;
    for (int s = 0; s < plan->slots; s++) {
        const int label = state->key[s] / 2;
        if (!label) {
            need += layer->required_slots >> s & 1 ? 2 : 0;
            continue;
        }
        if (!renamed[label]) {
            renamed[label] = (guint8)++pieces;
            even_pieces++;
        }
        if (state->key[s] & ODD) {
            need++;
            odd |= 1U << s;
            even_pieces -= !(odd_pieces >> label & 1);
            odd_pieces |= 1U << label;
        }
        state->key[s] = (guint8)(2 * renamed[label] | (state->key[s] & ODD));
    }
    if (need || pieces > 1)
        need += 2 * even_pieces;
    if (!state->key[ENDED])
        need -= 1 + 2 * layer->deepest_left;
    if (plan->parity)
        need = MAX(need, 2 * rt_plan_parity_bound(plan, index + 1, odd, state->key[ENDED]));
    state->estimate = 2 * state->cost + need;
}

static void add_if_cheaper(Search *search, const State *state)
{
    guint64 words[sizeof state->key / sizeof(guint64)];
    memcpy(words, state->key, sizeof words);
    guint64 hash = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        hash = (hash ^ hash >> 29 ^ words[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    for (guint at = (guint)(hash >> 40);; at++) {
        guint *entry = &g_array_index(search->index, guint, at & (search->index->len - 1));
        if (!*entry) {
            g_array_append_vals(search->next, state, 1);
            *entry = search->next->len;
            return;
        }
        State *known = &g_array_index(search->next, State, *entry - 1);
        if (memcmp(known->key, state->key, sizeof state->key) == 0) {
            if (state->cost < known->cost)
                *known = *state;
            return;
        }
    }
}

static void expand(Search *search, int index)
{
    const RtLayer *layer = &search->plan->layers[index];
    g_array_set_size(search->next, 0);
    g_array_set_size(search->index, 0);
    g_array_set_size(search->index, 1U << g_bit_storage((gulong)search->states->len * RT_N_USES));
    for (guint parent = 0; parent < search->states->len; parent++) {
        for (RtCorridorUse use = 0; use < layer->n_uses; use++) {
            State state = g_array_index(search->states, State, parent);
            if (use >= RT_USE_END_FROM_0 && state.key[ENDED]++)
                break;
            search->budget->work--;
            state.cost += layer->cost[use];
            state.origin = parent << USE_BITS | use;
            apply_use(&state, search->plan, layer, use);
            const Status status = retire_junctions(&state, search->plan, layer);
            if (status == COMPLETE && state.cost < search->budget->best) {
                search->budget->best = state.cost;
                search->winning_layer = index;
                search->winning_origin = state.origin;
            } else if (status == ALIVE) {
                normalize_and_estimate(&state, search->plan, index);
                if (state.estimate <= 2 * (search->budget->best - 1))
                    add_if_cheaper(search, &state);
            }
        }
    }
}

/* Keeps `beam` states with an end and `beam` without, as their estimates are not comparable. */
static void keep_best(Search *search, int beam)
{
    const State *all = &g_array_index(search->next, State, 0);
    const guint count = search->next->len;
    int lowest[2] = {G_MAXINT, G_MAXINT};
    int quota[2][ESTIMATE_BUCKETS] = {{0}};
    for (guint i = 0; i < count; i++)
        lowest[all[i].key[ENDED]] = MIN(lowest[all[i].key[ENDED]], all[i].estimate);
    for (guint i = 0; i < count; i++)
        quota[all[i].key[ENDED]]
             [MIN(all[i].estimate - lowest[all[i].key[ENDED]], ESTIMATE_BUCKETS - 1)]++;
    for (int ended = 0; ended < 2; ended++) {
        for (int bucket = 0, left = beam; bucket < ESTIMATE_BUCKETS; bucket++) {
            quota[ended][bucket] = MIN(quota[ended][bucket], left);
            left -= quota[ended][bucket];
        }
    }
    g_array_set_size(search->states, 0);
    for (guint i = 0; i < count; i++) {
        const int ended = all[i].key[ENDED];
        if (quota[ended][MIN(all[i].estimate - lowest[ended], ESTIMATE_BUCKETS - 1)]-- > 0) {
            g_array_append_vals(search->states, &all[i], 1);
            g_array_append_vals(search->origins, &all[i].origin, 1);
        } else {
            search->lowest_dropped = MIN(search->lowest_dropped, all[i].estimate);
        }
    }
}

static guint8 *trace_back(const Search *search)
{
    guint8 *uses = g_new(guint8, (gsize)search->plan->count);
    memset(uses, RT_USE_NOT_THROUGH, (gsize)search->plan->count);
    guint32 origin = search->winning_origin;
    for (int index = search->winning_layer; index >= 0; index--) {
        uses[index] = origin & ((1U << USE_BITS) - 1);
        if (index > 0)
            origin = g_array_index(search->origins, guint32,
                                   search->layer_start[index - 1] + (origin >> USE_BITS));
    }
    return uses;
}

guint8 *rt_frontier_search(const RtPlan *plan, int beam, RtFrontierBudget *budget,
                           GCancellable *cancellable)
{
    g_autoptr(GArray) states = g_array_new(FALSE, TRUE, sizeof(State));
    g_autoptr(GArray) next = g_array_new(FALSE, FALSE, sizeof(State));
    g_autoptr(GArray) index = g_array_new(FALSE, TRUE, sizeof(guint));
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autofree guint *layer_start = g_new0(guint, (gsize)plan->count);
    Search search = {plan, budget, states, next, index, origins, layer_start, -1, 0, G_MAXINT - 1};

    g_array_set_size(states, 1);
    for (int layer = 0; layer < plan->count && states->len; layer++) {
        if (budget->work <= 0 || g_cancellable_is_cancelled(cancellable)) {
            search.lowest_dropped = G_MININT / 2;
            break;
        }
        expand(&search, layer);
        layer_start[layer] = origins->len;
        const gint64 affordable =
            budget->work * SHARE / (plan->count - layer + SHARE) / ((gint64)2 * RT_N_USES);
        keep_best(&search, (int)CLAMP(affordable, 1, beam));
    }
    const int dropped = search.lowest_dropped / 2 + (search.lowest_dropped % 2 == 1);
    budget->bound = MIN(budget->best, dropped);
    return search.winning_layer < 0 ? NULL : trace_back(&search);
}

guint8 *rt_frontier_crossings(const RtGraph *graph, const RtField *field, const guint8 *uses)
{
    guint8 *crossings = rt_field_new_crossings(field);
    for (guint c = 0; c < graph->corridors->len; c++) {
        const RtCorridor *corridor = &g_array_index(graph->corridors, RtCorridor, c);
        const RtCorridorUse use = uses[c];
        const int times = use == RT_USE_NOT_THROUGH ? 2 * corridor->required
                          : use == RT_USE_TWICE     ? 2
                                                    : 1;
        const int left_out = use == RT_USE_END_FROM_1 ? 0
                             : use <= RT_USE_TWICE    ? -1
                                                      : corridor->length - 1;
        int cell = g_array_index(graph->junctions, int, corridor->ends[0]);
        RtMove move = corridor->first_move;
        for (int i = 0; i < corridor->length; i++) {
            if (i > 0)
                move = rt_graph_follow(field, cell, move);
            if (i != left_out)
                crossings[rt_field_edge(field, cell, move)] = (guint8)times;
            cell += field->step[move];
        }
    }
    return crossings;
}
