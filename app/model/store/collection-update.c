/* Compares a collection with a pack, and makes the two equal. */
#include "model/store/collection-update.h"

#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"
#include "model/store/folders.h"

/* The maps of a collection or a pack, in order. */
typedef struct {
    GPtrArray *files;
    GPtrArray *identities; /* of their patterns; empty for a file that cannot be read */
} Contents;

static void clear_contents(Contents *contents)
{
    g_ptr_array_unref(contents->files);
    g_ptr_array_unref(contents->identities);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Contents, clear_contents)

static char *folder_of(const char *data_folder, const char *title)
{
    return g_build_filename(data_folder, RT_MAPS_FOLDER, title, NULL);
}

static Contents read_collection(const char *data_folder, const char *title)
{
    g_autofree char *folder = folder_of(data_folder, title);
    const Contents contents = {rt_map_listing_list(folder, NULL),
                               g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < contents.files->len; i++) {
        g_autofree char *path = g_build_filename(folder, contents.files->pdata[i], NULL);
        g_autoptr(RtPattern) pattern = rt_format_load(&rt_map_format, path, NULL, NULL);
        g_ptr_array_add(contents.identities, pattern ? rt_pattern_identity(pattern) : g_strdup(""));
    }
    return contents;
}

static int find(GPtrArray *strings, const char *wanted)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(strings, wanted, g_str_equal, &index) ? (int)index : -1;
}

/* A title that comes twice gets a number, as it does when the pack is added. */
static Contents read_pack(const RtPack *pack)
{
    const Contents contents = {g_ptr_array_new_with_free_func(g_free),
                               g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pack->maps->len; i++) {
        const RtPackedMap *map = &g_array_index(pack->maps, RtPackedMap, i);
        for (guint number = 1; contents.files->len == i; number++) {
            g_autofree char *path = rt_map_listing_path("", map->title, number);
            if (g_hash_table_contains(taken, path + 1))
                continue;
            g_ptr_array_add(contents.files, g_strdup(path + 1));
            g_hash_table_add(taken, contents.files->pdata[i]);
        }
        g_ptr_array_add(contents.identities, rt_pattern_identity(map->pattern));
    }
    return contents;
}

/* Earlier releases kept a pack's order by putting each map's number in front of its title. */
static gboolean are_equal(const Contents *collection, const Contents *pack)
{
    gboolean equal = collection->files->len == pack->files->len;
    for (guint i = 0; equal && i < pack->files->len; i++) {
        g_autofree char *numbered = g_strdup_printf("%u %s", i + 1, (char *)pack->files->pdata[i]);
        equal = g_str_equal(collection->identities->pdata[i], pack->identities->pdata[i]) &&
                (g_str_equal(collection->files->pdata[i], pack->files->pdata[i]) ||
                 g_str_equal(collection->files->pdata[i], numbered));
    }
    return equal;
}

/* Returns the new title, the pack's own or that with a number, of the first collection that equals
 * the pack or has no maps. `is_there` tells which. */
static char *find_home(const char *data_folder, const RtPack *pack, gboolean *is_there)
{
    g_auto(Contents) wanted = read_pack(pack);
    for (guint number = 1;; number++) {
        g_autofree char *title =
            number > 1 ? g_strdup_printf("%s (%u)", pack->title, number) : g_strdup(pack->title);
        g_auto(Contents) there = read_collection(data_folder, title);
        *is_there = are_equal(&there, &wanted);
        if (*is_there || there.files->len == 0)
            return g_steal_pointer(&title);
    }
}

const RtPack *rt_collection_find_differing(const char *data_folder, const GPtrArray *packs,
                                           RtAddedMaps *outlook)
{
    for (guint i = 0; i < packs->len; i++) {
        const RtPack *pack = packs->pdata[i];
        gboolean is_there = FALSE;
        g_autofree char *home = pack->title ? find_home(data_folder, pack, &is_there) : NULL;
        if (is_there || g_strcmp0(home, pack->title) == 0)
            continue;
        g_auto(Contents) there = read_collection(data_folder, pack->title);
        g_auto(Contents) wanted = read_pack(pack);
        for (guint n = 0; n < there.identities->len; n++) {
            const int match = find(wanted.identities, there.identities->pdata[n]);
            if (match >= 0)
                g_ptr_array_remove_index_fast(wanted.identities, (guint)match);
            *(match >= 0 ? &outlook->known : &outlook->deleted) += 1;
        }
        return pack;
    }
    return NULL;
}

