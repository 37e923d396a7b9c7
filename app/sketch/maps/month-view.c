/* Shows a month of daily maps as a grid of buttons. Tab stops only at the selected day. */
#include "sketch/maps/month-view.h"

#include "input/keys.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "sketch/common/result-words.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    WEEK = 7,
    LONGEST_MONTH = 31,
    N_BUTTONS = 6 * WEEK,
    FIRST_DAY = 1 /* a Monday */
};

static guint chosen_signal;

struct _RtMonthView {
    GtkBox parent;
    GtkWidget *earlier;
    GtkLabel *month;
    GtkWidget *later;
    GtkGrid *grid;
    GtkWidget *buttons[N_BUTTONS];

    const RtStore *store;
    RtStarTable *stars;
    const char *player;
    RtDay today;
    RtDay day;
};

G_DEFINE_FINAL_TYPE(RtMonthView, rt_month_view, GTK_TYPE_BOX)

static RtDay first_of_month(RtDay day)
{
    const GDate date = rt_day_get_date(day);
    return day + 1 - g_date_get_day(&date);
}

static RtDay day_at(const RtMonthView *self, guint position)
{
    const RtDay first = first_of_month(self->day);
    return first - (first - FIRST_DAY) % WEEK + position;
}

static void show_day(const RtMonthView *self, GtkWidget *button, RtDay day)
{
    const guint stars = rt_star_table_count_day(self->stars, day, self->player);
    const gboolean on_the_day = rt_profile_has_day(rt_profiles_get(self->store, self->player), day);
    const GDate date = rt_day_get_date(day);
    g_autofree char *title = rt_day_title(day);
    g_autofree char *count = g_strdup_printf(ngettext("%u star", "%u stars", stars), stars);
    g_autofree char *name = g_strjoin(", ", title,
                                      on_the_day ? _("finished on the day")
                                      : stars    ? _("finished later")
                                                 : NULL,
                                      count, NULL);
    const char *sign = stars        ? rt_result_words_day_stars(stars, on_the_day)
                       : on_the_day ? "●"
                                    : " ";
    g_autofree char *markup = g_strdup_printf("%u\n<small>%s</small>", g_date_get_day(&date), sign);
    gtk_label_set_markup(GTK_LABEL(gtk_bin_get_child(GTK_BIN(button))), markup);
    rt_speech_name(button, name);
    rt_widget_set_class(button, "today", day == self->today);
    gtk_widget_set_sensitive(button, day <= self->today);
}

static void show_month(RtMonthView *self)
{
    const RtDay first = first_of_month(self->day);
    /* Translators: a month and a year, in the codes of strftime. */
    /* xgettext:no-c-format */
    g_autofree char *month = rt_day_format(first, _("%OB %Y"));
    gtk_label_set_text(self->month, month);
    rt_star_table_add_days(self->stars, first, MIN(first + LONGEST_MONTH - 1, self->today));
    for (guint position = 0; position < N_BUTTONS; position++) {
        const gboolean in_month = first_of_month(day_at(self, position)) == first;
        gtk_widget_set_child_visible(self->buttons[position], in_month);
        if (in_month)
            show_day(self, self->buttons[position], day_at(self, position));
    }
    gtk_widget_set_sensitive(self->earlier, first > FIRST_DAY);
    gtk_widget_set_sensitive(self->later, first < first_of_month(self->today));
}

void rt_month_view_grab_focus(RtMonthView *self)
{
    gtk_widget_grab_focus(self->buttons[self->day - day_at(self, 0)]);
}

void rt_month_view_choose(RtMonthView *self, RtDay day)
{
    const RtDay before = self->day;
    const gboolean focused = gtk_container_get_focus_child(GTK_CONTAINER(self->grid)) != NULL;
    self->day = CLAMP(day, FIRST_DAY, self->today);
    if (self->day == before)
        return;
    if (before == RT_NO_DAY || first_of_month(before) != first_of_month(self->day))
        show_month(self);
    for (guint position = 0; position < N_BUTTONS; position++) {
        rt_widget_set_class(self->buttons[position], "chosen", day_at(self, position) == self->day);
        gtk_widget_set_can_focus(self->buttons[position], day_at(self, position) == self->day);
    }
    if (focused || !gtk_widget_get_sensitive(self->later))
        rt_month_view_grab_focus(self);
    g_signal_emit(self, chosen_signal, 0);
}

