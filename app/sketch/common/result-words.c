/* Builds the text that describes a run's result. */
#include "sketch/common/result-words.h"

#include "board/time-words.h"
#include "model/players/profiles.h"

#include <glib/gi18n.h>

char *rt_result_words_heading(const RtResult *result)
{
    const char *headings[] = {_("Run ended"), _("Traced"), _("Perfect"), _("Perfect, at par")};
    const RtAwards awards = rt_verdict_on(result).awards;
    return g_strdup(result->practice  ? _("Practice")
                    : awards.non_stop ? _("Perfect, non-stop")
                                      : headings[awards.stars]);
}

char *rt_result_words_praise(const RtResult *result)
{
    const int over_par = rt_verdict_on(result).over_par;
    const guint by = (guint)ABS(over_par);
    if (over_par < 0)
        return g_strdup_printf(ngettext("You beat the best known route by %u move!",
                                        "You beat the best known route by %u moves!", by),
                               by);
    return g_strdup(result->new_best ? _("A new personal best!") : "");
}

char *rt_result_words_ranks(const RtResult *result)
{
    GString *ranks = g_string_new(NULL);
    if (result->map_rank)
        g_string_append_printf(ranks, _("No. %u on this map"), result->map_rank);
    if (result->map_rank && result->score_rank)
        g_string_append_c(ranks, '\n');
    if (result->score_rank)
        g_string_append_printf(ranks, _("No. %u in the all-time top ten"), result->score_rank);
    return g_string_free(ranks, FALSE);
}

char *rt_result_words_goal(const RtResult *result, const RtRun *run)
{
    const RtVerdict verdict = rt_verdict_on(result);
    const guint left = run->pattern->count - run->traced;
    const guint over = (guint)ABS(verdict.over_par);
    switch (verdict.goal) {
    case RT_GOAL_NO_HELP:
        return g_strdup(_("For a star, finish without a hint or a move taken back."));
    case RT_GOAL_FINISH:
        return g_strdup_printf(
            ngettext("For a star, trace %u more cell.", "For a star, trace %u more cells.", left),
            left);
    case RT_GOAL_STAY_ON:
        return g_strdup(_("For two stars, finish without leaving the pattern."));
    case RT_GOAL_FEWER_MOVES:
        return over ? g_strdup_printf(ngettext("For three stars, save %u move.",
                                               "For three stars, save %u moves.", over),
                                      over)
                    : g_strdup_printf(_("For three stars, score 200 at par, which is %d."),
                                      rt_open_map_get_par(result->map).moves);
    case RT_GOAL_NON_STOP:
        return g_strdup(_("For the non-stop mark, earn three stars without stopping."));
    case RT_GOAL_TIMED_SPEED:
        return g_strdup(_("For the non-stop mark, earn three stars at any speed but Step."));
    case RT_GOAL_IN_PIECES:
        return g_strdup(_("A map in pieces gives only one star."));
    case RT_GOAL_NONE:
        return g_strdup(_("Your best has every star, and the non-stop mark."));
    case RT_GOAL_UNKNOWN:
        break;
    }
    return g_strdup("");
}

char *rt_result_words_moves(guint moves)
{
    return g_strdup_printf(ngettext("%u move", "%u moves", moves), moves);
}

char *rt_result_words_figures(const RtFigures *figures)
{
    g_autofree char *time = rt_time_words(figures->time);
    g_autofree char *moves = rt_result_words_moves(figures->moves);
    return figures->time == RT_NO_TIME
               ? g_strdup_printf(_("%.1f in %s"), figures->tenths / 10.0, moves)
               : g_strdup_printf(_("%.1f in %s and %s"), figures->tenths / 10.0, moves, time);
}

char *rt_result_words_figures_at(const RtFigures *figures, RtSpeed speed)
{
    g_autofree char *words = rt_result_words_figures(figures);
    return g_strjoin(" · ", words, speed == RT_SPEED_CLASSIC ? NULL : rt_speed_title(speed), NULL);
}

char *rt_result_words_challenge(const RtResult *result)
{
    const RtChallenge *challenge = rt_map_entry_get_challenge(rt_open_map_get_entry(result->map));
    if (!challenge)
        return g_strdup("");
    const RtFigures figures = rt_challenge_measure(challenge);
    const RtChallengeOutcome outcome =
        rt_challenge_judge(challenge, &result->figures, result->speed);
    const char *player = rt_profiles_title(result->record->player);
    g_autofree char *verdict =
        result->practice ? g_strdup(_("Practice does not settle a challenge."))
        : outcome == RT_CHALLENGE_DRAWN
            ? g_strdup(_("The challenge is a draw!"))
            : g_strdup_printf(_("%s wins the challenge!"),
                              outcome == RT_CHALLENGE_WON ? player : challenge->handle);
    g_autofree char *theirs = rt_result_words_figures(&figures);
    g_autofree char *target = g_strdup_printf(_("%s scored %s."), challenge->handle, theirs);
    return g_strjoin(
        " ", verdict, target,
        challenge->speed == result->speed ? NULL : _("The speeds differ, so time does not count."),
        NULL);
}

char *rt_result_words_streak(const char *player, guint days)
{
    if (days == 0)
        return g_strdup_printf(_("%s has no streak yet."), rt_profiles_title(player));
    return g_strdup_printf(
        ngettext("%s has a streak of %u day.", "%s has a streak of %u days.", days),
        rt_profiles_title(player), days);
}

const char *rt_result_words_day_stars(guint stars, gboolean on_the_day)
{
    static const char *const hollow[RT_MOST_STARS + 1] = {"", "☆", "☆☆", "☆☆☆"};
    static const char *const filled[RT_MOST_STARS + 1] = {"", "★", "★★", "★★★"};
    return on_the_day ? filled[stars] : hollow[stars];
}

char *rt_result_words_tries(guint tries)
{
    return g_strdup_printf(ngettext("%u try", "%u tries", tries), tries);
}

char *rt_result_words_total(const char *player, guint stars)
{
    return g_strdup_printf(ngettext("%s has %u star", "%s has %u stars", stars),
                           rt_profiles_title(player), stars);
}
