/* A code is "rolltrace:" and a line of digits (see bits.h) that holds a map. This file encodes the
 * map and adds a length and checksum to detect damage. challenge.h can add a run after the map. */
#pragma once

#include "model/io/bits.h"
#include "model/map/pattern.h"

#define RT_CODE_SCHEME "rolltrace:"

enum {
    RT_CODE_MAX_CHARACTERS = 100000, /* after the colon; any map fits */
    RT_MESSAGE_MAX_BYTES = 1024 * 1024
};

/* Returns whether the text starts with RT_CODE_SCHEME, in any letter case, or as
 * rt_code_set_for_message() gives it. */
gboolean rt_text_is_code(const char *text);

/* Returns a new code that holds `contents`, or NULL if it would be too long. */
char *rt_code_encode(const RtBits *contents);

/* Decodes text that is one code, apart from white space. The caller clears `contents`. */
gboolean rt_code_decode(const char *text, RtBits *contents, GError **error);

/* Returns a new copy of the first valid code in a message, even if it is wrapped or quoted, or
 * has backslashes in it, or dashes made from its hyphens. */
char *rt_code_find(const char *message, GError **error);

/* Returns the code between the marks that make chat programs leave text alone. The caller frees it.
 */
char *rt_code_set_for_message(const char *code);

/* Sets the error for a damaged code. Always returns FALSE. */
gboolean rt_code_refuse(GError **error);

void rt_code_put_pattern(RtBits *bits, const RtPattern *pattern);

/* Returns a new pattern, or NULL if the bits do not hold a valid one. */
RtPattern *rt_code_take_pattern(RtBits *bits);
