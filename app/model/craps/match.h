/* A match: players take the dice in turn, a game each a round, and the highest gain wins. */
#pragma once

#include "model/craps/roll.h"
#include "model/craps/roster.h"

enum {
    RT_MATCH_LEAST = 2,
    RT_MATCH_MOST = RT_ROSTER_SEATS,
    RT_MATCH_GAMES_LIMIT = 99,
};

typedef enum {
    RT_AT_CLASSIC,
    RT_AT_CASINO,
} RtTableKind;

typedef enum {
    RT_ENTRANT_WAITING, /* for their game of this round */
    RT_ENTRANT_DONE,
    RT_ENTRANT_OUT,
} RtEntrantState;

typedef struct {
    char name[RT_NAME_SIZE];
    gint64 gain; /* in this match */
    RtEntrantState state;
} RtEntrant;

/* With no entrants, there is no match. */
typedef struct {
    RtTableKind table;
    int games; /* each; later rounds break a tie */
    int round; /* from 1 */
    guint count;
    RtEntrant entrants[RT_MATCH_MOST]; /* in the order of play */
} RtMatch;

/* Refuses too few or too many players or games, and a name given twice. */
gboolean rt_match_open(RtMatch *match, RtTableKind table, int games, const char *const *names,
                       GError **error);

/* The same match, from its first round, with those who dropped out. */
RtMatch rt_match_again(const RtMatch *match);

/* Each of these is an entrant of the match, or NULL. There is a turn until there is a winner. */
const RtEntrant *rt_match_find(const RtMatch *match, const char *name);
const RtEntrant *rt_match_turn(const RtMatch *match);
const RtEntrant *rt_match_winner(const RtMatch *match);

/* From 1. Equal gains share a rank, and those who dropped out come last. */
guint rt_match_rank(const RtMatch *match, const RtEntrant *entrant);

/* Counts a roll, if it is that player's turn. The dice pass when the game has an outcome. */
void rt_match_count(RtMatch *match, const char *name, gint64 dollars, RtOutcome outcome);

/* The last one left in wins. Once there is a winner, this does nothing. */
void rt_match_drop_out(RtMatch *match, const char *name);
void rt_match_rename(RtMatch *match, const char *name, const char *new_name);
