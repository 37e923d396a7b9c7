/* The rules of the casino table: what each bet wins on, and what it pays. */
#pragma once

#include "model/craps/roll.h"

typedef enum {
    RT_BET_PASS,
    RT_BET_PASS_ODDS,
    RT_BET_DONT_PASS,
    RT_BET_DONT_PASS_ODDS,
    RT_BET_COME,
    RT_BET_COME_ODDS,
    RT_BET_DONT_COME,
    RT_BET_DONT_COME_ODDS,
    RT_BET_PLACE,
    RT_BET_FIELD,
    RT_BET_HARD,
    RT_BET_ANY_SEVEN,
    RT_BET_ANY_CRAPS,
    RT_BET_TWO,
    RT_BET_THREE,
    RT_BET_ELEVEN,
    RT_BET_TWELVE,
    RT_N_BET_KINDS
} RtBetKind;

enum {
    RT_BET_NUMBERS = 11, /* a bet's number is at most 10, and 0 means that it has none */
    RT_N_BETS = RT_N_BET_KINDS * RT_BET_NUMBERS,
    RT_STAKE_LIMIT = 1000000,
    /* rt_bet_worth() counts in 1/RT_WORTH_PARTS of a dollar, which keeps it exact: a bet is settled
     * by 9, 10, 11 or 36 of the throws, after one throw that gives it a number. */
    RT_WORTH_PARTS = 1980 * RT_DICE_WAYS,
};

/* A spot on the felt: its rule's row and its number as one index. Not every index is a bet. */
typedef int RtBet;

/* A set of dice sums, with one bit for each sum. */
typedef guint RtSums;
#define RT_SUM(sum) (1U << (sum))

typedef struct {
    int pays;
    int to; /* a stake of `to` dollars wins `pays` dollars */
} RtRatio;

typedef enum {
    RT_OPEN_ALWAYS,
    RT_OPEN_WITHOUT_POINT,
    RT_OPEN_WITH_POINT,
    RT_OPEN_BEHIND, /* for odds: once the bet in front of them has a number */
} RtBetTime;        /* when a bet may be made */

typedef enum {
    RT_TRAIT_ON_POINT = 1 << 0,          /* the bet's number is the table's point */
    RT_TRAIT_HELD = 1 << 1,              /* once it has a number, it cannot be taken down */
    RT_TRAIT_STAYS_UP = 1 << 2,          /* the stake stays on the table after a win */
    RT_TRAIT_OFF_WITHOUT_POINT = 1 << 3, /* while there is no point, it neither wins nor loses */
    RT_TRAIT_RETURNED = 1 << 4, /* while there is no point, a win or loss only returns it */
} RtBetTraits;

/* The sums that settle a bet. A sum that is in both `wins` and `loses` wins. */
typedef struct {
    RtSums wins;
    RtSums loses;
    RtSums returns;
} RtBetSums;

typedef struct {
    RtBetKind kind;
    const char *id;
    RtSums numbers; /* the numbers that have a spot; RT_SUM(0) is the spot with no number */
    RtBetTime opens;
    RtBetTraits traits;
    RtBetSums first; /* while the bet has no number; any other sum becomes its number */
    RtBetSums then;  /* once it has a number */
    RtRatio pays;
    RtRatio pays_on[RT_MOST_SUM + 1]; /* overrides `pays`; indexed as in rt_bet_ratio() */
    RtBetKind in_front;               /* for odds: the bet that they stand behind */
    int multiple[RT_BET_NUMBERS];     /* for odds: their limit, in multiples of that bet */
} RtBetRule;

typedef enum {
    RT_BET_STANDS,
    RT_BET_WINS,
    RT_BET_LOSES,
    RT_BET_RETURNS,
    RT_BET_TAKES_NUMBER,
} RtBetOutcome;

typedef struct {
    RtBetOutcome outcome;
    int dollars; /* won, or negative if lost */
} RtBetResult;

RtBet rt_bet_of(RtBetKind kind, int number);
RtBetKind rt_bet_kind(RtBet bet);
const RtBetRule *rt_bet_rule(RtBet bet);
gboolean rt_bet_exists(RtBet bet);

/* Returns the number of the bet's spot, or 0 if the spot has none. */
int rt_bet_own_number(RtBet bet);

/* Returns the number that the bet plays on while the table has that point, or 0 for none. */
int rt_bet_number(RtBet bet, int point);

/* Whether this is a come or don't come bet on its number, where only a roll can put it. */
gboolean rt_bet_has_travelled(RtBet bet);

/* Odds are an extra stake "behind" another bet. Each finds the other of the pair, or returns -1. */
RtBet rt_bet_in_front(RtBet odds);
RtBet rt_bet_behind(RtBet bet);

/* Convert a bet to an id such as "come-odds-6" (the caller frees it), and back (-1 if unknown). */
char *rt_bet_id(RtBet bet);
RtBet rt_bet_find(const char *id);

/* Returns the payout ratio. `number` is the bet's number or, if it has none, the sum rolled. */
RtRatio rt_bet_ratio(RtBet bet, int number);

/* Returns what the dice do to a stake. `point` is the table's point before the roll. */
RtBetResult rt_bet_settle(RtBet bet, int stake, int point, RtDice dice);

/* Returns what the stake wins on average by the time it is settled, in 1/RT_WORTH_PARTS of a
 * dollar. Rolls on which the bet is off (see RT_TRAIT_OFF_WITHOUT_POINT and RT_TRAIT_RETURNED) are
 * left out. */
gint64 rt_bet_worth(RtBet bet, int stake, int point);

/* Returns the share of a new stake that the house keeps on average, ignoring rounding. */
RtChance rt_bet_edge(RtBet bet);
