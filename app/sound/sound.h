/* Plays the program's sounds, unless the user has turned them off. */
#pragma once

#include "model/store/synced-file.h"
#include "sound/synth.h"

#include <gio/gio.h>

/* Adds the action "app.sound", which turns sound on and off. A build without sound omits it. */
void rt_sound_install(GApplication *application, RtSyncedFile *preferences);

/* Returns at once. It does nothing unless sound is installed and on. */
void rt_sound_play(RtSound sound);
