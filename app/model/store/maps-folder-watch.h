/* Tells when anything in maps/ or its collections may have changed. */
#pragma once

#include "model/store/watch.h"

typedef struct RtMapsFolderWatch RtMapsFolderWatch;

/* While changes go on, `touched` is called a few times a second at the most. */
RtMapsFolderWatch *rt_maps_folder_watch_new(const char *data_folder, RtWatchFunc touched,
                                            gpointer user_data);
void rt_maps_folder_watch_free(RtMapsFolderWatch *watch);

/* Follows the folder of this name too, such as "maps/Class 3", until the next call of `touched`. */
void rt_maps_folder_watch_add(RtMapsFolderWatch *watch, const char *name);
