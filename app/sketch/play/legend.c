/* Builds the line of text on the board's frame that says what the keys do now. */
#include "sketch/play/legend.h"

#include "input/controls.h"
#include "input/key-names.h"

#include <glib/gi18n.h>

static const struct {
    RtScope scope;
    const char *legend;
} screens[] = {
    /* Translators: here and elsewhere, a word in braces stands for a key. Keep it as it is. */
    [RT_SKETCH_SPLASH] = {RT_SCOPE_SPLASH,
                          N_("{trace} traces a map  ·  {make} makes a map  ·  {quit} quits")},
    [RT_SKETCH_RUN] = {RT_SCOPE_RUN, N_("{steer} move  ·  {stop} stops  ·  {hint} hints  ·  "
                                        "{restart} restarts  ·  {end} ends the run")},
    [RT_SKETCH_ASKING] = {RT_SCOPE_HANDLE, N_("Choose your handle for the lists  ·  three letters "
                                              "or digits  ·  {accept-handle} accepts")},
    [RT_SKETCH_CARD] = {RT_SCOPE_CARD, N_("{restart} restarts  ·  {next} plays the next map  ·  "
                                          "{player} changes player  ·  {end} goes back")},
    [RT_SKETCH_REPLAY] =
        {RT_SCOPE_REPLAY,
         N_("{pause} pauses or plays  ·  {step-back} {step-on} step  ·  {faster} {slower} "
            "speed  ·  {restart} lets you try  ·  {end} goes back")},
};

static const char reviewable_legend[] =
    N_("{restart} restarts  ·  {review} reviews  ·  {next} plays the next map  ·  {player} changes "
       "player  ·  {end} goes back");

static const char continuing_legend[] =
    N_("{continue} continues  ·  {trace} traces a map  ·  {make} makes a map  ·  {quit} quits");

static const char stepping_legend[] =
    N_("{steer} move  ·  {take-back} takes a move back  ·  {hint} hints  ·  {restart} restarts  ·  "
       "{end} ends the run");

RtScope rt_legend_scope(RtSketchState state)
{
    return screens[state].scope;
}

static char *name_steering(RtSketchGame *game)
{
    const RtControls controls =
        rt_controls_get(rt_store_preferences_file(rt_sketch_game_get_store(game)));
    g_autofree char *letters = rt_controls_name_steering(&controls, RT_SIDE_LEFT);
    /* Translators: as in "Arrow keys or W A S D move". */
    return g_strdup_printf(_("{steer} or %s"), letters);
}

char *rt_legend_words(RtSketchGame *game, RtGamepads *pads)
{
    const RtSketchState state = rt_sketch_game_get_state(game);
    const gboolean stepping = rt_sketch_game_allows(game, RT_COMMAND_TAKE_BACK);
    const gboolean reviewable =
        state == RT_SKETCH_CARD && rt_sketch_game_allows(game, RT_COMMAND_REVIEW);
    const gboolean continuing =
        state == RT_SKETCH_SPLASH && rt_sketch_game_allows(game, RT_COMMAND_CONTINUE);
    g_autoptr(GString) legend = g_string_new(_(stepping     ? stepping_legend
                                               : reviewable ? reviewable_legend
                                               : continuing ? continuing_legend
                                                            : screens[state].legend));
    g_autofree char *steering =
        state == RT_SKETCH_RUN && !rt_gamepads_get_scope(pads) ? name_steering(game) : NULL;
    if (steering)
        g_string_replace(legend, "{steer}", steering, 1);
    const RtScope scopes = screens[state].scope | rt_gamepads_get_scope(pads);
    g_autofree char *keys = state == RT_SKETCH_ASKING ? rt_key_names_fill(legend->str, scopes)
                                                      : rt_key_names_legend(legend->str, scopes);
    const char *name = rt_sketch_game_get_replayed_name(game);
    if (rt_sketch_game_get_review(game))
        return g_steal_pointer(&keys);
    return state == RT_SKETCH_REPLAY
               ? g_strdup_printf(_("Replay: %s  ·  %s"), name ? name : _("the par route"), keys)
               : g_steal_pointer(&keys);
}
