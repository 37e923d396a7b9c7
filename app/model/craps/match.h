/* A match at the classic table. Each entrant (player) plays one game a round, and the highest gain
 * wins. Earlier releases played these at the casino table too, and a stored one is played out. */
#pragma once

#include "model/craps/roll.h"
#include "model/craps/roster.h"

enum {
    RT_MATCH_LEAST = 2,
    RT_MATCH_MOST = RT_MOST_PLAYERS,
    RT_MATCH_GAMES_LIMIT = 99,
};

typedef enum {
    RT_AT_CLASSIC,
    RT_AT_CASINO,
} RtTableKind;

typedef enum {
    RT_ENTRANT_WAITING, /* has yet to finish this round's game */
    RT_ENTRANT_DONE,
    RT_ENTRANT_OUT, /* has dropped out of the match */
} RtEntrantState;

typedef struct {
    char name[RT_NAME_SIZE];
    gint64 gain; /* in this match */
    RtEntrantState state;
} RtEntrant;

/* A `count` of 0 means that there is no match. */
typedef struct {
    RtTableKind table;
    int games; /* per player; any further rounds break a tie */
    int round; /* from 1 */
    guint count;
    RtEntrant entrants[RT_MATCH_MOST]; /* in the order of play */
} RtMatch;

/* Refuses too few or too many players or games, and a name given twice. */
gboolean rt_match_open(RtMatch *match, RtTableKind table, int games, const char *const *names,
                       GError **error);

/* Returns the same match reset to its first round. Players who dropped out are back in. */
RtMatch rt_match_again(const RtMatch *match);

/* These return a pointer into `match`, or NULL. It is someone's turn until there is a winner. */
const RtEntrant *rt_match_find(const RtMatch *match, const char *name);
const RtEntrant *rt_match_turn(const RtMatch *match);
const RtEntrant *rt_match_winner(const RtMatch *match);

/* Ranks start at 1. Equal gains share a rank, and players who dropped out come last. */
guint rt_match_rank(const RtMatch *match, const RtEntrant *entrant);

/* Counts a roll if it is that player's turn. The turn ends when the game is won or lost. */
void rt_match_count(RtMatch *match, const char *name, gint64 dollars, RtOutcome outcome);

/* If only one player remains, that player wins. Does nothing once there is a winner. */
void rt_match_drop_out(RtMatch *match, const char *name);
void rt_match_rename(RtMatch *match, const char *name, const char *new_name);
