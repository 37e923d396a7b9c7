/* Draws the felt of the classic craps table. */
#include "craps/classic/felt.h"

#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "look/paint.h"
#include "look/theme.h"
#include "look/zoom.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    PADDING = 13,
    ROOMY_HEIGHT = 220
};

static guint landed_signal;

struct _RtFelt {
    GtkDrawingArea parent;
    RtTableSnapshot snapshot;
    RtOutcome outcome; /* a won match is shown as a win, however its last game ended */
    RtAnimation animation;
};

G_DEFINE_FINAL_TYPE(RtFelt, rt_felt, GTK_TYPE_DRAWING_AREA)

/* The state and layout for one drawing of the felt. Lengths are in unzoomed pixels. */
typedef struct {
    RtFelt *felt;
    GtkWidget *widget;
    cairo_t *cr;
    RtLook look;
    double width;
    double height;
    double em;
    double boxes_top;
    double boxes_height;
    double dice_y;
    double die;
    double rolls_y;
    double chip;
    double odds_y;
} Layout;

static void draw_rim(const Layout *s)
{
    if (s->felt->outcome == RT_OUTCOME_OPEN)
        return;
    rt_look_use(s->look, s->cr,
                s->felt->outcome == RT_OUTCOME_WIN ? RT_COLOR_GOLD : RT_COLOR_FRAME);
    cairo_set_line_width(s->cr, 4);
    rt_paint_rounded(s->cr, 2, 2, s->width - 4, s->height - 4, RT_CLOTH_CORNER - 2);
    cairo_stroke(s->cr);
}

static void draw_rays(const Layout *s)
{
    enum {
        RAYS = 16
    };
    cairo_save(s->cr);
    rt_paint_rounded(s->cr, 0, 0, s->width, s->height, RT_CLOTH_CORNER);
    cairo_clip(s->cr);
    for (int ray = 0; ray < RAYS; ray++) {
        cairo_move_to(s->cr, s->width / 2, s->dice_y);
        cairo_arc(s->cr, s->width / 2, s->dice_y, s->width + s->height, ray * 2 * G_PI / RAYS,
                  (ray + 0.5) * 2 * G_PI / RAYS);
    }
    rt_look_use_faded(s->look, s->cr, RT_COLOR_GOLD, 0.09);
    cairo_fill(s->cr);
    cairo_restore(s->cr);
}

static void draw_points(const Layout *s)
{
    static const int points[] = {4, 5, 6, 8, 9, 10};
    const double step = floor((s->width - 2 * PADDING) / 6);
    const double left = floor((s->width - 6 * step) / 2);
    double marker_x = 0;
    for (int i = 0; i < 6; i++) {
        const double x = left + i * step;
        const gboolean on = points[i] == s->felt->snapshot.game.point;
        rt_paint_rounded(s->cr, x + 1.5, s->boxes_top + 0.5, step - 3, s->boxes_height, 5);
        rt_look_use_faded(s->look, s->cr, RT_COLOR_PIP, on ? 0.35 : 0);
        cairo_fill_preserve(s->cr);
        rt_look_use_faded(s->look, s->cr, RT_COLOR_ON_FELT, on ? 1 : 0.55);
        cairo_set_line_width(s->cr, 1);
        cairo_stroke(s->cr);
        g_autofree char *number = g_strdup_printf("%d", points[i]);
        rt_look_use(s->look, s->cr, RT_COLOR_ON_FELT);
        rt_paint_text(s->cr, s->widget, number, x + step / 2,
                      s->boxes_top + s->boxes_height / 2 + 1,
                      (RtTextStyle){fmin(1.25 * s->em, s->boxes_height * 0.62), TRUE, 0});
        if (on)
            marker_x = x + step - 4;
    }
    if (s->felt->snapshot.game.point)
        rt_table_paint_marker(
            s->cr, s->widget,
            (RtCentredBox){marker_x, s->boxes_top + 3, 2 * fmin(13, s->boxes_top + 1)}, TRUE);
}

static void draw_dice(const Layout *s)
{
    const RtGame *game = &s->felt->snapshot.game;
    rt_table_paint_dice(s->cr, (RtCentredBox){s->width / 2, s->dice_y, s->die},
                        game->n_rolls ? game->rolls[game->n_rolls - 1] : (RtDice){0, 0},
                        &s->felt->animation, s->width * 0.22);
}

static void draw_rolls(const Layout *s)
{
    const RtGame *game = &s->felt->snapshot.game;
    const double step = s->chip + 4;
    const guint room = (guint)((s->width - 2 * PADDING) / step);
    const guint first = game->n_rolls > room ? game->n_rolls - room : 0;
    for (guint i = first; i < game->n_rolls; i++) {
        const double x =
            round(s->width / 2 + (i - first - (game->n_rolls - first - 1) / 2.0) * step);
        const gboolean last = i + 1 == game->n_rolls && !s->felt->animation.tick;
        g_autofree char *sum = first && i == first
                                   ? g_strdup("…")
                                   : g_strdup_printf("%d", rt_dice_sum(game->rolls[i]));
        rt_look_use_faded(s->look, s->cr, last ? RT_COLOR_DIE : RT_COLOR_PIP, last ? 1 : 0.45);
        rt_paint_disc(s->cr, x, s->rolls_y, s->chip / 2);
        cairo_fill(s->cr);
        rt_look_use(s->look, s->cr, last ? RT_COLOR_PIP : RT_COLOR_ON_FELT);
        rt_paint_text(s->cr, s->widget, sum, x, s->rolls_y, (RtTextStyle){s->chip * 0.6, TRUE, 0});
    }
}

