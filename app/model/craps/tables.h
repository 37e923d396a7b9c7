/* What lies on the craps tables: everyone's bets, the match, and a roll that is being paid. */
#pragma once

#include "model/craps/bets.h"
#include "model/craps/match.h"

typedef struct {
    RtBets bets;
    RtBets last; /* as they lay before the latest roll that had any */
} RtPlayerBets;

typedef struct {
    char name[RT_NAME_SIZE]; /* empty if there is no roll */
    RtTableKind table;
    int point; /* before it, as is the gain */
    gint64 gain;
    RtDice dice;
} RtRoll;

typedef struct {
    GHashTable *places; /* from name to RtPlayerBets */
    RtMatch match;
    RtRoll paying;
} RtTables;

RtTables *rt_tables_new(void);
void rt_tables_free(RtTables *tables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTables, rt_tables_free)

/* An empty place for a player who has none. */
const RtPlayerBets *rt_tables_get(const RtTables *tables, const char *name);

/* The player's place, made if need be, and owned by the tables. */
RtPlayerBets *rt_tables_ensure(RtTables *tables, const char *name);

/* Whether anything on the tables bears the name. */
gboolean rt_tables_know(const RtTables *tables, const char *name);

/* Settles the player's bets, if the roll is at the casino table. At either table it counts for a
 * match that is played there. */
void rt_tables_play(RtTables *tables, const RtRoll *roll);
void rt_tables_rename(RtTables *tables, const char *name, const char *new_name);

/* tables.ini. Its values are RtTables. */
extern const RtFormat rt_tables_format;
