/* Makes map entries from names and paths, and loads the maps that they name. */
#include "model/catalogue/map-entry.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/shown-text.h"
#include "model/map/code.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"
#include "model/store/folders.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdatomic.h>

#define BUNDLED "bundled:"
#define DAILY "daily:"
#define RANDOM "random:"

static RtMapEntry *new_entry(RtMapKind kind, const char *name, const char *title,
                             const char *plain_title)
{
    RtMapEntry *entry = g_atomic_rc_box_new0(RtMapEntry);
    entry->kind = kind;
    entry->name = g_strdup(name);
    entry->title = rt_shown_text(title);
    entry->label = entry->title;
    entry->plain_title = g_strdup(plain_title);
    return entry;
}

RtMapEntry *rt_map_entry_ref(const RtMapEntry *entry)
{
    return g_atomic_rc_box_acquire((RtMapEntry *)entry);
}

static void clear(gpointer data)
{
    RtMapEntry *entry = data;
    g_free(entry->name);
    g_free(entry->title);
    g_free(entry->plain_title);
    g_free(entry->identity);
    g_clear_pointer(&entry->challenge, rt_challenge_free);
}

void rt_map_entry_unref(RtMapEntry *entry)
{
    g_atomic_rc_box_release_full(entry, clear);
}

RtMapEntry *rt_map_entry_new_trace(void)
{
    return new_entry(RT_MAP_TRACE, RT_TRACE_FILE, _("Home Map"), "Home Map");
}

RtMapEntry *rt_map_entry_new_bundled(const RtBundled *map)
{
    g_autofree char *name = g_strconcat(BUNDLED, map->stem, NULL);
    return new_entry(RT_MAP_BUNDLED, name, _(map->title), map->title);
}

RtMapEntry *rt_map_entry_new_daily(RtDay day)
{
    g_autofree char *date = rt_day_print(day);
    g_autofree char *name = g_strconcat(DAILY, date, NULL);
    g_autofree char *title = rt_day_title(day);
    RtMapEntry *entry = new_entry(RT_MAP_DAILY, name, title, date);
    entry->day = day;
    entry->level = rt_level_of_day(day);
    return entry;
}

RtMapEntry *rt_map_entry_new_today(RtDay today)
{
    RtMapEntry *entry = rt_map_entry_new_daily(today);
    entry->label = _("Today’s Map");
    return entry;
}

RtMapEntry *rt_map_entry_new_random(RtLevel level, guint32 number)
{
    static const char *const words[RT_N_LEVELS] = {N_("Easy Map"), N_("Medium Map"),
                                                   N_("Hard Map")};
    g_autofree char *name = g_strdup_printf(RANDOM "%s:%u", rt_level_id(level), number);
    g_autofree char *title = g_strdup_printf("%s %u", _(words[level]), number);
    g_autofree char *plain_title = g_strdup_printf("%s %u", words[level], number);
    RtMapEntry *entry = new_entry(RT_MAP_RANDOM, name, title, plain_title);
    entry->level = level;
    entry->number = number;
    return entry;
}

static RtMapEntry *parse_bundled(const char *name)
{
    for (const RtBundled *map = rt_bundled; map->stem; map++)
        if (g_str_equal(name + strlen(BUNDLED), map->stem))
            return rt_map_entry_new_bundled(map);
    return NULL;
}

static RtMapEntry *parse_daily(const char *name)
{
    const RtDay day = rt_day_parse(name + strlen(DAILY));
    return day == RT_NO_DAY ? NULL : rt_map_entry_new_daily(day);
}

static RtMapEntry *parse_random(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, ":", 3);
    const RtLevel level = rt_level_from_id(parts[1]);
    guint64 number = 0;
    return level != RT_N_LEVELS && parts[2] &&
                   g_ascii_string_to_unsigned(parts[2], 10, 0, G_MAXUINT32, &number, NULL)
               ? rt_map_entry_new_random(level, (guint32)number)
               : NULL;
}

static RtMapEntry *parse_code(const char *code, GError **error)
{
    RtChallenge *challenge = rt_challenge_parse(code, error);
    if (!challenge)
        return NULL;
    g_autofree char *name = rt_challenge_print(challenge);
    const char *title = challenge->title;
    RtMapEntry *entry =
        new_entry(RT_MAP_CODE, name, title ? title : _("Shared Map"), title ? title : "Shared Map");
    entry->challenge = challenge;
    return entry;
}

static const struct {
    const char *prefix;
    RtMapEntry *(*parse)(const char *name);
    const char *advice;
} schemes[] = {
    {BUNDLED, parse_bundled, N_("no bundled map is called that")},
    {DAILY, parse_daily, N_("a day is written as in daily:2027-01-31")},
    {RANDOM, parse_random,
     N_("a random map is written as in random:easy:42, with easy, medium or hard, and a number up "
        "to 4294967295")},
};

