/* Shows notices about files that cannot be read or saved. */
#include "shell/file-notices.h"

#include <glib/gi18n.h>

#define RESTORED_KEY "rt-restored"

static char *unreadable_words(const GError *error)
{
    return g_strdup_printf(_("Could not read %s. The file is left as it is."), error->message);
}

void rt_file_notices_unreadable(RtNotices *self, const char *topic, const GError *error,
                                const RtNoticeButton *buttons, gpointer data)
{
    g_autofree char *text = unreadable_words(error);
    rt_notices_show(self, topic, text, RT_NOTICE_ABOUT_FILE, buttons, data);
}

static void show_status(RtNotices *self, RtSyncedFile *file)
{
    const char *topic = rt_synced_file_get_path(file);
    const GError *error = rt_synced_file_get_error(file);
    if (!error) {
        rt_notices_hide(self, "trouble");
        if (rt_synced_file_get_notes(file))
            rt_notices_show(self, topic, rt_synced_file_get_notes(file), RT_NOTICE_ABOUT_FILE, NULL,
                            NULL);
        else
            rt_notices_hide(self, topic);
        return;
    }
    const gboolean unreadable = rt_synced_file_is_unreadable(file);
    const gboolean newer = rt_synced_file_get_state(file) == RT_SYNC_NEWER;
    const RtNoticeButton buttons[] = {
        {_("_Retry"), G_CALLBACK(rt_synced_file_retry)},
        {unreadable && !newer ? _("Start _Afresh") : NULL, G_CALLBACK(rt_synced_file_start_afresh)},
        {NULL, NULL},
    };
    g_autofree char *text =
        unreadable
            ? unreadable_words(error)
            : g_strdup_printf(
                  _("Could not save %s. Your changes are kept, and saving will be tried again."),
                  error->message);
    rt_notices_show(self, topic, text, RT_NOTICE_ABOUT_FILE | (newer ? 0 : RT_NOTICE_LASTING),
                    buttons, file);
}

static void show_dropped(RtNotices *self, const char *why, G_GNUC_UNUSED guint command,
                         RtSyncedFile *file)
{
    g_autofree char *name = g_filename_display_basename(rt_synced_file_get_path(file));
    g_autofree char *text = g_strdup_printf(
        _("%s was changed elsewhere, and your last change no longer fits it. %s"), name, why);
    rt_notices_show(self, "dropped", text, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

static void show_trouble(RtNotices *self, const char *message)
{
    rt_notices_show(self, "trouble", message, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

/* When a folder is deleted all its files are restored together, so they share one notice. */
static void show_restored(RtNotices *self, RtSyncedFile *file)
{
    g_autofree char *name = g_filename_display_basename(rt_synced_file_get_path(file));
    const char *earlier =
        rt_notices_has(self, "restored") ? g_object_get_data(G_OBJECT(self), RESTORED_KEY) : NULL;
    char *names = !earlier                ? g_strdup(name)
                  : strstr(earlier, name) ? g_strdup(earlier)
                                          : g_strjoin(", ", earlier, name, NULL);
    g_object_set_data_full(G_OBJECT(self), RESTORED_KEY, names, g_free);
    g_autofree char *text =
        g_strdup_printf(_("Moved or deleted, and written again from memory: %s"), names);
    rt_notices_show(self, "restored", text, RT_NOTICE_ABOUT_FILE, NULL, NULL);
}

void rt_file_notices_follow(RtNotices *self, RtSyncedFile *file)
{
    g_signal_connect_object(file, "status", G_CALLBACK(show_status), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(file, "dropped", G_CALLBACK(show_dropped), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(file, "trouble", G_CALLBACK(show_trouble), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(file, "restored", G_CALLBACK(show_restored), self, G_CONNECT_SWAPPED);
    show_status(self, file);
}
