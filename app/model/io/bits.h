/* Numbers and text packed into bits, six to a letter, digit, '-' or '_'. */
#pragma once

#include <glib.h>

typedef struct {
    GString *digits;
    gsize at;        /* the next bit to write or read */
    gboolean spoilt; /* a read has run past the end or found nonsense; all after it give 0 */
} RtBits;

/* To read `digits`, or with NULL to write. */
RtBits rt_bits_new(const char *digits);
void rt_bits_clear(RtBits *bits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtBits, rt_bits_clear)

gboolean rt_bits_is_digit(char character);

/* A number in a fixed width of up to 31 bits. */
void rt_bits_put(RtBits *bits, guint number, guint width);
guint rt_bits_take(RtBits *bits, guint width);

/* A count, in fewer bits the smaller it is (Elias's gamma code). One over `most` spoils. */
void rt_bits_put_count(RtBits *bits, guint count);
guint rt_bits_take_count(RtBits *bits, guint most);

/* What is taken is new UTF-8 text of at most `most` bytes. */
void rt_bits_put_text(RtBits *bits, const char *text);
char *rt_bits_take_text(RtBits *bits, guint most);

/* Whether all has been read, and made sense. */
gboolean rt_bits_are_done(const RtBits *bits);
