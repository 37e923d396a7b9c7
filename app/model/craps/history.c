/* Updates a player's unfinished game and statistics. */
#include "model/craps/history.h"

RtGame rt_history_unfinished_game(const RtHistory *history, const RtPlayer *player)
{
    const gboolean unpaid =
        history->game.point != RT_NO_POINT && history->game.gain == player->gain;
    return unpaid ? history->game : (RtGame){0};
}

void rt_history_note_balance(RtHistory *history, gint64 balance)
{
    if (history->n_balances == RT_KEPT_BALANCES)
        memmove(history->balances, history->balances + 1,
                --history->n_balances * sizeof *history->balances);
    history->balances[history->n_balances++] = balance;
}

void rt_history_count_roll(RtHistory *history, const RtGame *game, RtOutcome outcome,
                           gint64 balance)
{
    history->sums[rt_dice_sum(game->rolls[game->n_rolls - 1])]++;
    history->game = outcome == RT_OUTCOME_OPEN ? *game : (RtGame){0};
    if (outcome == RT_OUTCOME_OPEN)
        return;
    history->games++;
    history->wins += outcome == RT_OUTCOME_WIN;
    history->streak =
        outcome == RT_OUTCOME_WIN ? MAX(history->streak, 0) + 1 : MIN(history->streak, 0) - 1;
    history->most_wins_in_a_row = MAX(history->most_wins_in_a_row, history->streak);
    history->most_losses_in_a_row = MAX(history->most_losses_in_a_row, -history->streak);
    rt_history_note_balance(history, balance);
}

void rt_history_carry_point(RtHistory *history, gint64 gain, gint64 dollars)
{
    if (history->game.gain == gain && history->game.point != RT_NO_POINT)
        history->game.gain += dollars;
}

void rt_history_count_casino_roll(RtHistory *history, const RtPlayer *player, RtDice dice,
                                  gint64 dollars)
{
    history->sums[rt_dice_sum(dice)]++;
    /* Drop a game that was already paid, or it would resume if the gain matched again. */
    history->game = rt_history_unfinished_game(history, player);
    rt_history_carry_point(history, player->gain, dollars);
    if (dollars)
        rt_history_note_balance(history, player->balance);
}

void rt_history_merge(RtHistory *history, const RtHistory *earlier)
{
    const RtHistory since = *history;
    *history = *earlier;
    if (since.games || since.game.point != RT_NO_POINT)
        history->game = since.game;
    if (since.games)
        history->streak = since.streak;
    history->games += since.games;
    history->wins += since.wins;
    history->most_wins_in_a_row = MAX(earlier->most_wins_in_a_row, since.most_wins_in_a_row);
    history->most_losses_in_a_row = MAX(earlier->most_losses_in_a_row, since.most_losses_in_a_row);
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        history->sums[sum] += since.sums[sum];
}

RtHistory *rt_histories_ensure(GHashTable *histories, const char *name)
{
    RtHistory *history = g_hash_table_lookup(histories, name);
    if (!history) {
        history = g_new0(RtHistory, 1);
        g_hash_table_insert(histories, g_strdup(name), history);
    }
    return history;
}
