/* The Records dialog: the best runs on this map, the players by stars, and the all-time top ten. */
#include "sketch/play/records-dialog.h"

#include "board/time-words.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "model/players/star-table.h"
#include "model/sketch/list-changes.h"
#include "shell/dialogs.h"
#include "widgets/text-column.h"

#include <glib/gi18n.h>

enum {
    MAX_COLUMNS = 8,
    NAME_COLUMN = 1
};

enum {
    CANCEL,
    CLEAR
};

struct _RtRecordsDialog {
    GtkDialog parent;
    GtkLabel *map_title;
    GtkComboBox *speed;
    GtkTreeView *records;
    GtkWidget *no_records;
    GtkWidget *watch;
    GtkWidget *clear_list;
    GtkTreeView *stars;
    GtkWidget *no_stars;
    GtkTreeView *scores;
    GtkWidget *no_scores;
    GtkWidget *clear_scores;

    RtSketchGame *game;
    RtStore *store;
    RtOpenMap *map; /* NULL if the splash screen is showing and there is no trace.txt */
    RtStarTable *star_table;
};

G_DEFINE_FINAL_TYPE(RtRecordsDialog, rt_records_dialog, GTK_TYPE_DIALOG)

static void clear_rows(GtkTreeView *tree)
{
    GType types[MAX_COLUMNS];
    for (int i = 0; i < MAX_COLUMNS; i++)
        types[i] = G_TYPE_STRING;
    g_autoptr(GtkListStore) rows = gtk_list_store_newv(MAX_COLUMNS, types);
    gtk_tree_view_set_model(tree, GTK_TREE_MODEL(rows));
}

/* `cells` holds the columns after the rank, separated by tabs, which no name can contain. The
 * player's `own` row is selected, or the first row if they have none. */
static void add_row(GtkTreeView *tree, guint rank, const char *cells, gboolean own)
{
    GtkTreeModel *rows = gtk_tree_view_get_model(tree);
    g_autofree char *line = g_strdup_printf("%u\t%s", rank, cells);
    g_auto(GStrv) texts = g_strsplit(line, "\t", MAX_COLUMNS);
    GtkTreeIter iter;
    gtk_list_store_append(GTK_LIST_STORE(rows), &iter);
    for (int i = 0; texts[i]; i++)
        gtk_list_store_set(GTK_LIST_STORE(rows), &iter, i, texts[i], -1);
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(rows, &iter);
    if (own || gtk_tree_path_get_indices(path)[0] == 0)
        gtk_tree_view_set_cursor(tree, path, NULL, FALSE);
}

static const char *current_player_name(RtRecordsDialog *self)
{
    return rt_current_player_get_name(rt_sketch_game_get_current_player(self->game));
}

static RtSpeed chosen_speed(RtRecordsDialog *self)
{
    return (RtSpeed)gtk_combo_box_get_active(self->speed);
}

static char *describe_awards(const RtFigures *figures, int par)
{
    static const char *const stars[] = {N_("not finished"), "★", "★★", "★★★"};
    const guint count = rt_figures_stars(figures, par);
    return rt_figures_non_stop(figures, par) ? g_strjoin(" ", stars[count], _("non-stop"), NULL)
                                             : g_strdup(count ? stars[count] : _(stars[0]));
}

static void show_records(RtRecordsDialog *self)
{
    g_autoptr(GArray) ranking =
        self->map ? rt_open_map_new_ranking(self->map, chosen_speed(self)) : NULL;
    const guint count = ranking ? ranking->len : 0;
    clear_rows(self->records);
    for (guint i = 0; i < count; i++) {
        const RtRankedRecord *ranked = &g_array_index(ranking, RtRankedRecord, i);
        const RtFigures *figures = &ranked->figures;
        g_autofree char *time = rt_time_words(figures->time);
        g_autofree char *awards = describe_awards(figures, rt_open_map_get_par(self->map).moves);
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(ranked->record->date);
        g_autofree char *day = g_date_time_format(date, "%x");
        g_autofree char *cells = g_strdup_printf(
            "%s\t%s\t%.1f\t%u\t%s\t%s\t%s", ranked->owner ? rt_profiles_title(ranked->owner) : "–",
            ranked->record->handle, figures->tenths / 10.0, figures->moves, time, awards, day);
        add_row(self->records, ranked->rank, cells,
                ranked == rt_ranking_best(ranking, current_player_name(self)));
    }
    gtk_widget_set_sensitive(self->watch, count > 0);
    gtk_widget_set_sensitive(self->clear_list, count > 0);
    gtk_widget_set_visible(self->no_records, count == 0);
}

