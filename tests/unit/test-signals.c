/* Whenever a view hears a model, all the models are consistent, and it may send any command. */
#include "tests/harness/support.h"

#include "editor/model/tools/steering.h"
#include "editor/model/tools/toolbox.h"
#include "model/sketch/race.h"
#include "model/tables/casino-table.h"

enum {
    COMMANDS = 4000,
    MOST_SENT_BACK = 3, /* by the handlers, for each command of the test's own */
};

typedef struct Listener Listener;
struct Listener {
    GRand *chance;
    void (*check)(Listener *self);
    void (*send)(Listener *self);
    gboolean in_handler;
    int may_send_back;
    int sent_back;

    RtRace *race;
    RtCasinoTable *casino;
    RtUndoList *undo_list;
    RtEditing *editing;
    RtSteering *steering;
};

static guint pick(const Listener *self, guint count)
{
    return (guint)g_rand_int_range(self->chance, 0, (int)count);
}

static void hear(Listener *self)
{
    g_assert_false(self->in_handler);
    self->in_handler = TRUE;
    self->check(self);
    if (self->may_send_back > 0 && pick(self, 3) == 0) {
        self->may_send_back--;
        self->sent_back++;
        self->send(self);
    }
    self->in_handler = FALSE;
}

static void hear_any(GClosure *closure, G_GNUC_UNUSED GValue *answer, G_GNUC_UNUSED guint count,
                     G_GNUC_UNUSED const GValue *arguments, G_GNUC_UNUSED gpointer hint,
                     G_GNUC_UNUSED gpointer marshal_data)
{
    hear(closure->data);
}

/* Connects to every signal that the model has for views. */
static void listen_to(Listener *self, gpointer model)
{
    guint count = 0;
    g_autofree guint *signals = g_signal_list_ids(G_OBJECT_TYPE(model), &count);
    for (guint i = 0; i < count; i++) {
        if (g_str_has_suffix(g_signal_name(signals[i]), "-for-models"))
            continue;
        GClosure *closure = g_closure_new_simple(sizeof(GClosure), self);
        g_closure_set_marshal(closure, hear_any);
        g_signal_connect_closure_by_id(model, signals[i], 0, closure, FALSE);
    }
}

static void send_commands(Listener *self)
{
    for (int i = 0; i < COMMANDS; i++) {
        self->may_send_back = MOST_SENT_BACK;
        self->send(self);
        let_leap(pick(self, 4) ? 200 : 1000);
    }
    self->may_send_back = 0;
    g_assert_cmpint(self->sent_back, >, COMMANDS / 4);
}

static void check_sketch(RtSketchGame *game)
{
    const RtSketchState state = rt_sketch_game_get_state(game);
    RtDriver *driver = rt_sketch_game_get_driver(game);
    const gboolean on_card = state == RT_SKETCH_ASKING || state == RT_SKETCH_CARD;
    g_assert_cmpint(on_card, ==, rt_sketch_game_get_result(game) != NULL);
    g_assert_cmpint(state == RT_SKETCH_SPLASH, ==, rt_driver_get_run(driver) == NULL);
    g_assert_cmpint(state == RT_SKETCH_RUN, ==, rt_driver_get_state(driver) == RT_DRIVER_STEERED);
    g_assert_cmpint(state == RT_SKETCH_REPLAY, ==, rt_driver_get_playback(driver) != NULL);
    if (state != RT_SKETCH_SPLASH)
        g_assert_true(rt_driver_get_run(driver)->pattern ==
                      rt_open_map_get_pattern(rt_sketch_game_get_map(game)));
    if (state == RT_SKETCH_RUN)
        g_assert_false(rt_run_finished(rt_driver_get_run(driver)));
}

