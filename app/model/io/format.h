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
} RtFormat;

/* These return a new value. `path` names the file in errors and notes; `reading` may be NULL. */
gpointer rt_format_decode(const RtFormat *format, GBytes *bytes, const char *path,
                          RtReading *reading, GError **error);
gpointer rt_format_load(const RtFormat *format, const char *path, RtReading *reading,
                        GError **error);

/* Our own formats are key files that open with a group holding their version. */
#define RT_KEY_FILE_GROUP "Roll & Trace"
GKeyFile *rt_key_file_new(int version);
GKeyFile *rt_key_file_parse(const char *text, int version, GError **error);

/* Reads a number that must be present and within bounds. */
gboolean rt_key_file_read(GKeyFile *file, const char *group, const char *key, gint64 least,
                          gint64 most, gint64 *value, GError **error);

/* Refuses the value of a key. Always returns FALSE. */
gboolean rt_key_file_refuse(const char *group, const char *key, GError **error);
