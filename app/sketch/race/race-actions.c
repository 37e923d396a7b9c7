/* The "race" action group, which opens, starts, steers and ends a two-player race. */
#include "sketch/race/race-actions.h"

#include "shell/actions.h"

typedef struct {
    RtRace *race;
    RtSide side;
} RaceSide;

typedef struct {
    RtRace *race;
    RtNotices *notices;
    RaceSide sides[RT_N_SIDES];
} Actions;

static void open_race(const Actions *self)
{
    g_autoptr(GError) error = NULL;
    if (rt_race_open(self->race, &error))
        rt_notices_hide(self->notices, "race");
    else
        rt_notices_show(self->notices, "race", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

static void steer(const RaceSide *racer, RtMove move, gboolean down)
{
    rt_driver_hold(rt_race_get_racer(racer->race, racer->side)->driver, move, down);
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

GSimpleActionGroup *rt_race_actions_new(RtRace *race, RtNotices *notices)
{
    static const RtAction commands[] = {
        {"start", G_CALLBACK(rt_race_start)},
        {"next", G_CALLBACK(rt_race_next_map)},
        {"end", G_CALLBACK(rt_race_end)},
    };
    static const char *const steers[] = {"steer-left", "steer-right"};
    static const char *const stops[] = {"stop-left", "stop-right"};
    GSimpleActionGroup *group = g_simple_action_group_new();
    Actions *self = g_new(Actions, 1);
    *self = (Actions){race, notices, {{race, RT_SIDE_LEFT}, {race, RT_SIDE_RIGHT}}};
    g_object_set_data_full(G_OBJECT(group), "rt-race-actions", self, g_free);
    rt_actions_add(group, commands, G_N_ELEMENTS(commands), race);
    rt_actions_add(group, &(RtAction){"open", G_CALLBACK(open_race)}, 1, self);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        rt_actions_add_held(group, steers[side], G_CALLBACK(steer), &self->sides[side]);
        rt_actions_add(group, &(RtAction){stops[side], G_CALLBACK(stop)}, 1, &self->sides[side]);
    }
    g_signal_connect_object(race, "changed", G_CALLBACK(update_enabled), group, G_CONNECT_SWAPPED);
    return group;
}
