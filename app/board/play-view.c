/* The board in its frame, with the score line and the knobs. */
#include "board/play-view.h"

#include "board/board.h"
#include "board/knob.h"
#include "board/narration.h"
#include "board/time-words.h"
#include "look/paint.h"
#include "look/theme.h"
#include "look/widget-updates.h"
#include "shell/focus.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    BORDER = 2
};

struct _RtPlayView {
    GtkBox parent;
    GtkWidget *screen;
    GtkWidget *readouts;
    GtkLabel *score;
    GtkWidget *time_box;
    GtkLabel *time;
    GtkLabel *traced;
    GtkWidget *missed_box;
    GtkWidget *moves_box;
    GtkLabel *missed;
    GtkLabel *moves;
    GtkLabel *moves_caption;
    GtkWidget *pieces;
    GtkBox *column;
    GtkLabel *status;
    GtkGrid *layers;
    RtBoard *board;
    GtkProgressBar *progress;
    RtKnob *across;
    RtKnob *down;
    GtkLabel *legend;

    RtDriver *driver;
    RtParFigure par;
    char *opening;
    RtViewClock race_clock;
    gpointer race_data;
};

G_DEFINE_FINAL_TYPE(RtPlayView, rt_play_view, GTK_TYPE_BOX)

static char *describe_lead(RtPlayView *self)
{
    const RtRun *run = rt_driver_get_run(self->driver);
    if (run && run->moves->len == 0)
        return g_strdup(self->opening);
    if (!rt_driver_get_markers(self->driver).has_ghost)
        return NULL;
    const gint64 lead = rt_driver_get_lead(self->driver);
    if (rt_time_tenths(ABS(lead)) == 0)
        return g_strdup(_("Level with the ghost"));
    g_autofree char *gap = rt_time_words(ABS(lead));
    return g_strdup_printf(lead > 0 ? _("%s ahead of the ghost") : _("%s behind the ghost"), gap);
}

void rt_play_view_show_time(RtPlayView *self)
{
    const gint64 time =
        self->race_clock ? self->race_clock(self->race_data) : rt_driver_get_time(self->driver);
    g_autofree char *words = rt_time_words(time);
    rt_label_printf(self->time, "%s", words);
    if (self->race_clock)
        return;
    const gboolean practice = rt_driver_is_practice(self->driver);
    g_autofree char *lead = describe_lead(self);
    rt_play_view_set_status(self, practice ? _("Practice: this run no longer counts")
                                  : lead   ? lead
                                           : "");
    rt_widget_set_class(GTK_WIDGET(self->status), "practice", practice);
    gtk_widget_set_visible(GTK_WIDGET(self->status),
                           rt_driver_get_state(self->driver) == RT_DRIVER_STEERED);
}

/* FALSE if the driver has changed runs since it queued a signal. Its "entered" signal follows. */
static gboolean shows_drivers_run(RtPlayView *self)
{
    const RtRun *run = rt_board_get_run(self->board);
    return run && run == rt_driver_get_run(self->driver);
}

/* The ghost and the clock move too often to be spoken. */
static void show_tick(RtPlayView *self)
{
    if (!shows_drivers_run(self))
        return;
    rt_board_update(self->board, rt_driver_get_markers(self->driver));
    rt_play_view_show_time(self);
}

static void show_markers(RtPlayView *self)
{
    if (!shows_drivers_run(self))
        return;
    show_tick(self);
    g_autofree char *narration =
        rt_narrate_run(rt_driver_get_run(self->driver), rt_driver_get_markers(self->driver).hint,
                       rt_driver_is_practice(self->driver));
    rt_speech_name(self->board, narration);
}

static void show_readouts(RtPlayView *self)
{
    const RtRun *run = rt_driver_get_run(self->driver);
    gtk_widget_set_visible(self->readouts, run != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), run != NULL);
    gtk_widget_set_visible(self->pieces, run && self->par.kind == RT_PAR_NONE);
    if (!run)
        return;
    rt_label_printf(self->score, "%.1f", rt_run_tenths(run) / 10.0);
    rt_label_printf(self->traced, "%u / %u", run->traced, run->pattern->count);
    rt_label_printf(self->missed, "%u", run->missed);
    if (self->par.moves == RT_NO_PAR)
        rt_label_printf(self->moves, "%" G_GSIZE_FORMAT " / %s", run->moves->len,
                        self->par.kind == RT_PAR_PENDING ? "…" : "–");
    else
        rt_label_printf(self->moves, "%" G_GSIZE_FORMAT " / %d", run->moves->len, self->par.moves);
    gtk_progress_bar_set_fraction(self->progress, (double)run->traced / run->pattern->count);
}

