/* A match's round, turn and standings. */
#include "craps/common/scoreboard.h"

#include "craps/common/words.h"
#include "look/widget-updates.h"

#include <glib/gi18n.h>

enum {
    PER_COLUMN = 5,
    PER_ROW = 4, /* after rt_scoreboard_spread() */
};

typedef struct {
    GtkWidget *box;
    GtkLabel *name;
    GtkLabel *gain;
} Cell;

struct _RtScoreboard {
    GtkBox parent;
    GtkBox *bar;
    GtkWidget *heading;
    GtkLabel *round;
    GtkLabel *turn;
    GtkWidget *drop;
    GtkWidget *end;
    GtkWidget *again;
    GtkWidget *close;
    GtkGrid *list;
    Cell cells[RT_MATCH_MOST]; /* best player first; each is made when it is first needed */
    gboolean spread;
};

G_DEFINE_FINAL_TYPE(RtScoreboard, rt_scoreboard, GTK_TYPE_BOX)

static const Cell *cell_at(RtScoreboard *self, int place)
{
    Cell *cell = &self->cells[place];
    if (cell->box)
        return cell;
    cell->box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    cell->name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                              "max-width-chars", 1, "hexpand", TRUE, NULL);
    cell->gain = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_container_add(GTK_CONTAINER(cell->box), GTK_WIDGET(cell->name));
    gtk_container_add(GTK_CONTAINER(cell->box), GTK_WIDGET(cell->gain));
    rt_widget_set_class(cell->box, "entrant", TRUE);
    gtk_widget_show_all(cell->box);
    const int per_line = self->spread ? PER_ROW : PER_COLUMN;
    const int along = place % per_line;
    const int line = place / per_line;
    gtk_grid_attach(self->list, cell->box, self->spread ? along : line, self->spread ? line : along,
                    1, 1);
    return cell;
}

static void show_entrant(const Cell *cell, const RtMatch *match, const RtEntrant *entrant)
{
    const gboolean out = entrant->state == RT_ENTRANT_OUT;
    const gboolean due = entrant == rt_match_turn(match);
    g_autofree char *gain = rt_words_dollars(entrant->gain, TRUE);
    rt_label_printf(cell->name, "%u. %s", rt_match_rank(match, entrant), entrant->name);
    /* Translators: in the standings, of a player who has dropped out. */
    rt_label_printf(cell->gain, "%s", out ? _("out") : gain);
    rt_widget_set_class(cell->box, "due", due || entrant == rt_match_winner(match));
    rt_widget_set_class(cell->box, "quiet", out);
    gtk_widget_show(cell->box);
}

void rt_scoreboard_show(RtScoreboard *self, const RtMatch *match)
{
    gtk_widget_set_visible(GTK_WIDGET(self), match->count > 0);
    if (!match->count)
        return;
    const gboolean over = !rt_match_turn(match);
    g_autofree char *round = rt_words_round(match);
    g_autofree char *turn = rt_words_turn(match);
    rt_label_printf(self->round, "%s", round);
    rt_label_printf(self->turn, "%s", turn);
    rt_widget_set_class(GTK_WIDGET(self), "won", over);
    gtk_widget_set_visible(self->drop, !over);
    gtk_widget_set_visible(self->end, !over);
    gtk_widget_set_visible(self->again, over);
    gtk_widget_set_visible(self->close, over);

    int place = 0;
    for (guint rank = 1; rank <= match->count; rank++)
        for (guint i = 0; i < match->count; i++)
            if (rt_match_rank(match, &match->entrants[i]) == rank)
                show_entrant(cell_at(self, place++), match, &match->entrants[i]);
    for (; place < RT_MATCH_MOST && self->cells[place].box; place++)
        gtk_widget_hide(self->cells[place].box);
}

void rt_scoreboard_spread(RtScoreboard *self)
{
    g_autoptr(GtkWidget) list = g_object_ref(GTK_WIDGET(self->list));
    gtk_container_remove(GTK_CONTAINER(self), list);
    gtk_container_add(GTK_CONTAINER(self->bar), list);
    gtk_widget_set_hexpand(self->heading, FALSE);
    g_object_set(self->turn, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 20,
                 "max-width-chars", 22, NULL);
    rt_widget_set_class(list, "small", TRUE);
    self->spread = TRUE;
}

static void rt_scoreboard_class_init(RtScoreboardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/scoreboard.ui");
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, bar);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, heading);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, round);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, turn);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, drop);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, end);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, again);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, close);
    gtk_widget_class_bind_template_child(widget_class, RtScoreboard, list);
}

static void rt_scoreboard_init(RtScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
