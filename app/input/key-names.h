/* The names of keys, as the bindings have them, for legends, menus and the shortcuts window. */
#pragma once

#include "input/bindings.h"

/* New text in which each {NAME} is the first key, in those scopes, of the action so called:
 * "{restart} retries" gives "R retries". */
char *rt_key_names_fill(const char *text, RtScope scopes);

/* New text for gtk_accelerator_parse(): the command's first key in the scopes; NULL if it has none.
 */
char *rt_key_names_accelerator(const char *command, RtScope scopes);

/* The same for several actions, parted by spaces, and for each of their targets. */
char *rt_key_names_accelerators(const char *actions, RtScope scopes);