static void show_step(RtPlayView *self)
{
    show_markers(self);
    show_readouts(self);
}

/* A run that has ended is shown whole. */
static void show_run(RtPlayView *self)
{
    const RtRun *run = rt_driver_get_run(self->driver);
    const gboolean ended = rt_driver_get_state(self->driver) == RT_DRIVER_ENDED;
    rt_board_show(self->board, run, ended);
    if (run && !ended)
        show_markers(self);
    else
        rt_play_view_show_time(self);
    show_readouts(self);
}

void rt_play_view_set_opening(RtPlayView *self, const char *opening)
{
    g_free(self->opening);
    self->opening = g_strdup(opening);
    rt_play_view_show_time(self);
}

static void pressed(RtPlayView *self, RtMove move, const RtCell *goal)
{
    if (move == RT_MOVE_NONE)
        rt_driver_stop(self->driver);
    else
        rt_driver_steer_to(self->driver, move, goal);
}

void rt_play_view_set_racing(RtPlayView *self, RtViewClock clock, gpointer data)
{
    self->race_clock = clock;
    self->race_data = data;
    g_signal_handlers_disconnect_by_func(self->board, pressed, self);
    gtk_widget_hide(self->moves_box);
    gtk_widget_show(GTK_WIDGET(self->status));
}

void rt_play_view_set_status(RtPlayView *self, const char *status)
{
    rt_label_printf(self->status, "%s", status);
}

void rt_play_view_set_par(RtPlayView *self, RtParFigure par)
{
    self->par = par;
    rt_label_printf(self->moves_caption, "%s",
                    par.kind == RT_PAR_BEST_KNOWN ? _("Moves / best known") : _("Moves / par"));
    show_readouts(self);
}

void rt_play_view_set_legend(RtPlayView *self, const char *legend)
{
    /* No-break spaces make the lines break only between phrases. */
    g_autoptr(GString) text = g_string_new(legend);
    g_string_replace(text, " ", "\u00a0", 0);
    g_string_replace(text, "·\u00a0\u00a0", "·  ", 0);
    rt_label_printf(self->legend, "%s", text->str);
}

/* Dots only separate phrases, so a dot at the end of a line is hidden. */
static void hide_last_dots(GtkLabel *legend)
{
    static const char dot[] = "·  ";
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (const GSList *each = pango_layout_get_lines_readonly(gtk_label_get_layout(legend)); each;
         each = each->next) {
        const PangoLayoutLine *line = each->data;
        const guint end = (guint)(line->start_index + line->length);
        g_autofree char *words = g_strndup(gtk_label_get_text(legend), end);
        if (!g_str_has_suffix(words, dot))
            continue;
        PangoAttribute *hidden = pango_attr_foreground_alpha_new(1);
        hidden->start_index = end - (guint)strlen(dot);
        hidden->end_index = end;
        pango_attr_list_insert(attributes, hidden);
    }
    PangoAttrList *old = gtk_label_get_attributes(legend);
    g_autoptr(PangoAttrList) none = pango_attr_list_new();
    if (!pango_attr_list_equal(attributes, old ? old : none))
        gtk_label_set_attributes(legend, attributes);
}

GtkWidget *rt_play_view_get_canvas(RtPlayView *self)
{
    return GTK_WIDGET(self->board);
}

/* The view is never mirrored: the left knob is for columns, and "3 / 40" must not read "40 / 3". */
static void keep_left_to_right(GtkWidget *widget, gpointer unused)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    if (GTK_IS_CONTAINER(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), keep_left_to_right, unused);
}

void rt_play_view_add_cover(RtPlayView *self, GtkWidget *cover)
{
    gtk_grid_attach(self->layers, cover, 0, 0, 1, 1);
}

void rt_play_view_add_below(RtPlayView *self, GtkWidget *below)
{
    keep_left_to_right(below, NULL);
    gtk_box_pack_start(self->column, below, FALSE, FALSE, 0);
}

