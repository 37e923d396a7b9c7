/* What a run came to, and the handle it is listed under. */
#include "sketch/result-card.h"

#include "shell/speech.h"
#include "shell/widget-updates.h"
#include "sketch/stars.h"

#include <glib/gi18n.h>

static guint typed_signal;

struct _RtResultCard {
    GtkBox parent;
    GtkLabel *heading;
    RtStars *stars;
    GtkLabel *facts;
    GtkLabel *best;
    GtkLabel *list;
    GtkWidget *row;
    GtkLabel *rank;
    GtkEntry *field;
    GtkLabel *handle;
    GtkLabel *score;
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(RtResultCard, rt_result_card, GTK_TYPE_BOX)

static void append_against_par(GString *facts, const RtVerdict *verdict)
{
    const RtRun *run = verdict->run;
    if (verdict->par.moves == RT_NO_PAR || !rt_run_finished(run) || run->missed)
        return;
    const int over = (int)run->moves->len - verdict->par.moves;
    const guint by = (guint)ABS(over);
    g_string_append_c(facts, '\n');
    if (over > 0)
        g_string_append_printf(facts, ngettext("%u move over par", "%u moves over par", by), by);
    else if (over < 0)
        g_string_append_printf(facts,
                               ngettext("You beat the best known route by %u move!",
                                        "You beat the best known route by %u moves!", by),
                               by);
    else
        g_string_append(facts, verdict->par.kind == RT_PAR_PROVEN
                                   ? _("No route is shorter.")
                                   : _("No known route is shorter."));
}

static void show_facts(RtResultCard *self, const RtVerdict *verdict)
{
    const RtRun *run = verdict->run;
    const char *headings[] = {_("Run ended"), _("Traced"), _("Perfect"), _("Perfect, at par")};
    rt_label_printf(self->heading, "%s", headings[verdict->stars]);
    rt_stars_show(self->stars, verdict->stars);

    const guint moves = (guint)run->moves->len;
    g_autoptr(GString) facts = g_string_new(NULL);
    g_string_append_printf(facts, ngettext("%u move", "%u moves", moves), moves);
    g_string_append(facts, ", ");
    g_string_append_printf(facts, ngettext("%u miss", "%u misses", run->missed), run->missed);
    append_against_par(facts, verdict);
    rt_label_printf(self->facts, "%s", facts->str);
}

static void show_ranking(RtResultCard *self, const RtVerdict *verdict)
{
    const RtResult *result = verdict->result;
    const gboolean new_best = result && result->new_best;
    const guint best_moves = verdict->best ? (guint)strlen(verdict->best->route) : 0;
    if (new_best || !verdict->best)
        rt_label_printf(self->best, "%s",
                        new_best ? _("A new personal best!") : _("No personal best yet"));
    else
        rt_label_printf(self->best,
                        ngettext("Personal best: %.1f in %u move",
                                 "Personal best: %.1f in %u moves", best_moves),
                        verdict->best->tenths / 10.0, best_moves);
    rt_widget_set_class(GTK_WIDGET(self->best), "gain", new_best);

    const guint rank = result ? rt_result_rank(result) : 0;
    const char *list = !result              ? _("A run with a hint is not ranked.")
                       : !rank              ? _("Not in the top ten")
                       : result->score_rank ? _("In the top ten")
                                            : _("In this map’s top ten");
    rt_label_printf(self->list, "%s", list);
    rt_label_printf(self->rank, "%u.", rank);
    rt_label_printf(self->score, "%.1f", rt_run_tenths(verdict->run) / 10.0);
    gtk_widget_set_visible(self->row, rank > 0);
}

void rt_result_card_show(RtResultCard *self, const RtVerdict *verdict)
{
    show_facts(self, verdict);
    show_ranking(self, verdict);
}

char *rt_result_card_describe(RtResultCard *self)
{
    g_autofree char *score = g_strdup_printf(_("Score %s"), gtk_label_get_text(self->score));
    g_autofree char *all =
        g_strjoin("\n", gtk_label_get_text(self->heading), score, rt_stars_get_words(self->stars),
                  gtk_label_get_text(self->facts), gtk_label_get_text(self->best),
                  gtk_label_get_text(self->list), NULL);
    g_auto(GStrv) lines = g_strsplit(all, "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        const gboolean closed = g_str_has_suffix(*line, ".") || g_str_has_suffix(*line, "!");
        g_string_append_printf(text, "%s%s%s", text->len ? " " : "", *line, closed ? "" : ".");
    }
    return g_string_free(text, FALSE);
}

void rt_result_card_set_handle(RtResultCard *self, const char *handle, gboolean asking)
{
    self->filling = TRUE;
    gtk_entry_set_text(self->field, handle);
    self->filling = FALSE;
    gtk_label_set_text(self->handle, handle);
    gtk_widget_set_visible(GTK_WIDGET(self->field), asking);
    gtk_widget_set_visible(GTK_WIDGET(self->handle), !asking);
    rt_widget_set_class(GTK_WIDGET(self->field), "error", FALSE);
    if (asking) {
        gtk_widget_grab_focus(GTK_WIDGET(self->field));
        gtk_editable_select_region(GTK_EDITABLE(self->field), 0, -1);
    }
}

void rt_result_card_refuse_handle(RtResultCard *self)
{
    rt_widget_set_class(GTK_WIDGET(self->field), "error", TRUE);
    rt_speech_say(self, _("A handle is three letters or digits."));
}

GtkWidget *rt_result_card_get_field(RtResultCard *self)
{
    return GTK_WIDGET(self->field);
}

static void filter_typing(GtkEditable *field, const char *text, int length, int *position,
                          RtResultCard *self)
{
    if (self->filling)
        return;
    g_autofree char *typed = length < 0 ? g_strdup(text) : g_strndup(text, (gsize)length);
    g_autofree char *kept = rt_handle_filter(typed);
    self->filling = TRUE;
    /* The question marks only stand in for a handle, so typing replaces them, selected or not. */
    if (*kept && strchr(gtk_entry_get_text(self->field), '?')) {
        gtk_editable_delete_text(field, 0, -1);
        *position = 0;
    }
    gtk_editable_insert_text(field, kept, -1, position);
    self->filling = FALSE;
    g_signal_stop_emission_by_name(field, "insert-text");
}

static void tell_typed(RtResultCard *self)
{
    g_signal_emit(self, typed_signal, 0, gtk_entry_get_text(self->field));
}

/* Enter is left to the field, where an input method may want it first. */
static void confirm(RtResultCard *self)
{
    g_action_group_activate_action(gtk_widget_get_action_group(GTK_WIDGET(self), "sketch"),
                                   "accept-handle", NULL);
}

static void rt_result_card_class_init(RtResultCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    typed_signal = g_signal_new("typed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    g_type_ensure(RT_TYPE_STARS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, heading);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, stars);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, facts);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, best);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, list);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, row);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, rank);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, field);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, handle);
    gtk_widget_class_bind_template_child(widget_class, RtResultCard, score);
}

static void rt_result_card_init(RtResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self->field, "insert-text", G_CALLBACK(filter_typing), self);
    g_signal_connect_swapped(self->field, "changed", G_CALLBACK(tell_typed), self);
    g_signal_connect_swapped(self->field, "activate", G_CALLBACK(confirm), self);
}
