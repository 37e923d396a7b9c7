/* Encodes and decodes codes. All versions share one layout, to tell a newer code from a damaged
 * one: a version digit, three digits for the contents' length, the contents, and a checksum. The
 * length shows where a code ends inside a message. The checksum is hexadecimal, so that no code
 * ends in '-' or '_', which a link could lose. */
#include "model/map/code.h"

#include "model/io/error.h"
#include "model/map/pack.h"

#include <glib/gi18n.h>

enum {
    VERSION = '1',
    LENGTH_BITS = 18,
    HEAD_DIGITS = 4,
    SUM_DIGITS = 8,
    COORDINATE_BITS = 9,
};

gboolean rt_text_is_code(const char *text)
{
    return g_ascii_strncasecmp(text + (*text == '`'), RT_CODE_SCHEME, strlen(RT_CODE_SCHEME)) == 0;
}

gboolean rt_code_refuse(GError **error)
{
    return rt_refuse(error, _("This code was changed on its way, as some chat programs do. Ask for "
                              "it again, with a ` before and after it, or in a text file."));
}

static char *checksum_of(const char *digits, gsize length)
{
    char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, digits, (gssize)length);
    sum[SUM_DIGITS] = '\0';
    return sum;
}

char *rt_code_encode(const RtBits *contents)
{
    if (HEAD_DIGITS + contents->digits->len + SUM_DIGITS > RT_CODE_MAX_CHARACTERS)
        return NULL;
    g_auto(RtBits) length = rt_bits_new(NULL);
    rt_bits_put(&length, (guint)contents->digits->len, LENGTH_BITS);
    g_autofree char *digits =
        g_strdup_printf("%c%s%s", VERSION, length.digits->str, contents->digits->str);
    g_autofree char *sum = checksum_of(digits, strlen(digits));
    return g_strconcat(RT_CODE_SCHEME, digits, sum, NULL);
}

/* A way to read a code that a mail or a chat program may have changed. */
typedef struct {
    const char *marks;   /* these are skipped */
    const char *en_dash; /* what each kind of dash was made from */
    const char *em_dash;
} Reading;

/* Skips white space, the invisible characters that mail adds to wrap a word, and any of `marks`. */
static const char *skip_ignored(const char *at, const char *marks)
{
    for (; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isspace(character) && g_unichar_type(character) != G_UNICODE_FORMAT &&
            !strchr(marks, *at))
            break;
    }
    return at;
}

static gboolean read_digits(const char **at, const Reading *reading, GString *digits, gsize until)
{
    for (; digits->len < until; *at = g_utf8_next_char(*at)) {
        *at = skip_ignored(*at, reading->marks);
        if (rt_bits_is_digit(**at))
            g_string_append_c(digits, **at);
        else if (g_str_has_prefix(*at, "–") || g_str_has_prefix(*at, "—"))
            g_string_append(digits,
                            g_str_has_prefix(*at, "–") ? reading->en_dash : reading->em_dash);
        else
            return FALSE;
    }
    return TRUE;
}

/* A code that is too short but has what looks like its checksum has lost digits from its middle. */
static gboolean has_checksum(const char *digits)
{
    while (*digits && strspn(digits, "0123456789abcdef") < SUM_DIGITS)
        digits++;
    return *digits != '\0';
}

static gboolean unwrap_as(const char **at, const Reading *reading, RtBits *contents, GError **error)
{
    /* Some desktops hand a link on as "rolltrace:///…". */
    *at += (**at == '`') + strlen(RT_CODE_SCHEME);
    *at += strspn(*at, "/");
    g_autoptr(GString) digits = g_string_new(NULL);
    const gboolean has_head = read_digits(at, reading, digits, HEAD_DIGITS);
    g_auto(RtBits) head = rt_bits_new(has_head ? digits->str + 1 : NULL);
    const gsize checked_length = HEAD_DIGITS + rt_bits_take(&head, LENGTH_BITS);
    if (checked_length + SUM_DIGITS > RT_CODE_MAX_CHARACTERS)
        return rt_code_refuse(error);
    if (!read_digits(at, reading, digits, checked_length + SUM_DIGITS))
        return has_checksum(digits->str)
                   ? rt_code_refuse(error)
                   : rt_refuse(error, _("This code is cut short. Copy the whole of it."));
    g_autofree char *sum = checksum_of(digits->str, checked_length);
    if (!g_str_equal(sum, digits->str + checked_length))
        return rt_code_refuse(error);
    if (digits->str[0] != VERSION) {
        g_set_error_literal(error, RT_ERROR, RT_ERROR_NEWER,
                            _("This code is from a newer version of Roll & Trace."));
        return FALSE;
    }
    *contents = rt_bits_new(g_string_truncate(digits, checked_length)->str + HEAD_DIGITS);
    return TRUE;
}

