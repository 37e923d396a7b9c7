/* The players, their money and their rankings. */
#include "model/craps/roster.h"

#include "model/craps/roll.h"
#include "model/io/error.h"
#include "model/io/number.h"

#include <glib/gi18n.h>

RtRoster *rt_roster_new_empty(void)
{
    return g_new0(RtRoster, 1);
}

RtRoster *rt_roster_new(void)
{
    RtRoster *roster = rt_roster_new_empty();
    rt_roster_restore(roster);
    return roster;
}

void rt_roster_free(RtRoster *roster)
{
    g_free(roster->players);
    g_free(roster);
}

void rt_roster_append(RtRoster *roster, const char *name, gint64 balance, gint64 gain)
{
    roster->players = g_renew(RtPlayer, roster->players, roster->count + 1);
    RtPlayer *player = &roster->players[roster->count++];
    *player = (RtPlayer){.balance = balance, .gain = gain};
    g_strlcpy(player->name, name, sizeof player->name);
}

static const RtPlayer samples[RT_MOST_PLAYERS] = {
    {"Peter", 100, 90}, {"Emma", 150, 0}, {"Richard", 50, 10}, {"Noah", 100, 0},  {"Aiko", 100, 0},
    {"Lena", 100, 0},   {"Omar", 100, 0}, {"Sofia", 100, 0},   {"Kwame", 100, 0}, {"Ines", 100, 0},
};

void rt_roster_restore(RtRoster *roster)
{
    if (roster->count)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
        rt_roster_append(roster, samples[i].name, samples[i].balance, samples[i].gain);
}

gboolean rt_player_equals_a_sample(const RtPlayer *player)
{
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
        if (g_str_equal(player->name, samples[i].name))
            return player->balance == samples[i].balance && player->gain == samples[i].gain;
    return FALSE;
}

RtPlayer *rt_roster_find(const RtRoster *roster, const char *name)
{
    for (guint i = 0; i < roster->count; i++)
        if (g_strcmp0(roster->players[i].name, name) == 0)
            return &roster->players[i];
    return NULL;
}

static RtPlayer *find_or_refuse(const RtRoster *roster, const char *name, GError **error)
{
    RtPlayer *player = rt_roster_find(roster, name);
    if (!player)
        rt_refuse(error, _("%s is no longer on the roster."), name);
    return player;
}

static gboolean check_limit(const RtPlayer *player, gint64 balance, gint64 gain, GError **error)
{
    return (ABS(player->balance + balance) <= RT_MONEY_LIMIT &&
            ABS(player->gain + gain) <= RT_MONEY_LIMIT) ||
           rt_refuse(error, _("That could take %s past the limit of 10^15 dollars."), player->name);
}

gboolean rt_roster_credit(RtRoster *roster, const char *name, gint64 balance, gint64 gain,
                          GError **error)
{
    RtPlayer *player = find_or_refuse(roster, name, error);
    if (!player || !check_limit(player, balance, gain, error))
        return FALSE;
    player->balance += balance;
    player->gain += gain;
    return TRUE;
}

static char *fold_name(const char *name)
{
    g_autofree char *normal = g_utf8_normalize(name, -1, G_NORMALIZE_DEFAULT_COMPOSE);
    return g_utf8_casefold(normal, -1);
}

gboolean rt_roster_names_match(const char *a, const char *b)
{
    g_autofree char *folded_a = fold_name(a);
    g_autofree char *folded_b = fold_name(b);
    return g_str_equal(folded_a, folded_b);
}

gboolean rt_roster_name_means_total(const char *name)
{
    static const char *const words[] = {
        "total",     "totals",  "totale",   "totales", "totaux", "totaal",   "subtotal",
        "sum",       "sums",    "suma",     "summe",   "somme",  "gesamt",   "gesamtsumme",
        "insgesamt", "all",     "alle",     "tous",    "todos",  "zusammen", "ensemble",
        "everyone",  "overall", "together", "итого",   "合計",   "σ",        NULL};
    g_autofree char *lower = fold_name(name);
    g_auto(GStrv) parts = g_strsplit_set(lower, " :.()*", -1);
    for (char **part = parts; *part; part++)
        if (g_strv_contains(words, *part))
            return TRUE;
    return FALSE;
}

