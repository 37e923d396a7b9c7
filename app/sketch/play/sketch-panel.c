/* The right half of the window, which shows the sketch game. */
#include "sketch/play/sketch-panel.h"

#include "board/narration.h"
#include "board/play-view.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "model/io/error.h"
#include "model/players/profiles.h"
#include "model/sketch/verdict.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/file-notices.h"
#include "shell/new-player.h"
#include "sketch/common/map-title.h"
#include "sketch/common/result-words.h"
#include "sketch/maps/map-actions.h"
#include "sketch/play/legend.h"
#include "sketch/play/records-dialog.h"
#include "sketch/play/replay-bar.h"
#include "sketch/play/result-card.h"
#include "sketch/play/result-notes.h"
#include "sketch/play/review-bar.h"
#include "sketch/play/sketch-actions.h"
#include "sketch/play/splash.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

enum {
    LONGEST_HEADING = 18 /* characters; a longer title is set in smaller type */
};

struct _RtSketchPanel {
    GtkBox parent;
    GtkWidget *heading;
    RtPlayerCombo *player;
    GtkLabel *map_title;
    RtNotices *notices;
    GtkWidget *keep;
    RtSplash *splash;
    RtPlayView *view;
    RtResultCard *card;          /* NULL until get_card() makes it */
    RtResultNotes *result_notes; /* made for the first result */
    RtReplayBar *replay_bar;     /* made for the first replay */
    RtReviewBar *review_bar;     /* made with it */
    gboolean alone;
    RtSketchState state; /* the one that is shown */

    RtSketchGame *game;
    RtGamepads *pads;
    GActionGroup *actions;
    RtMapActions *map_actions;
};

G_DEFINE_FINAL_TYPE(RtSketchPanel, rt_sketch_panel, GTK_TYPE_BOX)

static gboolean is_in(RtSketchPanel *self, RtSketchState state)
{
    return rt_sketch_game_get_state(self->game) == state;
}

static gboolean shows_card(RtSketchPanel *self)
{
    return is_in(self, RT_SKETCH_ASKING) || is_in(self, RT_SKETCH_CARD);
}

/* Creates the card on first use, which may come before the panel gets the signal for a result. */
static RtResultCard *get_card(RtSketchPanel *self)
{
    if (self->card)
        return self->card;
    self->card = rt_result_card_new(self->game);
    /* The card scrolls, so that a notice above it cannot make the window taller than the screen. */
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "can-focus",
                     FALSE, "child", self->card, NULL);
    g_object_bind_property(self->card, "visible", scroller, "visible", G_BINDING_SYNC_CREATE);
    rt_play_view_add_aside(self->view, scroller);
    return self->card;
}

GtkWidget *rt_sketch_panel_get_default_focus(RtSketchPanel *self)
{
    return is_in(self, RT_SKETCH_ASKING) ? rt_result_card_get_field(get_card(self))
                                         : rt_play_view_get_canvas(self->view);
}

RtScope rt_sketch_panel_get_scope(RtSketchPanel *self)
{
    return rt_legend_scope(rt_sketch_game_get_state(self->game));
}

gboolean rt_sketch_panel_ignores_key(RtSketchPanel *self, const RtKey *key)
{
    /* The restart key is never ignored: a run does not use it, so it cannot be a leftover press. */
    const RtBinding *binding =
        is_in(self, RT_SKETCH_CARD) ? rt_bindings_for_key(RT_SCOPE_CARD, key) : NULL;
    if (binding && g_str_equal(binding->command, "sketch.restart"))
        return FALSE;
    /* An arrow still held from the run must not undo the handle's selection, nor Space erase it. */
    return rt_sketch_game_ignores_key(self->game) ||
           (is_in(self, RT_SKETCH_ASKING) &&
            (key->keyval == GDK_KEY_space ||
             (key->repeat && key->keyval != GDK_KEY_Delete && key->keyval != GDK_KEY_BackSpace)));
}

static void show_legend(RtSketchPanel *self)
{
    g_autofree char *legend = rt_legend_words(self->game, self->pads);
    rt_play_view_set_legend(self->view, legend);
}

/* A map's title replaces the heading, because there is no room for both. */
static void show_title(RtSketchPanel *self)
{
    const gboolean splash = is_in(self, RT_SKETCH_SPLASH);
    gtk_widget_set_visible(self->heading, splash);
    rt_widget_set_class(GTK_WIDGET(self->map_title), "quiet", splash);
    g_autofree char *title = rt_map_title_words(self->game);
    const gboolean lengthy = g_utf8_strlen(title, -1) > LONGEST_HEADING;
    rt_widget_set_class(GTK_WIDGET(self->map_title), "heading", !splash && !lengthy);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->map_title), lengthy ? title : NULL);
    rt_label_printf(self->map_title, "%s", title);
}

