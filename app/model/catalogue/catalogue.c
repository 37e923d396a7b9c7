/* Lists and searches the catalogue, which is all the maps that a player can choose from. */
#include "model/catalogue/catalogue.h"

#include "model/catalogue/bundled.h"
#include "model/map/map-listing.h"
#include "model/map/title.h"
#include "model/store/folders.h"

#include <glib/gi18n.h>

static void free_section(gpointer data)
{
    RtSection *section = data;
    g_free(section->title);
    g_free(section->folder);
    g_ptr_array_unref(section->entries);
    g_free(section);
}

static GPtrArray *new_entries(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)rt_map_entry_unref);
}

/* Appends an empty section, and returns its array of entries for the caller to fill. */
static GPtrArray *add_section(GPtrArray *sections, RtSectionKind kind, const char *title,
                              const char *folder)
{
    RtSection *section = g_new(RtSection, 1);
    *section = (RtSection){kind, g_strdup(title), g_strdup(folder), new_entries()};
    g_ptr_array_add(sections, section);
    return section->entries;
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

GPtrArray *rt_catalogue_list(const char *data_folder, RtDay today)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(free_section);
    GPtrArray *quick_play = add_section(sections, RT_SECTION_QUICK_PLAY, _("Quick Play"), NULL);
    g_ptr_array_add(quick_play, rt_map_entry_new_trace());
    if (today != RT_NO_DAY)
        g_ptr_array_add(quick_play, rt_map_entry_new_today(today));
    add_chapters(sections);
    g_autoptr(GPtrArray) collections = NULL;
    add_files(add_section(sections, RT_SECTION_MY_MAPS, _("My Maps"), RT_MAPS_FOLDER), data_folder,
              RT_MAPS_FOLDER, &collections);
    for (guint i = 0; i < collections->len; i++) {
        g_autofree char *title = g_filename_display_name(collections->pdata[i]);
        g_autofree char *folder = g_build_filename(RT_MAPS_FOLDER, collections->pdata[i], NULL);
        add_files(add_section(sections, RT_SECTION_COLLECTION, title, folder), data_folder, folder,
                  NULL);
    }
    return sections;
}

typedef struct {
    char *data_folder;
    RtDay today;
    RtListedFunc listed;
} Listing;

static void free_listing(gpointer listing)
{
    g_free(((Listing *)listing)->data_folder);
    g_free(listing);
}

static void list_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    const Listing *listing = data;
    g_task_return_pointer(task, rt_catalogue_list(listing->data_folder, listing->today),
                          (GDestroyNotify)g_ptr_array_unref);
}

static void listing_done(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    const Listing *listing = g_task_get_task_data(G_TASK(result));
    GPtrArray *sections = g_task_propagate_pointer(G_TASK(result), NULL);
    if (sections)
        listing->listed(user_data, sections);
}

void rt_catalogue_list_async(const char *data_folder, RtDay today, GCancellable *cancellable,
                             RtListedFunc listed, gpointer user_data)
{
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){g_strdup(data_folder), today, listed};
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, listing_done, user_data);
    g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE);
    g_task_set_task_data(task, listing, free_listing);
    g_task_run_in_thread(task, list_in_thread);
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
    GPtrArray *found = g_ptr_array_new_with_free_func(free_section);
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

GPtrArray *rt_catalogue_list_from_end(const char *data_folder, const RtMapEntry *entry)
{
    if (entry->kind != RT_MAP_BUNDLED && entry->kind != RT_MAP_OWN)
        return NULL;
    g_autoptr(GPtrArray) all = rt_catalogue_list(data_folder, RT_NO_DAY);
    g_autoptr(GPtrArray) sections = rt_catalogue_search(all, "");
    guint section = 0;
    guint place = 0;
    if (!rt_catalogue_locate(sections, entry->name, &section, &place) ||
        place + 1 < ((RtSection *)sections->pdata[section])->entries->len)
        return NULL;
    return g_ptr_array_remove_range(g_steal_pointer(&sections), 0, section);
}
