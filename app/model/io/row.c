/* Splits a line into fields. */
#include "model/io/row.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

/* No roster or score list comes near these; they bound the memory that a wrong file can take. */
enum {
    MAX_ROW_BYTES = 65536,
    MAX_FIELDS = 4096
};

static const char *closing_quote(const char *open, const char *end)
{
    for (const char *at = open + 1; at < end; at++) {
        if (*at != '"')
            continue;
        if (at + 1 == end || at[1] != '"')
            return at;
        at++;
    }
    return NULL;
}

RtSplit rt_row_guess_split(const RtLines *line)
{
    const char *at = line->start;
    const char *end = at + line->length;
    while (at < end && g_ascii_isspace(*at))
        at++;
    while (at < end && g_ascii_isspace(end[-1]))
        end--;

    gboolean space = FALSE;
    gboolean comma = FALSE;
    gboolean comma_outside_number = FALSE;
    gboolean quotes_close = TRUE;
    for (char before = ' '; at < end; before = *at++) {
        if (*at == '"' && quotes_close && strchr(" ,", before)) {
            const char *close = closing_quote(at, end);
            quotes_close = close != NULL;
            at = close ? close : at;
        } else if (*at == '\t' || *at == ';') {
            return RT_SPLIT_TABS;
        } else if (*at == ',') {
            comma = TRUE;
            comma_outside_number |= !g_ascii_isdigit(before) || !g_ascii_isdigit(at[1]);
        } else {
            space |= rt_text_space(at) > 0;
        }
    }
    return comma && (comma_outside_number || !space) ? RT_SPLIT_COMMAS : RT_SPLIT_SPACES;
}

static gboolean ends_field(const char *at, RtSplit split)
{
    if (!*at)
        return TRUE;
    if (split == RT_SPLIT_COMMAS)
        return *at == ',';
    if (split != RT_SPLIT_SPACES)
        return *at == '\t' || *at == ';';
    /* A no-break space between digits groups thousands. */
    const gsize space = rt_text_space(at);
    const gboolean groups =
        space > 1 && g_ascii_isdigit(at[-1]) && strspn(at + space, "0123456789") == 3;
    return *at == '\t' || (space && !groups) || (*at == ',' && (at[1] == ' ' || !at[1]));
}

static const char *skip_spaces(const char *at, gboolean tabs_too)
{
    while (rt_text_space(at) || (tabs_too && *at == '\t'))
        at += MAX(rt_text_space(at), 1);
    return at;
}

static char *trimmed(const char *start, const char *end)
{
    start = skip_spaces(start, TRUE);
    while (end > start && (end[-1] == '\t' || rt_text_space(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, end > start ? (gsize)(end - start) : 0);
}

/* Reads one field and leaves `*cursor` on what ends it. NULL if a quote stays open. */
static char *read_field(const char **cursor, const char *end, RtSplit split)
{
    const char *start = *cursor;
    if (*start == '"') {
        const char *close = closing_quote(start, end);
        if (!close)
            return NULL;
        const char *after =
            split == RT_SPLIT_SPACES ? close + 1 : skip_spaces(close + 1, split == RT_SPLIT_COMMAS);
        if (ends_field(after, split)) {
            g_autofree char *inside = trimmed(start + 1, close);
            GString *field = g_string_new(inside);
            g_string_replace(field, "\"\"", "\"", 0);
            *cursor = after;
            return g_string_free(field, FALSE);
        }
    }
    while (!ends_field(*cursor, split))
        *cursor = g_utf8_next_char(*cursor);
    return trimmed(start, *cursor);
}

static const char *skip_separator(const char *at, RtSplit split)
{
    if (split == RT_SPLIT_COMMAS || split == RT_SPLIT_CELLS)
        return at + 1;
    at = skip_spaces(at, TRUE);
    at += *at == (split == RT_SPLIT_TABS ? ';' : ',');
    return skip_spaces(at, TRUE);
}

GPtrArray *rt_row_split(const RtLines *line, RtSplit split, GError **error)
{
    if (line->length > MAX_ROW_BYTES) {
        rt_refuse(error, _("the line is too long"));
        return NULL;
    }
    g_autofree char *text = g_strndup(line->start, line->length);
    g_autoptr(GPtrArray) fields = g_ptr_array_new_with_free_func(g_free);
    for (const char *at = text;; at = skip_separator(at, split)) {
        at = skip_spaces(at, split == RT_SPLIT_COMMAS || split == RT_SPLIT_SPACES);
        char *field = read_field(&at, text + line->length, split);
        if (!field) {
            rt_refuse(error, _("a quotation mark is never closed"));
            return NULL;
        }
        g_ptr_array_add(fields, field);
        if (!*at)
            break;
        if (fields->len > MAX_FIELDS) {
            rt_refuse(error, _("the line is too long"));
            return NULL;
        }
    }
    while (fields->len && !*(const char *)fields->pdata[fields->len - 1])
        g_ptr_array_remove_index(fields, fields->len - 1);
    return g_steal_pointer(&fields);
}

void rt_row_append_field(GString *row, const char *field, gboolean quoted)
{
    if (!quoted && !strchr(field, ';') && *field != '"') {
        g_string_append(row, field);
        return;
    }
    g_autoptr(GString) inside = g_string_new(field);
    g_string_replace(inside, "\"", "\"\"", 0);
    g_string_append_printf(row, "\"%s\"", inside->str);
}
