/* Reads numbers as people and spreadsheets spell them. */
#include "model/io/number.h"

#include "model/io/error.h"
#include "model/io/text.h"

#include <glib/gi18n.h>

enum {
    MAX_BODY = 64,
    MAX_SHIFT = 20,
    GROUP = 3
};

/* `body` is the number without sign or unit: digits, '.', ',' and ' ' for other grouping marks. */
typedef struct {
    gboolean negative;
    char body[MAX_BODY + 1];
} ScannedNumber;

static gboolean take(const char **text, const char *prefix)
{
    if (strncmp(*text, prefix, strlen(prefix)) != 0)
        return FALSE;
    *text += strlen(prefix);
    return TRUE;
}

static gboolean take_minus(const char **text)
{
    return take(text, "-") || take(text, "−") || take(text, "–");
}

static void skip_unit(const char **text)
{
    while (rt_text_space(*text))
        *text += rt_text_space(*text);
    (void)(take(text, "$") || take(text, "%"));
    while (rt_text_space(*text))
        *text += rt_text_space(*text);
}

/* Applies an exponent such as "E+02" to `body`. "1E2" is left alone, since it may be a handle. */
static void take_exponent(const char **text, char *body)
{
    const gsize whole = strspn(body, "0123456789");
    const char *decimals = body + whole + (body[whole] == '.' || body[whole] == ',');
    if (g_ascii_toupper(**text) != 'E' || decimals[strspn(decimals, "0123456789")])
        return;
    const gboolean sign = (*text)[1] == '+' || (*text)[1] == '-';
    if (!g_ascii_isdigit((*text)[1 + sign]) || !(sign || body[whole]))
        return;
    char *end = NULL;
    const gint64 shift = g_ascii_strtoll(*text + 1, &end, 10);
    /* Zeros give the decimal mark room to move. A larger shift is past every limit anyway. */
    g_autoptr(GString) digits = g_string_new(NULL);
    g_string_printf(digits, "%0*d%.*s%s%0*d", MAX_SHIFT + 1, 0, (int)whole, body, decimals,
                    MAX_SHIFT, 0);
    g_string_insert_c(digits, MAX_SHIFT + 1 + (gssize)whole + CLAMP(shift, -MAX_SHIFT, MAX_SHIFT),
                      '.');
    if (g_strlcpy(body, digits->str, MAX_BODY + 1) <= MAX_BODY)
        *text = end;
}

static gboolean scan_number(const char *text, ScannedNumber *number)
{
    *number = (ScannedNumber){0};
    skip_unit(&text);
    const gboolean bracketed = take(&text, "("); /* accountants write -5 as (5) */
    number->negative = bracketed || take_minus(&text);
    if (!number->negative)
        take(&text, "+");
    skip_unit(&text);

    gboolean digits = FALSE;
    for (gsize n = 0; n < MAX_BODY; n++) {
        const gsize mark = *text == '\''                 ? 1
                           : g_str_has_prefix(text, "’") ? 3
                                                         : rt_text_space(text);
        if (g_ascii_isdigit(*text) || *text == '.' || *text == ',') {
            digits |= g_ascii_isdigit(*text);
            number->body[n] = *text++;
        } else if (digits && mark && g_ascii_isdigit(text[mark])) {
            number->body[n] = ' ';
            text += mark;
        } else {
            break;
        }
    }
    take_exponent(&text, number->body);
    skip_unit(&text);
    if (!number->negative)
        number->negative = take_minus(&text);
    return digits && (!bracketed || take(&text, ")")) && !*text;
}

gboolean rt_number_like(const char *text)
{
    ScannedNumber number;
    return scan_number(text, &number);
}

static gboolean not_a_number(const char *text, GError **error)
{
    g_autofree char *shown = rt_excerpt(text);
    return rt_refuse(error, _("“%s” is not a number"), shown);
}

static gboolean all_of(const char *text, const char *set)
{
    return text[strspn(text, set)] == '\0';
}

