/* The errors that bad input raises. */
#pragma once

#include <glib.h>

#define RT_ERROR (rt_error_quark())

typedef enum {
    RT_ERROR_MISSING,    /* there is no such file */
    RT_ERROR_UNREADABLE, /* the file is there, but its bytes cannot be had */
    RT_ERROR_INVALID,    /* wrong, ambiguous or past a limit */
    RT_ERROR_NEWER,      /* written by a later release */
    RT_ERROR_UNWRITABLE,
    RT_ERROR_BUSY, /* another program has it */
} RtErrorCode;

GQuark rt_error_quark(void);

/* Sets an RT_ERROR_INVALID. Always returns FALSE, so that a check can end on it. */
gboolean rt_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Puts the line's number before the error that is set. Always returns FALSE. */
gboolean rt_blame_line(GError **error, guint line);

/* Puts the file's name before the error that is set. Always returns FALSE. */
gboolean rt_error_name_file(GError **error, const char *path);

/* A copy of the start of `text` that is short and safe to show in a message. */
char *rt_excerpt(const char *text);
