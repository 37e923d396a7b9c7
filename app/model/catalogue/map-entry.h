/* An RtMapEntry names a map without loading it. It is immutable, so threads can share it. */
#pragma once

#include "model/catalogue/bundled.h"
#include "model/generator/generator.h"
#include "model/io/format.h"
#include "model/run/challenge.h"

typedef enum {
    RT_MAP_TRACE,   /* "trace.txt" */
    RT_MAP_BUNDLED, /* "bundled:cat" */
    RT_MAP_OWN,     /* "maps/NAME.txt" or "maps/COLLECTION/NAME.txt", in the data folder */
    RT_MAP_FILE,    /* the absolute path of any other file */
    RT_MAP_DAILY,   /* "daily:2027-01-31" */
    RT_MAP_RANDOM,  /* "random:easy:42" */
    RT_MAP_CODE,    /* "rolltrace:…" */
} RtMapKind;

typedef struct {
    RtMapKind kind;
    char *name;             /* the same in every session and language */
    char *title;            /* without direction marks */
    char *plain_title;      /* the same in every language, for printouts */
    const char *label;      /* for the screen: the title, or "Today's Map" */
    RtDay day;              /* set for a daily map */
    RtLevel level;          /* set for a daily or a random map */
    guint32 number;         /* set for a random map */
    RtChallenge *challenge; /* set for a map code */
    char *_Atomic identity; /* NULL until rt_map_entry_identify(), and constant from then on */
} RtMapEntry;

RtMapEntry *rt_map_entry_ref(const RtMapEntry *entry);
void rt_map_entry_unref(RtMapEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtMapEntry, rt_map_entry_unref)

/* Each returns a new reference. The first fails on an invalid name, but not on a missing file. */
RtMapEntry *rt_map_entry_new(const char *name, GError **error);
RtMapEntry *rt_map_entry_new_trace(void);
RtMapEntry *rt_map_entry_new_bundled(const RtBundled *map);
RtMapEntry *rt_map_entry_new_daily(RtDay day);
RtMapEntry *rt_map_entry_new_today(RtDay today);
RtMapEntry *rt_map_entry_new_random(RtLevel level, guint32 number);

/* Any path that leads to trace.txt or one of the user's maps gives that map's usual entry. */
RtMapEntry *rt_map_entry_new_for_path(const char *data_folder, const char *path);

/* Whether a command-line argument is a map name, such as "daily:", and not an existing file. */
gboolean rt_map_argument_is_name(const char *argument);

/* Makes the entry for a command-line argument, which is a map name or a path. */
RtMapEntry *rt_map_entry_new_for_argument(const char *data_folder, const char *argument,
                                          RtDay today, GError **error);

/* Returns the absolute path, which the caller frees, or NULL if the map is not a file. */
char *rt_map_entry_get_path(const RtMapEntry *entry, const char *data_folder);

/* Returns the challenge, owned by the entry, if the map's code has a run to beat; else NULL. */
const RtChallenge *rt_map_entry_get_challenge(const RtMapEntry *entry);

/* Reads or generates the pattern on any thread. Returns a new reference. `reading` may be NULL. */
RtPattern *rt_map_entry_load(const RtMapEntry *entry, const char *data_folder,
                             RtReadReport *reading, GError **error);

/* Returns the identity of the pattern, or "" if it cannot be read. The entry owns it. Only the
 * first call loads the map, so a file that has changed needs a new entry. */
const char *rt_map_entry_identify(const RtMapEntry *entry, const char *data_folder);

/* Returns what the map `name` is called after the map or collection `moved` became `moved_to`. The
 * caller frees it. Returns NULL if the move does not affect the map, or if `name` is NULL. */
char *rt_map_name_after_move(const char *name, const char *moved, const char *moved_to);
