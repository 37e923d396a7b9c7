/* Reads rows of one name and some numbers, as in the roster and the score list. */
#pragma once

#include "model/io/preamble.h"

enum {
    RT_NAME_MAX_CHARACTERS = 64,
    RT_NAME_SIZE = 4 * RT_NAME_MAX_CHARACTERS + 1
};

typedef struct {
    RtColumns columns;    /* the name is the first */
    const char *expected; /* what a row holds, for errors; untranslated */
    /* "50 Cent" is a name, but "1 ANN" is a rank and a handle. */
    gboolean name_may_open_with_number;
    /* Checks a row's fields, in the order of `columns`, and adds them unless `into` is NULL. */
    gboolean (*read_row)(const char *const *fields, guint line, gpointer into, GError **error);
} RtTableFormat;

/* `layout` applies if there is no header. `stopped_at`, unless NULL, gets the last line read. */
gboolean rt_table_read(const char *text, const RtTableFormat *format, RtLayout layout,
                       gpointer into, RtReadReport *reading, guint *stopped_at, GError **error);

/* Refuses a name that is too long or holds control characters. */
gboolean rt_table_check_name(const char *name, GError **error);
