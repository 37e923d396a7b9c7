/* The state of the craps tables: every player's bets, and the match. */
#pragma once

#include "model/craps/casino-match.h"

typedef struct {
    RtBets bets;
    RtBets last; /* the bets as they were before the latest roll that had any */
    RtRecentRolls recent;
} RtPlayerBets;

typedef struct {
    char name[RT_NAME_SIZE]; /* the player who rolled; empty if there is no roll */
    RtTableKind table;
    int point; /* `point` and `gain` are from before the roll */
    gint64 gain;
    RtDice dice;
} RtRoll;

typedef struct {
    GHashTable *bets_by_player; /* from name to RtPlayerBets */
    RtMatch match;
    RtCasinoMatch casino_match; /* at most one of the two matches has any players */
    RtRoll pending_roll; /* an earlier release's note of a roll that it had not finished saving */
} RtTables;

RtTables *rt_tables_new(void);
void rt_tables_free(RtTables *tables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTables, rt_tables_free)

/* Returns the player's bets, which are empty for an unknown player. Do not free them. */
const RtPlayerBets *rt_tables_get(const RtTables *tables, const char *name);

/* Returns the player's bets, creating them if needed. `tables` owns them. */
RtPlayerBets *rt_tables_ensure(RtTables *tables, const char *name);

/* Whether any bets, a player in a match or the noted roll have this name. */
gboolean rt_tables_has_player(const RtTables *tables, const char *name);

/* Settles the player's bets if the roll is at the casino table. At either table, the roll also
 * counts for a match that is being played there. Returns the dollars won, or lost if negative. */
gint64 rt_tables_play(RtTables *tables, const RtRoll *roll);

/* The names must differ. Any bets under the new name are replaced. */
void rt_tables_rename(RtTables *tables, const char *name, const char *new_name);

/* The format of tables.ini. Its values are RtTables. */
extern const RtFormat rt_tables_format;