/* Reads digits, plain or in threes with one kind of separator. Stops adding past RT_MONEY_LIMIT. */
static gboolean read_grouped(const char *body, gint64 *value)
{
    const gsize lead = strspn(body, "0123456789");
    const char mark = body[lead];
    if (mark && (lead == 0 || lead > GROUP || body[0] == '0'))
        return FALSE;
    for (const char *at = body + lead; *at; at += GROUP + 1)
        if (*at != mark || strspn(at + 1, "0123456789") != GROUP)
            return FALSE;
    *value = 0;
    for (const char *at = body; *at; at++)
        if (g_ascii_isdigit(*at) && *value <= RT_MONEY_LIMIT)
            *value = *value * 10 + (*at - '0');
    return TRUE;
}

/* Returns the last point or comma, or NULL if it occurs twice and therefore groups thousands. */
static char *decimal_mark(char *body)
{
    char *last = NULL;
    for (char *at = body; *at; at++)
        if (*at == '.' || *at == ',')
            last = at;
    return last && strchr(body, *last) == last ? last : NULL;
}

gboolean rt_number_read_money(const char *text, gint64 *dollars, GError **error)
{
    ScannedNumber number;
    if (strchr(text, '%') || !scan_number(text, &number))
        return not_a_number(text, error);

    g_autofree char *shown = rt_excerpt(text);
    char *mark = decimal_mark(number.body);
    gint64 value = 0;
    if (mark && read_grouped(number.body, &value)) {
        if (*mark == '.')
            return rt_refuse(error,
                             _("“%s” could be thousands or a decimal; write it without the point"),
                             shown);
    } else {
        const char *cents = mark ? mark + 1 : "";
        if (mark)
            *mark = '\0';
        if (!all_of(cents, "0123456789") || !read_grouped(number.body, &value))
            return not_a_number(text, error);
        if (!all_of(cents, "0"))
            return rt_refuse(error, _("“%s” has cents; only whole dollars count"), shown);
    }
    if (value > RT_MONEY_LIMIT)
        return rt_refuse(error, _("“%s” is past the limit of 10^15 dollars"), shown);
    *dollars = number.negative ? -value : value;
    return TRUE;
}

gboolean rt_number_read_tenths(const char *text, int most, int *tenths, GError **error)
{
    ScannedNumber number;
    if (strchr(text, '$') || !scan_number(text, &number))
        return not_a_number(text, error);
    char *mark = decimal_mark(number.body);
    const char *decimals = mark ? mark + 1 : "";
    if (mark)
        *mark = '\0';
    gint64 whole = 0;
    if (!all_of(decimals, "0123456789") || !read_grouped(number.body, &whole))
        return not_a_number(text, error);

    g_autofree char *shown = rt_excerpt(text);
    if (!number.negative && (whole > most || (whole == most && !all_of(decimals, "0"))))
        return rt_refuse(error, _("“%s” is over %d"), shown, most);
    if (whole >= G_MAXINT / 20)
        return rt_refuse(error, _("“%s” is out of range"), shown);
    int value = (int)whole * 10;
    if (decimals[0])
        value += decimals[0] - '0' + (decimals[1] >= '5');
    *tenths = number.negative ? -value : value;
    return TRUE;
}

gboolean rt_number_read_whole(const char *text, int *value, GError **error)
{
    const char *digits = text;
    const gboolean negative = take_minus(&digits);
    if (!negative)
        take(&digits, "+");
    char plain[MAX_BODY + 1];
    if (!g_ascii_isdigit(*digits) || !all_of(digits, "0123456789.,eE+-") ||
        g_strlcpy(plain, digits, sizeof plain) >= sizeof plain)
        return not_a_number(text, error);

    char *end = NULL;
    const double read = g_ascii_strtod(g_strdelimit(plain, ",", '.'), &end);
    if (*end)
        return not_a_number(text, error);
    const int whole = read < G_MAXINT ? (int)read : G_MAXINT;
    if (whole < G_MAXINT && read > whole)
        return rt_refuse(error, _("“%s” is not a whole number"), text);
    *value = negative ? -whole : whole;
    return TRUE;
}
