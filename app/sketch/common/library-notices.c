/* Shows the result of a library task as a notice. */
#include "sketch/common/library-notices.h"

#include "shell/dialogs.h"

#include <glib/gi18n.h>

#define PATHS_KEY "rt-paths"

enum {
    CANCEL,
    KEEP_BOTH,
    UPDATE
};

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
    case RT_TASK_UPDATE:
        return g_strdup_printf(_("“%s” is now as in the pack. New or changed maps: %u. Old ones "
                                 "put in Deleted Maps: %u."),
                               place, added_maps->added, added_maps->deleted);
    case RT_TASK_REORDER:
        return g_strdup_printf(_("“%s” is now number %u in “%s”."), report->title, report->place,
                               place);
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
    case RT_TASK_ASK:
    case RT_TASK_KEEP:
    case RT_TASK_DUPLICATE:
    case RT_TASK_MOVE:
        break;
    }
    return g_strdup_printf(_("“%s” is in “%s”."), report->title, place);
}

static void answered(GObject *dialog, int answer, RtLibrary *library)
{
    if (answer > CANCEL)
        rt_library_add(library, g_object_get_data(dialog, PATHS_KEY),
                       answer == UPDATE ? RT_ADD_UPDATE : RT_ADD_BESIDE);
}

static void ask_about_update(RtNotices *notices, RtLibrary *library, const RtLibraryReport *report)
{
    const char *answers[] = {
        [CANCEL] = _("_Cancel"), [KEEP_BOTH] = _("_Keep Both"), [UPDATE] = _("_Update"), NULL};
    const guint leaving = report->added_maps.deleted;
    g_autofree char *question = g_strdup_printf(_("Update your collection “%s”?"), report->title);
    g_autofree char *loss = g_strdup_printf(
        ngettext(
            "The pack changes or leaves out %u of your maps. The old one is kept in Deleted Maps.",
            "The pack changes or leaves out %u of your maps. The old ones are kept in Deleted "
            "Maps.",
            leaving),
        leaving);
    g_autofree char *detail =
        g_strjoin(" ",
                  _("It will have the same maps, titles and order as the pack. A map keeps its "
                    "stars unless its shape has changed."),
                  leaving ? loss : NULL, NULL);
    GtkDialog *dialog = rt_dialog_ask(notices, question, detail, answers);
    /* With no map in common, the two may share nothing but their title. */
    if (!report->added_maps.known)
        gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, KEEP_BOTH));
    g_object_set_data_full(G_OBJECT(dialog), PATHS_KEY, g_strdupv(report->paths),
                           (GDestroyNotify)g_strfreev);
    g_signal_connect_object(dialog, "response", G_CALLBACK(answered), library, 0);
}

void rt_library_notices_show(RtNotices *notices, RtLibrary *library, const RtLibraryReport *report,
                             const RtNoticeButton *buttons, gpointer data)
{
    if (report->task == RT_TASK_ASK) {
        ask_about_update(notices, library, report);
        return;
    }
    const char *failure =
        report->task == RT_TASK_ADD ? _("Nothing was added.")
        : report->task == RT_TASK_UPDATE
            ? _("The update was not finished. Opening the pack again finishes it.")
        : report->task == RT_TASK_EXPORT ? _("Nothing was exported.")
                                         : _("Nothing was changed.");
    g_autofree char *summary = report->error ? g_strdup(failure) : describe(report);
    const char *details = report->error ? report->error->message : report->reading.notes;
    g_autofree char *text = g_strjoin("\n", summary, details, NULL);
    rt_notices_show(notices, RT_LIBRARY_TOPIC, text, details ? RT_NOTICE_PLAIN : RT_NOTICE_NEWS,
                    buttons, data);
}
