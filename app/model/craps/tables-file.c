/* Reads and writes tables.ini, which holds the bets and the match. */
#include "model/craps/tables.h"

#include "model/io/key-file.h"
#include "model/io/number.h"

#define MATCH "Match"
#define CASINO_MATCH "Casino Match"
#define ROLL "Roll"

enum {
    FIRST_VERSION = 1,
    VERSION = 2, /* only for a file with a casino match, which earlier releases would drop */
    MOST_ROUNDS = 1000000,
    MOST_PLAYERS = 10000,
};

static const char *const table_ids[] = {"classic", "casino", NULL};
static const char *const state_ids[] = {"waiting", "done", "out", NULL};
static const char *const bettor_ids[] = {"person", "pass-line", "dont-pass", "long-shots", NULL};

/* The key of one player of a match, such as "name-2". */
typedef struct {
    char text[32];
} Key;

static Key key_for(const char *stem, guint index)
{
    Key key;
    g_snprintf(key.text, sizeof key.text, "%s-%u", stem, index + 1);
    return key;
}

/* A key file group being read. The first error is kept, and later errors are ignored. */
typedef struct {
    GKeyFile *file;
    const char *name;
    GError *error;
} Group;

static void require(Group *group, const char *key, gboolean condition)
{
    if (!condition && !group->error)
        rt_key_file_refuse(group->name, key, &group->error);
}

static gint64 read_number(Group *group, const char *key, gint64 least, gint64 most)
{
    gint64 number = least;
    require(group, key,
            rt_key_file_read(group->file, group->name, key, least, most, &number, NULL));
    return group->error ? least : number;
}

static int read_choice(Group *group, const char *key, const char *const *ids)
{
    g_autofree char *id = rt_key_file_read_text(group->file, group->name, key);
    for (int i = 0; ids[i]; i++)
        if (g_strcmp0(ids[i], id) == 0)
            return i;
    require(group, key, FALSE);
    return 0;
}

static void read_name(Group *group, const char *key, char *name)
{
    g_autofree char *text = rt_key_file_read_text(group->file, group->name, key);
    require(group, key, text && *text && strlen(text) < RT_NAME_SIZE);
    g_strlcpy(name, group->error ? "" : text, RT_NAME_SIZE);
}

static int read_point(Group *group)
{
    const int point = (int)read_number(group, "point", 0, RT_MOST_SUM);
    require(group, "point", point == RT_NO_POINT || rt_roll_is_point(point));
    return group->error ? RT_NO_POINT : point;
}

static void read_stakes(Group *group, const char *key, RtBets *bets)
{
    g_auto(GStrv) items = rt_key_file_read_list(group->file, group->name, key);
    for (char **item = items; *item && !group->error; item++) {
        g_auto(GStrv) parts = g_strsplit(*item, ":", 2);
        const RtBet bet = g_strv_length(parts) == 2 ? rt_bet_find(parts[0]) : -1;
        gint64 stake = 0;
        const gboolean valid =
            bet >= 0 && !bets->stakes[bet] &&
            g_ascii_string_to_signed(parts[1], 10, 1, RT_STAKE_LIMIT, &stake, NULL);
        require(group, key, valid);
        if (valid)
            bets->stakes[bet] = (int)stake;
    }
}

static void read_recent(Group *group, RtRecentRolls *recent)
{
    g_auto(GStrv) items = rt_key_file_read_list(group->file, group->name, "recent");
    for (char **item = items; *item && !group->error; item++) {
        gint64 point = 0;
        require(group, "recent",
                strspn(*item, "123456") == 2 && (*item)[2] == ':' &&
                    g_ascii_string_to_signed(*item + 3, 10, 0, RT_MOST_SUM, &point, NULL) &&
                    (point == RT_NO_POINT || rt_roll_is_point((int)point)));
        if (!group->error)
            rt_recent_rolls_add(recent,
                                (RtPastRoll){{(*item)[0] - '0', (*item)[1] - '0'}, (int)point});
    }
}

static void read_player(Group *group, RtTables *tables)
{
    char name[RT_NAME_SIZE];
    RtPlayerBets player = {.bets.point = read_point(group)};
    read_name(group, "name", name);
    require(group, "name",
            !g_hash_table_contains(tables->bets_by_player, name) &&
                g_hash_table_size(tables->bets_by_player) < MOST_PLAYERS);
    read_stakes(group, "bets", &player.bets);
    require(group, "bets", rt_bets_are_sound(&player.bets));
    read_stakes(group, "last-bets", &player.last);
    read_recent(group, &player.recent);
    if (!group->error)
        *rt_tables_ensure(tables, name) = player;
}

