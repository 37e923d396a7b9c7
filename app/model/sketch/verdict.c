/* Works out a run's awards, the player's next goal, and the run's effect on their streak. */
#include "model/sketch/verdict.h"

#include "model/players/profiles.h"

static RtGoal goal_after(const RtResult *result, RtAwards awards, RtParFigure par)
{
    if (result->practice)
        return RT_GOAL_NO_HELP;
    if (awards.stars == 0)
        return RT_GOAL_FINISH;
    if (awards.stars == 1)
        return par.kind == RT_PAR_NONE ? RT_GOAL_IN_PIECES : RT_GOAL_STAY_ON;
    if (awards.stars == 2)
        return par.kind == RT_PAR_PENDING ? RT_GOAL_UNKNOWN : RT_GOAL_FEWER_MOVES;
    if (awards.non_stop)
        return RT_GOAL_NONE;
    return result->speed == RT_SPEED_STEP ? RT_GOAL_TIMED_SPEED : RT_GOAL_NON_STOP;
}

RtVerdict rt_verdict_on(const RtResult *result)
{
    const RtParFigure par = rt_open_map_get_par(result->map);
    RtVerdict verdict = {0};
    if (!result->practice)
        verdict.awards = (RtAwards){rt_figures_stars(&result->figures, par.moves),
                                    rt_figures_non_stop(&result->figures, par.moves)};
    verdict.goal =
        goal_after(result, rt_open_map_get_awards(result->map, result->record->player), par);
    if (verdict.awards.stars >= 2 && par.moves != RT_NO_PAR)
        verdict.over_par = (int)result->figures.moves - par.moves;
    return verdict;
}

RtStreakEffect rt_verdict_on_streak(const RtResult *result, const RtStore *store)
{
    const RtDay day = rt_open_map_get_day(result->map);
    if (day == RT_NO_DAY)
        return RT_STREAK_NOT_DAILY;
    if (rt_profile_has_day(rt_profiles_get(store, result->record->player), day))
        return RT_STREAK_COUNTED;
    return result->in_time ? RT_STREAK_UNFINISHED : RT_STREAK_TOO_LATE;
}

gboolean rt_verdict_cannot_be_beaten(const RtFigures *figures, RtParFigure par)
{
    return par.kind == RT_PAR_PROVEN && rt_figures_non_stop(figures, par.moves);
}
