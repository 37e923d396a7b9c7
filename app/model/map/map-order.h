/* The order of a folder's maps, which is kept in a hidden file in that folder. Maps that it does
 * not name come last, in natural order. So do all of them if it is missing or cannot be read. */
#pragma once

#include "model/io/format.h"

#define RT_ORDER_FILE ".order"

/* Its values are GStrv, of titles. */
extern const RtFormat rt_order_format;

gboolean rt_map_order_exists(const char *folder);

/* Sorts an array of the folder's map file names, which must be in natural order. */
void rt_map_order_apply(const char *folder, GPtrArray *names);

/* Saves the order of an array of map file names. It refuses to replace a newer release's file. */
gboolean rt_map_order_save(const char *folder, const GPtrArray *names, GError **error);

/* Removes the folder if it holds nothing but an order. */
void rt_map_order_remove_folder(const char *folder);
