/* Builds packs from folders, pack files and single map files. */
#include "model/map/packing.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/text.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"

#include <glib/gi18n.h>

enum {
    MOST_WRAPPINGS = 4
};

/* Mail may change a file's extension, so the contents are checked too. */
gboolean rt_packing_holds_many(const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || rt_file_has_ending(path, RT_PACK_ENDING))
        return TRUE;
    g_autoptr(GBytes) bytes = rt_file_read(path, NULL);
    g_autofree char *text = bytes ? rt_text_decode(bytes, NULL) : NULL;
    return text && rt_text_is_pack(text);
}

/* A folder may hold a README, whose underlined heading would read as a map. */
static gboolean pack_file(RtPack *pack, const char *path, gboolean in_folder, RtReadReport *reading,
                          GError **error)
{
    g_auto(RtReadReport) own = {0};
    g_autoptr(RtPattern) pattern = rt_format_load(&rt_map_format, path, &own, error);
    if (!pattern)
        return FALSE;
    if (in_folder && own.doubtful) {
        rt_refuse(error, _("this looks like a text, and not a map"));
        return rt_error_name_file(error, path);
    }
    if (own.notes)
        rt_read_report_note(reading, 0, "%s", own.notes);
    g_autofree char *title = rt_file_title(path);
    rt_pack_add(pack, title, pattern);
    return TRUE;
}

/* If the folder has no maps but one folder, as after unpacking a zip file, that one is packed. */
static RtPack *pack_folder(const char *given, const char *title, int depth, RtReadReport *reading,
                           GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(given, NULL);
    g_autofree char *name = g_filename_display_basename(folder);
    g_autoptr(RtPack) pack = rt_pack_new(title ? title : name);
    g_autoptr(GPtrArray) inner = NULL;
    g_autoptr(GPtrArray) maps = rt_map_listing_list(folder, &inner);
    g_autoptr(GError) fault = NULL;
    for (guint i = 0; i < maps->len && maps->len <= RT_PACK_MAX_MAPS; i++) {
        g_autofree char *path = g_build_filename(folder, maps->pdata[i], NULL);
        g_clear_error(&fault);
        if (!pack_file(pack, path, TRUE, reading, &fault))
            rt_read_report_note(reading, 0, _("Left out %s"), fault->message);
    }
    guint extra = 0; /* macOS adds this folder to each zip file */
    if (g_ptr_array_find_with_equal_func(inner, "__MACOSX", g_str_equal, &extra))
        g_ptr_array_remove_index(inner, extra);
    if (!title && !pack->maps->len && maps->len <= RT_PACK_MAX_MAPS && inner->len == 1 &&
        depth < MOST_WRAPPINGS) {
        g_autofree char *wrapped = g_build_filename(folder, inner->pdata[0], NULL);
        return pack_folder(wrapped, NULL, depth + 1, reading, error);
    }
    for (guint i = 0; !title && i < inner->len; i++) {
        g_autofree char *shown = g_filename_display_name(inner->pdata[i]);
        rt_read_report_note(reading, 0, _("Left out the folder “%s”"), shown);
    }
    if (pack->maps->len)
        return g_steal_pointer(&pack);
    rt_refuse(error, "%s",
              maps->len > RT_PACK_MAX_MAPS               ? _("there are more than 1,000 maps")
              : fault                                    ? fault->message
              : !g_file_test(folder, G_FILE_TEST_IS_DIR) ? _("this is not a folder")
                                                         : _("there are no maps in this folder"));
    rt_error_name_file(error, folder);
    return NULL;
}

GPtrArray *rt_packing_gather(const char *const *paths, RtReadReport *reading, GError **error)
{
    if (g_strv_length((char **)paths) > RT_PACK_MAX_MAPS) {
        rt_refuse(error, _("there are more than 1,000 maps"));
        return NULL;
    }
    g_autoptr(GPtrArray) packs = g_ptr_array_new_with_free_func((GDestroyNotify)rt_pack_free);
    g_autoptr(RtPack) loose = rt_pack_new(NULL);
    for (; *paths; paths++) {
        if (!rt_packing_holds_many(*paths)) {
            if (!pack_file(loose, *paths, FALSE, reading, error))
                return NULL;
            continue;
        }
        RtPack *pack = g_file_test(*paths, G_FILE_TEST_IS_DIR)
                           ? pack_folder(*paths, NULL, 0, reading, error)
                           : rt_format_load(&rt_pack_format, *paths, NULL, error);
        if (!pack)
            return NULL;
        g_ptr_array_add(packs, pack);
    }
    if (loose->maps->len)
        g_ptr_array_add(packs, g_steal_pointer(&loose));
    return g_steal_pointer(&packs);
}

guint rt_packing_export(const char *folder, const char *title, const char *path,
                        RtReadReport *reading, GError **error)
{
    g_autoptr(RtPack) pack = pack_folder(folder, title, 0, reading, error);
    g_autofree char *text = pack ? rt_pack_format.print(pack) : NULL;
    return text && rt_file_write_text(path, text, error) ? pack->maps->len : 0;
}
