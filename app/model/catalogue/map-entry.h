/* A map by its name, before it is read. Immutable, so that threads can share it. */
#pragma once

#include "model/catalogue/bundled.h"
#include "model/generator/generator.h"
#include "model/io/format.h"
#include "model/run/challenge.h"

typedef enum {
    RT_MAP_TRACE,   /* "trace.txt" */
    RT_MAP_BUNDLED, /* "bundled:cat" */
    RT_MAP_OWN,     /* "maps/NAME.txt" or "maps/COLLECTION/NAME.txt", wherever the data folder is */
    RT_MAP_FILE,    /* the absolute path of any other file */
    RT_MAP_DAILY,   /* "daily:2027-01-31" */
    RT_MAP_RANDOM,  /* "random:easy:42" */
    RT_MAP_CODE,    /* "rolltrace:…" */
} RtMapKind;

typedef struct {
    RtMapKind kind;
    char *name; /* the same in every run and language */
    char *title;
    char *plain_title;      /* the same in every language, for printouts */
    const char *label;      /* for the screen: the title, or "Today's Map" */
    RtDay day;              /* of a daily map */
    RtLevel level;          /* of a daily or a random one */
    guint32 number;         /* of a random one */
    RtChallenge *challenge; /* of a code */
} RtMapEntry;

RtMapEntry *rt_map_entry_ref(const RtMapEntry *entry);
void rt_map_entry_unref(RtMapEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtMapEntry, rt_map_entry_unref)

/* Refuses what no map can be called. Files need not exist. */
RtMapEntry *rt_map_entry_new(const char *name, GError **error);
RtMapEntry *rt_map_entry_new_trace(void);
RtMapEntry *rt_map_entry_new_bundled(const RtBundled *map);
RtMapEntry *rt_map_entry_new_daily(RtDay day);
RtMapEntry *rt_map_entry_new_today(RtDay today);
RtMapEntry *rt_map_entry_new_random(RtLevel level, guint32 number);

/* For any file. The data folder's own are known by any path that leads to them. */
RtMapEntry *rt_map_entry_new_for_path(const char *data_folder, const char *path);

/* Whether a command's MAP is a name such as "daily:", rather than a path. A file wins. */
gboolean rt_map_argument_is_name(const char *argument);

/* For a command's MAP, which is either. */
RtMapEntry *rt_map_entry_new_for_argument(const char *data_folder, const char *argument,
                                          RtDay today, GError **error);

/* A new absolute path; NULL for a map that is no file. */
char *rt_map_entry_get_path(const RtMapEntry *entry, const char *data_folder);

/* The run to beat, or NULL. */
const RtChallenge *rt_map_entry_get_rival(const RtMapEntry *entry);

/* Reads or makes the pattern, on any thread. `reading` may be NULL. */
RtPattern *rt_map_entry_load(const RtMapEntry *entry, const char *data_folder, RtReading *reading,
                             GError **error);

/* A new name for a map after `moved`, which is it or its collection, has become `moved_to`. NULL if
 * that does not touch it, or `name` is NULL. */
char *rt_map_name_after_move(const char *name, const char *moved, const char *moved_to);
