/* Shows the picture that is being imported, with the ink that is traced and the ink that is not.
 *
 * Signals:
 *   "cropped"                      rt_picture_view_get_crop() has changed
 *   "picked" (const RtPart *part)  the part is to be dropped, or brought back */
#pragma once

#include "editor/model/image/parts.h"

#include <gtk/gtk.h>

#define RT_TYPE_PICTURE_VIEW (rt_picture_view_get_type())
G_DECLARE_FINAL_TYPE(RtPictureView, rt_picture_view, RT, PICTURE_VIEW, GtkDrawingArea)

void rt_picture_view_set_image(RtPictureView *view, const GdkPixbuf *image);

/* Keeps a reference to `parts`, which may be NULL. */
void rt_picture_view_set_parts(RtPictureView *view, RtParts *parts);

/* The crop is in the image's pixels. It is empty while the whole image is used. */
RtRect rt_picture_view_get_crop(RtPictureView *view);
void rt_picture_view_clear_crop(RtPictureView *view);
