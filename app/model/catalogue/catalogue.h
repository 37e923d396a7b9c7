/* The catalogue: all the maps that a player can choose from, as an array of sections. The caller
 * owns every array that these functions return. Catalogues and threads may share a section, so it
 * never changes. */
#pragma once

#include "model/catalogue/map-entry.h"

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

/* Lists the sections. If `today` is RT_NO_DAY, the daily map is left out. This reads the whole maps
 * folder unless `data_folder` is NULL, so a window gets its catalogue from an RtMapIndex instead.
 */
GPtrArray *rt_catalogue_list(const char *data_folder, RtDay today);

/* Returns the catalogue after the named maps and folders may have changed on disk. It looks only at
 * those, and gives them new entries. */
GPtrArray *rt_catalogue_update(const GPtrArray *sections, const char *data_folder,
                               const char *const *names);

/* Returns the catalogue with a new Quick Play section, to which the caller may add. */
GPtrArray *rt_catalogue_with_today(const GPtrArray *sections, RtDay today);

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
GPtrArray *rt_catalogue_from_end(const GPtrArray *sections, const RtMapEntry *entry);
