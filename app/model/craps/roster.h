/* The roster: the list of players, with their money and their rankings. */
#pragma once

#include "model/io/table.h"

enum {
    RT_MOST_PLAYERS = 10, /* the game adds no players beyond this, but a file may hold more */
    RT_ROSTER_LIMIT = 1000,
    RT_OPENING_BALANCE = 100,
    RT_TOP_UP_LIMIT = 1000000,
    RT_TOP_FIVE = 5,
};

typedef struct {
    char name[RT_NAME_SIZE];
    gint64 balance;
    gint64 gain; /* winnings minus losses */
} RtPlayer;

typedef struct {
    RtPlayer *players;
    guint count;
} RtRoster;

typedef enum {
    RT_RANK_BY_BALANCE,
    RT_RANK_BY_GAIN,
    RT_N_RANKINGS
} RtRankBy;

typedef struct {
    guint count;
    struct {
        guint rank;
        char name[RT_NAME_SIZE];
        gint64 dollars;
    } rows[RT_TOP_FIVE];
} RtTopFive;

RtRoster *rt_roster_new_empty(void);
RtRoster *rt_roster_new(void);
void rt_roster_free(RtRoster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtRoster, rt_roster_free)

void rt_roster_append(RtRoster *roster, const char *name, gint64 balance, gint64 gain);

/* Adds the ten sample players if the roster is empty. */
void rt_roster_restore(RtRoster *roster);

/* Whether the player has the name of a sample player, and the money that that one starts with. */
gboolean rt_player_equals_a_sample(const RtPlayer *player);

/* Whether the names differ at most in letter case. */
gboolean rt_roster_names_match(const char *a, const char *b);

/* Returns the player, whom the roster owns, or NULL. */
RtPlayer *rt_roster_find(const RtRoster *roster, const char *name);

gboolean rt_roster_check_rename(const RtRoster *roster, const char *name, const char *new_name,
                                GError **error);

/* If one of these fails, the roster is unchanged. */
gboolean rt_roster_credit(RtRoster *roster, const char *name, gint64 balance, gint64 gain,
                          GError **error);
gboolean rt_roster_add(RtRoster *roster, const char *name, GError **error);
gboolean rt_roster_rename(RtRoster *roster, const char *name, const char *new_name, GError **error);
gboolean rt_roster_remove(RtRoster *roster, const char *name, GError **error);

/* Puts a removed player back at index `place`, or at the end if the roster is now shorter. */
gboolean rt_roster_put_back(RtRoster *roster, const RtPlayer *player, guint place, GError **error);

RtTopFive rt_roster_top_five(const RtRoster *roster, RtRankBy by);

/* Whether the name is what a spreadsheet would call a row of totals. */
gboolean rt_roster_name_means_total(const char *name);

/* Refuses a player who has no money, or whom one game could take past RT_MONEY_LIMIT. */
gboolean rt_player_may_roll(const RtPlayer *player, GError **error);

/* Refuses a win or a loss that would take the player past RT_MONEY_LIMIT. */
gboolean rt_player_may_risk(const RtPlayer *player, gint64 win, gint64 loss, GError **error);

/* Reads an amount as typed into the top-up dialog. */
gboolean rt_top_up_read(const char *text, gint64 *dollars, GError **error);
