/* Codes: "rolltrace:" and a line of digits that holds a map. This is their wrapping, which tells a
 * cut or altered one, and the map in them. The run that may follow is challenge.h's. */
#pragma once

#include "model/io/bits.h"
#include "model/map/pattern.h"

#define RT_CODE_SCHEME "rolltrace:"

enum {
    RT_CODE_MAX_CHARACTERS = 100000, /* after the colon; any map fits */
    RT_MESSAGE_MAX_BYTES = 1024 * 1024
};

/* Whether the text opens with the scheme, in any letter case. */
gboolean rt_code_is_meant(const char *text);

/* A new code round the bits; NULL if they are too many. */
char *rt_code_seal(const RtBits *contents);

/* Gives the bits of text that is one code and nothing else, but for white space. */
gboolean rt_code_open(const char *text, RtBits *contents, GError **error);

/* New text: the first sound code in a message, however its lines were wrapped or quoted. */
char *rt_code_find(const char *message, GError **error);

/* Refuses contents that make no sense. Always returns FALSE. */
gboolean rt_code_refuse(GError **error);

void rt_code_put_pattern(RtBits *bits, const RtPattern *pattern);

/* NULL if the bits hold none. */
RtPattern *rt_code_take_pattern(RtBits *bits);
