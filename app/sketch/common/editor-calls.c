/* What the game asks of the editor. */
#include "sketch/common/editor-calls.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/installation.h"
#include "model/map/map-file.h"
#include "model/run/challenge.h"
#include "shell/desktop.h"

#include <glib/gi18n.h>

#define EDITOR "rolltrace-editor"

static char *find_editor(void)
{
    g_autofree char *beside = rt_installation_path(EDITOR);
    return g_strdup(g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : EDITOR);
}

gboolean rt_editor_launch(const char *map, const char *data_dir, GError **error)
{
    g_autofree char *editor = find_editor();
    const char *argv[] = {editor, map ? map : "--new", data_dir ? "--data-dir" : NULL, data_dir,
                          NULL};
    return rt_desktop_launch(argv, _("Roll & Trace Editor"), error);
}

typedef struct {
    char *path;
    RtCodeFunc traced;
    gpointer data;
} Errand;

/* The editor's own complaint is the last line that opens with its name. */
static void refuse(GBytes *complaints, const char *path, GError **error)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(complaints, &size);
    g_autofree char *text = g_utf8_make_valid(size ? bytes : "", (gssize)size);
    char *line = g_strrstr(text, EDITOR ": ");
    if (line) {
        rt_refuse(error, "%s", g_strchomp(line) + strlen(EDITOR ": "));
        return;
    }
    rt_refuse(error, _("the image could not be traced"));
    rt_error_name_file(error, path);
}

static void finished(GObject *editor, GAsyncResult *result, gpointer data)
{
    g_autofree Errand *errand = data;
    g_autofree char *path = errand->path;
    g_autoptr(GBytes) printed = NULL;
    g_autoptr(GBytes) complaints = NULL;
    g_autoptr(GError) error = NULL;
    if (g_subprocess_communicate_finish(G_SUBPROCESS(editor), result, &printed, &complaints,
                                        &error) &&
        !g_subprocess_get_successful(G_SUBPROCESS(editor)))
        refuse(complaints, path, &error);
    g_autoptr(RtPattern) pattern =
        error ? NULL : rt_format_decode(&rt_map_format, printed, path, NULL, &error);
    g_autofree char *title = rt_file_title(path);
    g_autofree char *code =
        pattern ? rt_challenge_print(&(RtChallenge){.pattern = pattern, .title = title}) : NULL;
    errand->traced(errand->data, code, error);
}

void rt_editor_trace(const char *path, RtCodeFunc traced, gpointer data)
{
    g_autofree char *program = find_editor();
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) editor =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, &error,
                         program, "--export", "-", "--trace", path, NULL);
    if (editor)
        g_subprocess_communicate_async(
            editor, NULL, NULL, finished,
            g_memdup2(&(Errand){g_strdup(path), traced, data}, sizeof(Errand)));
    else
        traced(data, NULL, error);
}
