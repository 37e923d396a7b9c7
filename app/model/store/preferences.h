/* preferences.ini, which both programs share. */
#pragma once

#include "model/run/speed.h"
#include "model/store/synced-file.h"

/* Its values are GKeyFiles. Keys that this release does not know are kept. */
extern const RtFormat rt_preferences_format;

/* New text: the value, or `fallback`. */
char *rt_preferences_get(RtSyncedFile *preferences, const char *key, const char *fallback);
gboolean rt_preferences_is(RtSyncedFile *preferences, const char *key, const char *value);
int rt_preferences_get_int(RtSyncedFile *preferences, const char *key, int least, int most,
                           int fallback);
RtSpeed rt_preferences_get_speed(RtSyncedFile *preferences);

void rt_preferences_set(RtSyncedFile *preferences, const char *key, const char *value);
void rt_preferences_set_int(RtSyncedFile *preferences, const char *key, int value);

/* For a value that holds only if `after`, a change to another file, is saved. */
void rt_preferences_set_after(RtSyncedFile *preferences, const char *key, const char *value,
                              RtReceipt *after);
