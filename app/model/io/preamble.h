/* Skips a file's preamble, which is any title lines and column header above its data. */
#pragma once

#include "model/io/format.h"
#include "model/io/text.h"

enum {
    RT_MAX_COLUMNS = 3
};

/* The columns that a format wants. */
typedef struct {
    guint count;
    const char *names[RT_MAX_COLUMNS][4]; /* what a header may call each; NULL-terminated */
    gboolean comments;                    /* a line that opens with '#' is a comment */
} RtColumns;

/* Where a particular file has those columns: `at` holds the field index of each. */
typedef struct {
    guint at[RT_MAX_COLUMNS];
    guint width; /* fields in a row, wanted or not */
    gboolean from_header;
} RtLayout;

typedef gboolean (*RtRowTest)(const RtLines *line, const RtLayout *layout, gconstpointer context);

/* Returns whether the text starts with '#' and is not a spreadsheet error such as "#N/A". */
gboolean rt_preamble_opens_comment(const char *text);

/* Moves to the next line that is neither blank nor a comment. */
gboolean rt_preamble_next_row(RtLines *lines, const RtColumns *columns, RtReadReport *reading);

/* Moves `lines` to just before the first data row. If there is a header, it overwrites `layout`. */
gboolean rt_preamble_skip(RtLines *lines, const RtColumns *columns, RtLayout *layout,
                          RtRowTest is_row, gconstpointer context, RtReadReport *reading,
                          GError **error);

/* Notes in `reading` that the line was skipped as a title. */
void rt_preamble_note_title(const RtLines *line, RtReadReport *reading);
