/* Good news, which floats over the sheet for a few seconds and so moves nothing. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_TOAST (rt_toast_get_type())
G_DECLARE_FINAL_TYPE(RtToast, rt_toast, RT, TOAST, GtkBox)

/* Shows and speaks plain text, in place of any earlier. */
void rt_toast_show(RtToast *toast, const char *text);