/* Reads the code that starts at `*at`, and moves `*at` past it. Programs differ in what they turn
 * into dashes, so the checksum decides. The error is that of the likeliest reading. */
static gboolean unwrap(const char **at, const char *marks, RtBits *contents, GError **error)
{
    const Reading readings[] = {{marks, "--", "--"}, {marks, "--", "---"}, {marks, "-", "--"}};
    const char *start = *at;
    g_autoptr(GError) fault = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(readings); i++) {
        *at = start;
        if (unwrap_as(at, &readings[i], contents, i ? NULL : &fault))
            return TRUE;
    }
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
}

gboolean rt_code_decode(const char *text, RtBits *contents, GError **error)
{
    if (!rt_text_is_code(text) || !g_utf8_validate(text, -1, NULL))
        return rt_code_refuse(error);
    /* A link may include the mark that closes the code in a message. */
    return unwrap(&text, "\\", contents, error) &&
           (!*skip_ignored(text, "/`") || g_str_equal(text, "%60") || rt_code_refuse(error));
}

char *rt_code_find(const char *message, GError **error)
{
    if (strlen(message) > RT_MESSAGE_MAX_BYTES) {
        rt_refuse(error, _("This text is longer than 1 MiB. Copy only the part with the code."));
        return NULL;
    }
    g_autofree char *text = g_utf8_make_valid(message, -1);
    g_autoptr(GError) fault = NULL;
    for (const char *scheme = text; *scheme; scheme++) {
        if (!rt_text_is_code(scheme))
            continue;
        const char *at = scheme;
        g_auto(RtBits) contents = {0};
        if (unwrap(&at, ">\\", &contents, fault ? NULL : &fault) && contents.digits)
            return rt_code_encode(&contents);
    }
    if (fault)
        g_propagate_error(error, g_steal_pointer(&fault));
    else if (rt_text_is_pack(text))
        rt_pack_refuse_in_text(error);
    else
        g_set_error_literal(error, RT_ERROR, RT_ERROR_MISSING,
                            _("There is no code in what you copied. Copy the whole message, with "
                              "the part that starts with “rolltrace:”."));
    return NULL;
}

char *rt_code_set_for_message(const char *code)
{
    return g_strconcat("`", code, "`", NULL);
}

/* Predicts a cell by assuming that the lines beside it go straight on. The prediction fails only
 * where a line turns or ends, so a code stores only the gaps between those mismatches. */
static guint8 expected_at(const RtGrid *grid, RtCell cell)
{
    return rt_grid_get(grid, (RtCell){cell.x - 1, cell.y}) ^
           rt_grid_get(grid, (RtCell){cell.x, cell.y - 1}) ^
           rt_grid_get(grid, (RtCell){cell.x - 1, cell.y - 1});
}

void rt_code_put_pattern(RtBits *bits, const RtPattern *pattern)
{
    const RtRect rect = pattern->grid->rect;
    const int numbers[] = {rect.x,          rect.y,           rect.width - 1,
                           rect.height - 1, pattern->start.x, pattern->start.y};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        rt_bits_put(bits, (guint)numbers[i], COORDINATE_BITS);
    guint gap = 0;
    for (gsize i = 0; i < rt_rect_area(rect); i++) {
        const gboolean mismatch =
            pattern->grid->cells[i] != expected_at(pattern->grid, rt_rect_cell(rect, i));
        if (mismatch)
            rt_bits_put_count(bits, gap);
        gap = mismatch ? 0 : gap + 1;
    }
    rt_bits_put_count(bits, gap);
}

RtPattern *rt_code_take_pattern(RtBits *bits)
{
    int numbers[6];
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        numbers[i] = (int)rt_bits_take(bits, COORDINATE_BITS);
    const RtRect rect = {numbers[0], numbers[1], numbers[2] + 1, numbers[3] + 1};
    const RtCell start = {numbers[4], numbers[5]};
    if (rect.x + rect.width > RT_MAP_SIDE || rect.y + rect.height > RT_MAP_SIDE)
        return NULL;
    g_autofree RtGrid *grid = rt_grid_new(rect);
    const guint area = (guint)rt_rect_area(rect);
    guint mismatch = rt_bits_take_count(bits, area);
    for (guint i = 0; i < area && !bits->failed; i++) {
        grid->cells[i] = expected_at(grid, rt_rect_cell(rect, i)) != (i == mismatch);
        if (i == mismatch)
            mismatch += 1 + rt_bits_take_count(bits, area - i - 1);
    }
    return !bits->failed && rt_grid_get(grid, start) ? rt_pattern_new(grid, start) : NULL;
}