RtMapEntry *rt_map_entry_new(const char *name, GError **error)
{
    if (g_str_equal(name, RT_TRACE_FILE))
        return rt_map_entry_new_trace();
    if (g_path_is_absolute(name) || g_str_has_prefix(name, RT_MAPS_FOLDER "/")) {
        g_autofree char *title = g_strdelimit(rt_file_title(name), "\t\n\r", ' ');
        return new_entry(g_path_is_absolute(name) ? RT_MAP_FILE : RT_MAP_OWN, name, title, title);
    }
    if (rt_text_is_code(name))
        return parse_code(name, error);
    const char *advice = N_("no map is called that");
    for (gsize i = 0; i < G_N_ELEMENTS(schemes); i++) {
        if (!g_str_has_prefix(name, schemes[i].prefix))
            continue;
        RtMapEntry *entry = schemes[i].parse(name);
        if (entry)
            return entry;
        advice = schemes[i].advice;
    }
    g_autofree char *text = g_utf8_make_valid(name, -1);
    g_autofree char *shown = rt_excerpt(text);
    rt_refuse(error, "%s: %s", shown, _(advice));
    return NULL;
}

RtMapEntry *rt_map_entry_new_for_path(const char *data_folder, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *file = g_path_get_basename(absolute);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *collection = g_path_get_basename(folder);
    g_autofree char *in_my_maps = g_build_filename(RT_MAPS_FOLDER, file, NULL);
    g_autofree char *in_collection = g_build_filename(RT_MAPS_FOLDER, collection, file, NULL);
    const char *const names[] = {RT_TRACE_FILE, in_my_maps, in_collection};
    for (gsize i = 0; i < (rt_map_listing_is_map_name(file) ? G_N_ELEMENTS(names) : 1); i++) {
        g_autofree char *own = g_build_filename(data_folder, names[i], NULL);
        if (rt_file_same(path, own))
            return rt_map_entry_new(names[i], NULL);
    }
    return rt_map_entry_new(absolute, NULL);
}

gboolean rt_map_argument_is_name(const char *argument)
{
    gboolean named = rt_text_is_code(argument);
    for (gsize i = 0; i < G_N_ELEMENTS(schemes); i++)
        named |= g_str_has_prefix(argument, schemes[i].prefix);
    return named && !rt_file_is_taken(argument);
}

RtMapEntry *rt_map_entry_new_for_argument(const char *data_folder, const char *argument,
                                          RtDay today, GError **error)
{
    if (!rt_map_argument_is_name(argument))
        return rt_map_entry_new_for_path(data_folder, argument);
    return g_str_equal(argument, DAILY) ? rt_map_entry_new_today(today)
                                        : rt_map_entry_new(argument, error);
}

char *rt_map_entry_get_path(const RtMapEntry *entry, const char *data_folder)
{
    return entry->kind == RT_MAP_TRACE || entry->kind == RT_MAP_OWN || entry->kind == RT_MAP_FILE
               ? g_canonicalize_filename(entry->name, data_folder)
               : NULL;
}

const RtChallenge *rt_map_entry_get_challenge(const RtMapEntry *entry)
{
    return entry->challenge && entry->challenge->handle ? entry->challenge : NULL;
}

RtPattern *rt_map_entry_load(const RtMapEntry *entry, const char *data_folder,
                             RtReadReport *reading, GError **error)
{
    g_autofree char *path = rt_map_entry_get_path(entry, data_folder);
    if (path)
        return rt_format_load(&rt_map_format, path, reading, error);
    if (entry->kind == RT_MAP_DAILY)
        return rt_generate_daily(entry->day);
    if (entry->kind == RT_MAP_RANDOM)
        return rt_generate_random(entry->level, entry->number);
    if (entry->challenge)
        return rt_pattern_ref(entry->challenge->pattern);
    g_autofree char *resource =
        g_strdup_printf("/org/rolltrace/maps/%s.txt", entry->name + strlen(BUNDLED));
    g_autoptr(GBytes) bytes =
        g_resources_lookup_data(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    return bytes ? rt_format_decode(&rt_map_format, bytes, resource, NULL, error) : NULL;
}

const char *rt_map_entry_identify(const RtMapEntry *entry, const char *data_folder)
{
    if (entry->identity)
        return entry->identity;
    g_autoptr(RtPattern) pattern = rt_map_entry_load(entry, data_folder, NULL, NULL);
    char *identity = pattern ? rt_pattern_identity(pattern) : g_strdup("");
    char *unset = NULL;
    if (!atomic_compare_exchange_strong(&((RtMapEntry *)entry)->identity, &unset, identity))
        g_free(identity);
    return entry->identity;
}

char *rt_map_name_after_move(const char *name, const char *moved, const char *moved_to)
{
    if (!name || !g_str_has_prefix(name, moved))
        return NULL;
    const char *rest = name + strlen(moved);
    return *rest == '\0' || *rest == '/' ? g_strconcat(moved_to, rest, NULL) : NULL;
}
