/* The file that a window edits: its document, its path, and the rules that keep a save from losing
 * a map. It follows a file that is renamed or moved. Unsaved work is copied to recovery/ during
 * editing.
 *
 * Signals:
 *   "path-changed"                         the path or the state has changed, or the file is as it
 * was again "loaded" (const RtLoadReport *report)  there is a new document "saved" (const
 * RtSaveReport *report)   a save has succeeded or failed "changed-on-disk" something else has
 * written or removed the file "drafted" (const GError *error)        the recovery copy was updated,
 * unless `error` is set */
#pragma once

#include "editor/model/document/recovery.h"

#define RT_TYPE_OPEN_FILE (rt_open_file_get_type())
G_DECLARE_FINAL_TYPE(RtOpenFile, rt_open_file, RT, OPEN_FILE, GObject)

typedef enum {
    RT_OPEN_FILE_OWN,        /* the sheet came from the file, or there is no file yet */
    RT_OPEN_FILE_REPLACES,   /* the sheet is new, so saving copies the file's map to maps/ */
    RT_OPEN_FILE_UNREADABLE, /* the file holds no map, and Save never writes it */
} RtOpenFileState;

typedef struct {
    gboolean from_file;
    GError *error; /* why the file is unreadable, or NULL */
    char *notes;   /* what the parser skipped, or NULL */
} RtLoadReport;

typedef enum {
    RT_SAVE_BEGUN,
    RT_SAVE_EMPTY,         /* an empty map is never saved */
    RT_SAVE_ASK_NAME,      /* the file is unreadable: call rt_open_file_save_as() */
    RT_SAVE_ASK_OVERWRITE, /* the file has changed on disk: call rt_open_file_save_over() */
    RT_SAVE_ASK_COPY,      /* the old shape has records: call rt_open_file_save_as_chosen() */
} RtSaveStart;

typedef struct {
    char *path;
    GError *error;         /* or NULL */
    gboolean is_open_file; /* `path` is now the open file */
    gboolean kept_old;     /* the map that was replaced is in maps/ */
    guint pieces;
    gboolean old_has_records; /* the replaced map has records, which the new one does not inherit */
} RtSaveReport;

/* There is no document until the first load. `queue` is borrowed, and must outlive the file. */
RtOpenFile *rt_open_file_new(RtQueue *queue, const char *data_folder);

/* `path` is absolute; NULL gives an empty sheet that saves to trace.txt. */
void rt_open_file_load(RtOpenFile *file, const char *path);

/* Opens a centred copy of `pattern`, which will be saved to a new file in maps/ named after
 * `title`. */
void rt_open_file_load_copy(RtOpenFile *file, const RtPattern *pattern, const char *title);

/* Takes ownership of `found`, and opens its draft as an unsaved document. */
void rt_open_file_recover(RtOpenFile *file, RtRecovery *found);

/* Renames an unreadable file, so that the sheet can be saved in its place. */
gboolean rt_open_file_start_afresh(RtOpenFile *file, GError **error);

RtSaveStart rt_open_file_save(RtOpenFile *file);

/* Saves, after copying the map that the file now holds to maps/. */
RtSaveStart rt_open_file_save_over(RtOpenFile *file);

/* The caller has already confirmed replacing `chosen`. A new name gets ".txt" if it lacks it. */
RtSaveStart rt_open_file_save_as(RtOpenFile *file, const char *chosen);

/* Answers RT_SAVE_ASK_COPY: saves a `copy` next to that file, or else replaces the file. */
RtSaveStart rt_open_file_save_as_chosen(RtOpenFile *file, gboolean copy);

/* Returns the new path that makes the gallery show a map as `title` in `collection`, which is NULL
 * for My Maps. It fails if either name is invalid, or if another map has the title. */
char *rt_open_file_find_library_path(RtOpenFile *file, const char *title, const char *collection,
                                     GError **error);

/* Returns a new path for Save As to offer, at which there is no file yet. */
char *rt_open_file_suggest_path(RtOpenFile *file);

/* Saves to trace.txt, after copying its old map to maps/. The same file stays open. */
RtSaveStart rt_open_file_use_as_trace(RtOpenFile *file);

/* These queue the writing or the removal of the recovery copy, without the usual delay. */
void rt_open_file_keep_draft(RtOpenFile *file);
void rt_open_file_discard_draft(RtOpenFile *file);

/* The open file owns what these return. */
RtDocument *rt_open_file_get_document(RtOpenFile *file);
const char *rt_open_file_get_path(RtOpenFile *file);
const char *rt_open_file_get_data_folder(RtOpenFile *file);
const char *rt_open_file_get_maps_folder(RtOpenFile *file);
RtOpenFileState rt_open_file_get_state(RtOpenFile *file);
gboolean rt_open_file_is_saving(RtOpenFile *file);

/* Shortens the time that a save waits for the folder's lock. */
void rt_open_file_shorten_waits(RtOpenFile *file);

/* Whether the open file is the data folder's trace.txt. */
gboolean rt_open_file_is_trace(RtOpenFile *file);
