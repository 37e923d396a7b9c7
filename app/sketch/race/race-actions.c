/* The "race" action group, which opens, starts, steers and ends a race. */
#include "sketch/race/race-actions.h"

#include "shell/actions.h"

typedef struct {
    RtRace *race;
    RtSide side;
} RaceSide;

static void steer(const RaceSide *racer, RtMove move, gboolean down)
{
    const RtSide side = rt_race_get_steered_side(racer->race, racer->side);
    rt_driver_hold(rt_race_get_racer(racer->race, side)->driver, move, down);
    if (down)
        rt_race_steer(racer->race, racer->side, move, NULL);
}

static void stop(const RaceSide *racer)
{
    rt_race_stop(racer->race, racer->side);
}

static void update_enabled(GActionGroup *group, RtRace *race)
{
    rt_actions_enable(group, "start", !rt_race_is_undecided(race));
    rt_actions_enable(group, "next", !rt_race_is_undecided(race));
}

GSimpleActionGroup *rt_race_actions_new(RtRace *race)
{
    static const RtAction commands[] = {
        {"open", G_CALLBACK(rt_race_open)},
        {"start", G_CALLBACK(rt_race_start)},
        {"next", G_CALLBACK(rt_race_next_map)},
        {"end", G_CALLBACK(rt_race_end)},
    };
    static const char *const steers[] = {"steer-left", "steer-right"};
    static const char *const stops[] = {"stop-left", "stop-right"};
    GSimpleActionGroup *group = g_simple_action_group_new();
    RaceSide *sides = g_new(RaceSide, RT_N_SIDES);
    g_object_set_data_full(G_OBJECT(group), "rt-race-sides", sides, g_free);
    rt_actions_add(group, commands, G_N_ELEMENTS(commands), race);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        sides[side] = (RaceSide){race, side};
        rt_actions_add_held(group, steers[side], G_CALLBACK(steer), &sides[side]);
        rt_actions_add(group, &(RtAction){stops[side], G_CALLBACK(stop)}, 1, &sides[side]);
    }
    g_signal_connect_object(race, "changed", G_CALLBACK(update_enabled), group, G_CONNECT_SWAPPED);
    return group;
}
