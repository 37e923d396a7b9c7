/* The keys that players choose, and gamepads as keys. */
#include "tests/harness/support.h"

#include "input/controls.h"
#include "model/store/preferences.h"

#include <linux/input-event-codes.h>

static void assert_refused(RtSide side, RtControl control, guint place, const char *why)
{
    RtControls controls = rt_controls_in_table;
    g_autoptr(GError) error = NULL;
    g_assert_false(rt_controls_assign(&controls, side, control, place, &error));
    g_assert_cmpstr(error->message, ==, why);
    g_assert_cmpmem(&controls, sizeof controls, &rt_controls_in_table, sizeof controls);
}

static void a_clash_is_refused_by_name(void)
{
    assert_refused(RT_SIDE_LEFT, RT_CONTROL_UP, GDK_KEY_a,
                   "A is taken: it is “Left” for the racer on the left.");
    assert_refused(RT_SIDE_LEFT, RT_CONTROL_STOP, GDK_KEY_space,
                   "Space is taken: it is “Stop” for the racer on the right.");
    assert_refused(RT_SIDE_RIGHT, RT_CONTROL_UP, GDK_KEY_r,
                   "R is taken: it is the key for “Restart”.");
    assert_refused(RT_SIDE_RIGHT, RT_CONTROL_UP, GDK_KEY_q,
                   "Q is taken: it is the key for “End the run, or go back”.");
    assert_refused(RT_SIDE_RIGHT, RT_CONTROL_STOP, GDK_KEY_Shift_R,
                   "Shift cannot steer or stop. Choose another key.");
}

/* A key without a purpose to name would raise a critical. */
static void no_key_of_a_run_or_a_race_can_be_taken(void)
{
    for (const RtBinding *binding = rt_bindings; binding->command; binding++) {
        RtControls controls = rt_controls_in_table;
        if (!binding->modifiers && binding->keyval != GDK_KEY_w && binding->keyval < RT_PAD_A &&
            (binding->scopes & (RT_SCOPE_GAME | RT_SCOPE_RUN | RT_SCOPE_DICE | RT_SCOPE_RACE)))
            g_assert_false(
                rt_controls_assign(&controls, RT_SIDE_LEFT, RT_CONTROL_UP, binding->keyval, NULL));
    }
}

/* The arrows are on the left and upside down, and Space is nobody's. */
static const RtControls odd = {{{GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_z},
                                {GDK_KEY_i, GDK_KEY_l, GDK_KEY_k, GDK_KEY_j, GDK_KEY_KP_Insert}}};

static const char *command_for(const RtControls *controls, RtScope scopes, guint keyval,
                               guint place)
{
    const RtKey key = rt_controls_translate(
        controls, scopes, (RtKey){.keyval = keyval, .place = place, .plain = TRUE});
    const RtBinding *binding = rt_bindings_for_key(scopes, &key);
    return binding ? binding->command : NULL;
}

