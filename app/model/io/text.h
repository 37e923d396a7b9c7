/* Turns a file's bytes into UTF-8 text, and walks its lines. */
#pragma once

#include <glib.h>

/* Returns new UTF-8 text with LF line ends. It reads UTF-8, UTF-16 with a BOM, or Windows-1252. */
char *rt_text_decode(GBytes *bytes, GError **error);

/* An iterator over the lines of a text, which it does not own. Copy it to look ahead. */
typedef struct {
    const char *rest;
    const char *start; /* the current line; not terminated */
    gsize length;
    guint number; /* from 1 */
} RtLines;

RtLines rt_lines_begin(const char *text);
gboolean rt_lines_next(RtLines *lines);

/* Whether the line holds nothing but white space, separators and empty quotes. */
gboolean rt_lines_blank(const RtLines *lines);

/* Returns the byte length of the space at `text`, or 0. No-break and zero-width spaces count. */
gsize rt_text_space(const char *text);

/* Returns whether two texts are equal apart from empty lines. */
gboolean rt_text_same_lines(const char *a, const char *b);
