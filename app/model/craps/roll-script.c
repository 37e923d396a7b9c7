/* Plays a roll script, one line at a time. */
#include "model/craps/roll-script.h"

#include "model/craps/bets.h"
#include "model/io/error.h"
#include "model/io/number.h"
#include "model/io/text.h"

#include <glib/gi18n.h>

typedef struct {
    RtBets bets;
    gint64 gain;
    GString *rows;
} Script;

static gboolean play_bet(Script *script, const char *id, const char *amount, GError **error)
{
    const RtBet bet = rt_bet_find(id);
    g_autofree char *shown = rt_excerpt(id);
    gint64 dollars = 0;
    if (bet < 0)
        return rt_refuse(error, _("there is no bet called “%s”"), shown);
    if (!rt_number_read_money(amount, &dollars, error))
        return FALSE;
    if (rt_bets_stake(&script->bets, bet, dollars, RT_MONEY_LIMIT, error))
        return TRUE;
    g_prefix_error(error, "%s: ", id);
    return FALSE;
}

static gboolean play_roll(Script *script, const char *first, const char *second, GError **error)
{
    RtDice dice = {0, 0};
    if (!rt_number_read_whole(first, &dice.first, NULL) ||
        !rt_number_read_whole(second, &dice.second, NULL) || MIN(dice.first, dice.second) < 1 ||
        MAX(dice.first, dice.second) > 6)
        return rt_refuse(error, _("a die shows 1 to 6"));
    script->gain += rt_bets_settle(&script->bets, dice).dollars;
    g_string_append_printf(script->rows, "%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\t%d\n",
                           script->gain, rt_bets_total(&script->bets), script->bets.point);
    return TRUE;
}

/* Returns the next word, terminated in place, and advances `*text` past it. */
static const char *cut_word(char **text)
{
    while (rt_text_space(*text) || **text == '\t')
        *text += MAX(rt_text_space(*text), 1);
    const char *word = *text;
    while (**text && **text != '\t' && !rt_text_space(*text))
        (*text)++;
    const gsize gap = **text ? MAX(rt_text_space(*text), 1) : 0;
    **text = '\0';
    *text += gap;
    return word;
}

static gboolean play_line(Script *script, const RtLines *lines, GError **error)
{
    g_autofree char *line = g_ascii_strdown(lines->start, (gssize)lines->length);
    char *rest = g_strdelimit(line, "#", '\0');
    const char *verb = cut_word(&rest);
    const char *first = cut_word(&rest);
    const char *second = cut_word(&rest);
    const gboolean has_three_words = *second && !*cut_word(&rest);
    if (!*verb || rt_lines_blank(lines))
        return TRUE;
    if (has_three_words && g_str_equal(verb, "bet"))
        return play_bet(script, first, second, error);
    if (has_three_words && g_str_equal(verb, "roll"))
        return play_roll(script, first, second, error);
    return rt_refuse(error, _("expected a line like “bet pass 10” or “roll 3 4”"));
}

gboolean rt_roll_script_play(const char *text, GString *rows, GError **error)
{
    Script script = {.rows = rows};
    for (RtLines lines = rt_lines_begin(text); rt_lines_next(&lines);)
        if (!play_line(&script, &lines, error))
            return rt_error_name_line(error, lines.number);
    return TRUE;
}
