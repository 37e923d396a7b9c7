/* Skips the title lines and column header above a file's data. */
#include "model/io/preamble.h"

#include "model/io/error.h"
#include "model/io/number.h"
#include "model/io/row.h"

#include <glib/gi18n.h>

/* A file with more than MAX_TITLES lines above its data is taken to be some other kind of file. */
enum {
    MAX_TITLES = 200,
    LOOK_AHEAD = 4,
    ABSENT = G_MAXINT
};

gboolean rt_preamble_opens_comment(const char *text)
{
    static const char *const spreadsheet_errors[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                                     "#NUM!",   "#REF!", "#VALUE!"};
    for (gsize i = 0; *text == '#' && i < G_N_ELEMENTS(spreadsheet_errors); i++)
        if (strncmp(text, spreadsheet_errors[i], strlen(spreadsheet_errors[i])) == 0)
            return FALSE;
    return *text == '#';
}

gboolean rt_preamble_next_row(RtLines *lines, const RtColumns *columns, RtReadReport *reading)
{
    while (rt_lines_next(lines)) {
        if (rt_lines_blank(lines))
            continue;
        if (!columns->comments ||
            !rt_preamble_opens_comment(lines->start + strspn(lines->start, " \t\"")))
            return TRUE;
        if (reading)
            reading->lossy = TRUE;
    }
    return FALSE;
}

void rt_preamble_note_title(const RtLines *line, RtReadReport *reading)
{
    g_autofree char *text = g_strndup(line->start, line->length);
    g_autofree char *shown = rt_excerpt(g_strstrip(text));
    reading->lossy = TRUE;
    rt_read_report_note(reading, line->number, _("skipped the title “%s”"), shown);
}

/* Returns 2 if the field is one of `names`, 1 if one of its words is ("Balance ($)"), or else 0. */
static int match_score(const char *field, const char *const *names)
{
    g_autofree char *lower = g_ascii_strdown(field, -1);
    if (g_strv_contains(names, lower))
        return 2;
    g_auto(GStrv) words = g_strsplit(g_strcanon(lower, G_CSET_a_2_z, ' '), " ", -1);
    for (char **word = words; *word; word++)
        if (g_strv_contains(names, *word))
            return 1;
    return 0;
}

/* Reads the line as a header into `layout`, and returns how many of the columns it names. */
static guint read_header(const RtLines *line, const RtColumns *columns, RtLayout *layout)
{
    const RtSplit split = rt_row_guess_split(line);
    g_autoptr(GPtrArray) fields = rt_row_split(line, split, NULL);
    *layout = (RtLayout){.at = {ABSENT, ABSENT, ABSENT}, .from_header = TRUE};
    if (!fields || columns->count > RT_MAX_COLUMNS)
        return 0;
    int best[RT_MAX_COLUMNS] = {0};
    guint found = 0;
    for (guint i = 0; i < fields->len; i++, layout->width++) {
        if (split == RT_SPLIT_SPACES && rt_number_like(fields->pdata[i]))
            return 0;
        for (guint c = 0; c < columns->count; c++) {
            const int score = match_score(fields->pdata[i], columns->names[c]);
            if (score > best[c]) {
                found += best[c] == 0;
                best[c] = score;
                layout->at[c] = layout->width;
                break;
            }
            if (score && split == RT_SPLIT_SPACES && layout->at[c] + 1 == layout->width) {
                layout->width--; /* "Player Name" is one column */
                break;
            }
        }
    }
    return found;
}

/* A title such as "Best score of each player" names the columns too, but the rows do not fit it. */
static gboolean only_looks_like_header(const RtLines *line, const RtColumns *columns,
                                       const RtLayout *named, const RtLayout *plain,
                                       RtRowTest is_row, gconstpointer context)
{
    const gboolean wordy =
        named->width > columns->count && rt_row_guess_split(line) == RT_SPLIT_SPACES;
    RtLines below = *line;
    for (int n = 0; n < LOOK_AHEAD && rt_preamble_next_row(&below, columns, NULL) &&
                    !is_row(&below, named, context);
         n++) {
        RtLayout other;
        if (read_header(&below, columns, &other) == columns->count ||
            (wordy && is_row(&below, plain, context)))
            return TRUE;
    }
    return FALSE;
}

static gboolean find_header(RtLines *lines, const RtColumns *columns, RtLayout *layout,
                            RtRowTest is_row, gconstpointer context)
{
    for (int n = 0; n <= MAX_TITLES && rt_preamble_next_row(lines, columns, NULL); n++) {
        RtLayout named;
        if (read_header(lines, columns, &named) < columns->count ||
            only_looks_like_header(lines, columns, &named, layout, is_row, context))
            continue;
        *layout = named;
        return TRUE;
    }
    return FALSE;
}

static gboolean reads_as_title(const RtLines *line)
{
    /* A line with an unclosed quote is the first half of a row that has a line break in a field. */
    g_autoptr(GPtrArray) fields = rt_row_split(line, rt_row_guess_split(line), NULL);
    if (!fields)
        return FALSE;
    RtLines below = *line;
    if (rt_lines_next(&below) && rt_lines_blank(&below))
        return TRUE;
    const gboolean has_digit = strcspn(line->start, "0123456789\n") < line->length;
    return !has_digit;
}

/* Skipping "Name, Gain, Cash" as a title would swap every balance with its gain. */
static gboolean is_misleading_header(const RtLines *line, const RtColumns *columns,
                                     const RtLayout *layout)
{
    RtLayout named;
    if (rt_row_guess_split(line) == RT_SPLIT_SPACES || read_header(line, columns, &named) == 0 ||
        named.width < columns->count)
        return FALSE;
    for (guint c = 0; c < columns->count; c++)
        if (named.at[c] != ABSENT && named.at[c] != layout->at[c])
            return TRUE;
    return FALSE;
}

gboolean rt_preamble_skip(RtLines *lines, const RtColumns *columns, RtLayout *layout,
                          RtRowTest is_row, gconstpointer context, RtReadReport *reading,
                          GError **error)
{
    RtLines line = *lines;
    if (find_header(&line, columns, layout, is_row, context)) {
        while (rt_preamble_next_row(lines, columns, reading) && lines->number < line.number)
            rt_preamble_note_title(lines, reading);
        reading->lossy = TRUE;
        return TRUE;
    }

    line = *lines;
    const RtLines first = line;
    for (int titles = 0; titles <= MAX_TITLES && rt_preamble_next_row(&line, columns, reading);
         titles++) {
        if (is_row(&line, layout, context) || !reads_as_title(&line))
            return TRUE;
        if (is_misleading_header(&line, columns, layout)) {
            rt_refuse(error, _("the header names only some of the columns"));
            return rt_error_name_line(error, line.number);
        }
        rt_preamble_note_title(&line, reading);
        *lines = line;
    }
    /* No data was found. Go back, so that the row parser reports why the first line is invalid. */
    *lines = first;
    return TRUE;
}
