/* Notes below the board after a run, such as who won a challenge, and the streak. */
#include "sketch/play/result-notes.h"

#include "input/key-names.h"
#include "model/players/profiles.h"
#include "model/players/standings.h"
#include "sketch/common/result-words.h"
#include "sketch/maps/section-heading.h"

#include <glib/gi18n.h>

struct _RtResultNotes {
    GtkBox parent;
    GtkLabel *words;
    GtkWidget *offers;
    GtkButton *slower;
    GtkWidget *calendar;

    RtSketchGame *game;
    RtGamepads *pads;
    GPtrArray *sections; /* NULL unless the map is last in its section */
};

G_DEFINE_FINAL_TYPE(RtResultNotes, rt_result_notes, GTK_TYPE_BOX)

static char *describe_section_end(const RtResultNotes *self, const char *player)
{
    if (!self->sections)
        return g_strdup("");
    RtStarTable *table = rt_sketch_game_get_stars(self->game);
    rt_star_table_start(table);
    const RtSection *section = self->sections->pdata[0];
    const RtSection *next = self->sections->len > 1 ? self->sections->pdata[1] : NULL;
    g_autofree char *end =
        g_strdup_printf(section->kind == RT_SECTION_CHAPTER ? _("That ends the chapter “%s”.")
                                                            : _("That was the last map of “%s”."),
                        section->title);
    g_autofree char *earned = rt_section_star_words(section, table, player);
    g_autofree char *stars = rt_star_table_is_current(table)
                                 ? g_strdup_printf(_("You have %s there."), earned)
                                 : g_strdup("");
    g_autofree char *ahead = next ? g_strdup_printf(_("Next comes “%s”."), next->title)
                                  : g_strdup(_("Random maps follow."));
    return g_strjoin(" ", end, stars, ahead, NULL);
}

static char *describe_streak(const RtResultNotes *self, const RtResult *result)
{
    const RtDay today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(self->game));
    const RtStore *store = rt_sketch_game_get_store(self->game);
    const char *player = result->record->player;
    const RtStreakEffect effect = rt_verdict_on_streak(result, store);
    if (effect == RT_STREAK_COUNTED)
        return rt_result_words_streak(
            player, rt_profile_count_streak(rt_profiles_get(store, player), today));
    return g_strdup(effect == RT_STREAK_UNFINISHED
                        ? _("Finish this map without a hint, and it counts for your streak.")
                    : effect == RT_STREAK_TOO_LATE ? _("Only today’s map counts for your streak.")
                                                   : "");
}

static char *describe_day(const RtResultNotes *self, const RtResult *result)
{
    const RtDay today = rt_map_picker_get_today(rt_sketch_game_get_map_picker(self->game));
    g_autoptr(GArray) standings =
        rt_standings_new(rt_sketch_game_get_store(self->game), result->map, today);
    const RtStanding *leader = rt_standings_get_leader(standings);
    g_autofree char *streak = describe_streak(self, result);
    g_autofree char *lead =
        leader ? g_strdup_printf(_("%s has the day’s best run."), leader->name) : NULL;
    return g_strchug(g_strjoin(" ", streak, lead, NULL));
}

static void show_words(RtResultNotes *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    if (!result)
        return;
    const RtSpeed slower = rt_sketch_game_get_slower_speed(self->game);
    const gboolean daily = rt_open_map_get_day(result->map) != RT_NO_DAY;
    g_autofree char *outcome = rt_result_words_challenge(result);
    g_autofree char *day = daily ? describe_day(self, result) : g_strdup("");
    g_autofree char *end = describe_section_end(self, result->record->player);
    g_autofree char *offer = rt_key_names_fill(
        rt_gamepads_get_scope(self->pads) ? _("Too quick? {pad-menu} offers a slower speed.")
                                          : _("Too quick? {slow-down} tries it slower."),
        RT_SCOPE_CARD);
    g_autofree char *news =
        g_strconcat(outcome, *outcome && *day ? " " : "", day, *day && *end ? " " : "", end, NULL);
    g_autofree char *words = g_strjoin("\n", news, slower == RT_N_SPEEDS ? NULL : offer, NULL);
    gtk_label_set_text(self->words, g_strchug(words));
    if (slower != RT_N_SPEEDS) {
        g_autofree char *label = g_strdup_printf(_("Try %s Speed"), rt_speed_title(slower));
        gtk_button_set_label(self->slower, label);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->slower), slower != RT_N_SPEEDS);
    gtk_widget_set_visible(self->calendar, daily && slower == RT_N_SPEEDS); /* only one fits */
    gtk_widget_set_visible(self->offers, daily || slower != RT_N_SPEEDS);
    gtk_widget_set_visible(GTK_WIDGET(self), *words != '\0');
}

static RtMapIndex *index_of(const RtResultNotes *self)
{
    return rt_library_get_index(rt_sketch_game_get_library(self->game));
}

static void forget_section(RtResultNotes *self)
{
    g_clear_pointer(&self->sections, g_ptr_array_unref);
}

void rt_result_notes_show(RtResultNotes *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    forget_section(self);
    if (!result) {
        gtk_widget_hide(GTK_WIDGET(self));
        return;
    }
    self->sections = rt_catalogue_from_end(rt_map_index_get_sections(index_of(self)),
                                           rt_open_map_get_entry(result->map));
    show_words(self);
}

const char *rt_result_notes_get_words(RtResultNotes *self)
{
    return gtk_label_get_text(self->words);
}

RtResultNotes *rt_result_notes_new(RtSketchGame *game, RtGamepads *pads)
{
    RtResultNotes *self = g_object_new(RT_TYPE_RESULT_NOTES, NULL);
    self->game = game;
    self->pads = pads;
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_words), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(index_of(self), "changed", G_CALLBACK(rt_result_notes_show), self);
    g_signal_connect_swapped(rt_sketch_game_get_stars(game), "counted", G_CALLBACK(show_words),
                             self);
    return self;
}

static void rt_result_notes_destroy(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(index_of(RT_RESULT_NOTES(widget)), widget);
    g_signal_handlers_disconnect_by_data(rt_sketch_game_get_stars(RT_RESULT_NOTES(widget)->game),
                                         widget);
    forget_section(RT_RESULT_NOTES(widget));
    GTK_WIDGET_CLASS(rt_result_notes_parent_class)->destroy(widget);
}

static void rt_result_notes_class_init(RtResultNotesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_result_notes_destroy;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/result-notes.ui");
    gtk_widget_class_bind_template_child(widget_class, RtResultNotes, words);
    gtk_widget_class_bind_template_child(widget_class, RtResultNotes, offers);
    gtk_widget_class_bind_template_child(widget_class, RtResultNotes, slower);
    gtk_widget_class_bind_template_child(widget_class, RtResultNotes, calendar);
}

static void rt_result_notes_init(RtResultNotes *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