static void show_player(RtSketchPanel *self)
{
    const RtRoster *roster = rt_accounts_roster(rt_sketch_game_get_store(self->game));
    gtk_widget_set_visible(GTK_WIDGET(self->player), self->alone && roster->count);
    if (self->alone)
        rt_player_combo_show(
            self->player, roster,
            rt_current_player_get_name(rt_sketch_game_get_current_player(self->game)));
}

/* Returns a note about a challenge or a random map, or else NULL. The caller frees it. */
static char *describe_map(RtSketchPanel *self)
{
    RtOpenMap *map = rt_sketch_game_get_map(self->game);
    if (map && rt_open_map_get_entry(map)->kind == RT_MAP_RANDOM)
        return rt_gamepads_get_scope(self->pads)
                   ? NULL
                   : rt_key_names_fill(_("{random} gives another map"), RT_SCOPE_RUN);
    const RtChallenge *challenge =
        map ? rt_map_entry_get_challenge(rt_open_map_get_entry(map)) : NULL;
    if (!challenge)
        return NULL;
    const RtFigures figures = rt_challenge_measure(challenge);
    g_autofree char *words = rt_result_words_figures_at(&figures, challenge->speed);
    const gboolean unbeatable = rt_verdict_cannot_be_beaten(&figures, rt_open_map_get_par(map));
    return g_strdup_printf(unbeatable ? _("Match %s: %s") : _("Beat %s: %s"), challenge->handle,
                           words);
}

static char *describe_start(RtSketchPanel *self)
{
    static const char *const ghosts[] = {[RT_GHOST_BEST] = N_("The ghost is your best run"),
                                         [RT_GHOST_RECORD] = N_("The ghost is this map’s record"),
                                         [RT_GHOST_PAR] = N_("The ghost takes the par route")};
    const RtGhostChoice ghost = rt_sketch_game_get_ghost(self->game);
    const gboolean ghost_visible =
        ghost != RT_GHOST_NONE &&
        rt_driver_get_markers(rt_sketch_game_get_driver(self->game)).has_ghost;
    g_autofree char *turn =
        g_strdup_printf(_("Your turn, %s"), rt_profiles_title(rt_current_player_get_name(
                                                rt_sketch_game_get_current_player(self->game))));
    g_autofree char *about = describe_map(self);
    return g_strjoin("  ·  ", turn, about ? about : ghost_visible ? _(ghosts[ghost]) : NULL, NULL);
}

static void show_start_message(RtSketchPanel *self)
{
    g_autofree char *message = describe_start(self);
    rt_play_view_set_opening(self->view, message);
}

/* Step speed is what makes the game playable by ear, so it is offered until it has been chosen. */
static void describe_splash(RtSketchPanel *self)
{
    g_autofree char *keys = rt_key_names_fill(
        rt_sketch_game_allows(self->game, RT_COMMAND_CONTINUE)
            ? _("Speed-Sketch. {continue} continues with your next map, {trace} traces a map, "
                "{make} makes one, {roll} rolls the dice.")
            : _("Speed-Sketch. {trace} traces a map, {make} makes one, {roll} rolls the dice."),
        RT_SCOPE_SPLASH | RT_SCOPE_DICE);
    g_autofree char *words = g_strjoin(
        " ", keys,
        rt_sketch_game_get_speed(self->game) == RT_SPEED_STEP
            ? _("At Step speed, each arrow key moves one cell.")
            : _("To trace by ear, choose Step speed: press F10, and go to Sketch, Speed, Step."),
        NULL);
    rt_speech_name(rt_play_view_get_canvas(self->view), words);
}

static void show_changes(RtSketchPanel *self)
{
    show_title(self);
    show_player(self);
    show_start_message(self);
    if (is_in(self, RT_SKETCH_SPLASH)) {
        rt_splash_show(self->splash);
        describe_splash(self);
        show_legend(self);
    } else {
        rt_play_view_set_par(self->view, rt_open_map_get_par(rt_sketch_game_get_map(self->game)));
    }
    if (shows_card(self))
        rt_result_card_show(get_card(self));
    if (self->replay_bar)
        rt_replay_bar_show(self->replay_bar,
                           rt_driver_get_playback(rt_sketch_game_get_driver(self->game)));
}

static char *describe_keys(RtSketchPanel *self)
{
    g_autofree char *legend = rt_legend_words(self->game, self->pads);
    return rt_speech_from_legend(legend);
}

