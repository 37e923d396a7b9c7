/* Lists and searches the catalogue, which is all the maps that a player can choose from. */
#include "model/catalogue/catalogue.h"

#include "model/catalogue/bundled.h"
#include "model/io/file.h"
#include "model/io/shown-text.h"
#include "model/map/map-listing.h"
#include "model/map/map-order.h"
#include "model/map/title.h"
#include "model/store/folders.h"

#include <glib/gi18n.h>

static void clear_section(gpointer data)
{
    RtSection *section = data;
    g_free(section->title);
    g_free(section->folder);
    g_ptr_array_unref(section->entries);
}

static void unref_section(gpointer section)
{
    g_atomic_rc_box_release_full(section, clear_section);
}

static GPtrArray *new_sections(void)
{
    return g_ptr_array_new_with_free_func(unref_section);
}

/* Returns a new array that shares the sections from index `first` on. */
static GPtrArray *share_sections(const GPtrArray *sections, guint first)
{
    GPtrArray *shared = new_sections();
    for (guint i = first; i < sections->len; i++)
        g_ptr_array_add(shared, g_atomic_rc_box_acquire(sections->pdata[i]));
    return shared;
}

static GPtrArray *new_entries(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)rt_map_entry_unref);
}

/* Inserts an empty section, and returns its array of entries for the caller to fill. */
static GPtrArray *insert_section(GPtrArray *sections, guint index, RtSectionKind kind,
                                 const char *title, const char *folder)
{
    RtSection *section = g_atomic_rc_box_new(RtSection);
    *section = (RtSection){kind, rt_shown_text(title), g_strdup(folder), new_entries()};
    g_ptr_array_insert(sections, (int)index, section);
    return section->entries;
}

static GPtrArray *add_section(GPtrArray *sections, RtSectionKind kind, const char *title,
                              const char *folder)
{
    return insert_section(sections, sections->len, kind, title, folder);
}

static void add_chapters(GPtrArray *sections)
{
    GPtrArray *entries = NULL;
    for (const RtBundled *map = rt_bundled; map->stem; map++) {
        if (!entries || map->chapter != map[-1].chapter)
            entries =
                add_section(sections, RT_SECTION_CHAPTER, rt_chapter_title(map->chapter), NULL);
        g_ptr_array_add(entries, rt_map_entry_new_bundled(map));
    }
}

static void add_files(GPtrArray *entries, const char *data_folder, const char *folder,
                      GPtrArray **folders)
{
    g_autofree char *path = g_build_filename(data_folder, folder, NULL);
    g_autoptr(GPtrArray) files = rt_map_listing_list(path, folders);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_strconcat(folder, "/", files->pdata[i], NULL);
        g_ptr_array_add(entries, rt_map_entry_new(name, NULL));
    }
}

static void insert_collection(GPtrArray *sections, guint index, const char *data_folder,
                              const char *folder)
{
    g_autofree char *title = g_filename_display_basename(folder);
    add_files(insert_section(sections, index, RT_SECTION_COLLECTION, title, folder), data_folder,
              folder, NULL);
}

static void insert_quick_play(GPtrArray *sections, RtDay today)
{
    GPtrArray *entries = insert_section(sections, 0, RT_SECTION_QUICK_PLAY, _("Quick Play"), NULL);
    g_ptr_array_add(entries, rt_map_entry_new_trace());
    if (today != RT_NO_DAY)
        g_ptr_array_add(entries, rt_map_entry_new_today(today));
}

GPtrArray *rt_catalogue_list(const char *data_folder, RtDay today)
{
    GPtrArray *sections = new_sections();
    insert_quick_play(sections, today);
    add_chapters(sections);
    GPtrArray *my_maps = add_section(sections, RT_SECTION_MY_MAPS, _("My Maps"), RT_MAPS_FOLDER);
    if (!data_folder)
        return sections;
    g_autoptr(GPtrArray) collections = NULL;
    add_files(my_maps, data_folder, RT_MAPS_FOLDER, &collections);
    for (guint i = 0; i < collections->len; i++) {
        g_autofree char *folder = g_build_filename(RT_MAPS_FOLDER, collections->pdata[i], NULL);
        insert_collection(sections, sections->len, data_folder, folder);
    }
    return sections;
}