void rt_play_view_add_aside(RtPlayView *self, GtkWidget *aside)
{
    GtkWidget *const hidden[] = {self->time_box, self->missed_box, self->moves_box};
    gtk_box_pack_end(GTK_BOX(self->screen), aside, FALSE, FALSE, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(hidden); i++)
        g_object_bind_property(aside, "visible", hidden[i], "visible",
                               G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
}

static void turn_knobs(RtPlayView *self)
{
    const RtPosition position = rt_board_get_position(self->board);
    rt_knob_turn_to(self->across, position.x + 1);
    rt_knob_turn_to(self->down, -position.y - 2);
}

static void paint_rounded(GtkWidget *widget, cairo_t *cr, RtColor color, int inset)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    int radius = 0;
    gtk_style_context_get(style, gtk_style_context_get_state(style), "border-radius", &radius,
                          NULL);
    cairo_save(cr);
    cairo_translate(cr, inset, inset);
    rt_look_use(rt_theme_look(), cr, color);
    rt_paint_fill_rounded(cr, gtk_widget_get_allocated_width(widget) - 2 * inset,
                          gtk_widget_get_allocated_height(widget) - 2 * inset, radius - inset);
    cairo_restore(cr);
}

/* The frame and the screen are painted here, because CSS paints such large backgrounds slowly. */
static gboolean paint_frame(GtkWidget *self, cairo_t *cr)
{
    paint_rounded(self, cr, RT_COLOR_FRAME, 0);
    return GDK_EVENT_PROPAGATE;
}

/* The screen's border shows the focus, except in a race, where both boards get keys. */
static gboolean paint_screen(GtkWidget *screen, cairo_t *cr, RtPlayView *self)
{
    const gboolean focused = !self->race_clock && gtk_widget_has_focus(GTK_WIDGET(self->board));
    paint_rounded(screen, cr, focused ? RT_COLOR_TRAIL : RT_COLOR_FRAME_EDGE, 0);
    paint_rounded(screen, cr, RT_COLOR_SCREEN, BORDER);
    return GDK_EVENT_PROPAGATE;
}

static void stop_cursor(RtPlayView *self)
{
    if (self->driver)
        rt_driver_stop(self->driver);
}

RtPlayView *rt_play_view_new(RtDriver *driver)
{
    RtPlayView *self = g_object_new(RT_TYPE_PLAY_VIEW, NULL);
    self->driver = g_object_ref(driver);
    self->par = rt_par_figure(NULL);
    g_signal_connect_swapped(driver, "entered", G_CALLBACK(show_run), self);
    g_signal_connect_swapped(driver, "stepped", G_CALLBACK(show_step), self);
    g_signal_connect_swapped(driver, "ticked", G_CALLBACK(show_tick), self);
    g_signal_connect_swapped(driver, "marked", G_CALLBACK(show_markers), self);
    g_signal_connect_swapped(self->board, "pressed", G_CALLBACK(pressed), self);
    rt_focus_on_loss(GTK_WIDGET(self->board), G_CALLBACK(stop_cursor), self);
    show_run(self);
    return self;
}

static void rt_play_view_destroy(GtkWidget *widget)
{
    RtPlayView *self = RT_PLAY_VIEW(widget);
    if (self->driver) {
        g_signal_handlers_disconnect_by_data(self->driver, self);
        g_signal_handlers_disconnect_by_data(self->board, self);
        rt_board_show(self->board, NULL, FALSE);
        g_clear_object(&self->driver);
        g_clear_pointer(&self->opening, g_free);
    }
    GTK_WIDGET_CLASS(rt_play_view_parent_class)->destroy(widget);
}

static void rt_play_view_class_init(RtPlayViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_play_view_destroy;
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
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, column);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, status);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, time_box);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, time);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, missed_box);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, moves_box);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, layers);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, board);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, progress);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, across);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, down);
    gtk_widget_class_bind_template_child(widget_class, RtPlayView, legend);
}

static void rt_play_view_init(RtPlayView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    keep_left_to_right(GTK_WIDGET(self), NULL);
    /* Orca would otherwise read out the progress bar in the middle of the board's description. */
    atk_object_set_role(gtk_widget_get_accessible(GTK_WIDGET(self->progress)), ATK_ROLE_FILLER);
    g_signal_connect(self, "draw", G_CALLBACK(paint_frame), NULL);
    g_signal_connect(self->screen, "draw", G_CALLBACK(paint_screen), self);
    g_signal_connect_after(self->legend, "size-allocate", G_CALLBACK(hide_last_dots), NULL);
    g_signal_connect_swapped(self->board, "glided", G_CALLBACK(turn_knobs), self);
    g_signal_connect_swapped(self->board, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw),
                             self->screen);
}
