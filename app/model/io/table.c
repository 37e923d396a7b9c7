/* Reads rows of one name and some numbers. */
#include "model/io/table.h"

#include "model/io/error.h"
#include "model/io/number.h"
#include "model/io/row.h"

#include <glib/gi18n.h>

gboolean rt_table_check_name(const char *name, GError **error)
{
    if (g_utf8_strlen(name, -1) > RT_NAME_MAX_CHARACTERS)
        return rt_refuse(error, _("a name has at most 64 characters"));
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            return rt_refuse(error, _("a name cannot hold control characters"));
    return TRUE;
}

static const char *field_at(const GPtrArray *fields, guint index)
{
    return index < fields->len ? fields->pdata[index] : "";
}

/* Splitting at spaces cuts up "Mary Ann" and drops an empty name. This repairs both. */
static void repair_name(GPtrArray *fields, const RtLines *line, const RtTableFormat *format,
                        const RtLayout *layout)
{
    const guint name = layout->at[0];
    if (name == 0 && fields->len + 1 == layout->width && rt_number_like(field_at(fields, 0))) {
        const gboolean zeros = fields->len > 1 && line->length == strspn(line->start, "0 ");
        if (zeros || g_ascii_isspace(*line->start))
            g_ptr_array_insert(fields, 0, g_strdup(""));
    }
    if (!format->name_may_open_with_number && rt_number_like(field_at(fields, name)))
        return;
    while (fields->len > format->columns.count && *field_at(fields, name) &&
           *field_at(fields, name + 1) && !rt_number_like(field_at(fields, name + 1))) {
        /* Unless a number must follow the name, only the count of fields tells where it ends. */
        gboolean number_follows = FALSE;
        for (guint c = 1; c < format->columns.count; c++)
            number_follows |= layout->at[c] == name + 1;
        if (!number_follows && fields->len <= layout->width)
            return;
        g_autofree char *head = fields->pdata[name];
        fields->pdata[name] = g_strconcat(head, " ", field_at(fields, name + 1), NULL);
        g_ptr_array_remove_index(fields, name + 1);
    }
}

static gboolean check_extra_fields(const GPtrArray *fields, const RtTableFormat *format,
                                   const RtLayout *layout, GError **error)
{
    for (guint i = layout->width; i < fields->len; i++) {
        const char *extra = fields->pdata[i];
        if (*extra && (!layout->from_header || rt_number_like(extra))) {
            g_autofree char *shown = rt_excerpt(extra);
            return rt_refuse(error, _("“%s” is one field too many; a row holds %s"), shown,
                             _(format->expected));
        }
    }
    return TRUE;
}

static gboolean read_split(const RtLines *line, RtSplit split, const RtTableFormat *format,
                           const RtLayout *layout, gpointer into, GError **error)
{
    g_autoptr(GPtrArray) fields = rt_row_split(line, split, error);
    if (!fields)
        return FALSE;
    if (split == RT_SPLIT_SPACES)
        repair_name(fields, line, format, layout);
    while (fields->len > layout->width && !*field_at(fields, 0))
        g_ptr_array_remove_index(fields, 0);

    const char *wanted[RT_MAX_COLUMNS] = {NULL};
    for (guint c = 0; c < format->columns.count; c++) {
        wanted[c] = field_at(fields, layout->at[c]);
        if (c > 0 && !*wanted[c])
            return rt_refuse(error, _("a field is missing; a row holds %s"), _(format->expected));
    }
    return check_extra_fields(fields, format, layout, error) &&
           format->read_row(wanted, line->number, into, error);
}

/* Returns the split that gives a valid row, or else the likeliest, whose error is then reported. */
static RtSplit choose_split(const RtLines *line, const RtTableFormat *format,
                            const RtLayout *layout)
{
    const RtSplit likeliest = rt_row_guess_split(line);
    if (likeliest == RT_SPLIT_TABS) {
        /* If the file has extra columns, two tabs may be an empty cell rather than alignment. */
        const gboolean cells = layout->width > format->columns.count &&
                               read_split(line, RT_SPLIT_CELLS, format, layout, NULL, NULL);
        return cells ? RT_SPLIT_CELLS : likeliest;
    }
    if (read_split(line, likeliest, format, layout, NULL, NULL))
        return likeliest;
    const RtSplit other = likeliest == RT_SPLIT_COMMAS ? RT_SPLIT_SPACES : RT_SPLIT_COMMAS;
    /* A comma is part of a name only where words follow it, as in "Smith, Jo 10 0". */
    for (gsize i = 0; other == RT_SPLIT_SPACES && i < line->length; i++)
        if (line->start[i] == ',' && line->start[i + 1] != ' ')
            return likeliest;
    return read_split(line, other, format, layout, NULL, NULL) ? other : likeliest;
}

static gboolean is_row(const RtLines *line, const RtLayout *layout, gconstpointer format)
{
    return read_split(line, choose_split(line, format, layout), format, layout, NULL, NULL);
}

gboolean rt_table_read(const char *text, const RtTableFormat *format, RtLayout layout,
                       gpointer into, RtReadReport *reading, guint *stopped_at, GError **error)
{
    RtLines lines = rt_lines_begin(text);
    gboolean read =
        rt_preamble_skip(&lines, &format->columns, &layout, is_row, format, reading, error);
    while (read && rt_preamble_next_row(&lines, &format->columns, reading))
        read = read_split(&lines, choose_split(&lines, format, &layout), format, &layout, into,
                          error) ||
               rt_error_name_line(error, lines.number);
    if (stopped_at)
        *stopped_at = lines.number;
    return read;
}
