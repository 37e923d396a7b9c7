/* The last dozen rolls at the casino table. */
#include "model/craps/recent-rolls.h"

void rt_recent_rolls_add(RtRecentRolls *recent, RtPastRoll roll)
{
    if (recent->count == RT_RECENT_ROLLS)
        memmove(recent->rolls, recent->rolls + 1, --recent->count * sizeof roll);
    recent->rolls[recent->count++] = roll;
}

RtRollEvent rt_past_roll_event(RtPastRoll roll)
{
    const RtOutcome outcome = rt_roll_outcome(roll.point, rt_dice_sum(roll.dice));
    if (roll.point == RT_NO_POINT || outcome == RT_OUTCOME_OPEN)
        return RT_ROLL_ORDINARY;
    return outcome == RT_OUTCOME_WIN ? RT_ROLL_POINT_MADE : RT_ROLL_SEVEN_OUT;
}
