/* Renames a player in every file. */
#include "model/players/renaming.h"

#include "model/io/error.h"
#include "model/players/samples.h"

#include <glib/gi18n.h>

enum {
    MOST_DIGITS = 6 /* that a spare name leaves room for */
};

static gboolean is_in_use(RtValues *values, const char *name)
{
    return rt_records_has_profile(rt_read_records(values), name) || rt_read_history(values, name) ||
           g_hash_table_contains(rt_read_tables(values)->bets_by_player, name);
}

static gboolean check(RtValues *values, const char *name, const char *new_name, GError **error)
{
    for (RtStoreFile file = 0; file < RT_N_STORE_FILES; file++)
        if (file != RT_FILE_SCORES && !rt_values_check_readable(values, file, error))
            return FALSE;
    return rt_roster_check_rename(rt_read_roster(values), name, new_name, error);
}

char *rt_renaming_find_spare_name(RtValues *values, const char *name, const char *new_name)
{
    if (g_str_equal(name, new_name) || !check(values, name, new_name, NULL) ||
        !is_in_use(values, new_name))
        return NULL;
    char stem[RT_NAME_SIZE];
    g_utf8_strncpy(stem, new_name, RT_NAME_MAX_CHARACTERS - MOST_DIGITS);
    for (gsize end = strlen(stem); end > 1 && g_ascii_isdigit(stem[end - 1]); end--)
        stem[end - 1] = '\0';
    for (int number = 2;; number++) {
        g_autofree char *spare = g_strdup_printf("%s%d", stem, number);
        if (!g_str_equal(spare, name) && check(values, name, spare, NULL) &&
            !is_in_use(values, spare))
            return g_steal_pointer(&spare);
    }
}

void rt_renaming_move(RtValues *values, const char *name, const char *new_name)
{
    const RtHistory *own = rt_read_history(values, name);
    if (own) {
        RtHistory *history = rt_change_history(values, new_name);
        rt_history_merge(history, own);
        history->game = own->game;
        history->streak = own->streak;
        rt_forget_history(values, name);
    }
    if (rt_tables_has_player(rt_read_tables(values), name) ||
        rt_tables_has_player(rt_read_tables(values), new_name))
        rt_tables_rename(rt_change_tables(values), name, new_name);
    if (rt_records_has_profile(rt_read_records(values), name))
        rt_records_rename(rt_change_records(values), name, new_name);
}

typedef struct {
    char name[RT_NAME_SIZE];
    char new_name[RT_NAME_SIZE + 4]; /* has room for one character too many, which is refused */
    RtFormerPlayer former;
} Rename;

static gboolean rename_player(RtValues *values, gconstpointer data, GError **error)
{
    const Rename *request = data;
    if (!check(values, request->name, request->new_name, error))
        return FALSE;
    if (g_str_equal(request->name, request->new_name))
        return TRUE;
    g_autofree char *spare = rt_renaming_find_spare_name(values, request->name, request->new_name);
    if (spare && request->former == RT_FORMER_REFUSE)
        return rt_refuse(error, _("The name %s has records from an earlier player."),
                         request->new_name);
    if (spare && request->former == RT_FORMER_KEEP_APART)
        rt_renaming_move(values, request->new_name, spare);
    /* Only one handle and one set of bets can stay, so the files are backed up. */
    for (RtStoreFile file = RT_FILE_HISTORIES; file < RT_N_STORE_FILES; file++)
        if (spare && request->former == RT_FORMER_COMBINE)
            rt_values_keep_copy(values, file);
    rt_renaming_move(values, request->name, request->new_name);
    if (!rt_roster_rename(rt_change_roster(values), request->name, request->new_name, error))
        return FALSE;
    rt_samples_mark_used(values, request->new_name);
    return TRUE;
}

gboolean rt_renaming_rename(RtStore *store, const char *name, const char *new_name,
                            RtFormerPlayer former, GError **error)
{
    Rename request = {.former = former};
    g_strlcpy(request.name, name, RT_NAME_SIZE);
    g_utf8_strncpy(request.new_name, new_name, RT_NAME_MAX_CHARACTERS + 1);
    return rt_store_change(store, RT_CHANGE(rename_player, request), error);
}
