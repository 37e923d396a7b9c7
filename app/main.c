/* The entry point of the rolltrace program. */
#include "command-line.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    return rt_game_main(argv, g_get_monotonic_time);
}