static void present_card(RtSketchPanel *self)
{
    g_autofree char *card = rt_result_card_describe(self->card);
    g_autofree char *summary =
        g_strchomp(g_strjoin(" ", card, rt_result_notes_get_words(self->result_notes), NULL));
    rt_result_card_show_copied(self->card, FALSE);
    g_autofree char *keys = describe_keys(self);
    g_autofree char *words = g_strjoin(" ", summary, keys, NULL);
    rt_speech_name(rt_play_view_get_canvas(self->view), words);
    rt_result_card_show_question(self->card);
    /* The result is spoken once, with the question for a handle if there is one. */
    if (is_in(self, RT_SKETCH_ASKING) || self->state == RT_SKETCH_ASKING)
        rt_speech_say(self, is_in(self, RT_SKETCH_ASKING) ? words : keys);
}

/* A run opens with its map and player, and a replay with its keys. */
static void introduce_map(RtSketchPanel *self)
{
    g_autofree char *title = rt_map_title_words(self->game);
    g_autofree char *about =
        is_in(self, RT_SKETCH_RUN) ? describe_start(self) : rt_legend_words(self->game, self->pads);
    g_autofree char *phrases = g_strjoin("  ·  ", title, about, NULL);
    g_autofree char *words = rt_speech_from_legend(phrases);
    rt_speech_introduce(rt_play_view_get_canvas(self->view), words);
}

/* The panel comes back after a race or the casino table. */
static void introduce_run(RtSketchPanel *self)
{
    if (is_in(self, RT_SKETCH_RUN))
        introduce_map(self);
}

/* The board's description begins with the direction that would have kept par. */
static void speak_review(RtSketchPanel *self)
{
    RtDriver *driver = rt_sketch_game_get_driver(self->game);
    g_autofree char *board =
        rt_narrate_run(rt_driver_get_run(driver), rt_driver_get_markers(driver).hint, FALSE);
    g_autofree char *words = g_strjoin(" ", rt_review_bar_get_words(self->review_bar), board, NULL);
    rt_speech_name(rt_play_view_get_canvas(self->view), words);
}

static void show_state(RtSketchPanel *self)
{
    GtkWidget *canvas = rt_play_view_get_canvas(self->view);
    if (!self->result_notes && shows_card(self)) {
        self->result_notes = rt_result_notes_new(self->game, self->pads);
        rt_play_view_add_below(self->view, GTK_WIDGET(self->result_notes));
    }
    if (!self->replay_bar && is_in(self, RT_SKETCH_REPLAY)) {
        self->review_bar = g_object_new(RT_TYPE_REVIEW_BAR, NULL);
        rt_play_view_add_below(self->view, GTK_WIDGET(self->review_bar));
        self->replay_bar = g_object_new(RT_TYPE_REPLAY_BAR, NULL);
        rt_play_view_add_below(self->view, GTK_WIDGET(self->replay_bar));
    }
    if (self->card || shows_card(self))
        gtk_widget_set_visible(GTK_WIDGET(get_card(self)), shows_card(self));
    gtk_widget_set_visible(GTK_WIDGET(self->splash), is_in(self, RT_SKETCH_SPLASH));
    if (gtk_widget_get_visible(GTK_WIDGET(self)) &&
        !(self->card && rt_result_card_is_choosing(self->card)))
        gtk_widget_grab_focus(canvas);
    if (self->result_notes)
        rt_result_notes_show(self->result_notes);
    if (self->review_bar)
        rt_review_bar_show(self->review_bar, rt_sketch_game_get_review(self->game));
    show_legend(self);
    show_changes(self);
    if (shows_card(self)) {
        present_card(self);
    } else if (self->review_bar && rt_sketch_game_get_review(self->game)) {
        speak_review(self);
    } else if (!is_in(self, RT_SKETCH_SPLASH)) {
        introduce_map(self);
    }
    self->state = rt_sketch_game_get_state(self->game);
}

static void show_new_day(RtSketchPanel *self)
{
    if (self->result_notes)
        rt_result_notes_show(self->result_notes);
}

static void create_default_home_map(RtSketchPanel *self)
{
    rt_notices_hide(self->notices, "map");
    rt_synced_file_create(rt_store_trace_file(rt_sketch_game_get_store(self->game)));
}

static void show_map_error(RtSketchPanel *self, const RtMapEntry *entry, const GError *error)
{
    const RtNoticeButton square[] = {{_("Use the _Square"), G_CALLBACK(create_default_home_map)},
                                     {NULL, NULL}};
    const gboolean trace = entry->kind == RT_MAP_TRACE;
    RtSyncedFile *trace_file = rt_store_trace_file(rt_sketch_game_get_store(self->game));
    /* A notice about an unreadable trace.txt is already showing, so only speak the error. */
    if (trace && rt_synced_file_is_unreadable(trace_file))
        rt_speech_say(self, error->message);
    else
        rt_notices_show(self->notices, "map", error->message, RT_NOTICE_ABOUT_FILE,
                        trace && error->code == RT_ERROR_MISSING ? square : NULL, self);
}

