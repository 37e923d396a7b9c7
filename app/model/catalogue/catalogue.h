/* The maps on offer, in sections: trace.txt and today's, the chapters, then the user's maps/. */
#pragma once

#include "model/catalogue/map-entry.h"

#include <gio/gio.h>

typedef enum {
    RT_SECTION_AT_HAND,
    RT_SECTION_CHAPTER,
    RT_SECTION_MY_MAPS,
    RT_SECTION_COLLECTION,
} RtSectionKind;

typedef struct {
    RtSectionKind kind;
    char *title;
    char *folder;       /* the name of its folder, such as "maps/Class 3"; or NULL */
    GPtrArray *entries; /* of RtMapEntry; a folder's may be empty */
} RtSection;

/* A new array of RtSection. With RT_NO_DAY it has no daily map. */
GPtrArray *rt_catalogue_list(const char *data_folder, RtDay today);

/* The same off the main thread. Unless that is cancelled, `listed` gets the array. */
typedef void (*RtListedFunc)(gpointer user_data, GPtrArray *sections);
void rt_catalogue_list_async(const char *data_folder, RtDay today, GCancellable *cancellable,
                             RtListedFunc listed, gpointer user_data);

/* A new array of all their RtMapEntry. */
GPtrArray *rt_catalogue_flatten(const GPtrArray *sections);

/* Whether both list the same names under the same headings. */
gboolean rt_catalogue_equal(const GPtrArray *a, const GPtrArray *b);

/* Finds a map by its name: which section has it, and where. */
gboolean rt_catalogue_locate(const GPtrArray *sections, const char *name, guint *section,
                             guint *place);

/* A new array of the RtSection with only those maps that have each word of `words` in their own
 * title or their section's. Sections that are left empty are left out. */
GPtrArray *rt_catalogue_search(const GPtrArray *sections, const char *words);

/* If the map is the last of its section, a new array of that RtSection and of those after it that
 * have maps. Otherwise NULL. */
GPtrArray *rt_catalogue_list_from_end(const char *data_folder, const RtMapEntry *entry);
