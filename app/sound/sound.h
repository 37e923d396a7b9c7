/* The program's sound, and the switch that mutes it. */
#pragma once

#include "model/store/synced-file.h"
#include "sound/synth.h"

#include <gio/gio.h>

/* Adds the switch, "app.sound". A build without sound has none. */
void rt_sound_install(GApplication *application, RtSyncedFile *preferences);

/* Returns at once. It does nothing unless sound is installed and on. */
void rt_sound_play(RtSound sound);
