/* Speed-Sketch's states: splash, run, card and replay, and the ways between them. */
#include "sketch/sketch-panel-private.h"

#include "model/io/error.h"
#include "shell/file-notices.h"
#include "shell/speech.h"
#include "shell/widget-updates.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(RtSketchPanel, rt_sketch_panel, GTK_TYPE_BOX)

static GtkEntry *handle_field(RtSketchPanel *self)
{
    return self->card ? rt_result_card_get_field(self->card) : NULL;
}

GtkWidget *rt_sketch_panel_get_home(RtSketchPanel *self)
{
    return handle_field(self) ? GTK_WIDGET(handle_field(self))
                              : rt_play_view_get_canvas(self->view);
}

static const RtRecords *records(RtSketchPanel *self)
{
    return rt_store_get_records(self->store);
}

static const RtRecord *best_record(RtSketchPanel *self)
{
    const RtTopTen *top = rt_records_get(records(self), self->identity, self->speed);
    return top->count ? &top->rows[0] : NULL;
}

static int par_moves(const RtSketchPanel *self)
{
    return self->par && self->par->route ? MIN((int)strlen(self->par->route), self->best_known)
                                         : RT_NO_PAR;
}

static void show_card_legend(RtSketchPanel *self)
{
    rt_play_view_set_legend(
        self->view,
        handle_field(self)
            ? _("Type three letters or digits  ·  Enter accepts  ·  Esc keeps the handle")
            : _("R retries  ·  N plays the next map  ·  Q goes back"));
}

void rt_sketch_close_handle(RtSketchPanel *self, gboolean keep_typed)
{
    GtkEntry *field = handle_field(self);
    if (!field)
        return;
    if (keep_typed && rt_handle_complete(gtk_entry_get_text(field)))
        rt_result_rename(self->result, self->store, gtk_entry_get_text(field));
    gtk_widget_grab_focus(rt_play_view_get_canvas(self->view));
    rt_result_card_set_handle(self->card, self->result->record.handle, FALSE);
    show_card_legend(self);
    rt_key_guard_begin(&self->guard, self->clock());
}

void rt_sketch_panel_settle_handle(RtSketchPanel *self)
{
    rt_sketch_close_handle(self, TRUE);
}

static void enter(RtSketchPanel *self, RtSketchState state)
{
    rt_sketch_panel_settle_handle(self);
    rt_par_cancel(&self->hinting);
    g_clear_pointer(&self->result, rt_result_free);
    self->state = state;
    self->guard = (RtKeyGuard){0};
    gtk_widget_grab_focus(rt_play_view_get_canvas(self->view));
    gtk_widget_set_visible(self->splash, state == RT_SKETCH_SPLASH);
    if (self->card)
        gtk_widget_hide(GTK_WIDGET(self->card));

    const char *title = state == RT_SKETCH_SPLASH ? "" : self->entry->title;
    const char *speed = self->speed == RT_SPEED_CLASSIC ? "" : rt_speed_title(self->speed);
    rt_label_printf(self->map_title, "%s%s%s", title, *title && *speed ? " · " : "", speed);
    rt_sketch_update_actions(self);
}

static void show_preview(RtSketchPanel *self)
{
    g_autoptr(RtMapEntry) trace = rt_catalogue_trace(self->store);
    g_autoptr(RtPattern) pattern = rt_catalogue_load(self->store, trace, NULL, NULL);
    rt_thumbnail_show(self->preview, pattern);
}

static void show_splash(RtSketchPanel *self)
{
    enter(self, RT_SKETCH_SPLASH);
    rt_play_view_clear(self->view);
    rt_play_view_set_legend(self->view, _("T traces a map  ·  M makes a map  ·  Q quits"));
    rt_speech_name(rt_play_view_get_canvas(self->view),
                   _("Speed-Sketch. T traces a map, M makes one, Enter rolls the dice."));
}

static void show_verdict(RtSketchPanel *self)
{
    rt_result_card_show(self->card, &(RtVerdict){rt_play_view_get_run(self->view), self->par,
                                                 par_moves(self), self->result, best_record(self)});
}

static void show_par(RtSketchPanel *self)
{
    rt_play_view_set_par(self->view, self->par, par_moves(self));
    rt_sketch_update_actions(self);
    if (self->state == RT_SKETCH_CARD)
        show_verdict(self);
}

static void solved(RtPar *par, gpointer data)
{
    RtSketchPanel *self = data;
    self->par = par;
    show_par(self);
}

