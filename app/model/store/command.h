/* A command is whatever one action of a player changes in a group of files. It is made of changes,
 * which are functions of the files' values. A file is named by its index in the group. */
#pragma once

#include "model/store/disk-file.h"

enum {
    RT_GROUP_MAX_FILES = 8
};

typedef guint RtFileSet; /* has the bit 1 << index for each of its files */

/* The values of a group's files. Changes use only the functions below. */
typedef struct {
    RtDiskFile *disk; /* the group's files; any value that is NULL is parsed from there */
    gpointer of[RT_GROUP_MAX_FILES];
    const GError *unreadable[RT_GROUP_MAX_FILES];
    RtFileSet changed; /* by the latest command */
    RtFileSet to_copy;
} RtValues;

void rt_values_clear(RtValues *values);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtValues, rt_values_clear)

/* An unreadable file has the value that it had last, or else a fresh one. */
gconstpointer rt_values_read(RtValues *values, guint file);
gpointer rt_values_change(RtValues *values, guint file);

/* Has the file backed up before it is written. */
void rt_values_keep_copy(RtValues *values, guint file);

/* Fails with RT_ERROR_UNREADABLE. On a save, that error makes a command wait; any other drops it.
 */
gboolean rt_values_check_readable(const RtValues *values, guint file, GError **error);

/* Changes the values, or refuses before it has changed any. It runs once in memory, and again on
 * the save queue for what the disk holds by then. So it may use nothing but its arguments. */
typedef gboolean (*RtChangeFunc)(RtValues *values, gconstpointer data, GError **error);

typedef struct {
    RtChangeFunc apply;
    gpointer data;
    GDestroyNotify free_data;
} RtChange;

/* Makes a change whose data is a copy of a struct that owns nothing. */
#define RT_CHANGE(apply, data) ((RtChange){(apply), g_memdup2(&(data), sizeof(data)), g_free})

typedef enum {
    RT_COMMAND_READY,
    RT_COMMAND_WAITING,
    RT_COMMAND_SAVED,
    RT_COMMAND_DROPPED,
} RtCommandState;

typedef struct {
    guint number;
    GArray *changes; /* of RtChange */
    RtFileSet files; /* those that it changed in memory */

    /* A transaction sets these. */
    RtCommandState state;
    RtFileSet disk_files; /* those that it changes on disk */
    GError *refusal;      /* why it was dropped */
} RtCommand;

RtCommand *rt_command_new(guint number);
void rt_command_free(RtCommand *command);

/* If this fails and `values->changed` is not empty, the values may hold a part of the command. */
gboolean rt_command_apply(const RtCommand *command, RtValues *values, GError **error);
