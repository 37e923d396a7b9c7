/* The ways by which maps come into the game from outside. */
#include "sketch/common/opening.h"

#include "model/map/code.h"
#include "model/map/packing.h"
#include "shell/images.h"
#include "sketch/common/editor-calls.h"

#include <glib/gi18n.h>

/* Who waits for a map that is on its way. */
typedef struct {
    RtNotices *notices; /* NULL once it is destroyed */
    RtFoundFunc found;
    gpointer owner;
} Wait;

static Wait *begin_wait(RtNotices *notices, RtFoundFunc found, gpointer owner)
{
    Wait *wait = g_memdup2(&(Wait){notices, found, owner}, sizeof(Wait));
    g_signal_connect(notices, "destroy", G_CALLBACK(gtk_widget_destroyed), &wait->notices);
    return wait;
}

/* With a code, or else with why there is none. */
static void end_wait(gpointer data, const char *code, const GError *fault)
{
    g_autofree Wait *wait = data;
    if (!wait->notices)
        return;
    g_signal_handlers_disconnect_by_data(wait->notices, &wait->notices);
    g_autoptr(GError) error = NULL;
    g_autoptr(RtMapEntry) entry = code ? rt_map_entry_new(code, &error) : NULL;
    if (entry)
        wait->found(wait->owner, entry);
    else
        rt_notices_show(wait->notices, "map", (code ? error : fault)->message, RT_NOTICE_PLAIN,
                        NULL, NULL);
}

void rt_opening_trace(const char *path, RtNotices *notices, RtFoundFunc found, gpointer owner)
{
    rt_editor_trace(path, end_wait, begin_wait(notices, found, owner));
}

static void play(gpointer game, const RtMapEntry *entry)
{
    rt_sketch_game_play(game, entry);
}

void rt_opening_open(RtSketchGame *game, RtNotices *notices, const char *const *places)
{
    if (g_path_is_absolute(*places) && !places[1] && rt_image_is_meant(*places)) {
        rt_opening_trace(*places, notices, play, game);
        return;
    }
    if (g_path_is_absolute(*places) && (places[1] || rt_packing_holds_many(*places))) {
        rt_library_add(rt_sketch_game_get_library(game), places);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_for_argument(
        rt_store_get_folder(rt_sketch_game_get_store(game)), *places,
        rt_map_picker_get_today(rt_sketch_game_get_map_picker(game)), &error);
    if (entry)
        rt_sketch_game_play(game, entry);
    else
        rt_notices_show(notices, "map", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

GtkNativeDialog *rt_opening_choose(gpointer over, RtFileChoice choice)
{
    const gboolean folder = choice == RT_CHOOSE_FOLDER;
    GtkFileFilter *filter = folder ? NULL : rt_dialog_map_filter();
    if (filter) {
        gtk_file_filter_set_name(filter, _("Maps, packs and images"));
        gtk_file_filter_add_pixbuf_formats(filter);
        gtk_file_filter_add_pattern(filter, "*" RT_PACK_ENDING);
    }
    return rt_dialog_choose_file(over, (RtFileQuestion){folder ? _("Add a Folder of Maps")
                                                               : _("Open Maps, Packs or Pictures"),
                                                        g_get_home_dir(), NULL, filter, choice});
}

static void pasted(G_GNUC_UNUSED GtkClipboard *clipboard, const char *text, gpointer wait)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *code = rt_code_find(text ? text : "", &error);
    end_wait(wait, code, error);
}

void rt_opening_paste(RtNotices *notices, RtFoundFunc found, gpointer owner)
{
    gtk_clipboard_request_text(
        gtk_widget_get_clipboard(GTK_WIDGET(notices), GDK_SELECTION_CLIPBOARD), pasted,
        begin_wait(notices, found, owner));
}
