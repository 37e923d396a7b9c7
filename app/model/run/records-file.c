/* Reads and writes records.ini, which holds the players' profiles and then their records. */
#include "model/run/records-file.h"

#include "model/io/key-file.h"
#include "model/io/number.h"

enum {
    VERSION = 2
};

static char *read_name(GKeyFile *file, const char *group, const char *key)
{
    g_autofree char *name = rt_key_file_read_text(file, group, key);
    return name && rt_table_check_name(name, NULL) ? g_steal_pointer(&name) : NULL;
}

/* Returns FALSE if any date is invalid, but still keeps the valid ones. */
static gboolean read_days(GKeyFile *file, const char *group, RtProfile *profile)
{
    g_auto(GStrv) dates = rt_key_file_read_list(file, group, "days");
    gboolean all_valid = TRUE;
    for (char **date = dates; *date; date++) {
        const RtDay day = rt_day_parse(*date);
        if (day != RT_NO_DAY)
            rt_profile_set_day(profile, day, TRUE);
        else
            all_valid = FALSE;
    }
    return all_valid;
}

/* Each item is written as "DATE:TRIES". Like read_days(), it keeps the valid ones. */
static gboolean read_tries(GKeyFile *file, const char *group, RtProfile *profile)
{
    g_auto(GStrv) items = rt_key_file_read_list(file, group, "tries");
    gboolean all_valid = TRUE;
    for (char **item = items; *item; item++) {
        g_auto(GStrv) parts = g_strsplit(*item, ":", 2);
        const RtDay day = g_strv_length(parts) == 2 ? rt_day_parse(parts[0]) : RT_NO_DAY;
        guint64 tries = 0;
        if (day != RT_NO_DAY &&
            g_ascii_string_to_unsigned(parts[1], 10, 1, RT_MOST_TRIES, &tries, NULL))
            rt_profile_add_tries(profile, day, (int)tries);
        else
            all_valid = FALSE;
    }
    return all_valid;
}

static gboolean read_profile(GKeyFile *file, const char *group, RtRecords *records, GError **error)
{
    g_autofree char *name = read_name(file, group, "name");
    g_autofree char *handle = rt_key_file_read_text(file, group, "handle");
    g_autofree char *map = rt_key_file_read_text(file, group, "last-map");
    const RtProfile *known = name ? rt_records_get_profile(records, name) : NULL;
    if (!known || known->handle || known->last_map || known->new_name || known->days ||
        known->tries)
        return rt_key_file_refuse(group, "name", error);
    if (handle && (!rt_handle_complete(handle) || rt_records_holder(records, handle)))
        return rt_key_file_refuse(group, "handle", error);
    RtProfile *profile = rt_records_ensure_profile(records, name);
    *profile = (RtProfile){g_steal_pointer(&handle), g_uri_unescape_string(map, NULL),
                           read_name(file, group, "new-name"), NULL, NULL};
    const gboolean tries_valid = read_tries(file, group, profile);
    if (!read_days(file, group, profile))
        return rt_key_file_refuse(group, "days", error);
    return tries_valid || rt_key_file_refuse(group, "tries", error);
}

/* Each stop is written as "MOVE:MILLISECONDS". */
static gboolean read_stops(GKeyFile *file, const char *group, RtTrack *track)
{
    if (!g_key_file_has_key(file, group, "stops", NULL))
        return TRUE;
    g_auto(GStrv) items = rt_key_file_read_list(file, group, "stops");
    track->stops = g_array_new(FALSE, FALSE, sizeof(RtStop));
    const guint64 last_move = strlen(track->route) - 1;
    guint64 move = 0;
    for (char **item = items; *item; item++) {
        g_auto(GStrv) parts = g_strsplit(*item, ":", 2);
        guint64 length = 0;
        if (g_strv_length(parts) != 2 || move == last_move ||
            !g_ascii_string_to_unsigned(parts[0], 10, move + 1, last_move, &move, NULL) ||
            !g_ascii_string_to_unsigned(parts[1], 10, 0, RT_LONGEST_STOP_MS, &length, NULL))
            return FALSE;
        const RtStop stop = {(guint)move, (guint)length};
        g_array_append_val(track->stops, stop);
    }
    return TRUE;
}

static gboolean read_record(GKeyFile *file, const char *group, RtRecords *records, GError **error)
{
    g_autofree char *identity = rt_key_file_read_text(file, group, "map");
    g_autofree char *speed_id = rt_key_file_read_text(file, group, "speed");
    g_autofree char *score = rt_key_file_read_text(file, group, "score");
    g_autofree char *date_text = rt_key_file_read_text(file, group, "date");
    g_autoptr(GDateTime) date = date_text ? g_date_time_new_from_iso8601(date_text, NULL) : NULL;
    g_autoptr(RtRecord) record = g_new(RtRecord, 1);
    *record = (RtRecord){
        .player = read_name(file, group, "player"),
        .handle = read_name(file, group, "handle"),
        .date = date ? g_date_time_to_unix(date) : -1,
        .track = {rt_key_file_read_text(file, group, "route"), NULL},
    };
    const char *route = record->track.route;
    const RtSpeed speed = rt_speed_from_id(speed_id);

    if (!identity)
        return rt_key_file_refuse(group, "map", error);
    if (speed == RT_N_SPEEDS)
        return rt_key_file_refuse(group, "speed", error);
    if (!record->handle)
        return rt_key_file_refuse(group, "handle", error);
    if (!score || !rt_number_read_tenths(score, RT_PERFECT_TENTHS / 10, &record->tenths, NULL))
        return rt_key_file_refuse(group, "score", error);
    if (record->date < 0 || g_date_time_get_year(date) >= 9999)
        return rt_key_file_refuse(group, "date", error);
    if (!route || !*route || route[strspn(route, "UDLR")])
        return rt_key_file_refuse(group, "route", error);
    if (!read_stops(file, group, &record->track))
        return rt_key_file_refuse(group, "stops", error);
    gint64 tries = 0;
    if (g_key_file_has_key(file, group, "tries", NULL) &&
        !rt_key_file_read(file, group, "tries", 1, RT_MOST_TRIES, &tries, error))
        return FALSE;
    record->tries = (guint)tries;
    rt_records_add(records, identity, speed, record);
    return TRUE;
}

