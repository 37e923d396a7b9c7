/* Tells what the library has done. */
#include "sketch/common/library-notices.h"

#include <glib/gi18n.h>

static char *describe(const RtLibraryReport *report)
{
    const RtShelved *shelved = &report->shelved;
    const char *place = shelved->collection ? shelved->collection : _("My Maps");
    switch (report->chore) {
    case RT_CHORE_ADD:
        if (shelved->added == 0)
            return g_strdup_printf(_("Nothing new: you have it all already, in “%s”."), place);
        return g_strdup_printf(
            ngettext("Added %u map to “%s”.", "Added %u maps to “%s”.", shelved->added),
            shelved->added, place);
    case RT_CHORE_DELETE:
        return g_strdup_printf(_("Deleted “%s”."), report->title);
    case RT_CHORE_RESTORE:
        return g_strdup_printf(_("“%s” is back."), report->title);
    case RT_CHORE_RENAME:
        return g_strdup_printf(_("Renamed to “%s”."), report->title);
    case RT_CHORE_EXPORT:
        return g_strdup_printf(
            ngettext("Packed %u map into “%s”. Send that file to whoever is to play it.",
                     "Packed %u maps into “%s”. Send that file to whoever is to play them.",
                     shelved->added),
            shelved->added, report->title);
    case RT_CHORE_KEEP:
    case RT_CHORE_DUPLICATE:
    case RT_CHORE_MOVE:
        break;
    }
    return g_strdup_printf(_("“%s” is in “%s”."), report->title, place);
}

void rt_library_notices_show(RtNotices *notices, const RtLibraryReport *report,
                             const RtOffer *offers, gpointer data)
{
    const char *failure = report->chore == RT_CHORE_ADD      ? _("Nothing was added.")
                          : report->chore == RT_CHORE_EXPORT ? _("Nothing was exported.")
                                                             : _("Nothing was changed.");
    g_autofree char *news = report->error ? g_strdup(failure) : describe(report);
    const char *more = report->error ? report->error->message : report->reading.notes;
    g_autofree char *text = g_strjoin("\n", news, more, NULL);
    rt_notices_show(notices, RT_LIBRARY_TOPIC, text, more ? RT_NOTICE_PLAIN : RT_NOTICE_NEWS,
                    offers, data);
}
