/* Sends a map out of the game, to the clipboard or to the editor. */
#include "sketch/common/sending.h"

#include "model/players/profiles.h"
#include "sketch/common/editor-calls.h"
#include "sketch/common/result-words.h"

#include <glib/gi18n.h>

void rt_sending_copy(gpointer widget, RtOpenMap *map, const RtResult *result)
{
    g_autoptr(RtPattern) pattern = rt_pattern_ref(rt_open_map_get_pattern(map));
    RtChallenge challenge = {.pattern = pattern, .title = rt_open_map_get_entry(map)->title};
    g_autofree char *words = NULL;
    if (result && !result->practice) {
        challenge.handle = result->record->handle;
        challenge.speed = result->speed;
        challenge.track = result->record->track;
        g_autofree char *figures = rt_result_words_figures(&result->figures);
        g_autofree char *sender =
            g_strdup_printf("%s (%s)", rt_profiles_title(result->record->player), challenge.handle);
        /* Translators: a player, a map's title, and such as "200.0 in 31 moves and 6.0 s". */
        g_autofree char *line =
            g_strdup_printf(_("%s traced “%s”: %s. Paste this into Roll & Trace and beat it!"),
                            sender, challenge.title, figures);
        g_autofree char *outcome = rt_result_words_challenge(result);
        words = g_strchug(g_strjoin(" ", outcome, line, NULL));
    } else {
        words = g_strdup_printf(_("Paste this into Roll & Trace to play “%s”."), challenge.title);
    }
    g_autofree char *code = rt_challenge_print(&challenge);
    g_autofree char *message = g_strconcat(words, "\n", code, NULL);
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
