/* A match at the casino table. All share the dice and the point, and the most chips win. */
#pragma once

#include "model/craps/computer-bets.h"
#include "model/craps/match.h"
#include "model/craps/recent-rolls.h"

enum {
    RT_MOST_SEATS = 6,
    RT_MATCH_CHIPS = 1000,
    RT_TIE_GAMES = 3, /* the most games that are played to break a tie */
    RT_MATCH_ROLLS_LIMIT = 1000000,
};

typedef struct {
    RtBettor bettor;
    char name[RT_NAME_SIZE]; /* empty for a computer */
    gint64 chips;            /* in dollars, with those that are staked */
    RtBets bets;
    RtBets last;   /* the bets as they were before the latest roll that had any */
    int out_after; /* the roll, counted from 1, that ended this seat's play; 0 while it is in */
} RtSeat;

/* A `count` of 0 means that there is no match. */
typedef struct {
    guint count;
    RtSeat seats[RT_MOST_SEATS]; /* the bets of all have the same point */
    guint shooter;               /* the seat that has the dice */
    int games;
    int games_played;
    int rolls;
    RtRecentRolls recent;
} RtCasinoMatch;

/* Reads only the bettor and the name of each of `seats`. Refuses too few or too many seats or
 * games, and anyone who is given twice. The computers place their first bets. */
gboolean rt_casino_match_open(RtCasinoMatch *match, int games, const RtSeat *seats, guint count,
                              GError **error);

/* Returns the seat of a computer, or of the person with that name, or else -1. */
int rt_casino_match_find(const RtCasinoMatch *match, RtBettor bettor, const char *name);

/* Whether there is a match, and it has not ended. */
gboolean rt_casino_match_is_running(const RtCasinoMatch *match);

/* Whether there is a match, and it has ended. */
gboolean rt_casino_match_is_over(const RtCasinoMatch *match);

/* Ranks start at 1, and the winners have that rank. Those who stayed in longer rank higher, and
 * then those with more chips. */
guint rt_casino_match_rank(const RtCasinoMatch *match, guint seat);

/* Returns the first person after `seat` who is still in, going round the table, or else -1. */
int rt_casino_match_next_person(const RtCasinoMatch *match, guint seat);

/* Settles everyone's bets and lets the computers bet again. The match must be running. */
void rt_casino_match_roll(RtCasinoMatch *match, RtDice dice);

/* If someone who has left the roster has a seat under the new name, they get the old name. */
void rt_casino_match_rename(RtCasinoMatch *match, const char *name, const char *new_name);
