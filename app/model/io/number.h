/* Reads numbers as people and spreadsheets spell them, the same in every locale. */
#pragma once

#include <glib.h>

#define RT_MONEY_LIMIT G_GINT64_CONSTANT(1000000000000000)

/* Returns whether the text looks like a number, whatever its size. */
gboolean rt_number_like(const char *text);

/* Reads whole dollars within ±RT_MONEY_LIMIT. */
gboolean rt_number_read_money(const char *text, gint64 *dollars, GError **error);

/* Reads a number of at most `most`, rounded to tenths with halves away from zero. */
gboolean rt_number_read_tenths(const char *text, int most, int *tenths, GError **error);

/* Reads a whole number, which may be written "3.0" or "3e+00". It is clamped to ±G_MAXINT. */
gboolean rt_number_read_whole(const char *text, int *value, GError **error);
