/* Brings maps into the game from files, images and the clipboard. */
#include "sketch/common/opening.h"

#include "model/map/code.h"
#include "model/map/packing.h"
#include "shell/images.h"
#include "sketch/common/editor-calls.h"

#include <glib/gi18n.h>

/* A pending request for a map's code, from the clipboard or from the editor. */
typedef struct {
    RtNotices *notices; /* NULL once it is destroyed */
    RtFoundFunc found;
    gpointer owner;
} Request;

static Request *begin_request(RtNotices *notices, RtFoundFunc found, gpointer owner)
{
    Request *request = g_memdup2(&(Request){notices, found, owner}, sizeof(Request));
    g_signal_connect(notices, "destroy", G_CALLBACK(gtk_widget_destroyed), &request->notices);
    return request;
}

/* Completes and frees the request. If `code` is NULL, `fault` says why. */
static void finish_request(gpointer data, const char *code, const GError *fault)
{
    g_autofree Request *request = data;
    if (!request->notices)
        return;
    g_signal_handlers_disconnect_by_data(request->notices, &request->notices);
    g_autoptr(GError) error = NULL;
    g_autoptr(RtMapEntry) entry = code ? rt_map_entry_new(code, &error) : NULL;
    if (entry)
        request->found(request->owner, entry);
    else
        rt_notices_show(request->notices, "map", (code ? error : fault)->message, RT_NOTICE_PLAIN,
                        NULL, NULL);
}

void rt_opening_trace(const char *path, RtNotices *notices, RtFoundFunc found, gpointer owner)
{
    rt_editor_trace(path, finish_request, begin_request(notices, found, owner));
}

void rt_opening_open(RtSketchGame *game, RtNotices *notices, const char *const *locations)
{
    if (g_path_is_absolute(*locations) && !locations[1] && rt_path_is_image(*locations)) {
        rt_opening_trace(*locations, notices, (RtFoundFunc)rt_sketch_game_play, game);
        return;
    }
    if (g_path_is_absolute(*locations) && (locations[1] || rt_packing_holds_many(*locations))) {
        rt_library_add(rt_sketch_game_get_library(game), locations, RT_ADD_ASK);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_for_argument(
        rt_store_get_folder(rt_sketch_game_get_store(game)), *locations,
        rt_map_picker_get_today(rt_sketch_game_get_map_picker(game)), &error);
    if (entry)
        rt_sketch_game_play(game, entry);
    else
        rt_notices_show(notices, "map", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

GtkDialog *rt_opening_choose(gpointer over, RtFileChoice choice)
{
    const gboolean folder = choice == RT_CHOOSE_FOLDER;
    GtkFileFilter *filter = folder ? NULL : rt_dialog_map_filter();
    if (filter) {
        gtk_file_filter_set_name(filter, _("Maps, packs and images"));
        gtk_file_filter_add_pixbuf_formats(filter);
        gtk_file_filter_add_pattern(filter, "*" RT_PACK_ENDING);
        /* A zip file can be chosen, so that its notice can say what to do with it. */
        gtk_file_filter_add_mime_type(filter, "application/zip");
    }
    return rt_dialog_choose_file(
        over, (RtFileQuestion){folder ? _("Add a Folder of Maps") : _("Open Maps, Packs or Images"),
                               NULL, NULL, filter, choice});
}

static void pasted(G_GNUC_UNUSED GtkClipboard *clipboard, const char *text, gpointer request)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *code = rt_code_find(text ? text : "", &error);
    finish_request(request, code, error);
}

void rt_opening_paste(RtNotices *notices, RtFoundFunc found, gpointer owner)
{
    gtk_clipboard_request_text(
        gtk_widget_get_clipboard(GTK_WIDGET(notices), GDK_SELECTION_CLIPBOARD), pasted,
        begin_request(notices, found, owner));
}
