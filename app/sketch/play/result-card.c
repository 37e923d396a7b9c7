/* The result card, which shows a run's score and player, and asks for the player's handle. */
#include "sketch/play/result-card.h"

#include "board/time-words.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "sketch/common/result-words.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"
#include "widgets/stars.h"

#include <glib/gi18n.h>

struct _RtResultCard {
    GtkBox parent;
    GtkLabel *heading;
    RtStars *stars;
    GtkLabel *best_caption;
    GtkLabel *score;
    GtkLabel *best_score;
    GtkLabel *moves;
    GtkLabel *best_moves;
    GtkLabel *time;
    GtkLabel *best_time;
    GtkLabel *praise;
    GtkLabel *ranks;
    GtkLabel *goal;
    RtPlayerCombo *player;
    GtkWidget *guest;
    GtkWidget *handle_caption;
    GtkEntry *field;
    GtkWidget *review;
    GtkButton *copy;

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

/* Shows dashes if `figures` is NULL. */
static void show_figures(const RtFigures *figures, GtkLabel *score, GtkLabel *moves, GtkLabel *time)
{
    show_line(score, figures ? g_strdup_printf("%.1f", figures->tenths / 10.0) : g_strdup("–"));
    show_line(moves, figures ? g_strdup_printf("%u", figures->moves) : g_strdup("–"));
    show_line(time, rt_time_words(figures ? figures->time : RT_NO_TIME));
}

void rt_result_card_show(RtResultCard *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    const gboolean guest = g_str_equal(result->record->player, RT_GUEST);
    show_line(self->heading, rt_result_words_heading(result));
    rt_stars_show(self->stars, rt_verdict_on(result).awards.stars);
    rt_label_printf(self->best_caption, "%s",
                    result->new_best && result->had_best ? _("Old best") : _("Your best"));
    show_figures(&result->figures, self->score, self->moves, self->time);
    show_figures(result->had_best ? &result->best : NULL, self->best_score, self->best_moves,
                 self->best_time);
    show_line(self->praise, rt_result_words_praise(result));
    show_line(self->ranks, rt_result_words_ranks(result));
    show_line(self->goal, rt_result_words_goal(
                              result, rt_driver_get_run(rt_sketch_game_get_driver(self->game))));
    rt_widget_set_class(GTK_WIDGET(self->goal), "loss", FALSE);
    rt_player_combo_show(self->player, rt_accounts_roster(rt_sketch_game_get_store(self->game)),
                         result->record->player);
    gtk_widget_set_visible(GTK_WIDGET(self->player), !guest);
    gtk_widget_set_visible(self->guest, guest);
    gtk_widget_set_visible(self->review, rt_sketch_game_allows(self->game, RT_COMMAND_REVIEW));
}

char *rt_result_card_describe(RtResultCard *self)
{
    const RtResult *result = rt_sketch_game_get_result(self->game);
    g_autofree char *figures = rt_result_words_figures(&result->figures);
    g_autofree char *own =
        g_strdup_printf(_("%s: %s"), rt_profiles_title(result->record->player), figures);
    g_autofree char *old = result->had_best ? rt_result_words_figures(&result->best) : NULL;
    g_autofree char *best =
        old ? g_strdup_printf(_("%s: %s"), gtk_label_get_text(self->best_caption), old)
            : g_strdup("");
    g_autofree char *all =
        g_strjoin("\n", gtk_label_get_text(self->heading), own, rt_stars_get_words(self->stars),
                  best, gtk_label_get_text(self->praise), gtk_label_get_text(self->ranks),
                  gtk_label_get_text(self->goal), NULL);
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
    const gboolean asking = rt_sketch_game_get_state(self->game) == RT_SKETCH_ASKING;
    gtk_widget_set_visible(GTK_WIDGET(self->field), asking);
    gtk_widget_set_visible(self->handle_caption, asking);
    if (!asking)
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
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(rt_sketch_game_credit), game);
    g_signal_connect_object(game, "handle-refused", G_CALLBACK(refuse_handle), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void rt_result_card_class_init(RtResultCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(RT_TYPE_PLAYER_COMBO);
    g_type_ensure(RT_TYPE_STARS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, heading);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, stars);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, best_caption);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, score);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, best_score);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, moves);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, best_moves);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, time);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, best_time);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, praise);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, ranks);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, goal);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, player);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, guest);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, handle_caption);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, field);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, review);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, copy);
}

static void rt_result_card_init(RtResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_player_combo_set_purpose(self->player, _("Run by"));
    g_signal_connect(self->field, "insert-text", G_CALLBACK(filter_typing), self);
    g_signal_connect_swapped(self->field, "changed", G_CALLBACK(handle_changed), self);
    g_signal_connect_swapped(self->field, "activate", G_CALLBACK(accept_handle), self);
}