/* Returns a file of the pack that has this identity and is not in the folder yet, or NULL. */
static const char *find_new_file(const char *folder, const Contents *wanted, const char *identity)
{
    for (guint i = 0; i < wanted->files->len; i++) {
        g_autofree char *path = g_str_equal(wanted->identities->pdata[i], identity)
                                    ? g_build_filename(folder, wanted->files->pdata[i], NULL)
                                    : NULL;
        if (path && !rt_file_is_taken(path))
            return wanted->files->pdata[i];
    }
    return NULL;
}

/* Leaves only files that the pack has under the same name. Those that it lacks altogether go first,
 * so that a map which has only been renamed can take one of their names. */
static gboolean clear_away(const char *data_folder, const RtPack *pack, RtAddedMaps *added_maps,
                           GError **error)
{
    g_auto(Contents) there = read_collection(data_folder, pack->title);
    g_auto(Contents) wanted = read_pack(pack);
    g_autofree char *folder = folder_of(data_folder, pack->title);
    for (guint step = 0; step < 2 * there.files->len; step++) {
        const char *file = there.files->pdata[step % there.files->len];
        const char *identity = there.identities->pdata[step % there.files->len];
        const int same_name = find(wanted.files, file);
        if ((find(wanted.identities, identity) >= 0) != (step >= there.files->len) ||
            (same_name >= 0 && g_str_equal(wanted.identities->pdata[same_name], identity)))
            continue;
        const char *new_file = find_new_file(folder, &wanted, identity);
        g_autofree char *name = g_build_filename(RT_MAPS_FOLDER, pack->title, file, NULL);
        g_autofree char *deleted = g_build_filename(RT_DELETED_FOLDER, file, NULL);
        g_autofree char *new_name =
            new_file ? g_build_filename(RT_MAPS_FOLDER, pack->title, new_file, NULL)
                     : rt_maps_folder_find_free_name(data_folder, deleted);
        if (!rt_maps_folder_move(data_folder, name, new_name, error))
            return FALSE;
        added_maps->deleted += !new_file;
    }
    return TRUE;
}

static gboolean update(const char *data_folder, const RtPack *pack, RtAddedMaps *added_maps,
                       GError **error)
{
    g_auto(Contents) wanted = read_pack(pack);
    g_autofree char *folder = folder_of(data_folder, pack->title);
    if (!clear_away(data_folder, pack, added_maps, error))
        return FALSE;
    for (guint i = 0; i < wanted.files->len; i++) {
        g_autofree char *path = g_build_filename(folder, wanted.files->pdata[i], NULL);
        const gboolean known = rt_file_is_taken(path);
        g_autofree char *text =
            known ? NULL : rt_map_format.print(g_array_index(pack->maps, RtPackedMap, i).pattern);
        if (text && !rt_file_write_text(path, text, error))
            return FALSE;
        *(known ? &added_maps->known : &added_maps->added) += 1;
    }
    if (!added_maps->first) {
        added_maps->first =
            g_build_filename(RT_MAPS_FOLDER, pack->title, wanted.files->pdata[0], NULL);
        added_maps->collection = g_strdup(pack->title);
    }
    return rt_maps_folder_set_order(folder, wanted.files, error);
}

gboolean rt_collection_add(const char *data_folder, const GPtrArray *packs, RtAddMode mode,
                           RtAddedMaps *added_maps, GError **error)
{
    g_autoptr(GPtrArray) to_add = g_ptr_array_new();
    for (guint i = 0; i < packs->len; i++) {
        RtPack *pack = packs->pdata[i];
        g_autofree char *folder = folder_of(data_folder, pack->title);
        if (pack->title && mode == RT_ADD_UPDATE && g_file_test(folder, G_FILE_TEST_IS_DIR)) {
            if (!update(data_folder, pack, added_maps, error))
                return FALSE;
            continue;
        }
        if (pack->title && (mode == RT_ADD_BESIDE || mode == RT_ADD_ASK)) {
            char *home = find_home(data_folder, pack, &(gboolean){FALSE});
            g_free(pack->title);
            pack->title = home;
        }
        g_ptr_array_add(to_add, pack);
    }
    return rt_maps_folder_add(data_folder, to_add, added_maps, error);
}
