/* Reads and writes players.txt, which has a name, a balance and a gain on each row. */
#include "model/craps/roster-file.h"

#include "model/io/error.h"
#include "model/io/number.h"
#include "model/io/row.h"

#include <glib/gi18n.h>

typedef struct {
    RtRoster *roster;
    RtReadReport *reading;
    guint last_line;
} RosterReader;

static gboolean read_row(const char *const *fields, guint line, gpointer into, GError **error)
{
    const char *name = fields[0];
    gint64 balance = 0;
    gint64 gain = 0;
    if (!rt_number_read_money(fields[1], &balance, error) ||
        !rt_number_read_money(fields[2], &gain, error) || !rt_table_check_name(name, error))
        return FALSE;
    if (!*name && (balance || gain))
        return rt_refuse(error, _("the row has money but no name"));

    RosterReader *reader = into;
    if (!reader)
        return TRUE;
    if (!*name) {
        reader->reading->lossy = TRUE;
        return TRUE;
    }
    if (rt_roster_find(reader->roster, name))
        return rt_refuse(error, _("the name “%s” is given twice"), name);
    if (reader->roster->count == RT_ROSTER_LIMIT)
        return rt_refuse(error, _("there are more than 1,000 players"));
    rt_roster_append(reader->roster, name, balance, gain);
    reader->last_line = line;
    return TRUE;
}

static char *print(gconstpointer value)
{
    const RtRoster *roster = value;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < roster->count; i++) {
        const RtPlayer *player = &roster->players[i];
        rt_row_append_field(text, player->name, FALSE);
        g_string_append_printf(text, "\t%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\n",
                               player->balance, player->gain);
    }
    return g_string_free(text, FALSE);
}

static gboolean ends_in_totals(const RtRoster *roster, const char *text)
{
    if (roster->count < 2)
        return FALSE;
    const RtPlayer *last = &roster->players[roster->count - 1];
    gint64 balances = 0;
    gint64 gains = 0;
    for (const RtPlayer *player = roster->players; player < last; player++) {
        balances += player->balance;
        gains += player->gain;
    }
    if (balances != last->balance || gains != last->gain)
        return FALSE;
    if (rt_roster_name_means_total(last->name))
        return TRUE;
    /* Such sums can also arise in play, so a file exactly as the game writes it is accepted. */
    g_autofree char *as_written = print(roster);
    return roster->count > 2 && (balances || gains) && !g_str_equal(as_written, text);
}

static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    static const RtTableFormat table = {
        .columns = {.count = 3, .names = {{"name", "player", "handle"}, {"balance"}, {"gain"}}},
        .expected = N_("a name, a balance and a gain"),
        .name_may_open_with_number = TRUE,
        .read_row = read_row,
    };
    g_autoptr(RtRoster) roster = rt_roster_new_empty();
    RosterReader reader = {roster, reading, 0};
    if (!rt_table_read(text, &table, (RtLayout){.at = {0, 1, 2}, .width = 3}, &reader, reading,
                       NULL, error))
        return NULL;
    if (ends_in_totals(roster, text)) {
        rt_refuse(error, _("the last row totals the others; remove it"));
        rt_error_name_line(error, reader.last_line);
        return NULL;
    }
    return g_steal_pointer(&roster);
}

static gpointer fresh(void)
{
    return rt_roster_new();
}

const RtFormat rt_roster_format = {parse, print, fresh, (GDestroyNotify)rt_roster_free, FALSE};
