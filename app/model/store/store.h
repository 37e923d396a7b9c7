/* The game's files: a synced file for each, and the queue that they share. */
#pragma once

#include "model/store/synced-file.h"

typedef enum {
    RT_FILE_PLAYERS,   /* RtRoster */
    RT_FILE_HISTORIES, /* GHashTable of RtHistory */
    RT_FILE_SCORES,    /* RtScores */
    RT_FILE_RECORDS,   /* RtRecords */
    RT_FILE_TRACE,     /* RtPattern */
    RT_FILE_PREFERENCES,
    RT_N_FILES,
} RtStoreFile;

typedef struct {
    char *data_dir; /* the folder, if --data-dir named it; else NULL */
    char *folder;
    RtQueue *queue;
    RtSyncedFile *files[RT_N_FILES];
} RtStore;

/* Makes the folder, and gives one that has none of the three main files the square. */
RtStore *rt_store_new(const char *data_dir);

/* Drains the queue first. */
void rt_store_free(RtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtStore, rt_store_free)

/* Waits for the queue, and tries failed saves once more. Returns NULL if all is saved, or else
 * new text that says why not. Preferences are not worth that warning. */
char *rt_store_flush(RtStore *store);
