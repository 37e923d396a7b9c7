/* The file that a window edits: its document, its path, what is on disk there, and the rules by
 * which saving loses no map. Unsaved work is copied to recovery/ as it is made.
 *
 * Signals:
 *   "path-changed"                                 the path or the state is new
 *   "loaded" (const RtLoadReport *report)  so is the document
 *   "saved" (const RtSaveReport *report)   a save is over, for good or ill
 *   "changed-on-disk"                      something else has written or removed the file
 *   "drafted" (const GError *error)        the recovery copy is up to date, or else why not */
#pragma once

#include "editor/model/document/recovery.h"

#define RT_TYPE_OPEN_FILE (rt_open_file_get_type())
G_DECLARE_FINAL_TYPE(RtOpenFile, rt_open_file, RT, OPEN_FILE, GObject)

typedef enum {
    RT_OPEN_FILE_OWN,        /* the sheet came from the file, or there is no file yet */
    RT_OPEN_FILE_REPLACES,   /* it did not, so the file's map is to be kept in maps/ */
    RT_OPEN_FILE_UNREADABLE, /* the file holds no map, and Save never writes it */
} RtOpenFileState;

typedef struct {
    gboolean from_file;
    GError *error; /* why the file is unreadable, or NULL */
    char *notes;   /* what the reader passed over, or NULL */
} RtLoadReport;

typedef enum {
    RT_SAVE_BEGUN,
    RT_SAVE_EMPTY,         /* an empty map is never saved */
    RT_SAVE_NEEDS_NAME,    /* the file is unreadable: go on with rt_open_file_save_as() */
    RT_SAVE_NEEDS_CONSENT, /* it has changed on disk: go on with rt_open_file_save_over() */
    RT_SAVE_NEEDS_CHOICE,  /* the old shape has records: go on with rt_open_file_save_as_chosen() */
} RtSaveStart;

typedef struct {
    char *path;
    GError *error;     /* or NULL */
    gboolean tied;     /* the window goes on with that file */
    gboolean kept_old; /* the map that it held is in maps/ */
    guint pieces;
    gboolean stranded; /* that map has records, which are not the new one's */
} RtSaveReport;

/* It has no document until the first load. The queue must outlive it. */
RtOpenFile *rt_open_file_new(RtQueue *queue, const char *data_folder);

/* `path` is absolute; NULL gives an empty sheet that saves to trace.txt. */
void rt_open_file_load(RtOpenFile *file, const char *path);

/* Begins with a map that has no file. It saves to a new one of that title in maps/. */
void rt_open_file_load_copy(RtOpenFile *file, const RtPattern *pattern, const char *title);

/* Takes the draft that was found, and goes on with its work. */
void rt_open_file_recover(RtOpenFile *file, RtRecovery *found);

/* Sets an unreadable file aside, so that the sheet can be saved in its place. */
gboolean rt_open_file_start_afresh(RtOpenFile *file, GError **error);

RtSaveStart rt_open_file_save(RtOpenFile *file);

/* Saves, and keeps the map that the file holds now. */
RtSaveStart rt_open_file_save_over(RtOpenFile *file);

/* A chooser has asked about replacing `chosen`. A new name gets ".txt", unless it ends so. */
RtSaveStart rt_open_file_save_as(RtOpenFile *file, const char *chosen);

/* Saves as a copy beside the file whose shape has records, or else in its place. */
RtSaveStart rt_open_file_save_as_chosen(RtOpenFile *file, gboolean copy);

/* The new path at which the gallery shows a map under that title; `collection` is NULL for My Maps.
 * It refuses a title that will not do, or that another map has. */
char *rt_open_file_find_library_path(RtOpenFile *file, const char *title, const char *collection,
                                     GError **error);

/* A new path for Save As to offer, at which there is no file yet. */
char *rt_open_file_suggest_path(RtOpenFile *file);

/* Writes trace.txt, keeping its map, and stays with the file that is open. */
RtSaveStart rt_open_file_use_as_trace(RtOpenFile *file);

/* Queues the recovery copy now, or its removal. */
void rt_open_file_keep_draft(RtOpenFile *file);
void rt_open_file_discard_draft(RtOpenFile *file);

RtDocument *rt_open_file_get_document(RtOpenFile *file);
const char *rt_open_file_get_path(RtOpenFile *file);
const char *rt_open_file_get_data_folder(RtOpenFile *file);
const char *rt_open_file_get_maps_folder(RtOpenFile *file);
RtOpenFileState rt_open_file_get_state(RtOpenFile *file);
gboolean rt_open_file_is_saving(RtOpenFile *file);

/* Cuts short a save's wait for the folder's lock. */
void rt_open_file_hurry(RtOpenFile *file);

/* Whether its path is that of the data folder's trace.txt. */
gboolean rt_open_file_is_trace(RtOpenFile *file);
