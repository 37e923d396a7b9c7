/* A dialog with a calendar of the daily maps, and each player's result and streak. */
#include "sketch/maps/calendar-dialog.h"

#include "board/thumbnail.h"
#include "look/widget-updates.h"
#include "look/zoom.h"
#include "model/par/difficulty.h"
#include "model/players/profiles.h"
#include "model/players/standings.h"
#include "sketch/common/map-title.h"
#include "sketch/common/result-words.h"
#include "sketch/maps/month-view.h"

#include <glib/gi18n.h>

enum {
    N_COLUMNS = 5,
    NAME_COLUMN = 0,
    NAME_WIDTH = 110, /* in pixels, at the usual size of text; what is wider is wrapped */
    OTHER_WIDTH = 220,
};

struct _RtCalendarDialog {
    GtkDialog parent;
    GtkContainer *holder;
    RtMonthView *month;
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
    RtOpenMap *map;
};

G_DEFINE_FINAL_TYPE(RtCalendarDialog, rt_calendar_dialog, GTK_TYPE_DIALOG)

static void add_standing(GtkListStore *rows, const RtStanding *standing)
{
    g_autofree char *result = standing->best.finished
                                  ? rt_result_words_figures_at(&standing->best, standing->speed)
                                  : g_strdup("–");
    g_autofree char *streak =
        g_strdup_printf(ngettext("%u day", "%u days", standing->streak), standing->streak);
    g_autofree char *tries =
        standing->tries ? g_strdup_printf("%u", standing->tries) : g_strdup("–");
    gtk_list_store_insert_with_values(
        rows, NULL, -1, 0, rt_profiles_title(standing->name), 1,
        rt_result_words_day_stars(standing->stars, standing->on_the_day), 2, result, 3, tries, 4,
        standing->streak ? streak : "–", -1);
}

static void solved(RtCalendarDialog *self)
{
    const RtDifficulty difficulty =
        rt_difficulty_of(rt_open_map_get_pattern(self->map), rt_open_map_get_route(self->map));
    g_autofree char *par = rt_map_par_words(self->map);
    rt_label_printf(self->facts, "%s · %s", rt_rating_title(difficulty.rating), par);

    g_autoptr(GtkListStore) rows = gtk_list_store_new(N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING,
                                                      G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
    g_autoptr(GArray) standings = rt_standings_new(self->store, self->map, self->today);
    for (guint i = 0; i < standings->len; i++)
        add_standing(rows, &g_array_index(standings, RtStanding, i));
    gtk_tree_view_set_model(self->results, GTK_TREE_MODEL(rows));
    gtk_widget_set_visible(self->nobody, standings->len == 0);
}

static void show_day(RtCalendarDialog *self)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_daily(rt_month_view_get_day(self->month));
    g_clear_object(&self->map);
    self->map = rt_open_map_new(self->store, entry, NULL, NULL);
    gtk_label_set_text(self->day, entry->title);
    rt_thumbnail_show(self->thumbnail, rt_open_map_get_pattern(self->map));
    g_signal_connect_swapped(self->map, "solved", G_CALLBACK(solved), self);
    rt_open_map_solve(self->map);
}

static void answered(RtCalendarDialog *self, int response)
{
    if (response == GTK_RESPONSE_OK)
        rt_sketch_game_play(self->game, rt_open_map_get_entry(self->map));
}

static void show_streak(RtCalendarDialog *self)
{
    const guint streak =
        rt_profile_count_streak(rt_profiles_get(self->store, self->player), self->today);
    g_autofree char *words = rt_result_words_streak(self->player, streak);
    rt_label_printf(self->streak, "%s", words);
}

static void show_new_day(RtCalendarDialog *self)
{
    self->today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(self->game));
    show_streak(self);
    rt_month_view_set_today(self->month, self->today);
    show_day(self);
}

RtCalendarDialog *rt_calendar_dialog_new(RtSketchGame *game)
{
    RtCalendarDialog *self = g_object_new(RT_TYPE_CALENDAR_DIALOG, NULL);
    self->game = game;
    self->store = rt_sketch_game_get_store(game);
    self->today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(game));
    g_strlcpy(self->player, rt_current_player_get_name(rt_sketch_game_get_current_player(game)),
              sizeof self->player);
    show_streak(self);
    RtOpenMap *map =
        rt_sketch_game_get_state(game) == RT_SKETCH_SPLASH ? NULL : rt_sketch_game_get_map(game);
    const RtDay played = map ? rt_open_map_get_day(map) : RT_NO_DAY;
    self->month =
        rt_month_view_new(self->store, rt_sketch_game_get_stars(game), self->player, self->today);
    gtk_container_add(self->holder, GTK_WIDGET(self->month));
    g_signal_connect_swapped(self->month, "chosen", G_CALLBACK(show_day), self);
    g_signal_connect_swapped(game, "new-day", G_CALLBACK(show_new_day), self);
    g_signal_connect(self, "response", G_CALLBACK(answered), NULL);
    rt_month_view_choose(self->month, played == RT_NO_DAY ? self->today : played);
    rt_month_view_grab_focus(self->month);
    return self;
}

static void rt_calendar_dialog_destroy(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(RT_CALENDAR_DIALOG(widget)->game, widget);
    g_clear_object(&RT_CALENDAR_DIALOG(widget)->map);
    GTK_WIDGET_CLASS(rt_calendar_dialog_parent_class)->destroy(widget);
}

static void rt_calendar_dialog_class_init(RtCalendarDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_calendar_dialog_destroy;
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/calendar-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, holder);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, streak);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, day);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, facts);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, results);
    gtk_widget_class_bind_template_child(widget_class, RtCalendarDialog, nobody);
}

static void rt_calendar_dialog_init(RtCalendarDialog *self)
{
    const char *const titles[N_COLUMNS] = {_("Player"), _("Stars"), _("Best run"), _("On try"),
                                           _("Streak")};
    gtk_widget_init_template(GTK_WIDGET(self));
    const double scale = rt_zoom_text_scale(self);
    for (int i = 0; i < N_COLUMNS; i++)
        gtk_tree_view_insert_column_with_attributes(
            self->results, -1, titles[i],
            g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "xpad", 6, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                         "wrap-width", (int)((i == NAME_COLUMN ? NAME_WIDTH : OTHER_WIDTH) * scale),
                         NULL),
            "text", i, NULL);
}
