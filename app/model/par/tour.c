/* Shortens a tour by small random changes.
 *
 * A jump is a pair of consecutive cells in the tour that are not neighbours. Reversing or shifting
 * the cells next to a jump often costs nothing and only moves the jump. Repeating this brings a
 * jump to another jump or to the end of the tour, where it can be removed. */
#include "model/par/tour.h"

enum {
    FAR = G_MAXINT / 8,
    LONGEST_SHIFT = 6,
    TRIES_PER_JUMP = 24,
    WORSENING_ODDS = 400,
    TRY_WORK = 12
};

struct RtTour {
    const RtField *field;
    GRand *randomness;
    int count;
    int *order;    /* the required cells; the start stays first */
    int *gap;      /* moves from order[i] to order[i + 1]; 0 for the last */
    int *position; /* by cell; -1 if it is not in the order */
    int length;
    int *best_order; /* the best order so far; valid only while `length` exceeds `best_length` */
    int best_length;
    gint64 work;

    /* Working space for the breadth-first search. */
    int *queue;
    int *distance;
    guint *seen;
    guint visit;
};

static gboolean is_unplaced(const RtTour *tour, int cell)
{
    return tour->field->kind[cell] == RT_FIELD_REQUIRED && tour->position[cell] < 0;
}

/* Searches from a cell for `target` or, if that is -1, for any cell not yet in the order. */
static int search(RtTour *tour, int from, int target, int limit)
{
    const RtField *field = tour->field;
    int queued = 0;
    tour->queue[queued++] = from;
    tour->seen[from] = ++tour->visit;
    tour->distance[from] = 0;
    for (int i = 0; i < queued && tour->distance[tour->queue[i]] < limit; i++, tour->work--) {
        for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
            const int next = tour->queue[i] + field->step[move];
            if (!field->kind[next] || tour->seen[next] == tour->visit)
                continue;
            tour->seen[next] = tour->visit;
            tour->distance[next] = tour->distance[tour->queue[i]] + 1;
            tour->queue[queued++] = next;
            if (next == target || (target < 0 && is_unplaced(tour, next)))
                return next;
        }
    }
    return -1;
}

/* Returns the moves between two positions, or FAR if over `limit`. Going past the end costs 0. */
static int moves_between(RtTour *tour, int i, int j, int limit)
{
    if (i == tour->count || j == tour->count)
        return limit < 0 ? FAR : 0;
    const int a = tour->order[i];
    const int b = tour->order[j];
    const int width = tour->field->step[RT_MOVE_DOWN];
    const int straight = ABS(a % width - b % width) + ABS(a / width - b / width);
    if (straight > limit)
        return FAR;
    return straight == 1 ? 1 : search(tour, a, b, limit) < 0 ? FAR : tour->distance[b];
}

/* Returns the unplaced neighbour with the fewest exits, as it is the easiest to cut off; or -1. */
static int tightest_neighbour(const RtTour *tour, int cell)
{
    int tightest = -1;
    int fewest = G_MAXINT;
    for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
        const int next = cell + tour->field->step[move];
        if (!is_unplaced(tour, next))
            continue;
        int ways = 0;
        for (RtMove on = 0; on < RT_MOVE_NONE; on++)
            ways += is_unplaced(tour, next + tour->field->step[on]);
        if (ways < fewest) {
            fewest = ways;
            tightest = next;
        }
    }
    return tightest;
}

RtTour *rt_tour_new(const RtField *field)
{
    const gsize size = (gsize)field->size;
    RtTour *tour = g_new(RtTour, 1);
    *tour = (RtTour){.field = field,
                     .randomness = g_rand_new_with_seed(1),
                     .order = g_new(int, size),
                     .gap = g_new0(int, size),
                     .position = g_new(int, size),
                     .best_order = g_new(int, size),
                     .queue = g_new(int, size),
                     .distance = g_new(int, size),
                     .seen = g_new0(guint, size)};
    for (gsize cell = 0; cell < size; cell++)
        tour->position[cell] = -1;
    for (int cell = field->start; cell >= 0;) {
        tour->position[cell] = tour->count;
        tour->order[tour->count++] = cell;
        const int near = tightest_neighbour(tour, cell);
        cell = near >= 0 ? near : search(tour, cell, -1, FAR);
        tour->gap[tour->count - 1] = near >= 0 ? 1 : cell >= 0 ? tour->distance[cell] : 0;
        tour->length += tour->gap[tour->count - 1];
    }
    tour->best_length = tour->length;
    return tour;
}

void rt_tour_free(RtTour *tour)
{
    g_rand_free(tour->randomness);
    g_free(tour->order);
    g_free(tour->gap);
    g_free(tour->position);
    g_free(tour->best_order);
    g_free(tour->queue);
    g_free(tour->distance);
    g_free(tour->seen);
    g_free(tour);
}

/* Reverses positions `first` to `last`, with the gaps between them. */
static void reverse(RtTour *tour, int first, int last)
{
    tour->work -= (last - first) / 8;
    for (int i = first, j = last; i < j; i++, j--) {
        const int cell = tour->order[i];
        tour->order[i] = tour->order[j];
        tour->order[j] = cell;
        tour->position[tour->order[i]] = i;
        tour->position[cell] = j;
        const int gap = tour->gap[i];
        tour->gap[i] = tour->gap[j - 1];
        tour->gap[j - 1] = gap;
    }
}

