/* Synthesizes the sounds. A sound is a few strikes, and a strike is a few fading sine waves. */
#include "sound/synth.h"

#include <math.h>

enum {
    MOST_STRIKES = 7,
    N_PARTIALS = 3,
    ATTACK_SAMPLES = RT_SYNTH_RATE / 1000 /* a shorter fade-in makes a click */
};

typedef enum {
    CHIME,
    WOOD,
    CLAY,
    N_MATERIALS
} Material;

/* Whole-number frequency ratios sound like an instrument; other ratios sound like a knock. */
static const struct {
    double ratio;
    double share;
} partials[N_MATERIALS][N_PARTIALS] = {
    [CHIME] = {{1, 0.8}, {2, 0.15}, {4, 0.05}},
    [WOOD] = {{1, 0.75}, {2.76, 0.2}, {5.4, 0.05}},
    [CLAY] = {{1, 0.45}, {1.51, 0.35}, {2.33, 0.2}},
};

typedef struct {
    int at; /* the start and the length are in milliseconds */
    int length;
    double hertz;
    double level; /* from 0 to 1 */
} Strike;

/* The chimes are all in C major. The dice sound ends before the dice animation does. */
static const struct {
    Material material;
    Strike strikes[MOST_STRIKES];
} sounds[RT_N_SOUNDS] = {
    [RT_SOUND_DICE] = {CLAY,
                       {{0, 45, 1150, 0.22},
                        {45, 45, 1480, 0.18},
                        {130, 40, 1040, 0.17},
                        {170, 40, 1390, 0.13},
                        {235, 35, 1220, 0.1},
                        {275, 30, 1530, 0.07},
                        {300, 30, 1120, 0.05}}},
    [RT_SOUND_CHIP] = {CLAY, {{0, 35, 2300, 0.13}, {40, 45, 2650, 0.09}}},
    [RT_SOUND_WIN] = {CHIME,
                      {{0, 220, 523.25, 0.14}, {80, 220, 659.26, 0.14}, {160, 420, 783.99, 0.16}}},
    [RT_SOUND_LOSS] = {CHIME, {{0, 240, 329.63, 0.14}, {140, 380, 261.63, 0.14}}},
    [RT_SOUND_STEP] = {WOOD, {{0, 45, 880, 0.08}}},
    [RT_SOUND_STEP_AGAIN] = {WOOD, {{0, 45, 660, 0.06}}},
    [RT_SOUND_MISS] = {WOOD, {{0, 110, 220, 0.2}, {0, 110, 233, 0.08}}},
    [RT_SOUND_COUNT] = {CHIME, {{0, 220, 523.25, 0.17}}},
    [RT_SOUND_GO] = {CHIME, {{0, 450, 1046.5, 0.17}}},
    [RT_SOUND_ONE_STAR] = {CHIME, {{60, 400, 1046.5, 0.13}}},
    [RT_SOUND_TWO_STARS] = {CHIME, {{60, 400, 1046.5, 0.13}, {200, 400, 1318.51, 0.13}}},
    [RT_SOUND_THREE_STARS] = {CHIME,
                              {{60, 400, 1046.5, 0.13},
                               {200, 400, 1318.51, 0.13},
                               {340, 550, 1567.98, 0.12},
                               {340, 550, 523.25, 0.07}}},
};

static guint32 samples_in(int milliseconds)
{
    return (guint32)milliseconds * RT_SYNTH_RATE / 1000;
}

/* One sample of a strike. Higher partials fade sooner, and all are silent at the strike's end. */
static double strike_at(const Strike *strike, Material material, guint32 sample)
{
    const guint32 start = samples_in(strike->at);
    if (sample < start || sample - start >= samples_in(strike->length))
        return 0;
    const double age = sample - start;
    const double remaining = 1 - age / samples_in(strike->length);
    double sum = 0;
    for (int i = 0; i < N_PARTIALS; i++)
        sum += partials[material][i].share * pow(remaining, 3 + 2 * i) *
               sin(2 * G_PI * strike->hertz * partials[material][i].ratio * age / RT_SYNTH_RATE);
    return sum * strike->level * fmin(1, age / ATTACK_SAMPLES);
}

static void append_number(GString *wav, guint32 number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        g_string_append_c(wav, (char)(number >> 8 * i & 0xff));
}

static GString *new_header(guint32 samples)
{
    GString *wav = g_string_new("RIFF");
    append_number(wav, 36 + 2 * samples, 4);
    g_string_append(wav, "WAVEfmt ");
    append_number(wav, 16, 4);
    append_number(wav, 1, 2); /* uncompressed */
    append_number(wav, 1, 2); /* channels */
    append_number(wav, RT_SYNTH_RATE, 4);
    append_number(wav, 2 * RT_SYNTH_RATE, 4); /* bytes a second */
    append_number(wav, 2, 2);                 /* bytes a sample */
    append_number(wav, 16, 2);
    g_string_append(wav, "data");
    append_number(wav, 2 * samples, 4);
    return wav;
}

GBytes *rt_synth_render(RtSound sound)
{
    g_return_val_if_fail(sound < RT_N_SOUNDS, NULL);
    const Strike *strikes = sounds[sound].strikes;
    guint32 samples = 0;
    for (int i = 0; i < MOST_STRIKES; i++)
        samples = MAX(samples, samples_in(strikes[i].at + strikes[i].length));
    GString *wav = new_header(samples);
    for (guint32 sample = 0; sample < samples; sample++) {
        double sum = 0;
        for (int i = 0; i < MOST_STRIKES; i++)
            sum += strike_at(&strikes[i], sounds[sound].material, sample);
        append_number(wav, (guint32)lround(sum * G_MAXINT16), 2);
    }
    return g_string_free_to_bytes(wav);
}
