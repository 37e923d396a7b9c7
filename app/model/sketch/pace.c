/* The speed of play. */
#include "model/sketch/pace.h"

enum {
    LEAST_FAIR_TENTHS = 1800,
    POOR_RUNS_TO_OFFER = 2
};

void rt_pace_choose(RtPace *pace, RtSpeed speed)
{
    *pace = (RtPace){speed, speed, 0};
}

void rt_pace_borrow(RtPace *pace, RtSpeed speed)
{
    const RtSpeed next = speed == RT_N_SPEEDS ? pace->chosen : speed;
    if (next != pace->speed)
        *pace = (RtPace){next, pace->chosen, 0};
}

void rt_pace_note_run(RtPace *pace, const RtFigures *figures)
{
    pace->poor_runs = figures->tenths < LEAST_FAIR_TENTHS ? pace->poor_runs + 1 : 0;
}

RtSpeed rt_pace_get_offer(const RtPace *pace)
{
    static const RtSpeed slower[RT_N_SPEEDS] = {[RT_SPEED_FAST] = RT_SPEED_CLASSIC,
                                                [RT_SPEED_CLASSIC] = RT_SPEED_RELAXED,
                                                [RT_SPEED_RELAXED] = RT_SPEED_STEP,
                                                [RT_SPEED_STEP] = RT_N_SPEEDS};
    return pace->poor_runs >= POOR_RUNS_TO_OFFER ? slower[pace->speed] : RT_N_SPEEDS;
}
