/* Builds the text that describes the result of a save. */
#include "editor/view/files/save-words.h"

#include "model/catalogue/map-entry.h"

#include <glib/gi18n.h>

char *rt_save_words_warning(const RtSaveReport *report)
{
    if (report->error)
        return g_strdup_printf(_("Could not save %s. The map is still here."),
                               report->error->message);
    if (report->pieces > 1)
        return g_strdup_printf(ngettext("Saved, but the map is in %u piece, so 200 is out of "
                                        "reach. Join Pieces mends that.",
                                        "Saved, but the map is in %u pieces, so 200 is out of "
                                        "reach. Join Pieces mends that.",
                                        report->pieces),
                               report->pieces);
    return NULL;
}

static const char *describe_replaced_map(const RtSaveReport *report)
{
    return report->old_has_records
               ? _("The records belong to the old shape, of which a copy is in My Maps.")
           : report->kept_old ? _("The one it replaced is in My Maps.")
                              : NULL;
}

char *rt_save_words_success(RtOpenFile *file, const RtSaveReport *report)
{
    g_autoptr(RtMapEntry) entry =
        rt_map_entry_new_for_path(rt_open_file_get_data_folder(file), report->path);
    g_autofree char *folder = g_path_get_dirname(entry->name);
    g_autofree char *place =
        strchr(folder, '/') ? g_filename_display_basename(folder) : g_strdup(_("My Maps"));
    g_autofree char *news =
        entry->kind == RT_MAP_TRACE
            ? g_strdup(report->is_open_file ? _("Saved as the game’s Home Map.")
                                            : _("This map is now the game’s Home Map."))
        : entry->kind == RT_MAP_OWN ? g_strdup_printf(_("“%s” is in “%s”."), entry->title, place)
                                    : g_strdup(_("Saved."));
    return g_strjoin(" ", news, describe_replaced_map(report), NULL);
}
