/* The saved runs (records) of every map at each speed, and a profile for each player. */
#pragma once

#include "model/io/day.h"
#include "model/run/scores.h"
#include "model/run/track.h"

/* The player name that is used while there is no usable roster. */
#define RT_GUEST ""

enum {
    RT_MOST_TRIES = 9999
};

typedef struct {
    char *player; /* NULL if only the handle is known; see rt_records_owner() */
    char *handle;
    gint64 date; /* seconds since 1970, UTC */
    RtTrack track;
    int tenths;  /* the score, only for people who read the file; the game recomputes it */
    guint tries; /* on a daily map, which of the player's tries this was; otherwise 0 */
} RtRecord;

RtRecord *rt_record_copy(const RtRecord *record);
void rt_record_free(RtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRecord, rt_record_free)

/* What Speed-Sketch remembers about one player. Any field may be NULL. */
typedef struct {
    char *handle;
    char *last_map;    /* a name in the catalogue */
    char *new_name;    /* an earlier release's note of an unfinished rename */
    GHashTable *days;  /* a set of RtDay: the days on which they finished that day's map */
    GHashTable *tries; /* from an RtDay to the number of runs that they began on its map */
} RtProfile;

typedef struct {
    GPtrArray *at[RT_N_SPEEDS]; /* of RtRecord, oldest first */
} RtMapRecords;

/* Read the fields freely, and change them through the functions below. */
typedef struct {
    GHashTable *maps;     /* from a pattern's identity to RtMapRecords */
    GHashTable *profiles; /* from a name to RtProfile; every record's player has one */
    gboolean inherited;   /* read from format version 1, and not yet given to the last player */
} RtRecords;

RtRecords *rt_records_new(void);
void rt_records_free(RtRecords *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRecords, rt_records_free)

/* Returns an array of RtRecord that `records` owns, or NULL if the map never had a record. */
const GPtrArray *rt_records_get(const RtRecords *records, const char *identity, RtSpeed speed);

/* Adds a copy of the record. It never replaces another one. */
void rt_records_add(RtRecords *records, const char *identity, RtSpeed speed,
                    const RtRecord *record);

/* Removes the record with the same player, date and route. Returns FALSE if there is none. */
gboolean rt_records_remove(RtRecords *records, const char *identity, RtSpeed speed,
                           const RtRecord *record);
void rt_records_clear_list(RtRecords *records, const char *identity, RtSpeed speed);

gboolean rt_records_has_profile(const RtRecords *records, const char *name);

/* These never return NULL: an unknown player has an empty profile. Do not free the result. */
const RtProfile *rt_records_get_profile(const RtRecords *records, const char *name);
RtProfile *rt_records_ensure_profile(RtRecords *records, const char *name);

gboolean rt_profile_has_day(const RtProfile *profile, RtDay day);
void rt_profile_set_day(RtProfile *profile, RtDay day, gboolean had);

guint rt_profile_get_tries(const RtProfile *profile, RtDay day);

/* `count` may be negative. The result stays between 0 and RT_MOST_TRIES. */
void rt_profile_add_tries(RtProfile *profile, RtDay day, int count);

/* Counts the days in a row up to today, or up to yesterday if today's map is not yet finished. */
guint rt_profile_count_streak(const RtProfile *profile, RtDay today);

/* Returns the name of the player who has the handle, or NULL. `records` owns the name. */
const char *rt_records_holder(const RtRecords *records, const char *handle);

/* Returns the owner's name, or NULL. Whoever holds an untimed record's handle owns that record. */
const char *rt_records_owner(const RtRecords *records, const RtRecord *record);

gboolean rt_records_has_owner(const RtRecords *records, const char *name);

/* Removes the player's profile if it holds nothing, and they own no record. */
void rt_records_drop_empty_profile(RtRecords *records, const char *name);

/* Gives the handle to the player and their timed records, and takes it from any other player who
 * has it. NULL leaves the player without a handle. */
void rt_records_set_handle(RtRecords *records, const char *name, const char *handle);

/* Puts the player's name on the untimed records of their handle, so they outlast a change of it. */
void rt_records_claim(RtRecords *records, const char *name);

/* If the new name has records already, both sets are kept, and so are the days of both. */
void rt_records_rename(RtRecords *records, const char *name, const char *new_name);

/* Sets the player's handle, gives them the untimed RT_NO_HANDLE records, and clears `inherited`. */
void rt_records_assign_unowned(RtRecords *records, const char *name, const char *handle);
