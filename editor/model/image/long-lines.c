/* Follows long, thin lines across a picture. "Along" is the way that they run, and "across" the
 * other. */
#include "editor/model/image/long-lines.h"

#include <math.h>

/* With perspective, a line's slope differs from the page's by a few steps of this size. */
#define SLOPE_STEP 0.045

enum {
    SLOPE_STEPS = 2,
    SAMPLES = 9, /* along a strip; three in each third */
    LEAST_CONTRAST = 7,
    FAINT =
        50, /* in finding the slope, ink counts only up to this, so that many lines outweigh one */
    LEAST_SIGHTINGS = 3,
};

typedef struct {
    const RtGrid *amounts;
    gboolean upright;
    int length;
    int breadth;
    double strip; /* the width of a strip */
    int reach;    /* a thin line has bare paper this far from its middle */
} View;

static View view_of(const RtGrid *amounts, gboolean upright)
{
    const int length = upright ? amounts->rect.height : amounts->rect.width;
    const int breadth = upright ? amounts->rect.width : amounts->rect.height;
    return (View){amounts,
                  upright,
                  length,
                  breadth,
                  (double)length / RT_STRIPS,
                  MAX(3, MAX(length, breadth) / 250)};
}

static RtCell cell_at(const View *view, int along, int across)
{
    return view->upright ? (RtCell){across, along} : (RtCell){along, across};
}

/* Returns a new array with the ink of SAMPLES cuts across each strip, one cut after another. */
static guint8 *take_samples(const View *view)
{
    guint8 *samples = g_malloc((gsize)RT_STRIPS * SAMPLES * (gsize)view->breadth);
    guint8 *out = samples;
    for (int cut = 0; cut < RT_STRIPS * SAMPLES; cut++)
        for (int across = 0; across < view->breadth; across++)
            *out++ = rt_grid_get(view->amounts,
                                 cell_at(view, (int)((cut + 0.5) * view->strip / SAMPLES), across));
    return samples;
}

/* Sets each of `profile` to the ink of a line with that slope through that place in the strip. It
 * counts the third with the least, so a line must cross the whole strip. */
static void read_profile(const View *view, const guint8 *samples, int strip, double slope,
                         int *profile)
{
    const guint8 *cuts = samples + (gssize)strip * SAMPLES * view->breadth;
    int shifts[SAMPLES];
    for (int cut = 0; cut < SAMPLES; cut++)
        shifts[cut] = (int)round(slope * (cut - (SAMPLES - 1) / 2.0) * view->strip / SAMPLES);
    const int edge = ABS(shifts[0]);
    memset(profile, 0, (gsize)view->breadth * sizeof *profile);
    for (int across = edge; across < view->breadth - edge; across++) {
        int sums[3] = {0};
        for (int cut = 0; cut < SAMPLES; cut++)
            sums[cut / 3] += cuts[cut * view->breadth + across + shifts[cut]];
        profile[across] = MIN(sums[0], MIN(sums[1], sums[2])) / 3;
    }
}

static int contrast_at(const View *view, const int *profile, int across)
{
    return profile[across] - MAX(profile[MAX(across - view->reach, 0)],
                                 profile[MIN(across + view->reach, view->breadth - 1)]);
}

static double find_slope(const View *view, const guint8 *samples, int *profile)
{
    double best_slope = 0;
    gint64 best = 0;
    const int steps = (int)(view->strip / 2);
    for (int step = -steps; step <= steps; step++) {
        gint64 score = 0;
        for (int strip = 3; strip < RT_STRIPS; strip += 5) {
            read_profile(view, samples, strip, (double)step / steps, profile);
            for (int across = 0; across < view->breadth; across++) {
                const gint64 contrast = CLAMP(contrast_at(view, profile, across), 0, FAINT);
                score += contrast * contrast;
            }
        }
        if (score > best) {
            best = score;
            best_slope = (double)step / steps;
        }
    }
    return best_slope;
}

typedef struct {
    RtLongLine line;
    double slope;
    int strengths[RT_STRIPS];
} Track;

/* Gives a sighting to the track that expects it most nearly, or starts a new track. */
static void add_sighting(const View *view, GArray *tracks, int strip, double place, int strength,
                         double slope)
{
    Track *nearest = NULL;
    double least = 1;
    for (Track *track = (Track *)tracks->data; track && track < (Track *)tracks->data + tracks->len;
         track++) {
        const int gap = strip - track->line.last;
        if (gap == 0 || gap > MIN(2 * track->line.sightings, RT_STRIPS / 2))
            continue;
        const double expected =
            track->line.places[track->line.last] + track->slope * gap * view->strip;
        const double slack =
            track->line.sightings < LEAST_SIGHTINGS ? 2 * SLOPE_STEP * view->strip : 0;
        const double off = fabs(place - expected) / (view->reach + slack);
        if (off < least) {
            least = off;
            nearest = track;
        }
    }
    if (!nearest) {
        g_array_append_vals(tracks, &(Track){{.first = strip, .last = strip}, slope, {0}}, 1);
        nearest = &g_array_index(tracks, Track, tracks->len - 1);
    }
    RtLongLine *line = &nearest->line;
    line->places[strip] = place;
    for (int between = line->last + 1; between < strip; between++)
        line->places[between] = line->places[line->last] + (place - line->places[line->last]) *
                                                               (between - line->last) /
                                                               (strip - line->last);
    const int earlier = MAX(line->first, strip - 8);
    if (strip > earlier + 1)
        nearest->slope = (place - line->places[earlier]) / ((strip - earlier) * view->strip);
    line->last = strip;
    nearest->strengths[line->sightings++] = strength;
}

