/* The top ten of each map at each speed, with the routes that made them. */
#pragma once

#include "model/run/run.h"
#include "model/run/scores.h"
#include "model/run/speed.h"

typedef struct {
    char *handle;
    int tenths;
    gint64 date; /* seconds since 1970, UTC */
    char *route;
} RtRecord;

void rt_record_clear(RtRecord *record);

/* By score, then fewer moves, then age. */
typedef struct {
    guint count;
    RtRecord rows[RT_TOP_TEN];
} RtTopTen;

/* The row that a new record would take; RT_TOP_TEN if it would not be listed. */
guint rt_top_ten_place(const RtTopTen *top, const RtRecord *record);

/* From 1; equal results share a rank. */
guint rt_top_ten_rank(const RtTopTen *top, guint row);

/* Gives each row the score that its route makes, whatever was stored, and sorts them anew. */
void rt_top_ten_rescore(RtTopTen *top, const RtPattern *pattern);

typedef struct RtRecords RtRecords;

/* Never NULL; owned by `records`. `identity` comes from rt_pattern_identity(). */
const RtTopTen *rt_records_get(const RtRecords *records, const char *identity, RtSpeed speed);

/* Copies the record, if it makes the list. */
void rt_records_enter(RtRecords *records, const char *identity, RtSpeed speed,
                      const RtRecord *record);
void rt_records_rename(RtRecords *records, const char *identity, RtSpeed speed,
                       const RtRecord *record, const char *new_handle);

/* The most stars that any record on the map earns. */
guint rt_records_stars(const RtRecords *records, const RtPattern *pattern, int par);

/* `par`, or the length of a perfect record that is shorter. */
int rt_records_best_known(const RtRecords *records, const RtPattern *pattern, int par);

/* records.ini. Its values are RtRecords. */
extern const RtFormat rt_records_format;
