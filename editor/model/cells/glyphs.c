/* The editor's built-in font of capitals. A line joining two letters would look like part of a
 * letter, so each letter is instead joined to an underline by a stem of one cell. */
#include "editor/model/cells/glyphs.h"

#include "editor/model/cells/line.h"

#include <math.h>

enum {
    HEIGHT = 8, /* from a capital's top to its bottom, in cells at a scale of 1 */
    LETTER_GAP = 3,
    SPACE = 4,
    STEM = 2,
    ACCENT_RISE = 4,
    NO_STEM = -1
};

/* Spaces separate the strokes. A stroke is a list of points, and a point is two digits: x, y. */
typedef struct {
    gunichar character;
    int stem_x; /* the x of a letter's stem, or NO_STEM; for a mark, the x of its middle */
    const char *strokes;
} Glyph;

static const Glyph glyphs[] = {
    {'A', 0, "08021210303242 4248 0545"},
    {'B', 2, "0030334344 00084843 0333"},
    {'C', 2, "414000084847"},
    {'D', 1, "003031414737380800"},
    {'E', 2, "40000848 0434"},
    {'F', 0, "400008 0434"},
    {'G', 2, "41400008484424"},
    {'H', 0, "0008 4048 0444"},
    {'I', 1, "0020 1018 0828"},
    {'J', 2, "2040480806"},
    {'K', 0, "0008 0424 24224240 24264648"},
    {'L', 2, "000848"},
    {'M', 0, "08001033 335060 6068 3335"},
    {'N', 0, "08001048 485850"},
    {'O', 2, "0040480800"},
    {'P', 0, "0800404404"},
    {'Q', 2, "0040480800 262757 5758"},
    {'R', 0, "0800404404 24264648"},
    {'S', 2, "414000044448 480807"},
    {'T', 2, "0040 2028"},
    {'U', 2, "00084840"},
    {'V', 3, "0003131626284846565363 6360"},
    {'W', 3, "00086860 3833"},
    {'X', 0, "00024648 40420608"},
    {'Y', 2, "00034340 2328"},
    {'Z', 2, "004042060848"},
    {0xC6, 5, "08007030 303878 0464"},     /* Æ */
    {0xD8, 3, "0060680800 6016"},          /* Ø */
    {0xDE, 0, "0008 02424606"},            /* Þ */
    {0x110, 2, "104041515747481810 0434"}, /* Đ */
    {0x141, 3, "101858 0533"},             /* Ł */
    {0x152, 5, "70000878 3038 3464"},      /* Œ */
    {'0', 2, "011110303141473738181707 0701"},
    {'1', 2, "0220 2028 0848"},
    {'2', 2, "020040440408 0848"},
    {'3', 2, "00404808 1444"},
    {'4', 3, "000545 3238"},
    {'5', 2, "40000333 3344473808"},
    {'6', 2, "300008484404"},
    {'7', 2, "0040432528"},
    {'8', 2, "0040480800 0444"},
    {'9', 2, "4404004048 4818"},
    {'!', 1, "0020240400 1416 0626280806"},
    {'?', 2, "0200404424 2426 1636381816"},
    {'.', 1, "0626280806"},
    {',', 2, "0525270705 2728"},
    {':', 1, "0121230301 1316 0626280806"},
    {';', 2, "0020220200 1215 0525270705 2728"},
    {'-', 2, "0343450503 2528"},
    {'+', 2, "0444 2228"},
    {'=', 2, "0242 0545 2228"},
    {'&', 2, "141040422224 0424 0408486664 2435 354668"},
    {'#', 1, "1018 4048 0252 0656"},
    {'@', 3, "68080060664642222646"},
    {'(', 2, "20020628"},
    {')', 0, "00222608"},
    {'/', 0, "0840"},
    {'_', 2, "0848"},
    {'*', NO_STEM, "0242 2024"},
    {'\'', NO_STEM, "0002"},
    {'"', NO_STEM, "0002 2022"},
};

