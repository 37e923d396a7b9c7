/* The table of bindings, and the names that are taken from it. */
#include "tests/harness/support.h"

#include "editor/model/tools/toolbox.h"
#include "input/key-names.h"

static const char *command_for(RtScope scopes, GdkModifierType modifiers, guint keyval)
{
    const RtBinding *binding =
        rt_bindings_for_key(scopes, &(RtKey){.keyval = keyval, .modifiers = modifiers});
    return binding ? binding->command : NULL;
}

static void no_binding_hides_another(void)
{
    for (const RtBinding *binding = rt_bindings; binding->command; binding++)
        for (guint scope = 1; scope <= RT_SCOPE_CASINO; scope <<= 1)
            if (binding->scopes & scope)
                g_assert_cmpstr(command_for(scope, binding->modifiers, binding->keyval), ==,
                                binding->command);
}

static void shift_counts_only_where_it_makes_another_key(void)
{
    const GdkModifierType both = GDK_CONTROL_MASK | GDK_SHIFT_MASK;
    g_assert_cmpstr(command_for(RT_SCOPE_RUN, GDK_SHIFT_MASK, GDK_KEY_q), ==, "sketch.end");
    g_assert_cmpstr(command_for(RT_SCOPE_GAME, both, GDK_KEY_question), ==, "win.shortcuts");
    g_assert_cmpstr(command_for(RT_SCOPE_EDITOR, both, GDK_KEY_z), ==, "win.redo");
    g_assert_null(command_for(RT_SCOPE_EDITOR, both, GDK_KEY_q));
    g_assert_null(command_for(RT_SCOPE_RUN, GDK_MOD1_MASK, GDK_KEY_r));
}

static void legends_name_the_bound_keys(void)
{
    g_autofree char *legend =
        rt_key_names_fill("{steer}, {stop}, {end}, {roll} {", RT_SCOPE_RUN | RT_SCOPE_DICE);
    g_assert_cmpstr(legend, ==, "Arrow keys, Space, Q, Enter {");
    g_assert_null(rt_key_names_accelerator("sketch.next", RT_SCOPE_RUN));
}

static void every_tool_has_a_key_and_its_hint_names_real_ones(void)
{
    for (const RtTool *const *tool = rt_tools; *tool; tool++) {
        g_autofree char *words = g_strdup_printf("{tool::%s} %s", (*tool)->id, (*tool)->hint);
        g_autofree char *filled = rt_key_names_fill(words, RT_SCOPES_DRAWING);
        g_assert_true(g_ascii_isupper(filled[0]) && filled[1] == ' ' && !strchr(filled, '{'));
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(no_binding_hides_another);
    ADD_TEST(shift_counts_only_where_it_makes_another_key);
    ADD_TEST(legends_name_the_bound_keys);
    ADD_TEST(every_tool_has_a_key_and_its_hint_names_real_ones);
    return g_test_run();
}
