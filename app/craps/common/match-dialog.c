/* The dialog that sets up and starts a match. */
#include "craps/common/match-dialog.h"

#include "craps/common/words.h"
#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtMatchDialog {
    GtkDialog parent;
    GtkLabel *rules;
    GtkScrolledWindow *scroller;
    GtkGrid *players;
    GtkLabel *games_label;
    GtkSpinButton *games_field;
    GtkToggleButton *casino;
    GtkLabel *help;
    RtCasinoTable *table;
    RtStore *store;
    GArray *choices; /* of Choice: the roster, and then the computer players */
};

typedef struct {
    RtSeat seat;
    GtkToggleButton *box;
} Choice;

G_DEFINE_FINAL_TYPE(RtMatchDialog, rt_match_dialog, GTK_TYPE_DIALOG)

/* Returns a new array with the RtSeat of each player who is ticked and may play at the chosen
 * table. */
static GArray *list_ticked(RtMatchDialog *self)
{
    GArray *seats = g_array_new(FALSE, FALSE, sizeof(RtSeat));
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        if (gtk_toggle_button_get_active(choice->box) &&
            (choice->seat.bettor == RT_BETTOR_PERSON || gtk_toggle_button_get_active(self->casino)))
            g_array_append_val(seats, choice->seat);
    }
    return seats;
}

/* A game at the classic table is the player's own, so a match takes it over. */
static void add_games_under_way(RtMatchDialog *self, GString *text)
{
    g_autoptr(GArray) seats = list_ticked(self);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < seats->len; i++) {
        RtAccount account;
        if (rt_accounts_get(self->store, g_array_index(seats, RtSeat, i).name, &account) &&
            account.history.game.point)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", account.player.name);
    }
    if (names->len)
        rt_words_add(text, _("A game that has begun goes on, and counts for the match: %s."),
                     names->str);
}

static void refresh(RtMatchDialog *self)
{
    const RtTables *tables = rt_store_get_tables(self->store);
    const gboolean casino = gtk_toggle_button_get_active(self->casino);
    gtk_label_set_text(
        self->rules,
        casino ? _("Each gets $1,000 in chips for this match alone, and all bet on the same rolls. "
                   "The most chips win.")
               : _("Take the dice in turn, a game at a time. Whoever gains the most wins."));
    gtk_label_set_text_with_mnemonic(self->games_label,
                                     casino ? _("_Games") : _("_Games for each player"));
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        gtk_widget_set_visible(GTK_WIDGET(choice->box),
                               casino || choice->seat.bettor == RT_BETTOR_PERSON);
    }
    const gboolean under_way = rt_match_turn(&tables->match) != NULL;
    g_autoptr(GString) help =
        g_string_new(rt_casino_match_is_running(&tables->casino_match) ||
                             (under_way && tables->match.table == RT_AT_CASINO)
                         ? _("This ends the match under way at the casino table.")
                     : under_way ? _("This ends the match under way at the classic table.")
                     : casino    ? _("Choose two to six players. Bots count as players.")
                                 : _("Choose two to ten players."));
    if (!casino)
        add_games_under_way(self, help);
    rt_label_show_message(self->help, help->str, FALSE);
}

static gboolean start(RtMatchDialog *self, GError **error)
{
    g_autoptr(GArray) seats = list_ticked(self);
    gtk_spin_button_update(self->games_field);
    const int games = gtk_spin_button_get_value_as_int(self->games_field);
    if (gtk_toggle_button_get_active(self->casino)) {
        RtCasinoMatch match;
        if (!rt_casino_match_open(&match, games, &g_array_index(seats, RtSeat, 0), seats->len,
                                  error))
            return FALSE;
        rt_casino_table_start_match(self->table, &match);
        return TRUE;
    }
    g_autofree const char **names = g_new0(const char *, seats->len + 1);
    for (guint i = 0; i < seats->len; i++)
        names[i] = g_array_index(seats, RtSeat, i).name;
    RtMatch match;
    if (!rt_match_open(&match, RT_AT_CLASSIC, games, names, error))
        return FALSE;
    rt_turn_start_match(rt_casino_table_get_current_player(self->table), &match);
    return TRUE;
}

