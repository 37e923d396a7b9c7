/* The result card, which shows a run's score and player, and asks for the player's handle. */
#include "sketch/play/result-card.h"

#include "board/time-words.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "shell/new-player.h"
#include "sketch/common/result-words.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"
#include "widgets/stars.h"

#include <glib/gi18n.h>

struct _RtResultCard {
    GtkBox parent;
    GtkLabel *heading;
    RtStars *stars;
    GtkLabel *figures;
    GtkLabel *goal;
    GtkWidget *handle_row;
    GtkButton *suggestion;
    GtkEntry *field;
    GtkToggleButton *more;
    GtkWidget *rest; /* what More shows */
    GtkWidget *review;
    GtkButton *copy;
    GtkWidget *player_row;
    RtPlayerCombo *player;
    GtkLabel *details;

    RtSketchGame *game;
    gboolean setting_text;
};

G_DEFINE_FINAL_TYPE(RtResultCard, rt_result_card, GTK_TYPE_BOX)

/* Shows `text` and frees it. An empty label is hidden, so that it takes no room. */
static void show_line(GtkLabel *label, char *text)
{
    rt_label_printf(label, "%s", text);
    gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
    g_free(text);
}

/* Returns a new string with a line each for the earlier best, the praise and the ranks. */
static char *describe_details(const RtResult *result)
{
    g_autofree char *old = result->had_best ? rt_result_words_figures(&result->best) : NULL;
    g_autofree char *best =
        old ? g_strdup_printf(_("%s: %s"), result->new_best ? _("Old best") : _("Your best"), old)
            : g_strdup("");
    g_autofree char *praise = rt_result_words_praise(result);
    g_autofree char *ranks = rt_result_words_ranks(result);
    return g_strstrip(g_strconcat(best, "\n", praise, *praise ? "\n" : "", ranks, NULL));
}

static void show_handle(RtResultCard *self, const char *handle)
{
    const gboolean asking = rt_sketch_game_get_state(self->game) == RT_SKETCH_ASKING;
    const gboolean suggesting = rt_sketch_game_allows(self->game, RT_COMMAND_CHANGE_HANDLE);
    g_autofree char *name = g_strdup_printf(_("Change the handle %s"), handle);
    gtk_button_set_label(self->suggestion, handle);
    rt_speech_name(self->suggestion, name);
    gtk_widget_set_visible(GTK_WIDGET(self->suggestion), suggesting);
    gtk_widget_set_visible(GTK_WIDGET(self->field), asking);
    gtk_widget_set_visible(self->handle_row,
                           asking || (suggesting && gtk_toggle_button_get_active(self->more)));
}

void rt_result_card_show(RtResultCard *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    const RtFigures *figures = &result->figures;
    g_autofree char *moves = rt_result_words_moves(figures->moves);
    g_autofree char *time = rt_time_words(figures->time);
    show_line(self->heading, rt_result_words_heading(result));
    rt_stars_show(self->stars, rt_verdict_on(result).awards.stars);
    rt_label_printf(self->figures, "%.1f · %s · %s", figures->tenths / 10.0, moves, time);
    show_line(self->goal, rt_result_words_goal(
                              result, rt_driver_get_run(rt_sketch_game_get_driver(self->game))));
    rt_widget_set_class(GTK_WIDGET(self->goal), "loss", FALSE);
    show_handle(self, result->record->handle);

    gtk_widget_set_visible(self->review, rt_sketch_game_allows(self->game, RT_COMMAND_REVIEW));
    rt_player_combo_show(self->player, rt_accounts_roster(rt_sketch_game_get_store(self->game)),
                         result->record->player);
    gtk_widget_set_visible(self->player_row, !g_str_equal(result->record->player, RT_GUEST));
    show_line(self->details, describe_details(result));
}

char *rt_result_card_describe(RtResultCard *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    g_autofree char *figures = rt_result_words_figures(&result->figures);
    g_autofree char *own =
        g_strdup_printf(_("%s: %s"), rt_profiles_title(result->record->player), figures);
    g_autofree char *details = describe_details(result);
    g_autofree char *all =
        g_strjoin("\n", gtk_label_get_text(self->heading), own, rt_stars_get_words(self->stars),
                  details, gtk_label_get_text(self->goal), NULL);
    g_auto(GStrv) lines = g_strsplit(all, "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        const gboolean punctuated = g_str_has_suffix(*line, ".") || g_str_has_suffix(*line, "!");
        if (**line)
            g_string_append_printf(text, "%s%s%s", text->len ? " " : "", *line,
                                   punctuated ? "" : ".");
    }
    return g_string_free(text, FALSE);
}

