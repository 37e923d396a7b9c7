/* Reads and writes preferences.ini, which the game and the editor share. */
#pragma once

#include "model/run/speed.h"
#include "model/store/synced-file.h"

/* This format's value is a GKeyFile. Keys that this release does not know are kept. */
extern const RtFormat rt_preferences_format;

/* Returns a new group whose only file is the preferences. */
RtFileGroup *rt_preferences_open(RtQueue *queue, const char *path);

/* Returns a new copy of the value, or of `fallback` if the key is missing. */
char *rt_preferences_get(RtSyncedFile *preferences, const char *key, const char *fallback);
gboolean rt_preferences_is(RtSyncedFile *preferences, const char *key, const char *value);
int rt_preferences_get_int(RtSyncedFile *preferences, const char *key, int least, int most,
                           int fallback);
RtSpeed rt_preferences_get_speed(RtSyncedFile *preferences);

void rt_preferences_set(RtSyncedFile *preferences, const char *key, const char *value);
void rt_preferences_set_int(RtSyncedFile *preferences, const char *key, int value);