static void show_map_notes(RtSketchPanel *self, const char *notes)
{
    if (notes)
        rt_notices_show(self->notices, "map", notes, RT_NOTICE_ABOUT_FILE, NULL, NULL);
    else
        rt_notices_hide(self->notices, "map");
}

/* The message goes in the legend, because a notice would take room from the card. */
static void show_copied(RtSketchPanel *self)
{
    const char *words = _("Copied. Paste it into a message to a friend.");
    rt_play_view_set_legend(self->view, words);
    rt_speech_say(self, words);
    if (self->card)
        rt_result_card_show_copied(self->card, TRUE);
}

static void show_mouse_help(RtSketchPanel *self)
{
    if (is_in(self, RT_SKETCH_RUN))
        rt_play_view_set_legend(self->view,
                                _("Click the next corner to go there  ·  a right-click stops"));
}

static void show_records(RtSketchPanel *self)
{
    rt_sketch_game_apply(self->game, RT_COMMAND_SETTLE_HANDLE);
    rt_dialog_present(rt_records_dialog_new(self->game), self->notices);
}

RtSketchPanel *rt_sketch_panel_new(RtSketchGame *game, RtGamepads *pads)
{
    RtSketchPanel *self = g_object_new(RT_TYPE_SKETCH_PANEL, NULL);
    self->game = game;
    self->pads = pads;
    self->actions = rt_sketch_actions_new(game);
    rt_actions_add(self->actions, &(RtAction){"top-ten", G_CALLBACK(show_records)}, 1, self);
    self->map_actions = rt_map_actions_new(G_ACTION_MAP(self->actions), game, self->notices);
    g_signal_connect_swapped(self->map_actions, "copied", G_CALLBACK(show_copied), self);
    g_object_bind_property(g_action_map_lookup_action(G_ACTION_MAP(self->actions), "keep"),
                           "enabled", self->keep, "visible", G_BINDING_SYNC_CREATE);
    self->view = rt_play_view_new(rt_sketch_game_get_driver(game));
    gtk_box_pack_end(GTK_BOX(self), GTK_WIDGET(self->view), TRUE, TRUE, 0);
    g_signal_connect_swapped(rt_play_view_get_canvas(self->view), "pressed",
                             G_CALLBACK(show_mouse_help), self);
    self->splash = rt_splash_new(game, pads);
    rt_play_view_add_cover(self->view, GTK_WIDGET(self->splash));

    g_signal_connect(self, "show", G_CALLBACK(introduce_run), NULL);
    g_signal_connect_object(game, "entered", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "changed", G_CALLBACK(show_changes), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "new-day", G_CALLBACK(show_new_day), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "opened", G_CALLBACK(show_map_notes), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "refused", G_CALLBACK(show_map_error), self, G_CONNECT_SWAPPED);
    rt_new_player_offer(self->player, rt_sketch_game_get_store(game));
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(rt_current_player_choose),
                             rt_sketch_game_get_current_player(game));
    const RtStore *store = rt_sketch_game_get_store(game);
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_legend), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_start_message), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_preferences_file(store), "changed", G_CALLBACK(show_legend),
                            self, G_CONNECT_SWAPPED);
    rt_file_notices_follow(self->notices, rt_store_file(store, RT_FILE_SCORES));
    rt_file_notices_follow(self->notices, rt_store_file(store, RT_FILE_RECORDS));
    rt_file_notices_follow(self->notices, rt_store_trace_file(store));
    rt_file_notices_follow(self->notices, rt_store_preferences_file(store));
    return self;
}

void rt_sketch_panel_choose_player(RtSketchPanel *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->player)))
        rt_player_combo_open(self->player);
}

void rt_sketch_panel_set_alone(RtSketchPanel *self, gboolean alone)
{
    self->alone = alone;
    show_player(self);
}

GActionGroup *rt_sketch_panel_get_actions(RtSketchPanel *self)
{
    return self->actions;
}

RtNotices *rt_sketch_panel_get_notices(RtSketchPanel *self)
{
    return self->notices;
}

static void rt_sketch_panel_destroy(GtkWidget *widget)
{
    g_clear_object(&RT_SKETCH_PANEL(widget)->map_actions);
    g_clear_object(&RT_SKETCH_PANEL(widget)->actions);
    GTK_WIDGET_CLASS(rt_sketch_panel_parent_class)->destroy(widget);
}

static void rt_sketch_panel_class_init(RtSketchPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_sketch_panel_destroy;
    g_type_ensure(RT_TYPE_NOTICES);
    g_type_ensure(RT_TYPE_PLAYER_COMBO);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/sketch-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, map_title);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, notices);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, player);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, keep);
}

static void rt_sketch_panel_init(RtSketchPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
