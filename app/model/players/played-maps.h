/* Finds the maps that have records. A record names only the identity of its pattern, so the maps
 * are read, or generated, on another thread. */
#pragma once

#include "model/catalogue/catalogue.h"
#include "model/run/records.h"

#include <gio/gio.h>

typedef struct {
    RtMapEntry *entry;
    RtPattern *pattern; /* NULL if the caller knows it already */
} RtPlayedMap;

typedef struct {
    const char *data_folder;
    const RtRecords *records;
    GPtrArray *sections; /* a catalogue; its Home Map is left out */
    const char *home;    /* the identity of the Home Map, or "" */
    GHashTable *days;    /* the values are more RtMapEntry to look at */
    GHashTable *known;   /* the keys are the identities whose patterns are not needed */

    /* Earlier releases did not store the day of a daily map that was finished late. If this is
     * set, the days before the oldest records that belong to no other map are tried too. */
    gboolean guess_days;
} RtPlayedSearch;

/* `found` borrows an array of RtPlayedMap, and is not called once the search is cancelled. A
 * pattern comes once for each map that has it. Nothing in `search` need outlive the call. */
typedef void (*RtPlayedFunc)(gpointer user_data, const GArray *played);
void rt_played_maps_find(RtPlayedSearch search, GCancellable *cancellable, RtPlayedFunc found,
                         gpointer user_data);
