/* Reads and writes the files in recovery/. */
#include "editor/model/document/draft.h"

#include "model/io/key-file.h"
#include "model/map/map-file.h"

enum {
    VERSION = 1
};
static const char group[] = "Draft";

void rt_draft_free(RtDraft *draft)
{
    g_clear_pointer(&draft->pattern, rt_pattern_unref);
    g_free(draft->path);
    g_free(draft->base);
    g_free(draft);
}

static gpointer parse(const char *text, RtReadReport *reading, GError **error)
{
    g_autoptr(GKeyFile) file = rt_key_file_parse(text, VERSION, error);
    gint64 width = 0;
    gint64 height = 0;
    if (!file || !rt_key_file_read(file, group, "width", 1, RT_MAP_SIDE, &width, error) ||
        !rt_key_file_read(file, group, "height", 1, RT_MAP_SIDE, &height, error))
        return NULL;
    g_autofree char *uri = rt_key_file_read_text(file, group, "file");
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_autofree char *cells = rt_key_file_read_text(file, group, "cells");
    if (!path || !cells) {
        rt_key_file_refuse(group, path ? "cells" : "file", error);
        return NULL;
    }
    RtPattern *pattern = rt_map_format.parse(cells, reading, error);
    return pattern ? g_memdup2(&(RtDraft){pattern, (int)width, (int)height, g_steal_pointer(&path),
                                          rt_key_file_read_text(file, group, "base")},
                               sizeof(RtDraft))
                   : NULL;
}

static char *print(gconstpointer value)
{
    const RtDraft *draft = value;
    g_autoptr(GKeyFile) file = rt_key_file_new(VERSION);
    g_autofree char *uri = g_filename_to_uri(draft->path, NULL, NULL);
    g_autofree char *cells = rt_map_format.print(draft->pattern);
    g_key_file_set_string(file, group, "file", uri);
    if (draft->base)
        g_key_file_set_string(file, group, "base", draft->base);
    g_key_file_set_integer(file, group, "width", draft->width);
    g_key_file_set_integer(file, group, "height", draft->height);
    g_key_file_set_string(file, group, "cells", cells);
    return g_key_file_to_data(file, NULL, NULL);
}

const RtFormat rt_draft_format = {parse, print, NULL, (GDestroyNotify)rt_draft_free, FALSE};
