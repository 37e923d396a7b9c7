/* Names keys for legends, menus and the shortcuts window. The caller frees each `char *` result. */
#pragma once

#include "input/bindings.h"

char *rt_key_names_spell(guint keyval);

/* Describes a binding that applies in a run or a race. It must not be one that steers or stops. */
const char *rt_key_names_purpose(const RtBinding *binding);

/* Replaces each {NAME} with the first key of the action NAME in those scopes: "{restart} restarts"
 * gives "R restarts". With RT_SCOPE_PAD, the action's gamepad button is used if it has one. */
char *rt_key_names_fill(const char *text, RtScope scopes);

/* Does the same for phrases with dots between them. With RT_SCOPE_PAD, those for which a gamepad
 * has no button give way to one that names the button for the menu. */
char *rt_key_names_legend(const char *text, RtScope scopes);

/* Returns the command's first key in the scopes, written for gtk_accelerator_parse(), or NULL. */
char *rt_key_names_accelerator(const char *command, RtScope scopes);

/* Does the same for a space-separated list of actions, giving a key for each of their targets. */
char *rt_key_names_accelerators(const char *actions, RtScope scopes);
