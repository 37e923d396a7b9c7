/* The maps on offer. */
#include "model/game/catalogue.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/run/run.h"
#include "model/store/folders.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define BUNDLED "bundled:"

/* From the shortest lesson to the hardest puzzle. The pictures are in data/maps/. */
static const struct {
    const char *stem;
    const char *title;
} bundled[] = {
    {"steps", N_("Steps")},
    {"hook", N_("Hook")},
    {"flag", N_("Flag")},
    {"spiral", N_("Spiral")},
    {"heart", N_("Heart")},
    {"key", N_("Key")},
    {"mug", N_("Mug")},
    {"glasses", N_("Glasses")},
    {"cactus", N_("Cactus")},
    {"umbrella", N_("Umbrella")},
    {"crown", N_("Crown")},
    {"fir", N_("Fir Tree")},
    {"anchor", N_("Anchor")},
    {"fish", N_("Fish")},
    {"house", N_("House")},
    {"sailboat", N_("Sailboat")},
    {"cat", N_("Cat")},
    {"trophy", N_("Trophy")},
    {"rocket", N_("Rocket")},
    {"lighthouse", N_("Lighthouse")},
    {"butterfly", N_("Butterfly")},
    {"robot", N_("Robot")},
    {"train", N_("Train")},
    {"bridge", N_("Bridge")},
    {"castle", N_("Castle")},
};

static RtMapEntry *new_entry(RtMapKind kind, const char *name, const char *title)
{
    RtMapEntry *entry = g_new(RtMapEntry, 1);
    *entry = (RtMapEntry){kind, g_strdup(name), g_strdup(title)};
    return entry;
}

RtMapEntry *rt_map_entry_copy(const RtMapEntry *entry)
{
    return new_entry(entry->kind, entry->name, entry->title);
}

void rt_map_entry_free(RtMapEntry *entry)
{
    g_free(entry->name);
    g_free(entry->title);
    g_free(entry);
}

RtMapEntry *rt_catalogue_find(const char *name)
{
    if (g_str_equal(name, RT_TRACE_FILE))
        return new_entry(RT_MAP_TRACE, name, _("Home Map"));
    if (g_path_is_absolute(name) || g_str_has_prefix(name, RT_MAPS_FOLDER "/")) {
        g_autofree char *title = rt_file_title(name);
        return new_entry(RT_MAP_FILE, name, title);
    }
    for (gsize i = 0; g_str_has_prefix(name, BUNDLED) && i < G_N_ELEMENTS(bundled); i++)
        if (g_str_equal(name + strlen(BUNDLED), bundled[i].stem))
            return new_entry(RT_MAP_BUNDLED, name, _(bundled[i].title));
    return NULL;
}

RtMapEntry *rt_catalogue_trace(void)
{
    return rt_catalogue_find(RT_TRACE_FILE);
}

static RtMapEntry *own_entry(const char *file_name)
{
    g_autofree char *name = g_build_filename(RT_MAPS_FOLDER, file_name, NULL);
    return rt_catalogue_find(name);
}

RtMapEntry *rt_catalogue_entry_for(const RtStore *store, const char *path)
{
    if (rt_file_same(path, rt_synced_file_get_path(rt_store_trace_file(store))))
        return rt_catalogue_trace();
    g_autofree char *file_name = g_path_get_basename(path);
    g_autofree char *own =
        g_build_filename(rt_store_get_folder(store), RT_MAPS_FOLDER, file_name, NULL);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return rt_file_same(path, own) ? own_entry(file_name) : rt_catalogue_find(absolute);
}

static int by_title(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = g_utf8_collate_key_for_filename((*(RtMapEntry *const *)a)->title, -1);
    g_autofree char *second = g_utf8_collate_key_for_filename((*(RtMapEntry *const *)b)->title, -1);
    return strcmp(first, second);
}

static GPtrArray *list_own(const RtStore *store)
{
    GPtrArray *entries = g_ptr_array_new();
    g_autofree char *folder = g_build_filename(rt_store_get_folder(store), RT_MAPS_FOLDER, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (*name == '.' || !g_str_has_suffix(lower, ".txt"))
            continue;
        g_ptr_array_add(entries, own_entry(name));
    }
    g_ptr_array_sort(entries, by_title);
    return entries;
}

GPtrArray *rt_catalogue_list(const RtStore *store)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)rt_map_entry_free);
    g_ptr_array_add(entries, rt_catalogue_trace());
    for (gsize i = 0; i < G_N_ELEMENTS(bundled); i++) {
        g_autofree char *name = g_strconcat(BUNDLED, bundled[i].stem, NULL);
        g_ptr_array_add(entries, rt_catalogue_find(name));
    }
    g_ptr_array_extend_and_steal(entries, list_own(store));
    return entries;
}

RtMapEntry *rt_catalogue_next(const RtStore *store, const RtMapEntry *entry)
{
    g_autoptr(GPtrArray) entries = rt_catalogue_list(store);
    guint at = 0;
    for (guint i = 0; i < entries->len; i++)
        if (g_str_equal(((RtMapEntry *)entries->pdata[i])->name, entry->name))
            at = i;
    for (guint i = 1; i < entries->len; i++) {
        const RtMapEntry *next = entries->pdata[(at + i) % entries->len];
        g_autoptr(RtPattern) pattern = rt_catalogue_load(store, next, NULL, NULL);
        if (pattern && rt_run_check_playable(pattern, NULL))
            return rt_map_entry_copy(next);
    }
    return rt_map_entry_copy(entry);
}

RtPattern *rt_catalogue_load(const RtStore *store, const RtMapEntry *entry, RtReading *reading,
                             GError **error)
{
    if (entry->kind == RT_MAP_FILE) {
        g_autofree char *path = g_canonicalize_filename(entry->name, rt_store_get_folder(store));
        return rt_format_load(&rt_map_format, path, reading, error);
    }
    if (entry->kind == RT_MAP_BUNDLED) {
        g_autofree char *path =
            g_strdup_printf("/org/rolltrace/maps/%s.txt", entry->name + strlen(BUNDLED));
        g_autoptr(GBytes) bytes =
            g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
        return bytes ? rt_format_decode(&rt_map_format, bytes, path, NULL, error) : NULL;
    }
    RtSyncedFile *trace = rt_store_trace_file(store);
    if (rt_synced_file_is_unreadable(trace))
        g_propagate_error(error, g_error_copy(rt_synced_file_get_trouble(trace)));
    else if (rt_synced_file_get_state(trace) == RT_SYNC_MISSING)
        g_set_error_literal(error, RT_ERROR, RT_ERROR_MISSING,
                            _("There is no trace.txt to trace."));
    else
        return rt_pattern_ref(rt_store_get_trace(store));
    return NULL;
}
