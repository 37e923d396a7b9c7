/* A map's records at each speed, beside score.txt. */
#include "sketch/top-ten-dialog.h"

#include "model/game/result.h"
#include "model/store/folders.h"
#include "shell/dialogs.h"
#include "shell/text-column.h"
#include "shell/widget-updates.h"

#include <glib/gi18n.h>

enum {
    COLUMN_RANK,
    COLUMN_HANDLE,
    COLUMN_SCORE,
    COLUMN_MOVES,
    COLUMN_DATE,
    N_COLUMNS
};

enum {
    CANCEL,
    CLEAR
};

static guint watch_signal;

struct _RtTopTenDialog {
    GtkDialog parent;
    GtkLabel *map;
    GtkComboBox *speed;
    GtkTreeView *records;
    GtkWidget *no_records;
    GtkWidget *watch;
    GtkTreeView *scores;
    GtkWidget *no_scores;
    GtkWidget *clear;

    RtStore *store;
    RtOpenMap *open_map;
};

G_DEFINE_FINAL_TYPE(RtTopTenDialog, rt_top_ten_dialog, GTK_TYPE_DIALOG)

static RtSpeed chosen_speed(RtTopTenDialog *self)
{
    return (RtSpeed)gtk_combo_box_get_active(self->speed);
}

static const RtTopTen *listed_records(RtTopTenDialog *self)
{
    static const RtTopTen none = {0};
    return self->open_map ? rt_open_map_get_top_ten(self->open_map, chosen_speed(self)) : &none;
}

static GtkListStore *empty_rows(GtkTreeView *tree)
{
    g_autoptr(GtkListStore) rows = gtk_list_store_new(N_COLUMNS, G_TYPE_UINT, G_TYPE_STRING,
                                                      G_TYPE_STRING, G_TYPE_UINT, G_TYPE_STRING);
    gtk_tree_view_set_model(tree, GTK_TREE_MODEL(rows));
    return GTK_LIST_STORE(gtk_tree_view_get_model(tree));
}

static void show_records(RtTopTenDialog *self)
{
    const RtTopTen *top = listed_records(self);
    GtkListStore *rows = empty_rows(self->records);
    for (guint i = 0; i < top->count; i++) {
        const RtRecord *record = &top->rows[i];
        g_autofree char *score = g_strdup_printf("%.1f", record->tenths / 10.0);
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(record->date);
        g_autofree char *day = g_date_time_format(date, "%x");
        gtk_list_store_insert_with_values(
            rows, NULL, -1, COLUMN_RANK, rt_top_ten_rank(top, i), COLUMN_HANDLE, record->handle,
            COLUMN_SCORE, score, COLUMN_MOVES, (guint)strlen(record->route), COLUMN_DATE, day, -1);
    }
    g_autoptr(GtkTreePath) first = gtk_tree_path_new_first();
    if (top->count)
        gtk_tree_view_set_cursor(self->records, first, NULL, FALSE);
    gtk_widget_set_sensitive(self->watch, top->count > 0);
    gtk_widget_set_visible(self->no_records, top->count == 0);
}

static void show_scores(RtTopTenDialog *self)
{
    const RtScores *scores = rt_store_get_scores(self->store);
    GtkListStore *rows = empty_rows(self->scores);
    for (guint i = 0; i < scores->count; i++) {
        g_autofree char *score = g_strdup_printf("%.1f", scores->rows[i].tenths / 10.0);
        gtk_list_store_insert_with_values(rows, NULL, -1, COLUMN_RANK, rt_scores_rank(scores, i),
                                          COLUMN_HANDLE, scores->rows[i].handle, COLUMN_SCORE,
                                          score, -1);
    }
    gtk_widget_set_sensitive(self->clear, scores->count > 0);
    gtk_widget_set_visible(self->no_scores, scores->count == 0);
}

static void watch(RtTopTenDialog *self)
{
    g_autoptr(GtkTreePath) path = NULL;
    gtk_tree_view_get_cursor(self->records, &path, NULL);
    if (!path)
        return;
    g_signal_emit(self, watch_signal, 0, self->open_map, chosen_speed(self),
                  &listed_records(self)->rows[gtk_tree_path_get_indices(path)[0]]);
    gtk_widget_destroy(GTK_WIDGET(self));
}

static void clear_answered(RtTopTenDialog *self, int answer)
{
    if (answer == CLEAR)
        rt_result_clear_scores(self->store);
}

static void clear(RtTopTenDialog *self)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [CLEAR] = _("C_lear"), NULL};
    GtkDialog *question = rt_dialog_ask(
        self, _("Clear score.txt?"), _("A copy of the list is kept in the data folder."), answers);
    g_signal_connect_swapped(question, "response", G_CALLBACK(clear_answered), self);
}

RtTopTenDialog *rt_top_ten_dialog_new(RtStore *store, RtOpenMap *map, RtSpeed speed)
{
    RtTopTenDialog *self = g_object_new(RT_TYPE_TOP_TEN_DIALOG, NULL);
    self->store = store;
    g_set_object(&self->open_map, map);
    rt_label_printf(self->map, _("Records on %s"),
                    map ? rt_open_map_get_entry(map)->title : RT_TRACE_FILE);
    g_signal_connect_swapped(self->speed, "changed", G_CALLBACK(show_records), self);
    g_signal_connect_object(rt_store_records_file(store), "changed", G_CALLBACK(show_records), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_scores_file(store), "changed", G_CALLBACK(show_scores), self,
                            G_CONNECT_SWAPPED);
    gtk_combo_box_set_active(self->speed, (int)speed);
    show_scores(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->records));
    return self;
}

static void rt_top_ten_dialog_finalize(GObject *object)
{
    g_clear_object(&RT_TOP_TEN_DIALOG(object)->open_map);
    G_OBJECT_CLASS(rt_top_ten_dialog_parent_class)->finalize(object);
}

static void rt_top_ten_dialog_class_init(RtTopTenDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_top_ten_dialog_finalize;
    watch_signal =
        g_signal_new("watch", RT_TYPE_TOP_TEN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 3, RT_TYPE_OPEN_MAP, G_TYPE_UINT, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/top-ten-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, map);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, speed);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, records);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, no_records);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, watch);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, scores);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, no_scores);
    gtk_widget_class_bind_template_child(widget_class, RtTopTenDialog, clear);
}

static void rt_top_ten_dialog_init(RtTopTenDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++)
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(self->speed), rt_speed_title(speed));
    const char *titles[N_COLUMNS] = {_("Rank"), _("Handle"), _("Score"), _("Moves"), _("Date")};
    for (int column = 0; column < N_COLUMNS; column++) {
        const float xalign = column > COLUMN_HANDLE ? 1 : 0;
        rt_tree_add_column(self->records, titles[column], column, xalign, column == COLUMN_HANDLE);
        if (column <= COLUMN_SCORE)
            rt_tree_add_column(self->scores, titles[column], column, xalign,
                               column == COLUMN_HANDLE);
    }
    g_signal_connect_swapped(self->records, "row-activated", G_CALLBACK(watch), self);
    g_signal_connect_swapped(self->watch, "clicked", G_CALLBACK(watch), self);
    g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(clear), self);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_destroy), NULL);
}
