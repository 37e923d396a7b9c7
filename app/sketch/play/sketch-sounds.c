/* Plays Speed-Sketch's sounds. */
#include "sketch/play/sketch-sounds.h"

#include "model/sketch/verdict.h"
#include "sound/sound.h"

/* Remembered so that each sound plays once: "changed" also comes when neither value is new. */
typedef struct {
    RtRaceState state;
    int count;
} RaceStatus;

static void stepped(G_GNUC_UNUSED RtDriver *driver, RtStep step)
{
    static const RtSound sounds[] = {[RT_STEP_TRACED] = RT_SOUND_STEP,
                                     [RT_STEP_RETRACED] = RT_SOUND_STEP_AGAIN,
                                     [RT_STEP_MISSED] = RT_SOUND_MISS,
                                     [RT_STEP_BLOCKED] = RT_SOUND_MISS};
    rt_sound_play(sounds[step]);
}

/* The computer's steps are silent, so that a player hears only their own. */
static void left_racer_stepped(RtDriver *driver, RtStep step, RtRace *race)
{
    if (rt_race_get_racer(race, RT_SIDE_LEFT)->computer == RT_N_LEVELS)
        stepped(driver, step);
}

static void finished(RtSketchGame *game)
{
    static const RtSound sounds[] = {RT_SOUND_ONE_STAR, RT_SOUND_TWO_STARS, RT_SOUND_THREE_STARS};
    const RtResult *result = rt_sketch_game_get_result(game);
    const guint stars = result ? rt_verdict_on(result).awards.stars : 0;
    if (stars)
        rt_sound_play(sounds[stars - 1]);
}

static void race_changed(RtRace *race, RaceStatus *previous)
{
    const RaceStatus now = {rt_race_get_state(race), rt_race_get_count(race)};
    if (now.state == previous->state && now.count == previous->count)
        return;
    *previous = now;
    if (now.state == RT_RACE_COUNTING)
        rt_sound_play(RT_SOUND_COUNT);
    else if (now.state == RT_RACE_RUNNING)
        rt_sound_play(RT_SOUND_GO);
    else if (now.state == RT_RACE_DECIDED)
        rt_sound_play(RT_SOUND_WIN);
}

void rt_sketch_sounds_follow(RtRace *race)
{
    RtSketchGame *game = rt_race_get_game(race);
    RtDriver *driver = rt_sketch_game_get_driver(game);
    g_signal_connect(driver, "stepped", G_CALLBACK(stepped), NULL);
    g_signal_connect_object(driver, "finished", G_CALLBACK(finished), game, G_CONNECT_SWAPPED);
    g_signal_connect(rt_race_get_racer(race, RT_SIDE_LEFT)->driver, "stepped",
                     G_CALLBACK(left_racer_stepped), race);
    g_signal_connect(rt_race_get_racer(race, RT_SIDE_RIGHT)->driver, "stepped", G_CALLBACK(stepped),
                     NULL);
    RaceStatus *previous = g_new0(RaceStatus, 1);
    g_object_set_data_full(G_OBJECT(race), "rt-heard", previous, g_free);
    g_signal_connect(race, "changed", G_CALLBACK(race_changed), previous);
}
