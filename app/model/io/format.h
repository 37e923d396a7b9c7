/* What every file format offers, and loading a file through one. */
#pragma once

#include <glib.h>

/* What a reader passed over on its way. */
typedef struct {
    gboolean lossy; /* writing the value back would drop something */
    guint n_notes;
    char *notes; /* for the user, a line each; NULL if there are none */
} RtReading;

void rt_reading_note(RtReading *reading, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void rt_reading_clear(RtReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtReading, rt_reading_clear)

typedef struct {
    gpointer (*parse)(const char *text, RtReading *reading, GError **error);
    char *(*print)(gconstpointer value);
    gpointer (*fresh)(void); /* what stands in for a missing file */
    GDestroyNotify free;
    gboolean literal; /* any line that would not be written back as it stands counts as lost */
} RtFormat;

/* These return a new value. `path` names the file in errors and notes; `reading` may be NULL. */
gpointer rt_format_decode(const RtFormat *format, GBytes *bytes, const char *path,
                          RtReading *reading, GError **error);
gpointer rt_format_load(const RtFormat *format, const char *path, RtReading *reading,
                        GError **error);
