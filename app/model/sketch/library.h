/* What a player does with their own maps. Each chore goes through the save queue, and ends in a
 * report. Names are those of shelf.h.
 *
 * Signals:
 *   "moved" (const char *name, const char *new_name)  a map or a collection, before its report
 *   "reported" (const RtLibraryReport *report)        the first listener to return TRUE tells it */
#pragma once

#include "model/catalogue/map-entry.h"
#include "model/store/maps-folder.h"
#include "model/store/store.h"

#define RT_TYPE_LIBRARY (rt_library_get_type())
G_DECLARE_FINAL_TYPE(RtLibrary, rt_library, RT, LIBRARY, GObject)

typedef enum {
    RT_TASK_ADD,
    RT_TASK_KEEP,
    RT_TASK_DUPLICATE,
    RT_TASK_RENAME,
    RT_TASK_MOVE,
    RT_TASK_DELETE,
    RT_TASK_RESTORE,
    RT_TASK_EXPORT,
} RtLibraryTask;

typedef struct {
    RtLibraryTask task;
    GError *error; /* if it is set, nothing has changed */
    RtReading reading;
    char *title;            /* of the map or the collection, as it is now; of an export's file */
    RtAddedMaps added_maps; /* `first` is the name to show, if any; `added` also counts an export */
} RtLibraryReport;

/* The store must outlive it. */
RtLibrary *rt_library_new(RtStore *store);

/* Adds maps, folders of maps and packs. */
void rt_library_add(RtLibrary *library, const char *const *paths);

/* Puts a map from elsewhere into My Maps, unless that or a collection has it. */
void rt_library_keep(RtLibrary *library, const RtMapEntry *entry, const RtPattern *pattern);

/* Whether the map is in the catalogue for good, or has been kept since the game started. */
gboolean rt_library_has(RtLibrary *library, const RtMapEntry *entry);

/* Copies a map of the user's beside itself, and any other into My Maps. */
void rt_library_duplicate(RtLibrary *library, const RtMapEntry *entry);

/* These two refuse at once a title that will not do or is taken. The first is for maps and
 * collections. The second makes the collection if it is new; NULL is My Maps. */
gboolean rt_library_rename(RtLibrary *library, const char *name, const char *title, GError **error);
gboolean rt_library_move(RtLibrary *library, const char *name, const char *collection,
                         GError **error);

/* The title to offer for a move: the one used last, or one for a first collection. */
const char *rt_library_get_last_collection(RtLibrary *library);

/* A map or a collection goes to deleted/, and stays there. Undo brings the latest back. */
void rt_library_delete(RtLibrary *library, const char *name);
gboolean rt_library_can_undo(RtLibrary *library);
void rt_library_undo(RtLibrary *library);

/* Writes a folder's maps as a pack. Those of My Maps take their title from the file. */
void rt_library_export(RtLibrary *library, const char *folder, const char *path);
