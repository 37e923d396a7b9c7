/* Reports when anything in the maps folder or its subfolders may have changed. */
#pragma once

#include "model/store/watch.h"

typedef struct RtMapsFolderWatch RtMapsFolderWatch;

/* While changes continue, `touched` is called at most a few times a second. */
RtMapsFolderWatch *rt_maps_folder_watch_new(const char *data_folder, RtWatchFunc touched,
                                            gpointer user_data);
void rt_maps_folder_watch_free(RtMapsFolderWatch *watch);

/* Also watches the folder `name`, such as "maps/Class 3", until the next call of `touched`. */
void rt_maps_folder_watch_add(RtMapsFolderWatch *watch, const char *name);
