/* Builds the text for a map's title and its par. */
#include "sketch/common/map-title.h"

#include <glib/gi18n.h>

char *rt_map_title_words(RtSketchGame *game)
{
    const RtSpeed speed = rt_sketch_game_get_speed(game);
    const RtMapEntry *entry = rt_sketch_game_get_state(game) == RT_SKETCH_SPLASH
                                  ? NULL
                                  : rt_open_map_get_entry(rt_sketch_game_get_map(game));
    /* After midnight the label "Today’s Map" no longer holds. */
    const RtDay today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(game));
    const char *title = !entry ? "" : entry->day == today ? entry->label : entry->title;
    const char *speed_title = speed == RT_SPEED_CLASSIC ? "" : rt_speed_title(speed);
    return g_strconcat(title, *title && *speed_title ? " · " : "", speed_title, NULL);
}

char *rt_map_par_words(RtOpenMap *map)
{
    const RtParFigure par = rt_open_map_get_par(map);
    if (par.kind == RT_PAR_NONE)
        return g_strdup_printf(ngettext("%u piece", "%u pieces", par.pieces), par.pieces);
    return g_strdup_printf(par.kind == RT_PAR_PROVEN ? _("Par %d") : _("Best known %d"), par.moves);
}