static void offer_square(RtSketchPanel *self)
{
    rt_notices_hide(self->notices, "map");
    rt_synced_file_create(rt_store_trace_file(self->store));
}

static void complain(RtSketchPanel *self, const RtMapEntry *entry, const GError *error)
{
    const RtOffer square[] = {{_("Use the _Square"), G_CALLBACK(offer_square)}, {NULL, NULL}};
    const gboolean trace = entry->kind == RT_MAP_TRACE;
    /* An unreadable trace.txt has its notice already. */
    if (trace && rt_synced_file_is_unreadable(rt_store_trace_file(self->store)))
        rt_speech_say(self, error->message);
    else
        rt_notices_show(self->notices, "map", error->message, RT_NOTICE_ABOUT_FILE,
                        trace && error->code == RT_ERROR_MISSING ? square : NULL, self);
}

gboolean rt_sketch_open_map(RtSketchPanel *self, const RtMapEntry *entry)
{
    g_auto(RtReading) reading = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_catalogue_load(self->store, entry, &reading, &error);
    if (!pattern || !rt_run_check_playable(pattern, &error)) {
        complain(self, entry, error);
        return FALSE;
    }
    if (reading.notes)
        rt_notices_show(self->notices, "map", reading.notes, RT_NOTICE_ABOUT_FILE, NULL, NULL);
    else
        rt_notices_hide(self->notices, "map");

    g_autoptr(RtMapEntry) old_entry = self->entry;
    g_autoptr(RtPattern) old_pattern = self->pattern;
    g_autofree char *old_identity = self->identity;
    self->entry = rt_map_entry_copy(entry);
    self->pattern = g_steal_pointer(&pattern);
    self->identity = rt_pattern_identity(self->pattern);
    if (g_strcmp0(old_identity, self->identity) != 0) {
        rt_par_cancel(&self->solving);
        g_clear_pointer(&self->par, rt_par_free);
        self->solving = g_cancellable_new();
        rt_par_solve_async(self->pattern, self->solving, solved, self);
    }
    return TRUE;
}

void rt_sketch_show_ghost(RtSketchPanel *self)
{
    const RtRecord *best = self->ghost && self->state == RT_SKETCH_RUN ? best_record(self) : NULL;
    rt_play_view_set_ghost(self->view, best ? best->route : NULL);
}

void rt_sketch_begin_run(RtSketchPanel *self)
{
    enter(self, RT_SKETCH_RUN);
    self->hinted = FALSE;
    self->best_known = rt_records_best_known(records(self), self->identity, G_MAXINT);
    rt_play_view_start(self->view, self->pattern, self->speed);
    rt_play_view_set_legend(
        self->view,
        _("Arrow keys move  ·  Space stops  ·  H hints  ·  R restarts  ·  Q ends the run"));
    rt_sketch_show_ghost(self);
    show_par(self);
}

void rt_sketch_play(RtSketchPanel *self, const RtMapEntry *entry)
{
    if (rt_sketch_open_map(self, entry))
        rt_sketch_begin_run(self);
}

void rt_sketch_panel_play_file(RtSketchPanel *self, const char *path)
{
    g_autoptr(RtMapEntry) entry = rt_catalogue_entry_for(self->store, path);
    rt_sketch_play(self, entry);
}

void rt_sketch_replay(RtSketchPanel *self, RtSpeed speed, const char *route, const char *whose)
{
    g_autofree char *legend =
        g_strdup_printf(_("Replay: %s  ·  R lets you try  ·  Q goes back"), whose);
    g_autofree char *moves = g_strdup(route);
    enter(self, RT_SKETCH_REPLAY);
    self->best_known = rt_records_best_known(records(self), self->identity, G_MAXINT);
    rt_play_view_replay(self->view, self->pattern, speed, moves);
    rt_play_view_set_legend(self->view, legend);
    show_par(self);
}

