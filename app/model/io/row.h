/* Splits a line into fields. */
#pragma once

#include "model/io/text.h"

typedef enum {
    RT_SPLIT_TABS,  /* at semicolons and runs of tabs */
    RT_SPLIT_CELLS, /* at semicolons and every single tab, as a spreadsheet means them */
    RT_SPLIT_COMMAS,
    RT_SPLIT_SPACES,
} RtSplit;

/* Returns the likeliest way to split the line. */
RtSplit rt_row_guess_split(const RtLines *line);

/* Returns a new array of the line's fields, trimmed and unquoted, without trailing empty ones. */
GPtrArray *rt_row_split(const RtLines *line, RtSplit split, GError **error);

/* Appends a field. It is quoted if `quoted` is set or if it would be misread without quotes. */
void rt_row_append_field(GString *row, const char *field, gboolean quoted);
