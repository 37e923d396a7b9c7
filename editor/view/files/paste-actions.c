/* Pastes the clipboard onto the sheet. Text is tried before images, because a spreadsheet offers
 * its 0s and 1s as an image too. */
#include "editor/view/files/paste-actions.h"

#include "model/io/error.h"
#include "model/io/text.h"
#include "model/map/code.h"
#include "model/map/picture.h"
#include "model/run/challenge.h"
#include "shell/actions.h"
#include "shell/images.h"

#include <glib/gi18n.h>

#define ACTIONS_KEY "rt-paste-actions"

struct RtPasteActions {
    GtkWindow *window;
    RtEditing *editing;
    RtSteering *steering;
    RtSheet *sheet;
    RtImageActions *images;
    RtNotices *notices;
};

/* Readies the window for a paste. Returns NULL if it has closed or begun Test Play meanwhile. */
static RtPasteActions *prepare_paste(GtkWindow *window)
{
    if (!gtk_window_get_application(window) ||
        !g_action_group_get_action_enabled(G_ACTION_GROUP(window), "paste"))
        return NULL;
    RtPasteActions *self = g_object_get_data(G_OBJECT(window), ACTIONS_KEY);
    rt_notices_hide(self->notices, "paste");
    rt_steering_stop(self->steering);
    return self;
}

static gboolean paste_text(RtPasteActions *self, const char *text, GError **error)
{
    const RtCell corner = rt_sheet_get_aim(self->sheet);
    g_autoptr(GError) code_error = NULL;
    g_autofree char *code =
        strlen(text) > RT_MESSAGE_MAX_BYTES ? NULL : rt_code_find(text, &code_error);
    g_autoptr(RtChallenge) challenge = code ? rt_challenge_parse(code, &code_error) : NULL;
    if (challenge) {
        rt_editing_paste_map(self->editing, challenge->pattern, corner);
        return TRUE;
    }
    if (code_error && code_error->code != RT_ERROR_MISSING) {
        g_propagate_error(error, g_steal_pointer(&code_error));
        return FALSE;
    }
    g_auto(RtReadReport) reading = {0};
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *decoded = rt_text_decode(bytes, error);
    g_autofree RtGrid *cells = decoded ? rt_picture_parse(decoded, &reading, error) : NULL;
    if (cells)
        rt_editing_paste(self->editing, cells, corner);
    else
        g_prefix_error(error, _("The clipboard holds no map: "));
    return cells != NULL;
}

void rt_paste_actions_paste_text(RtPasteActions *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (prepare_paste(self->window) && !paste_text(self, text, &error))
        rt_notices_show(self->notices, "paste", error->message, RT_NOTICE_PLAIN, NULL, NULL);
}

typedef struct {
    GtkWindow *window;
    GdkAtom image_format; /* GDK_NONE unless the clipboard offers an image */
    GError *error;        /* why the text could not be pasted */
} Paste;

static void free_paste(Paste *paste)
{
    g_object_unref(paste->window);
    g_clear_error(&paste->error);
    g_free(paste);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paste, free_paste)

/* The image is requested as raw bytes, because GTK would decode it however large it is. */
static void got_image(G_GNUC_UNUSED GtkClipboard *clipboard, GtkSelectionData *image, gpointer data)
{
    g_autoptr(Paste) paste = data;
    const RtPasteActions *self = prepare_paste(paste->window);
    const int size = image ? gtk_selection_data_get_length(image) : 0;
    if (self && size > 0) {
        g_autoptr(GBytes) contents = g_bytes_new(gtk_selection_data_get_data(image), (gsize)size);
        rt_image_actions_import(self->images, rt_import_new_pasted(contents));
    } else if (self) {
        rt_notices_show(self->notices, "paste", paste->error->message, RT_NOTICE_PLAIN, NULL, NULL);
    }
}

static void got_text(GtkClipboard *clipboard, const char *text, gpointer data)
{
    g_autoptr(Paste) paste = data;
    RtPasteActions *self = prepare_paste(paste->window);
    if (!self || paste_text(self, text ? text : "", &paste->error))
        return;
    GdkAtom format = paste->image_format;
    if (format == GDK_NONE)
        got_image(clipboard, NULL, g_steal_pointer(&paste));
    else
        gtk_clipboard_request_contents(clipboard, format, got_image, g_steal_pointer(&paste));
}

/* Copying an image in a file manager puts its URI on the clipboard, not its pixels. */
static void got_uris(GtkClipboard *clipboard, char **uris, gpointer data)
{
    g_autoptr(Paste) paste = data;
    const RtPasteActions *self = prepare_paste(paste->window);
    g_autofree char *path = uris && *uris ? g_filename_from_uri(*uris, NULL, NULL) : NULL;
    if (self && path && rt_path_is_image(path))
        rt_image_actions_import(self->images, rt_import_new(path));
    else if (self)
        gtk_clipboard_request_text(clipboard, got_text, g_steal_pointer(&paste));
}

/* Request only the formats on offer: some programs answer any request with whatever they have. */
static void got_targets(GtkClipboard *clipboard, GdkAtom *targets, int count, gpointer data)
{
    Paste *paste = data;
    /* PNG loses nothing and is small, so it is preferred. */
    for (int i = 0; i < count; i++)
        if (targets[i] == gdk_atom_intern_static_string("image/png") ||
            (paste->image_format == GDK_NONE && gtk_targets_include_image(&targets[i], 1, FALSE)))
            paste->image_format = targets[i];
    if (count > 0 && gtk_targets_include_uri(targets, count))
        gtk_clipboard_request_uris(clipboard, got_uris, paste);
    else if (count > 0 && !gtk_targets_include_text(targets, count))
        got_text(clipboard, NULL, paste);
    else
        gtk_clipboard_request_text(clipboard, got_text, paste);
}

static void begin_paste(const RtPasteActions *self)
{
    gtk_clipboard_request_targets(
        gtk_widget_get_clipboard(GTK_WIDGET(self->window), GDK_SELECTION_CLIPBOARD), got_targets,
        g_memdup2(&(Paste){.window = g_object_ref(self->window)}, sizeof(Paste)));
}

RtPasteActions *rt_paste_actions_add(GtkWindow *window, RtEditing *editing, RtSteering *steering,
                                     RtSheet *sheet, RtImageActions *images, RtNotices *notices)
{
    RtPasteActions *self = g_new(RtPasteActions, 1);
    *self = (RtPasteActions){window, editing, steering, sheet, images, notices};
    g_object_set_data_full(G_OBJECT(window), ACTIONS_KEY, self, g_free);
    rt_actions_add(window, &(RtAction){"paste", G_CALLBACK(begin_paste)}, 1, self);
    return self;
}
