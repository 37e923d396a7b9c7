/* Days of the calendar. */
#include "model/io/day.h"

#include <glib/gi18n.h>

enum {
    LAST_YEAR = 9999
};

RtDay rt_day_at(gint64 time)
{
    g_autoptr(GDateTime) local = g_date_time_new_from_unix_local(time / G_USEC_PER_SEC);
    return rt_day_new((guint)g_date_time_get_year(local), (guint)g_date_time_get_month(local),
                      (guint)g_date_time_get_day_of_month(local));
}

RtDay rt_day_new(guint year, guint month, guint day)
{
    if (year > LAST_YEAR || day > G_MAXUINT8 ||
        !g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
        return RT_NO_DAY;
    GDate date = {0};
    g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
    return g_date_get_julian(&date);
}

GDate rt_day_get_date(RtDay day)
{
    GDate date = {0};
    g_date_set_julian(&date, day);
    return date;
}

RtDay rt_day_parse(const char *text)
{
    static const char form[] = "0000-00-00";
    guint fields[3] = {0};
    for (gsize i = 0, field = 0; i < sizeof form; i++) {
        if (form[i] == '0' && g_ascii_isdigit(text[i]))
            fields[field] = fields[field] * 10 + (guint)(text[i] - '0');
        else if (text[i] == form[i])
            field++;
        else
            return RT_NO_DAY;
    }
    return rt_day_new(fields[0], fields[1], fields[2]);
}

char *rt_day_print(RtDay day)
{
    const GDate date = rt_day_get_date(day);
    return g_strdup_printf("%04u-%02u-%02u", g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date));
}

char *rt_day_format(RtDay day, const char *format)
{
    const GDate date = rt_day_get_date(day);
    g_autoptr(GDateTime) noon = g_date_time_new_utc(
        g_date_get_year(&date), (int)g_date_get_month(&date), g_date_get_day(&date), 12, 0, 0);
    return g_date_time_format(noon, format);
}

char *rt_day_title(RtDay day)
{
    /* Translators: a date, in the codes of strftime. */
    /* xgettext:no-c-format */
    return rt_day_format(day, _("%A, %-d %B %Y"));
}