static void read_match(Group *group, RtTables *tables)
{
    RtMatch match = {.table = (RtTableKind)read_choice(group, "table", table_ids)};
    match.games = (int)read_number(group, "games", 1, RT_MATCH_GAMES_LIMIT);
    match.round = (int)read_number(group, "round", 1, MOST_ROUNDS);
    const guint count = (guint)read_number(group, "players", RT_MATCH_LEAST, RT_MATCH_MOST);
    for (; match.count < count && !group->error; match.count++) {
        RtEntrant *entrant = &match.entrants[match.count];
        const Key name = key_for("name", match.count);
        const Key gain = key_for("gain", match.count);
        const Key state = key_for("state", match.count);
        read_name(group, name.text, entrant->name);
        require(group, name.text, !rt_match_find(&match, entrant->name));
        entrant->gain = read_number(group, gain.text, -RT_MONEY_LIMIT, RT_MONEY_LIMIT);
        entrant->state = (RtEntrantState)read_choice(group, state.text, state_ids);
    }
    require(group, "table", !tables->casino_match.count);
    if (!group->error)
        tables->match = match;
}

/* Reads the seat that follows those which the match has so far. */
static RtSeat read_seat(Group *group, const RtCasinoMatch *match, int point)
{
    const Key bettor = key_for("bettor", match->count);
    const Key name = key_for("name", match->count);
    const Key chips = key_for("chips", match->count);
    const Key out_after = key_for("out-after", match->count);
    const Key bets = key_for("bets", match->count);
    const Key last = key_for("last-bets", match->count);
    RtSeat seat = {(RtBettor)read_choice(group, bettor.text, bettor_ids), .bets.point = point};
    if (seat.bettor == RT_BETTOR_PERSON)
        read_name(group, name.text, seat.name);
    require(group, seat.bettor == RT_BETTOR_PERSON ? name.text : bettor.text,
            rt_casino_match_find(match, seat.bettor, seat.name) < 0);
    seat.out_after = (int)read_number(group, out_after.text, 0, match->rolls);
    seat.chips = read_number(group, chips.text, seat.out_after ? 0 : 1, RT_MONEY_LIMIT);
    read_stakes(group, bets.text, &seat.bets);
    require(group, bets.text,
            rt_bets_are_sound(&seat.bets) &&
                rt_bets_total(&seat.bets) <= (seat.out_after ? 0 : seat.chips));
    read_stakes(group, last.text, &seat.last);
    return seat;
}

static void read_casino_match(Group *group, RtTables *tables)
{
    RtCasinoMatch match = {.games = (int)read_number(group, "games", 1, RT_MATCH_GAMES_LIMIT)};
    match.games_played = (int)read_number(group, "games-played", 0, match.games + RT_TIE_GAMES);
    match.rolls = (int)read_number(group, "rolls", 0, RT_MATCH_ROLLS_LIMIT);
    const int point = read_point(group);
    const guint count = (guint)read_number(group, "seats", RT_MATCH_LEAST, RT_MOST_SEATS);
    match.shooter = (guint)read_number(group, "shooter", 1, count) - 1;
    read_recent(group, &match.recent);
    for (; match.count < count && !group->error; match.count++)
        match.seats[match.count] = read_seat(group, &match, point);
    require(group, "seats", !tables->match.count);
    if (!group->error)
        tables->casino_match = match;
}

static void read_roll(Group *group, RtTables *tables)
{
    RtRoll roll = {.table = (RtTableKind)read_choice(group, "table", table_ids)};
    read_name(group, "name", roll.name);
    roll.point = read_point(group);
    roll.gain = read_number(group, "gain", -RT_MONEY_LIMIT, RT_MONEY_LIMIT);
    roll.dice.first = (int)read_number(group, "first", 1, 6);
    roll.dice.second = (int)read_number(group, "second", 1, 6);
    if (!group->error)
        tables->pending_roll = roll;
}

static gboolean read_group(GKeyFile *file, const char *name, gpointer tables, GError **error)
{
    Group group = {file, name, NULL};
    if (g_str_equal(name, MATCH))
        read_match(&group, tables);
    else if (g_str_equal(name, CASINO_MATCH))
        read_casino_match(&group, tables);
    else if (g_str_equal(name, ROLL))
        read_roll(&group, tables);
    else
        read_player(&group, tables);
    if (group.error)
        g_propagate_error(error, group.error);
    return !group.error;
}

static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    g_autoptr(RtTables) tables = rt_tables_new();
    return rt_key_file_read_groups(text, VERSION, read_group, tables, reading, error)
               ? g_steal_pointer(&tables)
               : NULL;
}

