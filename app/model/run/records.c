/* The top ten of each map at each speed, and records.ini. */
#include "model/run/records.h"

#include "model/io/key-file.h"
#include "model/io/number.h"

enum {
    VERSION = 1
};

struct RtRecords {
    GHashTable *maps; /* from identity to RtTopTen[RT_N_SPEEDS] */
};

void rt_record_clear(RtRecord *record)
{
    g_clear_pointer(&record->handle, g_free);
    g_clear_pointer(&record->route, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtRecord, rt_record_clear)

static gboolean beats(const RtRecord *a, const RtRecord *b)
{
    return a->tenths != b->tenths ? a->tenths > b->tenths : strlen(a->route) < strlen(b->route);
}

guint rt_top_ten_place(const RtTopTen *top, const RtRecord *record)
{
    guint place = 0;
    while (place < top->count && !beats(record, &top->rows[place]))
        place++;
    return place;
}

guint rt_top_ten_rank(const RtTopTen *top, guint row)
{
    while (row > 0 && !beats(&top->rows[row - 1], &top->rows[row]))
        row--;
    return row + 1;
}

void rt_top_ten_rescore(RtTopTen *top, const RtPattern *pattern)
{
    for (guint i = 0; i < top->count; i++) {
        g_autoptr(RtRun) run = rt_run_new(pattern);
        rt_run_play(run, top->rows[i].route, NULL);
        RtRecord record = top->rows[i];
        record.tenths = rt_run_tenths(run);
        guint row = i;
        for (; row > 0 && beats(&record, &top->rows[row - 1]); row--)
            top->rows[row] = top->rows[row - 1];
        top->rows[row] = record;
    }
}

const RtTopTen *rt_records_get(const RtRecords *records, const char *identity, RtSpeed speed)
{
    static const RtTopTen empty = {0};
    const RtTopTen *tops = g_hash_table_lookup(records->maps, identity);
    return tops ? &tops[speed] : &empty;
}

void rt_records_enter(RtRecords *records, const char *identity, RtSpeed speed,
                      const RtRecord *record)
{
    RtTopTen *tops = g_hash_table_lookup(records->maps, identity);
    if (!tops) {
        tops = g_new0(RtTopTen, RT_N_SPEEDS);
        g_hash_table_insert(records->maps, g_strdup(identity), tops);
    }
    RtTopTen *top = &tops[speed];
    const guint place = rt_top_ten_place(top, record);
    if (place == RT_TOP_TEN)
        return;
    if (top->count == RT_TOP_TEN)
        rt_record_clear(&top->rows[--top->count]);
    for (guint row = top->count++; row > place; row--)
        top->rows[row] = top->rows[row - 1];
    top->rows[place] =
        (RtRecord){g_strdup(record->handle), record->tenths, record->date, g_strdup(record->route)};
}

void rt_records_rename(RtRecords *records, const char *identity, RtSpeed speed,
                       const RtRecord *record, const char *new_handle)
{
    RtTopTen *tops = g_hash_table_lookup(records->maps, identity);
    for (guint i = tops ? tops[speed].count : 0; i-- > 0;) {
        RtRecord *row = &tops[speed].rows[i];
        if (row->date == record->date && g_str_equal(row->route, record->route)) {
            g_free(row->handle);
            row->handle = g_strdup(new_handle);
            return;
        }
    }
}

guint rt_records_stars(const RtRecords *records, const RtPattern *pattern, int par)
{
    g_autofree char *identity = rt_pattern_identity(pattern);
    guint stars = 0;
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        const RtTopTen *top = rt_records_get(records, identity, speed);
        for (guint i = 0; i < top->count; i++) {
            g_autoptr(RtRun) run = rt_run_new(pattern);
            rt_run_play(run, top->rows[i].route, NULL);
            stars = MAX(stars, rt_run_stars(run, par));
        }
    }
    return stars;
}

int rt_records_best_known(const RtRecords *records, const RtPattern *pattern, int par)
{
    g_autofree char *identity = rt_pattern_identity(pattern);
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        RtTopTen top = *rt_records_get(records, identity, speed);
        rt_top_ten_rescore(&top, pattern);
        if (top.count && top.rows[0].tenths == RT_PERFECT_TENTHS)
            par = MIN(par, (int)strlen(top.rows[0].route));
    }
    return par;
}