static void change_length(RtTour *tour, int change)
{
    if (change > 0 && tour->length == tour->best_length) {
        memcpy(tour->best_order, tour->order, (gsize)tour->count * sizeof(int));
        tour->work -= tour->count / 16;
    }
    tour->length += change;
    tour->best_length = MIN(tour->best_length, tour->length);
}

/* Replaces the links after positions a and b by reversing what lies between. */
static void try_reversal(RtTour *tour, int a, int b, int slack)
{
    const int i = MIN(a, b);
    const int j = MAX(a, b);
    if (i < 0 || j - i < 2)
        return;
    const int old = tour->gap[i] + tour->gap[j];
    const int head = moves_between(tour, i, j, old + slack);
    const int tail = moves_between(tour, i + 1, j + 1, old + slack - head);
    if (tail == FAR)
        return;
    change_length(tour, head + tail - old);
    reverse(tour, i + 1, j);
    tour->gap[i] = head;
    tour->gap[j] = tail;
}

/* Moves positions `first` to `last` to just after position `to`, reversed if `turned`. */
static void try_shift(RtTour *tour, int first, int last, int to, gboolean turned, int slack)
{
    if (first < 1 || last >= tour->count || to < 0 || (to >= first - 1 && to <= last))
        return;
    const int old = tour->gap[first - 1] + tour->gap[last] + tour->gap[to];
    const int head = moves_between(tour, to, turned ? last : first, old + slack);
    const int tail = moves_between(tour, turned ? first : last, to + 1, old + slack - head);
    const int rejoin = moves_between(tour, first - 1, last + 1, old + slack - head - tail);
    if (rejoin == FAR)
        return;
    change_length(tour, head + tail + rejoin - old);

    const int size = last - first + 1;
    const int landing = to > last ? to - size + 1 : to + 1;
    if (to > last) {
        reverse(tour, first, to);
        reverse(tour, first, to - size);
    } else {
        reverse(tour, landing, last);
        reverse(tour, landing + size, last);
    }
    if (!turned)
        reverse(tour, landing, landing + size - 1);
    tour->gap[to > last ? first - 1 : last] = rejoin;
    tour->gap[landing - 1] = head;
    tour->gap[landing + size - 1] = tail;
}

/* Returns the position of a random cell a step or two from the one at `at`, or -1. */
static int nearby(const RtTour *tour, int at, guint32 bits)
{
    int cell = tour->order[at] + tour->field->step[bits & 3];
    if (tour->field->kind[cell] && (bits >> 2 & 3) == 0)
        cell += tour->field->step[bits >> 4 & 3];
    return tour->position[cell];
}

static void try_change(RtTour *tour, int jump)
{
    const guint32 bits = g_rand_int(tour->randomness);
    const int after = (bits >> 6 & 1) && jump + 1 < tour->count; /* which side of the jump */
    const int other = nearby(tour, jump + after, bits);
    const int slack =
        (bits >> 16) % WORSENING_ODDS == 0 && tour->length <= tour->best_length + 1 ? 2 : 0;
    tour->work -= TRY_WORK;
    if (other < 0)
        return;
    if (bits >> 7 & 1) {
        try_reversal(tour, jump, other - after, slack);
        return;
    }
    const int more = (int)(bits >> 9 & 0x7f) % LONGEST_SHIFT;
    const int behind = (int)(bits >> 8 & 1);
    try_shift(tour, after ? jump + 1 : jump - more, after ? jump + 1 + more : jump,
              other - 1 + behind, after != behind, slack);
}

void rt_tour_improve(RtTour *tour, int goal, gint64 work, GCancellable *cancellable)
{
    for (tour->work = work;
         tour->work > 0 && tour->best_length > goal && !g_cancellable_is_cancelled(cancellable);) {
        tour->work -= tour->count / 16;
        for (int i = 0; i < tour->count && tour->work > 0; i++)
            for (int tries = 0; tour->gap[i] != 1 && tries < TRIES_PER_JUMP; tries++)
                try_change(tour, i);
    }
}

guint8 *rt_tour_crossings(RtTour *tour)
{
    const RtField *field = tour->field;
    const int *order = tour->length == tour->best_length ? tour->order : tour->best_order;
    guint8 *crossings = rt_field_new_crossings(field);
    for (int i = 1; i < tour->count; i++) {
        for (int cell = search(tour, order[i - 1], order[i], FAR); cell != order[i - 1];) {
            RtMove back = 0;
            while (tour->seen[cell + field->step[back]] != tour->visit ||
                   tour->distance[cell + field->step[back]] >= tour->distance[cell])
                back++;
            /* A third crossing is never needed: two of the three can be left out. */
            guint8 *times = &crossings[rt_field_edge(field, cell, back)];
            *times = *times == 1 ? 2 : 1;
            cell += field->step[back];
        }
    }
    return crossings;
}
