/* The names of keys, as the bindings have them, for legends, menus and the shortcuts window. */
#pragma once

#include "input/bindings.h"

/* New text: what the key is called. */
char *rt_key_names_spell(guint keyval);

/* What a key that counts in a run or a race is for, unless it steers or stops. */
const char *rt_key_names_purpose(const RtBinding *binding);

/* New text in which each {NAME} is the first key, in those scopes, of the action so called:
 * "{restart} retries" gives "R retries". With RT_SCOPE_PAD it is its button, if it has one. */
char *rt_key_names_fill(const char *text, RtScope scopes);

/* New text for gtk_accelerator_parse(): the command's first key in the scopes, or NULL. */
char *rt_key_names_accelerator(const char *command, RtScope scopes);

/* The same for several actions, parted by spaces, and for each of their targets. */
char *rt_key_names_accelerators(const char *actions, RtScope scopes);
