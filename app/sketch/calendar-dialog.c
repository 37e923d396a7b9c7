/* The daily maps: a calendar, and each player's result and streak. */
#include "sketch/calendar-dialog.h"

#include "input/keys.h"
#include "model/game/profiles.h"
#include "model/game/standings.h"
#include "model/par/difficulty.h"
#include "shell/speech.h"
#include "shell/widget-updates.h"
#include "sketch/map-title.h"
#include "sketch/result-words.h"
#include "sketch/thumbnail.h"

#include <glib/gi18n.h>

enum {
    DAYS_A_WEEK = 7,
    N_COLUMNS = 4
};

struct _RtCalendarDialog {
    GtkDialog parent;
    GtkCalendar *calendar;
    GtkLabel *streak;
    GtkLabel *day;
    GtkLabel *facts;
    RtThumbnail *thumbnail;
    GtkTreeView *results;
    GtkWidget *nobody;

    RtSketchGame *game;
    RtStore *store;
    RtDay today;
    char player[RT_NAME_SIZE];
    GHashTable *marks; /* from RtDay to RtDayMark, for the days that have been drawn */
    RtOpenMap *map;    /* NULL for a day to come */
};

G_DEFINE_FINAL_TYPE(RtCalendarDialog, rt_calendar_dialog, GTK_TYPE_DIALOG)

static RtDay chosen_day(const RtCalendarDialog *self)
{
    guint year = 0;
    guint month = 0;
    guint day = 0;
    gtk_calendar_get_date(self->calendar, &year, &month, &day);
    return rt_day_new(year, month + 1, day);
}

static void choose_day(RtCalendarDialog *self, RtDay day)
{
    const GDate date = rt_day_get_date(day);
    gtk_calendar_select_month(self->calendar, g_date_get_month(&date) - 1, g_date_get_year(&date));
    gtk_calendar_select_day(self->calendar, g_date_get_day(&date));
}

static RtDayMark mark_of(RtCalendarDialog *self, RtDay day)
{
    gpointer key = GUINT_TO_POINTER(day);
    if (day != RT_NO_DAY && day <= self->today && !g_hash_table_contains(self->marks, key))
        g_hash_table_insert(
            self->marks, key,
            GUINT_TO_POINTER(rt_standings_mark_day(self->store, self->player, day)));
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->marks, key));
}

static char *detail_of(G_GNUC_UNUSED GtkCalendar *calendar, guint year, guint month, guint day,
                       gpointer self)
{
    const RtDayMark mark = mark_of(self, rt_day_new(year, month + 1, day));
    return mark == RT_DAY_OPEN ? NULL : g_strdup(mark == RT_DAY_KEPT ? "●" : "○");
}

static void add_standing(GtkListStore *rows, const RtStanding *standing)
{
    static const char *const stars[] = {"", "★", "★★", "★★★"};
    g_autofree char *figures =
        standing->best.finished ? rt_result_words_figures(&standing->best) : g_strdup("–");
    g_autofree char *result = g_strjoin(
        " · ", figures,
        standing->speed == RT_SPEED_CLASSIC ? NULL : rt_speed_title(standing->speed), NULL);
    g_autofree char *streak =
        g_strdup_printf(ngettext("%u day", "%u days", standing->streak), standing->streak);
    gtk_list_store_insert_with_values(rows, NULL, -1, 0, rt_profiles_title(standing->name), 1,
                                      stars[standing->stars], 2, result, 3,
                                      standing->streak ? streak : "–", -1);
}

static void show_results(RtCalendarDialog *self)
{
    g_autoptr(GtkListStore) rows =
        gtk_list_store_new(N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
    g_autoptr(GArray) standings =
        self->map ? rt_standings_new(self->store, self->map, self->today) : NULL;
    for (guint i = 0; standings && i < standings->len; i++)
        add_standing(rows, &g_array_index(standings, RtStanding, i));
    gtk_tree_view_set_model(self->results, GTK_TREE_MODEL(rows));
    gtk_widget_set_visible(self->nobody, standings && standings->len == 0);
}

/* GTK's calendar tells a screen reader nothing. */
static void name_day(RtCalendarDialog *self)
{
    const char *const marks[] = {NULL, _("finished later"), _("finished on the day")};
    g_autofree char *name =
        g_strjoin(", ", gtk_label_get_text(self->day), gtk_label_get_text(self->facts),
                  marks[mark_of(self, chosen_day(self))], NULL);
    rt_speech_name(self->calendar, name);
}

static void solved(RtCalendarDialog *self)
{
    const RtDifficulty difficulty =
        rt_difficulty_of(rt_open_map_get_pattern(self->map), rt_open_map_get_route(self->map));
    g_autofree char *par = rt_map_par_words(self->map);
    rt_label_printf(self->facts, "%s · %s", rt_rating_title(difficulty.rating), par);
    show_results(self);
    name_day(self);
}

static void show_day(RtCalendarDialog *self)
{
    const RtDay day = chosen_day(self);
    g_autoptr(RtMapEntry) entry = day == RT_NO_DAY ? NULL : rt_map_entry_new_daily(day);
    g_clear_object(&self->map);
    if (entry && day <= self->today)
        self->map = rt_open_map_new(self->store, entry, NULL, NULL);
    gtk_label_set_text(self->day, entry ? entry->title : "");
    rt_thumbnail_show(self->thumbnail, self->map ? rt_open_map_get_pattern(self->map) : NULL);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_OK, self->map != NULL);
    if (self->map) {
        g_signal_connect_swapped(self->map, "solved", G_CALLBACK(solved), self);
        rt_open_map_solve(self->map);
        return;
    }
    gtk_label_set_text(self->facts, _("This map stays a secret until its day."));
    show_results(self);
    name_day(self);
}

