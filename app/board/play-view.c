/* The framed board with its score line. */
#include "board/play-view.h"

#include "board/board.h"
#include "board/knob.h"
#include "board/narration.h"
#include "model/run/stepper.h"
#include "shell/focus.h"
#include "shell/speech.h"
#include "shell/widget-updates.h"

#include <glib/gi18n.h>

static guint finished_signal;

struct _RtPlayView {
    GtkBox parent;
    GtkWidget *screen;
    GtkWidget *readouts;
    GtkLabel *score;
    GtkLabel *traced;
    GtkLabel *missed;
    GtkLabel *moves;
    GtkLabel *moves_caption;
    GtkWidget *pieces;
    GtkBox *stage;
    GtkGrid *layers;
    RtBoard *board;
    GtkProgressBar *progress;
    RtKnob *across;
    RtKnob *down;
    GtkLabel *legend;

    RtClock clock;
    RtStepper *stepper;
    RtRun *run;
    gboolean steerable;
    RtMove heading;
    char *par_text;

    char *ghost;
    gsize ghost_moves;
    RtCell ghost_cell;
    char *hint;
    gsize hint_moves;

    RtAlarm *replay_alarm;
    char *replay;
    gsize replay_moves;
    gint64 replay_period;
};

G_DEFINE_FINAL_TYPE(RtPlayView, rt_play_view, GTK_TYPE_BOX)

static void show_markers(RtPlayView *self)
{
    for (;
         self->ghost && self->ghost[self->ghost_moves] && self->ghost_moves < self->run->moves->len;
         self->ghost_moves++)
        self->ghost_cell =
            rt_cell_step(self->ghost_cell, rt_move_from_letter(self->ghost[self->ghost_moves]));
    const char *hint =
        self->hint && self->hint[self->hint_moves] ? self->hint + self->hint_moves : NULL;
    rt_board_update(self->board,
                    (RtMarkers){self->heading, self->ghost != NULL, self->ghost_cell, hint});
    g_autofree char *narration = rt_narrate_run(self->run, hint);
    rt_speech_name(self->board, narration);
}

static void show_readouts(RtPlayView *self)
{
    const RtRun *run = self->run;
    rt_label_printf(self->score, "%.1f", rt_run_tenths(run) / 10.0);
    rt_label_printf(self->traced, "%u / %u", run->traced, run->pattern->count);
    rt_label_printf(self->missed, "%u", run->missed);
    rt_label_printf(self->moves, "%" G_GSIZE_FORMAT " / %s", run->moves->len, self->par_text);
    gtk_progress_bar_set_fraction(self->progress, (double)run->traced / run->pattern->count);
}

static gboolean take_step(RtMove move, gpointer data)
{
    RtPlayView *self = data;
    const gboolean moved = rt_run_move(self->run, move);
    self->heading = moved ? move : RT_MOVE_NONE;
    if (moved && self->hint && self->hint[self->hint_moves++] != rt_move_letter(move))
        g_clear_pointer(&self->hint, g_free);
    show_markers(self);
    show_readouts(self);
    if (moved && rt_run_finished(self->run)) {
        rt_play_view_end(self);
        g_signal_emit(self, finished_signal, 0);
    }
    return moved;
}

static void replay_step(gpointer data)
{
    RtPlayView *self = data;
    const char letter = self->replay[self->replay_moves++];
    if (letter) {
        rt_alarm_set(self->replay_alarm, self->clock() + self->replay_period);
        take_step(rt_move_from_letter(letter), self);
    } else {
        rt_play_view_end(self);
        g_signal_emit(self, finished_signal, 0);
    }
}

void rt_play_view_stop_cursor(RtPlayView *self)
{
    if (!self->steerable)
        return;
    rt_stepper_stop(self->stepper);
    if (self->heading != RT_MOVE_NONE) {
        self->heading = RT_MOVE_NONE;
        show_markers(self);
    }
}

static void halt(RtPlayView *self)
{
    rt_stepper_stop(self->stepper);
    rt_alarm_cancel(self->replay_alarm);
    self->steerable = FALSE;
    self->heading = RT_MOVE_NONE;
    g_clear_pointer(&self->ghost, g_free);
    g_clear_pointer(&self->hint, g_free);
}

void rt_play_view_end(RtPlayView *self)
{
    halt(self);
    rt_board_show(self->board, self->run, TRUE);
}

static void set_run(RtPlayView *self, RtRun *run)
{
    halt(self);
    g_autoptr(RtRun) old = self->run;
    self->run = run;
    rt_board_show(self->board, run, FALSE);
    gtk_widget_set_visible(self->readouts, run != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), run != NULL);
    if (run) {
        show_markers(self);
        show_readouts(self);
    } else {
        gtk_widget_hide(self->pieces);
    }
}

void rt_play_view_clear(RtPlayView *self)
{
    set_run(self, NULL);
}

void rt_play_view_start(RtPlayView *self, const RtPattern *pattern, RtSpeed speed)
{
    set_run(self, rt_run_new(pattern));
    rt_stepper_set_period(self->stepper, rt_speed_period(speed));
    self->steerable = TRUE;
}

void rt_play_view_replay(RtPlayView *self, const RtPattern *pattern, RtSpeed speed,
                         const char *route)
{
    set_run(self, rt_run_new(pattern));
    g_autofree char *old = self->replay;
    self->replay = g_strdup(route);
    self->replay_moves = 0;
    self->replay_period = rt_speed_period(speed == RT_SPEED_STEP ? RT_SPEED_RELAXED : speed);
    rt_alarm_set(self->replay_alarm, self->clock() + 2 * self->replay_period);
}

