/* The top of the casino table. */
#include "craps/casino/casino-header.h"

#include "craps/casino/match-words.h"
#include "craps/casino/seat-card.h"
#include "craps/common/scoreboard.h"
#include "craps/common/words.h"
#include "look/widget-updates.h"

#include <glib/gi18n.h>

struct _RtCasinoHeader {
    GtkBox parent;
    GtkWidget *account;
    RtPlayerCombo *player;
    GtkLabel *balance;
    GtkLabel *staked;
    GtkLabel *gain;
    GtkLabel *progress;
    GtkLabel *chosen;
    GtkWidget *end;
    GtkWidget *again;
    GtkWidget *close;
    RtScoreboard *standings; /* for a match that an earlier release began */
    GtkWidget *seats;
    RtSeatCard *cards[RT_MOST_SEATS];
};

G_DEFINE_FINAL_TYPE(RtCasinoHeader, rt_casino_header, GTK_TYPE_BOX)

static void show_match(RtCasinoHeader *self, const RtCasinoSnapshot *snapshot, RtScope device)
{
    const RtSeat *seat = &snapshot->match.seats[snapshot->seat];
    g_autofree char *progress = rt_match_words_progress(&snapshot->match);
    rt_label_printf(self->progress, "%s", progress);
    g_autofree char *spare = rt_words_dollars(seat->chips - rt_bets_total(&seat->bets), FALSE);
    if (seat->bettor == RT_BETTOR_PERSON && !seat->out_after)
        rt_label_printf(self->chosen, _("Placing bets for %s: %s left to stake"), seat->name,
                        spare);
    else
        rt_label_printf(self->chosen, _("Looking at the bets of %s"), rt_words_seat(seat));
    for (guint i = 0; i < RT_MOST_SEATS; i++)
        rt_seat_card_show(self->cards[i], snapshot, device);
}

void rt_casino_header_show(RtCasinoHeader *self, const RtCasinoSnapshot *snapshot,
                           const RtRoster *roster, RtScope device)
{
    const RtAccount *account = &snapshot->turn.account;
    const gboolean in_match = snapshot->match.count > 0;
    const gboolean running = rt_casino_match_is_running(&snapshot->match);
    if (in_match) {
        show_match(self, snapshot, device);
    } else {
        rt_player_combo_show(self->player, roster, account->player.name);
        rt_words_show_dollars(self->balance, account->player.balance, FALSE);
        rt_words_show_dollars(self->staked, rt_bets_total(&account->bets), FALSE);
        rt_words_show_dollars(self->gain, account->player.gain, TRUE);
    }
    rt_scoreboard_show(self->standings, &snapshot->turn.match);
    rt_widget_set_class(GTK_WIDGET(self), "in-match", in_match);
    gtk_widget_set_visible(self->account, !in_match);
    gtk_widget_set_visible(self->seats, in_match);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), in_match);
    gtk_widget_set_visible(GTK_WIDGET(self->chosen), running);
    gtk_widget_set_visible(self->end, running);
    gtk_widget_set_visible(self->again, in_match && !running);
    gtk_widget_set_visible(self->close, in_match && !running);
}

RtPlayerCombo *rt_casino_header_get_player_combo(RtCasinoHeader *self)
{
    return self->player;
}

static void rt_casino_header_class_init(RtCasinoHeaderClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(RT_TYPE_SCOREBOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/casino-header.ui");
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, account);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, player);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, balance);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, staked);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, gain);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, progress);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, chosen);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, end);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, again);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, close);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, standings);
    gtk_widget_class_bind_template_child(widget_class, RtCasinoHeader, seats);
}

static void rt_casino_header_init(RtCasinoHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* The seats stay in the order of their keys, even in a right-to-left language. */
    gtk_widget_set_direction(self->seats, GTK_TEXT_DIR_LTR);
    rt_scoreboard_spread(self->standings);
    for (guint i = 0; i < RT_MOST_SEATS; i++) {
        self->cards[i] = rt_seat_card_new(i);
        gtk_container_add(GTK_CONTAINER(self->seats), GTK_WIDGET(self->cards[i]));
    }
}