static void show_stars(RtRecordsDialog *self)
{
    g_autoptr(GArray) rows = rt_star_table_is_current(self->star_table)
                                 ? rt_star_table_new_ranking(self->star_table)
                                 : NULL;
    clear_rows(self->stars);
    for (guint i = 0; rows && i < rows->len; i++) {
        const RtStarRow *row = &g_array_index(rows, RtStarRow, i);
        g_autofree char *cells =
            g_strdup_printf("%s\t%u\t%u", rt_profiles_title(row->name), row->stars, row->non_stop);
        add_row(self->stars, row->rank, cells, g_str_equal(row->name, current_player_name(self)));
    }
    gtk_widget_set_visible(self->no_stars, !rows);
}

static void records_changed(RtRecordsDialog *self)
{
    show_stars(self);
    show_records(self);
}

static void show_scores(RtRecordsDialog *self)
{
    const RtScores *scores = rt_store_get_scores(self->store);
    clear_rows(self->scores);
    for (guint i = 0; i < scores->count; i++) {
        const char *holder =
            rt_records_holder(rt_store_get_records(self->store), scores->rows[i].handle);
        g_autofree char *cells =
            g_strdup_printf("%s\t%s\t%.1f", holder ? rt_profiles_title(holder) : "–",
                            scores->rows[i].handle, scores->rows[i].tenths / 10.0);
        add_row(self->scores, rt_scores_rank(scores, i), cells, FALSE);
    }
    gtk_widget_set_sensitive(self->clear_scores, scores->count > 0);
    gtk_widget_set_visible(self->no_scores, scores->count == 0);
}

static void watch(RtRecordsDialog *self)
{
    g_autoptr(GtkTreePath) path = NULL;
    gtk_tree_view_get_cursor(self->records, &path, NULL);
    if (!path)
        return;
    g_autoptr(GArray) ranking = rt_open_map_new_ranking(self->map, chosen_speed(self));
    rt_sketch_game_replay(
        self->game, self->map, chosen_speed(self),
        &g_array_index(ranking, RtRankedRecord, gtk_tree_path_get_indices(path)[0]));
    gtk_widget_destroy(GTK_WIDGET(self));
}

static void ask_to_clear(RtRecordsDialog *self, const char *question, const char *detail,
                         GCallback answered)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [CLEAR] = _("C_lear"), NULL};
    GtkDialog *dialog = rt_dialog_ask(self, question, detail, answers);
    gtk_dialog_set_default_response(dialog, CANCEL);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, CANCEL));
    g_signal_connect_swapped(dialog, "response", answered, self);
}

static void list_answered(RtRecordsDialog *self, int answer)
{
    if (answer == CLEAR)
        rt_lists_clear_records(self->store, rt_open_map_get_pattern(self->map), chosen_speed(self));
}

static void clear_list(RtRecordsDialog *self)
{
    g_autofree char *question = g_strdup_printf(_("Clear the list of %s at %s speed?"),
                                                rt_open_map_get_entry(self->map)->title,
                                                rt_speed_title(chosen_speed(self)));
    ask_to_clear(self, question,
                 _("Everyone’s best runs on it go, with the stars that they earned. A copy is kept "
                   "in the data folder."),
                 G_CALLBACK(list_answered));
}

static void scores_answered(RtRecordsDialog *self, int answer)
{
    if (answer == CLEAR)
        rt_lists_clear_scores(self->store);
}