gboolean rt_play_view_steer(RtPlayView *self, const RtKey *key)
{
    if (key->kind != RT_KEY_ARROW && key->kind != RT_KEY_SPACE)
        return FALSE;
    if (key->repeat || !self->steerable)
        return TRUE;
    if (key->kind == RT_KEY_ARROW)
        rt_stepper_steer(self->stepper, key->move);
    else
        rt_play_view_stop_cursor(self);
    return TRUE;
}

void rt_play_view_set_par(RtPlayView *self, const RtPar *par, int moves)
{
    g_free(self->par_text);
    self->par_text = !par         ? g_strdup("…")
                     : par->route ? g_strdup_printf("%d", moves)
                                  : g_strdup("–");
    rt_label_printf(self->moves_caption, "%s",
                    par && par->route && !par->proven ? _("Moves / best known") : _("Moves / par"));
    gtk_widget_set_visible(self->pieces, self->run && par && !par->route);
    if (self->run)
        show_readouts(self);
}

void rt_play_view_set_ghost(RtPlayView *self, const char *route)
{
    if (!self->steerable)
        return;
    g_free(self->ghost);
    self->ghost = g_strdup(route);
    self->ghost_moves = 0;
    self->ghost_cell = self->run->pattern->start;
    show_markers(self);
}

void rt_play_view_set_hint(RtPlayView *self, const char *route)
{
    if (!self->steerable)
        return;
    g_autofree char *old = self->hint;
    self->hint = g_strdup(route);
    self->hint_moves = 0;
    show_markers(self);
}

void rt_play_view_set_legend(RtPlayView *self, const char *legend)
{
    /* Lines break between its phrases, never inside one. */
    g_autoptr(GString) text = g_string_new(legend);
    g_string_replace(text, " ", "\u00a0", 0);
    g_string_replace(text, "·\u00a0\u00a0", "·  ", 0);
    rt_label_printf(self->legend, "%s", text->str);
}

const RtRun *rt_play_view_get_run(RtPlayView *self)
{
    return self->run;
}

GtkWidget *rt_play_view_get_canvas(RtPlayView *self)
{
    return GTK_WIDGET(self->board);
}

void rt_play_view_add_cover(RtPlayView *self, GtkWidget *cover)
{
    gtk_grid_attach(self->layers, cover, 0, 0, 1, 1);
}

void rt_play_view_add_aside(RtPlayView *self, GtkWidget *aside)
{
    gtk_box_pack_end(self->stage, aside, FALSE, FALSE, 0);
}

static void turn_knobs(RtPlayView *self)
{
    const RtSpot spot = rt_board_get_spot(self->board);
    rt_knob_turn_to(self->across, spot.x + 1);
    rt_knob_turn_to(self->down, -spot.y - 2);
}

static void show_focus(RtPlayView *self)
{
    rt_widget_set_class(self->screen, "focused", gtk_widget_has_focus(GTK_WIDGET(self->board)));
}

RtPlayView *rt_play_view_new(RtClock clock)
{
    RtPlayView *self = g_object_new(RT_TYPE_PLAY_VIEW, NULL);
    self->clock = clock;
    self->stepper = rt_stepper_new(clock, take_step, self);
    self->replay_alarm = rt_alarm_new(clock, replay_step, self);
    return self;
}

static void rt_play_view_destroy(GtkWidget *widget)
{
    RtPlayView *self = RT_PLAY_VIEW(widget);
    if (self->stepper) {
        rt_play_view_clear(self);
        g_signal_handlers_disconnect_by_data(self->board, self);
        g_clear_pointer(&self->stepper, rt_stepper_free);
        g_clear_pointer(&self->replay_alarm, rt_alarm_free);
        g_clear_pointer(&self->replay, g_free);
        g_clear_pointer(&self->par_text, g_free);
    }
    GTK_WIDGET_CLASS(rt_play_view_parent_class)->destroy(widget);
}

static void rt_play_view_class_init(RtPlayViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_play_view_destroy;
    finished_signal = g_signal_new("finished", RT_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    g_type_ensure(RT_TYPE_BOARD);
    g_type_ensure(RT_TYPE_KNOB);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/play-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, screen);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, readouts);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, score);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, traced);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, missed);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, moves);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, moves_caption);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, pieces);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, stage);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, layers);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, board);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, progress);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, across);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, down);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, legend);
}

/* The toy is never mirrored: its left knob stands for the columns, and "3 / 40" is not "40 / 3". */
static void keep_left_to_right(GtkWidget *widget, gpointer unused)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    if (GTK_IS_CONTAINER(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), keep_left_to_right, unused);
}

static void rt_play_view_init(RtPlayView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->par_text = g_strdup("…");
    keep_left_to_right(GTK_WIDGET(self), NULL);
    /* Orca would read out its percentage in the middle of the ways on. */
    atk_object_set_role(gtk_widget_get_accessible(GTK_WIDGET(self->progress)), ATK_ROLE_FILLER);
    g_signal_connect_swapped(self->board, "glided", G_CALLBACK(turn_knobs), self);
    g_signal_connect_swapped(self->board, "notify::has-focus", G_CALLBACK(show_focus), self);
    rt_focus_on_loss(GTK_WIDGET(self->board), G_CALLBACK(rt_play_view_stop_cursor), self);
}