static void each_key_reaches_its_command(void)
{
    const RtControls *usual = &rt_controls_in_table;
    const struct {
        const RtControls *controls;
        RtScope scopes;
        guint key;
        const char *command;
    } cases[] = {
        {usual, RT_SCOPE_RUN, GDK_KEY_a, "sketch.steer::left"},
        {usual, RT_SCOPE_RUN, GDK_KEY_e, "sketch.stop"},
        {usual, RT_SCOPE_SPLASH, GDK_KEY_w, "sketch.trace"},
        {usual, RT_SCOPE_HANDLE, GDK_KEY_w, NULL},
        {usual, RT_SCOPE_CASINO, GDK_KEY_e, NULL},
        {&odd, RT_SCOPE_RUN, GDK_KEY_Up, "sketch.steer::up"},
        {&odd, RT_SCOPE_RUN, GDK_KEY_space, "sketch.stop"},
        {&odd, RT_SCOPE_RUN, GDK_KEY_q, "sketch.end"},
        {&odd, RT_SCOPE_RUN, GDK_KEY_l, "sketch.steer::right"},
        {&odd, RT_SCOPE_RUN, GDK_KEY_w, NULL},
        {&odd, RT_SCOPE_CARD, GDK_KEY_l, "sketch.slow-down"},
        {&odd, RT_SCOPE_RACE, GDK_KEY_Up, "race.steer-left::down"},
        {&odd, RT_SCOPE_RACE, GDK_KEY_j, "race.steer-right::left"},
        {&odd, RT_SCOPE_RACE, GDK_KEY_KP_Insert, "race.stop-right"},
        {&odd, RT_SCOPE_RACE, GDK_KEY_space, NULL},
        {&odd, RT_SCOPE_RACE, GDK_KEY_w, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(command_for(cases[i].controls, cases[i].scopes, cases[i].key, cases[i].key),
                        ==, cases[i].command);
    g_assert_cmpstr(command_for(usual, RT_SCOPE_RACE, GDK_KEY_Up, GDK_KEY_KP_Up), ==,
                    "race.steer-right::up");
    /* As after a switch to a French layout. */
    g_assert_cmpstr(command_for(usual, RT_SCOPE_RUN, GDK_KEY_q, GDK_KEY_a), ==, "sketch.end");
}

static void keys_are_saved_and_unsound_ones_change_nothing(void)
{
    static const char *const faults[][2] = {
        {"w;d;s;a;e", "There must be ten keys."},
        {"w;d;s;a;e;Up;Right;Down;Left;bar none", "No key is called “bar none”."},
        {"w;d;s;a;e;Up;Right;Down;Left;W", "W is taken: it is “Up” for the racer on the left."},
        {"w;d;s;a;h;Up;Right;Down;Left;space", "H is taken: it is the key for “Hint”."},
    };
    g_autoptr(RtStore) store = rt_store_new(scratch());
    RtSyncedFile *preferences = rt_store_preferences_file(store);
    RtControls controls = rt_controls_in_table;
    rt_controls_save(&odd, preferences);
    g_assert_true(rt_preferences_is(preferences, "keys", "Down;Left;Up;Right;z;i;l;k;j;KP_Insert"));
    g_assert_true(rt_controls_load(&controls, preferences, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        rt_preferences_set(preferences, "keys", faults[i][0]);
        g_assert_false(rt_controls_load(&controls, preferences, &error));
        g_assert_cmpstr(error->message, ==, faults[i][1]);
    }
    g_assert_cmpmem(&controls, sizeof controls, &odd, sizeof odd);
}

static void log_key(gpointer log, const RtKey *key)
{
    g_string_append_printf(log, "%c%s ", key->released ? '-' : '+',
                           key->keyval == RT_PAD_A ? "A" : gdk_keyval_name(key->keyval));
}

static void a_stick_neither_flutters_nor_strays(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    RtPad pad = {.tell = log_key, .data = log};
    static const double across[] = {0.2, 0.6, 0.7, 0.55, 0.7, 1, -1, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(across); i++) {
        rt_pad_axis(&pad, ABS_X, across[i]);
        rt_pad_axis(&pad, ABS_Y, 0.5);
        rt_pad_axis(&pad, ABS_RX, 1);
    }
    g_assert_cmpstr(log->str, ==, "+Right -Right +Left -Left ");
}

static void the_stick_and_the_cross_share_a_direction(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    RtPad pad = {.tell = log_key, .data = log};
    rt_pad_button(&pad, BTN_DPAD_UP, TRUE);
    rt_pad_axis(&pad, ABS_Y, -1);
    rt_pad_axis(&pad, ABS_Y, 0);
    rt_pad_button(&pad, BTN_SOUTH, TRUE);
    rt_pad_button(&pad, BTN_DPAD_UP, FALSE);
    rt_pad_axis(&pad, ABS_HAT0Y, 1);
    g_assert_cmpstr(log->str, ==, "+Up +A -Up +Down ");
}

static void a_press_on_the_cross_releases_the_opposite_side(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    RtPad pad = {.tell = log_key, .data = log};
    rt_pad_button(&pad, BTN_DPAD_LEFT, TRUE);
    rt_pad_button(&pad, BTN_DPAD_UP, TRUE);
    rt_pad_button(&pad, BTN_DPAD_RIGHT, TRUE);
    g_assert_cmpstr(log->str, ==, "+Left +Up -Left +Right ");
    rt_pad_axis(&pad, ABS_Y, -1);
    rt_pad_release_all(&pad);
    g_assert_cmpstr(log->str, ==, "+Left +Up -Left +Right -Up -Right ");
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(a_clash_is_refused_by_name);
    ADD_TEST(no_key_of_a_run_or_a_race_can_be_taken);
    ADD_TEST(each_key_reaches_its_command);
    ADD_TEST(keys_are_saved_and_unsound_ones_change_nothing);
    ADD_TEST(a_stick_neither_flutters_nor_strays);
    ADD_TEST(the_stick_and_the_cross_share_a_direction);
    ADD_TEST(a_press_on_the_cross_releases_the_opposite_side);
    return g_test_run();
}
