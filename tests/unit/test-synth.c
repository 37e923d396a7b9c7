/* The sounds themselves. */
#include "tests/harness/support.h"

#include "sound/synth.h"

enum {
    HEADER = 44
};

static void each_is_short_and_quiet_and_starts_and_ends_in_silence(void)
{
    g_autoptr(GHashTable) heard =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (RtSound sound = 0; sound < RT_N_SOUNDS; sound++) {
        GBytes *wav = rt_synth_render(sound);
        const gint16 *samples = (const gint16 *)g_bytes_get_data(wav, NULL) + HEADER / 2;
        const gsize count = (g_bytes_get_size(wav) - HEADER) / 2;
        int peak = 0;
        for (gsize i = 0; i < count; i++)
            peak = MAX(peak, ABS(GINT16_FROM_LE(samples[i])));
        g_assert_true(peak > G_MAXINT16 / 40 && peak < G_MAXINT16 / 3);
        g_assert_true(samples[0] == 0 && samples[count - 1] == 0);
        /* What a step makes is over before the next, even at Fast speed. */
        const gboolean of_step = sound >= RT_SOUND_STEP && sound <= RT_SOUND_MISS;
        g_assert_cmpint((gint64)count * G_USEC_PER_SEC / RT_SYNTH_RATE, <,
                        of_step ? rt_speed_period(RT_SPEED_FAST) : G_USEC_PER_SEC);
        g_assert_true(g_hash_table_add(heard, wav));
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(each_is_short_and_quiet_and_starts_and_ends_in_silence);
    return g_test_run();
}
