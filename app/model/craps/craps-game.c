/* One game of craps. */
#include "model/craps/craps-game.h"

RtOutcome rt_game_play(RtGame *game, RtDice dice, gint64 gain)
{
    if (game->n_rolls == RT_KEPT_ROLLS)
        memmove(game->rolls, game->rolls + 1, --game->n_rolls * sizeof *game->rolls);
    game->rolls[game->n_rolls++] = dice;
    const RtOutcome outcome = rt_roll_outcome(game->point, rt_dice_sum(dice));
    game->point = rt_roll_next_point(game->point, rt_dice_sum(dice));
    game->gain = gain;
    return outcome;
}