RtDay rt_month_view_get_day(RtMonthView *self)
{
    return self->day;
}

static void show_earlier(RtMonthView *self)
{
    rt_month_view_choose(self, first_of_month(self->day) - 1);
}

static void show_later(RtMonthView *self)
{
    const GDate date = rt_day_get_date(self->day);
    rt_month_view_choose(
        self, first_of_month(self->day) +
                  g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date)));
}

static void clicked(RtMonthView *self, GtkWidget *button)
{
    guint position = 0;
    while (self->buttons[position] != button)
        position++;
    rt_month_view_choose(self, day_at(self, position));
    rt_month_view_grab_focus(self);
}

static gboolean activate_default(RtMonthView *self)
{
    gtk_window_activate_default(GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))));
    return GDK_EVENT_STOP;
}

static gboolean button_pressed(RtMonthView *self, const GdkEvent *event)
{
    return gdk_event_get_event_type(event) == GDK_DOUBLE_BUTTON_PRESS && activate_default(self);
}

static gboolean key_pressed(RtMonthView *self, const GdkEventKey *event)
{
    const guint key =
        rt_keys_read(GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))), event).keyval;
    const gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        rt_month_view_choose(self,
                             (key == GDK_KEY_Right) != mirrored ? self->day + 1 : self->day - 1);
    else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        rt_month_view_choose(self, key == GDK_KEY_Down ? self->day + WEEK
                                                       : self->day - MIN(self->day, WEEK));
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        (key == GDK_KEY_Page_Up ? show_earlier : show_later)(self);
    else
        return key == GDK_KEY_Return && activate_default(self);
    return GDK_EVENT_STOP;
}

void rt_month_view_set_today(RtMonthView *self, RtDay today)
{
    self->today = today;
    rt_month_view_choose(self, self->day);
    show_month(self);
}

RtMonthView *rt_month_view_new(const RtStore *store, RtStarTable *stars, const char *player,
                               RtDay today)
{
    RtMonthView *self = g_object_new(RT_TYPE_MONTH_VIEW, NULL);
    self->store = store;
    self->stars = stars;
    self->player = player;
    self->today = today;
    g_signal_connect_swapped(stars, "counted", G_CALLBACK(show_month), self);
    return self;
}

static void rt_month_view_destroy(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(RT_MONTH_VIEW(widget)->stars, widget);
    GTK_WIDGET_CLASS(rt_month_view_parent_class)->destroy(widget);
}

static void rt_month_view_class_init(RtMonthViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_month_view_destroy;
    chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/month-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RtMonthView, earlier);
    gtk_widget_class_bind_template_child(widget_class, RtMonthView, month);
    gtk_widget_class_bind_template_child(widget_class, RtMonthView, later);
    gtk_widget_class_bind_template_child(widget_class, RtMonthView, grid);
}

static void rt_month_view_init(RtMonthView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int column = 0; column < WEEK; column++) {
        g_autofree char *weekday = rt_day_format((RtDay)(FIRST_DAY + column), "%a");
        GtkWidget *label = gtk_label_new(weekday);
        rt_widget_set_class(label, "quiet", TRUE);
        gtk_grid_attach(self->grid, label, column, 0, 1, 1);
    }
    for (int position = 0; position < N_BUTTONS; position++) {
        GtkWidget *button = g_object_new(
            GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "receives-default", FALSE, "child",
            g_object_new(GTK_TYPE_LABEL, "label", "\n", "justify", GTK_JUSTIFY_CENTER, NULL), NULL);
        self->buttons[position] = button;
        gtk_grid_attach(self->grid, button, position % WEEK, 1 + position / WEEK, 1, 1);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
        g_signal_connect_swapped(button, "button-press-event", G_CALLBACK(button_pressed), self);
        g_signal_connect_swapped(button, "key-press-event", G_CALLBACK(key_pressed), self);
    }
    gtk_widget_show_all(GTK_WIDGET(self->grid));
    g_signal_connect_swapped(self->earlier, "clicked", G_CALLBACK(show_earlier), self);
    g_signal_connect_swapped(self->later, "clicked", G_CALLBACK(show_later), self);
}
