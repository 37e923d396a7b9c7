/* The words over a board. */
#include "sketch/map-title.h"

char *rt_map_title_words(RtSketchGame *game)
{
    const RtSpeed speed = rt_sketch_game_get_speed(game);
    const char *title = rt_sketch_game_get_state(game) == RT_SKETCH_SPLASH
                            ? ""
                            : rt_open_map_get_entry(rt_sketch_game_get_map(game))->title;
    const char *pace = speed == RT_SPEED_CLASSIC ? "" : rt_speed_title(speed);
    return g_strconcat(title, *title && *pace ? " · " : "", pace, NULL);
}
