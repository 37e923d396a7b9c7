/* The casino table's rules: what each bet wins on, and what it pays. */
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
    RT_BET_NUMBERS = 11, /* 0 for none, and up to 10 */
    RT_N_BETS = RT_N_BET_KINDS * RT_BET_NUMBERS,
    RT_STAKE_LIMIT = 1000000,
    /* Every bet's worth is a whole number of these parts of a dollar: it is settled by 9, 10, 11 or
     * 36 of the throws, after one throw that gives it a number. */
    RT_WORTH_PARTS = 1980 * RT_DICE_WAYS,
};

/* A spot on the layout: a kind and a number, as an index below RT_N_BETS. Not all exist. */
typedef int RtBet;

/* A set of sums, a bit each. */
typedef guint RtSums;
#define RT_SUM(sum) (1U << (sum))

typedef struct {
    int pays;
    int to;
} RtRatio;

typedef enum {
    RT_OPEN_ALWAYS,
    RT_OPEN_WITHOUT_POINT,
    RT_OPEN_WITH_POINT,
    RT_OPEN_BEHIND, /* its bet, once that has a number */
} RtOpening;

typedef enum {
    RT_TRAIT_ON_POINT = 1 << 0, /* its number is the table's point */
    RT_TRAIT_HELD = 1 << 1,     /* with its number it cannot be taken down */
    RT_TRAIT_STAYS_UP = 1 << 2, /* when it wins */
    RT_TRAIT_RESTS = 1 << 3,    /* with no point it neither wins nor loses */
    RT_TRAIT_RETURNED = 1 << 4, /* with no point it is only returned */
} RtTraits;

/* Winning goes before losing. */
typedef struct {
    RtSums wins;
    RtSums loses;
    RtSums returns;
} RtTerms;

typedef struct {
    const char *id;
    RtSums numbers; /* the numbers that it has a spot on; RT_SUM(0) is the one without */
    RtOpening opens;
    RtTraits traits;
    RtTerms first; /* without a number. Any other sum becomes its number */
    RtTerms then;
    RtRatio pays;
    RtRatio pays_on[RT_MOST_SUM + 1]; /* in its place: by its number, or else by the sum */
    RtBetKind in_front;               /* for odds: the bet that they stand behind */
    int multiple[RT_BET_NUMBERS];     /* of the bet in front, at the most */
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

/* The number of its spot, or 0. */
int rt_bet_own_number(RtBet bet);

/* The number that it plays on while the table has that point, or 0. */
int rt_bet_number(RtBet bet, int point);

/* Whether it is a come or don't come bet on its number, where only a roll can put it. */
gboolean rt_bet_has_travelled(RtBet bet);

/* The bet that these odds stand behind, and the odds behind this bet; -1 if there is none. */
RtBet rt_bet_in_front(RtBet odds);
RtBet rt_bet_behind(RtBet bet);

/* New text such as "come-odds-6", and the bet so called; -1 if there is none. */
char *rt_bet_id(RtBet bet);
RtBet rt_bet_find(const char *id);

/* What it pays on a number or, if it has none, on a sum. */
RtRatio rt_bet_ratio(RtBet bet, int number);

/* What a roll does to a stake, while the table has that point. */
RtBetResult rt_bet_settle(RtBet bet, int stake, int point, RtDice dice);

/* What the stake wins on average by the time it is settled, in RT_WORTH_PARTS of a dollar. Rolls
 * on which the bet is off are left out. */
gint64 rt_bet_worth(RtBet bet, int stake, int point);

/* What the house keeps of a stake that is not rounded, from when the bet is made. */
RtChance rt_bet_edge(RtBet bet);