static void show_card(RtSketchPanel *self)
{
    if (!self->card) {
        self->card = g_object_new(RT_TYPE_RESULT_CARD, NULL);
        rt_play_view_add_aside(self->view, GTK_WIDGET(self->card));
        g_signal_connect_swapped(self->card, "accepted", G_CALLBACK(rt_sketch_panel_settle_handle),
                                 self);
    }
    enter(self, RT_SKETCH_CARD);
    rt_play_view_end(self->view);
    if (!self->hinted)
        self->result =
            rt_result_enter(self->store, rt_play_view_get_run(self->view), self->speed,
                            self->entry->kind == RT_MAP_TRACE, g_get_real_time() / G_USEC_PER_SEC);
    show_verdict(self);

    g_autofree char *summary = rt_result_card_describe(self->card);
    const gboolean listed = self->result && (self->result->score_rank || self->result->map_rank);
    rt_speech_name(rt_play_view_get_canvas(self->view), summary);
    rt_result_card_set_handle(self->card, listed ? self->result->record.handle : "", listed);
    show_card_legend(self);
    if (listed) {
        g_autofree char *question =
            g_strconcat(summary, " ", _("A handle is three letters or digits."), NULL);
        rt_speech_say(self, question);
    }
}

void rt_sketch_end_run(RtSketchPanel *self)
{
    if (self->state == RT_SKETCH_RUN && rt_play_view_get_run(self->view)->moves->len > 0)
        show_card(self);
    else
        show_splash(self);
    rt_key_guard_begin(&self->guard, self->clock());
}

static void finished(RtSketchPanel *self)
{
    if (self->state == RT_SKETCH_RUN)
        rt_sketch_end_run(self);
}

/* A run under way, its card and a replay keep their map; the next start reads the new one. */
static void trace_changed(RtSketchPanel *self)
{
    RtSyncedFile *trace = rt_store_trace_file(self->store);
    const gboolean idle =
        self->state == RT_SKETCH_SPLASH ||
        (self->state == RT_SKETCH_RUN && rt_play_view_get_run(self->view)->moves->len == 0);
    show_preview(self);
    if (idle || rt_synced_file_get_state(trace) == RT_SYNC_MISSING) {
        g_autoptr(RtMapEntry) entry = rt_catalogue_trace(self->store);
        rt_sketch_play(self, entry);
    }
}

RtSketchPanel *rt_sketch_panel_new(RtStore *store, RtClock clock)
{
    RtSketchPanel *self = g_object_new(RT_TYPE_SKETCH_PANEL, NULL);
    self->store = store;
    self->clock = clock;
    self->view = rt_play_view_new(clock);
    gtk_box_pack_end(GTK_BOX(self), GTK_WIDGET(self->view), TRUE, TRUE, 0);
    rt_play_view_add_cover(self->view, self->splash);
    g_signal_connect_swapped(self->view, "finished", G_CALLBACK(finished), self);
    rt_sketch_add_actions(self);

    RtSyncedFile *trace = rt_store_trace_file(store);
    g_signal_connect_object(trace, "changed", G_CALLBACK(trace_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(trace, "status", G_CALLBACK(show_preview), self, G_CONNECT_SWAPPED);
    rt_file_notices_follow(self->notices, rt_store_scores_file(store));
    rt_file_notices_follow(self->notices, rt_store_records_file(store));
    rt_file_notices_follow(self->notices, rt_store_trace_file(store));
    rt_file_notices_follow(self->notices, rt_store_preferences_file(store));
    show_splash(self);
    if (rt_synced_file_get_state(trace) == RT_SYNC_MISSING)
        trace_changed(self);
    else
        show_preview(self);
    return self;
}

GActionGroup *rt_sketch_panel_get_actions(RtSketchPanel *self)
{
    return G_ACTION_GROUP(self->actions);
}

RtNotices *rt_sketch_panel_get_notices(RtSketchPanel *self)
{
    return self->notices;
}

static void rt_sketch_panel_destroy(GtkWidget *widget)
{
    RtSketchPanel *self = RT_SKETCH_PANEL(widget);
    rt_par_cancel(&self->solving);
    rt_par_cancel(&self->hinting);
    g_clear_object(&self->actions);
    g_clear_pointer(&self->result, rt_result_free);
    g_clear_pointer(&self->par, rt_par_free);
    g_clear_pointer(&self->identity, g_free);
    g_clear_pointer(&self->pattern, rt_pattern_unref);
    g_clear_pointer(&self->entry, rt_map_entry_free);
    GTK_WIDGET_CLASS(rt_sketch_panel_parent_class)->destroy(widget);
}

static void rt_sketch_panel_class_init(RtSketchPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_sketch_panel_destroy;
    g_type_ensure(RT_TYPE_NOTICES);
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/sketch-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, map_title);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, notices);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, splash);
    gtk_widget_class_bind_template_child(widget_class, RtSketchPanel, preview);
}

static void rt_sketch_panel_init(RtSketchPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
