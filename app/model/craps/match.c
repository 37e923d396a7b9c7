/* Keeps the turns, gains and ranks of a match. */
#include "model/craps/match.h"

#include "model/io/error.h"
#include "model/io/number.h"

#include <glib/gi18n.h>

gboolean rt_match_open(RtMatch *match, RtTableKind table, int games, const char *const *names,
                       GError **error)
{
    RtMatch opened = {table, games, .round = 1};
    for (; *names && opened.count < RT_MATCH_MOST && !rt_match_find(&opened, *names); names++)
        g_strlcpy(opened.entrants[opened.count++].name, *names, RT_NAME_SIZE);
    if (*names || opened.count < RT_MATCH_LEAST)
        return rt_refuse(error, _("Choose two to ten players."));
    if (games < 1 || games > RT_MATCH_GAMES_LIMIT)
        return rt_refuse(error, _("A match has 1 to 99 games for each player."));
    *match = opened;
    return TRUE;
}

RtMatch rt_match_again(const RtMatch *match)
{
    RtMatch again = *match;
    again.round = 1;
    for (guint i = 0; i < again.count; i++) {
        again.entrants[i].gain = 0;
        again.entrants[i].state = RT_ENTRANT_WAITING;
    }
    return again;
}

const RtEntrant *rt_match_find(const RtMatch *match, const char *name)
{
    for (guint i = 0; i < match->count; i++)
        if (g_str_equal(match->entrants[i].name, name))
            return &match->entrants[i];
    return NULL;
}

const RtEntrant *rt_match_turn(const RtMatch *match)
{
    for (guint i = 0; i < match->count; i++)
        if (match->entrants[i].state == RT_ENTRANT_WAITING)
            return &match->entrants[i];
    return NULL;
}

guint rt_match_rank(const RtMatch *match, const RtEntrant *entrant)
{
    const gboolean out = entrant->state == RT_ENTRANT_OUT;
    guint rank = 1;
    for (const RtEntrant *other = match->entrants; other < match->entrants + match->count; other++)
        rank += out == (other->state == RT_ENTRANT_OUT) ? other->gain > entrant->gain : out;
    return rank;
}

const RtEntrant *rt_match_winner(const RtMatch *match)
{
    for (guint i = 0; i < match->count && !rt_match_turn(match); i++)
        if (rt_match_rank(match, &match->entrants[i]) == 1)
            return &match->entrants[i];
    return NULL;
}

/* After the last round, those tied at the top play another. */
static gboolean plays_next_round(const RtMatch *match, const RtEntrant *entrant)
{
    return entrant->state != RT_ENTRANT_OUT &&
           (match->round < match->games || rt_match_rank(match, entrant) == 1);
}

static void pass_dice(RtMatch *match)
{
    guint still_in = 0;
    guint playing = 0;
    for (guint i = 0; i < match->count; i++) {
        still_in += match->entrants[i].state != RT_ENTRANT_OUT;
        playing += plays_next_round(match, &match->entrants[i]) ? 1 : 0;
    }
    if (still_in > 1 && rt_match_turn(match))
        return;
    for (RtEntrant *entrant = match->entrants; entrant < match->entrants + match->count; entrant++)
        if (entrant->state != RT_ENTRANT_OUT)
            entrant->state = playing > 1 && plays_next_round(match, entrant) ? RT_ENTRANT_WAITING
                                                                             : RT_ENTRANT_DONE;
    match->round += playing > 1;
}

static RtEntrant *writable(RtMatch *match, const RtEntrant *entrant)
{
    return entrant ? match->entrants + (entrant - match->entrants) : NULL;
}

void rt_match_count(RtMatch *match, const char *name, gint64 dollars, RtOutcome outcome)
{
    RtEntrant *entrant = writable(match, rt_match_turn(match));
    if (!entrant || !g_str_equal(entrant->name, name))
        return;
    entrant->gain = CLAMP(entrant->gain + dollars, -RT_MONEY_LIMIT, RT_MONEY_LIMIT);
    if (outcome == RT_OUTCOME_OPEN)
        return;
    entrant->state = RT_ENTRANT_DONE;
    pass_dice(match);
}

void rt_match_drop_out(RtMatch *match, const char *name)
{
    RtEntrant *entrant = writable(match, rt_match_find(match, name));
    if (!entrant || !rt_match_turn(match))
        return;
    entrant->state = RT_ENTRANT_OUT;
    pass_dice(match);
}

void rt_match_rename(RtMatch *match, const char *name, const char *new_name)
{
    RtEntrant *entrant = writable(match, rt_match_find(match, name));
    if (!entrant)
        return;
    /* If an entrant who left the roster has the new name, they get the old one and drop out. */
    RtEntrant *former = writable(match, rt_match_find(match, new_name));
    g_strlcpy(entrant->name, new_name, RT_NAME_SIZE);
    if (former) {
        g_strlcpy(former->name, name, RT_NAME_SIZE);
        rt_match_drop_out(match, name);
    }
}
