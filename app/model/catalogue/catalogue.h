/* The catalogue: all the maps that a player can choose from, as an array of sections. The caller
 * owns every array that these functions return. */
#pragma once

#include "model/catalogue/map-entry.h"

#include <gio/gio.h>

typedef enum {
    RT_SECTION_QUICK_PLAY, /* "Quick Play": trace.txt and today's map */
    RT_SECTION_CHAPTER,
    RT_SECTION_MY_MAPS,
    RT_SECTION_COLLECTION, /* a folder inside maps/ */
} RtSectionKind;

typedef struct {
    RtSectionKind kind;
    char *title;
    char *folder;       /* such as "maps/Class 3"; NULL if the section is not a folder */
    GPtrArray *entries; /* of RtMapEntry; empty for a folder without maps */
} RtSection;

/* Lists the sections. If `today` is RT_NO_DAY, the daily map is left out. */
GPtrArray *rt_catalogue_list(const char *data_folder, RtDay today);

/* Lists them on another thread. Unless it is cancelled, `listed` is called and owns the array. */
typedef void (*RtListedFunc)(gpointer user_data, GPtrArray *sections);
void rt_catalogue_list_async(const char *data_folder, RtDay today, GCancellable *cancellable,
                             RtListedFunc listed, gpointer user_data);

/* Returns the RtMapEntry of all the sections in one array. */
GPtrArray *rt_catalogue_flatten(const GPtrArray *sections);

/* Whether both catalogues have the same map names under the same section titles. */
gboolean rt_catalogue_equal(const GPtrArray *a, const GPtrArray *b);

/* Finds a map by name, and gives the index of its section and its index in that section. */
gboolean rt_catalogue_locate(const GPtrArray *sections, const char *name, guint *section,
                             guint *place);

/* Returns the sections with only the maps that match, leaving out empty sections. A map matches if
 * each of `words` is in its title or in the title of its collection. */
GPtrArray *rt_catalogue_search(const GPtrArray *sections, const char *words);

/* If `entry` is the last map of a chapter, My Maps or a collection, returns that section and the
 * later ones that have maps. Otherwise returns NULL. */
GPtrArray *rt_catalogue_list_from_end(const char *data_folder, const RtMapEntry *entry);
