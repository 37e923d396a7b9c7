/* Orders a graph's corridors: it tries several orders of the junctions, and keeps the cheapest. */
#include "model/par/ordering.h"

enum {
    NOT_A_JUNCTION = -1,
    SCANS = 4,
    ORDERING_WORK = 12000,
    MOST_ORDERS = 100
};

typedef struct {
    int degree;
    int neighbours[4];
    int open;  /* corridors to junctions not yet placed */
    int place; /* in the order, from 1; 0 until then */
    int key;   /* the sort key in a scan, and the tie-breaker in a greedy order */
} Junction;

typedef struct {
    Junction *junctions;
    int count;
    int placed;
    int frontier[RT_MAX_FRONTIER];
    int width;
    guint64 cost; /* about how many states the order would take */
} Ordering;

static gboolean place(Ordering *order, int j)
{
    if (order->width == RT_MAX_FRONTIER)
        return FALSE;
    Junction *junction = &order->junctions[j];
    junction->place = ++order->placed;
    for (int n = 0; n < junction->degree; n++)
        order->junctions[junction->neighbours[n]].open--;
    order->frontier[order->width++] = j;
    order->cost += G_GUINT64_CONSTANT(1) << (2 * order->width);
    for (int i = order->width; i-- > 0;)
        if (order->junctions[order->frontier[i]].open == 0)
            order->frontier[i] = order->frontier[--order->width];
    return TRUE;
}

/* Returns how much placing the junction would widen the frontier. */
static int growth(const Ordering *order, int j)
{
    const Junction *junction = &order->junctions[j];
    int grows = junction->open > 0;
    for (int n = 0; n < junction->degree; n++) {
        const Junction *other = &order->junctions[junction->neighbours[n]];
        grows -= other->place && other->open == 1;
    }
    return grows;
}

static gboolean order_greedily(Ordering *order, int first)
{
    for (int next = first; next != NOT_A_JUNCTION;) {
        if (!place(order, next))
            return FALSE;
        next = NOT_A_JUNCTION;
        gint64 best = G_MAXINT64;
        for (int i = 0; i < order->width; i++) {
            const Junction *placed = &order->junctions[order->frontier[i]];
            for (int n = 0; n < placed->degree; n++) {
                const int j = placed->neighbours[n];
                const gint64 rank = (gint64)growth(order, j) * G_MAXINT + order->junctions[j].key;
                if (!order->junctions[j].place && rank < best) {
                    best = rank;
                    next = j;
                }
            }
        }
    }
    return TRUE;
}

static int by_key(gconstpointer a, gconstpointer b, gpointer junctions)
{
    const Junction *all = junctions;
    return all[*(const int *)a].key - all[*(const int *)b].key;
}

static gboolean order_by_key(Ordering *order)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(int));
    for (int j = 0; j < order->count; j++)
        g_array_append_val(sorted, j);
    g_array_sort_with_data(sorted, by_key, order->junctions);
    for (guint i = 0; i < sorted->len; i++)
        if (!place(order, g_array_index(sorted, int, i)))
            return FALSE;
    return TRUE;
}

/* The first attempts are plain scans by row and by column. The rest grow greedily from a
 * junction picked at random, and settle ties by nearness to it or by chance. */
static gboolean attempt_order(Ordering *order, const RtGraph *graph, const RtField *field,
                              int attempt, GRand *randomness)
{
    const int width = field->step[RT_MOVE_DOWN];
    const int first = g_rand_int_range(randomness, 0, order->count);
    const int origin = g_array_index(graph->junctions, int, first);
    for (int j = 0; j < order->count; j++) {
        const int cell = g_array_index(graph->junctions, int, j);
        const int scan = attempt % 2 ? cell : cell % width * (field->size / width) + cell / width;
        const int distance =
            ABS(cell % width - origin % width) + ABS(cell / width - origin / width);
        Junction *junction = &order->junctions[j];
        junction->open = junction->degree;
        junction->place = 0;
        if (attempt < SCANS)
            junction->key = attempt < SCANS / 2 ? scan : field->size - scan;
        else
            junction->key = attempt % 3 ? distance : g_rand_int_range(randomness, 0, field->size);
    }
    return attempt < SCANS ? order_by_key(order) : order_greedily(order, first);
}

static int by_later_end(gconstpointer a, gconstpointer b, gpointer places)
{
    const int *at = places;
    const int *p = ((const RtCorridor *)a)->ends;
    const int *q = ((const RtCorridor *)b)->ends;
    const int later = MAX(at[p[0]], at[p[1]]) - MAX(at[q[0]], at[q[1]]);
    return later ? later : MIN(at[p[0]], at[p[1]]) - MIN(at[q[0]], at[q[1]]);
}

gboolean rt_ordering_sort(RtGraph *graph, const RtField *field)
{
    const int count = (int)graph->junctions->len;
    g_autofree Junction *junctions = g_new0(Junction, (gsize)count);
    for (guint c = 0; c < graph->corridors->len; c++) {
        const int *ends = g_array_index(graph->corridors, RtCorridor, c).ends;
        for (int e = 0; e < 2 && ends[0] != ends[1]; e++)
            junctions[ends[e]].neighbours[junctions[ends[e]].degree++] = ends[1 - e];
    }

    g_autoptr(GRand) randomness = g_rand_new_with_seed(1);
    g_autofree int *places = g_new(int, (gsize)count);
    guint64 least = G_MAXUINT64;
    for (int attempt = 0; attempt < SCANS + CLAMP(ORDERING_WORK / count, 2, MOST_ORDERS);
         attempt++) {
        Ordering order = {.junctions = junctions, .count = count};
        if (attempt_order(&order, graph, field, attempt, randomness) && order.cost < least) {
            least = order.cost;
            for (int j = 0; j < count; j++)
                places[j] = junctions[j].place;
        }
    }
    if (least == G_MAXUINT64)
        return FALSE;
    g_array_sort_with_data(graph->corridors, by_later_end, places);
    return TRUE;
}
