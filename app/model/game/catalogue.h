/* The maps on offer: trace.txt, then the bundled ones, then the user's maps/. */
#pragma once

#include "model/map/pattern.h"
#include "model/store/store.h"

typedef enum {
    RT_MAP_TRACE,
    RT_MAP_BUNDLED,
    RT_MAP_FILE
} RtMapKind;

typedef struct {
    RtMapKind kind;
    /* The same in every run and language: "trace.txt", "bundled:cat", "maps/NAME.txt" wherever the
     * data folder lies, or the absolute path of any other file. */
    char *name;
    char *title;
} RtMapEntry;

RtMapEntry *rt_map_entry_copy(const RtMapEntry *entry);
void rt_map_entry_free(RtMapEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtMapEntry, rt_map_entry_free)

/* A new entry from its name; NULL if no map can be called so. Files need not exist. */
RtMapEntry *rt_catalogue_find(const char *name);

/* A new entry for any file. The data folder's trace.txt is known by any path that leads to it. */
RtMapEntry *rt_catalogue_entry_for(const RtStore *store, const char *path);
RtMapEntry *rt_catalogue_trace(void);

/* A new array of RtMapEntry. */
GPtrArray *rt_catalogue_list(const RtStore *store);

/* A new entry: the first playable map after `entry`, going round. */
RtMapEntry *rt_catalogue_next(const RtStore *store, const RtMapEntry *entry);

/* A new reference to the pattern. `reading` may be NULL. */
RtPattern *rt_catalogue_load(const RtStore *store, const RtMapEntry *entry, RtReading *reading,
                             GError **error);