static gboolean check_new_name(const RtRoster *roster, const char *name,
                               const RtPlayer *being_renamed, GError **error)
{
    if (!*name)
        return rt_refuse(error, _("Type a name."));
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (rt_text_space(at) || strchr("\t,;\"", *at) || g_unichar_iscntrl(g_utf8_get_char(at)))
            return rt_refuse(
                error, _("A name is one word, without commas, semicolons or quotation marks."));
    if (!rt_table_check_name(name, error))
        return FALSE;
    if (rt_roster_name_means_total(name))
        return rt_refuse(error, _("“%s” would be taken for a row of totals."), name);
    for (guint i = 0; i < roster->count; i++)
        if (&roster->players[i] != being_renamed &&
            rt_roster_names_match(roster->players[i].name, name))
            return rt_refuse(error, _("The name %s is taken."), roster->players[i].name);
    return TRUE;
}

gboolean rt_roster_add(RtRoster *roster, const char *name, GError **error)
{
    if (roster->count >= RT_MOST_PLAYERS)
        return rt_refuse(error, _("All ten seats are taken."));
    if (!check_new_name(roster, name, NULL, error))
        return FALSE;
    rt_roster_append(roster, name, RT_OPENING_BALANCE, 0);
    return TRUE;
}

gboolean rt_roster_check_rename(const RtRoster *roster, const char *name, const char *new_name,
                                GError **error)
{
    const RtPlayer *player = find_or_refuse(roster, name, error);
    return player && check_new_name(roster, new_name, player, error);
}

gboolean rt_roster_rename(RtRoster *roster, const char *name, const char *new_name, GError **error)
{
    if (!rt_roster_check_rename(roster, name, new_name, error))
        return FALSE;
    g_strlcpy(rt_roster_find(roster, name)->name, new_name, RT_NAME_SIZE);
    return TRUE;
}

gboolean rt_roster_remove(RtRoster *roster, const char *name, GError **error)
{
    RtPlayer *player = find_or_refuse(roster, name, error);
    if (player)
        memmove(player, player + 1,
                (gsize)(roster->players + --roster->count - player) * sizeof *player);
    return player != NULL;
}

gboolean rt_roster_put_back(RtRoster *roster, const RtPlayer *player, guint place, GError **error)
{
    if (rt_roster_find(roster, player->name))
        return rt_refuse(error, _("The name %s is taken."), player->name);
    if (roster->count == RT_ROSTER_LIMIT)
        return rt_refuse(error, _("there are more than 1,000 players"));
    rt_roster_append(roster, player->name, player->balance, player->gain);
    for (guint i = roster->count - 1; i > place; i--) {
        roster->players[i] = roster->players[i - 1];
        roster->players[i - 1] = *player;
    }
    return TRUE;
}

RtTopFive rt_roster_top_five(const RtRoster *roster, RtRankBy by)
{
    RtTopFive top = {0};
    for (guint i = 0; i < roster->count; i++) {
        const RtPlayer *player = &roster->players[i];
        const gint64 dollars = by == RT_RANK_BY_BALANCE ? player->balance : player->gain;
        guint place = top.count;
        while (place > 0 && top.rows[place - 1].dollars < dollars)
            place--;
        if (place == RT_TOP_FIVE)
            continue;
        top.count = MIN(top.count + 1, RT_TOP_FIVE);
        for (guint row = top.count - 1; row > place; row--)
            top.rows[row] = top.rows[row - 1];
        top.rows[place].dollars = dollars;
        g_strlcpy(top.rows[place].name, player->name, RT_NAME_SIZE);
    }
    for (guint row = 0; row < top.count; row++) {
        const gboolean tied = row > 0 && top.rows[row].dollars == top.rows[row - 1].dollars;
        top.rows[row].rank = tied ? top.rows[row - 1].rank : row + 1;
    }
    return top;
}

gboolean rt_player_may_roll(const RtPlayer *player, GError **error)
{
    if (player->balance <= 0)
        return rt_refuse(error, _("%s has no money left. Top up to play on."), player->name);
    return rt_player_may_risk(player, RT_WIN_DOLLARS, RT_LOSS_DOLLARS, error);
}

gboolean rt_player_may_risk(const RtPlayer *player, gint64 win, gint64 loss, GError **error)
{
    return check_limit(player, win, win, error) && check_limit(player, -loss, -loss, error);
}

gboolean rt_top_up_read(const char *text, gint64 *dollars, GError **error)
{
    const char *rule = _("Enter whole dollars, from 1 to 1,000,000.");
    g_autoptr(GError) cause = NULL;
    if (text[strspn(text, " ")] && !rt_number_read_money(text, dollars, &cause))
        return rt_refuse(error, "%s. %s", cause->message, rule);
    return (text[strspn(text, " ")] && *dollars >= 1 && *dollars <= RT_TOP_UP_LIMIT) ||
           rt_refuse(error, "%s", rule);
}
