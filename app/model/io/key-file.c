/* Helpers for the game's own formats, which are key files with a version. */
#include "model/io/key-file.h"

#include "model/io/error.h"
#include "model/io/text.h"

#include <glib/gi18n.h>

GKeyFile *rt_key_file_new(int version)
{
    GKeyFile *file = g_key_file_new();
    g_key_file_set_integer(file, RT_KEY_FILE_GROUP, "version", version);
    return file;
}

static GKeyFile *load(const char *text, gsize length, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) failure = NULL;
    if (g_key_file_load_from_data(
            file, text, length, G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, &failure))
        return g_steal_pointer(&file);
    g_autofree char *cause =
        g_utf8_make_valid(failure->message, MIN((gssize)strlen(failure->message), 200));
    rt_refuse(error, "%s", cause);
    return NULL;
}

/* Returns 0 if the version is missing or newer than `newest`. */
static int read_version(GKeyFile *file, int newest, GError **error)
{
    gint64 found = 0;
    if (!rt_key_file_read(file, RT_KEY_FILE_GROUP, "version", 1, G_MAXINT, &found, error))
        return 0;
    if (found <= newest)
        return (int)found;
    g_set_error_literal(error, RT_ERROR, RT_ERROR_NEWER,
                        _("a newer version of Roll & Trace wrote this file"));
    return 0;
}

GKeyFile *rt_key_file_parse(const char *text, int version, GError **error)
{
    g_autoptr(GKeyFile) file = load(text, strlen(text), error);
    return file && read_version(file, version, error) ? g_steal_pointer(&file) : NULL;
}

char *rt_key_file_print(gconstpointer file)
{
    return g_key_file_to_data((GKeyFile *)file, NULL, NULL);
}

static gboolean line_starts_with(const char *line, const char *prefix)
{
    return strncmp(line + strspn(line, " \t"), prefix, strlen(prefix)) == 0;
}

/* Sets `group` to the text from the next line up to the start of the following group. */
static gboolean next_group(RtLines *lines, RtLines *group)
{
    if (!rt_lines_next(lines))
        return FALSE;
    *group = *lines;
    while (!line_starts_with(lines->rest, "[") && rt_lines_next(lines)) {
    }
    group->length = (gsize)(lines->rest - group->start);
    return TRUE;
}

static gboolean is_version_group(const RtLines *group)
{
    return line_starts_with(group->start, "[" RT_KEY_FILE_GROUP "]");
}

/* GKeyFile rejects a whole text for one bad line, so it is given one group at a time. */
int rt_key_file_read_groups(const char *text, int version, RtGroupFunc read, gpointer into,
                            RtReadReport *reading, GError **error)
{
    RtLines lines = rt_lines_begin(text);
    RtLines group = lines;
    while (next_group(&lines, &group) && !is_version_group(&group)) {
    }
    g_autoptr(GKeyFile) version_file = load(group.start, group.length, error);
    const int found = version_file ? read_version(version_file, version, error) : 0;

    for (lines = rt_lines_begin(text); found && next_group(&lines, &group);) {
        if (is_version_group(&group))
            continue;
        g_autoptr(GError) fault = NULL;
        g_autoptr(GKeyFile) file = load(group.start, group.length, &fault);
        g_autofree char *name = file ? g_key_file_get_start_group(file) : NULL;
        if (name)
            read(file, name, into, &fault);
        if (fault) {
            reading->lossy = TRUE;
            rt_read_report_note(reading, group.number, _("skipped a damaged entry: %s"),
                                fault->message);
        }
    }
    return found;
}

gboolean rt_key_file_refuse(const char *group, const char *key, GError **error)
{
    g_autofree char *shown = rt_excerpt(group);
    return rt_refuse(error, _("“%s” in section “%s” is missing or wrong"), key, shown);
}

gboolean rt_key_file_read(GKeyFile *file, const char *group, const char *key, gint64 least,
                          gint64 most, gint64 *value, GError **error)
{
    g_autofree char *text = g_key_file_get_value(file, group, key, NULL);
    return (text && g_ascii_string_to_signed(g_strstrip(text), 10, least, most, value, NULL)) ||
           rt_key_file_refuse(group, key, error);
}

char *rt_key_file_read_text(GKeyFile *file, const char *group, const char *key)
{
    char *text = g_key_file_get_string(file, group, key, NULL);
    return text ? g_strchomp(text) : NULL;
}

GStrv rt_key_file_read_list(GKeyFile *file, const char *group, const char *key)
{
    g_autofree char *value = g_key_file_get_value(file, group, key, NULL);
    GStrv items = g_strsplit(value ? value : "", ";", -1);
    for (char **item = items; *item; item++)
        if (!*g_strstrip(*item) && !item[1])
            g_clear_pointer(item, g_free);
    return items;
}
