/* Reads and writes packs. A pack states its map count and each map's size, so truncation shows. */
#include "model/map/pack.h"

#include "model/io/error.h"
#include "model/io/key-file.h"
#include "model/map/picture.h"
#include "model/map/title.h"

#include <glib/gi18n.h>

#define GROUP "Pack"

enum {
    VERSION = 1
};

static void clear_map(gpointer map)
{
    g_free(((RtPackedMap *)map)->title);
    rt_pattern_unref(((RtPackedMap *)map)->pattern);
}

RtPack *rt_pack_new(const char *title)
{
    RtPack *pack = g_new(RtPack, 1);
    *pack = (RtPack){title ? rt_title_make_valid(title) : NULL,
                     g_array_new(FALSE, FALSE, sizeof(RtPackedMap))};
    g_array_set_clear_func(pack->maps, clear_map);
    return pack;
}

void rt_pack_add(RtPack *pack, const char *title, const RtPattern *pattern)
{
    const RtPackedMap map = {rt_title_make_valid(title), rt_pattern_ref(pattern)};
    g_array_append_val(pack->maps, map);
}

void rt_pack_free(RtPack *pack)
{
    g_free(pack->title);
    g_array_unref(pack->maps);
    g_free(pack);
}

gboolean rt_text_is_pack(const char *text)
{
    return strstr(text, "[" RT_KEY_FILE_GROUP "]") && strstr(text, "[" GROUP "]");
}

static char *read_title(GKeyFile *file, const char *group, GError **error)
{
    g_autofree char *title = rt_key_file_read_text(file, group, "title");
    const gboolean valid =
        title ? rt_title_check(title, error) : rt_key_file_refuse(group, "title", error);
    return valid ? g_steal_pointer(&title) : NULL;
}

/* These keys are the x and y of three cells. read_map() and print() depend on their order. */
static const char *const position_keys[] = {"left", "top", "right", "bottom", "start-x", "start-y"};

static RtGrid *read_rows(GKeyFile *file, const char *group, RtRect rect)
{
    g_autofree char *rows = rt_key_file_read_text(file, group, "rows");
    const gsize width = (gsize)rect.width;
    if (!rows || strlen(rows) != (width + 1) * (gsize)rect.height)
        return NULL;
    g_autofree RtGrid *grid = rt_grid_new(rect);
    for (gsize y = 0; y < (gsize)rect.height; y++) {
        const char *row = rows + y * (width + 1);
        if (strspn(row, "#.") != width || row[width] != ';')
            return NULL;
        for (gsize x = 0; x < width; x++)
            grid->cells[y * width + x] = row[x] == '#';
    }
    return g_steal_pointer(&grid);
}

static gboolean read_map(GKeyFile *file, const char *group, RtPack *pack, GError **error)
{
    g_autofree char *title = read_title(file, group, error);
    if (!title)
        return FALSE;
    RtCell cells[G_N_ELEMENTS(position_keys) / 2] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(position_keys); i++) {
        gint64 number = 0;
        if (!rt_key_file_read(file, group, position_keys[i], 0, RT_MAP_SIDE - 1, &number, error))
            return FALSE;
        *(i % 2 ? &cells[i / 2].y : &cells[i / 2].x) = (int)number;
    }
    g_autofree RtGrid *grid = read_rows(file, group, rt_rect_spanning(cells[0], cells[1]));
    if (!grid || !rt_grid_get(grid, cells[2]))
        return rt_key_file_refuse(group, grid ? "start-x" : "rows", error);
    g_autoptr(RtPattern) pattern = rt_pattern_new(grid, cells[2]);
    rt_pack_add(pack, title, pattern);
    return TRUE;
}

static gboolean read_maps(GKeyFile *file, RtPack *pack, GError **error)
{
    gint64 count = 0;
    if (!rt_key_file_read(file, GROUP, "maps", 1, G_MAXINT64, &count, error))
        return FALSE;
    if (count > RT_PACK_MAX_MAPS)
        return rt_refuse(error, _("there are more than 1,000 maps"));
    gsize groups = 0;
    g_strfreev(g_key_file_get_groups(file, &groups));
    if (groups != (gsize)count + 2)
        return rt_refuse(error,
                         _("the pack is cut short or damaged (maps expected: %d, found: %d)"),
                         (int)count, (int)groups - 2);
    for (int number = 1; number <= count; number++) {
        g_autofree char *group = g_strdup_printf("Map %d", number);
        if (!read_map(file, group, pack, error)) {
            g_prefix_error(error, _("map %d is cut short or damaged: "), number);
            return FALSE;
        }
    }
    return TRUE;
}

/* Whether there is anything but a pack before its first group, or after its last map. */
static gboolean has_text_around(const char *text)
{
    const char *last_rows = g_strrstr(text, "\nrows=");
    const char *after = last_rows ? last_rows + 1 + strcspn(last_rows + 1, "\n") : "";
    const char next = after[strspn(after, " \t\n")];
    return !strchr("[#", text[strspn(text, " \t\n")]) || (next && next != '[');
}

gboolean rt_pack_refuse_in_text(GError **error)
{
    return rt_refuse(
        error,
        _("this is a pack inside other text, such as a mail; ask for it as an attached file, or "
          "save only the lines from “[Roll & Trace]” to the last “rows=” as a file"));
}

static gpointer parse(const char *text, G_GNUC_UNUSED RtReadReport *reading, GError **error)
{
    if (!strstr(text, "[" RT_KEY_FILE_GROUP "]")) {
        rt_refuse(error, _("this is not a pack of maps"));
        return NULL;
    }
    g_autoptr(GKeyFile) file = rt_key_file_parse(text, VERSION, error);
    if (!file && rt_text_is_pack(text) && has_text_around(text)) {
        g_clear_error(error);
        rt_pack_refuse_in_text(error);
    }
    g_autofree char *title = file ? read_title(file, GROUP, error) : NULL;
    g_autoptr(RtPack) pack = title ? rt_pack_new(title) : NULL;
    return pack && read_maps(file, pack, error) ? g_steal_pointer(&pack) : NULL;
}

static char *print(gconstpointer value)
{
    const RtPack *pack = value;
    g_autoptr(GKeyFile) file = rt_key_file_new(VERSION);
    g_key_file_set_string(file, GROUP, "title", pack->title);
    g_key_file_set_uint64(file, GROUP, "maps", pack->maps->len);
    for (guint i = 0; i < pack->maps->len; i++) {
        const RtPackedMap *map = &g_array_index(pack->maps, RtPackedMap, i);
        const RtRect rect = map->pattern->grid->rect;
        const int numbers[G_N_ELEMENTS(position_keys)] = {rect.x,
                                                          rect.y,
                                                          rect.x + rect.width - 1,
                                                          rect.y + rect.height - 1,
                                                          map->pattern->start.x,
                                                          map->pattern->start.y};
        g_autofree char *group = g_strdup_printf("Map %u", i + 1);
        g_autofree char *rows = rt_picture_print(map->pattern->grid);
        g_key_file_set_string(file, group, "title", map->title);
        for (gsize key = 0; key < G_N_ELEMENTS(position_keys); key++)
            g_key_file_set_integer(file, group, position_keys[key], numbers[key]);
        g_key_file_set_value(file, group, "rows", g_strdelimit(rows, "\n", ';'));
    }
    return g_key_file_to_data(file, NULL, NULL);
}

const RtFormat rt_pack_format = {parse, print, NULL, (GDestroyNotify)rt_pack_free, FALSE};
