/* Turns a file's bytes into UTF-8 text, and walks its lines. */
#pragma once

#include <glib.h>

/* New UTF-8 text with LF line ends, from UTF-8, UTF-16 with a BOM, or else Windows-1252. */
char *rt_text_decode(GBytes *bytes, GError **error);

/* A place in decoded text. Copy it to look ahead. */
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

/* The length in bytes of the space at `text`, no-break and zero-width ones included; else 0. */
gsize rt_text_space(const char *text);

/* Whether two texts differ in empty lines at the most. */
gboolean rt_text_same_lines(const char *a, const char *b);
