/* The errors that bad input raises. */
#pragma once

#include <glib.h>

#define RT_ERROR (rt_error_quark())

typedef enum {
    RT_ERROR_MISSING,    /* there is no such file */
    RT_ERROR_UNREADABLE, /* the file exists, but reading it failed */
    RT_ERROR_INVALID,    /* the input is wrong, ambiguous or past a limit */
    RT_ERROR_NEWER,      /* written by a later release */
    RT_ERROR_UNWRITABLE,
    RT_ERROR_BUSY, /* another program has locked the file or is writing it */
} RtErrorCode;

GQuark rt_error_quark(void);

/* Sets an RT_ERROR_INVALID. Always returns FALSE, so that a caller can `return rt_refuse(...)`. */
gboolean rt_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Prefixes the error's message with the line number. Always returns FALSE. */
gboolean rt_error_name_line(GError **error, guint line);

/* Prefixes the error's message with the file's name. Always returns FALSE. */
gboolean rt_error_name_file(GError **error, const char *path);

/* Returns a new string with the start of `text`, short and safe enough to show in a message. */
char *rt_excerpt(const char *text);
