/* Prints how long it takes to generate a map and prove its par, at each level. */
#include "model/generator/generator.h"
#include "model/par/par.h"

enum {
    SAMPLE = 2000
};

int main(void)
{
    for (RtLevel level = 0; level < RT_N_LEVELS; level++) {
        double total = 0;
        double worst = 0;
        for (guint32 number = 0; number < SAMPLE; number++) {
            g_autoptr(GTimer) timer = g_timer_new();
            g_autoptr(RtPattern) pattern = rt_generate_random(level, number);
            g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
            const double milliseconds = g_timer_elapsed(timer, NULL) * 1000;
            g_assert_true(par->proven);
            total += milliseconds;
            worst = MAX(worst, milliseconds);
        }
        g_print("%d %s maps, each with its par: mean %.1f ms, worst %.1f ms\n", SAMPLE,
                rt_level_id(level), total / SAMPLE, worst);
    }
    return 0;
}
