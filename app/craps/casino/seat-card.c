/* The button that shows one player of a casino match. */
#include "craps/casino/seat-card.h"

#include "craps/casino/match-words.h"
#include "craps/casino/stake-paint.h"
#include "craps/common/words.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtSeatCard {
    GtkToggleButton parent;
    GtkWidget *mark;
    GtkLabel *name;
    GtkWidget *die;
    GtkLabel *key;
    GtkLabel *chips;
    GtkLabel *news;
    guint seat;
};

G_DEFINE_FINAL_TYPE(RtSeatCard, rt_seat_card, GTK_TYPE_TOGGLE_BUTTON)

static RtCentredBox square_of(GtkWidget *area)
{
    const double width = gtk_widget_get_allocated_width(area);
    const double height = gtk_widget_get_allocated_height(area);
    return (RtCentredBox){width / 2, height / 2, MIN(width, height) * 0.92};
}

static gboolean draw_mark(GtkWidget *area, cairo_t *cr, const RtSeatCard *self)
{
    rt_stake_paint_mark(cr, square_of(area), self->seat);
    return GDK_EVENT_PROPAGATE;
}

static gboolean draw_die(GtkWidget *area, cairo_t *cr)
{
    RtCentredBox at = square_of(area);
    at.size *= 0.86;
    rt_table_paint_die(cr, at, 0.2, 5);
    return GDK_EVENT_PROPAGATE;
}

/* Shows what the last roll brought, or else what is staked. At the end only the chips matter. */
static void show_news(RtSeatCard *self, const RtCasinoSnapshot *snapshot)
{
    const RtSeat *seat = &snapshot->match.seats[self->seat];
    const gboolean running = rt_casino_match_is_running(&snapshot->match);
    const gint64 won = running ? snapshot->results[self->seat].dollars : 0;
    const gint64 staked = rt_bets_total(&seat->bets);
    g_autofree char *dollars = rt_words_dollars(won ? won : staked, won != 0);
    if (won || !running)
        rt_label_printf(self->news, "%s", won ? dollars : "");
    else if (staked)
        /* Translators: on a player's card, where there is very little room. */
        rt_label_printf(self->news, _("bets %s"), dollars);
    else
        rt_label_printf(self->news, "%s", seat->out_after ? _("out") : _("no bet"));
    rt_widget_set_class(GTK_WIDGET(self->news), "strong", won != 0);
    rt_widget_set_class(GTK_WIDGET(self->news), "gain", won > 0);
    rt_widget_set_class(GTK_WIDGET(self->news), "loss", won < 0);
}

void rt_seat_card_show(RtSeatCard *self, const RtCasinoSnapshot *snapshot, RtScope device)
{
    const RtCasinoMatch *match = &snapshot->match;
    const RtSeat *seat = &match->seats[self->seat];
    gtk_widget_set_visible(GTK_WIDGET(self), self->seat < match->count);
    if (self->seat >= match->count)
        return;
    const gboolean running = rt_casino_match_is_running(match);
    g_autofree char *words = rt_match_words_seat(match, self->seat);
    /* While all are level, ranks would only look like the numbers of the seats. */
    gboolean level = TRUE;
    for (guint i = 0; i < match->count; i++)
        level &= rt_casino_match_rank(match, i) == 1;
    if (level)
        rt_label_printf(self->name, "%s", rt_words_seat(seat));
    else
        rt_label_printf(self->name, "%u. %s", rt_casino_match_rank(match, self->seat),
                        rt_words_seat(seat));
    rt_words_show_dollars(self->chips, seat->chips, FALSE);
    show_news(self, snapshot);
    gtk_widget_set_visible(self->die, running && match->shooter == self->seat);
    gtk_widget_set_visible(GTK_WIDGET(self->key),
                           !device && running && seat->bettor == RT_BETTOR_PERSON);
    rt_widget_set_class(GTK_WIDGET(self), "winner",
                        !running && rt_casino_match_rank(match, self->seat) == 1);
    rt_widget_set_class(GTK_WIDGET(self), "out", running && seat->out_after);
    rt_speech_name(self, words);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), words);
}

RtSeatCard *rt_seat_card_new(guint seat)
{
    RtSeatCard *self = g_object_new(RT_TYPE_SEAT_CARD, NULL);
    g_autofree char *action = g_strdup_printf("casino.seat::%u", seat + 1);
    g_autofree char *style = g_strdup_printf("seat-%u", seat + 1);
    g_autofree char *blank = g_strdup_printf("{seat::%u}", seat + 1);
    g_autofree char *key = rt_key_names_fill(blank, RT_SCOPE_CASINO);
    self->seat = seat;
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(self), action);
    rt_widget_set_class(GTK_WIDGET(self), style, TRUE);
    gtk_label_set_text(self->key, key);
    return self;
}

static void rt_seat_card_class_init(RtSeatCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/seat-card.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSeatCard, mark);
    gtk_widget_class_bind_template_child(widget_class, RtSeatCard, name);
    gtk_widget_class_bind_template_child(widget_class, RtSeatCard, die);
    gtk_widget_class_bind_template_child(widget_class, RtSeatCard, key);
    gtk_widget_class_bind_template_child(widget_class, RtSeatCard, chips);
    gtk_widget_class_bind_template_child(widget_class, RtSeatCard, news);
}

static void rt_seat_card_init(RtSeatCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self->mark, "draw", G_CALLBACK(draw_mark), self);
    g_signal_connect(self->die, "draw", G_CALLBACK(draw_die), NULL);
}
