/* A small font whose letters are made of cells. */
#include "editor/model/font.h"

enum {
    HEIGHT = 5,
    LETTER_GAP = 2,
    SPACE = 3
};

/* Five rows each, joined across edges. All reach the middle row, so any two can be linked. */
static const char *const glyphs[128] = {
    ['A'] = "#### #..# #### #..# #..#",      ['B'] = "###. #.#. #### #..# ####",
    ['C'] = "#### #... #... #... ####",      ['D'] = "#### .#.# .#.# .#.# ####",
    ['E'] = "#### #... ###. #... ####",      ['F'] = "#### #... ###. #... #...",
    ['G'] = "#### #... #.## #..# ####",      ['H'] = "#..# #..# #### #..# #..#",
    ['I'] = "### .#. .#. .#. ###",           ['J'] = "...# ...# ...# #..# ####",
    ['K'] = "#..# #.## ###. #.## #..#",      ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "##### #.#.# #.#.# #...# #...#", ['N'] = "###.# #.#.# #.#.# #.#.# #.###",
    ['O'] = "#### #..# #..# #..# ####",      ['P'] = "#### #..# #### #... #...",
    ['Q'] = "####. #..#. #..#. #.##. #####", ['R'] = "#### #..# #### #.#. #.##",
    ['S'] = "#### #... #### ...# ####",      ['T'] = "##### ..#.. ..#.. ..#.. ..#..",
    ['U'] = "#..# #..# #..# #..# ####",      ['V'] = "#...# #...# ##.## .###. ..#..",
    ['W'] = "#...# #...# #.#.# #.#.# #####", ['X'] = "#...# ##.## .###. ##.## #...#",
    ['Y'] = "#...# #...# ##### ..#.. ..#..", ['Z'] = "##### ...## .###. ##... #####",
    ['0'] = "### #.# #.# #.# ###",           ['1'] = "##. .#. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",           ['3'] = "### ..# .## ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",           ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",           ['7'] = "### ..# .## .#. .#.",
    ['8'] = "### #.# ### #.# ###",           ['9'] = "### #.# ### ..# ###",
    ['-'] = "... ... ### ... ...",           ['+'] = "... .#. ### .#. ...",
};

static const char *glyph_for(char c)
{
    return glyphs[g_ascii_toupper(c) & 0x7f];
}

/* Links the glyph at `left` to the text before it, along the row where they are nearest. */
static void link_back(RtGrid *grid, int previous, int left, int end)
{
    RtRect shortest = {.width = G_MAXINT};
    for (int y = HEIGHT - 1; y >= 0; y--) {
        int from = left - 1;
        int to = left;
        while (from >= previous && !rt_grid_get(grid, (RtCell){from, y}))
            from--;
        while (to < end && !rt_grid_get(grid, (RtCell){to, y}))
            to++;
        if (from >= previous && to < end && to - from < shortest.width)
            shortest = (RtRect){from, y, to - from, 1};
    }
    for (int x = 0; x < shortest.width; x++)
        rt_grid_set(grid, (RtCell){shortest.x + x, shortest.y}, 1);
}

RtGrid *rt_font_write(const char *text)
{
    g_autofree char *plain = g_str_to_ascii(text, "C");
    g_autofree RtGrid *grid = rt_grid_new((RtRect){0, 0, RT_MAP_SIDE, HEIGHT});
    int previous = 0;
    int left = 0;
    int end = 0;
    for (const char *c = plain; *c; c++) {
        const char *glyph = glyph_for(*c);
        if (!glyph) {
            left += end && *c == ' ' ? SPACE : 0;
            continue;
        }
        const int width = (int)strcspn(glyph, " ");
        if (left + width > RT_MAP_SIDE)
            break;
        for (int i = 0; glyph[i]; i++)
            if (glyph[i] == '#')
                rt_grid_set(grid, (RtCell){left + i % (width + 1), i / (width + 1)}, 1);
        if (end)
            link_back(grid, previous, left, left + width);
        previous = left;
        end = left + width;
        left = end + LETTER_GAP;
    }
    return end ? rt_grid_crop(grid, (RtRect){0, 0, end, HEIGHT}) : NULL;
}

gboolean rt_font_covers(const char *text)
{
    g_autofree char *plain = g_str_to_ascii(text, "C");
    for (const char *c = plain; *c; c++)
        if (*c != ' ' && !glyph_for(*c))
            return FALSE;
    return TRUE;
}
