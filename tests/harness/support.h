/* What the unit tests share. */
#pragma once

#include "editor/model/document/recovery.h"
#include "model/io/format.h"
#include "model/map/pattern.h"
#include "model/players/undo-list.h"
#include "model/sketch/simulated-player.h"
#include "model/sketch/sketch-game.h"
#include "model/tables/classic-table.h"

#define ADD_TEST(function) add_test("/" #function, function)
void add_test(const char *path, GTestFunc test);

/* From a picture whose rows end in '/' and whose start is 'S', or else its first '#'. */
RtPattern *pattern_from(const char *picture);

/* A pattern in one piece: `cells` cells grown at random inside a square. */
RtPattern *random_blob(GRand *randomness, int side, guint cells);

/* The fewest moves that trace the rest of a pattern of up to 16 cells, by a breadth-first search
 * over every cell and set of visited cells. `visited` may be NULL. */
int exhaust(const RtPattern *pattern, const RtGrid *visited, RtCell from);

/* The text as the format writes it back, or else "refused: " and the error. */
char *reread(const RtFormat *format, const char *text, gssize length);

/* Paths in, and contents of, a folder that each test gets new and empty. */
const char *scratch(void);
const char *in_scratch(const char *name);
void put(const char *name, const char *text);
void assert_file(const char *name, const char *text);

/* The number of files in the scratch folder whose names end so; `last` gets one of them. */
guint count_files(const char *ending, const char **last);
guint count_files_in(const char *folder, const char *ending, const char **last);

void start_tests(int *argc, char ***argv);

/* A clock that stands still until a test moves it, a millisecond at a time or in one leap. */
gint64 still_clock(void);
void let_pass(int milliseconds);
void let_leap(gint64 milliseconds);

/* Runs the main loop until the condition holds. The test fails if that takes a minute. */
#define WAIT_FOR(condition)                                                                        \
    for (const gint64 deadline = wait_deadline(); !(condition);)                                   \
    wait_until(deadline, #condition, G_STRLOC)
gint64 wait_deadline(void);
void wait_until(gint64 deadline, const char *condition, const char *place);

/* A handler, for g_signal_connect_swapped(), that counts emissions. */
void count_up(int *count);

/* The first copy that a dead editor left in the scratch folder, or NULL. */
RtRecovery *adopt_draft(RtQueue *queue);

/* Waits until the maps folder's tasks and the saves are done. */
void drain(const RtStore *store);

/* A table with a seat of its own, and the same dice every time. */
RtClassicTable *table_on(RtStore *store);

/* Drives by a script on the still clock. A capital is a press of that arrow, "_" of Space, "<" of
 * Backspace; "+N" lets N ms pass, and "!N" lets them pass with the main loop held up.
 * "[R" is a press that stays down, until "]r". */
void drive(RtDriver *driver, const char *script);

/* Moves the still clock from one tap or step to the next, until the run ends or the player has made
 * more than `most_mistakes`. Returns whether the run was finished. */
gboolean simulate(RtDriver *driver, RtSimulatedPlayer *player, guint most_mistakes);

/* Makes the moves without a stop, and leaves the cursor going. */
void drive_steadily(RtDriver *driver, RtSpeed speed, const char *route);

/* Enters a steady run on trace.txt as the player's. */
RtResult *enter_run(RtStore *store, const char *player, RtSpeed speed, const char *route);

/* New text: "PLAYER HANDLE SCORE MOVES MILLISECONDS;" for each row of trace.txt's list. */
char *list_of(RtStore *store, RtSpeed speed);
void assert_list(RtStore *store, RtSpeed speed, const char *expected);

/* The contents of a file in tests/samples, as new text. */
char *read_sample(const char *folder, const char *name);

/* New text: the five files that are saved as one, as they would be written from memory. */
char *print_store(const RtStore *store);

/* Removes everything in the scratch folder. */
void empty_scratch(void);

/* Copies a released sample's files into the scratch folder. */
void put_sample(const char *version);