static gboolean read_group(GKeyFile *file, const char *group, gpointer records, GError **error)
{
    return g_str_has_prefix(group, "Player ") ? read_profile(file, group, records, error)
                                              : read_record(file, group, records, error);
}

static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    g_autoptr(RtRecords) records = rt_records_new();
    const int version = rt_key_file_read_groups(text, VERSION, read_group, records, reading, error);
    records->inherited = version == 1;
    return version ? g_steal_pointer(&records) : NULL;
}

static void write_text(GKeyFile *file, const char *group, const char *key, const char *text)
{
    if (text)
        g_key_file_set_string(file, group, key, text);
}

static int by_day(gconstpointer a, gconstpointer b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

/* Writes a set of days, or a table from days to numbers. */
static void write_days(GKeyFile *file, const char *group, const char *key, GHashTable *days,
                       gboolean with_numbers)
{
    g_autoptr(GList) sorted = days ? g_list_sort(g_hash_table_get_keys(days), by_day) : NULL;
    g_autoptr(GString) items = g_string_new(NULL);
    for (const GList *day = sorted; day; day = day->next) {
        g_autofree char *date = rt_day_print(GPOINTER_TO_UINT(day->data));
        g_string_append(items, date);
        if (with_numbers)
            g_string_append_printf(items, ":%u",
                                   GPOINTER_TO_UINT(g_hash_table_lookup(days, day->data)));
        g_string_append_c(items, ';');
    }
    if (sorted)
        g_key_file_set_value(file, group, key, items->str);
}

static void write_profile(GKeyFile *file, guint number, const char *name, const RtProfile *profile)
{
    g_autofree char *group = g_strdup_printf("Player %u", number);
    /* The path is escaped because it may not be valid UTF-8. */
    g_autofree char *map =
        profile->last_map ? g_uri_escape_string(profile->last_map, "/:", FALSE) : NULL;
    write_text(file, group, "name", name);
    write_text(file, group, "handle", profile->handle);
    write_text(file, group, "last-map", map);
    write_text(file, group, "new-name", profile->new_name);
    write_days(file, group, "days", profile->days, FALSE);
    write_days(file, group, "tries", profile->tries, TRUE);
}

static void write_record(GKeyFile *file, guint number, const char *identity, RtSpeed speed,
                         const RtRecord *record)
{
    g_autofree char *group = g_strdup_printf("Record %u", number);
    g_autofree char *score = rt_score_print(record->tenths);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(record->date);
    g_autofree char *date_text = g_date_time_format_iso8601(date);
    write_text(file, group, "map", identity);
    write_text(file, group, "speed", rt_speed_id(speed));
    write_text(file, group, "player", record->player);
    write_text(file, group, "handle", record->handle);
    write_text(file, group, "score", score);
    g_key_file_set_uint64(file, group, "moves", strlen(record->track.route));
    write_text(file, group, "date", date_text);
    if (record->tries)
        g_key_file_set_uint64(file, group, "tries", record->tries);
    write_text(file, group, "route", record->track.route);
    if (!record->track.stops)
        return;
    g_autoptr(GString) stops = g_string_new(NULL);
    for (guint i = 0; i < record->track.stops->len; i++) {
        const RtStop *stop = &g_array_index(record->track.stops, RtStop, i);
        g_string_append_printf(stops, "%u:%u;", stop->move, stop->milliseconds);
    }
    g_key_file_set_value(file, group, "stops", stops->str);
}

static GList *sorted_keys(GHashTable *table)
{
    return g_list_sort(g_hash_table_get_keys(table), (GCompareFunc)strcmp);
}

static char *print(gconstpointer value)
{
    const RtRecords *records = value;
    g_autoptr(GKeyFile) file = rt_key_file_new(VERSION);
    g_autoptr(GList) names = sorted_keys(records->profiles);
    guint number = 0;
    for (const GList *name = names; name; name = name->next)
        write_profile(file, ++number, name->data, rt_records_get_profile(records, name->data));
    g_autoptr(GList) identities = sorted_keys(records->maps);
    number = 0;
    for (const GList *identity = identities; identity; identity = identity->next) {
        for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
            const GPtrArray *list = rt_records_get(records, identity->data, speed);
            for (guint i = 0; i < list->len; i++)
                write_record(file, ++number, identity->data, speed, list->pdata[i]);
        }
    }
    return g_key_file_to_data(file, NULL, NULL);
}

static gpointer fresh(void)
{
    return rt_records_new();
}

const RtFormat rt_records_format = {parse, print, fresh, (GDestroyNotify)rt_records_free, TRUE};
