/* Reads and writes craps.ini, which holds each player's unfinished game and statistics. */
#include "model/craps/history.h"

#include "model/io/key-file.h"
#include "model/io/number.h"

enum {
    VERSION = 1,
    N_SUMS = RT_MOST_SUM - RT_LEAST_SUM + 1
};

static const struct {
    const char *key;
    glong offset;
    gint64 least;
} numbers[] = {
    {"games", G_STRUCT_OFFSET(RtHistory, games), 0},
    {"wins", G_STRUCT_OFFSET(RtHistory, wins), 0},
    {"streak", G_STRUCT_OFFSET(RtHistory, streak), -RT_MONEY_LIMIT},
    {"most-wins-in-a-row", G_STRUCT_OFFSET(RtHistory, most_wins_in_a_row), 0},
    {"most-losses-in-a-row", G_STRUCT_OFFSET(RtHistory, most_losses_in_a_row), 0},
    {"point-gain", G_STRUCT_OFFSET(RtHistory, game.gain), -RT_MONEY_LIMIT},
};

/* Reads a list of 64-bit numbers, because GKeyFile's own integer lists hold only 32 bits. */
static gboolean read_list(GKeyFile *file, const char *group, const char *key, gint64 least,
                          gint64 *values, guint capacity, guint *count, GError **error)
{
    g_auto(GStrv) items = rt_key_file_read_list(file, group, key);
    const gsize length = g_strv_length(items);
    if (length > capacity)
        return rt_key_file_refuse(group, key, error);
    for (gsize i = 0; i < length; i++)
        if (!g_ascii_string_to_signed(items[i], 10, least, RT_MONEY_LIMIT, &values[i], NULL))
            return rt_key_file_refuse(group, key, error);
    *count = (guint)length;
    return TRUE;
}

static void write_list(GKeyFile *file, const char *group, const char *key, const gint64 *values,
                       guint count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(list, "%" G_GINT64_FORMAT ";", values[i]);
    g_key_file_set_value(file, group, key, list->str);
}

static gboolean read_game(GKeyFile *file, const char *group, RtGame *game, GError **error)
{
    gint64 point = 0;
    gint64 rolls[RT_KEPT_ROLLS] = {0};
    if (!rt_key_file_read(file, group, "point", 0, RT_MOST_SUM, &point, error) ||
        !read_list(file, group, "rolls", 11, rolls, RT_KEPT_ROLLS, &game->n_rolls, error))
        return FALSE;
    game->point = (int)point;
    if (point != RT_NO_POINT && !rt_roll_is_point(game->point))
        return rt_key_file_refuse(group, "point", error);
    for (guint i = 0; i < game->n_rolls; i++) {
        if (rolls[i] > 66 || rolls[i] % 10 < 1 || rolls[i] % 10 > 6)
            return rt_key_file_refuse(group, "rolls", error);
        game->rolls[i] = (RtDice){(int)(rolls[i] / 10), (int)(rolls[i] % 10)};
    }
    return TRUE;
}

static gboolean read_player(GKeyFile *file, const char *group, gpointer histories, GError **error)
{
    g_autofree char *name = rt_key_file_read_text(file, group, "name");
    if (!name || g_hash_table_contains(histories, name))
        return rt_key_file_refuse(group, "name", error);
    RtHistory history = {.games = 0};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (!rt_key_file_read(file, group, numbers[i].key, numbers[i].least, RT_MONEY_LIMIT,
                              G_STRUCT_MEMBER_P(&history, numbers[i].offset), error))
            return FALSE;
    guint n_sums = 0;
    if (!read_game(file, group, &history.game, error) ||
        !read_list(file, group, "sums", 0, history.sums + RT_LEAST_SUM, N_SUMS, &n_sums, error) ||
        !read_list(file, group, "balances", -RT_MONEY_LIMIT, history.balances, RT_KEPT_BALANCES,
                   &history.n_balances, error))
        return FALSE;
    *rt_histories_ensure(histories, name) = history;
    return TRUE;
}

static gpointer fresh(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    g_autoptr(GHashTable) histories = fresh();
    return rt_key_file_read_groups(text, VERSION, read_player, histories, reading, error)
               ? g_steal_pointer(&histories)
               : NULL;
}

static char *print(gconstpointer value)
{
    GHashTable *histories = (GHashTable *)value;
    g_autoptr(GKeyFile) file = rt_key_file_new(VERSION);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(histories), (GCompareFunc)strcmp);
    guint number = 0;
    for (const GList *name = names; name; name = name->next) {
        const RtHistory *history = g_hash_table_lookup(histories, name->data);
        g_autofree char *group = g_strdup_printf("Player %u", ++number);
        g_key_file_set_string(file, group, "name", name->data);
        for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
            g_key_file_set_int64(file, group, numbers[i].key,
                                 G_STRUCT_MEMBER(const gint64, history, numbers[i].offset));
        gint64 rolls[RT_KEPT_ROLLS] = {0};
        for (guint i = 0; i < history->game.n_rolls; i++)
            rolls[i] = history->game.rolls[i].first * 10 + history->game.rolls[i].second;
        g_key_file_set_integer(file, group, "point", history->game.point);
        write_list(file, group, "rolls", rolls, history->game.n_rolls);
        write_list(file, group, "sums", history->sums + RT_LEAST_SUM, N_SUMS);
        write_list(file, group, "balances", history->balances, history->n_balances);
    }
    return g_key_file_to_data(file, NULL, NULL);
}

const RtFormat rt_histories_format = {parse, print, fresh, (GDestroyNotify)g_hash_table_unref,
                                      TRUE};