/* These marks are centred above a letter, so that their row 3 touches its top. */
static const Glyph accents[] = {
    {0x300, 2, "1022 2223"},                       /* grave */
    {0x301, 2, "3022 2223"},                       /* acute */
    {0x302, 2, "0201 01111030314142 2023"},        /* circumflex */
    {0x303, 2, "0100202242 4241 2223"},            /* tilde */
    {0x304, 2, "0242"},                            /* macron */
    {0x306, 2, "01024241"},                        /* breve */
    {0x307, 2, "2223"},                            /* dot */
    {0x308, 3, "0020220200 1213 4060624240 5253"}, /* diaeresis */
    {0x30A, 2, "1030321210"},                      /* ring */
    {0x30B, 2, "2012 4032"},                       /* double acute */
    {0x30C, 2, "0001 011112323141 4140"},          /* caron */
};

/* These marks hang below the underline, in line with their letter's stem. */
static const Glyph marks_below[] = {
    {0x327, 2, "20222232 323414"}, /* cedilla */
    {0x328, 2, "202343"},          /* ogonek */
    {0x326, 2, "202212"},          /* comma below */
};

static const Glyph *find(const Glyph *table, gsize count, gunichar character)
{
    static const gunichar alike[][2] = {{0x2019, '\''}, {0x2018, '\''}, {0x201C, '"'},
                                        {0x201D, '"'},  {0x2013, '-'},  {0xD0, 0x110}};
    for (gsize i = 0; i < G_N_ELEMENTS(alike); i++)
        character = character == alike[i][0] ? alike[i][1] : character;
    for (gsize i = 0; i < count; i++)
        if (table[i].character == character)
            return &table[i];
    return NULL;
}
#define FIND(table, character) find(table, G_N_ELEMENTS(table), character)

gboolean rt_glyphs_cover(const char *text)
{
    gboolean bare = FALSE; /* the last character is a letter without a mark */
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        if (character != ' ' && !FIND(glyphs, character) &&
            !(bare && (FIND(accents, character) || FIND(marks_below, character))))
            return FALSE;
        bare = g_unichar_isalpha(character);
    }
    return TRUE;
}

static int scaled(int units, double scale)
{
    return (int)round(units * scale);
}

/* Returns the largest x that it has drawn. */
static int draw(RtGrid *grid, const Glyph *glyph, RtCell corner, double scale)
{
    int right = corner.x;
    RtCell last = {0};
    gboolean down = FALSE;
    for (const char *at = glyph->strokes; *at; at += down ? 2 : 1) {
        const gboolean was_down = down;
        down = *at != ' ';
        if (!down)
            continue;
        const RtCell point = {corner.x + scaled(at[0] - '0', scale),
                              corner.y + scaled(at[1] - '0', scale)};
        rt_line_draw(grid, was_down ? last : point, point);
        last = point;
        right = MAX(right, point.x);
    }
    return right;
}

RtGrid *rt_glyphs_write(const char *text, double scale)
{
    const int bottom = scaled(HEIGHT, scale);
    const int widest = scaled(2 * HEIGHT, scale);
    RtGrid *grid =
        rt_grid_new((RtRect){-widest, -bottom, ((int)strlen(text) + 2) * widest, 4 * bottom});
    int left = 0;
    int right = 0;
    int next = 0;
    int stem_x = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        const Glyph *glyph = FIND(glyphs, character);
        const Glyph *accent = FIND(accents, character);
        const Glyph *below = FIND(marks_below, character);
        if (accent) {
            draw(grid, accent,
                 (RtCell){(left + right) / 2 - scaled(accent->stem_x, scale),
                          -scaled(ACCENT_RISE, scale)},
                 scale);
        } else if (below) {
            draw(grid, below, (RtCell){stem_x - scaled(below->stem_x, scale), bottom + STEM},
                 scale);
        } else if (glyph) {
            left = next;
            right = draw(grid, glyph,
                         (RtCell){left, glyph->stem_x == NO_STEM ? -scaled(2, scale) : 0}, scale);
            stem_x = left + scaled(glyph->stem_x, scale);
            if (glyph->stem_x != NO_STEM)
                rt_line_draw(grid, (RtCell){stem_x, bottom}, (RtCell){stem_x, bottom + STEM});
            next = right + scaled(LETTER_GAP, scale);
        } else {
            next += scaled(SPACE, scale);
        }
    }
    rt_line_draw(grid, (RtCell){0, bottom + STEM}, (RtCell){right, bottom + STEM});
    return grid;
}