static void check_game(Listener *self)
{
    RtSketchGame *game = rt_race_get_game(self->race);
    const RtStore *store = rt_sketch_game_get_store(game);
    const RtRaceState state = rt_race_get_state(self->race);
    check_sketch(game);
    g_assert_cmpint(state, !=, RT_RACE_OPENING);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        const RtRacer *racer = rt_race_get_racer(self->race, side);
        const RtRun *run = rt_driver_get_run(racer->driver);
        g_assert_cmpint(state == RT_RACE_OFF, ==, run == NULL);
        g_assert_cmpint(run && rt_run_finished(run), ==, racer->finished);
        const gboolean person = racer->computer == RT_N_LEVELS;
        g_assert_cmpint(racer->result != NULL, ==, person && racer->finished);
        g_assert_true(!run || !person || rt_roster_find(rt_accounts_roster(store), racer->name) ||
                      rt_accounts_roster(store)->count == 0);
    }
    g_assert_cmpstr(rt_store_get_tables(store)->pending_roll.name, ==, "");
}

static void send_to_race(Listener *self, const char *player)
{
    static void (*const plain[])(RtRace *) = {rt_race_start, rt_race_start, rt_race_next_map,
                                              rt_race_end};
    const guint choice = pick(self, 24);
    if (choice < G_N_ELEMENTS(plain))
        plain[choice](self->race);
    else if (choice == 4)
        rt_race_choose(self->race, pick(self, RT_N_SIDES), player);
    else if (choice == 5)
        rt_race_open(self->race);
    else if (choice == 6)
        rt_race_choose_computer(self->race, pick(self, RT_N_LEVELS));
    else
        rt_race_steer(self->race, pick(self, RT_N_SIDES), RT_MOVE_RIGHT, NULL);
}

static void send_to_tables(Listener *self, const char *player)
{
    RtCurrentPlayer *current = rt_casino_table_get_current_player(self->casino);
    RtUndoList *undo_list = self->undo_list;
    g_autofree char *new_name = g_strdup_printf("Player%u", pick(self, 100));
    const guint choice = pick(self, 8);
    if (choice == 0)
        rt_current_player_choose(current, player);
    else if (choice == 1)
        rt_current_player_rename(current, player, new_name, RT_FORMER_REFUSE, NULL);
    else if (choice == 2)
        rt_undo_list_do(undo_list, RT_UNDO_RESET, player, NULL);
    else if (choice == 3 && rt_undo_list_peek(undo_list))
        rt_undo_list_undo(undo_list, NULL);
    else if (choice == 4)
        rt_classic_table_roll(rt_casino_table_get_classic(self->casino));
    else if (choice == 5)
        rt_casino_table_stake(self->casino, rt_bet_of(RT_BET_FIELD, 0), 5, NULL);
    else
        rt_casino_table_roll(self->casino);
}

static void send_to_game(Listener *self)
{
    RtSketchGame *game = rt_race_get_game(self->race);
    const RtRoster *roster = rt_accounts_roster(rt_sketch_game_get_store(game));
    const RtPlayer player = roster->players[pick(self, roster->count)];
    const guint choice = pick(self, 20);
    if (choice < 2)
        send_to_tables(self, player.name);
    else if (choice < 8)
        send_to_race(self, player.name);
    else if (choice == 8)
        rt_sketch_game_credit(game, player.name);
    else if (choice == 9 && pick(self, 4) == 0)
        rt_sketch_game_set_speed(game, pick(self, RT_N_SPEEDS));
    else if (choice < 14)
        rt_sketch_game_apply(game, RT_COMMAND_RIGHT);
    else
        rt_sketch_game_apply(game, pick(self, RT_COMMAND_FASTER + 1));
}

