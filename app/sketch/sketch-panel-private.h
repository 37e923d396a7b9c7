/* What the files of the Speed-Sketch panel share. */
#pragma once

#include "board/play-view.h"
#include "model/game/catalogue.h"
#include "model/run/key-guard.h"
#include "sketch/result-card.h"
#include "sketch/sketch-panel.h"
#include "sketch/thumbnail.h"

typedef enum {
    RT_SKETCH_SPLASH,
    RT_SKETCH_RUN,
    RT_SKETCH_CARD,
    RT_SKETCH_REPLAY
} RtSketchState;

struct _RtSketchPanel {
    GtkBox parent;
    GtkLabel *map_title;
    RtNotices *notices;
    GtkWidget *splash;
    RtThumbnail *preview;
    RtPlayView *view;
    RtResultCard *card; /* made for the first result */

    RtStore *store;
    RtClock clock;
    GSimpleActionGroup *actions;
    RtSketchState state;
    RtKeyGuard guard;
    RtSpeed speed;
    gboolean ghost;

    /* The map; NULL until one has been opened. */
    RtMapEntry *entry;
    RtPattern *pattern;
    char *identity;
    RtPar *par; /* NULL while it is being worked out */
    GCancellable *solving;

    /* The run. */
    int best_known; /* the shortest perfect record when it began */
    GCancellable *hinting;
    gsize hint_asked_at; /* in moves */
    gboolean hinted;
    RtResult *result;
};

/* sketch-panel.c. FALSE means that a notice says why the map cannot be opened. */
gboolean rt_sketch_open_map(RtSketchPanel *self, const RtMapEntry *entry);
void rt_sketch_play(RtSketchPanel *self, const RtMapEntry *entry);
void rt_sketch_begin_run(RtSketchPanel *self);
void rt_sketch_end_run(RtSketchPanel *self);
void rt_sketch_replay(RtSketchPanel *self, RtSpeed speed, const char *route, const char *whose);
void rt_sketch_show_ghost(RtSketchPanel *self);
void rt_sketch_close_handle(RtSketchPanel *self, gboolean keep_typed);

/* sketch-actions.c */
void rt_sketch_add_actions(RtSketchPanel *self);
void rt_sketch_update_actions(RtSketchPanel *self);
