/* The interface that every file format implements, and loading a file through it. */
#pragma once

#include <glib.h>

/* A report of what a parser skipped. Initialise it to zero, and free it with
 * rt_read_report_clear(). */
typedef struct {
    gboolean lossy;    /* saving the parsed value would lose part of the file */
    gboolean doubtful; /* it could be read, but was probably not meant to be in this format */
    guint n_notes;
    char *notes; /* for the user, a line each; NULL if there are none */
} RtReadReport;

void rt_read_report_note(RtReadReport *reading, guint line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void rt_read_report_clear(RtReadReport *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtReadReport, rt_read_report_clear)

typedef struct {
    gpointer (*parse)(const char *text, RtReadReport *reading, GError **error);
    char *(*print)(gconstpointer value);
    gpointer (*fresh)(void); /* returns the value to use when the file is missing */
    GDestroyNotify free;
    gboolean literal; /* a line that `print` would not reproduce exactly counts as lost */
} RtFormat;

/* The caller frees the value. `path` names the file in errors and notes. `reading` may be NULL. */
gpointer rt_format_decode(const RtFormat *format, GBytes *bytes, const char *path,
                          RtReadReport *reading, GError **error);
gpointer rt_format_load(const RtFormat *format, const char *path, RtReadReport *reading,
                        GError **error);