static void the_games_models_are_consistent_and_take_commands_in_every_handler(void)
{
    put("trace.txt", "###\n");
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtClassicTable) classic = table_on(store);
    RtCurrentPlayer *current = rt_classic_table_get_current_player(classic);
    g_autoptr(RtCasinoTable) casino = rt_casino_table_new(classic, still_clock);
    g_autoptr(RtSketchGame) game = rt_sketch_game_new(current, still_clock, g_get_real_time);
    g_autoptr(RtRace) race = rt_race_new(game, still_clock, g_get_real_time, 1);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_autoptr(RtUndoList) undo_list = rt_undo_list_new(current);
    Listener listener = {chance,       check_game,       send_to_game,
                         .race = race, .casino = casino, .undo_list = undo_list};
    const gpointer models[] = {classic,
                               current,
                               casino,
                               game,
                               race,
                               rt_sketch_game_get_driver(game),
                               rt_race_get_racer(race, RT_SIDE_LEFT)->driver,
                               rt_race_get_racer(race, RT_SIDE_RIGHT)->driver,
                               rt_store_file(store, RT_FILE_ROSTER),
                               rt_store_file(store, RT_FILE_RECORDS),
                               rt_store_file(store, RT_FILE_SCORES),
                               rt_store_file(store, RT_FILE_TABLES),
                               rt_store_preferences_file(store)};
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++)
        listen_to(&listener, models[i]);
    rt_sketch_game_begin(game);
    send_commands(&listener);
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++)
        g_signal_handlers_disconnect_by_data(models[i], &listener);
}

static void check_editor(Listener *self)
{
    const RtEditing *editing = self->editing;
    g_assert_true(rt_rect_contains(rt_document_get_sheet(editing->document), editing->cursor));
    g_assert_true(!rt_document_has_pending_edits(editing->document) || editing->active ||
                  editing->driving);
}

static void send_to_editor(Listener *self)
{
    static void (*const edits[])(RtEditing *) = {rt_editing_undo,   rt_editing_redo,
                                                 rt_editing_delete, rt_editing_select_all,
                                                 rt_editing_cancel, rt_editing_release};
    const guint choice = pick(self, 16);
    if (choice < G_N_ELEMENTS(edits))
        edits[choice](self->editing);
    else if (choice == 6)
        rt_editing_set_tool(self->editing, rt_tools[pick(self, g_strv_length((char **)rt_tools))]);
    else if (choice == 7)
        rt_editing_resize(self->editing, (int)pick(self, 60), (int)pick(self, 40));
    else if (choice < 11)
        rt_steering_press(self->steering);
    else
        rt_steering_leap(self->steering, pick(self, RT_MOVE_NONE));
}

static void the_editors_models_are_consistent_and_take_commands_in_every_handler(void)
{
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtEditing) editing = rt_editing_new();
    g_autoptr(RtSteering) steering =
        rt_steering_new(editing, rt_store_preferences_file(store), still_clock);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    Listener listener = {chance, check_editor, send_to_editor, .editing = editing,
                         .steering = steering};
    listen_to(&listener, editing);
    listen_to(&listener, editing->document);
    listen_to(&listener, steering);
    send_commands(&listener);
}

static void restart(RtSketchGame *game)
{
    if (rt_sketch_game_get_result(game))
        rt_sketch_game_apply(game, RT_COMMAND_RESTART);
}

static void a_restart_from_the_last_steps_handler_loses_no_run(void)
{
    put("trace.txt", "###\n");
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    g_autoptr(RtSketchGame) game = rt_sketch_game_new(current, still_clock, g_get_real_time);
    RtDriver *driver = rt_sketch_game_get_driver(game);
    g_signal_connect_swapped(driver, "stepped", G_CALLBACK(restart), game);
    rt_sketch_game_apply(game, RT_COMMAND_TRACE);
    drive(driver, "R +1000");
    assert_list(store, RT_SPEED_CLASSIC, "Peter PET 2000 2 200;");
    g_assert_cmpint(rt_sketch_game_get_state(game), ==, RT_SKETCH_RUN);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "");
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(the_games_models_are_consistent_and_take_commands_in_every_handler);
    ADD_TEST(the_editors_models_are_consistent_and_take_commands_in_every_handler);
    ADD_TEST(a_restart_from_the_last_steps_handler_loses_no_run);
    return g_test_run();
}
