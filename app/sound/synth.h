/* Synthesizes the sounds, so that the program needs no sound files. */
#pragma once

#include <glib.h>

typedef enum {
    RT_SOUND_DICE,
    RT_SOUND_CHIP,
    RT_SOUND_WIN,
    RT_SOUND_LOSS,
    RT_SOUND_STEP,
    RT_SOUND_STEP_AGAIN, /* onto a cell visited before */
    RT_SOUND_MISS,
    RT_SOUND_COUNT,
    RT_SOUND_GO,
    RT_SOUND_ONE_STAR,
    RT_SOUND_TWO_STARS,
    RT_SOUND_THREE_STARS,
    RT_N_SOUNDS
} RtSound;

enum {
    RT_SYNTH_RATE = 44100
};

/* Returns the sound as a mono 16-bit WAV file, the same bytes every time. The caller unrefs it. */
GBytes *rt_synth_render(RtSound sound);
