/* Loads a file through an RtFormat, and collects the parser's notes. */
#include "model/io/format.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/text.h"

#include <glib/gi18n.h>

enum {
    MAX_NOTES = 5
};

void rt_read_report_note(RtReadReport *reading, guint line, const char *format, ...)
{
    if (++reading->n_notes > MAX_NOTES + 1)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *where = line ? g_strdup_printf(_("line %u: "), line) : g_strdup("");
    g_autofree char *note =
        reading->n_notes > MAX_NOTES ? g_strdup("…") : g_strconcat(where, what, NULL);
    g_autofree char *earlier = reading->notes;
    reading->notes = earlier ? g_strconcat(earlier, "\n", note, NULL) : g_steal_pointer(&note);
}

void rt_read_report_clear(RtReadReport *reading)
{
    g_free(reading->notes);
    *reading = (RtReadReport){0};
}

gpointer rt_format_decode(const RtFormat *format, GBytes *bytes, const char *path,
                          RtReadReport *reading, GError **error)
{
    g_auto(RtReadReport) unwanted = {0};
    if (!reading)
        reading = &unwanted;
    g_autofree char *text = rt_text_decode(bytes, error);
    gpointer value = text ? format->parse(text, reading, error) : NULL;
    if (!value) {
        rt_read_report_clear(reading);
        rt_error_name_file(error, path);
    } else if (reading->notes) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *notes = reading->notes;
        reading->notes = g_strconcat(name, ": ", notes, NULL);
    }
    return value;
}

gpointer rt_format_load(const RtFormat *format, const char *path, RtReadReport *reading,
                        GError **error)
{
    g_autoptr(GBytes) bytes = rt_file_read(path, error);
    return bytes ? rt_format_decode(format, bytes, path, reading, error) : NULL;
}