static gboolean is_peak(const View *view, const int *profile, int across)
{
    for (int near = MAX(across - view->reach, 0);
         near <= MIN(across + view->reach, view->breadth - 1); near++)
        if (profile[near] > profile[across] || (near < across && profile[near] == profile[across]))
            return FALSE;
    return contrast_at(view, profile, across) >= MAX(LEAST_CONTRAST, profile[across] / 3);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static RtLongLine finish(const View *view, Track *track)
{
    RtLongLine line = track->line;
    qsort(track->strengths, (gsize)line.sightings, sizeof(int), compare_ints);
    line.strength = track->strengths[line.sightings / 8];
    const double step =
        (line.places[line.last] - line.places[line.first]) / (line.last - line.first);
    for (int strip = line.first - 1; strip >= 0; strip--)
        line.places[strip] = line.places[strip + 1] - step;
    for (int strip = line.last + 1; strip < RT_STRIPS; strip++)
        line.places[strip] = line.places[strip - 1] + step;
    for (const int *end = (int[]){line.first - 2, line.last + 2}, *after = end + 2; end < after;
         end++)
        line.open_ends += *end < 0 || *end >= RT_STRIPS || line.places[*end] < view->reach ||
                          line.places[*end] >= view->breadth - view->reach;
    return line;
}

/* With NAN for a slope, the commonest is used. */
static RtLongLines find(const RtGrid *amounts, gboolean upright, double wanted_slope)
{
    const View view = view_of(amounts, upright);
    g_autofree guint8 *samples = take_samples(&view);
    g_autofree int *profile = g_new(int, (gsize)view.breadth);
    g_autofree int *best = g_new(int, (gsize)view.breadth);
    g_autoptr(GArray) tracks = g_array_new(FALSE, FALSE, sizeof(Track));
    const double slope = isnan(wanted_slope) ? find_slope(&view, samples, profile) : wanted_slope;
    for (int strip = 0; strip < RT_STRIPS; strip++) {
        memset(best, 0, (gsize)view.breadth * sizeof *best);
        for (int step = -SLOPE_STEPS; step <= SLOPE_STEPS; step++) {
            read_profile(&view, samples, strip, slope + step * SLOPE_STEP, profile);
            for (int across = 0; across < view.breadth; across++)
                best[across] = MAX(best[across], profile[across]);
        }
        for (int across = 0; across < view.breadth; across++)
            if (best[across] >= LEAST_CONTRAST && is_peak(&view, best, across))
                add_sighting(&view, tracks, strip, across, best[across], slope);
    }
    const RtLongLines lines = {upright, slope, view.breadth,
                               g_array_new(FALSE, FALSE, sizeof(RtLongLine))};
    for (guint i = 0; i < tracks->len; i++)
        if (g_array_index(tracks, Track, i).line.sightings >= LEAST_SIGHTINGS) {
            const RtLongLine line = finish(&view, &g_array_index(tracks, Track, i));
            g_array_append_val(lines.all, line);
        }
    return lines;
}

RtLongLines rt_long_lines_find(const RtGrid *amounts, gboolean upright)
{
    return find(amounts, upright, NAN);
}

RtLongLines rt_long_lines_find_across(const RtGrid *amounts, const RtLongLines *others)
{
    return find(amounts, !others->upright, -others->slope);
}

void rt_long_line_erase(RtGrid *amounts, const RtLongLines *lines, const RtLongLine *line, int most)
{
    const View view = view_of(amounts, lines->upright);
    const int end = MIN((int)((line->last + 3) * view.strip), view.length);
    for (int along = MAX((int)((line->first - 2) * view.strip), 0); along < end; along++) {
        const double at = along / view.strip - 0.5;
        const int strip = CLAMP((int)at, 0, RT_STRIPS - 2);
        const int middle = (int)round(
            line->places[strip] + (line->places[strip + 1] - line->places[strip]) * (at - strip));
        const guint8 crossing =
            MIN(rt_grid_get(amounts, cell_at(&view, along, middle - view.reach)),
                rt_grid_get(amounts, cell_at(&view, along, middle + view.reach)));
        for (int across = middle - view.reach + 1; across < middle + view.reach; across++) {
            const guint8 amount = rt_grid_get(amounts, cell_at(&view, along, across));
            if (amount <= most)
                rt_grid_set(amounts, cell_at(&view, along, across), MIN(amount, crossing));
        }
    }
}
