/* A list of the top five players, by balance or by gain. */
#include "craps/classic/leaderboard.h"

#include "craps/common/words.h"
#include "look/theme.h"
#include "look/widget-updates.h"
#include "sound/speech.h"
#include "widgets/text-column.h"

#include <glib/gi18n.h>

enum {
    COLUMN_RANK,
    COLUMN_NAME,
    COLUMN_DOLLARS,
    COLUMN_MARKED,
    N_COLUMNS
};

struct _RtLeaderboard {
    GtkBox parent;
    GtkListStore *rows; /* owned by the tree view */
    GtkTreeView *tree;
};

G_DEFINE_FINAL_TYPE(RtLeaderboard, rt_leaderboard, GTK_TYPE_BOX)

/* Rows are updated in place, so that the keyboard cursor stays on its row after a roll. */
void rt_leaderboard_show(RtLeaderboard *self, const RtTopFive *top, RtRankBy by, const char *player)
{
    GtkTreeIter iter;
    for (guint i = 0; i < top->count; i++) {
        g_autofree char *dollars = rt_words_dollars(top->rows[i].dollars, by == RT_RANK_BY_GAIN);
        if (!gtk_tree_model_iter_nth_child(GTK_TREE_MODEL(self->rows), &iter, NULL, (int)i))
            gtk_list_store_append(self->rows, &iter);
        gtk_list_store_set(self->rows, &iter, COLUMN_RANK, top->rows[i].rank, COLUMN_NAME,
                           top->rows[i].name, COLUMN_DOLLARS, dollars, COLUMN_MARKED,
                           g_str_equal(top->rows[i].name, player), -1);
    }
    while (gtk_tree_model_iter_nth_child(GTK_TREE_MODEL(self->rows), &iter, NULL, (int)top->count))
        gtk_list_store_remove(self->rows, &iter);
}

static void highlight_marked(G_GNUC_UNUSED GtkTreeViewColumn *column, GtkCellRenderer *cell,
                             GtkTreeModel *model, GtkTreeIter *iter, G_GNUC_UNUSED gpointer data)
{
    gboolean marked = FALSE;
    gtk_tree_model_get(model, iter, COLUMN_MARKED, &marked, -1);
    const GdkRGBA color = rt_look_color(rt_theme_look(), RT_COLOR_HIGHLIGHT);
    g_object_set(cell, "cell-background-rgba", marked ? &color : NULL, "weight",
                 marked ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, NULL);
}

static void show_focus(GtkWidget *tree)
{
    rt_widget_set_class(gtk_widget_get_parent(tree), "focused", gtk_widget_has_focus(tree));
}

void rt_leaderboard_set_title(RtLeaderboard *self, const char *title)
{
    rt_speech_name(self->tree, title);
}

void rt_leaderboard_focus(RtLeaderboard *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->tree));
}

static void rt_leaderboard_class_init(G_GNUC_UNUSED RtLeaderboardClass *klass)
{
}

static void rt_leaderboard_init(RtLeaderboard *self)
{
    self->rows =
        gtk_list_store_new(N_COLUMNS, G_TYPE_UINT, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_BOOLEAN);
    self->tree = g_object_new(GTK_TYPE_TREE_VIEW, "model", self->rows, "headers-visible", FALSE,
                              "enable-search", FALSE, "visible", TRUE, NULL);
    g_object_unref(self->rows);
    gtk_tree_selection_set_mode(gtk_tree_view_get_selection(self->tree), GTK_SELECTION_NONE);
    const char *titles[] = {_("Rank"), _("Player"), _("Dollars")};
    for (int column = COLUMN_RANK; column <= COLUMN_DOLLARS; column++) {
        GtkCellRenderer *cell =
            rt_tree_add_column(self->tree, titles[column], column, column == COLUMN_DOLLARS ? 1 : 0,
                               column == COLUMN_NAME);
        g_object_set(cell, "xpad", column == COLUMN_NAME ? 0 : 5, "ypad", 2, NULL);
        gtk_tree_view_column_set_cell_data_func(gtk_tree_view_get_column(self->tree, column), cell,
                                                highlight_marked, NULL, NULL);
    }
    g_signal_connect(self->tree, "notify::has-focus", G_CALLBACK(show_focus), NULL);
    gtk_box_pack_start(GTK_BOX(self), GTK_WIDGET(self->tree), TRUE, TRUE, 0);
}
