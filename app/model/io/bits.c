/* Numbers and text packed into bits. */
#include "model/io/bits.h"

enum {
    DIGIT_BITS = 6,
    MAX_COUNT_BITS = 24
};

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

RtBits rt_bits_new(const char *digits)
{
    return (RtBits){.digits = g_string_new(digits)};
}

void rt_bits_clear(RtBits *bits)
{
    if (bits->digits)
        g_string_free(g_steal_pointer(&bits->digits), TRUE);
}

gboolean rt_bits_is_digit(char character)
{
    return character && strchr(alphabet, character);
}

static guint digit_at(const RtBits *bits)
{
    return (guint)(strchr(alphabet, bits->digits->str[bits->at / DIGIT_BITS]) - alphabet);
}

static guint shift_at(const RtBits *bits)
{
    return DIGIT_BITS - 1 - (guint)(bits->at % DIGIT_BITS);
}

void rt_bits_put(RtBits *bits, guint number, guint width)
{
    for (; width > 0; width--, bits->at++) {
        if (bits->at % DIGIT_BITS == 0)
            g_string_append_c(bits->digits, alphabet[0]);
        bits->digits->str[bits->at / DIGIT_BITS] =
            alphabet[digit_at(bits) | (number >> (width - 1) & 1) << shift_at(bits)];
    }
}

guint rt_bits_take(RtBits *bits, guint width)
{
    bits->failed |= bits->at + width > bits->digits->len * DIGIT_BITS;
    guint number = 0;
    for (; width > 0 && !bits->failed; width--, bits->at++)
        number = number << 1 | (digit_at(bits) >> shift_at(bits) & 1);
    return number;
}

void rt_bits_put_count(RtBits *bits, guint count)
{
    const guint width = g_bit_storage(count + 1);
    rt_bits_put(bits, 0, width - 1);
    rt_bits_put(bits, count + 1, width);
}

guint rt_bits_take_count(RtBits *bits, guint most)
{
    guint width = 0;
    while (width < MAX_COUNT_BITS && !rt_bits_take(bits, 1))
        width++;
    const guint count = (1U << width | rt_bits_take(bits, width)) - 1;
    bits->failed |= count > most;
    return bits->failed ? 0 : count;
}

void rt_bits_put_text(RtBits *bits, const char *text)
{
    rt_bits_put_count(bits, (guint)strlen(text));
    for (; *text; text++)
        rt_bits_put(bits, (guchar)*text, CHAR_BIT);
}

char *rt_bits_take_text(RtBits *bits, guint most)
{
    const guint length = rt_bits_take_count(bits, most);
    g_autofree char *text = g_malloc0(length + 1);
    for (guint i = 0; i < length; i++)
        text[i] = (char)rt_bits_take(bits, CHAR_BIT);
    bits->failed |= !g_utf8_validate_len(text, length, NULL);
    return length && !bits->failed ? g_steal_pointer(&text) : NULL;
}

gboolean rt_bits_are_done(const RtBits *bits)
{
    return !bits->failed && bits->at + DIGIT_BITS > bits->digits->len * DIGIT_BITS;
}