static void respond(RtMatchDialog *self, int response)
{
    g_autoptr(GError) error = NULL;
    if (response != GTK_RESPONSE_OK || start(self, &error))
        return;
    g_signal_stop_emission_by_name(self, "response");
    rt_label_show_message(self->help, error->message, TRUE);
    rt_speech_say(self, error->message);
}

/* Space ticks a box, so Enter is free to start the match. */
static gboolean key_pressed(RtMatchDialog *self, const GdkEventKey *event)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter) &&
           GTK_IS_CHECK_BUTTON(focus) &&
           gtk_widget_activate(gtk_window_get_default_widget(GTK_WINDOW(self)));
}

/* Those of the last match are ticked, or else the current player. */
static gboolean is_ticked_at_first(RtMatchDialog *self, const RtSeat *seat)
{
    const RtTables *tables = rt_store_get_tables(self->store);
    if (tables->casino_match.count || tables->match.count)
        return rt_casino_match_find(&tables->casino_match, seat->bettor, seat->name) >= 0 ||
               rt_match_find(&tables->match, seat->name);
    return g_str_equal(seat->name,
                       rt_current_player_get_name(rt_casino_table_get_current_player(self->table)));
}

static void add_choice(RtMatchDialog *self, const RtSeat *seat, int column, int row)
{
    const Choice choice = {*seat, g_object_new(GTK_TYPE_CHECK_BUTTON, "label", rt_words_seat(seat),
                                               "active", is_ticked_at_first(self, seat), NULL)};
    g_array_append_val(self->choices, choice);
    gtk_grid_attach(self->players, GTK_WIDGET(choice.box), column, row, 1, 1);
    g_signal_connect_swapped(choice.box, "toggled", G_CALLBACK(refresh), self);
}

RtMatchDialog *rt_match_dialog_new(RtCasinoTable *casino, RtTableKind table)
{
    RtMatchDialog *self = g_object_new(RT_TYPE_MATCH_DIALOG, NULL);
    self->table = casino;
    self->store = rt_current_player_get_store(rt_casino_table_get_current_player(casino));
    const RtRoster *roster = rt_accounts_roster(self->store);
    const RtTables *tables = rt_store_get_tables(self->store);
    /* The roster goes down the first column and then the second. The computers have the third. */
    const int rows = MAX(((int)roster->count + 1) / 2, RT_MATCH_MOST / 2);
    for (int place = 0; place < (int)roster->count; place++) {
        RtSeat seat = {.bettor = RT_BETTOR_PERSON};
        g_strlcpy(seat.name, roster->players[place].name, RT_NAME_SIZE);
        add_choice(self, &seat, place / rows, place % rows);
    }
    for (RtBettor bettor = RT_BETTOR_PASS_LINE; bettor < RT_N_BETTORS; bettor++)
        add_choice(self, &(RtSeat){.bettor = bettor}, 2, (int)bettor - RT_BETTOR_PASS_LINE);
    if (tables->match.count || tables->casino_match.count)
        gtk_spin_button_set_value(self->games_field, tables->match.count
                                                         ? tables->match.games
                                                         : tables->casino_match.games);
    gtk_toggle_button_set_active(self->casino, table == RT_AT_CASINO);
    g_signal_connect_swapped(self->casino, "toggled", G_CALLBACK(refresh), self);
    /* Ten names stay in view, so a longer note enlarges the dialog and moves nothing above it. */
    if (roster->count <= RT_MATCH_MOST)
        gtk_scrolled_window_set_policy(self->scroller, GTK_POLICY_NEVER, GTK_POLICY_NEVER);
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(g_array_index(self->choices, Choice, 0).box));
    return self;
}

static void rt_match_dialog_finalize(GObject *object)
{
    g_array_unref(RT_MATCH_DIALOG(object)->choices);
    G_OBJECT_CLASS(rt_match_dialog_parent_class)->finalize(object);
}

static void rt_match_dialog_class_init(RtMatchDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_match_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/match-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, rules);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, scroller);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, players);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, games_label);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, games_field);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, casino);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, help);
}

static void rt_match_dialog_init(RtMatchDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    g_signal_connect(self, "response", G_CALLBACK(respond), NULL);
    g_signal_connect(self, "key-press-event", G_CALLBACK(key_pressed), NULL);
}
