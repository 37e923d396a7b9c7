/* Packs numbers and text into a string of "digits" (letters, 0-9, '-', '_') of six bits each. */
#pragma once

#include <glib.h>

typedef struct {
    GString *digits;
    gsize at;        /* the next bit to write or read */
    gboolean failed; /* a read ran past the end or found bad data; later reads return 0 */
} RtBits;

/* Starts reading a copy of `digits`, or starts writing if `digits` is NULL. */
RtBits rt_bits_new(const char *digits);
void rt_bits_clear(RtBits *bits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtBits, rt_bits_clear)

gboolean rt_bits_is_digit(char character);

/* These write and read a number in a fixed width of up to 31 bits. */
void rt_bits_put(RtBits *bits, guint number, guint width);
guint rt_bits_take(RtBits *bits, guint width);

/* Counts use Elias gamma code, so small ones are short. A count above `most` sets `failed`. */
void rt_bits_put_count(RtBits *bits, guint count);
guint rt_bits_take_count(RtBits *bits, guint most);

/* Reading returns a new string, or NULL if the text is empty or `failed` is set. Invalid UTF-8, or
 * more than `most` bytes, sets `failed`. */
void rt_bits_put_text(RtBits *bits, const char *text);
char *rt_bits_take_text(RtBits *bits, guint most);

/* Returns whether every digit has been read without an error. */
gboolean rt_bits_are_done(const RtBits *bits);
