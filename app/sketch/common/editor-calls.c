/* Runs the map editor on behalf of the game. */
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
    g_autofree char *installed = rt_installation_path(EDITOR);
    return g_strdup(g_file_test(installed, G_FILE_TEST_IS_EXECUTABLE) ? installed : EDITOR);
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
} TraceRequest;

/* Sets `error` from the last line of the editor's stderr that starts with the editor's name. */
static void set_trace_error(GBytes *stderr_bytes, const char *path, GError **error)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(stderr_bytes, &size);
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
    g_autofree TraceRequest *request = data;
    g_autofree char *path = request->path;
    g_autoptr(GBytes) stdout_bytes = NULL;
    g_autoptr(GBytes) stderr_bytes = NULL;
    g_autoptr(GError) error = NULL;
    if (g_subprocess_communicate_finish(G_SUBPROCESS(editor), result, &stdout_bytes, &stderr_bytes,
                                        &error) &&
        !g_subprocess_get_successful(G_SUBPROCESS(editor)))
        set_trace_error(stderr_bytes, path, &error);
    g_autoptr(RtPattern) pattern =
        error ? NULL : rt_format_decode(&rt_map_format, stdout_bytes, path, NULL, &error);
    g_autofree char *title = rt_file_title(path);
    g_autofree char *code =
        pattern ? rt_challenge_print(&(RtChallenge){.pattern = pattern, .title = title}) : NULL;
    request->traced(request->data, code, error);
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
            g_memdup2(&(TraceRequest){g_strdup(path), traced, data}, sizeof(TraceRequest)));
    else
        traced(data, NULL, error);
}
