/* Replays a track to get its timeline and its figures. */
#include "model/run/track.h"

#define TENTH (G_TIME_SPAN_SECOND / 10)

RtTrack rt_track_copy(const RtTrack *track)
{
    return (RtTrack){g_strdup(track->route), track->stops ? g_array_copy(track->stops) : NULL};
}

void rt_track_clear(RtTrack *track)
{
    g_clear_pointer(&track->route, g_free);
    g_clear_pointer(&track->stops, g_array_unref);
}

RtTrack rt_track_new_non_stop(const char *route, RtSpeed speed)
{
    return (RtTrack){g_strdup(route),
                     speed == RT_SPEED_STEP ? NULL : g_array_new(FALSE, FALSE, sizeof(RtStop))};
}

int rt_figures_compare(const RtFigures *a, const RtFigures *b)
{
    if (a->tenths != b->tenths)
        return a->tenths > b->tenths ? -1 : 1;
    if (a->moves != b->moves)
        return a->moves < b->moves ? -1 : 1;
    /* Comparing as unsigned makes RT_NO_TIME the longest time. */
    return ((guint64)a->time > (guint64)b->time) - ((guint64)a->time < (guint64)b->time);
}

guint rt_figures_stars(const RtFigures *figures, int par)
{
    if (!figures->finished)
        return 0;
    if (figures->tenths < RT_PERFECT_TENTHS)
        return 1;
    return (gint64)figures->moves <= par ? RT_MOST_STARS : 2;
}

gboolean rt_figures_non_stop(const RtFigures *figures, int par)
{
    return figures->steady && rt_figures_stars(figures, par) == RT_MOST_STARS;
}

int rt_time_tenths(gint64 time)
{
    return (int)MIN((time + TENTH / 2) / TENTH, G_MAXINT);
}

RtTimeline *rt_timeline_new(const RtTrack *track, const RtPattern *pattern, RtSpeed speed)
{
    RtTimeline *timeline = g_new(RtTimeline, 1);
    timeline->moments = g_array_new(FALSE, FALSE, sizeof(RtMoment));
    timeline->pace = rt_speed_period(speed == RT_SPEED_STEP ? RT_SPEED_RELAXED : speed);
    const gint64 period = track->stops ? rt_speed_period(speed) : timeline->pace;
    const guint n_stops = track->stops ? track->stops->len : 0;
    g_autoptr(RtRun) run = rt_run_new(pattern);
    gint64 time = 0;
    guint stops = 0;
    for (guint i = 0; track->route[i] && !rt_run_finished(run); i++) {
        if (stops < n_stops && g_array_index(track->stops, RtStop, stops).move == i)
            time +=
                g_array_index(track->stops, RtStop, stops++).milliseconds * G_TIME_SPAN_MILLISECOND;
        const RtMove move = rt_move_from_letter(track->route[i]);
        if (!rt_run_move(run, move))
            continue;
        time += run->moves->len > 1 ? period : 0;
        const RtMoment moment = {time, move, run->cursor, run->traced};
        g_array_append_val(timeline->moments, moment);
    }
    timeline->figures = (RtFigures){
        .tenths = rt_run_tenths(run),
        .moves = timeline->moments->len,
        .time = track->stops ? time : RT_NO_TIME,
        .finished = rt_run_finished(run),
        .steady = track->stops && stops == 0 && speed != RT_SPEED_STEP,
    };
    return timeline;
}

void rt_timeline_free(RtTimeline *timeline)
{
    g_array_unref(timeline->moments);
    g_free(timeline);
}

const RtMoment *rt_timeline_at(const RtTimeline *timeline, gsize move)
{
    return move < timeline->moments->len ? &g_array_index(timeline->moments, RtMoment, move) : NULL;
}

RtFigures rt_track_measure(const RtTrack *track, const RtPattern *pattern, RtSpeed speed)
{
    g_autoptr(RtTimeline) timeline = rt_timeline_new(track, pattern, speed);
    return timeline->figures;
}