static void free_tops(gpointer data)
{
    RtTopTen *tops = data;
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++)
        for (guint i = 0; i < tops[speed].count; i++)
            rt_record_clear(&tops[speed].rows[i]);
    g_free(tops);
}

static gpointer fresh(void)
{
    RtRecords *records = g_new(RtRecords, 1);
    records->maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_tops);
    return records;
}

static void free_records(gpointer records)
{
    g_hash_table_unref(((RtRecords *)records)->maps);
    g_free(records);
}

static gboolean read_record(GKeyFile *file, const char *group, gpointer records, GError **error)
{
    g_autofree char *identity = g_key_file_get_string(file, group, "map", NULL);
    g_autofree char *speed_id = g_key_file_get_string(file, group, "speed", NULL);
    g_autofree char *score = g_key_file_get_string(file, group, "score", NULL);
    g_autofree char *date_text = g_key_file_get_string(file, group, "date", NULL);
    g_autoptr(GDateTime) date = date_text ? g_date_time_new_from_iso8601(date_text, NULL) : NULL;
    g_auto(RtRecord) record = {
        .handle = g_key_file_get_string(file, group, "handle", NULL),
        .date = date ? g_date_time_to_unix(date) : -1,
        .route = g_key_file_get_string(file, group, "route", NULL),
    };
    const RtSpeed speed = rt_speed_from_id(speed_id);

    if (!identity)
        return rt_key_file_refuse(group, "map", error);
    if (speed == RT_N_SPEEDS)
        return rt_key_file_refuse(group, "speed", error);
    if (!record.handle || !rt_table_check_name(record.handle, NULL))
        return rt_key_file_refuse(group, "handle", error);
    if (!score || !rt_number_read_tenths(score, RT_PERFECT_TENTHS / 10, &record.tenths, NULL))
        return rt_key_file_refuse(group, "score", error);
    if (record.date < 0 || g_date_time_get_year(date) >= 9999)
        return rt_key_file_refuse(group, "date", error);
    if (!record.route || !*record.route || record.route[strspn(record.route, "UDLR")])
        return rt_key_file_refuse(group, "route", error);
    rt_records_enter(records, identity, speed, &record);
    return TRUE;
}

static gpointer parse(const char *text, RtReading *reading, GError **error)
{
    RtRecords *records = fresh();
    if (!rt_key_file_read_groups(text, VERSION, read_record, records, reading, error))
        g_clear_pointer(&records, free_records);
    return records;
}

static void write_record(GKeyFile *file, guint number, const char *identity, RtSpeed speed,
                         const RtRecord *record)
{
    g_autofree char *group = g_strdup_printf("Record %u", number);
    g_autofree char *score = rt_score_print(record->tenths);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(record->date);
    g_autofree char *date_text = g_date_time_format_iso8601(date);
    g_key_file_set_string(file, group, "map", identity);
    g_key_file_set_string(file, group, "speed", rt_speed_id(speed));
    g_key_file_set_string(file, group, "handle", record->handle);
    g_key_file_set_string(file, group, "score", score);
    g_key_file_set_uint64(file, group, "moves", strlen(record->route));
    g_key_file_set_string(file, group, "date", date_text);
    g_key_file_set_string(file, group, "route", record->route);
}

static char *print(gconstpointer value)
{
    const RtRecords *records = value;
    g_autoptr(GKeyFile) file = rt_key_file_new(VERSION);
    g_autoptr(GList) identities =
        g_list_sort(g_hash_table_get_keys(records->maps), (GCompareFunc)strcmp);
    guint number = 0;
    for (const GList *identity = identities; identity; identity = identity->next) {
        for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
            const RtTopTen *top = rt_records_get(records, identity->data, speed);
            for (guint i = 0; i < top->count; i++)
                write_record(file, ++number, identity->data, speed, &top->rows[i]);
        }
    }
    return g_key_file_to_data(file, NULL, NULL);
}

const RtFormat rt_records_format = {parse, print, fresh, free_records, TRUE};
