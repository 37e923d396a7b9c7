/* The values of the store's files, with their types, for use in a change. Use a `change` function
 * only once the change is sure to alter that file, because a command waits for its files. */
#pragma once

#include "model/store/store.h"

static inline const RtRoster *rt_read_roster(RtValues *values)
{
    return rt_values_read(values, RT_FILE_ROSTER);
}
static inline RtRoster *rt_change_roster(RtValues *values)
{
    return rt_values_change(values, RT_FILE_ROSTER);
}

/* Returns NULL for a player who has no history yet. */
static inline const RtHistory *rt_read_history(RtValues *values, const char *name)
{
    return g_hash_table_lookup((GHashTable *)rt_values_read(values, RT_FILE_HISTORIES), name);
}
static inline RtHistory *rt_change_history(RtValues *values, const char *name)
{
    return rt_histories_ensure(rt_values_change(values, RT_FILE_HISTORIES), name);
}
static inline void rt_forget_history(RtValues *values, const char *name)
{
    if (rt_read_history(values, name))
        g_hash_table_remove(rt_values_change(values, RT_FILE_HISTORIES), name);
}

static inline const RtTables *rt_read_tables(RtValues *values)
{
    return rt_values_read(values, RT_FILE_TABLES);
}
static inline RtTables *rt_change_tables(RtValues *values)
{
    return rt_values_change(values, RT_FILE_TABLES);
}

static inline RtScores *rt_change_scores(RtValues *values)
{
    return rt_values_change(values, RT_FILE_SCORES);
}

static inline const RtRecords *rt_read_records(RtValues *values)
{
    return rt_values_read(values, RT_FILE_RECORDS);
}
static inline RtRecords *rt_change_records(RtValues *values)
{
    return rt_values_change(values, RT_FILE_RECORDS);
}
