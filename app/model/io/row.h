/* Splits a line into fields. */
#pragma once

#include "model/io/text.h"

typedef enum {
    RT_SPLIT_TABS,  /* at semicolons and runs of tabs */
    RT_SPLIT_CELLS, /* at semicolons and every single tab, as a spreadsheet means them */
    RT_SPLIT_COMMAS,
    RT_SPLIT_SPACES,
} RtSplit;

/* The likeliest way to split the line. */
RtSplit rt_row_guess_split(const RtLines *line);

/* New array of the line's fields, trimmed and unquoted, without empty ones at the end. */
GPtrArray *rt_row_split(const RtLines *line, RtSplit split, GError **error);

/* Appends a field, in quotes if `quoted` or if it would not read back bare. */
void rt_row_append_field(GString *row, const char *field, gboolean quoted);