/* GTK's own arrows move a mark that only Space then selects. */
static gboolean key_pressed(RtCalendarDialog *self, const GdkEventKey *event)
{
    const RtKey key = rt_keys_read(GTK_WINDOW(self), event);
    const int onward = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
    const int days = key.keyval == GDK_KEY_Right  ? onward
                     : key.keyval == GDK_KEY_Left ? -onward
                     : key.keyval == GDK_KEY_Down ? DAYS_A_WEEK
                     : key.keyval == GDK_KEY_Up   ? -DAYS_A_WEEK
                                                  : 0;
    if (!days || !key.plain)
        return GDK_EVENT_PROPAGATE;
    choose_day(self, (RtDay)CLAMP((int)chosen_day(self) + days, 1, (int)self->today));
    return GDK_EVENT_STOP;
}

static void answered(RtCalendarDialog *self, int response)
{
    if (response == GTK_RESPONSE_OK && self->map)
        rt_sketch_game_play(self->game, rt_open_map_get_entry(self->map));
}

RtCalendarDialog *rt_calendar_dialog_new(RtSketchGame *game)
{
    RtCalendarDialog *self = g_object_new(RT_TYPE_CALENDAR_DIALOG, NULL);
    self->game = game;
    self->store = rt_sketch_game_get_store(game);
    self->today = rt_guide_get_today(rt_sketch_game_get_guide(game));
    g_strlcpy(self->player, rt_seat_get_player(rt_sketch_game_get_seat(game)), sizeof self->player);
    const guint streak =
        rt_profile_count_streak(rt_profiles_get(self->store, self->player), self->today);
    g_autofree char *words = rt_result_words_streak(self->player, streak);
    gtk_label_set_text(self->streak, words);
    RtOpenMap *map =
        rt_sketch_game_get_state(game) == RT_SKETCH_SPLASH ? NULL : rt_sketch_game_get_map(game);
    const RtDay played = map ? rt_open_map_get_entry(map)->day : RT_NO_DAY;
    choose_day(self, played == RT_NO_DAY ? self->today : played);
    gtk_calendar_set_detail_func(self->calendar, detail_of, self, NULL);
    g_signal_connect_swapped(self->calendar, "day-selected", G_CALLBACK(show_day), self);
    g_signal_connect_swapped(self->calendar, "day-selected-double-click",
                             G_CALLBACK(gtk_window_activate_default), self);
    g_signal_connect_swapped(self->calendar, "key-press-event", G_CALLBACK(key_pressed), self);
    g_signal_connect(self, "response", G_CALLBACK(answered), NULL);
    show_day(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->calendar));
    return self;
}

static void rt_calendar_dialog_destroy(GtkWidget *widget)
{
    g_clear_object(&RT_CALENDAR_DIALOG(widget)->map);
    GTK_WIDGET_CLASS(rt_calendar_dialog_parent_class)->destroy(widget);
    g_clear_pointer(&RT_CALENDAR_DIALOG(widget)->marks, g_hash_table_unref);
}

static void rt_calendar_dialog_class_init(RtCalendarDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_calendar_dialog_destroy;
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/calendar-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, calendar);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, streak);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, day);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, facts);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, results);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, nobody);
}

static void rt_calendar_dialog_init(RtCalendarDialog *self)
{
    const char *const titles[N_COLUMNS] = {_("Player"), _("Stars"), _("Best run"), _("Streak")};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->marks = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < N_COLUMNS; i++)
        gtk_tree_view_insert_column_with_attributes(self->results, -1, titles[i],
                                                    gtk_cell_renderer_text_new(), "text", i, NULL);
}
