/* Plays sounds through GSound, on a thread of its own. */
#pragma once

#include "sound/synth.h"

typedef struct RtSpeaker RtSpeaker;

/* A speaker is never freed, because its thread may be blocked on the sound server. Returns NULL in
 * a build without sound. */
RtSpeaker *rt_speaker_new(void);

/* Returns at once. A sound that cannot be played in time is left out. */
void rt_speaker_play(RtSpeaker *speaker, RtSound sound);
