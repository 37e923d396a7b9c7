/* Every map in the catalogue, with its par and the seated player's stars.
 *
 * Signal: "chosen" (const RtMapEntry *entry). */
#pragma once

#include "model/game/catalogue.h"
#include "model/game/seat.h"

#include <gtk/gtk.h>

#define RT_TYPE_GALLERY (rt_gallery_get_type())
G_DECLARE_FINAL_TYPE(RtGallery, rt_gallery, RT, GALLERY, GtkDialog)

/* It destroys itself when it is closed. `current`, which may be NULL, gets the focus. */
RtGallery *rt_gallery_new(RtSeat *seat, const RtMapEntry *current);