gboolean rt_result_card_is_choosing(RtResultCard *self)
{
    return rt_sketch_game_get_result(self->game) &&
           gtk_container_get_focus_child(GTK_CONTAINER(self->player));
}

void rt_result_card_show_question(RtResultCard *self)
{
    if (rt_sketch_game_get_state(self->game) != RT_SKETCH_ASKING)
        return;
    self->setting_text = TRUE;
    gtk_entry_set_text(self->field, rt_sketch_game_get_result(self->game)->record->handle);
    self->setting_text = FALSE;
    rt_widget_set_class(GTK_WIDGET(self->field), "error", FALSE);
    if (!rt_result_card_is_choosing(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->field));
    gtk_editable_select_region(GTK_EDITABLE(self->field), 0, -1);
}

void rt_result_card_show_copied(RtResultCard *self, gboolean copied)
{
    gtk_button_set_label(self->copy, copied ? _("Copied ✓") : _("Copy Challenge"));
}

static void refuse_handle(RtResultCard *self, const char *why)
{
    show_line(self->goal, g_strdup(why));
    rt_widget_set_class(GTK_WIDGET(self->goal), "loss", TRUE);
    rt_widget_set_class(GTK_WIDGET(self->field), "error", TRUE);
    rt_speech_say(self, why);
}

GtkWidget *rt_result_card_get_field(RtResultCard *self)
{
    return GTK_WIDGET(self->field);
}

static void filter_typing(GtkEditable *field, const char *text, int length, int *position,
                          RtResultCard *self)
{
    if (self->setting_text)
        return;
    g_autofree char *typed = length < 0 ? g_strdup(text) : g_strndup(text, (gsize)length);
    g_autofree char *kept = rt_handle_filter(typed);
    self->setting_text = TRUE;
    gtk_editable_insert_text(field, kept, -1, position);
    self->setting_text = FALSE;
    g_signal_stop_emission_by_name(field, "insert-text");
}

static void handle_changed(RtResultCard *self)
{
    rt_sketch_game_type_handle(self->game, gtk_entry_get_text(self->field));
}

/* Enter is not a key binding, because the field's input method may need to see it first. */
static void accept_handle(RtResultCard *self)
{
    rt_sketch_game_apply(self->game, RT_COMMAND_ACCEPT_HANDLE);
}

RtResultCard *rt_result_card_new(RtSketchGame *game)
{
    RtResultCard *self = g_object_new(RT_TYPE_RESULT_CARD, NULL);
    self->game = game;
    rt_new_player_offer(self->player, rt_sketch_game_get_store(game));
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(rt_sketch_game_credit), game);
    g_signal_connect_object(game, "handle-refused", G_CALLBACK(refuse_handle), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void show_rest(RtResultCard *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    gtk_widget_set_visible(self->rest, gtk_toggle_button_get_active(self->more));
    if (result)
        show_handle(self, result->record->handle);
}

static void hide_rest(RtResultCard *self)
{
    if (!gtk_widget_in_destruction(GTK_WIDGET(self)))
        gtk_toggle_button_set_active(self->more, FALSE);
}

static void rt_result_card_class_init(RtResultCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(RT_TYPE_PLAYER_COMBO);
    g_type_ensure(RT_TYPE_STARS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, heading);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, stars);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, figures);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, goal);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, handle_row);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, suggestion);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, field);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, more);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, rest);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, review);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, copy);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, player_row);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, player);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, details);
}

static void rt_result_card_init(RtResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_player_combo_set_purpose(self->player, _("Run by"));
    g_signal_connect_swapped(self->more, "toggled", G_CALLBACK(show_rest), self);
    g_signal_connect(self, "hide", G_CALLBACK(hide_rest), NULL);
    g_signal_connect(self->field, "insert-text", G_CALLBACK(filter_typing), self);
    g_signal_connect_swapped(self->field, "changed", G_CALLBACK(handle_changed), self);
    g_signal_connect_swapped(self->field, "activate", G_CALLBACK(accept_handle), self);
}
