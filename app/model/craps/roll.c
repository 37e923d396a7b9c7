/* The rules of craps. */
#include "model/craps/roll.h"

RtDice rt_dice_roll(GRand *randomness)
{
    /* C may evaluate an initializer in any order, and a seed must always give the same dice. */
    const int first = g_rand_int_range(randomness, 1, 7);
    const int second = g_rand_int_range(randomness, 1, 7);
    return (RtDice){first, second};
}

RtDice rt_dice_way(int way)
{
    return (RtDice){way / 6 + 1, way % 6 + 1};
}

int rt_dice_sum(RtDice dice)
{
    return dice.first + dice.second;
}

int rt_dice_ways(int sum)
{
    return 6 - ABS(sum - 7);
}

RtOutcome rt_roll_outcome(int point, int sum)
{
    if (point != RT_NO_POINT)
        return sum == point ? RT_OUTCOME_WIN : sum == 7 ? RT_OUTCOME_LOSS : RT_OUTCOME_OPEN;
    if (sum == 7 || sum == 11)
        return RT_OUTCOME_WIN;
    return sum == 2 || sum == 3 || sum == 12 ? RT_OUTCOME_LOSS : RT_OUTCOME_OPEN;
}

int rt_roll_next_point(int point, int sum)
{
    if (rt_roll_outcome(point, sum) != RT_OUTCOME_OPEN)
        return RT_NO_POINT;
    return point == RT_NO_POINT ? sum : point;
}

gboolean rt_roll_is_point(int sum)
{
    return sum >= RT_LEAST_SUM && sum <= RT_MOST_SUM &&
           rt_roll_outcome(RT_NO_POINT, sum) == RT_OUTCOME_OPEN;
}

int rt_outcome_dollars(RtOutcome outcome)
{
    return outcome == RT_OUTCOME_WIN    ? RT_WIN_DOLLARS
           : outcome == RT_OUTCOME_LOSS ? -RT_LOSS_DOLLARS
                                        : 0;
}

RtChance rt_chance_of(int numerator, int denominator)
{
    int divisor = denominator;
    for (int rest = numerator; rest;) {
        const int next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return (RtChance){numerator / divisor, denominator / divisor};
}

static RtChance chance_of_making(int point)
{
    return rt_chance_of(rt_dice_ways(point), rt_dice_ways(point) + rt_dice_ways(7));
}

RtChance rt_roll_chance(int point)
{
    if (point != RT_NO_POINT)
        return chance_of_making(point);
    RtChance total = {0, 1};
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        const RtOutcome outcome = rt_roll_outcome(RT_NO_POINT, sum);
        const RtChance then = outcome == RT_OUTCOME_OPEN ? chance_of_making(sum)
                                                         : (RtChance){outcome == RT_OUTCOME_WIN, 1};
        const RtChance part = {rt_dice_ways(sum) * then.numerator, RT_DICE_WAYS * then.denominator};
        total =
            rt_chance_of(total.numerator * part.denominator + part.numerator * total.denominator,
                         total.denominator * part.denominator);
    }
    return total;
}

double rt_chance_percent(RtChance chance)
{
    return 100.0 * chance.numerator / chance.denominator;
}
