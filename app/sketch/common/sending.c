/* Sends a map out of the game, to the clipboard or to the editor. */
#include "sketch/common/sending.h"

#include "model/map/code.h"
#include "model/players/profiles.h"
#include "model/sketch/verdict.h"
#include "sketch/common/editor-calls.h"
#include "sketch/common/result-words.h"

#include <glib/gi18n.h>

/* Returns a new line of text with the date, the stars, the tries and the streak. */
static char *describe_day(const RtStore *store, const RtResult *result)
{
    static const char *const stars[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    const RtDay day = rt_open_map_get_day(result->map);
    const RtProfile *profile = rt_profiles_get(store, result->record->player);
    const guint streak =
        rt_profile_has_day(profile, day) ? rt_profile_count_streak(profile, day) : 0;
    g_autofree char *date = rt_day_title(day);
    g_autofree char *tries = rt_result_words_tries(result->record->tries);
    g_autofree char *days =
        streak ? g_strdup_printf(ngettext("%u day in a row", "%u days in a row", streak), streak)
               : NULL;
    return g_strjoin(" · ", date, stars[rt_verdict_on(result).awards.stars], tries, days, NULL);
}

static char *describe_run(const RtStore *store, const RtResult *result)
{
    g_autofree char *figures = rt_result_words_figures_at(&result->figures, result->speed);
    g_autofree char *sender = g_strdup_printf("%s (%s)", rt_profiles_title(result->record->player),
                                              result->record->handle);
    const char *invitation =
        rt_verdict_cannot_be_beaten(&result->figures, rt_open_map_get_par(result->map))
            ? _("Paste this into Roll & Trace and match it!")
            : _("Paste this into Roll & Trace and beat it!");
    if (rt_open_map_get_day(result->map) != RT_NO_DAY) {
        g_autofree char *day = describe_day(store, result);
        g_autofree char *run = g_strdup_printf(_("%s: %s"), sender, figures);
        return g_strdup_printf("%s\n%s. %s", day, run, invitation);
    }
    /* Translators: a player, a map's title, and such as "200.0 in 31 moves and 6.0 s". */
    g_autofree char *run = g_strdup_printf(_("%s traced “%s”: %s."), sender,
                                           rt_open_map_get_entry(result->map)->title, figures);
    g_autofree char *outcome = rt_result_words_challenge(result);
    return g_strchug(g_strjoin(" ", outcome, run, invitation, NULL));
}

void rt_sending_copy(gpointer widget, const RtStore *store, RtOpenMap *map, const RtResult *result)
{
    g_autoptr(RtPattern) pattern = rt_pattern_ref(rt_open_map_get_pattern(map));
    RtChallenge challenge = {.pattern = pattern, .title = rt_open_map_get_entry(map)->title};
    g_autofree char *words = NULL;
    if (result && !result->practice) {
        challenge.handle = result->record->handle;
        challenge.speed = result->speed;
        challenge.track = result->record->track;
        words = describe_run(store, result);
    } else {
        words = g_strdup_printf(_("Paste this into Roll & Trace to play “%s”."), challenge.title);
    }
    g_autofree char *code = rt_challenge_print(&challenge);
    g_autofree char *set_code = rt_code_set_for_message(code);
    g_autofree char *message = g_strconcat(words, "\n", set_code, NULL);
    gtk_clipboard_set_text(gtk_widget_get_clipboard(widget, GDK_SELECTION_CLIPBOARD), message, -1);
}

void rt_sending_edit(const RtStore *store, RtNotices *notices, const RtMapEntry *entry)
{
    g_autofree char *path = entry ? rt_map_entry_get_path(entry, rt_store_get_folder(store)) : NULL;
    g_autoptr(GError) error = NULL;
    if (!rt_editor_launch(path    ? path
                          : entry ? entry->name
                                  : NULL,
                          rt_store_get_data_dir(store), &error))
        rt_notices_show(notices, "editor", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}