static void write_stakes(GKeyFile *file, const char *group, const char *key, const RtBets *bets)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        g_autofree char *id = bets->stakes[bet] ? rt_bet_id(bet) : NULL;
        if (id)
            g_string_append_printf(list, "%s:%d;", id, bets->stakes[bet]);
    }
    g_key_file_set_value(file, group, key, list->str);
}

static void write_match(GKeyFile *file, const RtMatch *match)
{
    g_key_file_set_value(file, MATCH, "table", table_ids[match->table]);
    g_key_file_set_integer(file, MATCH, "games", match->games);
    g_key_file_set_integer(file, MATCH, "round", match->round);
    g_key_file_set_uint64(file, MATCH, "players", match->count);
    for (guint i = 0; i < match->count; i++) {
        const RtEntrant *entrant = &match->entrants[i];
        g_key_file_set_string(file, MATCH, key_for("name", i).text, entrant->name);
        g_key_file_set_int64(file, MATCH, key_for("gain", i).text, entrant->gain);
        g_key_file_set_value(file, MATCH, key_for("state", i).text, state_ids[entrant->state]);
    }
}

static void write_recent(GKeyFile *file, const char *group, const RtRecentRolls *recent)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (const RtPastRoll *roll = recent->rolls; roll < recent->rolls + recent->count; roll++)
        g_string_append_printf(list, "%d%d:%d;", roll->dice.first, roll->dice.second, roll->point);
    if (list->len)
        g_key_file_set_value(file, group, "recent", list->str);
}

static void write_casino_match(GKeyFile *file, const RtCasinoMatch *match)
{
    const char *group = CASINO_MATCH;
    g_key_file_set_integer(file, group, "games", match->games);
    g_key_file_set_integer(file, group, "games-played", match->games_played);
    g_key_file_set_integer(file, group, "rolls", match->rolls);
    g_key_file_set_integer(file, group, "point", match->seats[0].bets.point);
    g_key_file_set_uint64(file, group, "seats", match->count);
    g_key_file_set_uint64(file, group, "shooter", match->shooter + 1);
    write_recent(file, group, &match->recent);
    for (guint i = 0; i < match->count; i++) {
        const RtSeat *seat = &match->seats[i];
        g_key_file_set_value(file, group, key_for("bettor", i).text, bettor_ids[seat->bettor]);
        if (seat->bettor == RT_BETTOR_PERSON)
            g_key_file_set_string(file, group, key_for("name", i).text, seat->name);
        g_key_file_set_int64(file, group, key_for("chips", i).text, seat->chips);
        g_key_file_set_integer(file, group, key_for("out-after", i).text, seat->out_after);
        write_stakes(file, group, key_for("bets", i).text, &seat->bets);
        write_stakes(file, group, key_for("last-bets", i).text, &seat->last);
    }
}

static void write_roll(GKeyFile *file, const RtRoll *roll)
{
    g_key_file_set_string(file, ROLL, "name", roll->name);
    g_key_file_set_value(file, ROLL, "table", table_ids[roll->table]);
    g_key_file_set_integer(file, ROLL, "point", roll->point);
    g_key_file_set_int64(file, ROLL, "gain", roll->gain);
    g_key_file_set_integer(file, ROLL, "first", roll->dice.first);
    g_key_file_set_integer(file, ROLL, "second", roll->dice.second);
}

static char *print(gconstpointer value)
{
    const RtTables *tables = value;
    g_autoptr(GKeyFile) file =
        rt_key_file_new(tables->casino_match.count ? VERSION : FIRST_VERSION);
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(tables->bets_by_player), (GCompareFunc)strcmp);
    guint number = 0;
    for (const GList *name = names; name; name = name->next) {
        const RtPlayerBets *player = rt_tables_get(tables, name->data);
        g_autofree char *group = g_strdup_printf("Player %u", ++number);
        g_key_file_set_string(file, group, "name", name->data);
        g_key_file_set_integer(file, group, "point", player->bets.point);
        write_stakes(file, group, "bets", &player->bets);
        write_stakes(file, group, "last-bets", &player->last);
        write_recent(file, group, &player->recent);
    }
    if (tables->match.count)
        write_match(file, &tables->match);
    if (tables->casino_match.count)
        write_casino_match(file, &tables->casino_match);
    if (*tables->pending_roll.name)
        write_roll(file, &tables->pending_roll);
    return g_key_file_to_data(file, NULL, NULL);
}

static gpointer fresh(void)
{
    return rt_tables_new();
}

const RtFormat rt_tables_format = {parse, print, fresh, (GDestroyNotify)rt_tables_free, TRUE};
