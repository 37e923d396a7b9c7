/* How fast the cursor goes. */
#include "model/run/speed.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *title;
    int milliseconds;
    gboolean competes;
} speeds[RT_N_SPEEDS] = {
    [RT_SPEED_CLASSIC] = {"classic", N_("Classic"), 200, TRUE},
    [RT_SPEED_RELAXED] = {"relaxed", N_("Relaxed"), 350, FALSE},
    [RT_SPEED_FAST] = {"fast", N_("Fast"), 120, TRUE},
    [RT_SPEED_STEP] = {"step", N_("Step"), 0, FALSE},
};

gint64 rt_speed_period(RtSpeed speed)
{
    return speeds[speed].milliseconds * G_TIME_SPAN_MILLISECOND;
}

const char *rt_speed_id(RtSpeed speed)
{
    return speeds[speed].id;
}

RtSpeed rt_speed_from_id(const char *id)
{
    RtSpeed speed = 0;
    while (speed < RT_N_SPEEDS && g_strcmp0(speeds[speed].id, id) != 0)
        speed++;
    return speed;
}

const char *rt_speed_title(RtSpeed speed)
{
    return _(speeds[speed].title);
}

gboolean rt_speed_enters_scores(RtSpeed speed)
{
    return speeds[speed].competes;
}
