/* A toast is a success message that floats over the sheet for a few seconds, so nothing moves. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_TOAST (rt_toast_get_type())
G_DECLARE_FINAL_TYPE(RtToast, rt_toast, RT, TOAST, GtkBox)

/* Shows and speaks plain text, replacing any earlier message. */
void rt_toast_show(RtToast *toast, const char *text);
