/* What Speed-Sketch remembers: every map's records at each speed, and whose they are. */
#pragma once

#include "model/io/day.h"
#include "model/run/scores.h"
#include "model/run/track.h"

/* The name of whoever traces while there is no usable roster. */
#define RT_GUEST ""

typedef struct {
    char *player; /* NULL if it is known by its handle alone; see rt_records_owner() */
    char *handle;
    gint64 date; /* seconds since 1970, UTC */
    RtTrack track;
    int tenths; /* written for whoever reads the file, and never believed */
} RtRecord;

RtRecord *rt_record_copy(const RtRecord *record);
void rt_record_free(RtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRecord, rt_record_free)

/* Any of these may be NULL. */
typedef struct {
    char *handle;
    char *last_map;   /* a name in the catalogue */
    char *new_name;   /* while a rename has not reached every file */
    GHashTable *days; /* a set of RtDay: those whose map they finished on the day */
} RtProfile;

typedef struct {
    GPtrArray *at[RT_N_SPEEDS]; /* of RtRecord, oldest first */
} RtMapRecords;

/* Read the fields freely, and change them through the functions below. */
typedef struct {
    GHashTable *maps;     /* from a pattern's identity to RtMapRecords */
    GHashTable *profiles; /* from a name to RtProfile; every record's player has one */
    gboolean inherited;   /* from format version 1, and not yet given to the player used last */
} RtRecords;

RtRecords *rt_records_new(void);
void rt_records_free(RtRecords *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRecords, rt_records_free)

/* Of RtRecord; NULL if the map has never had one. */
const GPtrArray *rt_records_get(const RtRecords *records, const char *identity, RtSpeed speed);

/* Adds a copy, whatever else is there. */
void rt_records_add(RtRecords *records, const char *identity, RtSpeed speed,
                    const RtRecord *record);

/* Removes the record that has this one's player, date and route, and tells if there was one. */
gboolean rt_records_remove(RtRecords *records, const char *identity, RtSpeed speed,
                           const RtRecord *record);
void rt_records_clear_list(RtRecords *records, const char *identity, RtSpeed speed);

/* Never NULL: a player without a profile has an empty one. */
const RtProfile *rt_records_get_profile(const RtRecords *records, const char *name);
RtProfile *rt_records_ensure_profile(RtRecords *records, const char *name);

gboolean rt_profile_has_day(const RtProfile *profile, RtDay day);
void rt_profile_set_day(RtProfile *profile, RtDay day, gboolean had);

/* The days in a row up to today, or up to yesterday while today's map is still to do. */
guint rt_profile_count_streak(const RtProfile *profile, RtDay today);

/* Who has the handle, or NULL. */
const char *rt_records_holder(const RtRecords *records, const char *handle);

/* Whose record it is, or NULL. An untimed one is of whoever has its handle, or else had it last. */
const char *rt_records_owner(const RtRecords *records, const RtRecord *record);

/* Takes the handle, which may be NULL, from any other who has it. The player's timed records get
 * it too. */
void rt_records_set_handle(RtRecords *records, const char *name, const char *handle);

/* Lets the player keep the untimed records of their handle, should they give that up. */
void rt_records_claim(RtRecords *records, const char *name);

void rt_records_rename(RtRecords *records, const char *name, const char *new_name);

/* Gives the player the handle, unless that is NULL, and the records that have none. */
void rt_records_bequeath(RtRecords *records, const char *name, const char *handle);