GPtrArray *rt_catalogue_with_today(const GPtrArray *sections, RtDay today)
{
    GPtrArray *shared = share_sections(sections, 1);
    insert_quick_play(shared, today);
    return shared;
}

static gboolean has_folder(gconstpointer section, gconstpointer folder)
{
    return g_strcmp0(((const RtSection *)section)->folder, folder) == 0;
}

static const char *last_part(const char *name)
{
    return strrchr(name, '/') + 1;
}

static void renew_collection(GPtrArray *sections, const char *data_folder, const char *folder)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(sections, folder, has_folder, &index))
        g_ptr_array_remove_index(sections, index);
    g_autofree char *path = g_build_filename(data_folder, folder, NULL);
    if (*last_part(folder) == '.' || !g_file_test(path, G_FILE_TEST_IS_DIR))
        return;
    for (index = sections->len;; index--) {
        const RtSection *above = sections->pdata[index - 1];
        if (above->kind != RT_SECTION_COLLECTION ||
            rt_map_listing_compare(last_part(above->folder), last_part(folder), TRUE) < 0)
            break;
    }
    insert_collection(sections, index, data_folder, folder);
}

/* Returns the index of the first entry that does not come before `name`. */
static guint find_place(const GPtrArray *entries, const char *name)
{
    guint low = 0;
    for (guint high = entries->len; low < high;) {
        const guint middle = (low + high) / 2;
        const RtMapEntry *entry = entries->pdata[middle];
        if (rt_map_listing_compare(last_part(entry->name), last_part(name), FALSE) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Other catalogues may share the section, so it is replaced by a copy. */
static void renew_map(GPtrArray *sections, guint index, const char *data_folder, const char *name)
{
    RtSection *old = g_ptr_array_steal_index(sections, index);
    GPtrArray *entries = insert_section(sections, index, old->kind, old->title, old->folder);
    for (guint i = 0; i < old->entries->len; i++)
        if (!g_str_equal(((RtMapEntry *)old->entries->pdata[i])->name, name))
            g_ptr_array_add(entries, rt_map_entry_ref(old->entries->pdata[i]));
    unref_section(old);
    g_autofree char *path = g_build_filename(data_folder, name, NULL);
    if (rt_file_is_taken(path) && !g_file_test(path, G_FILE_TEST_IS_DIR))
        g_ptr_array_insert(entries, (int)find_place(entries, name), rt_map_entry_new(name, NULL));
}

/* Lists a folder that has an order of its own again. The entries that are not in `changed` are
 * kept, because they remember what they have read. */
static void renew_order(GPtrArray *sections, guint index, const char *data_folder,
                        const char *const *changed)
{
    RtSection *old = g_ptr_array_steal_index(sections, index);
    GPtrArray *entries = insert_section(sections, index, old->kind, old->title, old->folder);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < old->entries->len; i++)
        g_hash_table_insert(known, ((RtMapEntry *)old->entries->pdata[i])->name,
                            old->entries->pdata[i]);
    for (; *changed; changed++)
        g_hash_table_remove(known, *changed);
    add_files(entries, data_folder, old->folder, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const RtMapEntry *same =
            g_hash_table_lookup(known, ((RtMapEntry *)entries->pdata[i])->name);
        if (same) {
            rt_map_entry_unref(entries->pdata[i]);
            entries->pdata[i] = rt_map_entry_ref(same);
        }
    }
    unref_section(old);
}

/* Renews the first of `names`. `listed` has the folders that were renewed whole, for all the rest.
 */
static void renew(GPtrArray *sections, const char *data_folder, const char *const *names,
                  GHashTable *listed)
{
    const char *name = *names;
    g_autofree char *folder = g_path_get_dirname(name);
    g_autofree char *path = g_build_filename(data_folder, folder, NULL);
    guint index = 0;
    if (g_str_equal(folder, RT_MAPS_FOLDER))
        renew_collection(sections, data_folder, name);
    else if (!g_ptr_array_find_with_equal_func(sections, folder, has_folder, NULL) ||
             !g_file_test(path, G_FILE_TEST_IS_DIR))
        renew_collection(sections, data_folder, folder);
    const gboolean is_order = g_str_equal(last_part(name), RT_ORDER_FILE);
    if (!(is_order || rt_map_listing_is_map_name(last_part(name))) ||
        !g_ptr_array_find_with_equal_func(sections, folder, has_folder, &index))
        return;
    if (!is_order && !rt_map_order_exists(path))
        renew_map(sections, index, data_folder, name);
    else if (g_hash_table_add(listed, g_strdup(folder)))
        renew_order(sections, index, data_folder, names);
}

GPtrArray *rt_catalogue_update(const GPtrArray *sections, const char *data_folder,
                               const char *const *names)
{
    if (g_strv_contains(names, RT_MAPS_FOLDER))
        return rt_catalogue_list(data_folder, RT_NO_DAY);
    GPtrArray *updated = share_sections(sections, 0);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; *names; names++)
        renew(updated, data_folder, names, listed);
    return updated;
}

GPtrArray *rt_catalogue_flatten(const GPtrArray *sections)
{
    GPtrArray *all = new_entries();
    for (guint i = 0; i < sections->len; i++) {
        const GPtrArray *entries = ((RtSection *)sections->pdata[i])->entries;
        for (guint place = 0; place < entries->len; place++)
            g_ptr_array_add(all, rt_map_entry_ref(entries->pdata[place]));
    }
    return all;
}

static gboolean has_name(gconstpointer entry, gconstpointer name)
{
    return g_strcmp0(((const RtMapEntry *)entry)->name, name) == 0;
}

static gboolean sections_equal(const RtSection *a, const RtSection *b)
{
    gboolean equal = g_str_equal(a->title, b->title) && a->entries->len == b->entries->len;
    for (guint i = 0; equal && i < a->entries->len; i++)
        equal = has_name(a->entries->pdata[i], ((RtMapEntry *)b->entries->pdata[i])->name);
    return equal;
}

gboolean rt_catalogue_equal(const GPtrArray *a, const GPtrArray *b)
{
    gboolean equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = sections_equal(a->pdata[i], b->pdata[i]);
    return equal;
}

gboolean rt_catalogue_locate(const GPtrArray *sections, const char *name, guint *section,
                             guint *place)
{
    for (guint i = 0; name && i < sections->len; i++) {
        if (g_ptr_array_find_with_equal_func(((RtSection *)sections->pdata[i])->entries, name,
                                             has_name, place)) {
            if (section)
                *section = i;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean matches(const RtMapEntry *entry, const char *heading, char *const *words)
{
    g_autofree char *title = *words ? rt_title_fold(entry->label) : NULL;
    while (*words && (strstr(title, *words) || strstr(heading, *words)))
        words++;
    return !*words;
}

GPtrArray *rt_catalogue_search(const GPtrArray *sections, const char *words)
{
    g_autofree char *folded = rt_title_fold(words);
    g_auto(GStrv) wanted = g_strsplit(folded, " ", -1);
    GPtrArray *found = new_sections();
    for (guint i = 0; i < sections->len; i++) {
        const RtSection *section = sections->pdata[i];
        /* Only collections match by heading. Otherwise "a" would match every bundled map. */
        g_autofree char *heading =
            rt_title_fold(section->kind == RT_SECTION_COLLECTION ? section->title : "");
        GPtrArray *entries = NULL;
        for (guint place = 0; place < section->entries->len; place++) {
            if (!matches(section->entries->pdata[place], heading, wanted))
                continue;
            if (!entries)
                entries = add_section(found, section->kind, section->title, section->folder);
            g_ptr_array_add(entries, rt_map_entry_ref(section->entries->pdata[place]));
        }
    }
    return found;
}

GPtrArray *rt_catalogue_from_end(const GPtrArray *all, const RtMapEntry *entry)
{
    if (entry->kind != RT_MAP_BUNDLED && entry->kind != RT_MAP_OWN)
        return NULL;
    g_autoptr(GPtrArray) sections = rt_catalogue_search(all, "");
    guint section = 0;
    guint place = 0;
    if (!rt_catalogue_locate(sections, entry->name, &section, &place) ||
        place + 1 < ((RtSection *)sections->pdata[section])->entries->len)
        return NULL;
    return g_ptr_array_remove_range(g_steal_pointer(&sections), 0, section);
}