static void clear_scores(RtRecordsDialog *self)
{
    ask_to_clear(self, _("Clear the all-time top ten?"),
                 _("A copy of the list is kept in the data folder."), G_CALLBACK(scores_answered));
}

RtRecordsDialog *rt_records_dialog_new(RtSketchGame *game)
{
    RtRecordsDialog *self = g_object_new(RT_TYPE_RECORDS_DIALOG, NULL);
    self->game = game;
    self->store = rt_sketch_game_get_store(game);
    self->map = rt_sketch_game_ref_shown_map(game);
    g_autoptr(RtMapEntry) trace = rt_map_entry_new_trace();
    rt_label_printf(self->map_title, _("Each player’s best on %s"),
                    (self->map ? rt_open_map_get_entry(self->map) : trace)->title);
    gtk_combo_box_set_active(self->speed, (int)rt_sketch_game_get_speed(game));
    g_signal_connect_swapped(self->speed, "changed", G_CALLBACK(show_records), self);
    g_signal_connect_object(rt_store_file(self->store, RT_FILE_RECORDS), "changed",
                            G_CALLBACK(records_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_file(self->store, RT_FILE_SCORES), "changed",
                            G_CALLBACK(show_scores), self, G_CONNECT_SWAPPED);
    if (self->map) {
        g_signal_connect_object(self->map, "solved", G_CALLBACK(show_records), self,
                                G_CONNECT_SWAPPED);
        rt_open_map_solve(self->map);
    }
    self->star_table = rt_sketch_game_get_stars(game);
    rt_star_table_start(self->star_table);
    g_signal_connect_object(self->star_table, "counted", G_CALLBACK(show_stars), self,
                            G_CONNECT_SWAPPED);
    records_changed(self);
    show_scores(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->records));
    return self;
}

static void rt_records_dialog_destroy(GtkWidget *widget)
{
    RtRecordsDialog *self = RT_RECORDS_DIALOG(widget);
    g_signal_handlers_disconnect_by_data(self->star_table, self);
    g_clear_object(&self->map);
    GTK_WIDGET_CLASS(rt_records_dialog_parent_class)->destroy(widget);
}

static void rt_records_dialog_class_init(RtRecordsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_records_dialog_destroy;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/records-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, map_title);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, speed);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, records);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, no_records);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, watch);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, clear_list);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, stars);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, no_stars);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, scores);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, no_scores);
    gtk_widget_class_bind_template_child(widget_class, RtRecordsDialog, clear_scores);
}

/* `alignments` has one letter for each column: 'l' for left or 'r' for right. */
static void add_columns(GtkTreeView *tree, const char *const *titles, const char *alignments)
{
    for (int i = 0; alignments[i]; i++)
        rt_tree_add_column(tree, titles[i], i, alignments[i] == 'r' ? 1 : 0, i == NAME_COLUMN);
}

static void rt_records_dialog_init(RtRecordsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rt_combo_box_prepare(GTK_COMBO_BOX(self->speed));
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++)
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(self->speed), rt_speed_title(speed));
    const char *const run_titles[] = {_("Rank"),  _("Player"), _("Handle"), _("Score"),
                                      _("Moves"), _("Time"),   _("Stars"),  _("Date")};
    const char *const star_titles[] = {_("Rank"), _("Player"), _("Stars"), _("Non-stop marks")};
    add_columns(self->records, run_titles, "lllrrrlr");
    add_columns(self->stars, star_titles, "llrr");
    add_columns(self->scores, run_titles, "lllr");
    g_signal_connect_swapped(self->records, "row-activated", G_CALLBACK(watch), self);
    g_signal_connect_swapped(self->watch, "clicked", G_CALLBACK(watch), self);
    g_signal_connect_swapped(self->clear_list, "clicked", G_CALLBACK(clear_list), self);
    g_signal_connect_swapped(self->clear_scores, "clicked", G_CALLBACK(clear_scores), self);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_destroy), NULL);
}
