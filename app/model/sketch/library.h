/* The library manages the player's own maps. Each library task runs on the maps queue and ends with
 * a report. A `name` is a path from the data folder, as in maps-folder.h.
 *
 * Signals:
 *   "moved" (const char *name, const char *new_name)  a map or a collection, before its report
 *   "reported" (const RtLibraryReport *report)        a handler that shows it returns TRUE */
#pragma once

#include "model/catalogue/map-index.h"
#include "model/store/collection-update.h"
#include "model/store/store.h"

#define RT_TYPE_LIBRARY (rt_library_get_type())
G_DECLARE_FINAL_TYPE(RtLibrary, rt_library, RT, LIBRARY, GObject)

typedef enum {
    RT_TASK_ADD,
    RT_TASK_UPDATE,
    RT_TASK_ASK, /* an add that did nothing, because a pack differs from the collection `title` */
    RT_TASK_KEEP,
    RT_TASK_DUPLICATE,
    RT_TASK_RENAME,
    RT_TASK_MOVE,
    RT_TASK_REORDER,
    RT_TASK_DELETE,
    RT_TASK_RESTORE,
    RT_TASK_EXPORT,
} RtLibraryTask;

typedef struct {
    RtLibraryTask task;
    GError *error; /* if it is set, nothing has changed, except in an update */
    RtReadReport reading;
    char *title;            /* the map's or collection's title now, or the exported file's name */
    RtAddedMaps added_maps; /* `first` is the map to show, if any; `added` counts exports too */
    guint place;            /* of a reordered map, from 1 */
    GStrv paths;            /* what was to be added */
} RtLibraryReport;

/* The store must outlive the library. */
RtLibrary *rt_library_new(RtStore *store);
RtMapIndex *rt_library_get_index(RtLibrary *library);

/* Adds maps, folders of maps and packs. A report of RT_TASK_ASK counts what an update would delete.
 */
void rt_library_add(RtLibrary *library, const char *const *paths, RtAddMode mode);

/* Saves a map from elsewhere in My Maps, unless My Maps or a collection already has it. */
void rt_library_keep(RtLibrary *library, const RtMapEntry *entry, const RtPattern *pattern);

/* Whether the map is a permanent part of the catalogue, or was kept since the game started. */
gboolean rt_library_has(RtLibrary *library, const RtMapEntry *entry);

/* Copies one of the player's maps within its folder, and any other map into My Maps. */
void rt_library_duplicate(RtLibrary *library, const RtMapEntry *entry);

/* Both fail at once if the title is invalid or taken. The first renames a map or a collection. The
 * second moves a map, creating the collection if needed; a NULL collection means My Maps. */
gboolean rt_library_rename(RtLibrary *library, const char *name, const char *title, GError **error);
gboolean rt_library_move(RtLibrary *library, const char *name, const char *collection,
                         GError **error);

/* Changes a map's place in its folder. See rt_maps_folder_reorder(). */
void rt_library_reorder(RtLibrary *library, const char *name, const char *target, int steps);

/* Returns the collection to suggest for a move: the one used last, or else "New Collection". */
const char *rt_library_get_last_collection(RtLibrary *library);

/* Deleting moves a map or a collection to deleted/, where it stays. Undo restores the latest. */
void rt_library_delete(RtLibrary *library, const char *name);
gboolean rt_library_can_undo(RtLibrary *library);
void rt_library_undo(RtLibrary *library);

/* Writes a folder's maps as a pack. A pack made from My Maps is titled after its file. */
void rt_library_export(RtLibrary *library, const char *folder, const char *path);
