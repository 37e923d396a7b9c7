/* Shows the result of a library task as a notice. */
#include "sketch/common/library-notices.h"

#include <glib/gi18n.h>

static char *describe(const RtLibraryReport *report)
{
    const RtAddedMaps *added_maps = &report->added_maps;
    const char *place = added_maps->collection ? added_maps->collection : _("My Maps");
    switch (report->task) {
    case RT_TASK_ADD:
        if (added_maps->added == 0)
            return g_strdup_printf(_("Nothing new: you have it all already, in “%s”."), place);
        return g_strdup_printf(
            ngettext("Added %u map to “%s”.", "Added %u maps to “%s”.", added_maps->added),
            added_maps->added, place);
    case RT_TASK_DELETE:
        return g_strdup_printf(_("Deleted “%s”."), report->title);
    case RT_TASK_RESTORE:
        return g_strdup_printf(_("“%s” is back."), report->title);
    case RT_TASK_RENAME:
        return g_strdup_printf(_("Renamed to “%s”."), report->title);
    case RT_TASK_EXPORT:
        return g_strdup_printf(
            ngettext("Packed %u map into “%s”. Send that file to whoever is to play it.",
                     "Packed %u maps into “%s”. Send that file to whoever is to play them.",
                     added_maps->added),
            added_maps->added, report->title);
    case RT_TASK_KEEP:
    case RT_TASK_DUPLICATE:
    case RT_TASK_MOVE:
        break;
    }
    return g_strdup_printf(_("“%s” is in “%s”."), report->title, place);
}

void rt_library_notices_show(RtNotices *notices, const RtLibraryReport *report,
                             const RtNoticeButton *buttons, gpointer data)
{
    const char *failure = report->task == RT_TASK_ADD      ? _("Nothing was added.")
                          : report->task == RT_TASK_EXPORT ? _("Nothing was exported.")
                                                           : _("Nothing was changed.");
    g_autofree char *summary = report->error ? g_strdup(failure) : describe(report);
    const char *details = report->error ? report->error->message : report->reading.notes;
    g_autofree char *text = g_strjoin("\n", summary, details, NULL);
    rt_notices_show(notices, RT_LIBRARY_TOPIC, text, details ? RT_NOTICE_PLAIN : RT_NOTICE_NEWS,
                    buttons, data);
}
