/* Keeps track of the speed of play, and decides when to offer a slower one. */
#include "model/sketch/speed-choice.h"

enum {
    POOR_BELOW_TENTHS = 1800,
    POOR_RUNS_TO_OFFER = 2
};

void rt_speed_choice_choose(RtSpeedChoice *speeds, RtSpeed speed)
{
    *speeds = (RtSpeedChoice){speed, speed, 0};
}

void rt_speed_choice_override(RtSpeedChoice *speeds, RtSpeed speed)
{
    const RtSpeed next = speed == RT_N_SPEEDS ? speeds->chosen : speed;
    if (next != speeds->speed)
        *speeds = (RtSpeedChoice){next, speeds->chosen, 0};
}

void rt_speed_choice_note_run(RtSpeedChoice *speeds, const RtFigures *figures)
{
    speeds->poor_runs = figures->tenths < POOR_BELOW_TENTHS ? speeds->poor_runs + 1 : 0;
}

RtSpeed rt_speed_choice_get_offer(const RtSpeedChoice *speeds)
{
    static const RtSpeed slower[RT_N_SPEEDS] = {[RT_SPEED_FAST] = RT_SPEED_CLASSIC,
                                                [RT_SPEED_CLASSIC] = RT_SPEED_RELAXED,
                                                [RT_SPEED_RELAXED] = RT_SPEED_STEP,
                                                [RT_SPEED_STEP] = RT_N_SPEEDS};
    return speeds->poor_runs >= POOR_RUNS_TO_OFFER ? slower[speeds->speed] : RT_N_SPEEDS;
}