static void draw_odds(const Layout *s)
{
    const RtOutcome outcome = s->felt->outcome;
    double room = s->width - 2 * PADDING;
    if (outcome != RT_OUTCOME_OPEN) {
        room = s->width * 0.6;
        rt_look_use(s->look, s->cr, outcome == RT_OUTCOME_WIN ? RT_COLOR_GOLD : RT_COLOR_FRAME);
        rt_paint_rounded(s->cr, (s->width - room) / 2 - 10, s->odds_y - 11, room + 20,
                         s->height - s->odds_y + 11, 10);
        cairo_rectangle(s->cr, (s->width - room) / 2 - 10, s->height - 10, room + 20, 10);
        cairo_fill(s->cr);
    }
    rt_look_use(s->look, s->cr, outcome == RT_OUTCOME_WIN ? RT_COLOR_PIP : RT_COLOR_ON_FELT);
    const gboolean over = outcome != RT_OUTCOME_OPEN;
    g_autofree char *odds = rt_words_odds(&s->felt->snapshot);
    rt_paint_text(s->cr, s->widget, odds, s->width / 2, s->odds_y + 2 * over,
                  (RtTextStyle){s->em, over, room});
}

static gboolean rt_felt_draw(GtkWidget *widget, cairo_t *cr)
{
    /* Large print enlarges the felt's numbers too, as far as that leaves room for the dice. */
    const double zoom = CLAMP(gtk_widget_get_allocated_height(widget) / (double)ROOMY_HEIGHT,
                              rt_zoom_of(widget), rt_zoom_of(widget) * rt_zoom_text_scale(widget));
    Layout s = {RT_FELT(widget),
                widget,
                cr,
                rt_theme_look(),
                gtk_widget_get_allocated_width(widget) / zoom,
                .height = gtk_widget_get_allocated_height(widget) / zoom,
                .em = rt_paint_em(widget) / zoom};
    s.boxes_top = round(CLAMP(s.height * 0.065, 8, PADDING));
    s.boxes_height = round(CLAMP(s.height * 0.17, 18, 42));
    s.chip = round(CLAMP(s.height * 0.1, 15, 22));
    s.odds_y = s.height - round(CLAMP(s.height * 0.08, 14, 20));
    s.rolls_y = s.odds_y - 14 - s.chip / 2;
    const double top = s.boxes_top + s.boxes_height;
    double bottom = s.rolls_y - s.chip / 2;
    /* In a very short window the row of rolls is left out, to make space for the dice. */
    const gboolean rolls_fit = bottom - top >= 36;
    if (!rolls_fit)
        bottom = s.odds_y - 10;
    s.dice_y = (top + bottom) / 2;
    s.die = CLAMP((bottom - top) * 0.72, 8, s.width * 0.3);

    rt_table_paint_cloth(cr, widget, s.dice_y * zoom);
    cairo_scale(cr, zoom, zoom);
    draw_rim(&s);
    if (s.felt->outcome == RT_OUTCOME_WIN)
        draw_rays(&s);
    draw_points(&s);
    draw_dice(&s);
    if (rolls_fit)
        draw_rolls(&s);
    draw_odds(&s);
    return GDK_EVENT_PROPAGATE;
}

void rt_felt_show(RtFelt *self, const RtTableSnapshot *snapshot)
{
    self->snapshot = *snapshot;
    self->outcome = rt_match_winner(&snapshot->turn.match) ? RT_OUTCOME_WIN : snapshot->outcome;
    gtk_widget_queue_draw(GTK_WIDGET(self));

    g_autofree char *odds = rt_words_odds(snapshot);
    g_autoptr(GString) name = g_string_new(odds);
    for (guint i = 0; i < snapshot->game.n_rolls; i++)
        g_string_append_printf(name, "%s%s%d", i ? ", " : ". ", i ? "" : _("Rolls: "),
                               rt_dice_sum(snapshot->game.rolls[i]));
    rt_speech_name(self, name->str);
}

static void emit_landed(GtkWidget *self)
{
    g_signal_emit(self, landed_signal, 0);
}

void rt_felt_throw(RtFelt *self, RtClock clock)
{
    rt_animation_start(&self->animation, self, clock, RT_THROW_US, emit_landed);
}

gboolean rt_felt_is_throwing(RtFelt *self)
{
    return self->animation.tick != 0;
}

static void rt_felt_class_init(RtFeltClass *klass)
{
    GTK_WIDGET_CLASS(klass)->draw = rt_felt_draw;
    landed_signal = g_signal_new("landed", RT_TYPE_FELT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void rt_felt_init(G_GNUC_UNUSED RtFelt *self)
{
}
